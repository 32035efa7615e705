package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"worksheets/internal/testkit"
)

// posed returns the puzzles of a config's first sheet, proved and read back, and the words of the sheet.
func posed(t *testing.T, settings string) (puzzles []testkit.Puzzle, words string) {
	t.Helper()
	folder := project(t, defaultConfig, "worksheets: [{name: w, "+settings+"}]")
	run(t, folder, "build")
	puzzles = testkit.CheckBuild(t, filepath.Join(folder, "out")).Worksheets[0].Sheets[0].Puzzles
	return puzzles, strings.Join(strings.Fields(testkit.Output(t, "pdftotext", filepath.Join(folder, "out/w.pdf"), "-")), " ")
}

func TestEveryTaskHasOneAnswer(t *testing.T) {
	for _, numbers := range []string{"start: 1..20", "start: -12..-3", "step: 0.1, start: 0.1..2", "step: 1/4, start: 1/4..2"} {
		t.Run(numbers, func(t *testing.T) {
			t.Parallel()
			posed(t, "task: [check, mend, swap, find-x], order: [3, 4, 5, 6], show_total: [true, false], count: 3, "+numbers)
			posed(t, "task: [check, mend, swap, find-x], order: [3, 6], explain: true, count: 1, "+numbers)
		})
	}
	posed(t, "task: [check, mend, swap], kind: [product, algebra], order: [3, 4], show_total: [true, false], count: 3")
}

func TestAboutHalfOfTheSquaresToCheckAreMagic(t *testing.T) {
	puzzles, _ := posed(t, "task: check, order: 4, count: 60")
	magic, onlyDiagonals := 0, 0
	for _, p := range puzzles {
		isOff := func(line []int) bool {
			sum := 0
			for _, cell := range line {
				value, _ := strconv.Atoi(p.Givens[cell/4][cell%4])
				sum += value
			}
			return sum != 34
		}
		if p.Magic {
			magic++
		} else if !slices.ContainsFunc(testkit.Lines(4)[:8], isOff) {
			onlyDiagonals++
		}
	}
	if magic < 29 || magic > 31 || onlyDiagonals < 5 || onlyDiagonals > 25 {
		t.Errorf("%d of 60 are magic, and %d fail only on a diagonal", magic, onlyDiagonals)
	}
}

func TestAConstructionIsItsMethodAndNotTheWorkedSquare(t *testing.T) {
	for method, orders := range map[string][]int{
		"siamese": {5, 7}, "siamese-left": {3, 5}, "doubly-even": {4, 8}, "strachey": {6, 10}, "strachey-centre": {6, 10}, "strachey-rows": {6, 10},
	} {
		puzzles, words := posed(t, fmt.Sprintf("task: construct, method: %s, order: [%d, %d]", method, orders[0], orders[1]))
		for i, p := range puzzles {
			if want := run(t, t.TempDir(), "square", "--method", method, strconv.Itoa(orders[i])); !slices.Equal(slices.Concat(p.Solution...), strings.Fields(want)) {
				t.Errorf("%s: the key has %v, want\n%s", method, p.Solution, want)
			}
			if strings.Contains(words, "add up to "+p.Total+".") {
				t.Errorf("%s: the worked square is the pupil's", method)
			}
		}
		if strings.Count(words, "Finished") != 1 {
			t.Errorf("%s is not taught once: %s", method, words)
		}
	}
}

func TestEachRuleIsStatedOnceWhereItApplies(t *testing.T) {
	_, words := posed(t, "start: 1..9, count: 1, sections: [{instructions: Hello., count: 0}, {task: check}, {task: check, order: 4}, {task: [mend, fill], order: [3, 4]}]")
	rest := words
	for _, rule := range []string{"Hello.", "In a magic square", "Is each square magic?", "Magic?", "one number is wrong", "Fill in the gaps"} {
		var found bool
		if _, rest, found = strings.Cut(rest, rule); !found || strings.Count(words, rule) > 1 && rule != "Magic?" {
			t.Fatalf("%q is missing, misplaced or repeated in %s", rule, words)
		}
	}
}

func TestListedNumbersAreArranged(t *testing.T) {
	for _, list := range []string{"18, 2, 4, 6, 8, 10, 12, 14, 16", "5, 17, 29, 47, 59, 71, 89, 101, 113", "0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9"} {
		puzzles, words := posed(t, "numbers: ["+list+"], difficulty: open, blanks: max, count: 1, show_numbers: tiles")
		got, want := slices.Concat(puzzles[0].Solution...), strings.Split(list, ", ")
		if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) || !strings.Contains(words, "Cut out the tiles") {
			t.Errorf("%s became %v: %s", list, got, words)
		}
	}
}

func TestABirthdayIsCompletedWithDifferentPositiveNumbers(t *testing.T) {
	for _, date := range []string{"22 12 18 87", "12 12 20 12", "3 7 20 16", "31 1 20 09", "14 3 1879 9"} {
		puzzles, _ := posed(t, "difficulty: open, grid: ["+date+", _ _ _ _, _ _ _ _, _ _ _ _]")
		cells := slices.Concat(puzzles[0].Solution...)
		for i, cell := range cells[4:] {
			if value, err := strconv.Atoi(cell); err != nil || value < 1 || slices.Contains(cells[:4+i], cell) {
				t.Errorf("%s became %v", date, cells)
			}
		}
	}
}

func TestLettersInAGridOfYourOwn(t *testing.T) {
	for _, shown := range []string{"true", "false"} {
		if puzzles, _ := posed(t, "grid: [x 7 20, 3 _ _, _ _ _], explain: true, show_total: "+shown); puzzles[0].X != "39" || puzzles[0].Task != "find-x" {
			t.Errorf("%+v", puzzles[0])
		}
	}
	puzzles, _ := posed(t, "grid: [x+3 _ x+1, _ x _, _ _ _]")
	if got := strings.Join(slices.Concat(puzzles[0].Solution...), " "); got != "x+3 x-4 x+1 x-2 x x+2 x-1 x+4 x-3" {
		t.Error(got)
	}
	if puzzles, _ = posed(t, "kind: algebra, letters: n"); strings.Trim(fmt.Sprint(puzzles[0].Solution), "[] +-n0123456789") != "" {
		t.Error(puzzles[0].Solution)
	}
}

func TestLettersOnTheCommandLine(t *testing.T) {
	for _, c := range [][3]string{
		{"solve", "x 7 20\n3 _ _\n_ _ _", "x = 39\n\n39  7 20\n 3 22 41\n24 37  5"},
		{"solve", "a + b, a − b − c, a + c\n_, a, _\n_, _, _", "a-c a+b+c   a-b"},
		{"solve", "x/2 0.1 0.6\n0.3 0.5 0.7\n_ _ _", "0.4 0.9 0.2"},
		{"verify", "2x 1 6\n3 x+1 7\nx 9 2", "Only if x = 4.\nMagic"},
		{"verify", "n+1 n+6 n+5\nn+8 n+4 n\nn+3 n+2 n+7", "make 3n+12."},
	} {
		if said := run(t, project(t, "grid.txt", c[1]), c[0], "grid.txt"); !strings.Contains(said, c[2]) {
			t.Errorf("%s of\n%s\nsaid %s", c[0], c[1], said)
		}
	}
	refused(t, command(project(t, "grid.txt", "X+3 _ _\n_ _ _\n_ _ _"), "solve", "grid.txt"), "write a letter small")
	refused(t, command(project(t, "grid.txt", "1o _ _\n_ _ _\n_ _ _"), "solve", "grid.txt"), "`1o` is not a number")
	refused(t, command(project(t, "grid.txt", "8 x 6\n3 5 7\n4 x 2"), "solve", "grid.txt"), "if a letter marks a gap, write _")
}

func TestTasksThatCannotBeSetSayWhy(t *testing.T) {
	for settings, want := range map[string]string{
		"task: mend, difficulty: hard":     "`difficulty` cannot apply with this `task`",
		"task: find-x, kind: product":      "`kind` cannot apply with this `task`",
		"task: check, count: 30, start: 1": "run out of different puzzles",
		"task: construct, count: 3":        "a construction gives one square",
		"count: 0":                         "has no puzzles",
		"letters: n":                       "`letters` has nothing to do",
		"numbers: [1, 2, 3]":               "needs exactly 9",
		"numbers: [1,2,3,4,5,6,7,8,12]":    "no magic square can be made",
		"difficulty: open, grid: [1 1 20 1, _ _ _ _, _ _ _ _, _ _ _ _]":                             "no different positive whole numbers complete",
		"sections: [{count: 0, instructions: " + strings.Repeat("word ", 990) + "}, {}], paper: a5": "text does not fit",
	} {
		refused(t, command(project(t, defaultConfig, "worksheets: [{"+settings+"}]"), "check"), want)
	}
}
