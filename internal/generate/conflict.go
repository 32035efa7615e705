package generate

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"worksheets/internal/generate/magic"
)

// SheetEntry is a dealt puzzle of a sheet, with its generator and the random stream for a replacement.
type SheetEntry struct {
	Puzzle    *Puzzle
	Generator *Generator
	Random    *rand.Rand
}

// conflictResolver replaces the puzzles of one sheet that conflict.
type conflictResolver struct {
	dealer         *Dealer
	puzzleCount    int
	final, pending solutionIndex
	minShifts      map[searchKey]int // a search with a smaller shift has failed
}

type searchKey struct {
	generator   *Generator
	maxConflict conflict
}

// ResolveConflicts replaces puzzles of sheet until none exposes the solution of another and no example is a rotation
// or reflection of a solution, as far as their generators allow. A puzzle without a conflict stays as it was dealt.
func (d *Dealer) ResolveConflicts(sheet []SheetEntry) error {
	r := conflictResolver{d, len(sheet), newSolutionIndex(), newSolutionIndex(), map[searchKey]int{}}
	sheet = slices.SortedStableFunc(slices.Values(sheet), func(a, b SheetEntry) int {
		return cmp.Or(cmp.Compare(a.Generator.getPriority(), b.Generator.getPriority()),
			cmp.Compare(a.Generator.Squares(), b.Generator.Squares()))
	})
	// A puzzle that can shift always finds a square, so no other is replaced for its sake.
	for _, entry := range sheet {
		if !entry.Generator.canShift() {
			r.pending.addPuzzle(*entry.Puzzle, 1)
		}
	}
	for _, entry := range sheet {
		if !entry.Generator.canShift() {
			r.pending.addPuzzle(*entry.Puzzle, -1)
		}
		if err := r.resolveEntry(entry); err != nil {
			return err
		}
		r.final.addPuzzle(*entry.Puzzle, 1)
	}
	return nil
}

// priority orders the puzzles of a sheet by how hard it is for them to find another square.
type priority int

const (
	fixedPriority priority = iota
	exposingPriority
	hiddenPriority // these puzzles may share a square
	shiftingPriority
)

func (g *Generator) getPriority() priority {
	switch {
	case g.canShift():
		return shiftingPriority
	case g.verbatim || g.Squares() == 1:
		return fixedPriority
	case g.ExposesSolution():
		return exposingPriority
	}
	return hiddenPriority
}

func (r *conflictResolver) findConflict(puzzle Puzzle) conflict {
	return max(r.final.findConflict(puzzle, finalExposure), r.pending.findConflict(puzzle, pendingExposure))
}

// resolveEntry replaces the puzzle of entry by one with the least conflict, if that is less than its own.
func (r *conflictResolver) resolveEntry(entry SheetEntry) error {
	g := entry.Generator
	current := r.findConflict(*entry.Puzzle)
	if current <= repeatedSolution || g.mayRepeat() {
		return nil
	}
	m, s := g.masker(entry.Random), r.dealer.stocks[g]
	defer maskers.Put(m)
	query := replacementQuery{verdict: entry.Puzzle.verdict(), maxDraws: g.computeMaxDraws(r.puzzleCount * magic.Symmetries)}
	for maxConflict := range current {
		query.isAllowed = func(puzzle Puzzle) bool { return r.findConflict(puzzle) <= maxConflict }
		key := searchKey{g, maxConflict}
		for query.shift = max(r.minShifts[key], s.minShift); query.shift <= g.maxShift; query.shift++ {
			if puzzle, ok := r.dealer.drawReplacement(g, m, query); ok {
				*entry.Puzzle, r.dealer.dealt[puzzle.Fingerprint()] = puzzle, s
				return g.prove(puzzle, &m.solver)
			}
			r.minShifts[key] = query.shift + 1
		}
	}
	return nil
}
