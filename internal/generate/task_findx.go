package generate

import (
	"cmp"
	"slices"

	"worksheets/internal/board"
	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/number"
	"worksheets/internal/generate/solve"
	"worksheets/internal/wording"
)

// findX writes some givens as expressions. One equation gives the letter, and the rest is a puzzle to fill.
type findX struct{ fill }

// unknown is a letter, and the cells that hold it.
type unknown struct {
	letter string
	value  int64
	terms  []term       // in reading order
	lines  []solve.Term // that make its equation: in this sum of lines, every gap cancels
}

// term is a cell that holds times × the letter + constant.
type term struct {
	cell            int
	times, constant int64
}

// What a pupil meeting equations can work by hand.
const (
	largestTimes = 3
	largestX     = 9 // in the largest unit that measures every cell
)

func (findX) prepare(g *Generator, _ Request) error {
	if g.Notation.Kind != number.Sum {
		return refuseUnfixed().try(set(Activity, string(Fill)))
	}
	g.Level, g.Blanks = solve.Easy, g.Order
	for _, shape := range g.measures.Widest {
		g.measures.WidestNotes = append(g.measures.WidestNotes, "0x + "+shape)
	}
	g.source.charted = false // the limits of blanks say nothing of equations
	return g.tryOut()
}

func (findX) pose(m *masker) bool {
	if !m.hide() {
		return false
	}
	u := &unknown{letter: "x", lines: m.fullLines()}
	if u.lines == nil {
		return false
	}
	var grain, largest int64
	for _, value := range m.answer.Cells {
		grain, largest = number.GCD(grain, value), max(largest, value, -value)
	}
	if u.value = grain * (interval{2, largestX}).draw(m.rng); slices.Min(m.answer.Cells) < 0 && m.rng.IntN(2) == 0 {
		u.value = -u.value
	}
	for _, cell := range m.termCells(u.lines) {
		times := interval{1, largestTimes}.draw(m.rng)
		u.terms = append(u.terms, term{cell, times, m.answer.Cells[cell] - times*u.value})
	}
	m.unknown = u
	left, right := u.sides(m.answer, m.clues.Gaps, m.TotalShown)
	return left.Times != right.Times && !slices.ContainsFunc(u.terms, func(t term) bool { return max(t.constant, -t.constant) > largest })
}

// fullLines picks a line with no gap to set against the total or, if that is hidden, against another.
func (m *masker) fullLines() (lines []solve.Term) {
	var gapped magic.LineSet
	for _, gap := range m.clues.Gaps {
		gapped |= magic.Through(m.Order, gap)
	}
	for _, line := range m.rng.Perm(int(magic.Lines(m.Order))) {
		if gapped&(1<<line) != 0 {
			continue
		}
		if lines = append(lines, solve.Term{Line: magic.Line(line), Times: 1 - 2*int64(len(lines))}); m.TotalShown || len(lines) == 2 {
			return lines
		}
	}
	return nil
}

// termCells picks two cells of the first line, and one more, on the second line if there is one.
func (m *masker) termCells(lines []solve.Term) (cells []int) {
	for i, line := range []magic.Line{lines[0].Line, lines[0].Line, lines[len(lines)-1].Line} {
		isAnywhere := i == 2 && len(lines) == 1
		for _, cell := range m.rng.Perm(len(m.answer.Cells)) {
			isOn := magic.Through(m.Order, cell)&(1<<line) != 0
			if isOn != isAnywhere && !slices.Contains(cells, cell) && !slices.Contains(m.clues.Gaps, cell) {
				cells = append(cells, cell)
				break
			}
		}
	}
	slices.Sort(cells)
	return cells
}

// sides returns the equation, with like terms collected. It reads from the answer only what the sheet prints.
func (u *unknown) sides(answer magic.Square, gaps []int, totalShown bool) (left, right wording.Side) {
	var net int64
	for _, line := range u.lines {
		side, times := &left, line.Times
		if net += times; times < 0 {
			side, times = &right, -times
		}
		side.Lines = append(side.Lines, solve.Term{Line: line.Line, Times: times})
		for cell := range line.Line.Cells(answer.Order) {
			t := term{cell, 0, answer.Cells[cell]}
			if at, isTerm := slices.BinarySearchFunc(u.terms, cell, func(t term, cell int) int { return cmp.Compare(t.cell, cell) }); isTerm {
				t = u.terms[at]
			}
			if !slices.Contains(gaps, cell) {
				side.Times, side.Constant = side.Times+times*t.times, side.Constant+times*t.constant
			}
		}
	}
	if totalShown {
		right.Totals, right.Constant = net, right.Constant+net*answer.Sum(0)
	}
	return left, right
}

func (f findX) proves(p Puzzle, solver *solve.Solver) bool {
	u := p.unknown
	left, right := u.sides(p.Answer, p.Gaps, p.TotalShown)
	isWrong := func(t term) bool { return t.times*u.value+t.constant != p.Answer.Cells[t.cell] }
	return left.Times != right.Times && (left.Times-right.Times)*u.value == right.Constant-left.Constant &&
		!slices.ContainsFunc(u.terms, isWrong) && f.fill.proves(p, solver)
}

func (findX) state(s *Spec, rules *Rules) {
	rules.task = FindX
	rules.listed.add(s.NumbersShown)
	rules.tiled.add(s.hasTiles)
}

func (f findX) sheet(p Puzzle, b *board.Board, l *wording.Language, among Rules) {
	f.fill.sheet(p, b, l, among)
	b.Prompt = board.Prompt{Words: p.unknown.letter + " =", Role: board.Gap}
	for _, t := range p.unknown.terms {
		b.Cells[t.cell], b.Notes[t.cell] = board.Cell{Role: board.Gap}, p.Notation.PrintedTerm(t.times, p.unknown.letter, t.constant, l.DecimalMark)
	}
}

func (f findX) key(p Puzzle, b *board.Board, l *wording.Language) {
	f.fill.key(p, b, l)
	for _, t := range p.unknown.terms {
		b.Cells[t.cell].Role = board.Answer
	}
	value := board.Cell{Text: p.Notation.Printed(p.unknown.value, l.DecimalMark), Role: board.Answer}
	b.Prompt, b.Steps = board.Prompt{Words: p.unknown.letter + " =", Cell: value}, []wording.Step{p.equation(l)}
}

func (p Puzzle) equation(l *wording.Language) wording.Step {
	left, right := p.unknown.sides(p.Answer, p.Gaps, p.TotalShown)
	return l.Narrator(p.Notation, p.Order).Equation(left, right, p.unknown.letter, p.unknown.value)
}

func (findX) steps(p Puzzle, l *wording.Language) []wording.Step {
	var cells []int
	var sums []string
	for _, t := range p.unknown.terms {
		cells = append(cells, t.cell)
		sums = append(sums, p.Notation.PrintedTerm(t.times, p.unknown.letter, t.constant, l.DecimalMark)+" = "+p.Notation.Printed(p.Answer.Cells[t.cell], l.DecimalMark))
	}
	return l.Steps(p.deduced(), p.Order, p.Notation, p.equation(l), l.Calculations(p.Order, cells, sums))
}
