package generate

import (
	"worksheets/internal/board"
	"worksheets/internal/generate/solve"
	"worksheets/internal/wording"
)

// open asks for any way to fill the gaps, and says that there may be several.
type open struct{ fill }

func (open) pose(m *masker) bool {
	for _, cell := range m.rng.Perm(len(m.answer.Cells))[:m.Blanks] {
		m.blank(cell)
	}
	return true
}

// The square itself was verified, and is the one answer that is promised.
func (open) proves(Puzzle, *solve.Solver) bool { return true }

func (o open) sheet(p Puzzle, b *board.Board, l *wording.Language, among Rules) {
	o.fill.sheet(p, b, l, among)
	if !among.open.all() {
		b.Sign = "*"
	}
}

func (o open) key(p Puzzle, b *board.Board, l *wording.Language) {
	o.fill.key(p, b, l)
	b.Level = l.OneAnswer
}

func (open) steps(Puzzle, *wording.Language) []wording.Step { return nil }
