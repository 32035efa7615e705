package wording

import (
	"slices"
	"strconv"
	"strings"

	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/number"
	"worksheets/internal/generate/solve"
)

// Step is a deduction, with its cells, lines and rule, beside its words.
type Step struct {
	solve.Step
	Calculated []int         // the cells that it fills by other means than a deduction
	Summed     magic.LineSet // the lines that it adds up
	Concludes  bool          // it answers the question that goes with the grid
	Text       string
}

// ColumnName counts A to Z, then AA, AB, as spreadsheets do.
func ColumnName(index int) string {
	letter := string(rune('A' + index%26))
	if index < 26 {
		return letter
	}
	return ColumnName(index/26-1) + letter
}

// CellName is a cell's short name, such as B3.
func CellName(order, cell int) string { return ColumnName(cell%order) + strconv.Itoa(cell/order+1) }

// Narrator words the steps of one puzzle.
type Narrator struct {
	*Language
	notation number.Notation
	order    int
	isBrief  bool // a long line's numbers are given as their sum
}

// Narrator returns the Narrator of a puzzle.
func (l *Language) Narrator(notation number.Notation, order int) Narrator {
	return Narrator{Language: l, notation: notation, order: order}
}

// LineName is such as "row 2".
func (l *Language) LineName(order int, line magic.Line) string {
	switch direction, index := line.Place(order); direction {
	case magic.Row:
		return Fill(l.Row, "number", strconv.Itoa(index+1))
	case magic.Column:
		return Fill(l.Column, "letter", ColumnName(index))
	}
	cells := slices.Collect(line.Cells(order))
	return Fill(l.Diagonal, "from", CellName(order, cells[0]), "to", CellName(order, cells[order-1]))
}

var noDeduction = solve.Step{Cell: solve.NoCell}

// Calculations is the step that does one row's calculations.
func (l *Language) Calculations(order int, cells []int, sums []string) Step {
	for i, cell := range cells {
		sums[i] = CellName(order, cell) + " = " + sums[i]
	}
	return Step{Step: noDeduction, Calculated: cells, Text: Fill(l.Calculate, "sums", strings.Join(sums, l.Semicolon))}
}

// Steps words a puzzle's deductions, after any steps that do its calculations.
func (l *Language) Steps(found []solve.Step, order int, notation number.Notation, first ...Step) []Step {
	n := l.Narrator(notation, order)
	n.isBrief = slices.ContainsFunc(found, func(s solve.Step) bool { return s.Rule.Level() > solve.Easy })
	steps := slices.Grow(slices.Clone(first), len(found))
	for _, s := range found {
		var cites []int
		for i, earlier := range first {
			isUsed := func(cell int) bool { return s.Rule == solve.Centre || magic.Through(order, cell)&s.Lines(order) != 0 }
			if slices.ContainsFunc(earlier.Calculated, isUsed) {
				cites = append(cites, i)
			}
		}
		for _, i := range s.Cites {
			cites = append(cites, len(first)+i)
		}
		s.Cites = cites
		steps = append(steps, Step{Step: s, Text: n.text(s)})
	}
	return steps
}

var onOneLine = strings.NewReplacer(number.FractionSlash, "/", noBreak, " ")

// Texts returns the words of each step, with fractions on one line.
func Texts(steps []Step) []string {
	texts := make([]string, len(steps))
	for i, step := range steps {
		texts[i] = onOneLine.Replace(step.Text)
	}
	return texts
}

func (n Narrator) text(s solve.Step) string {
	sentences := append(n.finding(s), n.contradiction(s)...)
	if s.Supposed && s.Rule != solve.Suppose {
		sentences = append([]string{n.IfSo}, sentences...)
	}
	var cites []string
	for _, i := range s.Cites {
		cites = append(cites, strconv.Itoa(i+1))
	}
	if len(cites) == 1 {
		sentences = append(sentences, whole(Fill(n.CiteOne, "steps", cites[0]), 1))
	} else if cites != nil {
		sentences = append(sentences, whole(Fill(n.CiteSeveral, "steps", strings.Join(cites, n.Comma)), len(cites)))
	}
	return strings.Join(sentences, n.Space)
}

// say fills the placeholders that every step has, and those given.
func (n Narrator) say(phrase string, s solve.Step, more ...string) string {
	pairs := slices.Concat(more, []string{
		"line", n.line(s.Line), "cell", n.cell(s.Cell), "value", n.number(s.Value), "amount", n.number(s.Amount),
	})
	if strings.HasPrefix(phrase, "{line}") {
		return Capitalised(Fill(phrase, pairs...))
	}
	return Fill(phrase, pairs...)
}

func (n Narrator) finding(s solve.Step) []string {
	one := func(phrase string, more ...string) []string { return []string{n.say(phrase, s, more...)} }
	switch isStuck := s.Clash.Kind == solve.NothingFits; {
	case s.Gaps != nil:
		return n.narrowing(s)
	case s.Terms != nil:
		return n.combination(s)
	case s.Rule == solve.Suppose && s.Supposed:
		return one(n.Suppose)
	case s.Rule == solve.Suppose:
		refuted := Fill(n.Refuted, "cell", n.cell(s.Refuted.Cell), "value", n.number(s.Refuted.Numbers[0]))
		if s.Cell == solve.NoCell {
			return []string{refuted}
		}
		return []string{refuted, n.say(n.OnlyNumber, s)}
	case s.Rule == solve.OnlyNumber && isStuck:
		return one(n.NoNumber)
	case s.Rule == solve.OnlyNumber:
		return one(n.OnlyNumber)
	case s.Rule == solve.OnlyPlace && isStuck:
		return one(n.NoPlace)
	case s.Rule == solve.OnlyPlace:
		return one(n.OnlyPlace)
	case s.Rule == solve.FullLine:
		return one(n.FullLine, "sum", n.equation(n.operands(1, s.Known...), s.Value))
	case s.FollowsOn:
		return one(n.OtherGap, "sum", n.lessKnown(s))
	case s.Rule == solve.LastGap && n.isBrief && len(s.Known) > solve.MostSubtracted:
		s.Known = []int64{s.Amount - s.Value}
		return one(n.LastGapBrief, "held", n.number(s.Known[0]), "sum", n.lessKnown(s))
	case s.Rule == solve.LastGap:
		return one(n.LastGap, "sum", n.lessKnown(s))
	case s.Rule == solve.ShareOut:
		return one(n.ShareOut, "sum", n.share(s.Amount, int64(n.order), s.Value))
	case s.Cell == solve.TheTotal:
		return one(n.CentreTotal, "sum", n.equation(n.operands(3, s.Amount), s.Value))
	case s.TotalKnown:
		return one(n.Centre, "sum", n.share(s.Amount, 3, s.Value))
	default:
		both := n.equation(n.operands(1, s.Known...), 2*s.Value)
		return one(n.CentreEnds, "both", both, "sum", n.share(2*s.Value, 2, s.Value))
	}
}

func (n Narrator) lessKnown(s solve.Step) string {
	return n.equation(append(n.operands(1, s.Amount), n.operands(-1, s.Known...)...), s.Value)
}

func (n Narrator) contradiction(s solve.Step) []string {
	clash, phrase := solve.Step{Line: s.Clash.Line, Cell: s.Cell, Value: s.Clash.Value}, n.RuledOut
	switch {
	case s.Clash.Kind == solve.WrongTotal:
		phrase = n.WrongTotal
	case s.Clash.Kind != solve.NotFree:
		return nil
	case !s.Clash.IsListed:
		phrase = n.NotListed
	case s.Clash.IsUsed:
		phrase = n.Used
	}
	return []string{n.say(phrase, clash)}
}

func (n Narrator) narrowing(s solve.Step) []string {
	sentences := []string{n.say(n.Needs, s, "gaps", n.expression(n.names(s.Gaps)))}
	options := func(phrase string, o solve.Options) {
		sentences = append(sentences, Fill(phrase, "cell", n.cell(o.Cell), "options", n.numbers(o.Numbers, n.Or)))
	}
	for _, before := range s.Before {
		options(n.KnownOptions, before)
	}
	for rest := s.Excluded; len(rest) > 0; {
		var cells []string
		numbers := rest[0].Numbers
		for ; len(rest) > 0 && slices.Equal(rest[0].Numbers, numbers); rest = rest[1:] {
			cells = append(cells, n.cell(rest[0].Cell))
		}
		sentences = append(sentences, Fill(n.KnownExcluded, "cell", n.list(cells, n.Or), "options", n.numbers(numbers, n.And)))
	}
	if s.Clash.Kind == solve.NothingFits {
		return append(sentences, n.NoFit)
	}
	var fits []string
	for _, fit := range s.Fits {
		fits = append(fits, n.expression(n.operands(1, n.notation.Sorted(fit)...)))
	}
	if fits != nil {
		sentences = append(sentences, Fill(n.Fits, "fits", n.list(fits, n.Or)))
	}
	for _, narrowed := range s.Unsaid() {
		options(n.Narrowed, narrowed)
	}
	if s.Reserved != nil {
		sentences = append(sentences, Fill(n.Reserved, "numbers", n.numbers(s.Reserved, n.And)))
	}
	if s.Cell != solve.NoCell {
		options(n.Narrowed, solve.Options{Cell: s.Cell, Numbers: []int64{s.Value}})
	}
	return sentences
}

func (n Narrator) line(line magic.Line) string { return n.LineName(n.order, line) }

func (n Narrator) cell(cell int) string { return CellName(n.order, max(0, cell)) }
