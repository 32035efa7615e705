// Package generate turns a request and a seed into a proved, graded puzzle.
package generate

import (
	"slices"

	"worksheets/internal/board"
	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/number"
	"worksheets/internal/generate/solve"
)

// The orders that puzzles come in.
const (
	MinOrder = 3
	MaxOrder = 20
)

// Spec is what all the puzzles of one Generator have in common.
type Spec struct {
	Task         Task
	Order        int
	Method       magic.Method
	Notation     number.Notation
	Level        solve.Level
	Blanks       int // that are reasoned out
	Calculated   int // further blanks, which carry a calculation
	TotalShown   bool
	NumbersShown bool

	gapNames        map[int]string // the letters that mark gaps in a teacher's grid, by cell
	expressionCount int            // the cells of a teacher's grid that hold its letter
	hasTiles        bool
	operations      []Operation
	measures        board.Measures
}

// shapes bounds how wide the numbers of any draw can be.
type shapes struct{ cells, totals []string }

func shapesOf(notation number.Notation, s magic.Square) shapes {
	return shapes{notation.Shapes(s.Cells...), notation.Shapes(s.Sum(0))}
}

// setNumbers says how the numbers are written, once the order is known.
func (s *Spec) setNumbers(notation number.Notation, widest shapes) {
	s.Notation = notation
	s.measures = board.Measures{Order: s.Order, Stacked: notation.HasFractions(), Widest: widest.cells, Totals: widest.totals}
}

func (s *Spec) clues(answer magic.Square, givens []int64, gaps []int) solve.Clues {
	clues := solve.Clues{
		Givens: magic.Square{Order: s.Order, Cells: givens}, Gaps: gaps,
		TotalShown: s.TotalShown, Product: s.Notation.Kind == number.Product,
	}
	if s.TotalShown {
		clues.Total = answer.Sum(0)
	}
	return clues
}

// Puzzle is a magic square with some cells hidden.
type Puzzle struct {
	*Spec
	Answer    magic.Square
	Gaps      []int // in reading order
	IsShifted bool  // the default numbers ran out, and it has the next ones

	calculations []calculation // likewise; their cells are not among the Gaps
	deductions   []solve.Step  // if they were found on the way
	posed
}

// posed is what the tasks other than fill add to a puzzle.
type posed struct {
	spoiled magic.Square // as the sheet prints it, if that is not the answer
	unknown *unknown
}

// shown is the square whose numbers the sheet shows.
func (p Puzzle) shown() magic.Square {
	if p.spoiled.Cells != nil {
		return p.spoiled
	}
	return p.Answer
}

// Total is what each line makes.
func (p Puzzle) Total() int64 { return p.Answer.Sum(0) }

// Missing returns the hidden numbers, rising in the solver's encoding.
func (p Puzzle) Missing() []int64 {
	missing := make([]int64, len(p.Gaps))
	for i, cell := range p.Gaps {
		missing[i] = p.Answer.Cells[cell]
	}
	slices.Sort(missing)
	return missing
}

// Clues returns the puzzle as its sheet prints it, once any calculations are done.
func (p Puzzle) Clues() solve.Clues {
	clues := p.clues(p.Answer, slices.Clone(p.Answer.Cells), p.Gaps)
	for _, cell := range p.Gaps {
		clues.Givens.Cells[cell] = 0
	}
	if p.NumbersShown {
		clues.Numbers = p.Missing()
	}
	return clues
}

// deduced returns the steps from the Clues to the answer.
func (p Puzzle) deduced() []solve.Step {
	if p.deductions != nil {
		return p.deductions
	}
	return solve.Explain(p.Clues())
}

// Fingerprint identifies a list of numbers, the same on every machine.
type Fingerprint uint64

// With returns the fingerprint of the list with one more number.
func (f Fingerprint) With(v uint64) Fingerprint {
	mixed := (uint64(f) ^ v + 0x9e3779b97f4a7c15) * 0xbf58476d1ce4e5b9
	mixed = (mixed ^ mixed>>31) * 0x94d049bb133111eb
	return Fingerprint(mixed ^ mixed>>29)
}

// Fingerprint identifies the puzzle by its givens, its total and its calculations.
func (p Puzzle) Fingerprint() Fingerprint {
	f, gaps := p.mark(0, p.Total()), p.Gaps
	for cell, value := range p.shown().Cells {
		if len(gaps) > 0 && gaps[0] == cell {
			f, gaps = f.With(1<<63), gaps[1:]
		} else {
			f = p.mark(f, value)
		}
	}
	if p.unknown != nil {
		for _, t := range p.unknown.terms {
			f = f.With(uint64(t.cell)).With(uint64(t.times)).With(uint64(t.constant))
		}
	}
	for _, c := range p.calculations {
		f = f.With(uint64(c.cell)).With(uint64(c.operation[0])).With(uint64(c.left.value))
	}
	return f
}

// AnswerFingerprint identifies a whole square in this Spec's notation.
func (s *Spec) AnswerFingerprint(answer magic.Square) Fingerprint {
	var f Fingerprint
	for _, value := range answer.Cells {
		f = s.mark(f, value)
	}
	return f
}

// mark adds a cell in lowest terms, so that 0.5 and 1/2 are the same.
func (s *Spec) mark(f Fingerprint, value int64) Fingerprint {
	if unit := s.Notation.Unit(); unit > 1 {
		common := number.GCD(value, unit)
		if value /= common; unit != common {
			f = f.With(uint64(unit / common))
		}
	}
	return f.With(uint64(value))
}
