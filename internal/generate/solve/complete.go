package solve

import (
	"math/big"
	"slices"

	"worksheets/internal/generate/magic"
)

// completionEffort is about a second's work.
const completionEffort = 100_000_000

// unknownTotalMargin makes a total that the givens leave free so large that numbers are not scarce.
const unknownTotalMargin = 2

// form gives a gap from the free gaps: (constant + the multiples of their numbers) ÷ divisor.
type form struct {
	cell              int
	constant, divisor int64
	multiples         []int64
}

// completion chooses numbers for the gaps that the lines leave free. The rest follow.
type completion struct {
	square        magic.Square
	forms         []form  // of every gap
	chosen        []int64 // for each free gap; 0 until then
	used          map[int64]bool
	unit          int64
	middle, limit int64 // in units: where to start looking, and the largest number worth trying
	effort        int
}

// Complete fills the gaps with different positive multiples of unit that are not among the givens.
// It reports One if it found a way, None if there is none, and otherwise Unknown.
func Complete(clues Clues, unit int64) (magic.Square, Solutions) {
	order := clues.Givens.Order
	for line := range magic.Lines(order) {
		if !slices.ContainsFunc(clues.Gaps, func(gap int) bool { return magic.Through(order, gap)&(1<<line) != 0 }) {
			clues.Total, clues.TotalShown = clues.Givens.Sum(line), true
		}
	}
	if _, minSum := listSmallestValues(clues, unit, unit); clues.TotalShown && minSum > int64(order)*clues.Total {
		return magic.Square{}, None
	}
	c := completion{square: clues.Givens.Scaled(0, 1), used: map[int64]bool{}, unit: unit, effort: completionEffort}
	for _, given := range c.square.Cells {
		c.used[given] = true
	}
	c.setForms(clues)
	c.middle = max(slices.Max(c.square.Cells)/unit, int64(order*order))
	c.limit = c.middle * int64(order)
	if clues.TotalShown {
		c.middle, c.limit = clues.Total/unit/int64(order), (clues.Total-int64(order)*min(0, slices.Min(c.square.Cells)))/unit
	}
	switch {
	case c.place(-1):
		return c.square, One
	case c.effort > 0 && clues.TotalShown:
		return magic.Square{}, None
	case !clues.TotalShown:
		clues.Total = c.limit * unit * unknownTotalMargin
	}
	if square, ok := completeByAnnealing(clues, unit); ok {
		return square, One
	}
	return magic.Square{}, Unknown
}

func (c *completion) setForms(clues Clues) {
	s := reduce(clues.Givens.Order, clues.Gaps, clues.TotalShown)
	var free []int
	for unknown := range s.unknowns {
		if !slices.Contains(s.pivots, unknown) {
			free = append(free, unknown)
		}
	}
	c.chosen = make([]int64, len(free))
	for i, unknown := range free {
		own := form{cell: s.unknowns[unknown], divisor: 1, multiples: make([]int64, len(free))}
		own.multiples[i] = 1
		c.forms = append(c.forms, own)
	}
	for row, unknown := range s.pivots {
		if s.unknowns[unknown] == TheTotal {
			continue
		}
		e, f := s.equations[row], form{cell: s.unknowns[unknown], divisor: 1}
		for i := range e {
			f.divisor *= new(big.Rat).Mul(&e[i], big.NewRat(f.divisor, 1)).Denom().Int64()
		}
		whole := func(i int) int64 { return new(big.Rat).Mul(&e[i], big.NewRat(f.divisor, 1)).Num().Int64() }
		for line := range magic.Lines(clues.Givens.Order) {
			f.constant += whole(len(s.unknowns)+int(line)) * (clues.Total - clues.Givens.Sum(line))
		}
		for _, other := range free {
			f.multiples = append(f.multiples, -whole(other))
		}
		c.forms = append(c.forms, f)
	}
}

// state returns what a form comes to so far, how many of its free gaps are open, and one of those.
func (c *completion) state(f form) (sum int64, open, one int) {
	sum = f.constant
	for i, multiple := range f.multiples {
		if sum += multiple * c.chosen[i]; multiple != 0 && c.chosen[i] == 0 {
			open, one = open+1, i
		}
	}
	return sum, open, one
}

// place fills the gaps that follow from the last choice, and then goes on.
func (c *completion) place(last int) (done bool) {
	c.effort -= len(c.forms) * len(c.chosen)
	for _, f := range c.forms {
		sum, open, _ := c.state(f)
		if open > 0 || last >= 0 && f.multiples[last] == 0 {
			continue
		}
		value := sum / f.divisor
		if sum%(f.divisor*c.unit) != 0 || value <= 0 || c.used[value] {
			return false
		}
		c.square.Cells[f.cell], c.used[value] = value, true
		defer delete(c.used, value)
	}
	return c.choose()
}

// choose tries the free gap with the fewest numbers, from the middle outwards.
func (c *completion) choose() bool {
	gap, low, high := c.narrowest()
	if gap < 0 {
		return true
	}
	start := min(max(c.middle, low), high)
	for step := int64(0); step <= 2*(high-low) && c.effort > 0; step++ {
		c.effort--
		if tried := start + (step+1)/2*(step%2*2-1); low <= tried && tried <= high {
			if c.chosen[gap] = tried * c.unit; c.place(gap) {
				return true
			}
		}
	}
	c.chosen[gap] = 0
	return false
}

// narrowest bounds each free gap by the gaps that depend on it alone. It returns -1 if none is left.
func (c *completion) narrowest() (gap int, low, high int64) {
	lows, highs := slices.Repeat([]int64{1}, len(c.chosen)), slices.Repeat([]int64{c.limit}, len(c.chosen))
	for _, f := range c.forms {
		if sum, open, i := c.state(f); open == 1 && f.multiples[i] > 0 {
			lows[i] = max(lows[i], -sum/(f.multiples[i]*c.unit))
		} else if open == 1 {
			highs[i] = min(highs[i], sum/(-f.multiples[i]*c.unit))
		}
	}
	gap = -1
	for i, chosen := range c.chosen {
		if chosen == 0 && (gap < 0 || highs[i]-lows[i] < high-low) {
			gap, low, high = i, lows[i], highs[i]
		}
	}
	return gap, low, high
}
