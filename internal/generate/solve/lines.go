package solve

import (
	"slices"

	"worksheets/internal/generate/magic"
)

func (b *board) readTotal(line magic.Line, step *Step) bool {
	if b.totalKnown || !b.gapsOn(line).empty() {
		return false
	}
	if step != nil {
		step.Line, step.Known = line, b.known(line)
	}
	return b.setTotal(b.sums[line], step)
}

func (b *board) fillLastGap(line magic.Line, step *Step) bool {
	if !b.totalKnown || b.gapsOn(line).size() != 1 {
		return false
	}
	if step != nil {
		step.Line, step.Known, step.Amount = line, b.known(line), b.total
	}
	return b.fill(b.gapsOn(line).first(), b.total-b.sums[line], step)
}

const centreCell = 4

// centre returns the centre of a 3×3 as a gap, and its value if it is known.
func (b *board) centre() (gap int, value int64, known bool) {
	if gap = slices.Index(b.Gaps, centreCell); gap < 0 {
		return gap, b.Givens.Cells[centreCell], true
	}
	return gap, b.values[gap], !b.open.has(gap)
}

func (b *board) findCentre(m *move) bool {
	if b.order != 3 {
		return false
	}
	gap, _, known := b.centre()
	if known || b.totalKnown {
		return known != b.totalKnown
	}
	return m.takeFirst(b.through[gap] & b.withGaps[1])
}

// useCentre finds the total from the centre or the centre from the total. With
// neither known, the two ends of a line through the centre make twice the centre.
func (b *board) useCentre(line magic.Line, step *Step) bool {
	gap, centre, known := b.centre()
	switch {
	case known && !b.totalKnown:
		if step != nil {
			step.Amount = centre
		}
		return b.setTotal(3*centre, step)
	case !known && b.totalKnown:
		if step != nil {
			step.Amount = b.total
		}
		return b.fillShare(gap, b.total, 3, step)
	case !known && b.gapsOn(line) == only(gap):
		if step != nil {
			step.Line, step.Known = line, b.known(line)
		}
		return b.fillShare(gap, b.sums[line], 2, step)
	}
	return false
}

// fillShare settles a gap, or TheTotal, of which the given times make amount.
func (b *board) fillShare(gap int, amount, times int64, step *Step) bool {
	switch {
	case amount%times != 0:
		return b.fail()
	case gap == TheTotal:
		return b.setTotal(amount/times, step)
	}
	return b.fill(gap, amount/times, step)
}

func (b *board) shareOut(step *Step) bool {
	if b.totalKnown {
		return false
	}
	var everything int64
	for _, value := range b.Givens.Cells {
		everything += value
	}
	for _, value := range b.Numbers {
		everything += value
	}
	if step != nil {
		step.Amount = everything
	}
	return b.fillShare(TheTotal, everything, int64(b.order), step)
}
