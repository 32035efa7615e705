package generate

import (
	"slices"
	"strconv"

	"worksheets/internal/board"
	"worksheets/internal/generate/magic"
	"worksheets/internal/wording"
)

// Topic is the same for puzzles that share their rules and their lesson.
type Topic struct {
	task   Task
	method magic.Method
}

// Topic says what the puzzle is about.
func (p Puzzle) Topic() Topic {
	if p.Task == Construct {
		return Topic{p.Task, p.Method}
	}
	return Topic{task: p.Task}
}

// lesson is a worked square, to be shown in stages.
type lesson struct {
	construction
	*wording.Language
	worked Puzzle
}

// The orders of worked squares: the least that show all of a method's moves apart.
const (
	staircaseOrder = 5
	diagonalsOrder = 4
	quartersOrder  = 6
)

// workedSquareShift is added to a worked square until it is no solution on its sheet.
const workedSquareShift = 10

// Lesson returns the stages that teach topic, each with its words as its Note, or nil if it needs none. The worked
// square is not the solution of a puzzle in sheet, nor a rotation or reflection of one.
func Lesson(l *wording.Language, topic Topic, sheet []Puzzle) []board.Board {
	if topic.task != Construct {
		return nil
	}
	method, order, teach := topic.method, quartersOrder, lesson.quarters
	switch method {
	case magic.Siamese, magic.SiameseLeft:
		order, teach = staircaseOrder, lesson.staircase
	case magic.DoublyEven:
		order, teach = diagonalsOrder, lesson.diagonals
	}
	c := constructionOf(method, order)
	worked := Puzzle{Spec: &Spec{Order: order}, Answer: c.built}
	worked.Notation = wholeNumbers
	solutions := newSolutionIndex()
	for _, puzzle := range sheet {
		solutions.addPuzzle(puzzle, 1)
	}
	for solutions.findConflict(worked, finalExposure) != noConflict {
		worked.Answer = worked.Answer.Scaled(workedSquareShift, 1)
	}
	worked.setNumbers(wholeNumbers, shapesOf(wholeNumbers, worked.Answer))
	return teach(lesson{c, l, worked})
}

// number is the kth of the worked square's numbers, from 1.
func (l lesson) number(k int) string {
	return strconv.FormatInt(slices.Min(l.worked.Answer.Cells)+int64(k)-1, 10)
}

// stage shows a square's numbers up to the kth, with those from a first one on in bold.
func (l lesson) stage(s magic.Square, first, last int, words string, marks ...board.Mark) board.Board {
	b := board.Board{Measures: &l.worked.measures, Cells: make([]board.Cell, len(s.Cells)), Shaded: make([]bool, len(s.Cells)), Marks: marks}
	b.Note = wording.Fill(words, "first", l.number(first), "last", l.number(last))
	for i, cell := range path(s) {
		switch k := i + 1; {
		case k > last:
			b.Cells[cell].Role = board.Gap
		case k >= first:
			b.Cells[cell] = board.Cell{Text: l.number(k), Role: board.Answer}
		default:
			b.Cells[cell].Text = l.number(k)
		}
	}
	return b
}

func (l lesson) finished() board.Board {
	cells := len(l.built.Cells)
	b := l.stage(l.built, cells+1, cells, wording.Fill(l.LessonDone, "total", strconv.FormatInt(l.worked.Total(), 10)))
	b.Sums, b.Shaded = l.worked.sumsOf(l.worked.Answer, l.Language), l.exchanged()
	return b
}

// arrows lead to a staircase's numbers from the first to the last. It has this side, and may be a quarter of the square.
func (l lesson) arrows(side, first, last int) (marks []board.Mark) {
	cells, n := path(l.draft), l.draft.Order
	for k := first; k <= last; k++ {
		mark := board.Mark{From: cells[k-2], To: cells[k-1], IsArrow: true}
		if down, across := mark.To/n-mark.From/n, mark.To%n-mark.From%n; max(down, across, -across) > 1 {
			if side < n {
				continue // a quarter has no margin to step into
			}
			mark.Down, mark.Across = -1, l.sideways(side)
		}
		marks = append(marks, mark)
	}
	return marks
}

// sideways is 1 for a staircase that climbs to the right, and -1 to the left.
func (l lesson) sideways(side int) int {
	cells := path(l.draft)
	return cells[1]%side - cells[0]%side
}

func (l lesson) climbing(words string, side int) string {
	if l.sideways(side) < 0 {
		return wording.Fill(words, "way", l.ToLeft)
	}
	return wording.Fill(words, "way", l.ToRight)
}

func (l lesson) staircase() []board.Board {
	const n = staircaseOrder
	move := func(first, last int, words string) board.Board {
		return l.stage(l.draft, first, last, l.climbing(words, n), l.arrows(n, first, last)...)
	}
	cornerRun := l.stage(l.draft, n+2, 3*n+1, l.LessonCorner, l.arrows(n, 2*n+1, 3*n+1)...)
	return []board.Board{
		l.stage(l.draft, 1, 1, l.LessonStart), move(2, 2, l.LessonTop), move(3, n-1, l.LessonSide), move(n, n+1, l.LessonTaken),
		cornerRun, l.finished(),
	}
}

func (l lesson) diagonals() []board.Board {
	cells := len(l.draft.Cells)
	before := l.stage(l.draft, cells+1, cells, l.LessonCount)
	after := l.stage(l.built, cells+1, cells, wording.Fill(l.LessonOpposite, "a", l.number(1), "b", l.number(cells), "c", l.number(diagonalsOrder), "d", l.number(cells+1-diagonalsOrder)))
	l.markExchanges(&before, &after)
	return []board.Board{before, after, l.finished()}
}

func (l lesson) markExchanges(stages ...*board.Board) {
	for _, b := range stages {
		b.Shaded = l.exchanged()
		for cell, isMoved := range b.Shaded {
			if isMoved {
				b.Cells[cell].Role = board.Answer
			}
		}
	}
}

func (l lesson) quarters() []board.Board {
	const n, side, size = quartersOrder, quartersOrder / 2, quartersOrder * quartersOrder / 4
	cells := path(l.draft)
	var names []string
	var frames []board.Mark
	for quarter := range 4 {
		row, column := cells[quarter*size]/n/side, cells[quarter*size]%n/side
		names = append(names, [2][2]string{{l.TopLeft, l.TopRight}, {l.BottomLeft, l.BottomRight}}[row][column])
		corner := row*side*n + column*side
		frames = append(frames, board.Mark{From: corner, To: corner + (side-1)*(n+1), IsBlock: true})
	}
	start := l.climbing(wording.Fill(l.LessonQuarter, "quarter", names[0]), side)
	rest := wording.Fill(l.LessonQuarters, "second", names[1], "third", names[2], "fourth", names[3])
	moved := slices.Index(l.exchanged(), true)
	exchange, partner := l.LessonAbove, cells[l.built.Cells[moved]-1]
	if partner/n == moved/n {
		exchange = l.LessonBeside
	}
	exchange = wording.Fill(exchange, "a", l.number(int(l.draft.Cells[moved])), "b", l.number(int(l.built.Cells[moved])))
	before := l.stage(l.draft, n*n+1, n*n, exchange, frames...)
	l.markExchanges(&before)
	return []board.Board{
		l.stage(l.draft, 1, size, start, append(l.arrows(side, 2, size), frames...)...),
		l.stage(l.draft, size+1, n*n, rest, frames...), before, l.finished(),
	}
}
