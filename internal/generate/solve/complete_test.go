package solve

import (
	"math/rand/v2"
	"slices"
	"testing"

	"worksheets/internal/generate/magic"
)

// newTopRowClues returns the clues of a square of which only topRow is given.
func newTopRowClues(topRow []int64) Clues {
	order := len(topRow)
	clues := Clues{Givens: magic.Square{Order: order, Cells: make([]int64, order*order)}}
	copy(clues.Givens.Cells, topRow)
	for cell := order; cell < order*order; cell++ {
		clues.Gaps = append(clues.Gaps, cell)
	}
	return clues
}

func TestCompleteFillsSquareFromTopRow(t *testing.T) {
	topRows := [][]int64{{17, 24, 1, 8, 15}, {14, 3, 2016, 9, 41}, {31, 12, 19, 99, 7, 2027}, {9, 11, 13, 15, 18}}
	for _, order := range []int{6, 7, 8, 20} {
		random := magic.Random.Build(order, rand.New(rand.NewPCG(1, 2)))
		topRows = append(topRows, random.Cells[:order], magic.Classic.Build(order, nil).Cells[:order])
	}
	for _, topRow := range topRows {
		square, found := Complete(newTopRowClues(topRow), 1)
		if found != One {
			t.Errorf("%v: found %s, expected %s", topRow, found, One)
			continue
		}
		_, hasRepeat := square.Repeat()
		if hasRepeat || !square.IsMagic() || slices.Min(square.Cells) < 1 || !slices.Equal(square.Cells[:len(topRow)], topRow) {
			t.Errorf("%v became %v", topRow, square.Cells)
		}
	}
}

func TestCompleteProvesTotalTooSmall(t *testing.T) {
	if _, found := Complete(newTopRowClues([]int64{17, 24, 1, 8, 14}), 1); found != None {
		t.Errorf("found %s, expected %s, since 25 different numbers need a total of 65", found, None)
	}
}

func TestCompleteChoosesTotalThatGivensLeaveFree(t *testing.T) {
	clues := newTopRowClues([]int64{3, 0, 41, 59, 26, 0, 53, 58, 0, 97})
	clues.Gaps = append([]int{1, 5, 8}, clues.Gaps...)
	square, found := Complete(clues, 1)
	if found != One || !square.IsMagic() || square.Cells[0] != 3 {
		t.Errorf("found %s: %v", found, square.Cells)
	}
}
