package generate

import (
	"fmt"
	"math/big"
	"slices"

	"worksheets/internal/generate/number"
	"worksheets/internal/wording"
)

// Calculations says which gaps carry a calculation.
type Calculations string

// The choices.
const (
	WhenNeeded Calculations = "auto" // those beyond what the level reaches
	InEveryGap Calculations = "all"
	Never      Calculations = "none"
)

// Operation is what a calculation does.
type Operation string

// The operations.
const (
	Add      Operation = "add"
	Subtract Operation = "subtract"
	Multiply Operation = "multiply"
	Divide   Operation = "divide"
)

// Operations lists them all.
var Operations = []Operation{Add, Subtract, Multiply, Divide}

// calculation gives the number of a cell.
type calculation struct {
	cell        int
	operation   Operation
	left, right operand
}

// operand is in the notation of the calculations or, like the 3 of 3 × 0.4, a plain count.
type operand struct {
	value   int64
	isCount bool
}

var wholeNumbers = number.Notation{Kind: number.Sum}

// notationOf is the square's own, but that a product square's cells are whole numbers in a calculation.
func (s *Spec) notationOf(o operand) number.Notation {
	if o.isCount || s.Notation.Kind == number.Product {
		return wholeNumbers
	}
	return s.Notation
}

func (s *Spec) printed(c calculation, l *wording.Language) string {
	sign := [...]string{"+", number.Minus, l.Multiply, l.Divide}[slices.Index(Operations, c.operation)]
	right := s.notationOf(c.right).Printed(c.right.value, l.DecimalMark)
	if c.right.value < 0 {
		right = "(" + right + ")"
	}
	return s.notationOf(c.left).Printed(c.left.value, l.DecimalMark) + " " + sign + " " + right
}

func (s *Spec) exact(c calculation) string {
	sign := "+-*/"[slices.Index(Operations, c.operation)]
	return fmt.Sprintf("%s %c %s", s.notationOf(c.left).Exact(c.left.value), sign, s.notationOf(c.right).Exact(c.right.value))
}

// isRight works a calculation out afresh.
func (p Puzzle) isRight(c calculation) bool {
	value := func(o operand) *big.Rat { return big.NewRat(o.value, p.notationOf(o).Unit()) }
	work := [...]func(z, x, y *big.Rat) *big.Rat{(*big.Rat).Add, (*big.Rat).Sub, (*big.Rat).Mul, (*big.Rat).Quo}
	result := work[slices.Index(Operations, c.operation)](new(big.Rat), value(c.left), value(c.right))
	return result.Cmp(p.Notation.Rat(p.Answer.Cells[c.cell])) == 0 && !slices.Contains(p.Gaps, c.cell)
}

// calculate puts calculations on cells that are not gaps, away from the gaps and from each other.
func (m *masker) calculate() []calculation {
	if m.Calculated == 0 {
		return nil
	}
	var free []int
	for cell := range m.answer.Cells {
		if !slices.Contains(m.clues.Gaps, cell) {
			free = append(free, cell)
		}
	}
	s := newSetter(&m.Spec, m.answer, m.rng)
	all, turn := make([]calculation, m.Calculated), m.rng.IntN(len(m.operations))
	for i := range all {
		at := m.roomy(free, m.Order)
		cell := free[at]
		free = slices.Delete(free, at, at+1)
		m.crowd(cell, 1)
		turn = (turn + 1) % len(m.operations)
		all[i] = s.makeCalculation(cell, slices.Concat(m.operations[turn:], m.operations[:turn]))
	}
	slices.SortFunc(all, func(a, b calculation) int { return a.cell - b.cell })
	return all
}
