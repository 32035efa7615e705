package publish

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"worksheets/internal/batch"
	"worksheets/internal/testkit"
)

func TestReprintIsCheckedAgainstSymlinkedSheets(t *testing.T) {
	out := t.TempDir()
	const config = "worksheets: [{name: w, roster: [Al], key: none}]"
	mustBuild(t, out, config)
	testkit.Must(t, os.Rename(filepath.Join(out, "w.pdf"), filepath.Join(out, "stored.pdf")))
	createSymlink(t, "stored.pdf", out, "w.pdf")
	_, err := build(t, out, config, batch.Options{Pupil: "Al", Seed: new("other")})
	expectError(t, err, "Al was given the sheet with code")
}

func TestReprintIsCheckedAgainstSheetsWithoutStamp(t *testing.T) {
	out := t.TempDir()
	const config = "worksheets: [{name: w, roster: [Al], key: none}]"
	mustBuild(t, out, config)
	writeFile(t, out, "w.pdf", "%PDF-1.7 rewritten by a viewer")
	_, err := build(t, out, config, batch.Options{Pupil: "Al", Seed: new("other")})
	expectError(t, err, "Al was given the sheet with code")
}

func TestReprintMovesAnnotatedReprintOfEarlierSeed(t *testing.T) {
	const config = "{seed: %s, worksheets: [{name: w, count: 1, roster: [Al, Bo]}]}"
	firstWeek, secondWeek := fmt.Sprintf(config, "first"), fmt.Sprintf(config, "second")
	out := t.TempDir()
	_, err := build(t, out, firstWeek, batch.Options{Pupil: "Al"})
	testkit.Must(t, err)
	annotated := readFile(t, out, "w/Al-key.pdf") + annotation
	writeFile(t, out, "w/Al-key.pdf", annotated)
	mustBuild(t, out, secondWeek)

	_, err = build(t, out, firstWeek, batch.Options{Pupil: "Al"})
	expectError(t, err, `add --seed "second"`)
	for _, pupil := range []string{"Bo", "Al"} {
		_, err = build(t, out, secondWeek, batch.Options{Pupil: pupil})
		testkit.Must(t, err)
	}
	expectContent(t, out, "replaced/2/w/Al-key.pdf", annotated)
}
