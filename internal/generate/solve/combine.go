package solve

import (
	"slices"

	"worksheets/internal/generate/magic"
)

// combination is some lines, each added or taken away, and the unknowns left.
type combination struct {
	*board
	terms  [4]Term
	count  int
	used   magic.LineSet
	left   set // gaps that have not cancelled
	times  [maxGaps]int8
	totals int64
}

// findCombination looks for up to most lines that leave a single unknown.
func (b *board) findCombination(most int) []Term {
	if most == 2 && b.totalKnown {
		return nil // one of the two would have a single gap
	}
	c := combination{board: b}
	for line := range magic.Lines(b.order) {
		if !b.gapsOn(line).empty() && c.try(line, 1, most, set{}) {
			return slices.Clone(c.terms[:c.count])
		}
		c.used |= 1 << line // every combination with it has now been tried
	}
	return nil
}

// try adds a line and looks for a way to finish. It takes the line out if there is none.
func (c *combination) try(line magic.Line, times int64, most int, spared set) bool {
	// Two lines share at most one gap, so a line with many gaps cannot cancel.
	if c.used&(1<<line) != 0 || c.gapsOn(line).size() > most {
		return false
	}
	c.terms[c.count] = Term{Line: line, Times: times}
	c.count++
	c.toggle(line, times)
	if c.finish(most, spared) {
		return true
	}
	c.toggle(line, -times)
	c.count--
	return false
}

func (c *combination) toggle(line magic.Line, times int64) {
	c.used ^= 1 << line
	c.totals += times
	for gap := range c.gapsOn(line).all() {
		c.left = c.left.or(only(gap))
		if c.times[gap] += int8(times); c.times[gap] == 0 {
			c.left = c.left.without(only(gap))
		}
	}
}

// finish cancels the first gap that is left, or spares it as the one to be found.
func (c *combination) finish(most int, spared set) bool {
	unknownTotal := !c.totalKnown && c.totals != 0
	if c.left.size() == 1 && !unknownTotal || c.left.empty() && unknownTotal {
		return true
	}
	if c.count == most || c.left.size() > 1+(most-c.count)*c.count {
		return false
	}
	pending := c.left.without(spared)
	if pending.empty() {
		// Only the total is in the way: another line through the spared gap may cancel it.
		return unknownTotal && c.tryThrough(spared.first(), -sign(c.totals), most, spared)
	}
	gap := pending.first()
	return c.tryThrough(gap, -sign(int64(c.times[gap])), most, spared) || spared.empty() && c.finish(most, only(gap))
}

func (c *combination) tryThrough(gap int, times int64, most int, spared set) bool {
	for lines := c.through[gap]; lines != 0; lines &= lines - 1 {
		if c.try(lowestLine(lines), times, most, spared) {
			return true
		}
	}
	return false
}

func sign(v int64) int64 { return max(-1, min(1, v)) }

// combine finds the single unknown that the terms leave.
func (b *board) combine(terms []Term, step *Step) bool {
	gap, times, ok := b.unknownOf(terms)
	if !ok {
		return false
	}
	// Each line says: its gaps = total - what it holds.
	direction, amount := sign(times), int64(0)
	for _, term := range terms {
		term.Times *= direction
		term.Amount = b.sums[term.Line]
		if b.totalKnown {
			term.Amount = b.total - term.Amount
		} else {
			term.Times = -term.Times
		}
		amount += term.Times * term.Amount
		if step != nil {
			term.Gaps = b.cellsOf(b.gapsOn(term.Line))
			step.Terms, step.Times = append(step.Terms, term), times*direction
		}
	}
	return b.fillShare(gap, amount, times*direction, step)
}

// unknownOf returns the gap, or TheTotal, that terms leave, if there is just one.
func (b *board) unknownOf(terms []Term) (unknown int, times int64, ok bool) {
	var gapTimes [maxGaps]int64
	var totalTimes int64
	for _, term := range terms {
		totalTimes -= term.Times
		for gap := range b.gapsOn(term.Line).all() {
			gapTimes[gap] += term.Times
		}
	}
	unknowns := 0
	if !b.totalKnown && totalTimes != 0 {
		unknown, times, unknowns = TheTotal, totalTimes, 1
	}
	for gap := range b.open.all() {
		if gapTimes[gap] != 0 {
			unknown, times, unknowns = gap, gapTimes[gap], unknowns+1
		}
	}
	return unknown, times, unknowns == 1
}
