package solve

import (
	"slices"

	"worksheets/internal/generate/magic"
)

// maxPoolSteps is about a second's work for CompleteFromPool.
const maxPoolSteps = 20_000_000

// poolSearch backtracks over the gaps of a square, with more values than gaps.
type poolSearch struct {
	square         magic.Square
	pool           []int64
	isAvailable    map[int64]bool
	sums           []int64 // for each line, of its filled cells
	gapCounts      []int   // for each line
	remainingSteps int
}

// CompleteFromPool fills the gaps of clues with different values of pool that are not givens, and prefers its earlier
// ones. It reports false if a search of fixed length finds no way.
func CompleteFromPool(clues Clues, pool []int64) (magic.Square, bool) {
	order := clues.Givens.Order
	s := poolSearch{
		square: clues.Givens.Clone(), pool: pool, isAvailable: map[int64]bool{},
		sums: make([]int64, magic.Lines(order)), gapCounts: slices.Repeat([]int{order}, int(magic.Lines(order))),
	}
	for _, value := range pool {
		s.isAvailable[value] = true
	}
	for cell, given := range clues.Givens.Cells {
		if !slices.Contains(clues.Gaps, cell) {
			s.updateCell(cell, given, 1)
		}
	}
	totals := []int64{clues.Total}
	if full := slices.Index(s.gapCounts, 0); full >= 0 {
		totals[0] = s.sums[full]
	} else if !clues.TotalShown { // try the totals whose mean cell is in the pool, as the centre of a 3×3 is
		totals = nil
		for _, mean := range pool {
			totals = append(totals, int64(order)*mean)
		}
	}
	for _, total := range totals {
		if s.remainingSteps = maxPoolSteps / len(totals); s.fillGaps(clues.Gaps, total) {
			return s.square, true
		}
	}
	return magic.Square{}, false
}

// updateCell writes value in cell if sign is 1, and takes it out again if sign is -1.
func (s *poolSearch) updateCell(cell int, value int64, sign int) {
	s.square.Cells[cell], s.isAvailable[value] = value, sign < 0
	for lines := magic.Through(s.square.Order, cell); lines != 0; lines &= lines - 1 {
		s.sums[lowestLine(lines)] += int64(sign) * value
		s.gapCounts[lowestLine(lines)] -= sign
	}
}

// fillGaps fills gaps so that every line makes total, starting on the line with the fewest.
func (s *poolSearch) fillGaps(gaps []int, total int64) bool {
	line := -1
	for i, gapCount := range s.gapCounts {
		if gapCount == 0 && s.sums[i] != total {
			return false
		} else if gapCount > 0 && (line < 0 || gapCount < s.gapCounts[line]) {
			line = i
		}
	}
	if line < 0 {
		return true
	}
	index := slices.IndexFunc(gaps, func(cell int) bool { return magic.Through(s.square.Order, cell)&(1<<line) != 0 })
	cell, otherGaps, candidates := gaps[index], slices.Concat(gaps[:index], gaps[index+1:]), s.pool
	if s.gapCounts[line] == 1 {
		candidates = []int64{total - s.sums[line]}
	}
	for _, value := range candidates {
		if s.remainingSteps--; s.remainingSteps < 0 {
			break
		}
		if s.isAvailable[value] {
			if s.updateCell(cell, value, 1); s.fillGaps(otherGaps, total) {
				return true
			}
			s.updateCell(cell, value, -1)
		}
	}
	return false
}
