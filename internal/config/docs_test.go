package config

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"worksheets/internal/generate"
	"worksheets/internal/generate/solve"
	"worksheets/internal/testkit"
)

var update = flag.Bool("update", false, "rewrite the generated tables in docs/")

var generated = regexp.MustCompile(`(?s)<!-- ([a-z ]+) -->\n.*?<!-- end -->`)

// reference returns the manual's tables of keys in Markdown, by name.
func reference() map[string]string {
	return map[string]string{
		"top keys":       table(topKeys),
		"puzzle keys":    table(puzzleKeys),
		"worksheet keys": table(slices.Concat([]key[settings]{nameKey}, sectionKeys, sheetKeys)),
		"roster keys":    table(rosterKeys),
		"template keys":  table(inTemplate),
	}
}

func table[S any](keys []key[S]) string {
	var text strings.Builder
	text.WriteString("| key | default | meaning |\n|---|---|---|\n")
	for _, k := range keys {
		fmt.Fprintf(&text, "| `%s` | %s | %s |\n", k.name, cmp.Or(k.fallback, "none"), k.meaning)
	}
	return text.String()
}

func blanksTable() string {
	columns := []struct {
		level          solve.Level
		total, numbers bool
	}{
		{solve.Easy, true, false}, {solve.Easy, false, false}, {solve.Medium, true, true}, {solve.Hard, true, true}, {solve.Expert, true, true},
		{solve.Medium, true, false}, {solve.Medium, false, false}, {solve.Hard, true, false}, {solve.Hard, false, false},
	}
	text := "| order | easy | easy, no total | medium | hard | expert | medium, no list | medium, neither | hard, no list | hard, neither |\n" + strings.Repeat("|---", 10) + "|\n"
	for order := generate.MinOrder; order <= generate.MaxOrder; order++ {
		text += fmt.Sprintf("| %d |", order)
		for _, c := range columns {
			if span := generate.BlankSpan(order, c.level, c.total, c.numbers); span.Max > 0 {
				text += fmt.Sprintf(" %d–%d |", span.Min, span.Max)
			} else {
				text += " none |"
			}
		}
		text += "\n"
	}
	return text
}

func TestTablesInTheDocsAreCurrent(t *testing.T) {
	tables := reference()
	tables["blanks"] = blanksTable()
	paths, err := filepath.Glob("../../docs/*.md")
	testkit.Must(t, err)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		testkit.Must(t, err)
		current := generated.ReplaceAllStringFunc(string(text), func(block string) string {
			name := generated.FindStringSubmatch(block)[1]
			defer delete(tables, name)
			return "<!-- " + name + " -->\n" + tables[name] + "<!-- end -->"
		})
		if *update {
			testkit.Must(t, os.WriteFile(path, []byte(current), 0o666))
		} else if current != string(text) {
			t.Errorf("%s is out of date: run go test ./internal/config -run Tables -update", path)
		}
	}
	for name := range tables {
		t.Errorf("no page shows the table of %s", name)
	}
}
