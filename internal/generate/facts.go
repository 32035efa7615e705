package generate

import (
	"slices"

	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/number"
)

// Facts is a puzzle as the manifest gives it to programs.
type Facts struct {
	Task         Task         `json:"task"`
	Kind         number.Kind  `json:"kind"`
	Method       magic.Method `json:"method"`
	Difficulty   *string      `json:"difficulty"`
	Total        string       `json:"total"`
	TotalShown   bool         `json:"total_shown"`
	NumbersShown bool         `json:"numbers_shown"`
	Givens       [][]*string  `json:"givens"`
	Solution     [][]string   `json:"solution"`
	Calculations [][]*string  `json:"calculations,omitempty"`
	Magic        *bool        `json:"magic,omitempty"`
	X            string       `json:"x,omitempty"`
}

// Facts describes the puzzle.
func (p Puzzle) Facts() Facts {
	f := Facts{
		Task: p.Task, Kind: p.Notation.Kind, Method: p.Method,
		Total: p.Notation.Exact(p.Total()), TotalShown: p.TotalShown, NumbersShown: p.NumbersShown,
	}
	solution, shown := p.exactly(p.Answer), p.exactly(p.shown())
	switch p.Task {
	case Fill:
		f.Difficulty = new(p.Level.String())
	case Check:
		solution, f.Magic = shown, new(p.verdict() > 0)
	case FindX:
		f.X = p.Notation.Exact(p.unknown.value)
		for _, t := range p.unknown.terms {
			shown[t.cell] = p.Notation.ExactTerm(t.times, p.unknown.letter, t.constant)
		}
	}
	givens := make([]*string, len(shown))
	for i := range givens {
		givens[i] = &shown[i]
	}
	for _, gap := range p.Gaps {
		givens[gap] = nil
	}
	var calculations []*string
	if p.calculations != nil {
		calculations = make([]*string, len(givens))
	}
	for _, c := range p.calculations {
		givens[c.cell], calculations[c.cell] = nil, new(p.exact(c))
	}
	f.Givens, f.Solution, f.Calculations = rows(givens, p.Order), rows(solution, p.Order), rows(calculations, p.Order)
	return f
}

func (p Puzzle) exactly(s magic.Square) []string {
	cells := make([]string, len(s.Cells))
	for i, value := range s.Cells {
		cells[i] = p.Notation.Exact(value)
	}
	return cells
}

func rows[T string | *string](cells []T, order int) [][]T {
	return slices.Collect(slices.Chunk(cells, order))
}
