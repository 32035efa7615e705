package generate

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/number"
	"worksheets/internal/generate/solve"
)

// Own is the Method of a teacher's own grid.
const Own magic.Method = "own"

// judgeGrid judges the request's grid, if it has one.
func judgeGrid(r Request) (Verdict, error) {
	if r.Grid == nil {
		return Verdict{}, nil
	}
	if r.Grid.Order < MinOrder || r.Grid.Order > MaxOrder {
		return Verdict{}, refuse(Grid, "a grid must have from %d to %d rows, and this has %d", MinOrder, MaxOrder, r.Grid.Order)
	}
	q := Question{Grid: *r.Grid, Kind: r.Kind, Numbers: r.Numbers, Fractions: r.Fractions}
	if q.Kind == number.Algebra { // the grid says whether it has letters
		q.Kind = number.Sum
	}
	if r.Total != nil {
		if r.Total.Drawn {
			return Verdict{}, refuse(Total, "beside your own grid the total is a clue, so it is one number").hint("give the total of the grid, or leave it out")
		}
		q.Total = &r.Total.Low
	}
	return Judge(q)
}

// newSingleUnknown returns a find-x if the only letter of r.Grid is a lone small one that an equation gives, or nil.
func newSingleUnknown(r Request) *Generator {
	if r.Grid == nil || len(r.Grid.GapNames) != 1 || len(r.Grid.Terms) != 1 {
		return nil
	}
	if grid, ok := r.Grid.WithoutGapNames(); ok {
		r.Grid = &grid
		if g, err := New(r); err == nil {
			return g
		}
	}
	return nil
}

// ownSource supplies a teacher's full square.
func ownSource(r Request, v Verdict) (source, error) {
	if v.Solutions != solve.One {
		// The solver takes the first row's word for the total; the majority is a fairer witness.
		if report, err := magic.Inspect(*r.Grid, r.Kind); err == nil && len(report.Faults) > 0 {
			v.Reason = "the commonest total is " + report.Total + ", but"
			for _, fault := range report.Faults[:min(len(report.Faults), 4)] {
				v.Reason += fmt.Sprintf(" %s comes to %s,", fault.Line, fault.Makes)
			}
			v.Reason = strings.TrimSuffix(v.Reason, ",")
		}
		hint := "look for a mistyped number where those lines cross"
		if r.Task != Fill {
			hint = "give the correct square: any mistake for the pupil is made for you"
		}
		return source{}, refuse(Grid, "this square is not magic: %s", v.Reason).hint(hint)
	}
	return source{
		notation: v.Notation,
		shapes:   shapesOf(v.Notation, v.Answer),
		draw:     func(*rand.Rand) magic.Square { return v.Answer },
		verify:   func(s magic.Square) error { return s.Verify(s.Sum(0)) },
		identity: fmt.Sprintf("{%d [%s]}", v.Answer.Order, spaced(v.Answer.Cells...)),
		size:     1,
		cells:    reachOf(v.Notation, v.Answer),
	}, nil
}

// ownPuzzle proves and grades a teacher's grid with gaps, by the clues that its
// sheet will print.
func ownPuzzle(r Request, v Verdict) (_ *Generator, err error) {
	if r.Level == solve.Open && r.Numbers == nil && v.Solutions == solve.Several && v.Notation.Kind == number.Sum {
		v.Answer, err = completed(v)
	}
	switch {
	case err != nil:
		return nil, err
	case v.Solutions == solve.None:
		return nil, refuse(Grid, "this puzzle has no answer: %s", v.Reason).hint("check it for a mistyped number")
	case r.Level == solve.Open && v.Answer.Order == 0:
		return nil, refuse(Grid, "the key needs an answer to show for this open puzzle").
			hint("fill in more cells")
	case r.Level != solve.Open && v.Solutions != solve.One:
		return nil, refuse(Grid, "this puzzle does not have a single answer: %s", v.Reason).hint("fill in another cell").
			try(suggestClues(r)...).try(set(Level, solve.Open.String()).saying(" to allow several answers"))
	}
	g := &Generator{verbatim: true,
		Task: Fill, Order: r.Grid.Order, Method: Own, Blanks: len(r.Grid.Gaps), TotalShown: r.ShowTotal}
	g.setNumbers(v.Notation, shapesOf(v.Notation, v.Answer))
	g.fallback = &Puzzle{Spec: &g.Spec, Answer: v.Answer, Gaps: r.Grid.Gaps}
	g.gapNames = r.Grid.GapNames
	g.measures.WidestNotes = slices.Sorted(maps.Values(g.gapNames))
	if v.Letters != nil {
		if err := g.askForLetter(r, v); err != nil {
			return nil, err
		}
	} else if r.Task == FindX && g.gapNames == nil {
		return nil, refuseUnfixed().try(Cure{Before: "give the ", Setting: Total}, set(Activity, string(Fill)))
	}
	if r.Level == solve.Open {
		g.Level, g.NumbersShown = solve.Open, r.ShowNumbers != No
		return g, nil
	}

	without, with := g.gradeOwn(false), g.gradeOwn(true)
	needed := without == 0 || r.Numbers != nil && with != 0 && with < without
	g.Level, g.NumbersShown = without, r.ShowNumbers == Yes || r.ShowNumbers == Auto && needed
	if g.NumbersShown {
		g.Level = with
	}
	switch {
	case g.Level == 0:
		return nil, refuse(Grid, "a pupil cannot reason out this puzzle from the clues that its sheet would print").
			hint("fill in another cell, or show the total and the numbers").try(set(Level, solve.Open.String()))
	case r.Level != 0 && r.Level != g.Level:
		return nil, refuse(Level, "this grid is %s, not %s", g.Level, r.Level).
			try(Cure{Before: "leave ", Setting: Level, After: " out: a grid with gaps is graded as it is"})
	}
	return g, nil
}

// suggestClues returns the clues that r could add. A list of numbers implies the total.
func suggestClues(r Request) (clues []Cure) {
	if r.Numbers != nil {
		return nil
	}
	if r.Total == nil {
		clues = append(clues, Cure{Before: "add ", Setting: Total})
	}
	return append(clues, Cure{Before: "add ", Setting: Numbers, After: " as a clue"})
}

// completed fills an open puzzle that names no numbers.
func completed(v Verdict) (magic.Square, error) {
	switch answer, found := solve.Complete(v.Clues, v.Notation.Unit()); found {
	case solve.None:
		return answer, refuse(Grid, "no different positive whole numbers complete this square").
			hint(fmt.Sprintf("give larger numbers, for a total of at least %d; if the total is larger already, change their order",
				magic.Constant(v.Clues.Givens.Order)))
	case solve.Unknown:
		return answer, refuse(Grid, "a long search found no different positive whole numbers that complete this square").
			hint("give larger numbers or more cells").try(Cure{Before: "list the ", Setting: Numbers, After: " that it uses"})
	default:
		return answer, nil
	}
}

// gradeOwn returns 0 if the rules cannot finish the puzzle.
func (g *Generator) gradeOwn(numbersShown bool) solve.Level {
	g.NumbersShown = numbersShown
	if outcome := new(solve.Solver).Grade(g.fallback.Clues(), solve.Expert); outcome.Solved {
		return outcome.Level
	}
	return 0
}

// reachOf returns nil for an algebra square, and for a product square that holds a fraction.
func reachOf(notation number.Notation, s magic.Square) *interval {
	switch notation.Kind {
	case number.Algebra:
		return nil
	case number.Sum:
		return &interval{slices.Min(s.Cells), slices.Max(s.Cells)}
	}
	reach := interval{1, 1}
	for _, cell := range s.Cells {
		exact := notation.Rat(cell)
		if !exact.IsInt() {
			return nil
		}
		reach.high = max(reach.high, exact.Num().Int64())
	}
	return &reach
}
