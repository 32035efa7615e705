package solve

import (
	"iter"
	"math/bits"
)

// set holds indexes below maxGaps: gaps, or missing numbers.
type set struct{ low, high uint64 }

func only(i int) set {
	if i < 64 {
		return set{low: 1 << uint(i)}
	}
	return set{high: 1 << uint(i-64)}
}

func firstN(n int) set {
	if n < 64 {
		return set{low: 1<<uint(n) - 1}
	}
	return set{^uint64(0), 1<<uint(n-64) - 1}
}

func (s set) or(t set) set      { return set{s.low | t.low, s.high | t.high} }
func (s set) and(t set) set     { return set{s.low & t.low, s.high & t.high} }
func (s set) without(t set) set { return set{s.low &^ t.low, s.high &^ t.high} }
func (s set) has(i int) bool    { return !s.and(only(i)).empty() }
func (s set) empty() bool       { return s.low|s.high == 0 }
func (s set) size() int         { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

func (s set) first() int {
	if s.low != 0 {
		return bits.TrailingZeros64(s.low)
	}
	return 64 + bits.TrailingZeros64(s.high)
}

// rest is the set without its first member.
func (s set) rest() set {
	if s.low != 0 {
		return set{s.low & (s.low - 1), s.high}
	}
	return set{high: s.high & (s.high - 1)}
}

// all yields the members in rising order.
func (s set) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; !rest.empty() && yield(rest.first()); {
			rest = rest.rest()
		}
	}
}
