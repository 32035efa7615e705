package generate

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"

	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/number"
	"worksheets/internal/generate/solve"
)

// source supplies the full squares for a request.
type source struct {
	notation  number.Notation
	shapes    shapes
	cells     *interval // that hold every number, as calculations count them; nil if there can be none
	draw      func(*rand.Rand) magic.Square
	verify    func(magic.Square) error
	wider     func(times int) Cure // how to get so many times as many squares, if there is a way
	identity  string               // equal for requests that mean the same squares
	size      int                  // how many squares there are, if that is known and small
	shiftStep int64                // what a shift adds to each cell; 0 if the request sets the numbers
	isVast    bool                 // no build can use up its squares
	charted   bool                 // blankLimits holds for these squares without a trial
}

// Generator makes the puzzles of one Request. It is safe for concurrent use.
type Generator struct {
	Spec
	source       source
	fallback     *Puzzle // a puzzle known to exist, for squares that are not charted
	verbatim     bool    // the fallback is the teacher's own, and the only one
	keepsSteps   bool
	maxShift     int
	getSuccessor func() *Generator // is used when the puzzles run out; nil without calculations
}

// New checks a request and settles its level and blanks. Its errors are
// *Refusal, and never depend on a seed.
func New(r Request) (*Generator, error) {
	if r.ShowNumbers == AsTiles {
		r.ShowNumbers = Yes
		g, err := New(r)
		if err == nil {
			g.hasTiles = true
		}
		return g, err
	}
	if g := newSingleUnknown(r); g != nil {
		return g, nil
	}
	own, err := judgeGrid(r)
	if err != nil {
		return nil, err
	}
	if len(own.Grid.Gaps) > 0 || own.Letters != nil {
		r.Grid = &own.Grid
		return ownPuzzle(r, own)
	}
	if r.Task == Construct {
		r.Method = r.Method.For(r.Order)
	}
	g := &Generator{Task: r.Task, Order: r.Order, Method: r.Method, TotalShown: r.ShowTotal, keepsSteps: r.Explained, maxShift: r.MaxShift}
	switch {
	case r.Grid != nil:
		g.Order, g.Method = r.Grid.Order, Own
		g.source, err = ownSource(r, own)
	case r.ListsNumbers():
		g.source, err = listSource(r)
		r.ShowNumbers = cmp.Or(r.ShowNumbers, Yes)
	case r.Kind != number.Sum:
		g.source, err = layeredSource(r)
	case r.Numbers != nil:
		g.source, err = poolSource(r)
	default:
		g.source, err = spacedSource(r)
	}
	if err != nil {
		return nil, err
	}
	g.setNumbers(g.source.notation, g.source.shapes)
	return g, g.task().prepare(g, r)
}

// Identity is the same for generators that make the same puzzles from a seed.
// Seeds hash it, so every part is spelled out, and none may change.
func (g *Generator) Identity() string {
	var identity strings.Builder
	fmt.Fprintf(&identity, "%d %s %d %d %t %t %s", g.Order, g.Method, g.Level, g.Blanks, g.TotalShown, g.NumbersShown, g.source.identity)
	if g.Task != Fill {
		identity.WriteString(" " + string(g.Task))
	}
	for _, operation := range g.operations {
		fmt.Fprintf(&identity, " %s %d", operation, g.Calculated)
	}
	return identity.String()
}

func spaced(numbers ...int64) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.FormatInt(n, 10)
	}
	return strings.Join(words, " ")
}

// Squares is how many squares the puzzles come from, or math.MaxInt if that is large or unknown.
func (g *Generator) Squares() int { return cmp.Or(g.source.size, math.MaxInt) }

// Effort is counted in runs of the solver, never by the clock. A trial must
// find trialFinds puzzles, and a real draw may work at least fifty times as long
// for one, so a request that passes its trial does not fail by an unlucky seed.
const (
	trialFinds = 3
	drawEffort = 400_000
)

func (g *Generator) trialEffort() int { return min(8000, 200_000/(g.Order*g.Order)) }

// feasible reports whether the Spec can be served, whatever the user's seed.
func (g *Generator) feasible() bool {
	if g.source.charted {
		return true
	}
	m := g.masker(rand.New(rand.NewPCG(1, 2)))
	defer maskers.Put(m)
	for range trialFinds {
		puzzle, ok := g.search(m, g.trialEffort(), g.source.draw)
		if !ok {
			return false
		}
		g.fallback = &puzzle
	}
	return true
}

// Draw makes one puzzle and proves it.
func (g *Generator) Draw(rng *rand.Rand) (Puzzle, error) {
	if g.verbatim {
		return *g.fallback, nil
	}
	m := g.masker(rng)
	defer maskers.Put(m)
	puzzle, ok := g.prefer(m, drawEffort, g.source.draw)
	switch {
	case !ok && g.fallback == nil:
		return Puzzle{}, errors.New("the search for a puzzle gave up: please report this config")
	case !ok:
		puzzle = *g.fallback
	}
	return puzzle, g.prove(puzzle, &m.solver)
}

var maskers = sync.Pool{New: func() any { return new(masker) }}

func (g *Generator) masker(rng *rand.Rand) *masker {
	m := maskers.Get().(*masker)
	m.Spec, m.rng, m.effort = g.Spec, rng, 0
	return m
}

// search masks the squares that draw supplies. An empty square ends the supply.
func (g *Generator) search(m *masker, effort int, draw func(*rand.Rand) magic.Square) (Puzzle, bool) {
	for m.effort < effort {
		square := draw(m.rng)
		if square.Order == 0 {
			break
		}
		m.start(square)
		if g.task().pose(m) {
			return g.puzzleIn(m), true
		}
	}
	return Puzzle{}, false
}

func (g *Generator) puzzleIn(m *masker) Puzzle {
	return Puzzle{Spec: &g.Spec, Answer: m.answer, Gaps: slices.Clone(m.clues.Gaps), calculations: m.calculate(), posed: m.posed}
}

// prove checks a finished puzzle afresh, so that a fault in a search cannot reach a key.
func (g *Generator) prove(p Puzzle, solver *solve.Solver) error {
	if err := g.source.verify(p.Answer); err != nil {
		return err
	}
	if !g.task().proves(p, solver) {
		return fmt.Errorf("a puzzle of order %d failed its proof: please report this config", g.Order)
	}
	return nil
}

func verifyDistinct(s magic.Square) error {
	if !isDistinct(s) {
		return errors.New("a square holds a number twice")
	}
	return s.Verify(s.Sum(0))
}
