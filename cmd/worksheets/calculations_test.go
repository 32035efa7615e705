package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"worksheets/internal/generate"
	"worksheets/internal/generate/solve"
	"worksheets/internal/testkit"
)

func TestEveryOrderAtEveryRatio(t *testing.T) {
	for _, paper := range []string{"a4", "letter"} {
		t.Run(paper, func(t *testing.T) {
			t.Parallel()
			config := "defaults: {count: 1, paper: " + paper + "}\nworksheets:\n- sections:\n"
			var wanted []string
			for order := 3; order < 3+int(testkit.Many(10)); order++ {
				for tenths := 1; tenths <= 9; tenths++ {
					blanks := max(1, (order*order*tenths+5)/10)
					for level := solve.Easy; level < solve.Open; level++ {
						listed, unlisted := generate.BlankSpan(order, level, true, true), generate.BlankSpan(order, level, true, false)
						if listed.Max > 0 && listed.Min <= blanks || unlisted.Max > 0 && unlisted.Min <= blanks {
							config += fmt.Sprintf("  - {order: %d, blank_ratio: 0.%d, difficulty: %s}\n", order, tenths, level)
							wanted = append(wanted, fmt.Sprint(order, level, blanks, max(0, blanks-max(listed.Max, unlisted.Max))))
						}
					}
				}
			}
			folder := project(t, defaultConfig, config)
			if said := run(t, folder, "build"); strings.Count(said, "Added calculations") != 1 {
				t.Errorf("it said %s", said)
			}
			for i, p := range testkit.CheckBuild(t, filepath.Join(folder, "out")).Worksheets[0].Sheets[0].Puzzles {
				calculations := slices.Concat(p.Calculations...)
				if got := fmt.Sprintf("%d %s %d %d", len(p.Givens), p.Difficulty, empty(slices.Concat(p.Givens...)), len(calculations)-empty(calculations)); got != wanted[i] {
					t.Errorf("order, level, blanks and calculations are %s, want %s", got, wanted[i])
				}
			}
		})
	}
}

func empty(cells []string) int {
	return len(slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell != "" }))
}

func TestCalculationsOfEveryKindOfNumberReadBack(t *testing.T) {
	folder := project(t, defaultConfig, `defaults: {calculations: all, count: 2, operations: [add, subtract, multiply, divide]}
worksheets:
  - {name: whole, order: [3, 5], start: [-9, 0, 1000], step: [1, 7, 10]}
  - {name: parts, order: 4, start: [-1, 0], step: [0.05, 1/12], language: de}
  - {name: mixed, step: 1 1/4}
  - {name: products, kind: product, order: [3, 4]}
  - {name: listed, order: 14, blanks: 60, start: -5, count: 1}`)
	run(t, folder, "build")
	testkit.CheckBuild(t, filepath.Join(folder, "out"))
}

func TestCalculationsOfLargeGridsPrintOnA4(t *testing.T) {
	directory := project(t, defaultConfig, "worksheets: [{order: [13, 17, 20], blank_ratio: 90%, count: 1}]")
	run(t, directory, "build")
	testkit.CheckBuild(t, filepath.Join(directory, "out"))
}

func TestALargeGridNamesAPaperThatHoldsIt(t *testing.T) {
	const settings = "worksheets: [{order: 20, count: 1, template: large-print"
	directory := project(t, defaultConfig, settings+"}]")
	output, err := command(directory, "build").CombinedOutput()
	paper := regexp.MustCompile("`(paper: \\w+)`").FindSubmatch(output)
	if err == nil || paper == nil {
		t.Fatalf("the output is %s, expected an error that names a paper", output)
	}
	save(t, directory, defaultConfig, settings+", "+string(paper[1])+"}]")
	run(t, directory, "build")
	testkit.CheckBuild(t, filepath.Join(directory, "out"))
}

func TestNumbersInCompressedCellsAreSeparateWords(t *testing.T) {
	directory := project(t, defaultConfig, "worksheets: [{order: [14, 16], count: 1, template: large-print}]")
	run(t, directory, "build")
	testkit.CheckBuild(t, filepath.Join(directory, "out"))
}

func TestEntriesThatComeToTheSameAreNamed(t *testing.T) {
	folder := project(t, defaultConfig, "worksheets: [{order: [4, 6], blank_ratio: [up to 30%, up to 55%, up to 70%, up to 90%], count: 1}]")
	said := run(t, folder, "check", "--quiet")
	if strings.Count(said, "Note") != 1 || !strings.Contains(said, "`up to 70%` and `up to 90%` both come to 21 blanks at order 6") {
		t.Errorf("it said %s", said)
	}
}
