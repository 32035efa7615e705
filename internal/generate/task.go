package generate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"worksheets/internal/board"
	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/number"
	"worksheets/internal/generate/solve"
	"worksheets/internal/wording"
)

// Task names what the pupil does.
type Task string

// The tasks.
const (
	Fill      Task = "fill"
	Check     Task = "check"
	Mend      Task = "mend"
	Swap      Task = "swap"
	FindX     Task = "find-x"
	Construct Task = "construct"
)

// Tasks lists every Task.
var Tasks = []Task{Fill, Check, Mend, Swap, FindX, Construct}

var tasks = map[Task]task{Check: check{}, Mend: mend{}, Swap: swap{}, FindX: findX{}, Construct: construct{}}

// task is one kind of question. Each has a file of its own, and nothing outside this package tells them apart.
type task interface {
	// prepare completes the Spec, once the source is known, or refuses.
	prepare(g *Generator, r Request) error
	// pose makes a question of the masker's square, and reports false if this try found no way.
	pose(m *masker) bool
	// proves checks a finished question afresh.
	proves(p Puzzle, solver *solve.Solver) bool
	// showsAnswer is true if the sheet prints the square whole, or nearly.
	showsAnswer() bool
	// state adds what the sheet must tell the pupil.
	state(s *Spec, rules *Rules)
	// sheet and key change the board of the whole square into what they show.
	sheet(p Puzzle, b *board.Board, l *wording.Language, among Rules)
	key(p Puzzle, b *board.Board, l *wording.Language)
	steps(p Puzzle, l *wording.Language) []wording.Step
}

func (s *Spec) task() task {
	switch other, ok := tasks[s.Task]; {
	case ok:
		return other
	case s.Blanks+s.Calculated == 0:
		return example{}
	case s.Level == solve.Open:
		return open{}
	}
	return fill{}
}

// whole is the board of the square with every number given.
func (p Puzzle) whole(l *wording.Language) board.Board {
	b := board.Board{Measures: &p.measures, Cells: make([]board.Cell, len(p.Answer.Cells)), TotalName: l.Total}
	if p.Notation.Kind == number.Product {
		b.TotalName = l.Product
	}
	b.Total.Text = p.Notation.Printed(p.Total(), l.DecimalMark)
	for i, value := range p.Answer.Cells {
		b.Cells[i].Text = p.Notation.Printed(value, l.DecimalMark)
	}
	return b
}

// sumsOf gives what each line of a square makes. Those that miss the puzzle's total stand out.
func (p Puzzle) sumsOf(s magic.Square, l *wording.Language) (sums []board.Sum) {
	for line := range magic.Lines(s.Order) {
		sum := board.Sum{Name: l.LineName(s.Order, line), Text: p.Notation.Printed(s.Sum(line), l.DecimalMark)}
		if s.Sum(line) != p.Total() {
			sum.Role = board.Answer
		}
		sums = append(sums, sum)
	}
	return sums
}

// Sheet returns what the pupil sees, among puzzles that have the given rules.
func (p Puzzle) Sheet(l *wording.Language, among Rules) board.Board {
	b := p.whole(l)
	if !p.TotalShown {
		b.Total = board.Cell{Role: board.Gap}
	}
	p.task().sheet(p, &b, l, among)
	return b
}

// Key returns the answer.
func (p Puzzle) Key(l *wording.Language) board.Board {
	b := p.whole(l)
	p.task().key(p, &b, l)
	b.Level = cmp.Or(p.Task.name(l), b.Level)
	return b
}

// Steps explains the answer, if reasoning leads to it.
func (p Puzzle) Steps(l *wording.Language) []wording.Step { return p.task().steps(p, l) }

// Summary names the sizes and levels of some puzzles.
func Summary(l *wording.Language, puzzles []Puzzle) (parts []string) {
	orders, levels := map[int]bool{}, map[solve.Level]bool{}
	var activities []string
	for _, p := range puzzles {
		orders[p.Order] = true
		if name := p.Task.name(l); name != "" && !slices.Contains(activities, name) {
			activities = append(activities, name)
		}
		if p.Task == Fill && p.task() != (example{}) {
			levels[p.Level] = true
		}
	}
	for _, order := range slices.Sorted(maps.Keys(orders)) {
		parts = append(parts, fmt.Sprintf("%d×%d", order, order))
	}
	for _, level := range slices.Sorted(maps.Keys(levels)) {
		parts = append(parts, l.Level(level))
	}
	return append(parts, activities...)
}

// name is empty for Fill, which its level describes.
func (t Task) name(l *wording.Language) string {
	return map[Task]string{Check: l.TaskCheck, Mend: l.TaskMend, Swap: l.TaskSwap, FindX: l.TaskFindX, Construct: l.TaskConstruct}[t]
}
