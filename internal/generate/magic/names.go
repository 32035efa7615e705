package magic

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"
)

var loneLetter = regexp.MustCompile(`^[A-Za-z]$`)

// parseLoneLetter returns the letter that text consists of, or "" if text is anything else.
func parseLoneLetter(text string) string { return loneLetter.FindString(width.Narrow.String(text)) }

// setGapNames sets GapNames to those of loneLetters, by cell, that no other cell holds. It fails if a letter is
// written both small and capital and is not alone in both cells, since the two may or may not be one unknown.
func (g *Grid) setGapNames(loneLetters map[int]string) error {
	cellCounts := map[string]int{}
	for _, term := range g.Terms {
		for _, letter := range term.Letters() {
			cellCounts[letter]++
		}
	}
	names := slices.Collect(maps.Values(loneLetters))
	for _, cell := range slices.Sorted(maps.Keys(loneLetters)) {
		letter := loneLetters[cell]
		small := strings.ToLower(letter)
		if small != letter && (cellCounts[small] > 1 || cellCounts[small] == 1 && !slices.Contains(names, small)) {
			return fmt.Errorf("%s: `%s` is capital here and small in another cell; write a letter small, as in 2x+1, and a gap as _",
				CellName(g.Order, cell), letter)
		}
		if cellCounts[letter] > 1 {
			delete(loneLetters, cell)
		}
	}
	if len(loneLetters) > 0 {
		g.GapNames = loneLetters
	}
	return nil
}

// WithNamedGaps returns the grid with each cell of GapNames as a gap instead of a term.
func (g Grid) WithNamedGaps() Grid {
	g.Gaps = slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(slices.Clone(g.Gaps), maps.Keys(g.GapNames)))))
	g.Terms = maps.Clone(g.Terms)
	for cell := range g.GapNames {
		delete(g.Terms, cell)
	}
	if len(g.Terms) == 0 {
		g.Terms = nil
	}
	return g
}

// WithoutGapNames returns the grid with each cell of GapNames as the unknown or variable that a small letter can also
// be. It reports false if a name is capital.
func (g Grid) WithoutGapNames() (Grid, bool) {
	isCapital := func(name string) bool { return name != strings.ToLower(name) }
	hasCapital := slices.ContainsFunc(slices.Collect(maps.Values(g.GapNames)), isCapital)
	g.GapNames = nil
	return g, !hasCapital
}
