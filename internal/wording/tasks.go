package wording

import (
	"slices"
	"strconv"
	"strings"

	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/solve"
)

// told is a step that is no deduction of the solver's.
func told(summed magic.LineSet, phrase string, pairs ...string) Step {
	return Step{Step: noDeduction, Summed: summed, Text: Capitalised(Fill(phrase, pairs...))}
}

func (s Step) concluding(filled ...int) Step {
	s.Concludes, s.Calculated = true, filled
	return s
}

func (n Narrator) sumOf(s magic.Square, line magic.Line) string {
	var values []int64
	for cell := range line.Cells(n.order) {
		values = append(values, s.Cells[cell])
	}
	return n.equation(n.operands(1, values...), s.Sum(line))
}

// lines names some lines, and returns them as a set.
func (n Narrator) lines(lines []magic.Line) (names string, set magic.LineSet) {
	var each []string
	for _, line := range lines {
		each, set = append(each, n.line(line)), set|1<<line
	}
	return n.list(each, n.And), set
}

// LineSum adds up a line.
func (n Narrator) LineSum(s magic.Square, line magic.Line) Step {
	return told(1<<line, n.LineMakes, "line", n.line(line), "sum", n.sumOf(s, line))
}

// WrongSum adds up a line that misses the total.
func (n Narrator) WrongSum(s magic.Square, line magic.Line, total int64) Step {
	return told(1<<line, n.LineMisses, "line", n.line(line), "sum", n.sumOf(s, line), "total", n.number(total))
}

// CommonTotal takes the total from one of the many lines that agree.
func (n Narrator) CommonTotal(s magic.Square, line magic.Line) Step {
	return told(1<<line, n.MostLines, "line", n.line(line), "sum", n.sumOf(s, line)).concluding()
}

// Verdict says whether a square is magic.
func (n Narrator) Verdict(s magic.Square, total int64) Step {
	off, set := n.lines(s.Off(total))
	if set == 0 {
		return told(0, n.AllAgree, "total", n.number(total)).concluding()
	}
	return told(set, n.NotAllAgree, "total", n.number(total), "lines", off).concluding()
}

func (n Narrator) correction(spoiled, answer magic.Square, cell int) Step {
	right, wrong := n.number(answer.Cells[cell]), n.number(spoiled.Cells[cell])
	return told(0, n.ShouldBe, "cell", n.cell(cell), "right", right, "wrong", wrong)
}

// Correction gives, in brief, the lines that are off and the cells that are wrong.
func (n Narrator) Correction(spoiled, answer magic.Square, cells []int) (steps []Step) {
	for _, line := range spoiled.Off(answer.Sum(0)) {
		steps = append(steps, told(1<<line, n.LineMakes, "line", n.line(line), "sum", n.number(spoiled.Sum(line))))
	}
	for _, cell := range cells {
		steps = append(steps, n.correction(spoiled, answer, cell))
	}
	return steps
}

// Repair concludes from the lines that are off which cell, or which two, are wrong.
func (n Narrator) Repair(spoiled, answer magic.Square, cells []int) Step {
	_, off := n.lines(spoiled.Off(answer.Sum(0)))
	step := told(off, n.OnlyExchange, "first", n.cell(cells[0]), "second", n.cell(cells[len(cells)-1]))
	if len(cells) == 1 {
		row := magic.Line(cells[0] / n.order)
		operands := n.operands(1, answer.Sum(0))
		for cell := range row.Cells(n.order) {
			if cell != cells[0] {
				operands = append(operands, n.operands(-1, answer.Cells[cell])...)
			}
		}
		sum := n.equation(operands, answer.Cells[cells[0]])
		step = told(off, n.OnlyCrossing, "cell", n.cell(cells[0]), "line", n.line(row), "sum", sum)
	}
	for _, cell := range cells {
		step.Text += n.Space + n.correction(spoiled, answer, cell).Text
	}
	return step.concluding(cells...)
}

// Run writes a construction's next numbers.
func (n Narrator) Run(answer magic.Square, cells []int) Step {
	var each []string
	for _, cell := range cells {
		each = append(each, n.cell(cell)+noBreak+"="+noBreak+n.number(answer.Cells[cell]))
	}
	step := told(0, n.CarryOn, "sums", strings.Join(each, n.Semicolon))
	step.Calculated = cells
	return step
}

// Side is one side of an equation: lines and totals that, without their gaps, come to Times × a letter + Constant.
type Side struct {
	Lines           []solve.Term
	Totals          int64
	Times, Constant int64
}

func (n Narrator) side(s Side) (name string, set magic.LineSet) {
	var each []string
	counted := func(times int64, name string) {
		if times != 1 {
			name = strconv.FormatInt(times, 10) + " " + n.Multiply + " " + name
		}
		each = append(each, name)
	}
	for _, t := range s.Lines {
		counted(t.Times, n.line(t.Line))
		set |= 1 << t.Line
	}
	if s.Totals != 0 {
		counted(s.Totals, n.Total)
	}
	return strings.Join(each, " + "), set
}

// Equation finds a letter.
func (n Narrator) Equation(left, right Side, letter string, value int64) Step {
	term := func(times, constant int64) string {
		return n.notation.PrintedTerm(times, letter, constant, n.DecimalMark)
	}
	const equals = " =" + noBreak
	equation := term(left.Times, left.Constant) + equals + term(right.Times, right.Constant)
	times := max(left.Times-right.Times, right.Times-left.Times)
	working := slices.Compact([]string{term(times, 0) + equals + n.number(times*value), letter + equals + n.number(value)})
	return n.FormatEquation(left, right, equation, strings.Join(working, n.Semicolon))
}

// FormatEquation says that the lines and totals of left and right are equal, which gives equation and then working.
func (n Narrator) FormatEquation(left, right Side, equation, working string) Step {
	leftName, leftSet := n.side(left)
	rightName, rightSet := n.side(right)
	return told(leftSet|rightSet, n.Equate, "left", leftName, "right", rightName, "equation", equation, "working", working).concluding()
}
