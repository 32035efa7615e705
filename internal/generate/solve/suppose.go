package solve

// mostOptionsTried keeps suppositions to gaps where a person would try them.
const mostOptionsTried = 3

// suppositions yields the numbers that are worth trying, in the gaps with the fewest options first.
func (b *board) suppositions(yield func(move) bool) {
	for size := 2; size <= mostOptionsTried && b.totalKnown; size++ {
		for gap := range b.open.all() {
			if b.options[gap].size() != size {
				continue
			}
			for number := range b.options[gap].all() {
				if !yield(move{rule: Suppose, gap: gap, number: number}) {
					return
				}
			}
		}
	}
}

// findSupposition looks for a number that cannot go in a gap.
func (b *board) findSupposition(m *move) bool {
	for wrong := range b.wrongSuppositions {
		*m = wrong
		return true
	}
	return false
}

// wrongSuppositions yields those that lead to a contradiction. What follows from one that
// does not cannot lead to one either, and is not tried. With two answers there is no use in going on.
func (b *board) wrongSuppositions(yield func(move) bool) {
	var harmless [maxGaps]set
	answers := 0
	for m := range b.suppositions {
		if harmless[m.gap].has(m.number) {
			continue
		}
		trial := b.supposing(m)
		trial.run(Triple)
		isWrong := trial.broken()
		if !isWrong {
			for gap := range b.open.without(trial.open).all() {
				harmless[gap] = harmless[gap].or(only(b.indexOf(trial.values[gap])))
			}
		}
		if trial.solved() {
			answers++
		}
		trial.drop()
		if answers > 1 || isWrong && !yield(m) {
			return
		}
	}
}

// supposing returns a fork.
func (b *board) supposing(m move) *board {
	trial := b.fork()
	trial.fill(m.gap, b.numbers[m.number], nil)
	return trial
}

// refute rules a number out of a gap. A move with no trial has only just been found, so it is known to hold.
func (b *board) refute(m move) bool {
	if !b.open.has(m.gap) || !b.options[m.gap].has(m.number) {
		return false
	}
	if m.trial != nil {
		trial := b.supposing(m)
		defer trial.drop()
		trial.play(m.trial)
		if !trial.broken() {
			return false
		}
	}
	return b.restrict(m.gap, b.options[m.gap].without(only(m.number)))
}
