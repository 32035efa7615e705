package generate

import (
	"slices"

	"worksheets/internal/board"
	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/solve"
	"worksheets/internal/wording"
)

// mend asks for the one number that is wrong, and swap for the two that have changed places.
type (
	mend struct{ repair }
	swap struct{ repair }
)

func (mend) pose(m *masker) bool {
	cell, near := m.nearCells()
	m.spoiled = m.answer.Scaled(0, 1)
	m.spoiled.Cells[cell] = m.answer.Cells[near]
	return mend{}.proves(m.spoiledPuzzle(), nil)
}

func (swap) pose(m *masker) bool {
	m.spoiled = m.answer.Swapped(m.nearCells())
	return swap{}.proves(m.spoiledPuzzle(), nil)
}

func (m *masker) spoiledPuzzle() Puzzle {
	return Puzzle{Spec: &m.Spec, Answer: m.answer, posed: m.posed}
}

// A cell's row and the next row say what it would have to be, so trying each cell once tries every change.
func (mend) proves(p Puzzle, _ *solve.Solver) bool {
	tried, ways := p.spoiled.Scaled(0, 1), 0
	for cell, was := range p.spoiled.Cells {
		row := cell / p.Order
		tried.Cells[cell] += tried.Sum(magic.Line((row+1)%p.Order)) - tried.Sum(magic.Line(row))
		if tried.IsMagic() {
			ways++
		}
		tried.Cells[cell] = was
	}
	return ways == 1 && len(p.wrongCells()) == 1 && p.totalIsPlain()
}

// An exchange changes only the lines through its cells, so one of them must be on the first line that is off.
func (swap) proves(p Puzzle, _ *solve.Solver) bool {
	if len(p.wrongCells()) != 2 || p.spoiled.IsMagic() {
		return false
	}
	tried, ways := p.spoiled.Scaled(0, 1), 0
	off, total := p.spoiled.Off(p.Total())[0], p.Total()
	for a := range off.Cells(p.Order) {
		for b := range tried.Cells {
			tried.Cells[a], tried.Cells[b] = tried.Cells[b], tried.Cells[a]
			if tried.Sum(off) == total && tried.IsMagic() { // no exchange changes what the rows share
				ways++
			}
			tried.Cells[a], tried.Cells[b] = tried.Cells[b], tried.Cells[a]
		}
	}
	return ways == 1 && p.totalIsPlain()
}

func (p Puzzle) wrongCells() (cells []int) {
	for cell, value := range p.spoiled.Cells {
		if value != p.Answer.Cells[cell] {
			cells = append(cells, cell)
		}
	}
	return cells
}

// totalIsPlain reports whether the total is shown, or is what most lines make.
func (p Puzzle) totalIsPlain() bool {
	return p.TotalShown || 2*len(p.spoiled.Off(p.Total())) < int(magic.Lines(p.Order))
}

// repair is what mend and swap have in common.
type repair struct{}

func (repair) prepare(g *Generator, _ Request) error { return g.tryOut() }

func (repair) showsAnswer() bool { return true }

func (repair) state(s *Spec, rules *Rules) { rules.task = s.Task }

func (repair) sheet(p Puzzle, b *board.Board, l *wording.Language, _ Rules) { p.showSpoiled(b, l) }

func (repair) key(p Puzzle, b *board.Board, l *wording.Language) {
	for _, cell := range p.wrongCells() {
		b.Cells[cell].Role = board.Answer
	}
	b.Steps = l.Narrator(p.Notation, p.Order).Correction(p.spoiled, p.Answer, p.wrongCells())
}

func (repair) steps(p Puzzle, l *wording.Language) (steps []wording.Step) {
	n, off := l.Narrator(p.Notation, p.Order), p.spoiled.Off(p.Total())
	for line := magic.Line(0); !p.TotalShown && steps == nil; line++ {
		if !slices.Contains(off, line) {
			steps = append(steps, n.CommonTotal(p.spoiled, line))
		}
	}
	for _, line := range off {
		steps = append(steps, n.WrongSum(p.spoiled, line, p.Total()))
	}
	return append(steps, n.Repair(p.spoiled, p.Answer, p.wrongCells()))
}
