package wording

import (
	"cmp"
	"slices"
	"strconv"

	"worksheets/internal/generate/number"
	"worksheets/internal/generate/solve"
)

// combination writes each line out, as on a blackboard, and then says what to do with them.
func (n Narrator) combination(s solve.Step) (sentences []string) {
	terms := slices.SortedStableFunc(slices.Values(s.Terms), func(a, b solve.Term) int {
		return cmp.Or(cmp.Compare(b.Times, a.Times), cmp.Compare(a.Line, b.Line))
	})
	var added, taken []string
	var amounts []operand
	for _, term := range terms {
		phrase, gaps := n.Needs, n.names(term.Gaps)
		if !s.TotalKnown {
			phrase, gaps = n.Holds, append(n.operands(1, term.Amount), gaps...)
		}
		line := solve.Step{Line: term.Line, Amount: term.Amount}
		sentences = append(sentences, n.say(phrase, line, "gaps", n.expression(gaps)))
		name := n.line(term.Line)
		if times := max(term.Times, -term.Times); times > 1 {
			name = Fill(n.Times, "count", strconv.FormatInt(times, 10), "what", name)
		}
		if term.Times > 0 {
			added = append(added, name)
		} else {
			taken = append(taken, name)
		}
		amounts = append(amounts, n.operands(term.Times, term.Amount)...)
	}

	phrase, unknown := n.Combine, n.cell(s.Cell)
	switch {
	case s.Cell != solve.TheTotal && !s.TotalKnown:
		phrase = n.Compare
	case taken == nil:
		phrase = n.CombineAll
	case n.notation.Kind == number.Product:
		phrase = n.CombineProducts
	}
	if s.Cell == solve.TheTotal {
		unknown = n.TheTotal
	}
	left := []operand{{text: unknown, times: s.Times}}
	if s.Times == 2 { // B2 + B2 is plainer than 2 × B2
		left = []operand{{text: unknown, times: 1}, {text: unknown, times: 1}}
	}
	sum := n.expression(left) + " = " + n.equation(amounts, s.Times*s.Value)
	sentences = append(sentences, Fill(phrase, "added", n.list(added, n.And), "taken", n.list(taken, n.And), "sum", sum))
	if s.Times > 1 {
		sentences = append(sentences, Fill(n.Narrowed, "cell", unknown, "options", n.number(s.Value)))
	}
	return sentences
}
