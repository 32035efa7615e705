package wording

import (
	"slices"
	"strconv"
	"strings"

	"worksheets/internal/generate/number"
)

// operand is something that is combined times times, or undone if times is negative.
type operand struct {
	text         string
	value, times int64
}

func (n Narrator) number(value int64) string { return n.notation.Printed(value, n.DecimalMark) }

func (n Narrator) numbers(values []int64, conjunction string) string {
	var texts []string
	for _, value := range n.notation.Sorted(values) {
		texts = append(texts, n.number(value))
	}
	return n.list(texts, conjunction)
}

func (n Narrator) list(texts []string, conjunction string) string {
	last, comma := len(texts)-1, n.Comma
	if last <= 0 {
		return strings.Join(texts, "")
	}
	if n.DecimalMark == "," && strings.Contains(texts[0], ",") {
		comma = n.Semicolon
	}
	return strings.Join(texts[:last], comma) + conjunction + texts[last]
}

func (n Narrator) operands(times int64, values ...int64) (operands []operand) {
	for _, value := range values {
		operands = append(operands, operand{n.number(value), value, times})
	}
	return operands
}

func (n Narrator) names(cells []int) (operands []operand) {
	for _, cell := range cells {
		operands = append(operands, operand{text: n.cell(cell), times: 1})
	}
	return operands
}

// bracketed leaves a negative number bare at the start, as it is taught.
func (n Narrator) bracketed(text string, isFirst bool) string {
	rest, isNegative := strings.CutPrefix(text, number.Minus)
	if strings.ContainsAny(rest, "+/"+number.Minus) || isNegative && !isFirst {
		return "(" + text + ")"
	}
	return text
}

// expression adds and takes away or, in a product square, multiplies and divides.
func (n Narrator) expression(operands []operand) string {
	do, undo, nothing := " + ", " "+number.Minus+" ", "0"
	if n.notation.Kind == number.Product {
		do, undo, nothing = " "+n.Multiply+" ", " "+n.Divide+" ", "1"
	}
	var text strings.Builder
	for i, o := range operands {
		operator, times := do, o.times
		if times < 0 {
			operator, times = undo, -times
		}
		if i == 0 && o.times < 0 {
			text.WriteString(nothing)
		}
		if i > 0 || o.times < 0 {
			text.WriteString(operator)
		}
		term := n.bracketed(o.text, i == 0 && o.times == 1)
		if n.notation.Kind == number.Product || times == 1 {
			text.WriteString(strings.Join(slices.Repeat([]string{term}, int(times)), operator))
		} else {
			text.WriteString(strconv.FormatInt(times, 10) + " " + n.Multiply + " " + term)
		}
	}
	return whole(text.String(), len(operands))
}

const noBreak = "\u00a0"

// whole keeps a few things on one line.
func whole(text string, things int) string {
	const few = 4
	if things > few {
		return text
	}
	return strings.ReplaceAll(text, " ", noBreak)
}

// equation works out operands. On the way it puts fractions over one denominator,
// and, unless there is more to explain, turns taking away a negative number into adding.
func (n Narrator) equation(operands []operand, result int64) string {
	stages := []string{n.expression(operands)}
	if n.notation.Kind == number.Sum && len(operands) > 1 {
		var values []int64
		for _, o := range operands {
			values = append(values, o.value)
		}
		write := n.notation.OverOneDenominator(values, n.DecimalMark)
		plain := slices.Clone(operands)
		for i, o := range plain {
			if i > 0 && o.value < 0 && !n.isBrief {
				o.value, o.times = -o.value, -o.times
			}
			plain[i] = operand{write(o.value), o.value, o.times}
		}
		stages = append(stages, n.expression(plain), write(result))
	}
	return strings.Join(slices.Compact(append(stages, n.number(result))), " ="+noBreak)
}

// share says that an amount is so many copies of value.
func (n Narrator) share(amount, copies, value int64) string {
	if n.notation.Kind == number.Product {
		return n.number(amount) + " = " + n.expression(n.operands(copies, value))
	}
	return n.bracketed(n.number(amount), true) + " " + n.Divide + " " + strconv.FormatInt(copies, 10) + " = " + n.number(value)
}
