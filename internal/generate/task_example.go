package generate

import (
	"worksheets/internal/board"
	"worksheets/internal/wording"
)

// example shows a whole square, and asks at most for its total.
type example struct{ fill }

func (example) showsAnswer() bool { return true }

func (example) state(*Spec, *Rules) {}

func (example) sheet(p Puzzle, b *board.Board, l *wording.Language, _ Rules) {
	b.Name = l.Example
	if p.TotalShown {
		b.Sums, b.SumsAreOptional = p.sumsOf(p.Answer, l), true
	}
}

func (example) key(Puzzle, *board.Board, *wording.Language) {}
