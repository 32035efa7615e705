package batch

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"worksheets/internal/generate"
	"worksheets/internal/render/page"
)

// layOutWorksheet lays out one worksheet with the given YAML settings, and checks that nothing on its pages overlaps.
func layOutWorksheet(t *testing.T, seed int, settings string) (Result, []Document) {
	t.Helper()
	result, docs, err := documents(t, fmt.Sprintf("seed: %d\nworksheets: [{%s}]", seed, settings))
	if err == nil {
		err = checkDocuments(docs)
	}
	if err != nil {
		t.Fatalf("seed %d, %s: %v", seed, settings, err)
	}
	return result, docs
}

// visitGroups calls visit for each group of each page of doc, in reading order.
func visitGroups(doc Document, visit func(group *page.Group)) {
	var visitAll func(groups []page.Group)
	visitAll = func(groups []page.Group) {
		for i := range groups {
			visit(&groups[i])
			visitAll(groups[i].Groups)
		}
	}
	for index := range doc.Pages.Count {
		visitAll(doc.Pages.Draw(index).Content)
	}
}

// listItemTexts returns the body text of each list item of doc.
func listItemTexts(doc Document) (items []string) {
	visitGroups(doc, func(group *page.Group) {
		if group.Role == page.ItemBody {
			var body strings.Builder
			for _, text := range group.Texts {
				body.WriteString(text.Line.Text)
			}
			items = append(items, body.String())
		}
	})
	return items
}

func TestGridOrStepsMoveToNextPageWhenTheyDoNotFit(t *testing.T) {
	for _, settings := range []string{
		"step: 1/3, total: 100..900, blanks: max, show_total: false, count: 2, template: large-print, per_page: 6, explain: true, paper: letter",
		"kind: algebra, difficulty: medium, show_numbers: true, count: 1, per_page: 1, paper: a5, orientation: landscape, language: de",
		"order: 4, numbers: 1..100, blanks: max, show_total: false, paper: 5x7in, instructions: Work in pencil., sections: [{title: A}, {title: B}]",
		"order: 8, step: 1/4, count: 1, template: large-print, explain: true, cover: true, sections: [{title: A}, {title: B, order: 4}]",
		"order: 6, blank_ratio: 0.8, count: 4, paper: a5, step: 1/4",
		"order: 4, blank_ratio: 0.8, count: 1, template: cards, per_page: 9, paper: 6x9in, orientation: landscape, step: 1/4",
		"order: [3, 10], count: 1, paper: a5, orientation: landscape",
	} {
		for seed := range 5 {
			layOutWorksheet(t, seed, settings)
		}
	}
}

func TestMissingNumbersAndCalculationsContinueOnLaterPages(t *testing.T) {
	for _, settings := range []string{
		"order: 20, blank_ratio: 1",
		"order: 12, blank_ratio: 0.9, template: large-print",
		"order: 16, blank_ratio: 0.9, template: cards, orientation: landscape",
		"order: 12, blank_ratio: 0.8, show_numbers: tiles, paper: a5, per_page: 1",
	} {
		result, docs := layOutWorksheet(t, 1, "count: 2, difficulty: hard, "+settings)
		sheet := docs[0].Sheets[0]
		var expected []string
		for index, puzzle := range result[sheet].Puzzles {
			question := puzzle.Sheet(sheet.design.Language, generate.RulesOf(puzzle))
			calculations := slices.DeleteFunc(slices.Clone(question.Notes), func(note string) bool { return note == "" })
			expected = slices.Concat(expected, question.Tray, calculations)
			if spot := result[sheet].Sheet.Spots[index]; spot.LastPage == spot.Page {
				t.Errorf("%s: puzzle %d has the extent %+v, expected several pages", settings, index+1, spot)
			}
		}
		if actual := listItemTexts(docs[0]); !slices.Equal(actual, expected) {
			t.Errorf("%s: the lists have %q, expected %q", settings, actual, expected)
		}
	}
}

// countPuzzlesByPage returns how many puzzles of the first sheet start on each page that has any.
func countPuzzlesByPage(result Result, doc Document) []int {
	counts := make([]int, doc.Pages.Count)
	for _, spot := range result[doc.Sheets[0]].Sheet.Spots {
		counts[spot.Page]++
	}
	return slices.DeleteFunc(counts, func(count int) bool { return count == 0 })
}

func TestRulesAndMissingNumbersReducePerPageWithoutError(t *testing.T) {
	for settings, expected := range map[string][]int{
		"order: 6, blank_ratio: 0.7, per_page: 4, count: 8":                                                     {4, 4},
		"order: 10, step: 1/8, offset: 0..90, fractions: mixed, count: 2, per_page: 4":                          {1, 1},
		"order: 4, blank_ratio: 0.9, per_page: 9, count: 9":                                                     {6, 3},
		"total: 100..9000, difficulty: medium, count: 4, template: cards, per_page: 9, paper: a5, language: es": {2, 2},
	} {
		result, docs := layOutWorksheet(t, 1, settings)
		if actual := countPuzzlesByPage(result, docs[0]); !slices.Equal(actual, expected) {
			t.Errorf("%s: the pages have %v puzzles, expected %v", settings, actual, expected)
		}
	}
}

func TestPerPageIsAnErrorWhenGridsAloneDoNotFit(t *testing.T) {
	_, _, err := documents(t, "worksheets: [{order: 9, difficulty: hard, per_page: 12, count: 12}]")
	if expected := "12 of these grids do not fit"; err == nil || !strings.Contains(err.Error(), expected) {
		t.Errorf("the error is %v, expected %q", err, expected)
	}
}

func TestCellsAreCompressedBeforeGridIsRefused(t *testing.T) {
	for _, settings := range []string{
		"order: 12, step: 1/8, offset: 0..90, fractions: mixed, template: compact, paper: 5x7in",
		"order: 10, offset: -1000.5, orientation: landscape, paper: a5, explain: true",
		"order: 5, offset: 1000, task: [check, mend, swap], template: large-print, orientation: landscape",
		"kind: algebra, task: check, template: large-print, paper: letter, orientation: landscape, versions: 3",
		"order: 13, calculations: all, template: large-print",
		"order: 14, calculations: all, template: large-print",
		"order: 8, offset: 1000, show_numbers: tiles, template: large-print, orientation: landscape",
	} {
		layOutWorksheet(t, 1, "count: 2, "+settings)
	}
}

func TestStepsStayWithinMargins(t *testing.T) {
	for _, settings := range []string{
		"order: 17, offset: 0..95, blank_ratio: 0.8",
		"order: 5, step: 1/3, total: 100..900, fractions: mixed, calculations: all",
		"order: 7, step: 1/8, offset: 0..9, fractions: mixed, template: large-print",
	} {
		layOutWorksheet(t, 1, "count: 3, explain: true, "+settings)
	}
}
