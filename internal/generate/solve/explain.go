package solve

import (
	"math"
	"slices"

	"worksheets/internal/generate/magic"
)

// Explain returns the steps that solve a puzzle, or nil if the rules cannot.
func Explain(clues Clues) []Step { return new(Solver).ExplainWithin(clues, math.MaxInt) }

// ExplainWithin is Explain, but gives up early on steps that will pass a Length.
func (s *Solver) ExplainWithin(clues Clues, most int) []Step {
	if !s.start(clues) {
		return nil
	}
	moves := s.board.shortestWay(most)
	if moves == nil {
		return nil
	}
	return s.board.explain(moves)
}

func (b *board) explain(moves []move) []Step {
	entries := b.record(moves)
	for i := range entries {
		b.cite(entries, i)
	}
	for i := 1; i < len(entries); i++ {
		e, pair := &entries[i], &entries[i-1]
		if e.Rule == LastGap && pair.Rule == Pair && e.Line == pair.Line && pair.Cell != NoCell && e.Clash.Kind == NoClash {
			e.FollowsOn, e.Amount, e.Known, e.Cites = true, pair.Amount, []int64{pair.Value}, []int{i - 1}
		}
	}
	steps := make([]Step, len(entries))
	for i := range entries {
		steps[i] = entries[i].Step
	}
	return steps
}

// entry is a step, and the move that makes it.
type entry struct {
	Step
	move    move
	expires int // the index of the step that ends its supposition
}

// The longest lists that can be read aloud and followed.
const (
	mostFitsListed = 6
	mostPremises   = 8
)

// record describes moves.
func (b *board) record(moves []move) []entry {
	entries := make([]entry, 0, len(moves))
	b.tell(moves, false, func(e entry) {
		for i := len(entries) - 1; !e.Supposed && i >= 0 && entries[i].Supposed; i-- {
			entries[i].expires = len(entries)
		}
		entries = append(entries, e)
	})
	return entries
}

// lengthOf is the Length of moves, but for their citations.
func (b *board) lengthOf(moves []move) (words int) {
	b.tell(moves, false, func(e entry) { words += e.length() })
	return words
}

// tell describes moves one step at a time.
func (b *board) tell(moves []move, supposed bool, hear func(entry)) {
	b = b.fork()
	defer b.drop()
	for i := 0; i < len(moves) && !b.broken(); i++ {
		m := moves[i]
		if i+1 < len(moves) && b.isSettledBy(m, moves[i+1]) {
			i++
			m.gap, m.settles = moves[i].gap, true
		}
		if m.rule == Suppose {
			hear(entry{Rule: Suppose, Cell: b.Gaps[m.gap], Value: b.numbers[m.number], Supposed: true})
			trial := b.supposing(m)
			trial.tell(m.trial, true, hear)
			trial.drop()
		}
		if step, learnt := b.describe(m); learnt {
			step.Supposed = supposed
			hear(entry{Step: step, move: m})
		}
	}
}

// isSettledBy reports whether next only fills a gap that m has just narrowed to one number.
func (b *board) isSettledBy(m, next move) bool {
	if next.rule != OnlyNumber {
		return false
	}
	b = b.fork()
	defer b.drop()
	isOwn := m.rule == Suppose && m.gap == next.gap || m.rule.narrowsALine() && b.gapsOn(m.line).has(next.gap)
	return isOwn && b.apply(m, nil) && b.options[next.gap].size() == 1
}

// describe makes a move. Of a supposition it makes only the conclusion.
func (b *board) describe(m move) (step Step, learnt bool) {
	step = Step{Rule: m.rule, Cell: NoCell, TotalKnown: b.totalKnown}
	if m.rule == Suppose {
		step.Refuted = Options{b.Gaps[m.gap], []int64{b.numbers[m.number]}}
		b.restrict(m.gap, b.options[m.gap].without(only(m.number)))
		learnt = !m.settles || b.fillOnlyNumber(m.gap, &step)
	} else {
		learnt = b.apply(m, &step)
	}
	if len(step.Fits) > mostFitsListed {
		step.Fits = nil
	}
	step.Clash = b.clash
	return step, learnt
}

// cite finds earlier steps, none to spare, from which the step at an index follows just as it is.
func (b *board) cite(entries []entry, index int) {
	e := &entries[index]
	if e.Rule == Suppose && e.Supposed {
		return
	}
	// Steps that use no list of numbers need exactly what stands on their lines.
	lines := e.Lines(b.order)
	isPlain := lines != 0 && e.Gaps == nil && e.Clash.Kind == NoClash && e.Rule != ShareOut
	var cites []int
	for i, earlier := range entries[:index] {
		isOnLines := earlier.Cell == TheTotal || earlier.Cell >= 0 && magic.Through(b.order, earlier.Cell)&lines != 0
		if (!earlier.Supposed || index < earlier.expires) && (isOnLines || !isPlain) {
			cites = append(cites, i)
		}
	}
	for i := 0; i < len(cites) && !isPlain; i++ {
		fewer := slices.Delete(slices.Clone(cites), i, i+1)
		known := b.knowing(entries, fewer)
		if step, _ := known.describe(e.move); e.says(step) {
			cites = fewer
			i--
		}
		known.drop()
	}
	if e.Gaps != nil {
		known := b.knowing(entries, cites)
		defer known.drop()
		e.Before, e.Excluded = known.premises(e.Line, e.Amount)
	}
	if e.Rule == Suppose {
		start := slices.IndexFunc(entries, func(trial entry) bool { return trial.expires == index })
		cites = append(cites, start, index-1)
	}
	e.Cites = cites
}

func (s Step) says(other Step) bool {
	isSameFit := slices.Equal[[]int64]
	isSameOptions := func(a, b Options) bool { return a.Cell == b.Cell && slices.Equal(a.Numbers, b.Numbers) }
	return s.Cell == other.Cell && s.Value == other.Value && s.Amount == other.Amount && s.Clash == other.Clash &&
		slices.Equal(s.Gaps, other.Gaps) && slices.Equal(s.Known, other.Known) && slices.Equal(s.Reserved, other.Reserved) &&
		slices.EqualFunc(s.Fits, other.Fits, isSameFit) && slices.EqualFunc(s.Narrowed, other.Narrowed, isSameOptions)
}

// knowing returns a fork with just the conclusions of some steps.
func (b *board) knowing(entries []entry, indexes []int) *board {
	b = b.fork()
	gapAt := func(cell int) int { return slices.Index(b.Gaps, cell) }
	for _, i := range indexes {
		s := &entries[i].Step
		for _, options := range s.Narrowed {
			gap := gapAt(options.Cell)
			b.restrict(gap, b.options[gap].and(b.setOf(options.Numbers)))
		}
		if s.Refuted.Numbers != nil {
			gap := gapAt(s.Refuted.Cell)
			b.restrict(gap, b.options[gap].without(b.setOf(s.Refuted.Numbers)))
		}
		if s.Reserved != nil {
			var gaps set
			for _, cell := range s.Gaps {
				gaps = gaps.or(only(gapAt(cell)))
			}
			b.reserve(gaps, b.setOf(s.Reserved), nil)
		}
		if s.Cell == TheTotal {
			b.setTotal(s.Value, nil)
		} else if s.Cell != NoCell {
			b.fill(gapAt(s.Cell), s.Value, nil)
		}
	}
	return b
}

func (b *board) setOf(values []int64) (numbers set) {
	for _, value := range values {
		numbers = numbers.or(only(b.indexOf(value)))
	}
	return numbers
}

// premises says what keeps a line's gaps from numbers that would otherwise fit: for each, the
// numbers that it can be or those that it cannot, whichever are fewer.
func (b *board) premises(line magic.Line, lack int64) (can, cannot []Options) {
	loose, gaps := b.fork(), b.gapsOn(line)
	defer loose.drop()
	for gap := range gaps.all() {
		loose.options[gap] = b.unused
	}
	fitting := loose.fitting(gaps, lack, nil).inGap[0] // the same for each gap
	for gap := range gaps.all() {
		options, excluded := b.options[gap], fitting.without(b.options[gap])
		switch {
		case excluded.empty():
		case options.size() <= min(mostPremises, excluded.size()+1):
			can = append(can, Options{b.Gaps[gap], b.valuesOf(options)})
		case excluded.size() <= mostPremises:
			cannot = append(cannot, Options{b.Gaps[gap], b.valuesOf(excluded)})
		}
	}
	return can, cannot
}
