package generate

import (
	"cmp"
	"math"
	"math/rand/v2"

	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/number"
	"worksheets/internal/generate/solve"
)

// Dealer keeps the puzzles of a worksheet different, and the answers on each of
// its sheets as different as they can be. Puzzles are drawn independently, in
// any order, and then handed to it in a fixed order, sheet by sheet.
type Dealer struct {
	wanted  int
	dealt   map[Fingerprint]*stock // whose each puzzle was
	answers map[Fingerprint]int    // their uses on the current sheet
	stocks  map[*Generator]*stock
}

// stock is what the Dealer has learnt of one Generator.
type stock struct {
	dealt       int
	lost        map[Fingerprint]bool // its puzzles that another Generator was dealt
	rest        *catalogue           // opened once random draws keep repeating
	isSpent     bool                 // its puzzles are loose, and have run out
	onSheet     int
	distinct    int  // answers on the current sheet
	lead        int  // of its magic squares over its near misses, on the current sheet
	round       int  // how often each answer has been used on it, at the least
	isExhausted bool // its own puzzles have run out
	minShift    int  // the puzzles of smaller shifts have run out
}

// NewDealer returns a Dealer for a worksheet of about this many puzzles.
func NewDealer(puzzles int) *Dealer {
	return &Dealer{puzzles, make(map[Fingerprint]*stock, puzzles), map[Fingerprint]int{}, map[*Generator]*stock{}}
}

// NextSheet forgets the answers of the sheet before.
func (d *Dealer) NextSheet() {
	clear(d.answers)
	for _, s := range d.stocks {
		s.onSheet, s.distinct, s.round, s.lead = 0, 0, 0, 0
	}
}

// How many draws in a row may repeat a puzzle before the catalogue is opened
// and, where there is none, before the puzzles count as used up.
const (
	repeatsBeforeCatalogue = 40
	repeatsBeforeGivingUp  = 400
)

// patience is how many draws it takes to be all but sure of meeting the last of
// about this many squares.
func patience(squares int) int { return 256 + 16*squares }

// computeMaxDraws returns how many draws find a square of g that is none of excludedCount others, if there is one.
func (g *Generator) computeMaxDraws(excludedCount int) int {
	const maxUncountedSquares = 64 // such squares are slow to draw, and there are seldom few
	const maxLargeSourceDraws = 64 // no sheet holds a noticeable share of such squares
	if g.source.isVast && g.Notation.Kind == number.Sum {
		return maxLargeSourceDraws
	}
	return patience(min(excludedCount, cmp.Or(g.source.size, maxUncountedSquares)))
}

// Deal returns drawn, or another puzzle of g from rng if drawn would be a repeat.
func (d *Dealer) Deal(g *Generator, drawn Puzzle, rng *rand.Rand) (Puzzle, error) {
	if g.mayRepeat() {
		d.answers[g.AnswerFingerprint(drawn.Answer)] += drawn.uses()
		return drawn, nil
	}
	s := d.stocks[g]
	if s == nil {
		s = &stock{lost: map[Fingerprint]bool{}}
		d.stocks[g] = s
	}
	m := g.masker(rng)
	defer maskers.Put(m)
	puzzle, replaced, verdict := drawn, false, s.verdictFor(drawn)
	for repeats := 0; repeats < repeatsBeforeGivingUp && !s.isExhausted; repeats++ {
		s.isSpent = s.isSpent || g.isLoose() && repeats >= repeatsBeforeCatalogue
		fresh := d.answers[g.AnswerFingerprint(puzzle.Answer)] <= s.round
		if fresh && puzzle.verdict() == verdict && (!d.isTaken(puzzle, s) || s.isSpent) {
			s.lead += verdict
			return d.take(g, s, puzzle, replaced, m)
		}
		if repeats == repeatsBeforeCatalogue && s.rest == nil && !g.isLoose() {
			s.rest = g.catalogue(rng)
		}
		if s.rest != nil {
			return d.fromCatalogue(g, s, m, verdict)
		}
		if other, leastUses, ok := d.redraw(g, s, m); ok {
			puzzle, replaced = other, true
		} else {
			s.round = max(s.round+1, min(leastUses, d.answers[g.AnswerFingerprint(puzzle.Answer)]))
		}
	}
	return d.drawAfterExhaustion(g, s, m, verdict)
}

// drawAfterExhaustion returns a puzzle with other numbers or more calculations, once g's own have run out.
func (d *Dealer) drawAfterExhaustion(g *Generator, s *stock, m *masker, verdict int) (Puzzle, error) {
	s.isExhausted = true
	if g.maxShift > 0 || g.getSuccessor == nil || g.getSuccessor() == nil {
		return d.drawShiftedPuzzle(g, s, m, verdict)
	}
	drawn, err := g.getSuccessor().Draw(m.rng)
	if err != nil {
		return Puzzle{}, err
	}
	puzzle, err := d.Deal(g.getSuccessor(), drawn, m.rng)
	if err != nil {
		return Puzzle{}, d.runOut(g, s)
	}
	s.dealt++
	return puzzle, nil
}

// ShowsAnswers is true of puzzles that should be dealt first, so that the rest of the sheet can have other answers.
func (s *Spec) ShowsAnswers() bool { return s.task().showsAnswer() }

// uses is what a puzzle counts against its answer. One that shows it counts for more than a sheet
// can hold, so that square comes again only if there is no other.
func (s *Spec) uses() int {
	if s.ShowsAnswers() {
		return 1 << 20
	}
	return 1
}

// mayRepeat is true of what a teacher wrote out in full, which every sheet shows.
func (g *Generator) mayRepeat() bool {
	return g.verbatim || g.Method == Own && (g.task() == example{} || g.Task == Check)
}

// isLoose is true of puzzles that may all be the same grid, and so differ only where they can.
func (g *Generator) isLoose() bool { return g.Level == solve.Open || g.Task == Construct }

// mostLead keeps about half of a sheet's squares to check magic, with no pattern to go by.
const mostLead = 2

func (s *stock) verdictFor(drawn Puzzle) int {
	if lead := s.lead + drawn.verdict(); max(lead, -lead) > mostLead {
		return -drawn.verdict()
	}
	return drawn.verdict()
}

func (d *Dealer) isTaken(puzzle Puzzle, s *stock) bool {
	fingerprint := puzzle.Fingerprint()
	owner := d.dealt[fingerprint]
	if owner != nil && owner != s {
		s.lost[fingerprint] = true
	}
	return owner != nil
}

// IsPlentiful reports whether g's puzzles are sure to last, if it gives wanted
// of the total that must all differ. It does not depend on a seed.
func (g *Generator) IsPlentiful(wanted, total int) bool {
	if g.mayRepeat() || g.isLoose() || g.maxShift > 0 || g.source.isVast || g.source.size >= 2*total {
		return true
	}
	if g.Task == Check {
		return false // its near misses would hide a lack of magic squares
	}
	// If there were hardly more than total, this many would all differ about once in 100,000 times.
	samples := 5 * int(math.Sqrt(float64(total))+1)
	if samples >= wanted {
		return false // dealing them is quicker, and certain
	}
	seen, rng := map[Fingerprint]bool{}, rand.New(rand.NewPCG(1, 4))
	for range samples {
		puzzle, err := g.Draw(rng)
		if err != nil || seen[puzzle.Fingerprint()] {
			return false
		}
		seen[puzzle.Fingerprint()] = true
	}
	return true
}

// redraw masks a square that the sheet has not used in this round. If there is none, it says how little any is used.
func (d *Dealer) redraw(g *Generator, s *stock, m *masker) (puzzle Puzzle, leastUses int, ok bool) {
	m.effort, leastUses = 0, math.MaxInt
	draws := g.computeMaxDraws(s.distinct)
	puzzle, ok = g.prefer(m, trialFinds*g.trialEffort(), func(rng *rand.Rand) magic.Square {
		least := math.MaxInt
		for range draws {
			square := g.source.draw(rng)
			uses := d.answers[g.AnswerFingerprint(square)]
			if uses <= s.round {
				return square
			}
			least = min(least, uses)
		}
		leastUses = least
		return magic.Square{}
	})
	return puzzle, leastUses, ok
}

func (d *Dealer) fromCatalogue(g *Generator, s *stock, m *masker, verdict int) (Puzzle, error) {
	for puzzle, ok := s.rest.next(); ok; puzzle, ok = s.rest.next() {
		if d.dealt[puzzle.Fingerprint()] != s && g.task().proves(puzzle, &m.solver) && !d.isTaken(puzzle, s) {
			return d.take(g, s, puzzle, true, m)
		}
	}
	return d.drawAfterExhaustion(g, s, m, verdict)
}

func (d *Dealer) take(g *Generator, s *stock, puzzle Puzzle, unproved bool, m *masker) (Puzzle, error) {
	answer := g.AnswerFingerprint(puzzle.Answer)
	if d.answers[answer] == 0 {
		s.distinct++
	}
	d.answers[answer] += puzzle.uses()
	d.dealt[puzzle.Fingerprint()] = s
	s.dealt++
	if s.onSheet++; g.source.size > 0 {
		s.round = max(s.round, s.onSheet/g.source.size) // saves searching in vain for an unused answer
	}
	if unproved {
		return puzzle, g.prove(puzzle, &m.solver)
	}
	return puzzle, nil
}

func (d *Dealer) runOut(g *Generator, s *stock) error {
	found := s.dealt + len(s.lost)
	refusal := refuse(Count, "these settings run out of different puzzles after %d, and the worksheet needs more", found)
	if g.source.wider != nil {
		refusal.Cures = append(refusal.Cures, g.source.wider(2*d.wanted/max(1, found)))
	}
	if g.task() == (example{}) {
		refusal.Cures = append(refusal.Cures, Cure{Before: "write an example that every sheet repeats as a ", Setting: Grid})
	} else if g.Task == Fill && g.Blanks+g.Calculated < g.usualBlanks(solve.Easy) {
		refusal.Cures = append(refusal.Cures, Cure{Before: "raise ", Setting: BlankCount})
	}
	return refusal.or(Order).hint("ask for fewer puzzles")
}
