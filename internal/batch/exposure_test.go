package batch

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"worksheets/internal/generate"
	"worksheets/internal/testkit"
)

// sheetReport is what a pupil can read off the sheets of a config, found without the generator's own checks.
type sheetReport struct {
	exposures, rotations []string // descriptions of the pairs of puzzles
	warnings, notes      string
	exposedSheets        map[string]bool             // by label
	sheets               map[string][]generate.Facts // by label
}

func inspectSheets(t *testing.T, text string) (sheetReport, error) {
	t.Helper()
	plan, err := NewPlan(t.Context(), testkit.Files("test.yaml", text), []string{"test.yaml"}, Options{Jobs: 2})
	if err != nil {
		return sheetReport{}, err
	}
	result, err := plan.Run(t.Context(), func(Document) error { return nil })
	if err != nil {
		return sheetReport{}, err
	}
	report := sheetReport{sheets: map[string][]generate.Facts{}, exposedSheets: map[string]bool{}}
	for _, note := range plan.Notes(result) {
		if note.IsWarning {
			report.warnings += note.Text + "\n"
		} else {
			report.notes += note.Text + "\n"
		}
	}
	for sheet, made := range result {
		for _, puzzle := range made.Puzzles {
			report.sheets[sheet.Label] = append(report.sheets[sheet.Label], puzzle.Facts())
		}
		report.comparePuzzles(sheet.Label)
	}
	return report, nil
}

func (r *sheetReport) comparePuzzles(label string) {
	for i, shown := range r.sheets[label] {
		for j, other := range r.sheets[label] {
			if i == j || isExample(other) || other.Magic != nil && !*other.Magic || len(shown.Solution) != len(other.Solution) {
				continue
			}
			description := fmt.Sprintf("sheet %s: %d and %d", label, i+1, j+1)
			if countDifferences(shown.Givens, other.Solution) <= 2 || countDifferences(shown.Givens, shown.Solution) <= 2 && isOpenSolution(other, shown) {
				r.exposures, r.exposedSheets[label] = append(r.exposures, description), true
			}
			if isExample(shown) && slices.Equal(listLines(shown.Solution), listLines(other.Solution)) {
				r.rotations = append(r.rotations, description)
			}
		}
	}
}

// isOpenSolution reports whether puzzle is open, and the solution of shown is a correct filling of it.
func isOpenSolution(puzzle, shown generate.Facts) bool {
	if puzzle.Difficulty == nil || *puzzle.Difficulty != "open" || puzzle.Total != shown.Total || shown.Magic != nil && !*shown.Magic {
		return false
	}
	cells, ownCells := slices.Concat(shown.Solution...), slices.Concat(puzzle.Solution...)
	hasGivens := countDifferences(puzzle.Givens, shown.Solution) == countDifferences(puzzle.Givens, puzzle.Solution)
	return hasGivens && slices.Equal(slices.Sorted(slices.Values(cells)), slices.Sorted(slices.Values(ownCells)))
}

func isExample(puzzle generate.Facts) bool {
	return puzzle.Task == generate.Fill && countDifferences(puzzle.Givens, puzzle.Solution) == 0
}

func countDifferences(givens [][]*string, solution [][]string) (count int) {
	cells := slices.Concat(solution...)
	for i, given := range slices.Concat(givens...) {
		if given == nil || *given != cells[i] {
			count++
		}
	}
	return count
}

// listLines returns the rows and columns of square in both directions, sorted. Its symmetries have the same list.
func listLines(square [][]string) (lines []string) {
	for i, row := range square {
		var column []string
		for _, other := range square {
			column = append(column, other[i])
		}
		for _, line := range [][]string{slices.Clone(row), column} {
			lines = append(lines, strings.Join(line, " "))
			slices.Reverse(line)
			lines = append(lines, strings.Join(line, " "))
		}
	}
	return slices.Sorted(slices.Values(lines))
}

func drawSections(r *rapid.T, numberSettings []string) string {
	activities := []string{
		"blanks: 0", "blanks: 1", "blanks: 2", "blanks: [2, 5]", "blanks: 2, calculations: all", "calculations: all",
		"task: check", "task: mend", "task: swap", "task: [mend, swap, fill]", "task: find-x", "task: fill", "difficulty: open",
		"difficulty: open, blanks: max",
	}
	sections := make([]string, rapid.IntRange(1, 4).Draw(r, "sectionCount"))
	for i := range sections {
		sections[i] = fmt.Sprintf("{%s, %s, count: %d}", rapid.SampledFrom(activities).Draw(r, "activity"),
			rapid.SampledFrom(numberSettings).Draw(r, "numbers"), rapid.IntRange(1, 7).Draw(r, "count"))
	}
	sheets := rapid.SampledFrom([]string{"versions: 1", "versions: 3", "roster: [Al, Bo]", "groups: {a: {}, b: {}}"}).Draw(r, "sheets")
	return fmt.Sprintf("seed: %d\nworksheets: [{%s, sections: [%s]}]", rapid.IntRange(0, 999).Draw(r, "seed"), sheets, strings.Join(sections, ", "))
}

func countWarnedSheets(warnings string) (sheetCount int) {
	for _, match := range regexp.MustCompile(`shows the solution.*affects (?:the sheet|(\d+) sheets)`).FindAllStringSubmatch(warnings, -1) {
		count, _ := strconv.Atoi(match[1])
		sheetCount += max(1, count)
	}
	return sheetCount
}

func TestRunExposesNoSolutionWithoutWarning(t *testing.T) {
	numberSettings := []string{
		"order: 3", "order: 4", "start: 1", "start: 1..2", "numbers: 1..10", "total: 15", "step: 0.5", "step: 1/2", "method: classic",
		"kind: product", "numbers: [9, 8, 7, 6, 5, 4, 3, 2, 1]", "grid: [8 1 6, 3 5 7, 4 9 2]", "grid: [2 9 12, 36 6 1, 3 4 18], kind: product",
	}
	warnedCount, cleanCount := 0, 0
	testkit.Check(t, func(r *rapid.T) {
		text := drawSections(r, numberSettings)
		report, err := inspectSheets(t, text)
		switch {
		case err != nil:
		case countWarnedSheets(report.warnings) < len(report.exposedSheets):
			r.Fatalf("%s\nexposes %q, and warns %q", text, report.exposures, report.warnings)
		case report.warnings != "":
			warnedCount++
		default:
			cleanCount++
		}
	})
	if warnedCount < 5 || cleanCount < 20 {
		t.Errorf("%d configs built with a warning and %d without, expected at least 5 and 20", warnedCount, cleanCount)
	}
}

func TestRunExposesNoSolutionWithDefaultNumbers(t *testing.T) {
	testkit.Check(t, func(r *rapid.T) {
		text := drawSections(r, []string{"order: 3", "order: 3", "order: 4", "step: 5", "step: -1", "order: 5"})
		report, err := inspectSheets(t, text)
		if err != nil || report.exposures != nil || report.rotations != nil || report.warnings != "" {
			r.Fatalf("%s\nerror %v, exposures %q, rotations %q, warnings %q", text, err, report.exposures, report.rotations, report.warnings)
		}
	})
}

func TestRunFindsOtherSquaresWhereSettingsAllow(t *testing.T) {
	const ownPuzzle, ownExample = "{grid: [8 _ 6, _ 5 _, _ _ _]}", "{grid: [8 1 6, 3 5 7, 4 9 2], blanks: 0}"
	for _, settings := range []string{
		"task: [mend, swap, fill]",
		"task: check, count: 30",
		"blanks: 1, count: 100",
		"blanks: 0, count: 1, versions: 100",
		"method: classic, order: 5, sections: [{blanks: 0}, {task: mend, count: 3}, {}]",
		"sections: [{task: mend, count: 3}, " + ownPuzzle + "]",
		"start: 1, sections: [{task: mend, count: 7}, " + ownPuzzle + "]",
		"start: 1, sections: [{count: 20}, {blanks: 2, count: 7}]",
		"sections: [{start: 1..2, count: 20}, " + ownExample + "]",
		"start: 0..2, sections: [{blanks: 0, count: 1}, {task: check, count: 4}, {blanks: [2, 3], count: 3}]",
		"sections: [{start: 1..2, task: mend, count: 10}, {start: 1, count: 20}]",
		"order: 20, sections: [{blanks: 0, count: 1}, {difficulty: open, blanks: max, count: 1}]",
		"sections: [{difficulty: open, blanks: max, start: 1..2}, " + ownExample + "]",
		"kind: product, sections: [{count: 60}, {grid: [2 9 12, 36 6 1, 3 4 18], blanks: 0}]",
	} {
		for seed := range 10 {
			report, err := inspectSheets(t, fmt.Sprintf("seed: %d\nworksheets: [{%s}]", seed, settings))
			if err != nil || report.exposures != nil || report.rotations != nil || report.warnings != "" {
				t.Fatalf("%s, seed %d: error %v, exposures %q, rotations %q, warnings %q",
					settings, seed, err, report.exposures, report.rotations, report.warnings)
			}
		}
	}
}

func TestRunShiftsOnlyExposingGrids(t *testing.T) {
	report, err := inspectSheets(t, "worksheets: [{task: [mend, swap, fill]}]")
	testkit.Must(t, err)
	totals := map[generate.Task][]string{}
	for _, puzzle := range report.sheets["A"] {
		totals[puzzle.Task] = append(totals[puzzle.Task], puzzle.Total)
	}
	// The twelve other grids fit in the sixteen squares of the next two shifts.
	if slices.Max(totals[generate.Fill]) != "15" || slices.Max(totals[generate.Swap]) > "21" {
		t.Errorf("the totals are %v, expected 15 for every fill and at most 21 for a swap", totals)
	}
}

func TestRunKeepsFirstVersionWhenMoreAreAdded(t *testing.T) {
	for seed := range 10 {
		text := fmt.Sprintf("seed: %d\nworksheets: [{task: [mend, fill], count: 7, versions: %%d}]", seed)
		if few, many := codes(t, fmt.Sprintf(text, 2)), codes(t, fmt.Sprintf(text, 20)); few["A"] != many["A"] || few["B"] != many["B"] {
			t.Errorf("seed %d: versions %v became %v", seed, few, many)
		}
	}
}

func TestNotesNameExposedPuzzlesAndWorkingFix(t *testing.T) {
	report, err := inspectSheets(t, "worksheets: [{sections: [{grid: [8 1 6, 3 5 7, 4 9 2], blanks: 0}, {order: 4, count: 1}, {grid: [8 _ 6, _ 5 _, _ _ _]}]}]")
	if err != nil || !strings.Contains(report.warnings, "puzzles 1 and 3. To fix it, give each of these puzzles a grid of its own") {
		t.Errorf("error %v, warnings %q", err, report.warnings)
	}
	const template = "worksheets: [{task: [mend, swap, fill], roster: [Amara, Björn], %s}]"
	for _, numbers := range []string{"start: 1", "offset: 3", "method: classic, count: 4, start: 1..3"} {
		report, err := inspectSheets(t, fmt.Sprintf(template, numbers))
		fix := regexp.MustCompile("`(\\w+): (.+?)`").FindStringSubmatch(report.warnings)
		if err != nil || fix == nil || strings.Count(report.warnings, "\n") != 1 || !strings.Contains(report.warnings, "2 sheets") ||
			strings.Contains(report.warnings, "Amara") {
			t.Fatalf("%s: error %v, warnings %q", numbers, err, report.warnings)
		}
		fixed := regexp.MustCompile(fix[1]+": [^,]+").ReplaceAllString(numbers, fix[1]+": "+fix[2])
		if report, err = inspectSheets(t, fmt.Sprintf(template, fixed)); err != nil || report.exposures != nil || report.warnings != "" {
			t.Errorf("%s: error %v, exposures %q, warnings %q", fixed, err, report.exposures, report.warnings)
		}
	}
}

func TestNotesNameShiftedAndCrowdedPuzzles(t *testing.T) {
	for settings, expected := range map[string]string{
		"blanks: 2, count: 10": "another total, so that none repeats or gives another away: puzzles ",
		"total: 15, sections: [{task: mend, count: 7}, {count: 6}]":                            "many puzzles have the same solution",
		"start: 1, sections: [{blanks: 0, count: 1}, {difficulty: open, blanks: 9, count: 1}]": "the code XXXX: puzzles 1 and 2. To fix it",
	} {
		report, err := inspectSheets(t, "worksheets: [{"+settings+"}]")
		notes := regexp.MustCompile(`code \w+`).ReplaceAllString(report.notes+report.warnings, "code XXXX")
		if err != nil || !strings.Contains(notes, expected) {
			t.Errorf("%s: error %v and notes %q, expected %q", settings, err, notes, expected)
		}
	}
}

func TestLessonIsNoSolutionOnItsSheet(t *testing.T) {
	result, _, err := documents(t, "worksheets: [{sections: [{task: construct, order: 3}, {order: 5, method: classic, start: [1, 11]}]}]")
	testkit.Must(t, err)
	for sheet, made := range result {
		stages := generate.Lesson(sheet.design.Language, made.Puzzles[0].Topic(), made.Puzzles)
		if topMiddle := stages[len(stages)-1].Cells[2].Text; topMiddle != "21" {
			t.Errorf("the worked square starts at %s, expected 21", topMiddle)
		}
	}
}
