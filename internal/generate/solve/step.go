package solve

import (
	"worksheets/internal/generate/magic"
)

// Rule is a technique.
type Rule int

// The rules, in the order that they are tried.
const (
	FullLine   Rule = iota // a line with no gap gives the total
	LastGap                // a line with one gap gives that gap
	Centre                 // the total of a 3×3 is three times its centre
	OnlyNumber             // a gap has one number left that fits
	OnlyPlace              // a number has one gap left that it fits
	Pair                   // which pairs of the missing numbers fit a line, and which numbers it must have
	Compare                // two lines share a gap
	ShareOut               // all the numbers, shared among the rows, give the total
	Triple                 // which three of the missing numbers fit a line
	Combine                // up to four lines, added or taken away, leave one unknown
	Suppose                // a number leads to a contradiction
	Eliminate              // any number of lines leave one unknown
)

// Level is the gentlest level that uses the rule.
func (r Rule) Level() Level {
	level := Easy
	for r > level.lastRule() {
		level++
	}
	return level
}

func (l Level) lastRule() Rule { return [...]Rule{LastGap, ShareOut, Combine, Eliminate}[l-Easy] }

// What Step.Cell is when a step finds the total, or fills nothing.
const (
	TheTotal = -1
	NoCell   = -2
)

// Step is one deduction, which finds that Cell holds Value or, with NoCell, narrows gaps down.
// A supposition is a step that is Supposed, those that follow from it, and one that is Refuted.
type Step struct {
	Rule     Rule
	Cell     int
	Value    int64
	Cites    []int // the earlier steps that it rests on, from 0
	Supposed bool

	Line       magic.Line
	Gaps       []int   // of Line, for Pair and Triple
	FollowsOn  bool    // it fills the other gap of the pair before, whose Amount it has and whose Value is Known
	Known      []int64 // the numbers already on Line, or in Centre the two ends of it
	Amount     int64   // what the rule starts from: the total, the centre, or what Line lacks
	Terms      []Term
	Times      int64 // how many of the unknown the Terms leave
	TotalKnown bool

	Before   []Options // what the cited steps have left for the Gaps, where that is little
	Excluded []Options // or what they have taken away, where that is
	Fits     [][]int64 // the sets of numbers that can complete Line, if there are few
	Narrowed []Options
	Reserved []int64 // for Line, and so for no other gap
	Refuted  Options
	Clash    Clash
}

// Lines returns the lines whose numbers a step uses.
func (s Step) Lines(order int) (lines magic.LineSet) {
	for _, term := range s.Terms {
		lines |= 1 << term.Line
	}
	switch {
	case s.Rule == FullLine && s.Cell == TheTotal, s.Rule == LastGap, s.Gaps != nil, s.Known != nil:
		lines |= 1 << s.Line
	case s.Rule == ShareOut:
		lines = 1<<order - 1
	}
	if s.Clash.Kind == WrongTotal {
		lines |= 1 << s.Clash.Line
	}
	return lines
}

// Term is a line that is added Times times, or taken away if Times is negative.
// Amount is what the line lacks or, while the total is unknown, what it holds.
type Term struct {
	Line   magic.Line
	Times  int64
	Amount int64
	Gaps   []int
}

// Options is what a gap may still hold.
type Options struct {
	Cell    int
	Numbers []int64
}

// Clash is a contradiction that a step ran into.
type Clash struct {
	Kind  ClashKind
	Line  magic.Line // for NotFree and WrongTotal
	Value int64      // the number that is not free, or the wrong total
	Total int64      // for WrongTotal

	IsListed, IsUsed bool // for NotFree
}

// ClashKind says what went wrong.
type ClashKind int

// The kinds of Clash.
const (
	NoClash     ClashKind = iota
	NotFree               // the number is used up, or was ruled out of the gap
	WrongTotal            // a line is full and does not make the total
	NothingFits           // the rule found no number, or no place for one
)

func (r Rule) narrowsALine() bool { return r == Pair || r == Triple }
