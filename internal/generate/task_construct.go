package generate

import (
	"slices"

	"worksheets/internal/board"
	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/solve"
	"worksheets/internal/wording"
)

// construct asks the pupil to carry on a named method, which a lesson has shown.
type construct struct{}

// construction is a method's square of 1..n², before and after any cells change places.
type construction struct{ draft, built magic.Square }

func constructionOf(method magic.Method, order int) construction {
	return construction{method.Draft(order), method.Build(order, nil)}
}

// path lists the cells of a square of 1..n² in the order of their numbers.
func path(s magic.Square) []int {
	cells := make([]int, len(s.Cells))
	for cell, k := range s.Cells {
		cells[k-1] = cell
	}
	return cells
}

func (c construction) exchanged() []bool {
	moved := make([]bool, len(c.built.Cells))
	for cell := range moved {
		moved[cell] = c.draft.Cells[cell] != c.built.Cells[cell]
	}
	return moved
}

func (construct) prepare(g *Generator, _ Request) error { return g.tryOut() }

// The first few numbers show where to start and which way to go. Any that change places are left out.
func (construct) pose(m *masker) bool {
	c := constructionOf(m.Method, m.Order)
	for cell, k := range c.built.Cells {
		if k > int64(m.Order) || k != c.draft.Cells[cell] {
			m.blank(cell)
		}
	}
	return true
}

// The source has verified the square; it must also be this construction.
func (construct) proves(p Puzzle, _ *solve.Solver) bool {
	built := p.Method.Build(p.Order, nil)
	first, second := p.Answer.Cells[path(built)[0]], p.Answer.Cells[path(built)[1]]
	return slices.Equal(p.Answer.Cells, built.Scaled(2*first-second, second-first).Cells)
}

func (construct) showsAnswer() bool { return false }

func (construct) state(_ *Spec, rules *Rules) { rules.task = Construct }

func (construct) sheet(p Puzzle, b *board.Board, _ *wording.Language, _ Rules) {
	c := constructionOf(p.Method, p.Order)
	cells := path(c.built)
	b.Tray = []string{b.Cells[cells[0]].Text, b.Cells[cells[1]].Text, b.Cells[cells[2]].Text, "…", b.Cells[cells[len(cells)-1]].Text}
	b.Shaded = c.exchanged()
	for _, gap := range p.Gaps {
		b.Cells[gap] = board.Cell{Role: board.Gap}
	}
}

func (construct) key(p Puzzle, b *board.Board, _ *wording.Language) {
	b.Shaded = constructionOf(p.Method, p.Order).exchanged()
	for _, gap := range p.Gaps {
		b.Cells[gap].Role = board.Answer
	}
}

func (construct) steps(p Puzzle, l *wording.Language) (steps []wording.Step) {
	n := l.Narrator(p.Notation, p.Order)
	isGiven := func(cell int) bool { return !slices.Contains(p.Gaps, cell) }
	for run := range slices.Chunk(path(p.Method.Build(p.Order, nil)), p.Order) {
		if run = slices.DeleteFunc(run, isGiven); len(run) > 0 {
			steps = append(steps, n.Run(p.Answer, run))
		}
	}
	last := n.LineSum(p.Answer, 0)
	last.Concludes = true
	return append(steps, last)
}
