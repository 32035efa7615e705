package solve

import (
	"math/big"
	"slices"

	"worksheets/internal/generate/magic"
)

// equation is a combination of lines. Its entries are the multiple of each
// unknown, then the multiple of each line that went into it.
type equation []big.Rat

// system is the lines of a puzzle as simultaneous equations, fully reduced.
type system struct {
	unknowns  []int // cells, after TheTotal if that is unknown
	equations []equation
	pivots    []int // for each of the first equations, the unknown that it isolates
}

func reduce(order int, gaps []int, totalKnown bool) system {
	s := system{unknowns: gaps}
	if !totalKnown {
		s.unknowns = append([]int{TheTotal}, gaps...)
	}
	for line := range magic.Lines(order) {
		e := make(equation, len(s.unknowns)+int(magic.Lines(order)))
		for i, cell := range s.unknowns {
			if cell == TheTotal {
				e[i].SetInt64(-1)
			} else if magic.Through(order, cell)&(1<<line) != 0 {
				e[i].SetInt64(1)
			}
		}
		e[len(s.unknowns)+int(line)].SetInt64(1)
		s.equations = append(s.equations, e)
	}
	for unknown := range s.unknowns {
		s.isolate(unknown)
	}
	return s
}

func (s *system) isolate(unknown int) {
	done := len(s.pivots)
	found := slices.IndexFunc(s.equations[done:], func(e equation) bool { return e[unknown].Sign() != 0 })
	if found < 0 {
		return
	}
	s.equations[done], s.equations[done+found] = s.equations[done+found], s.equations[done]
	s.pivots = append(s.pivots, unknown)
	pivot := s.equations[done]
	var factor, product big.Rat
	factor.Inv(&pivot[unknown])
	for i := range pivot {
		pivot[i].Mul(&pivot[i], &factor)
	}
	for row, e := range s.equations {
		if row == done || e[unknown].Sign() == 0 {
			continue
		}
		factor.Set(&e[unknown])
		for i := range e {
			if pivot[i].Sign() != 0 {
				e[i].Sub(&e[i], product.Mul(&factor, &pivot[i]))
			}
		}
	}
}

// terms returns the lines of an equation in whole multiples.
func (s *system) terms(e equation) []Term {
	lines, scale := e[len(s.unknowns):], big.NewRat(1, 1)
	var scaled big.Rat
	for i := range lines {
		scale.Mul(scale, new(big.Rat).SetInt(scaled.Mul(scale, &lines[i]).Denom()))
	}
	var terms []Term
	for i := range lines {
		if scaled.Mul(scale, &lines[i]).Sign() != 0 {
			terms = append(terms, Term{Line: magic.Line(i), Times: scaled.Num().Int64()})
		}
	}
	return terms
}

// findElimination serves puzzles with no list of numbers to suppose from. It
// picks the unknown that takes the fewest lines.
func (b *board) findElimination() []Term {
	if b.listed() {
		return nil
	}
	var cells []int
	for gap := range b.open.all() {
		cells = append(cells, b.Gaps[gap])
	}
	s := reduce(b.order, cells, b.totalKnown)
	var best []Term
	for _, e := range s.equations[:len(s.pivots)] {
		terms := s.terms(e)
		if _, _, ok := b.unknownOf(terms); ok && (best == nil || len(terms) < len(best)) {
			best = terms
		}
	}
	return best
}

// Conditions returns sums of lines in which every gap cancels, and the total too if it is unknown.
// The shortest come first. The givens can be completed if each comes to as many totals as it has lines.
func Conditions(order int, gaps []int, totalKnown bool) (conditions [][]Term) {
	s := reduce(order, gaps, totalKnown)
	for _, e := range s.equations[len(s.pivots):] {
		conditions = append(conditions, s.terms(e))
	}
	slices.SortStableFunc(conditions, func(a, b []Term) int { return len(a) - len(b) })
	return conditions
}
