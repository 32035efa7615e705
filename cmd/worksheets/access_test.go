package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"worksheets/internal/testkit"
	"worksheets/templates"
)

// everyLook has every template in every language, with all that a page can hold.
func everyLook() string {
	config := "defaults: {logo: logo.png, explain: true, count: 1, roster: [محمد علي, प्रिया, สมชาย, 王芳, Zoë]}\nworksheets:\n"
	for i, template := range templates.Names() {
		for _, language := range templates.Languages() {
			config += fmt.Sprintf("  - {name: %s-%s, template: %[1]s, language: %[2]s, cover: %t, duplex: true, key: appended, "+
				"sections: [{title: A, blanks: 0}, {title: 'B {pupil}', step: 1/4, show_total: false, show_numbers: true}]}\n",
				template, language, i%2 == 1)
		}
	}
	return config + "  - {name: slides, versions: 2, slides: true, order: 4, difficulty: [expert, open], step: 1/4}\n"
}

func TestEveryPDFIsAccessible(t *testing.T) {
	validator, out := testkit.Need(t, "verapdf"), t.TempDir()
	folder := project(t, "looks.yaml", everyLook(), "logo.png", contents(t, top+"/examples/school-style")["/logo.png"])
	for i, path := range slices.Concat(glob(t, "configs/*.yaml"), glob(t, "examples/*/"+defaultConfig), []string{folder + "/looks.yaml"}) {
		run(t, ".", "build", path, "--out", filepath.Join(out, strconv.Itoa(i)))
	}
	files, err := filepath.Glob(filepath.Join(out, "*/*.pdf"))
	testkit.Must(t, err)
	report, _ := exec.Command(validator, append([]string{"-f", "ua1", "--format", "text", "-v"}, files...)...).CombinedOutput()
	lines := strings.Split(strings.TrimSpace(string(report)), "\n")
	if len(lines) != len(files) || slices.ContainsFunc(lines, func(line string) bool { return !strings.HasPrefix(line, "PASS") }) {
		t.Errorf("of %d files, veraPDF says:\n%s", len(files), report)
	}
}

var structureMarkup = regexp.MustCompile(`\s+(\(block\)\s+)?`)

func TestASheetAndItsKeyReadAloud(t *testing.T) {
	folder := project(t, defaultConfig, `worksheets: [{name: w, title: Halves, explain: true, show_numbers: true,
		grid: [[4, 1/2, 3], [1 1/2, _, 3 1/2], [2, _, 1]]}]`)
	run(t, folder, "build")
	heard := func(name string) string {
		return structureMarkup.ReplaceAllString(testkit.Output(t, "pdfinfo", "-struct-text", filepath.Join(folder, "out", name)), " ")
	}
	for name, wanted := range map[string][]string{
		"w.pdf": {`Document H1 "Halves" P "Name" P "Date" P "Fill in the gaps so that every row,`,
			`H2 "1" P "Total 7 1/2" Table TR TD "4" TD "1/2" TD "3" TR TD "1 1/2" TD "gap" TD "3 1/2" TR TD "2" TD "gap" TD "1" ` +
				`L Caption "In the box" LI LBody "2 1/2" LI LBody "4 1/2"`},
		"w-key.pdf": {`TD "4 1/2" TD "1" L LI Lbl "1." LBody "Row 2: B2 = 7 1/2`},
	} {
		for _, want := range wanted {
			if got := heard(name); !strings.Contains(got, want) {
				t.Errorf("%s reads\n%s\nwant %s", name, got, want)
			}
		}
	}
}
