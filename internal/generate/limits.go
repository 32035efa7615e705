package generate

import (
	"worksheets/internal/generate/number"
	"worksheets/internal/generate/solve"
)

// Span is the counts of blanks from Min to Max. The zero Span is not offered.
type Span struct{ Min, Max int }

func (s Span) covers(blanks int) bool { return s.Max > 0 && s.Min <= blanks && blanks <= s.Max }

// limits is one order's spans. With the missing numbers listed it makes no
// difference whether the total is shown, since the numbers give it away.
type limits struct {
	easy, easyNoTotal             Span
	medium, hard, expert          Span // numbers listed
	mediumUnlisted, mediumUnaided Span // numbers not listed; neither they nor the total
	hardUnlisted, hardUnaided     Span
}

// blankLimits holds, by order, where the masker is quick and reliable on random
// squares of evenly spaced numbers. TestSoak checks both ends of every span.
var blankLimits = [MaxOrder + 1]limits{
	3:  {Span{1, 6}, Span{1, 5}, Span{4, 7}, Span{}, Span{}, Span{6, 7}, Span{3, 6}, Span{4, 7}, Span{4, 6}},
	4:  {Span{1, 8}, Span{1, 7}, Span{4, 11}, Span{6, 12}, Span{8, 12}, Span{}, Span{4, 7}, Span{4, 9}, Span{4, 8}},
	5:  {Span{1, 11}, Span{1, 10}, Span{4, 15}, Span{6, 17}, Span{12, 17}, Span{}, Span{5, 10}, Span{4, 11}, Span{5, 10}},
	6:  {Span{1, 13}, Span{1, 12}, Span{4, 19}, Span{6, 21}, Span{14, 21}, Span{}, Span{6, 12}, Span{4, 13}, Span{8, 12}},
	7:  {Span{1, 15}, Span{1, 14}, Span{4, 22}, Span{9, 25}, Span{17, 25}, Span{}, Span{8, 13}, Span{8, 15}, Span{9, 14}},
	8:  {Span{1, 17}, Span{1, 16}, Span{4, 25}, Span{10, 28}, Span{20, 28}, Span{}, Span{9, 15}, Span{9, 17}, Span{10, 16}},
	9:  {Span{1, 19}, Span{1, 18}, Span{4, 28}, Span{11, 31}, Span{23, 31}, Span{}, Span{11, 17}, Span{10, 19}, Span{11, 18}},
	10: {Span{1, 21}, Span{1, 20}, Span{4, 31}, Span{12, 33}, Span{26, 33}, Span{}, Span{12, 19}, Span{11, 21}, Span{12, 20}},
	11: {Span{1, 23}, Span{1, 22}, Span{4, 34}, Span{13, 36}, Span{29, 36}, Span{}, Span{13, 21}, Span{12, 23}, Span{13, 22}},
	12: {Span{1, 25}, Span{1, 24}, Span{4, 37}, Span{14, 41}, Span{32, 41}, Span{}, Span{15, 23}, Span{13, 25}, Span{14, 24}},
	13: {Span{1, 27}, Span{1, 26}, Span{4, 39}, Span{16, 42}, Span{35, 42}, Span{}, Span{16, 25}, Span{14, 27}, Span{15, 26}},
	14: {Span{1, 29}, Span{1, 28}, Span{4, 42}, Span{18, 44}, Span{40, 44}, Span{}, Span{17, 27}, Span{15, 29}, Span{16, 28}},
	15: {Span{1, 31}, Span{1, 30}, Span{4, 45}, Span{20, 47}, Span{43, 47}, Span{}, Span{18, 29}, Span{16, 31}, Span{17, 30}},
	16: {Span{1, 33}, Span{1, 32}, Span{4, 48}, Span{22, 50}, Span{46, 50}, Span{}, Span{20, 31}, Span{17, 33}, Span{18, 32}},
	17: {Span{1, 35}, Span{1, 34}, Span{4, 51}, Span{24, 53}, Span{49, 53}, Span{}, Span{21, 33}, Span{18, 35}, Span{19, 34}},
	18: {Span{1, 37}, Span{1, 36}, Span{4, 54}, Span{26, 56}, Span{52, 56}, Span{}, Span{22, 35}, Span{19, 37}, Span{20, 36}},
	19: {Span{1, 39}, Span{1, 38}, Span{4, 57}, Span{28, 59}, Span{55, 59}, Span{}, Span{23, 37}, Span{20, 39}, Span{21, 38}},
	20: {Span{1, 41}, Span{1, 40}, Span{4, 60}, Span{30, 62}, Span{58, 62}, Span{}, Span{25, 39}, Span{21, 41}, Span{22, 40}},
}

// BlankSpan returns the counts of blanks that an order and level can serve.
func BlankSpan(order int, level solve.Level, totalShown, numbersShown bool) Span {
	l := blankLimits[order]
	pick := func(withTotal, without Span) Span {
		if totalShown {
			return withTotal
		}
		return without
	}
	switch {
	case level == solve.Open:
		return Span{1, order * order}
	case level == solve.Easy:
		return pick(l.easy, l.easyNoTotal)
	case numbersShown:
		return [...]Span{l.medium, l.hard, l.expert}[level-solve.Medium]
	case level == solve.Medium:
		return pick(l.mediumUnlisted, l.mediumUnaided)
	case level == solve.Hard:
		return pick(l.hardUnlisted, l.hardUnaided)
	}
	return Span{}
}

// usualBlanks is the count of blanks when none is asked for.
func (s *Spec) usualBlanks(level solve.Level) int {
	order := s.Order
	switch level {
	case solve.Medium:
		return min(order*order-3, (5*order-1)/2)
	case solve.Hard:
		return 3*order - 2
	case solve.Expert:
		if s.Notation.Kind != number.Sum {
			return 3 * order // with fewer, they seldom need a supposition
		}
		return 3*order - 1
	case solve.Open:
		return order * order * 3 / 4
	default:
		return 2*order - 1
	}
}
