package generate

import (
	"math"
	"math/rand/v2"

	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/solve"
)

// What a puzzle's explanation should stay within, so that a child can follow it.
const (
	mostWords       = 495
	wordsForEachGap = 29 // where that comes to more
	longestTrial    = 4  // steps from a supposition to its contradiction
)

// effortForShortness is how long shorter explanations are sought, in runs of the solver. With other than the usual
// blanks a puzzle may be dear to find, and whoever asks for more expects it to be long.
func (g *Generator) effortForShortness() int {
	const withUsual, withFewer, withMore = 20_000, 600, 800
	switch usual := g.usualBlanks(g.Level); {
	case g.Blanks < usual:
		return withFewer
	case g.Blanks > usual:
		return withMore / g.Order // since these runs are long
	}
	return withUsual
}

// candidates is how many puzzles may be tried. Explaining a large one takes ten times as long as
// finding it, so above the orders that pupils mostly meet, only so many cells are explained.
func (g *Generator) candidates() int {
	const largestCommon, mostCells = 6, 500
	if g.Order <= largestCommon {
		return math.MaxInt
	}
	return mostCells / (g.Order * g.Order)
}

// variations is how many puzzles are tried on one square. Changing a puzzle is quicker than finding another.
const variations = 12

// prefer is search, but passes over puzzles whose reasoning is long for as long as that is cheap.
func (g *Generator) prefer(m *masker, effort int, draw func(*rand.Rand) magic.Square) (Puzzle, bool) {
	first, ok := g.search(m, effort, draw)
	if !ok || g.Level <= solve.Easy || g.Level == solve.Open || g.candidates() < 2 {
		return first, ok
	}
	patience := g.effortForShortness()
	for puzzle, tried := first, 1; ok && tried <= g.candidates() && m.effort < patience; tried++ {
		if steps := puzzle.shortSteps(&m.solver); steps != nil {
			if g.keepsSteps {
				puzzle.deductions = steps
			}
			return puzzle, true
		}
		if tried%variations != 0 && m.vary() {
			puzzle = g.puzzleIn(m)
		} else {
			puzzle, ok = g.search(m, patience, draw)
		}
	}
	return first, true
}

// shortSteps returns nil if the steps are long.
func (p Puzzle) shortSteps(solver *solve.Solver) []solve.Step {
	const citations = 0.85 // they are found last, and take about the rest
	most := max(mostWords, wordsForEachGap*p.Blanks)
	clues := p.Clues()
	if solver.Grade(clues, p.Level).Length > most {
		return nil
	}
	steps := solver.ExplainWithin(clues, int(citations*float64(most)))
	if solve.Length(steps) > most || solve.LongestTrial(steps) > longestTrial {
		return nil
	}
	return steps
}
