package generate

import (
	"cmp"
	"maps"
	"math/big"
	"slices"

	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/number"
	"worksheets/internal/generate/solve"
	"worksheets/internal/wording"
)

// Letter is a letter that a grid's lines fix, perhaps in terms of others.
type Letter struct {
	Name  string
	Value number.Term
	lines []solve.Term   // that make its equation
	sides [2]number.Term // of that equation, with the values of earlier letters
}

func (l Letter) String() string { return l.Name + " = " + l.Value.String() }

// Settle returns a grid without the letters that its lines fix, and their values. The total may be nil.
func Settle(grid magic.Grid, total *number.Value) (_ magic.Grid, letters []Letter, err error) {
	if grid.Terms == nil {
		return grid, nil, nil
	}
	for _, lines := range solve.Conditions(grid.Order, grid.Gaps, total != nil) {
		if sumOfTimes(lines) < 0 { // so that any totals stand on the right
			for i := range lines {
				lines[i].Times *= -1
			}
		}
		sides := sumSides(grid, lines, total)
		name, value := solveForLetter(sides)
		if name == "" {
			continue
		}
		for i := range letters {
			letters[i].Value = letters[i].Value.With(name, value)
		}
		letters = append(letters, Letter{name, value, lines, sides})
		if grid, err = grid.With(name, value); err != nil {
			return grid, nil, refuse(Grid, "%s", err)
		}
	}
	return grid, letters, nil
}

// sumSides returns the equation that lines make in grid: those that are added on the left, and on the right those
// that are subtracted and as many of total, which may be nil, as balance them.
func sumSides(grid magic.Grid, lines []solve.Term, total *number.Value) (sides [2]number.Term) {
	for _, line := range lines {
		if line.Times > 0 {
			sides[0] = sides[0].Plus(big.NewRat(line.Times, 1), grid.Sum(line.Line))
		} else {
			sides[1] = sides[1].Plus(big.NewRat(-line.Times, 1), grid.Sum(line.Line))
		}
	}
	if total != nil {
		sides[1] = sides[1].Plus(big.NewRat(sumOfTimes(lines), 1), total.Term())
	}
	return sides
}

// solveForLetter solves the equation of sides for its first letter. The name is empty if every letter cancels.
func solveForLetter(sides [2]number.Term) (name string, value number.Term) {
	zero := sides[0].Plus(big.NewRat(-1, 1), sides[1])
	if len(zero.Letters()) == 0 {
		return "", nil
	}
	name = zero.Letters()[0]
	share := new(big.Rat).Inv(zero.Of(name))
	return name, number.Term{name: big.NewRat(1, 1)}.Plus(share.Neg(share), zero)
}

// ListSteps returns the steps from the givens to v's one answer: an equation for each of Letters, then the gaps.
func (v Verdict) ListSteps(language *wording.Language) []wording.Step {
	order := v.Answer.Order
	var equations []wording.Step
	for _, letter := range v.Letters {
		var left, right wording.Side
		for _, line := range letter.lines {
			if line.Times > 0 {
				left.Lines = append(left.Lines, line)
			} else {
				right.Lines = append(right.Lines, solve.Term{Line: line.Line, Times: -line.Times})
			}
		}
		right.Totals = sumOfTimes(letter.lines)
		_, value := solveForLetter(letter.sides)
		equation := letter.sides[0].String() + " = " + letter.sides[1].String()
		equations = append(equations, language.Narrator(v.Notation, order).FormatEquation(left, right, equation, letter.Name+" = "+value.String()))
	}
	return language.Steps(solve.Explain(v.Clues), order, v.Notation, equations...)
}

// ListLetterValues returns the value of each named gap and of each of Letters, by name, if v has one answer.
func (v Verdict) ListLetterValues() map[string]string {
	values := map[string]string{}
	if v.Solutions != solve.One {
		return values
	}
	for cell, name := range v.Grid.GapNames {
		values[name] = v.Notation.Exact(v.Answer.Cells[cell])
	}
	for _, letter := range v.Letters {
		values[letter.Name] = letter.Value.String()
	}
	return values
}

// judgeLetters judges a grid that has letters in it.
func (q Question) judgeLetters() (Verdict, error) {
	if q.Kind == number.Product {
		return Verdict{}, refuse(Grid, "%s", magic.ErrLettersMultiplied)
	}
	grid, letters, err := Settle(q.Grid, q.Total)
	if err != nil {
		return Verdict{}, err
	}
	judge := Question.judgeTerms
	if q.Grid = grid; grid.Terms == nil {
		judge = Question.analyzeCells
	}
	v, err := judge(q)
	if v.Letters = letters; v.Solutions == solve.None {
		v.Reason = "no value of the letters gives every line the same total; if a letter marks a gap, write _ instead"
	}
	return v, err
}

// judgeTerms finds the answer in terms of the letters.
func (q Question) judgeTerms() (Verdict, error) {
	if q.Numbers != nil {
		return Verdict{}, refuse(Numbers, "the lines do not fix this grid’s letters, so it has no list of numbers").hint("leave the numbers out")
	}
	terms := slices.Collect(maps.Values(q.Grid.Terms))
	for _, value := range q.Grid.Cells {
		terms = append(terms, value.Term())
	}
	if q.Total != nil {
		terms = append(terms, q.Total.Term())
	}
	notation, err := number.ExpressionsOf(terms...)
	if err != nil {
		return Verdict{}, refuse(Grid, "%s", err)
	}
	q.Kind = number.Algebra
	v, err := q.judge(notation, nil)
	// A share of a code can come out whole when those of its multiples do not, and then they are huge.
	if v.Solutions == solve.One && (v.Answer.Order == 0 || slices.ContainsFunc(v.Answer.Cells, func(c int64) bool { return !notation.Holds(c) })) {
		return v, refuse(Grid, "%s", number.ErrIntricate)
	}
	return v, err
}

// askForLetter makes a question of finding the letter in a teacher's grid, from what the sheet prints.
func (g *Generator) askForLetter(r Request, v Verdict) error {
	if len(v.Letters) > 1 || v.Notation.Kind != number.Sum || r.Level == solve.Open {
		return refuse(Grid, "the lines give %s, and a sheet can ask for the value of one letter, with one answer", v.Letters[0]).
			hint("use one letter, or write numbers for the others")
	}
	var total *number.Value
	if g.TotalShown {
		shown, err := number.Parse(v.Notation.Exact(v.Answer.Sum(0)))
		if err != nil {
			return refuse(Grid, "%s", err)
		}
		total = &shown
	}
	_, letters, err := Settle(*r.Grid, total)
	if err != nil || letters == nil {
		return cmp.Or(err, error(refuse(Grid, "without the total, a pupil cannot find %s", v.Letters[0].Name).hint("show the total, or fill in another cell")))
	}
	u, units := &unknown{letter: letters[0].Name, lines: letters[0].lines}, big.NewRat(v.Notation.Unit(), 1)
	value := new(big.Rat).Mul(letters[0].Value.Of(""), units)
	u.value = value.Num().Int64()
	for _, cell := range slices.Sorted(maps.Keys(r.Grid.Terms)) {
		times := r.Grid.Terms[cell].Of(u.letter)
		if !times.IsInt() || !value.IsInt() || len(r.Grid.Terms[cell].Letters()) > 1 {
			return refuse(Grid, "the lines give %s, and a sheet needs whole multiples of one letter, whose value is a number like its cells", letters[0])
		}
		t := term{cell, times.Num().Int64(), v.Answer.Cells[cell] - times.Num().Int64()*u.value}
		u.terms = append(u.terms, t)
		g.measures.WidestNotes = append(g.measures.WidestNotes, v.Notation.PrintedTerm(t.times, u.letter, t.constant, "."))
	}
	g.Task, g.fallback.unknown, g.expressionCount = FindX, u, len(u.terms)
	return nil
}

func sumOfTimes(lines []solve.Term) (sum int64) {
	for _, line := range lines {
		sum += line.Times
	}
	return sum
}

func refuseUnfixed() *Refusal {
	return refuse(Activity, "the lines of this grid do not fix a letter, so there is no x to find")
}
