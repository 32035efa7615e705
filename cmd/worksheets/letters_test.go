package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"worksheets/internal/testkit"
)

// solveGrid returns what `solve --format json` prints for grid, whose rows are separated by " / ".
func solveGrid(t *testing.T, grid string, arguments ...string) (result solution) {
	t.Helper()
	directory := project(t, "grid.txt", strings.ReplaceAll(grid, " / ", "\n"))
	output, err := command(directory, append([]string{"solve", "grid.txt", "--format", "json"}, arguments...)...).Output()
	if decodeErr := json.Unmarshal(output, &result); decodeErr != nil {
		t.Fatalf("solve %q: %v, %v", grid, err, decodeErr)
	}
	return result
}

func TestSolveTreatsLoneLettersAsGaps(t *testing.T) {
	for grid, expectedLetters := range map[string]map[string]string{
		"a 9 b / 7 c d / e 1 8":       {"a": "2", "b": "4", "c": "5", "d": "3", "e": "6"},
		"P 9 Q / 7 Ｒ _ / _ 1 8":       {"P": "2", "Q": "4", "R": "5"},
		"x 9 4 / 7 _ _ / _ _ _":       {"x": "2"},
		"a 0.9 A / 0.7 _ _ / _ 0.1 _": nil,
		"a b c / d 5 e / f g h":       nil,
	} {
		named := solveGrid(t, grid)
		plain := solveGrid(t, regexp.MustCompile(`\pL`).ReplaceAllString(grid, "_"))
		if expectedLetters != nil && !maps.Equal(named.Letters, expectedLetters) {
			t.Errorf("%s: the letters are %v, expected %v", grid, named.Letters, expectedLetters)
		}
		named.Letters = nil
		namedJSON, _ := json.Marshal(named)
		plainJSON, _ := json.Marshal(plain)
		if string(namedJSON) != string(plainJSON) {
			t.Errorf("%s gives\n%s\nand with _ it gives\n%s", grid, namedJSON, plainJSON)
		}
	}
}

func TestSolveDerivesLetterOfExpressions(t *testing.T) {
	result := solveGrid(t, "2x 1 x+2 / _ 5 y / _ _ _", "--total", "15")
	if expected := "Row 1 = Total, so 3x+3 = 15. Then x = 4."; result.Steps[0] != expected || result.Letters["y"] != "7" {
		t.Errorf("the steps are %q and the letters %v, expected %q first and y = 7", result.Steps, result.Letters, expected)
	}
}

func TestSolveKeepsFreeLettersAsAlgebra(t *testing.T) {
	if result := solveGrid(t, "a _ b / _ c _ / _ _ _"); fmt.Sprint(result.Solution[0]) != "[a -a-b+3c b]" {
		t.Errorf("the solution is %v, expected one in terms of a, b and c", result.Solution)
	}
	refused(t, command(project(t, "grid.txt", "x+3 _ _\n_ X _\n_ _ _"), "solve", "grid.txt"), "`X` is capital here and small in another cell")
}

func TestBuildPrintsNamesOfGaps(t *testing.T) {
	directory := project(t, defaultConfig, `defaults: {task: mend, count: 3, difficulty: easy}
worksheets:
  - {name: gaps, grid: [[P, 9, Q], [7, R, S], [T, 1, 8]], explain: true, slides: true}
  - {name: mixed, total: 15, grid: [[2x, 1, x+2], [_, 5, y], [_, _, _]]}`)
	run(t, directory, "build")
	worksheets := testkit.CheckBuild(t, filepath.Join(directory, "out")).Worksheets
	if puzzles := worksheets[0].Sheets[0].Puzzles; len(puzzles) != 1 || fmt.Sprint(puzzles[0].Solution) != "[[2 9 4] [7 5 3] [6 1 8]]" {
		t.Errorf("the puzzles are %+v", puzzles)
	}
	for file, expected := range map[string]string{
		"gaps.pdf": " Q ", "gaps-key.pdf": "P = 2; Q = 4; R = 5; S = 3; T = 6", "mixed.pdf": " y ", "mixed-key.pdf": "y = 7",
	} {
		text := strings.Join(strings.Fields(testkit.Output(t, "pdftotext", "-raw", filepath.Join(directory, "out", file), "-")), " ")
		if !strings.Contains(text, expected) {
			t.Errorf("%s prints %q, expected %q in it", file, text, expected)
		}
	}
}

func TestSolveShowsOneOfSeveralProductSquares(t *testing.T) {
	for _, grid := range []string{"20 a b / c d e / f g 5", "7 _ _ / _ _ _ / _ _ _", "1 10 18 28 / _ _ _ _ / _ _ _ _ / _ _ _ _"} {
		result := solveGrid(t, grid, "--kind", "product")
		var rows []string
		for _, row := range result.Example {
			rows = append(rows, strings.Join(row, " "))
		}
		example := strings.Join(rows, "\n")
		if result.Solutions != "several" || !strings.HasPrefix(example, strings.Fields(grid)[0]+" ") || strings.Contains(example, "/") {
			t.Fatalf("%s has %s solutions and the example\n%s", grid, result.Solutions, example)
		}
		if output := run(t, project(t, "grid.txt", example), "verify", "grid.txt", "--kind", "product"); strings.Contains(output, "repeat") {
			t.Errorf("%s has the example\n%s\n%s", grid, example, output)
		}
	}
}

func TestBuildArrangesListAsProductSquare(t *testing.T) {
	puzzles, _ := posed(t, "kind: product, numbers: [1, 2, 4, 5, 10, 20, 25, 50, 100]")
	for _, puzzle := range puzzles {
		if puzzle.Kind != "product" || puzzle.Total != "1000" {
			t.Errorf("the puzzle is %+v, expected the product 1000", puzzle)
		}
	}
	refused(t, command(project(t, defaultConfig, "worksheets: [{kind: product, numbers: [1..8, 9]}]"), "check"), "no product square can be made")
	run(t, project(t, defaultConfig, "defaults: {numbers: [1..8, 9]}\nworksheets: [{kind: product}]"), "check")
}

func TestCheckSuggestsOnlyMissingClues(t *testing.T) {
	for clue, expected := range map[string]string{
		"count: 1":      "fill in another cell, or add `total`, or add `numbers` as a clue, or",
		"total: 15":     "fill in another cell, or add `numbers` as a clue, or",
		"numbers: 1..9": "fill in another cell, or `difficulty: open`",
	} {
		directory := project(t, defaultConfig, "worksheets: [{grid: [[a, b, 6], [c, 5, d], [_, e, f]], "+clue+"}]")
		refused(t, command(directory, "check"), expected)
	}
}
