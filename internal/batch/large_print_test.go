package batch

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"worksheets/internal/render/page"
	"worksheets/internal/testkit"
)

const largePrintFactor = 1.2

// listCellFontSizes returns the font size of each visible text in the grids of doc, in reading order. It omits the
// calculations of gaps, which one template may print in the cell and another in a list.
func listCellFontSizes(doc Document) (sizes []float64) {
	visitGroups(doc, func(group *page.Group) {
		isGap := slices.ContainsFunc(group.Texts, func(text page.Text) bool { return text.Unseen && text.Line.Text == "gap" })
		for _, text := range group.Texts {
			if group.Role == page.Cell && !isGap && !text.Unseen {
				sizes = append(sizes, text.Size)
			}
		}
	})
	return sizes
}

// checkMagnification fails unless every number in the grids of large is largePrintFactor times that in classic.
func checkMagnification(t *testing.T, settings string, classic, large Document) {
	t.Helper()
	classicSizes, largeSizes := listCellFontSizes(classic), listCellFontSizes(large)
	if len(classicSizes) == 0 || len(classicSizes) != len(largeSizes) {
		t.Fatalf("%s: %s has %d numbers, and %d in classic", settings, large.Path, len(largeSizes), len(classicSizes))
	}
	for i, size := range largeSizes {
		if size < largePrintFactor*classicSizes[i] {
			t.Errorf("%s: number %d of %s is %g pt, and %g pt in classic", settings, i, large.Path, size, classicSizes[i])
			return
		}
	}
}

func TestLargePrintIsAFifthLargerThanClassic(t *testing.T) {
	cases := []string{
		"count: 1", "per_page: 6", "per_page: 1, count: 2", "order: 4, per_page: 12, count: 12, key_per_page: 12",
		"order: [3, 5, 8], count: 2, key: appended", "paper: a5", "paper: letter, versions: 2", "order: 4, explain: true",
		"order: 5, start: -12", "order: 6, step: 0.25", "order: 6, step: 1/4", "order: 4, kind: [algebra, product]",
		"order: 4, task: [check, mend, swap, find-x], count: 1", "order: 6, blank_ratio: 0.8", "order: 8, difficulty: hard",
		"order: 6, step: 1/4, paper: letter, task: check, per_page: 1, count: 2",
		"order: 4, show_numbers: tiles", "order: 4, blanks: 0, count: 1", "style: {cell_size: 25mm}, explain: true",
	}
	for order := 3; order <= 20; order++ {
		papers := []string{"a3", "a3, orientation: landscape"}
		if order <= 16 {
			papers = append(papers, "a4")
		}
		if order <= 10 {
			papers = append(papers, "a4, orientation: landscape")
		}
		for _, paper := range papers {
			cases = append(cases, fmt.Sprintf("order: %d, count: %d, paper: %s", order, 1+order%3, paper))
		}
	}
	for _, settings := range cases {
		_, classic := layOutWorksheet(t, 1, settings)
		_, large := layOutWorksheet(t, 1, "template: large-print, "+settings)
		for i := range large {
			checkMagnification(t, settings, classic[i], large[i])
		}
	}
}

func TestLargePrintIsMagnifiedInGroupsAndExtendedTemplates(t *testing.T) {
	layOutSheet := func(settings string) (sheet Document) {
		files := testkit.Files("test.yaml", "worksheets: [{key: none, per_page: 6, "+settings+"}]",
			"school.yaml", "extends: large-print\naccent_color: navy")
		plan, err := NewPlan(t.Context(), files, []string{"test.yaml"}, Options{})
		testkit.Must(t, err)
		_, err = plan.Run(t.Context(), func(doc Document) error {
			sheet = doc
			return nil
		})
		testkit.Must(t, err)
		return sheet
	}
	for _, settings := range []string{
		"template: school.yaml",
		"template: compact, groups: {a: {template: large-print}}",
		"template: large-print, style: {cell_size: 20mm}, groups: {a: {style: {text_size: 20}}}",
	} {
		classicSettings := strings.NewReplacer("school.yaml", "classic", "large-print", "classic").Replace(settings)
		checkMagnification(t, settings, layOutSheet(classicSettings), layOutSheet(settings))
	}
}

func TestLargePrintMagnifiesCalculations(t *testing.T) {
	listCalculationSizes := func(settings string) (sizes []float64) {
		_, docs := layOutWorksheet(t, 1, "calculations: all, "+settings)
		visitGroups(docs[0], func(group *page.Group) {
			for _, text := range group.Texts {
				if (group.Role == page.Cell || group.Role == page.ItemBody) && strings.ContainsAny(text.Line.Text, "+−") {
					sizes = append(sizes, text.Size)
				}
			}
		})
		return sizes
	}
	for _, settings := range []string{"count: 1", "per_page: 1", "order: 4", "order: 6, count: 1", "order: 10, count: 1"} {
		classic, large := listCalculationSizes(settings), listCalculationSizes("template: large-print, "+settings)
		if slices.Min(large) < largePrintFactor*slices.Max(classic) {
			t.Errorf("%s: calculations are %g pt, and %g pt in classic", settings, slices.Min(large), slices.Max(classic))
		}
	}
}

func TestLargePrintSumsAreNoSmallerThanClassic(t *testing.T) {
	const settings = "order: 4, offset: 1000, blanks: 0, count: 2, per_page: 1, paper: a5"
	findMinSumSize := func(template string) float64 {
		_, docs := layOutWorksheet(t, 1, "template: "+template+", "+settings)
		var sizes []float64
		visitGroups(docs[0], func(group *page.Group) {
			if group.Role == page.ItemBody {
				sizes = append(sizes, group.Texts[0].Size)
			}
		})
		return slices.Min(sizes)
	}
	if classic, large := findMinSumSize("classic"), findMinSumSize("large-print"); large < classic {
		t.Errorf("sums are %g pt, and %g pt in classic", large, classic)
	}
}

func TestLargePrintKeepsPerPageWhenTheLargerNumbersFit(t *testing.T) {
	result, docs := layOutWorksheet(t, 1, "template: large-print, per_page: 2, count: 5")
	if actual, expected := countPuzzlesByPage(result, docs[0]), []int{2, 2, 1}; !slices.Equal(actual, expected) {
		t.Errorf("the pages have %v puzzles, expected %v", actual, expected)
	}
}

func TestLargePrintKeepsCellsSquareWhenAPageHoldsThem(t *testing.T) {
	result, docs := layOutWorksheet(t, 1, "template: large-print, order: 10, count: 1, orientation: landscape")
	border := docs[0].Pages.Draw(result[docs[0].Sheets[0]].Sheet.Spots[0].Page).Borders[0]
	if border.Width != border.Height {
		t.Errorf("the grid is %g by %g pt, expected a square", border.Width, border.Height)
	}
}
