package generate

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"

	"worksheets/internal/generate/solve"
)

// offer is a level and a set of clues that a request allows, with its blanks.
type offer struct {
	level        solve.Level
	numbersShown bool
	Span
}

// offers lists the ways to serve a request at the given levels: the gentlest
// first, and without the numbers before with them.
func (g *Generator) offers(r Request, levels ...solve.Level) []offer {
	var offers []offer
	for _, level := range levels {
		for _, shown := range []bool{false, true} {
			// Without its numbers an open puzzle could be filled with anything.
			unwanted := r.ShowNumbers == Auto && (level == solve.Open && !shown || level == solve.Easy && shown)
			if unwanted || r.ShowNumbers == Yes && !shown || r.ShowNumbers == No && shown {
				continue
			}
			if span := BlankSpan(g.Order, level, g.TotalShown, shown); span.Max > 0 {
				offers = append(offers, offer{level, shown, span})
			}
		}
	}
	return offers
}

// choose settles the level, the clues and the count of blanks.
func (g *Generator) choose(r Request) error {
	asked, isAsked := r.Blanks.of(g.Order)
	if isAsked && asked == 0 {
		g.Level = solve.Easy
		return nil
	}
	cells := g.Order * g.Order
	if r.Calculations == InEveryGap {
		if !isAsked || r.Blanks.UpTo {
			asked = min(cmp.Or(asked, cells), cells)
		}
		g.Level = solve.Easy
		return g.addCalculations(r, asked)
	}
	offers := g.offers(r, solve.Easy, solve.Medium, solve.Hard)
	if r.Level != 0 {
		offers = g.offers(r, r.Level)
	}
	if len(offers) == 0 {
		return g.refuseLevel(r)
	}

	var served bool
	switch {
	case !isAsked:
		usual := g.usualBlanks(offers[0].level)
		served = g.takeFirst(offers, usual, 1) || g.takeFirst(offers, usual+1, cells)
	case r.Blanks.UpTo:
		served = g.takeFirst(offers, min(asked, cells), 1)
	default:
		served = g.takeFirst(offers, asked, asked)
	}
	if served {
		return nil
	}
	if isAsked && !r.Blanks.UpTo && r.Calculations == WhenNeeded && g.source.cells != nil &&
		g.selectHighestLevel(offers, min(asked, cells)) {
		return g.addCalculations(r, asked)
	}
	return g.refuseBlanks(r, offers, asked)
}

// selectHighestLevel sets the Spec to the highest level in offers that is feasible with at most maxBlanks, and to
// its largest count of blanks. Calculations go on top of that, so more blanks never give a lower level.
func (g *Generator) selectHighestLevel(offers []offer, maxBlanks int) bool {
	for level := offers[len(offers)-1].level; level >= offers[0].level; level-- {
		levelOffers := slices.DeleteFunc(slices.Clone(offers), func(o offer) bool { return o.level != level })
		if g.takeFirst(levelOffers, maxBlanks, 1) {
			return true
		}
	}
	return false
}

// addCalculations makes up the blanks that were asked for.
func (g *Generator) addCalculations(r Request, asked int) error {
	switch cells := g.Order * g.Order; {
	case asked > cells:
		return refuse(BlankCount, "a square of order %d has %d cells, and this asks for %d blanks", g.Order, cells, asked).
			try(set(BlankCount, cells), set(BlankCount, "max"))
	case g.source.cells == nil:
		return refuse(Calculate, "calculations need cells that are numbers and, in a product square, whole ones").try(set(Calculate, string(Never)))
	}
	g.Calculated = asked - g.Blanks
	g.operations = slices.DeleteFunc(slices.Clone(Operations), func(o Operation) bool { return !slices.Contains(r.Operations, o) })
	g.measures.WidestNotes = g.calculationShapes(*g.source.cells)
	if g.fallback != nil { // found before there were calculations
		m := g.masker(rand.New(rand.NewPCG(1, 2)))
		m.start(g.fallback.Answer)
		for _, gap := range g.fallback.Gaps {
			m.blank(gap)
		}
		g.fallback.calculations = m.calculate()
	}
	g.getSuccessor = sync.OnceValue(g.buildSuccessor)
	return nil
}

// buildSuccessor returns a generator of the same level and clues with one more of its gaps calculated, or nil if
// there is none. The most blanks that a level reaches can allow few puzzles: a hard 3×3 with 7 has only 8 masks.
func (g *Generator) buildSuccessor() *Generator {
	successor := *g
	successor.Blanks--
	successor.Calculated++
	successor.fallback, successor.getSuccessor = nil, sync.OnceValue(successor.buildSuccessor)
	if !BlankSpan(g.Order, g.Level, g.TotalShown, g.NumbersShown).covers(successor.Blanks) || !successor.feasible() {
		return nil
	}
	return &successor
}

// takeFirst sets the Spec to the first count, going from one to the other, that
// an offer serves.
func (g *Generator) takeFirst(offers []offer, from, to int) bool {
	step := 1
	if to < from {
		step = -1
	}
	for g.Blanks = from; g.Blanks != to+step; g.Blanks += step {
		for _, o := range offers {
			g.Level, g.NumbersShown = o.level, o.numbersShown
			if o.covers(g.Blanks) && g.feasible() {
				return true
			}
		}
	}
	return false
}

func (g *Generator) refuseLevel(r Request) error {
	clues, other := "with the missing numbers hidden", true
	if r.ShowNumbers == Yes {
		clues, other = "with the missing numbers shown", false
	}
	r.ShowNumbers = Auto
	if len(g.offers(r, r.Level)) == 0 {
		return refuse(Level, "order %d has no %s puzzles", g.Order, r.Level).
			try(set(Order, g.Order+1), set(Level, (r.Level-1).String()), set(Level, (r.Level-2).String()))
	}
	return refuse(Level, "order %d has no %s puzzles %s", g.Order, r.Level, clues).
		try(set(ShowNumbers, other), set(Level, (r.Level-1).String()))
}

func (g *Generator) refuseBlanks(r Request, offers []offer, asked int) error {
	span := offers[0].Span
	for _, o := range offers {
		span = Span{min(span.Min, o.Min), max(span.Max, o.Max)}
	}
	what := fmt.Sprintf("a puzzle of order %d with a single answer", g.Order)
	if r.Level != 0 {
		what = fmt.Sprintf("a puzzle of order %d at the level %s", g.Order, r.Level)
	}
	wanted := fmt.Sprintf("this asks for %d", asked)
	if r.Blanks.Text != "" {
		wanted = fmt.Sprintf("%s is %d", r.Blanks.Text, asked)
	}

	refusal := refuse(BlankCount, "%s can be made with %s blanks; %s", what, span, wanted).or(BlankRatio, Level)
	if asked == 0 || span.covers(asked) || r.Blanks.UpTo && asked > span.Max {
		// The count is charted, so it is these particular squares that allow no puzzle.
		refusal.Message = what + " cannot be made from these squares"
		if asked > 0 && !r.Blanks.UpTo {
			refusal.Message += fmt.Sprintf(" with %d blanks", asked)
			if g.takeFirst(offers, asked-1, 0) || g.takeFirst(offers, asked+1, span.Max+1) {
				refusal.Message += fmt.Sprintf("; the nearest count that works is %d", g.Blanks)
				refusal = refusal.try(set(BlankCount, g.Blanks))
			}
		}
	}
	return refusal.try(g.waysOut(r, span, asked)...)
}

func (g *Generator) waysOut(r Request, span Span, asked int) []Cure {
	var ways []Cure
	switch {
	case asked == 0 || r.Blanks.UpTo && asked >= span.Min:
	case asked < span.Min:
		ways = append(ways, set(BlankCount, span.Min))
	case r.Blanks.Text != "":
		ways = append(ways, set(BlankRatio, "up to "+r.Blanks.Text))
	default:
		ways = append(ways, set(BlankCount, "max"))
	}
	if r.Calculations == Never {
		ways = append(ways, set(Calculate, string(WhenNeeded)))
	}
	for apart := solve.Level(1); apart < solve.Expert && r.Level != 0; apart++ { // the nearest first
		for _, level := range []solve.Level{r.Level - apart, r.Level + apart} {
			if level >= solve.Easy && level <= solve.Expert {
				ways = append(ways, set(Level, level.String()))
			}
		}
	}
	if r.ShowNumbers == No {
		ways = append(ways, set(ShowNumbers, true))
	}
	return append(ways, set(Level, solve.Open.String()).saying(" to allow several answers"))
}

func (s Span) String() string {
	if s.Min <= 1 {
		return fmt.Sprintf("up to %d", s.Max)
	}
	return fmt.Sprintf("%d to %d", s.Min, s.Max)
}

// tryOut tries whether these numbers allow a task that has no level to choose.
func (g *Generator) tryOut() error {
	if !g.feasible() {
		return refuse(Activity, "these numbers give no `%s` question with a single answer", g.Task).
			hint("use a square whose numbers all differ").try(set(Activity, string(Fill)))
	}
	return nil
}
