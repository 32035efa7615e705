package solve

import (
	"math/bits"
	"math/rand/v2"

	"worksheets/internal/generate/magic"
)

// The limits of completeByAnnealing: about a second's work, in cycles of cooling whose length grows with the gaps.
const (
	maxAnnealingSteps   = 20_000_000
	coolingStepsPerGap  = 3000
	coolingStagesPerRun = 4
)

// givenCell marks, in annealer.cellByValue, a value that a given holds.
const givenCell = -1

// annealer changes and exchanges the values of the gaps until every line makes the total.
type annealer struct {
	square      magic.Square
	cellByValue map[int64]int
	residuals   []int64 // for each line, the total less its sum
	cost        int64   // the sum of the magnitudes of residuals
}

// listSmallestValues returns a value for each gap of clues: the smallest multiples of unit, from start up, that are not
// givens. It also returns the sum of those and the givens.
func listSmallestValues(clues Clues, start, unit int64) (values []int64, sum int64) {
	isGiven := map[int64]bool{}
	for _, given := range clues.Givens.Cells {
		isGiven[given], sum = true, sum+given
	}
	for value := start; len(values) < len(clues.Gaps); value += unit {
		if !isGiven[value] {
			values, sum = append(values, value), sum+value
		}
	}
	return values, sum
}

// completeByAnnealing fills the gaps of clues, whose total is shown, as Complete does. Unlike backtracking, it scales to
// large orders and to totals that leave no choice of numbers. It reports false if it finds no way.
func completeByAnnealing(clues Clues, unit int64) (magic.Square, bool) {
	a, rng := newAnnealer(clues, unit), rand.New(rand.NewPCG(1, 1))
	order := clues.Givens.Order
	for step := 0; step < maxAnnealingSteps && a.cost > 0; step++ {
		cell := clues.Gaps[rng.IntN(len(clues.Gaps))]
		change := (1 + rng.Int64N(1+rng.Int64N(1+rng.Int64N(int64(len(clues.Gaps)))))) * unit * (rng.Int64N(2)*2 - 1)
		if line := [...]int{cell / order, order + cell%order}[rng.IntN(2)]; rng.IntN(2) == 0 && a.residuals[line] != 0 {
			change = a.residuals[line] / unit * unit
		}
		inverseTemperature := 1 + step/(coolingStepsPerGap*len(clues.Gaps))%coolingStagesPerRun
		a.tryChange(cell, change, unit*int64(bits.TrailingZeros64(rng.Uint64())/inverseTemperature))
	}
	return a.square, a.cost == 0
}

// newAnnealer fills the gaps of clues with consecutive multiples of unit whose sum is near the one that they need.
func newAnnealer(clues Clues, unit int64) *annealer {
	order := clues.Givens.Order
	a := &annealer{square: clues.Givens.Clone(), cellByValue: map[int64]int{}}
	for _, given := range clues.Givens.Cells {
		a.cellByValue[given] = givenCell
	}
	_, minSum := listSmallestValues(clues, unit, unit)
	surplusPerGap := max(0, int64(order)*clues.Total-minSum) / int64(len(clues.Gaps))
	values, _ := listSmallestValues(clues, unit+surplusPerGap/unit*unit, unit)
	for i, cell := range clues.Gaps {
		a.square.Cells[cell], a.cellByValue[values[i]] = values[i], cell
	}
	for line := range magic.Lines(order) {
		residual := clues.Total - a.square.Sum(line)
		a.residuals, a.cost = append(a.residuals, residual), a.cost+max(residual, -residual)
	}
	return a
}

// tryChange adds change to cell, unless the cost rises by more than tolerance. A gap that holds the new value takes
// the old one.
func (a *annealer) tryChange(cell int, change, tolerance int64) {
	oldValue, maxCost := a.square.Cells[cell], a.cost+tolerance
	other, isTaken := a.cellByValue[oldValue+change]
	if oldValue+change <= 0 || isTaken && other == givenCell {
		return
	}
	applyChange := func(change int64) {
		a.addToCell(cell, change)
		if isTaken {
			a.addToCell(other, -change)
		}
	}
	applyChange(change)
	if a.cost > maxCost {
		applyChange(-change)
		return
	}
	delete(a.cellByValue, oldValue)
	a.cellByValue[oldValue+change] = cell
	if isTaken {
		a.cellByValue[oldValue] = other
	}
}

func (a *annealer) addToCell(cell int, change int64) {
	a.square.Cells[cell] += change
	for lines := magic.Through(a.square.Order, cell); lines != 0; lines &= lines - 1 {
		residual := &a.residuals[lowestLine(lines)]
		a.cost -= max(*residual, -*residual)
		*residual -= change
		a.cost += max(*residual, -*residual)
	}
}
