package solve

import (
	"math/big"
	"slices"

	"worksheets/internal/generate/magic"
)

// Solutions says how many answers a puzzle has.
type Solutions string

// The counts. Unknown means that a search of fixed effort could not tell.
const (
	None    Solutions = "none"
	One     Solutions = "one"
	Several Solutions = "several"
	Unknown Solutions = "unknown"
)

// Tally is the result of Count.
type Tally struct {
	Solutions Solutions
	Answer    magic.Square // if there is One; one of Several if the numbers are listed
	Parts     int64        // above 1 if the One answer needs a finer unit; Answer is then empty
	Conflict  []Term       // if there is None, perhaps lines that cannot all make the total
	Differs   int          // if there are Several, a cell on which two of them differ
}

// Count counts the answers of a puzzle up to two, without the rules that grade it.
func Count(clues Clues) Tally {
	tally := countByEquations(clues)
	switch {
	case clues.Numbers == nil || tally.Solutions == None:
		return tally
	case tally.Solutions == Several:
		return countByNumbers(clues)
	case tally.Parts > 1:
		return Tally{Solutions: None}
	}
	var used []int64
	for _, cell := range clues.Gaps {
		used = append(used, tally.Answer.Cells[cell])
	}
	if slices.Sort(used); !slices.Equal(used, clues.Numbers) {
		return Tally{Solutions: None}
	}
	return tally
}

// countByEquations lets a gap hold any number.
func countByEquations(clues Clues) Tally {
	s := reduce(clues.Givens.Order, clues.Gaps, clues.TotalShown)
	values := make([]big.Rat, len(s.equations))
	for row, e := range s.equations {
		for line := range magic.Lines(clues.Givens.Order) {
			lack := big.NewRat(clues.Total-clues.Givens.Sum(line), 1)
			values[row].Add(&values[row], lack.Mul(lack, &e[len(s.unknowns)+int(line)]))
		}
		if row >= len(s.pivots) && values[row].Sign() != 0 {
			return Tally{Solutions: None, Conflict: s.terms(e)}
		}
	}
	for unknown, cell := range s.unknowns {
		if !slices.Contains(s.pivots, unknown) {
			return Tally{Solutions: Several, Differs: cell}
		}
	}
	answer := clues.Givens.Scaled(0, 1)
	for unknown, cell := range s.unknowns {
		if !values[unknown].IsInt() {
			return Tally{Solutions: One, Parts: values[unknown].Denom().Int64()}
		}
		if cell != TheTotal {
			answer.Cells[cell] = values[unknown].Num().Int64()
		}
	}
	return Tally{Solutions: One, Answer: answer}
}

// countByNumbers places the listed numbers. An exhaustive search proves none or
// one; where that is too long, annealing can still show that there are several.
func countByNumbers(clues Clues) Tally {
	s, ok := newSearch(clues)
	if !ok {
		return Tally{Solutions: None}
	}
	s.backtrack()
	if s.effort <= 0 {
		s.anneal()
	}
	switch {
	case len(s.answers) > 1:
		cell := 0
		for s.answers[0].Cells[cell] == s.answers[1].Cells[cell] {
			cell++
		}
		return Tally{Solutions: Several, Answer: s.answers[0], Differs: cell}
	case s.effort <= 0:
		return Tally{Solutions: Unknown}
	case len(s.answers) == 1:
		return Tally{Solutions: One, Answer: s.answers[0]}
	}
	return Tally{Solutions: None}
}
