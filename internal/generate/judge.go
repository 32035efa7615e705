package generate

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/number"
	"worksheets/internal/generate/solve"
)

// Question is somebody else's puzzle.
type Question struct {
	Grid      magic.Grid
	Kind      number.Kind
	Total     *number.Value
	Numbers   []number.Range // all the numbers of the square; a range counts in ones
	Fractions number.Fractions
}

// Verdict is what Judge finds.
type Verdict struct {
	Solutions solve.Solutions
	Reason    string // why there is not exactly one
	Notation  number.Notation
	Clues     solve.Clues
	Answer    magic.Square
	Letters   []Letter    // that the lines fix; the rest of the Verdict has their values
	Grid      magic.Grid  // the question's, with its lone letters as the gaps or terms that they were taken for
	Level     solve.Level // 0 if the one answer is beyond the rules
}

// Judge counts the answers of a puzzle, and grades it if there is one. Lone letters are gaps, unless that leaves
// several answers and there is exactly one in terms of those letters.
func Judge(q Question) (Verdict, error) {
	if q.Grid.Order > solve.MaxOrder {
		return Verdict{}, refuse(Grid, "a puzzle may have at most %d rows", solve.MaxOrder)
	}
	written := q.Grid
	q.Grid = written.WithNamedGaps()
	v, err := q.analyzeCells()
	v.Grid = q.Grid
	if terms, ok := written.WithoutGapNames(); ok && written.GapNames != nil && v.Solutions == solve.Several {
		q.Grid = terms
		if algebra, err := q.analyzeCells(); err == nil && algebra.Solutions == solve.One && algebra.Letters == nil {
			algebra.Grid = terms
			return algebra, nil
		}
	}
	return v, err
}

// analyzeCells is Judge for a grid whose gaps and terms are settled.
func (q Question) analyzeCells() (Verdict, error) {
	if q.Grid.Terms != nil {
		return q.judgeLetters()
	}
	numbers, err := q.listNumbers()
	if err != nil {
		return Verdict{}, err
	}
	values := append(q.Grid.Givens(), numbers...)
	if q.Total != nil {
		values = append(values, *q.Total)
	}
	notation, err := number.Sums(q.Fractions, values...)
	if q.Kind == number.Product {
		notation, err = number.Products(q.Grid.Order, values...)
	}
	if err != nil {
		return Verdict{}, refuse(Grid, "%s", err)
	}
	return q.judge(notation, numbers)
}

func (q Question) listNumbers() ([]number.Value, error) {
	var numbers []number.Value
	count := new(big.Int)
	for _, r := range q.Numbers {
		width := new(big.Rat).Sub(r.High.Rat(), r.Low.Rat())
		count.Add(count, floor(width)).Add(count, big.NewInt(1))
	}
	if cells := len(q.Grid.Cells); q.Numbers != nil && count.Cmp(big.NewInt(int64(cells))) != 0 {
		return nil, refuse(Numbers, "the square uses each of its %d numbers once, and this gives %s", cells, count).
			hint("give all of them, those in the grid too")
	}
	for _, r := range q.Numbers {
		for v := r.Low; v.Rat().Cmp(r.High.Rat()) <= 0; v = v.Next() {
			numbers = append(numbers, v)
		}
	}
	return numbers, nil
}

func (q Question) judge(notation number.Notation, numbers []number.Value) (Verdict, error) {
	v := Verdict{Notation: notation}
	if err := v.encode(q, numbers); err != nil {
		return v, refuse(Grid, "%s", err)
	}
	if v.Solutions == solve.None {
		return v, nil
	}
	var solver solve.Solver
	outcome := solver.Grade(v.Clues, solve.Expert)
	tally := solve.Tally{Solutions: solve.None}
	switch {
	case outcome.Solved:
		tally, v.Level = solve.Tally{Solutions: solve.One, Answer: solver.Filled()}, outcome.Level
	case outcome.Clash.Kind == solve.NoClash || numbers == nil:
		tally = solve.Count(v.Clues)
	}
	if tally.Parts > 1 && q.Kind == number.Sum {
		finer, err := notation.Finer(tally.Parts)
		if err != nil {
			return v, refuse(Grid, "%s", err)
		}
		return q.judge(finer, numbers)
	}
	if q.Kind == number.Product && tally.Solutions == solve.One && (tally.Parts > 1 || !v.multipliesOut(tally.Answer)) {
		v.Solutions, v.Level, v.Reason = solve.None, 0, "no whole numbers or fractions fit the gaps"
		return v, nil
	}
	v.Solutions, v.Answer, v.Reason = tally.Solutions, tally.Answer, v.reason(tally, outcome.Clash)
	if q.Kind == number.Product && v.Solutions == solve.Several && numbers == nil {
		return q.completeProduct(v), nil
	}
	return v, nil
}

// encode sets the clues, or finds that a given is not among the numbers.
func (v *Verdict) encode(q Question, numbers []number.Value) (err error) {
	v.Clues = solve.Clues{Gaps: q.Grid.Gaps, TotalShown: q.Total != nil, Product: q.Kind == number.Product}
	if v.Clues.Givens, err = q.Grid.Encode(v.Notation); err != nil {
		return err
	}
	if q.Total != nil && q.Kind == number.Algebra {
		v.Clues.Total = v.Notation.EncodeTerm(q.Total.Term())
	} else if q.Total != nil {
		if v.Clues.Total, err = v.Notation.Encode(*q.Total); err != nil {
			return err
		}
	}
	for _, value := range numbers {
		code, err := v.Notation.Encode(value)
		if err != nil {
			return err
		}
		v.Clues.Numbers = insertSorted(v.Clues.Numbers, code)
	}
	for cell, given := range v.Clues.Givens.Cells {
		if numbers == nil || slices.Contains(q.Grid.Gaps, cell) {
			continue
		}
		if !slices.Contains(v.Clues.Numbers, given) {
			v.Solutions = solve.None
			v.Reason = fmt.Sprintf("%s, in %s, is not among the numbers or is used twice", v.Notation.Exact(given), magic.CellName(q.Grid.Order, cell))
			break
		}
		v.Clues.Numbers = deleteSorted(v.Clues.Numbers, given)
	}
	return nil
}

// multipliesOut checks a product square by real multiplication: an encoded root
// can come out whole when the true one does not.
func (v *Verdict) multipliesOut(answer magic.Square) bool {
	total := v.Notation.Rat(answer.Sum(0))
	for line := range magic.Lines(answer.Order) {
		product := big.NewRat(1, 1)
		for cell := range line.Cells(answer.Order) {
			product.Mul(product, v.Notation.Rat(answer.Cells[cell]))
		}
		if product.Cmp(total) != 0 {
			return false
		}
	}
	return true
}

func (v *Verdict) reason(tally solve.Tally, clash solve.Clash) string {
	order := v.Clues.Givens.Order
	switch {
	case tally.Solutions == solve.One:
		return ""
	case tally.Solutions == solve.Several:
		return "two answers differ in " + magic.CellName(order, tally.Differs)
	case tally.Solutions == solve.Unknown:
		return "it has too many gaps for the search to settle"
	case clash.Kind == solve.WrongTotal:
		return fmt.Sprintf("%s comes to %s, where the total is %s", clash.Line.Name(order), v.Notation.Exact(clash.Value), v.Notation.Exact(clash.Total))
	case clash.Kind == solve.NotFree:
		return fmt.Sprintf("%s needs %s, which is not free to go there", clash.Line.Name(order), v.Notation.Exact(clash.Value))
	case tally.Conflict != nil:
		var names []string
		for _, term := range tally.Conflict {
			names = append(names, term.Line.Name(order))
		}
		return "these lines cannot all make the total: " + strings.Join(names, ", ")
	}
	return "no way of placing the numbers gives every line the same total"
}
