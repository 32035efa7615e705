package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"worksheets/internal/testkit"
)

// A change of these puzzles takes the key from every sheet that is still out, so it belongs in the changelog.
func TestSeedsKeepTheirPuzzles(t *testing.T) {
	const golden = "testdata/golden/puzzles.txt"
	out := t.TempDir()
	run(t, ".", "build", "testdata/golden/config.yaml", "--out", out)
	manifest, err := testkit.ReadManifest(out)
	testkit.Must(t, err)
	var got strings.Builder
	for _, w := range manifest.Worksheets {
		for _, s := range w.Sheets {
			fmt.Fprintf(&got, "%s, %s: %s\n", w.Name, s.Label, s.Code)
			for _, p := range s.Puzzles {
				fmt.Fprintf(&got, "  %s, total %s: %s\n", p.Difficulty, p.Total, strings.Join(slices.Concat(p.Givens...), ","))
			}
		}
	}
	if *update {
		save(t, ".", golden, got.String())
	}
	want, err := os.ReadFile(filepath.FromSlash(golden))
	testkit.Must(t, err)
	if got.String() != string(want) {
		t.Errorf("the puzzles are now\n%s\nIf that is meant, say so in CHANGELOG.md and run go test ./cmd/worksheets -run Seeds -update", &got)
	}
}
