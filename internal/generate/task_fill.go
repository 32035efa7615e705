package generate

import (
	"maps"
	"slices"
	"strings"

	"worksheets/internal/board"
	"worksheets/internal/generate/number"
	"worksheets/internal/generate/solve"
	"worksheets/internal/wording"
)

// fill asks for the numbers in the gaps, which have one answer.
type fill struct{}

func (fill) prepare(g *Generator, r Request) error { return g.choose(r) }

func (fill) pose(m *masker) bool { return m.hide() }

func (fill) proves(p Puzzle, solver *solve.Solver) bool {
	outcome := solver.Grade(p.Clues(), p.Level)
	isWrong := func(c calculation) bool { return !p.isRight(c) }
	return len(p.calculations) == p.Calculated && !slices.ContainsFunc(p.calculations, isWrong) &&
		outcome.Solved && outcome.Level == p.Level && slices.Equal(solver.Filled().Cells, p.Answer.Cells)
}

func (fill) showsAnswer() bool { return false }

func (fill) state(s *Spec, rules *Rules) {
	rules.reasoned.add(s.Blanks > 0)
	rules.calculated = rules.calculated || s.Calculated > 0
	rules.listed.add(s.NumbersShown)
	rules.tiled.add(s.hasTiles)
	rules.open.add(s.Level == solve.Open)
	if isProduct := s.Notation.Kind == number.Product; s.Level != solve.Easy && s.Level != solve.Open {
		rules.centreTip = rules.centreTip || s.Order == 3 && !isProduct
		rules.productTip = rules.productTip || s.Order == 3 && isProduct
		rules.shareTip = rules.shareTip || s.NumbersShown && !s.TotalShown && !isProduct
	}
}

func (fill) sheet(p Puzzle, b *board.Board, l *wording.Language, _ Rules) {
	for _, gap := range p.Gaps {
		b.Cells[gap] = board.Cell{Role: board.Gap}
	}
	if p.calculations != nil || p.unknown != nil || p.gapNames != nil {
		b.Notes = make([]string, len(b.Cells))
	}
	for cell, name := range p.gapNames {
		b.Notes[cell] = name
	}
	for _, c := range p.calculations {
		b.Cells[c.cell], b.Notes[c.cell] = board.Cell{Role: board.Gap}, p.printed(c, l)
	}
	if b.HasTiles = p.hasTiles; p.NumbersShown {
		for _, value := range p.Notation.Sorted(p.Missing()) {
			b.Tray = append(b.Tray, p.Notation.Printed(value, l.DecimalMark))
		}
	}
}

func (fill) key(p Puzzle, b *board.Board, l *wording.Language) {
	for _, gap := range p.Gaps {
		b.Cells[gap].Role = board.Answer
	}
	for _, c := range p.calculations {
		b.Cells[c.cell].Role = board.Answer
	}
	var values []string
	for _, cell := range slices.Sorted(maps.Keys(p.gapNames)) {
		values = append(values, p.gapNames[cell]+"\u00a0=\u00a0"+b.Cells[cell].Text)
	}
	b.Level, b.Note = l.Level(p.Level), strings.Join(values, l.Semicolon)
}

// steps starts with the calculations, a row at a time.
func (fill) steps(p Puzzle, l *wording.Language) (steps []wording.Step) {
	for row := range p.Order {
		var cells []int
		var sums []string
		for _, c := range p.calculations {
			if c.cell/p.Order == row {
				cells = append(cells, c.cell)
				sums = append(sums, p.printed(c, l)+" = "+p.Notation.Printed(p.Answer.Cells[c.cell], l.DecimalMark))
			}
		}
		if sums != nil {
			steps = append(steps, l.Calculations(p.Order, cells, sums))
		}
	}
	return l.Steps(p.deduced(), p.Order, p.Notation, steps...)
}
