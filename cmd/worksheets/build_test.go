package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"worksheets/internal/testkit"
)

func TestEveryKindOfNumberAtEveryLevelReadsBack(t *testing.T) {
	for _, numbers := range []string{
		"order: [4, 5], offset: [0, -20]", "step: 0.25, language: de", "step: 1/12, start: -1/2", "step: 1/8, offset: 0..2, fractions: mixed",
		"step: 1/4, fractions: same-denominator", "numbers: 1..40", "kind: product", "kind: algebra", "method: classic, step: 5",
	} {
		t.Run(numbers, func(t *testing.T) {
			t.Parallel()
			wanted := []string{"easy", "medium", "hard", "open", "expert"}
			if numbers == "kind: product" {
				wanted = wanted[:4]
			}
			folder := project(t, defaultConfig, "defaults: {order: 4, count: 1, explain: true, show_total: [true, false]}\n"+
				"worksheets: [{difficulty: ["+strings.Join(wanted, ", ")+"], "+numbers+"}]")
			run(t, folder, "build")
			levels := map[string]bool{}
			for _, p := range testkit.CheckBuild(t, filepath.Join(folder, "out")).Worksheets[0].Sheets[0].Puzzles {
				levels[p.Difficulty] = true
			}
			if len(levels) != len(wanted) {
				t.Errorf("got the levels %v", levels)
			}
		})
	}
}

func TestListsMultiplyInTheOrderOfTheTable(t *testing.T) {
	folder := project(t, defaultConfig, "worksheets: [{blank_ratio: [0.3, 0.5], offset: [0, 10, -20], order: [3, 4, 5, 6], count: 1}]")
	run(t, folder, "build")
	var got, want []string
	for _, p := range testkit.CheckBuild(t, filepath.Join(folder, "out")).Worksheets[0].Sheets[0].Puzzles {
		got = append(got, fmt.Sprint(len(p.Givens), " ", p.Total, " ", strings.Count(fmt.Sprintf("%q", p.Givens), `""`)))
	}
	for n := 3; n <= 6; n++ {
		for _, offset := range []int{0, 10, -20} {
			for _, tenths := range []int{3, 5} {
				want = append(want, fmt.Sprint(n, n*(n*n+1)/2+n*offset, (tenths*n*n+5)/10))
			}
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("got order, total and blanks %q, want %q", got, want)
	}
}

func TestBytesNeverVary(t *testing.T) {
	folder := project(t, defaultConfig, `worksheets:
  - {name: class, roster: [Ana, 张伟, مريم, Ana], order: [3, 5], difficulty: medium, count: 2, explain: true, split: true}
  - {name: many, count: 700, offset: 0..3}`)
	var first map[string]string
	for i, environment := range [][]string{{"TZ=UTC", "LC_ALL=C"}, {"TZ=Asia/Tokyo", "LC_ALL=tr_TR.UTF-8"}, {"TZ=America/Lima", "LC_ALL=de_DE.UTF-8"}} {
		out := fmt.Sprint("out", i)
		cmd := command(folder, "build", "--out", out, "--jobs", fmt.Sprint(1+4*i))
		cmd.Env = append(os.Environ(), environment...)
		testkit.Must(t, cmd.Run())
		if files := contents(t, filepath.Join(folder, out)); first == nil {
			first = files
		} else if !maps.Equal(files, first) {
			t.Errorf("%v with %d jobs gave other bytes", environment, 1+4*i)
		}
	}
}

func sheetsByLabel(t *testing.T, folder string) map[string]testkit.Sheet {
	t.Helper()
	m, err := testkit.ReadManifest(filepath.Join(folder, "out"))
	testkit.Must(t, err)
	sheets := map[string]testkit.Sheet{}
	for _, s := range m.Worksheets[len(m.Worksheets)-1].Sheets {
		for i := range s.Puzzles {
			s.Puzzles[i].Page, s.Puzzles[i].KeyPage = 0, 0
		}
		s.PDF, s.KeyPDF = "", ""
		sheets[s.Label] = s
	}
	return sheets
}

func TestASheetDependsOnlyOnItsOwnPupil(t *testing.T) {
	var names []string
	for i := range 30 {
		names = append(names, fmt.Sprint("Pupil ", i))
	}
	folder := project(t, "class.txt", strings.Join(names, "\n"), defaultConfig, "worksheets: [{name: homework, order: 5, roster: class.txt}]")
	run(t, folder, "build")
	before := sheetsByLabel(t, folder)

	save(t, folder, "class.txt", strings.Join(slices.Insert(names, 15, "Newcomer"), "\n"))
	save(t, folder, defaultConfig, "worksheets: [{order: 3}, {name: homework, order: 5, roster: class.txt, paper: letter, template: compact}]")
	if out := run(t, folder, "build"); strings.Contains(out, "different puzzles") {
		t.Errorf("a new pupil is no reason to warn:\n%s", out)
	}
	after := sheetsByLabel(t, folder)
	if delete(after, "Newcomer"); len(before) != 30 || !reflect.DeepEqual(before, after) {
		t.Error("the other pupils' puzzles changed")
	}

	run(t, folder, "build", "--pupil", "pupil 20")
	if reprint := sheetsByLabel(t, folder); len(reprint) != 1 || !reflect.DeepEqual(reprint["Pupil 20"], before["Pupil 20"]) {
		t.Errorf("the reprint is %v", reprint)
	}
	inClass := testkit.Output(t, "pdftotext", "-bbox", "-f", "22", "-l", "22", filepath.Join(folder, "out/homework.pdf"), "-")
	alone := testkit.Output(t, "pdftotext", "-bbox", filepath.Join(folder, "out/homework/Pupil 20.pdf"), "-")
	if _, page, _ := strings.Cut(alone, "<page "); page == "" || !strings.HasSuffix(inClass, page) {
		t.Error("the reprint is not the page that the pupil had")
	}
}

func TestANameIsOnlyText(t *testing.T) {
	names := []string{"../x", "CON", "{page}", "a/b", `a\b`, "=1+1", "<b>", "Sam", "sam", "Sam", "Sam-2", "Sam-key", "..", "(1)", "Null"}
	folder := project(t, "class.txt", strings.Join(names, "\n"), defaultConfig, `worksheets: [{name: w, title: "For {pupil}.", roster: class.txt, split: true, count: 1}]`)
	run(t, folder, "build")
	files := map[string]bool{}
	for i, s := range testkit.CheckBuild(t, filepath.Join(folder, "out")).Worksheets[0].Sheets {
		base := strings.TrimPrefix(strings.ToLower(s.PDF), "w/")
		if files[base] || base == "con.pdf" || strings.ContainsAny(base, `/\<>=`) || base[0] == '.' {
			t.Errorf("%q is written to %q", s.Label, s.PDF)
		}
		files[base] = true
		if text := testkit.Output(t, "pdftotext", filepath.Join(folder, "out", s.PDF), "-"); !strings.Contains(text, "For "+names[i]+".") {
			t.Errorf("%q prints as %q", names[i], text)
		}
	}
	if all := contents(t, folder); len(all) != len(names)+7 {
		t.Errorf("the folder holds %v", slices.Sorted(maps.Keys(all)))
	}
}

func TestAOnePageSheetIsSmall(t *testing.T) {
	for _, settings := range []string{"order: 4", "order: 20, count: 1, difficulty: hard", "language: zh, roster: [李思远]", "template: playful, title: المربعات السحرية, roster: [अनन्या शर्मा]"} {
		folder := project(t, defaultConfig, "worksheets: [{name: w, "+settings+"}]")
		run(t, folder, "build")
		if size := len(contents(t, folder)["/out/w.pdf"]); size == 0 || size >= 40_000 {
			t.Errorf("%s: %d bytes", settings, size)
		}
	}
}

func TestBuildNamesDirectoryThatExpires(t *testing.T) {
	directory := project(t, defaultConfig, "worksheets: [{count: 1, order: 4}]")
	expected := "the unedited files in " + filepath.Join("out", "replaced", "1") + ","
	for seed := range 12 {
		for _, subcommand := range []string{"check", "build"} {
			output := run(t, directory, subcommand, "--seed", fmt.Sprint(seed))
			if strings.Contains(output, expected) != (seed == 11) {
				t.Errorf("%s number %d printed %s", subcommand, seed+1, output)
			}
		}
	}
}
