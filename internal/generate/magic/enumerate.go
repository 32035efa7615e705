package magic

import (
	"math/bits"
	"slices"
	"sync"
)

// Essential returns, for order 3 or 4, one of each eight magic squares of 1..order²
// that are turns and mirrors of each other. They are shared and must not be changed.
func Essential(order int) []Square {
	if order == 3 {
		return essentialOfOrder3()
	}
	return essentialOfOrder4()
}

var (
	essentialOfOrder3 = sync.OnceValue(func() []Square { return enumerate(3, []int{0, 4, 8, 2, 6, 1, 7, 3, 5}) })
	// The corners of a 4×4 also add up to its total, which prunes the search early.
	essentialOfOrder4 = sync.OnceValue(func() []Square {
		return enumerate(4, []int{0, 15, 3, 12, 5, 10, 6, 9, 1, 2, 13, 14, 4, 7, 8, 11}, []int{0, 3, 12, 15})
	})
)

// enumerate fills the cells in the given sequence, by backtracking. The last
// cell of a line, or of another group that makes the total, has only one choice.
func enumerate(order int, sequence []int, groups ...[]int) []Square {
	for line := range Lines(order) {
		groups = append(groups, slices.Collect(line.Cells(order)))
	}
	completes := make([][][]int, len(sequence))
	for _, group := range groups {
		last := 0
		for _, cell := range group {
			last = max(last, slices.Index(sequence, cell))
		}
		completes[last] = append(completes[last], group)
	}

	var found []Square
	cells, total := make([]int64, len(sequence)), Constant(order)
	var fill func(depth int, used uint32)
	fill = func(depth int, used uint32) {
		if depth == len(sequence) {
			found = append(found, Square{order, slices.Clone(cells)})
			return
		}
		low, high := int64(1), int64(len(cells))
		for _, group := range completes[depth] {
			need := total
			for _, cell := range group {
				need -= cells[cell]
			}
			low, high = max(low, need), min(high, need)
		}
		// Of a square's turns, just one has its least corner first and its top right below its bottom left.
		switch sequence[depth] {
		case order - 1, order*order - 1:
			low = max(low, cells[0]+1)
		case order * (order - 1):
			low = max(low, cells[order-1]+1)
		}
		if low > high {
			return
		}
		// Each bit of free is a number from low to high that is not yet used.
		for free := ^used & (2<<high - 1<<low); free != 0; free &= free - 1 {
			cells[sequence[depth]] = int64(bits.TrailingZeros32(free))
			fill(depth+1, used|free&-free)
		}
		cells[sequence[depth]] = 0
	}
	fill(0, 0)
	return found
}
