package generate

import (
	"math/rand/v2"

	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/solve"
)

// canShift reports whether g's squares may move on to the next numbers, from 1..9 to 2..10 and so on. They may if
// they expose their solution and the request leaves the numbers to the default.
func (g *Generator) canShift() bool { return g.source.shiftStep != 0 && g.ExposesSolution() }

// Demand bounds, for each order, how many squares some puzzles can occupy.
type Demand [MaxOrder + 1]struct {
	solutions, symmetricSolutions    int // the latter counts each solution's rotations and reflections too
	exposingPuzzles, exposingSquares int // the latter are enough to make the former, all different
	openNumberSets                   int // an open puzzle can accept every square of its numbers
	hasExample                       bool
}

// AddPuzzles counts puzzleCount puzzles of g.
func (d *Demand) AddPuzzles(g *Generator, puzzleCount int) {
	demand := &d[g.Order]
	solutions, symmetricSolutions := puzzleCount, puzzleCount*magic.Symmetries
	if !g.canShift() {
		solutions, symmetricSolutions = min(solutions, g.Squares()), min(symmetricSolutions, g.Squares())
	}
	demand.solutions += solutions
	demand.symmetricSolutions += symmetricSolutions
	demand.hasExample = demand.hasExample || g.isExample()
	if g.Level == solve.Open && g.source.shiftStep != 0 {
		demand.openNumberSets++
	} else if g.Level == solve.Open {
		demand.openNumberSets += puzzleCount
	}
	if !g.ExposesSolution() {
		return
	}
	minPuzzlesPerSquare := g.Order
	if g.isExample() || g.Task == Check {
		minPuzzlesPerSquare = 1
	}
	demand.exposingPuzzles += puzzleCount
	demand.exposingSquares += (puzzleCount + minPuzzlesPerSquare - 1) / minPuzzlesPerSquare
}

// shiftMargin allows for a replaced puzzle, its replacement, and the squares that a random search misses.
const shiftMargin = 3

// ComputeMaxShift returns the Request.MaxShift with which g cannot run out of squares. sheet is the demand of a
// sheet that holds g, and scope that of all the sheets whose puzzles must differ. The result depends on no seed.
func (g *Generator) ComputeMaxShift(sheet, scope *Demand) int {
	if !g.canShift() {
		return 0
	}
	own, all := sheet[g.Order], scope[g.Order]
	occupied := own.solutions
	if own.hasExample && g.Squares() > 1 {
		occupied = own.symmetricSolutions
	}
	if occupied+all.exposingPuzzles-own.exposingPuzzles <= g.Squares() {
		return own.openNumberSets
	}
	return own.openNumberSets + (occupied+shiftMargin*all.exposingSquares)/g.Squares()
}

// replacementQuery describes a puzzle to draw in place of another.
type replacementQuery struct {
	shift     int               // in steps
	verdict   int               // as Puzzle.verdict returns it
	maxDraws  int               // to find one square that isAllowed
	isAllowed func(Puzzle) bool // is asked before the gaps are chosen, and after
}

// drawReplacement returns a puzzle of g that satisfies query and has not been dealt, or false if it finds none.
// The caller proves the puzzle.
func (d *Dealer) drawReplacement(g *Generator, m *masker, query replacementQuery) (Puzzle, bool) {
	drawAllowedSquare := func(rng *rand.Rand) magic.Square {
		for range query.maxDraws {
			square := g.source.draw(rng).Scaled(int64(query.shift)*g.source.shiftStep, 1)
			if query.isAllowed(Puzzle{Spec: &g.Spec, Answer: square}) {
				return square
			}
		}
		return magic.Square{}
	}
	for range repeatsBeforeGivingUp {
		m.effort = 0
		puzzle, ok := g.prefer(m, trialFinds*g.trialEffort(), drawAllowedSquare)
		if !ok {
			break
		}
		isUnused := d.dealt[puzzle.Fingerprint()] == nil || g.isLoose()
		if isUnused && puzzle.verdict() == query.verdict && query.isAllowed(puzzle) {
			puzzle.IsShifted = query.shift > 0
			return puzzle, true
		}
	}
	return Puzzle{}, false
}

// drawShiftedPuzzle returns a puzzle of g with the given verdict, from the smallest shift that has one left.
func (d *Dealer) drawShiftedPuzzle(g *Generator, s *stock, m *masker, verdict int) (Puzzle, error) {
	query := replacementQuery{verdict: verdict, maxDraws: 1, isAllowed: func(Puzzle) bool { return true }}
	for s.minShift = max(s.minShift, 1); s.minShift <= g.maxShift; s.minShift++ {
		query.shift = s.minShift
		if puzzle, ok := d.drawReplacement(g, m, query); ok {
			s.lead += verdict
			return d.take(g, s, puzzle, true, m)
		}
	}
	return Puzzle{}, d.runOut(g, s)
}
