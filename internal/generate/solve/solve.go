// Package solve reasons about a puzzle as a pupil would, from what the sheet
// prints and nothing else. Every rule is sound, so a puzzle that the rules
// finish has exactly one answer. Count settles the puzzles that they do not.
package solve

import (
	"math/bits"
	"slices"

	"worksheets/internal/generate/magic"
)

// Level is how hard a puzzle is.
type Level int

// The levels, from the gentlest. An Open puzzle need not have a single answer.
const (
	Easy Level = iota + 1
	Medium
	Hard
	Expert
	Open
)

// LevelNames lists the names of the levels, from Easy.
var LevelNames = []string{"easy", "medium", "hard", "expert", "open"}

// LevelCalled returns the level with one of the LevelNames.
func LevelCalled(name string) Level { return Easy + Level(slices.Index(LevelNames, name)) }

func (l Level) String() string { return LevelNames[l-Easy] }

// The largest puzzles that the rules are tried on.
const (
	MaxOrder = 30
	maxGaps  = 128
	maxLines = 2*MaxOrder + 2
)

// Clues is a puzzle as it is printed.
type Clues struct {
	Givens     magic.Square // 0 at the gaps
	Gaps       []int
	Total      int64 // 0 unless TotalShown
	TotalShown bool
	Numbers    []int64 // the missing numbers in rising order, if they are printed
	Product    bool    // no pupil can take the root of the product of all the cells
}

// Outcome is how far the rules get with a puzzle.
type Outcome struct {
	Solved bool
	Level  Level // of the hardest rule that was needed
	Clash  Clash // set if the puzzle has no answer
	Length int   // a guess at that of its steps, which is far quicker than finding them
}

// Solver applies the rules. It keeps its memory between puzzles, and the zero
// Solver is ready to use.
type Solver struct {
	setting setting
	board   board
}

// Grade tries the rules up to the given level.
func (s *Solver) Grade(clues Clues, most Level) Outcome {
	if !s.start(clues) {
		return Outcome{}
	}
	return s.board.run(most.lastRule())
}

// Filled returns the square as far as the last Grade filled it.
func (s *Solver) Filled() magic.Square {
	square := s.setting.Givens.Scaled(0, 1)
	for gap, cell := range s.setting.Gaps {
		if !s.board.open.has(gap) {
			square.Cells[cell] = s.board.values[gap]
		}
	}
	return square
}

// run applies rules until the puzzle is done or none helps. It starts again from
// the easiest after any progress, so a harder rule is used only when the easier
// ones are stuck.
func (b *board) run(last Rule) Outcome {
	level, length := Easy, 0
	for !b.solved() && !b.broken() {
		m, ok := b.propose(last)
		if !ok {
			break
		}
		if b.apply(m, nil) {
			level, length = max(level, m.rule.Level()), length+usualLengths[m.rule]
		}
	}
	return Outcome{b.solved(), level, b.clash, length}
}

// move is a place to apply a rule.
type move struct {
	rule   Rule
	line   magic.Line
	gap    int
	number int // an index into setting.numbers
	terms  []Term

	// An explanation keeps only what later moves need.
	unsaid  uint8  // the line's gaps, by bit, that are not narrowed, and crossingOff
	trial   []move // from a supposition to its contradiction
	settles bool   // gap then has one number left, and is filled
}

const crossingOff = 1 << 3

// propose finds a move by the easiest rule that has one, up to last.
func (b *board) propose(last Rule) (m move, ok bool) {
	for m.rule = FullLine; m.rule <= last; m.rule++ {
		if b.find(&m) {
			return m, true
		}
	}
	return move{}, false
}

// find sets where a move's rule applies, if it does. Returning a move would copy one for every rule that is tried.
func (b *board) find(m *move) bool {
	switch m.rule {
	case FullLine:
		return !b.totalKnown && m.takeFirst(b.withGaps[0])
	case LastGap:
		return b.totalKnown && m.takeFirst(b.withGaps[1])
	case Centre:
		return b.findCentre(m)
	case OnlyNumber:
		return b.listed() && b.findOnlyNumber(m)
	case OnlyPlace:
		return b.findOnlyPlace(m)
	case Pair:
		return b.totalKnown && b.listed() && m.takeFirst(b.withGaps[2]&b.unsettled)
	case Compare:
		m.terms = b.findCombination(2)
	case ShareOut:
		return !b.totalKnown && b.listed() && !b.Product
	case Triple:
		return b.totalKnown && b.listed() && m.takeFirst(b.withGaps[3]&b.unsettled)
	case Combine:
		m.terms = b.findCombination(4)
	case Suppose:
		return b.findSupposition(m)
	default:
		m.terms = b.findElimination()
	}
	return m.terms != nil
}

func (m *move) takeFirst(lines magic.LineSet) bool {
	if lines != 0 {
		m.line = lowestLine(lines)
	}
	return lines != 0
}

func lowestLine(lines magic.LineSet) magic.Line {
	return magic.Line(bits.TrailingZeros64(uint64(lines)))
}

// apply makes a move if the board allows it, and reports whether anything was
// learnt. It describes the move in step, if there is one.
func (b *board) apply(m move, step *Step) bool {
	switch m.rule {
	case FullLine:
		return b.readTotal(m.line, step)
	case LastGap:
		return b.fillLastGap(m.line, step)
	case Centre:
		return b.useCentre(m.line, step)
	case OnlyNumber:
		return b.fillOnlyNumber(m.gap, step)
	case OnlyPlace:
		return b.fillOnlyPlace(m.number, step)
	case Pair:
		return b.narrowLine(m, 2, step)
	case Triple:
		return b.narrowLine(m, 3, step)
	case ShareOut:
		return b.shareOut(step)
	case Suppose:
		return b.refute(m)
	default:
		return b.combine(m.terms, step)
	}
}
