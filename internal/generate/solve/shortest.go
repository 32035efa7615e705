package solve

import (
	"math"
	"slices"

	"worksheets/internal/generate/magic"
)

// shortestWay returns moves that solve the puzzle, or nil if the rules cannot within about a Length.
// At each turning point it takes the shortest reasoning that it finds at the gentlest level that helps.
func (b *board) shortestWay(most int) (moves []move) {
	b = b.fork()
	defer b.drop()
	for !b.solved() {
		next := b.turn(moves)
		if next == nil || b.broken() {
			return nil
		}
		if len(next) > 1 {
			most -= b.lengthOf(next)
		} else {
			most -= wordsInASum
		}
		b.play(next)
		if most < wordsInASum*b.open.size() {
			return nil
		}
		moves = append(moves, next...)
	}
	return moves
}

// How many lines are tried in every order, with two gaps and with up to three. Longer ways are found by pruning.
const (
	mostPairsTried   = 3
	mostTriplesTried = 2
)

// turn returns moves that fill one more gap, or find the total.
func (b *board) turn(before []move) []move {
	if last := len(before) - 2; last >= 0 && before[last].rule == Pair && b.gapsOn(before[last].line).size() == 1 {
		return []move{{rule: LastGap, line: before[last].line}} // finish the pair
	}
	if m, ok := b.propose(OnlyPlace); ok {
		return []move{m}
	}
	open, totalKnown := b.open, b.totalKnown
	goal := func(after *board) bool { return after.open != open || after.totalKnown != totalKnown }
	b.unsettled = ^magic.LineSet(0) // since earlier moves left things unsaid
	if way := b.narrowings(ShareOut, b.withGaps[2], mostPairsTried, goal); way != nil {
		return way
	}
	ways := [][]move{b.narrowings(Triple, b.withGaps[2]|b.withGaps[3], mostTriplesTried, goal)}
	if terms := b.findCombination(4); terms != nil {
		ways = append(ways, []move{{rule: Combine, terms: terms}})
	}
	if way := b.briefest(ways); way != nil {
		return way
	}
	return b.pruned(b.wayTo(Eliminate, goal), goal)
}

// narrowings returns the briefest way by rules up to last, or nil.
func (b *board) narrowings(last Rule, lines magic.LineSet, most int, goal func(*board) bool) []move {
	found := b.wayTo(last, goal)
	if found == nil {
		return nil
	}
	ways := [][]move{b.pruned(found, goal)}
	for depth := 1; depth <= min(most, len(ways[0])-1) && len(ways) == 1; depth++ {
		b.eachWay(lines, depth, make([]move, 0, depth), func(way []move) { ways = append(ways, way) })
	}
	return b.pruned(b.briefest(ways), goal)
}

// eachWay finds every order of narrowing so many lines after which a gap can be filled.
func (b *board) eachWay(lines magic.LineSet, depth int, before []move, found func([]move)) {
	if depth == 0 {
		if filling, ok := b.propose(OnlyPlace); ok {
			found(append(slices.Clone(before), filling))
		}
		return
	}
	for rest := lines; rest != 0; rest &= rest - 1 {
		m := move{rule: Pair, line: lowestLine(rest)}
		if b.gapsOn(m.line).size() == 3 {
			m.rule = Triple
		}
		after := b.fork()
		if after.apply(m, nil) {
			after.eachWay(lines, depth-1, append(before, m), found)
		}
		after.drop()
	}
}

// briefest returns nil if every way is.
func (b *board) briefest(ways [][]move) (best []move) {
	least := math.MaxInt
	for _, way := range ways {
		if length := b.lengthOf(way); way != nil && length < least {
			best, least = way, length
		}
	}
	return best
}

// wayTo applies rules, the easiest first, until the goal is reached. It returns nil if it is not.
func (b *board) wayTo(last Rule, goal func(*board) bool) (moves []move) {
	b = b.fork()
	defer b.drop()
	for !goal(b) {
		m, ok := b.propose(last)
		if !ok || b.broken() {
			return nil
		}
		if m.rule == Suppose {
			m = b.briefestSupposition()
		}
		if b.apply(m, nil) {
			moves = append(moves, m)
		}
	}
	return moves
}

// furtherOption is what it costs, in moves, to leave a gap still unsettled by a supposition.
const furtherOption = 3

func (b *board) briefestSupposition() (best move) {
	least := math.MaxInt
	for m := range b.wrongSuppositions {
		trial := b.supposing(m)
		m.trial = trial.withFewestMoves(trial.wayTo(Triple, (*board).broken), (*board).broken)
		trial.drop()
		if cost := len(m.trial) + furtherOption*b.options[m.gap].size(); m.trial != nil && cost < least {
			best, least = m, cost
		}
	}
	trial := b.supposing(best)
	defer trial.drop()
	best.trial = trial.withFewestParts(best.trial, (*board).broken)
	return best
}

func (b *board) play(moves []move) {
	for i := 0; i < len(moves) && !b.broken(); i++ {
		b.apply(moves[i], nil)
	}
}

func (b *board) wouldReach(moves []move, goal func(*board) bool) bool {
	b = b.fork()
	defer b.drop()
	b.play(moves)
	return goal(b)
}

// pruned leaves out every move, and every part of one, that the goal does not need.
func (b *board) pruned(moves []move, goal func(*board) bool) []move {
	return b.withFewestParts(b.withFewestMoves(moves, goal), goal)
}

func (b *board) withFewestMoves(moves []move, goal func(*board) bool) []move {
	for i := len(moves) - 2; i >= 0; i-- {
		spared := moves[i]
		moves = slices.Delete(moves, i, i+1)
		if !b.wouldReach(moves, goal) {
			moves = slices.Insert(moves, i, spared)
		}
	}
	return moves
}

func (b *board) withFewestParts(moves []move, goal func(*board) bool) []move {
	for i := range slices.Backward(moves) {
		for part := uint8(1); part <= crossingOff && moves[i].rule.narrowsALine(); part <<= 1 {
			moves[i].unsaid |= part
			if !b.wouldReach(moves, goal) {
				moves[i].unsaid &^= part
			}
		}
	}
	return moves
}
