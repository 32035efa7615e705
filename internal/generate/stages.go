package generate

import (
	"maps"
	"slices"

	"worksheets/internal/board"
	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/solve"
	"worksheets/internal/wording"
)

// working is a puzzle part of the way through its steps.
type working struct {
	Puzzle
	language *wording.Language
	board    board.Board
	options  map[int][]int64 // of the gaps that a step has narrowed
	tried    map[int]int64   // while something is supposed
	used     []int64
}

const mostPencilled = 4

func (w working) clone() working {
	w.board.Cells, w.board.Tray = slices.Clone(w.board.Cells), slices.Clone(w.board.Tray)
	w.board.Notes = slices.Clone(w.board.Notes)
	w.options, w.tried, w.used = maps.Clone(w.options), maps.Clone(w.tried), slices.Clone(w.used)
	return w
}

func (w *working) printed(value int64) string {
	return w.Notation.Printed(value, w.language.DecimalMark)
}

func (w *working) take(s wording.Step) {
	for _, cell := range s.Calculated {
		w.fillCell(cell, board.Cell{Text: w.printed(w.Answer.Cells[cell]), Role: board.Answer})
	}
	if s.Summed != 0 || s.Concludes {
		w.reveal(s)
	}
	for cell, options := range w.options {
		gone := s.Reserved
		if cell == s.Refuted.Cell && s.Refuted.Numbers != nil {
			gone = s.Refuted.Numbers
		} else if slices.Contains(s.Gaps, cell) {
			continue
		}
		w.options[cell] = without(options, gone)
	}
	for _, cell := range s.Gaps {
		if fitting := slices.Compact(slices.Sorted(slices.Values(slices.Concat(s.Fits...)))); w.options[cell] == nil {
			w.options[cell] = fitting
		} else if fitting != nil {
			w.options[cell] = without(w.options[cell], without(w.options[cell], fitting))
		}
	}
	for _, narrowed := range s.Narrowed {
		w.options[narrowed.Cell] = narrowed.Numbers
	}
	switch answer := (board.Cell{Text: w.printed(s.Value), Role: board.Answer}); {
	case s.Cell == solve.TheTotal:
		w.board.Total = answer
	case s.Cell == solve.NoCell:
	case s.Supposed:
		w.tried[s.Cell], w.used = s.Value, append(w.used, s.Value)
	default:
		w.fillCell(s.Cell, answer)
		w.used = append(w.used, s.Value)
		if at := slices.Index(w.board.Tray, answer.Text); at >= 0 {
			w.board.Tray[at] = ""
		}
	}
}

// fillCell writes answer at index. A stacked fraction leaves no space there for a note.
func (w *working) fillCell(index int, answer board.Cell) {
	w.board.Cells[index] = answer
	if w.board.Notes != nil && w.board.Stacked {
		w.board.Notes[index] = ""
	}
}

// reveal copies from the key what a step finds outside the grid.
func (w *working) reveal(s wording.Step) {
	key := w.Key(w.language)
	w.board.Sums = slices.Clone(w.board.Sums)
	for line := range key.Sums {
		if s.Summed&(1<<line) != 0 {
			w.board.Sums[line] = key.Sums[line]
		}
	}
	if s.Concludes {
		w.board.Prompt = key.Prompt
	}
	if s.Concludes && w.Task != FindX {
		w.board.Total = key.Total
	}
}

func without(values, gone []int64) []int64 {
	return slices.DeleteFunc(slices.Clone(values), func(v int64) bool { return slices.Contains(gone, v) })
}

// showing returns the board with a step's lines lit, and what is known of each gap pencilled in.
func (w working) showing(s wording.Step) board.Board {
	b := w.board
	b.Steps, b.Pencil = []wording.Step{s}, make([][]string, len(b.Cells))
	for cell := range b.Cells {
		if b.Cells[cell].Role == board.Gap {
			b.Pencil[cell] = w.pencilled(cell)
		}
	}
	lines := s.Lines(w.Order) | s.Summed
	for line := range magic.Lines(w.Order) {
		if cells := slices.Collect(line.Cells(w.Order)); lines&(1<<line) != 0 && s.Rule != solve.ShareOut {
			b.Marks = append(b.Marks, board.Mark{From: cells[0], To: cells[w.Order-1]})
		}
	}
	if cell := s.Cell; lines == 0 && cell >= 0 {
		b.Marks = []board.Mark{{From: cell, To: cell}}
	}
	return b
}

// pencilled marks a lone number as in doubt while something is supposed, since it may well be wrong.
func (w working) pencilled(gap int) (numbers []string) {
	options := without(w.options[gap], w.used)
	if value, isTried := w.tried[gap]; isTried {
		options = []int64{value}
	}
	if len(options) == 1 && len(w.tried) > 0 {
		return []string{w.printed(options[0]) + "?"}
	}
	if len(options) <= mostPencilled {
		for _, value := range w.Notation.Sorted(options) {
			numbers = append(numbers, w.printed(value))
		}
	}
	return numbers
}

// stages returns the work before the first step, and after each.
func (p Puzzle) stages(l *wording.Language, steps []wording.Step) []working {
	certain := working{p, l, p.Sheet(l, RulesOf(p)), map[int][]int64{}, map[int]int64{}, nil}
	certain.board.HasTiles = false // nobody cuts up a slide
	all := []working{certain}
	for _, s := range steps {
		w := certain
		if s.Supposed {
			w = all[len(all)-1]
		}
		w = w.clone()
		w.take(s)
		if !s.Supposed {
			certain = w
		}
		all = append(all, w)
	}
	return all
}

const mostFigures = 3 // which fit across a page at order 6

// Explained returns the key with its steps, and the grid as it stands at their turning points.
func (p Puzzle) Explained(l *wording.Language) board.Board {
	key := p.Key(l)
	key.Steps = p.Steps(l)
	var stages []working
	for i, s := range key.Steps {
		isClash := s.Clash.Kind != solve.NoClash
		followsAList := i > 0 && key.Steps[i-1].Gaps != nil && key.Steps[i-1].Cell == solve.NoCell && s.Rule != solve.Suppose
		isBreakthrough := s.Cell >= 0 && !s.Supposed && (s.Gaps != nil || s.Terms != nil || followsAList)
		if !isClash && !isBreakthrough || len(key.Figures) == mostFigures {
			continue
		}
		if stages == nil {
			stages = p.stages(l, key.Steps)
		}
		stage := stages[i+1]
		if !isClash { // as the step leaves it, but for the number that it finds
			unfinished := s
			unfinished.Cell, stage = solve.NoCell, stages[i].clone()
			stage.take(unfinished)
		}
		figure := board.Figure{Step: i, Board: stage.showing(s)}
		figure.Notes, figure.Tray, figure.Prompt = nil, nil, board.Prompt{}
		key.Figures = append(key.Figures, figure)
	}
	return key
}

// Slides returns the question, and then the board after each step or, if there are none, the answer.
func (p Puzzle) Slides(l *wording.Language) []board.Board {
	steps := p.Steps(l)
	stages := p.stages(l, steps)
	slides := []board.Board{stages[0].board}
	slides[0].Note = RulesOf(p).Text(l)
	for i, s := range steps {
		slides = append(slides, stages[i+1].showing(s))
	}
	if key := p.Key(l); steps == nil && !slices.Equal(key.Cells, slides[0].Cells) {
		key.Note = wording.Capitalised(key.Level)
		slides = append(slides, key)
	}
	return slides
}
