package generate

import (
	"maps"
	"math"
	"slices"

	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/number"
	"worksheets/internal/generate/solve"
)

// maxExposingGaps is the largest count of hidden cells with which a grid still shows its solution.
const maxExposingGaps = 2

// ExposesSolution reports whether a sheet prints these puzzles with at most two cells hidden or wrong.
func (s *Spec) ExposesSolution() bool {
	return s.Task != Construct && s.Blanks+s.Calculated+s.expressionCount <= maxExposingGaps
}

func (s *Spec) isExample() bool { return s.task() == example{} }

// hashValue adds value to hash as the number that it prints. Unlike mark, it gives the same result for a teacher's grid
// and a generated one, whose products and letters are encoded differently.
func (s *Spec) hashValue(hash Fingerprint, value int64) Fingerprint {
	if s.Notation.Kind == number.Sum {
		return s.mark(hash, value)
	}
	for _, character := range s.Notation.Exact(value) + " " {
		hash = hash.With(uint64(character))
	}
	return hash
}

// hashSolution identifies square by the numbers that it prints.
func (s *Spec) hashSolution(square magic.Square) (hash Fingerprint) {
	for _, cell := range square.Cells {
		hash = s.hashValue(hash, cell)
	}
	return hash
}

func (p Puzzle) hashTotal() Fingerprint { return p.hashValue(Fingerprint(p.Order), p.Total()) }

// isSolvedBy reports whether the square of other, which has p's order and total, is a correct filling of p.
func (p Puzzle) isSolvedBy(other Puzzle) bool {
	var gapSum, otherGapSum Fingerprint // sums of hashes, which are equal for the same numbers in any order
	for cell, value := range p.Answer.Cells {
		hash, otherHash := p.hashValue(0, value), other.hashValue(0, other.Answer.Cells[cell])
		if _, isGap := slices.BinarySearch(p.Gaps, cell); isGap {
			gapSum, otherGapSum = gapSum+hash, otherGapSum+otherHash
		} else if hash != otherHash {
			return false
		}
	}
	return !p.NumbersShown || gapSum == otherGapSum
}

// hashSymmetries returns hashSolution of square and of its rotations and reflections.
func (s *Spec) hashSymmetries(square magic.Square) []Fingerprint {
	hashes := make([]Fingerprint, magic.Symmetries)
	for symmetry := range hashes {
		hashes[symmetry] = s.hashSolution(square.Turned(symmetry))
	}
	return hashes
}

// conflict is how much a square and the other puzzles of its sheet tell about each other, from least to most.
type conflict int

const (
	noConflict       conflict = iota
	repeatedSolution          // which neither puzzle exposes
	rotatedExample
	pendingExposure // of or by a puzzle that can still be replaced
	finalExposure
)

// solutionIndex holds some puzzles of a sheet.
type solutionIndex struct {
	questions, exposed, exampleSymmetries map[Fingerprint]int // counts, by hashSolution
	// An open puzzle has other solutions than its own square, so it is compared with each grid of its hashTotal.
	openByTotal, exposedByTotal map[Fingerprint][]Puzzle
}

func newSolutionIndex() solutionIndex {
	return solutionIndex{
		map[Fingerprint]int{}, map[Fingerprint]int{}, map[Fingerprint]int{}, map[Fingerprint][]Puzzle{}, map[Fingerprint][]Puzzle{},
	}
}

// addPuzzle adds puzzle if delta is 1. If delta is -1 it removes puzzle, which must be the first that is left.
func (index solutionIndex) addPuzzle(puzzle Puzzle, delta int) {
	hash, total := puzzle.hashSolution(puzzle.Answer), puzzle.hashTotal()
	updateList := func(byTotal map[Fingerprint][]Puzzle) {
		if delta > 0 {
			byTotal[total] = append(byTotal[total], puzzle)
		} else {
			byTotal[total] = byTotal[total][1:]
		}
	}
	if puzzle.Level == solve.Open {
		updateList(index.openByTotal)
	}
	if puzzle.ExposesSolution() {
		index.exposed[hash] += delta
		updateList(index.exposedByTotal)
	}
	if !puzzle.isExample() {
		index.questions[hash] += delta
		return
	}
	for _, symmetry := range puzzle.hashSymmetries(puzzle.Answer) {
		index.exampleSymmetries[symmetry] += delta
	}
}

// findConflict returns the conflict of puzzle with the indexed puzzles. If one exposes a solution of the other, the
// result is exposure. A puzzle whose gaps are not chosen yet has no more conflict than it will have with them.
func (index solutionIndex) findConflict(puzzle Puzzle, exposure conflict) conflict {
	hash, total := puzzle.hashSolution(puzzle.Answer), puzzle.hashTotal()
	isQuestion := func(hash Fingerprint) bool { return index.questions[hash] > 0 }
	solvesOpen := func(open Puzzle) bool { return open.isSolvedBy(puzzle) }
	switch {
	case puzzle.ExposesSolution() && (isQuestion(hash) || slices.ContainsFunc(index.openByTotal[total], solvesOpen)),
		!puzzle.isExample() && index.exposed[hash] > 0,
		puzzle.Level == solve.Open && slices.ContainsFunc(index.exposedByTotal[total], puzzle.isSolvedBy):
		return exposure
	case puzzle.isExample() && slices.ContainsFunc(puzzle.hashSymmetries(puzzle.Answer), isQuestion),
		!puzzle.isExample() && index.exampleSymmetries[hash] > 0:
		return rotatedExample
	case isQuestion(hash):
		return repeatedSolution
	}
	return noConflict
}

// SharedSolution is a square that solves several puzzles of a sheet, or one and is printed by another.
type SharedSolution struct {
	Indexes   []int // of the puzzles, rising
	IsExposed bool  // the grid of one of them shows it
}

// ListSharedSolutions returns the squares that several of puzzles share, in the order of their first puzzles.
func ListSharedSolutions(puzzles []Puzzle) (shared []SharedSolution) {
	indexesByHash, openIndexesByTotal := map[Fingerprint][]int{}, map[Fingerprint][]int{}
	for i, puzzle := range puzzles {
		hash := puzzle.hashSolution(puzzle.Answer)
		indexesByHash[hash] = append(indexesByHash[hash], i)
		if puzzle.Level == solve.Open {
			openIndexesByTotal[puzzle.hashTotal()] = append(openIndexesByTotal[puzzle.hashTotal()], i)
		}
	}
	for _, indexes := range slices.SortedFunc(maps.Values(indexesByHash), slices.Compare) {
		first := puzzles[indexes[0]]
		isExposed := slices.ContainsFunc(indexes, func(i int) bool { return puzzles[i].ExposesSolution() })
		if isExposed {
			isUnsolved := func(i int) bool { return !puzzles[i].isSolvedBy(first) }
			indexes = append(indexes, slices.DeleteFunc(slices.Clone(openIndexesByTotal[first.hashTotal()]), isUnsolved)...)
			indexes = slices.Compact(slices.Sorted(slices.Values(indexes)))
		}
		if len(indexes) > 1 && slices.ContainsFunc(indexes, func(i int) bool { return !puzzles[i].isExample() }) {
			shared = append(shared, SharedSolution{indexes, isExposed})
		}
	}
	return shared
}

// SuggestMoreSquares returns a *Refusal whose suggested fix or hint says how g can give a square of its own to each of
// puzzleCount puzzles, and whether a wider range of numbers does that.
func (g *Generator) SuggestMoreSquares(puzzleCount int) (suggestion *Refusal, canWiden bool) {
	suggestion = refuse(Grid, "these settings have too few squares").or(Start, Offset, Total, Numbers, Kind)
	switch {
	case g.source.wider != nil:
		factor := math.Ceil(2 * float64(puzzleCount) / float64(g.Squares()))
		return suggestion.try(g.source.wider(int(factor))), true
	case g.Method == Own:
		return suggestion.hint("give each of these puzzles a grid of its own, or keep only one of them"), false
	}
	return suggestion.hint("ask for fewer of these puzzles"), false
}
