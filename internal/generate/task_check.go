package generate

import (
	"slices"

	"worksheets/internal/board"
	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/solve"
	"worksheets/internal/wording"
)

// check asks whether a full square is magic.
type check struct{}

// verdict is 1 for a square to check that is magic, -1 for a near miss, and 0 for any other task.
func (p Puzzle) verdict() int {
	switch {
	case p.Task != Check:
		return 0
	case p.spoiled.Cells == nil:
		return 1
	}
	return -1
}

func (check) prepare(g *Generator, _ Request) error {
	g.measures.Totals = g.nearTotals()
	return g.tryOut()
}

func (check) pose(m *masker) bool {
	if m.rng.IntN(2) == 0 {
		return true
	}
	const tries = 20
	for range tries {
		if m.spoiled = m.nearMiss(); !m.spoiled.IsMagic() && m.totalsFit() {
			return true
		}
	}
	return false
}

// nearTotals makes room for lines that come to a digit more than the total, or to a fraction like a cell's.
func (s *Spec) nearTotals() (shapes []string) {
	for _, shape := range slices.Concat(s.measures.Totals, s.measures.Widest) {
		shapes = append(shapes, "0"+shape)
	}
	return shapes
}

func (m *masker) totalsFit() bool {
	longest := slices.MaxFunc(m.measures.Totals, func(a, b string) int { return len(a) - len(b) })
	isLonger := func(line magic.Line) bool { return len(m.Notation.Printed(m.spoiled.Sum(line), ".")) > len(longest) }
	return !slices.ContainsFunc(m.spoiled.Off(m.answer.Sum(0)), isLonger)
}

// nearMiss exchanges two near numbers, or two whole rows or columns, which spoils only diagonals.
func (m *masker) nearMiss() magic.Square {
	if m.rng.IntN(2) == 0 {
		return m.answer.Swapped(m.nearCells())
	}
	lines, square := m.rng.Perm(m.Order), m.answer
	along, apart := 1, m.Order
	if m.rng.IntN(2) == 0 {
		along, apart = apart, along
	}
	for i := range m.Order {
		square = square.Swapped(lines[0]*apart+i*along, lines[1]*apart+i*along)
	}
	return square
}

// nearCells picks two cells whose numbers are close, so that a mix-up does not catch the eye.
func (m *masker) nearCells() (a, b int) {
	const farthest = 3
	sorted := m.Notation.Sorted(m.answer.Cells)
	apart := 1 + m.rng.IntN(farthest)
	low := m.rng.IntN(len(sorted) - apart)
	a, b = slices.Index(m.answer.Cells, sorted[low]), slices.Index(m.answer.Cells, sorted[low+apart])
	if m.rng.IntN(2) == 0 {
		return b, a
	}
	return a, b
}

func (check) proves(p Puzzle, _ *solve.Solver) bool { return p.shown().IsMagic() == (p.verdict() > 0) }

func (check) showsAnswer() bool { return true }

func (check) state(_ *Spec, rules *Rules) { rules.task = Check }

func (c check) sheet(p Puzzle, b *board.Board, l *wording.Language, _ Rules) {
	c.key(p, b, l)
	for i := range b.Sums {
		b.Sums[i].Cell = board.Cell{Role: board.Gap}
	}
	b.Prompt.Cell = board.Cell{Role: board.Gap}
}

func (check) key(p Puzzle, b *board.Board, l *wording.Language) {
	p.showSpoiled(b, l)
	b.Sums, b.Prompt = p.sumsOf(p.shown(), l), board.Prompt{Words: l.IsMagic, Text: l.Yes, Role: board.Answer}
	if p.verdict() < 0 {
		b.Prompt.Text = l.No
	}
	if !p.TotalShown { // a near miss has no total to find
		b.TotalName, b.Total = "", board.Cell{}
	}
}

func (p Puzzle) showSpoiled(b *board.Board, l *wording.Language) {
	for cell, value := range p.spoiled.Cells {
		b.Cells[cell].Text = p.Notation.Printed(value, l.DecimalMark)
	}
}

func (check) steps(p Puzzle, l *wording.Language) (steps []wording.Step) {
	n := l.Narrator(p.Notation, p.Order)
	for line := range magic.Lines(p.Order) {
		steps = append(steps, n.LineSum(p.shown(), line))
	}
	return append(steps, n.Verdict(p.shown(), p.Total()))
}
