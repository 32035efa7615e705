package batch

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"worksheets/internal/fold"
	"worksheets/internal/generate"
	"worksheets/internal/render"
)

// slot is one puzzle to be made. Its seed depends on nothing outside its own sheet.
type slot struct {
	puzzle *generate.Puzzle
	lot    *lot
	sheet  *Sheet
	seed   generate.Fingerprint
}

// The random streams of a slot.
const (
	drawStream = iota
	redrawStream
	replacementStream
)

func (s slot) random(stream uint64) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(s.seed), uint64(s.seed.With(stream))))
}

func fingerprint(parts ...string) generate.Fingerprint {
	quoted := make([]string, len(parts))
	for i, part := range parts {
		quoted[i] = strconv.Quote(part)
	}
	sum := sha256.Sum256([]byte("[" + strings.Join(quoted, " ") + "]"))
	return generate.Fingerprint(binary.BigEndian.Uint64(sum[:]))
}

// slots makes room for the sheets' puzzles, and lists them in the order that they are dealt.
func (w *Worksheet) slots(sheets []*Sheet, puzzles map[*Sheet][]generate.Puzzle) []slot {
	slots := make([]slot, 0, countOfSheets(sheets))
	for _, s := range sheets {
		puzzles[s] = make([]generate.Puzzle, countOf(s.lots...))
		rest, earlier := puzzles[s], map[string]uint64{} // puzzles of the same settings on this sheet
		var hidden []slot
		for _, l := range slices.Concat(s.lots...) {
			seed, list := fingerprint(w.Design.Seed, w.Name, s.identity, l.identity), &hidden
			if l.generator.ShowsAnswers() {
				list = &slots
			}
			for i := range l.Count {
				earlier[l.identity]++
				*list = append(*list, slot{&rest[i], l, s, seed.With(earlier[l.identity])})
			}
			rest = rest[l.Count:]
		}
		slots = append(slots, hidden...)
	}
	return slots
}

// decks returns the sheets among which no puzzle may repeat: all the versions or sets, or one
// pupil's alone. A pupil's sheet must not change when somebody else joins or leaves the class.
func (w *Worksheet) decks() [][]*Sheet {
	if w.config.Roster == nil {
		return [][]*Sheet{w.Sheets}
	} else if w.sets != nil {
		return [][]*Sheet{w.sets}
	}
	return slices.Collect(slices.Chunk(w.Sheets, 1))
}

// namePupils gives each pupil's sheet its identity. Namesakes with the same settings are
// counted in the order of their spelling, so that sorting the class changes nothing.
func (w *Worksheet) namePupils() {
	if w.config.Roster == nil {
		return
	}
	namesakes := map[string]int{}
	for _, s := range slices.SortedStableFunc(slices.Values(w.Sheets), func(a, b *Sheet) int {
		return cmp.Or(cmp.Compare(a.Pupil, b.Pupil), cmp.Compare(a.Group, b.Group))
	}) {
		name := fold.Name(s.Pupil)
		var alike strings.Builder
		alike.WriteString(name)
		for _, l := range slices.Concat(s.lots...) {
			alike.WriteString("\n" + l.identity)
		}
		namesakes[alike.String()]++
		s.identity = fmt.Sprintf("pupil %d called %s", namesakes[alike.String()], name)
	}
}

// dealSize is how many puzzles are drawn before they are checked for repeats, so
// that running out of puzzles is found early.
const dealSize = 512

// fill draws the slots' puzzles in parallel, then makes them different in order. It passes each run of slots from one
// sheet to onSheet, which may be nil, before it deals the next.
func fill(ctx context.Context, jobs int, dealer *generate.Dealer, slots []slot, done *progress, onSheet func([]slot) error) error {
	sheetStart, dealtCount := 0, 0
	for hand := range slices.Chunk(slots, dealSize) {
		err := each(ctx, jobs, len(hand), func(i int) (err error) {
			*hand[i].puzzle, err = hand[i].lot.generator.Draw(hand[i].random(drawStream))
			done.add(1)
			return err
		})
		if err != nil {
			return err
		}
		for _, s := range hand {
			*s.puzzle, err = dealer.Deal(s.lot.generator, *s.puzzle, s.random(redrawStream))
			if err := cmp.Or(ctx.Err(), s.lot.Explain(err)); err != nil {
				return err
			}
			if dealtCount++; dealtCount < len(slots) && slots[dealtCount].sheet == s.sheet {
				continue
			}
			if onSheet != nil {
				if err := onSheet(slots[sheetStart:dealtCount]); err != nil {
					return err
				}
			}
			sheetStart = dealtCount
			dealer.NextSheet()
		}
	}
	return nil
}

// rehearse decides whether every deck has enough puzzles, by dealing those that might run
// out without the user's seed.
func (w *Worksheet) rehearse(ctx context.Context, jobs int) error {
	rehearsed := map[*lot]bool{} // the pupils of a group share their lots
	for _, sheets := range w.decks() {
		first := sheets[0].getFirstBatch()
		if rehearsed[first] {
			continue
		}
		rehearsed[first] = true
		if !markScarce(sheets) {
			continue
		}
		scarce, _ := byScarcity(w.slots(sheets, map[*Sheet][]generate.Puzzle{}))
		if err := fill(ctx, jobs, generate.NewDealer(len(scarce)), unseeded(scarce), new(progress), nil); err != nil {
			return err
		}
	}
	return nil
}

// markScarce reports whether any of a deck's lots might run out.
func markScarce(deck []*Sheet) (found bool) {
	wanted, total := map[*lot]int{}, countOfSheets(deck)
	for _, s := range deck {
		for _, l := range slices.Concat(s.lots...) {
			wanted[l] += l.Count
		}
	}
	for l, count := range wanted {
		l.scarce = count > 0 && !l.generator.IsPlentiful(count, total)
		found = found || l.scarce
	}
	return found
}

// byScarcity splits a deck, and puts the scarce slots with the fewest squares first.
func byScarcity(deck []slot) (scarce, plentiful []slot) {
	for _, s := range deck {
		if s.lot.scarce {
			scarce = append(scarce, s)
		} else {
			plentiful = append(plentiful, s)
		}
	}
	slices.SortStableFunc(scarce, func(a, b slot) int {
		return cmp.Compare(a.lot.generator.Squares(), b.lot.generator.Squares())
	})
	return scarce, plentiful
}

func unseeded(slots []slot) []slot {
	slots = slices.Clone(slots)
	for i := range slots {
		slots[i].seed = generate.Fingerprint(0).With(uint64(i))
	}
	return slots
}

// dealDeck fills a deck that passed its rehearsal. By chance a wide lot may take what a narrow
// one needs, so the narrow ones are then served first and, at the last, as in the rehearsal.
//
// Conflicts are resolved sheet by sheet, so that no version depends on a later one. In the other two orders they are
// resolved last, so that no replacement takes a puzzle that the rehearsal had.
func dealDeck(ctx context.Context, jobs int, deck []slot, done *progress) error {
	dealer := generate.NewDealer(len(deck))
	resolveSheet := func(sheet []slot) error { return resolveConflicts(dealer, sheet) }
	if fill(ctx, jobs, dealer, deck, done, resolveSheet) == nil {
		return nil
	}
	scarce, plentiful := byScarcity(deck)
	dealer = generate.NewDealer(len(deck))
	if fill(ctx, jobs, dealer, slices.Concat(scarce, plentiful), new(progress), nil) != nil {
		dealer = generate.NewDealer(len(deck))
		if err := fill(ctx, jobs, dealer, slices.Concat(unseeded(scarce), plentiful), new(progress), nil); err != nil {
			return err
		}
	}
	for len(deck) > 0 {
		puzzleCount := countOf(deck[0].sheet.lots...)
		if err := resolveSheet(deck[:puzzleCount]); err != nil {
			return err
		}
		deck = deck[puzzleCount:]
	}
	return nil
}

// deal makes the puzzles of every sheet.
func (w *Worksheet) deal(ctx context.Context, jobs int, done *progress) (map[*Sheet][]generate.Puzzle, error) {
	var decks [][]slot
	puzzles := map[*Sheet][]generate.Puzzle{}
	for _, sheets := range w.decks() {
		decks = append(decks, w.slots(sheets, puzzles))
	}
	err := each(ctx, jobs, len(decks), func(i int) error { return dealDeck(ctx, jobs/len(decks), decks[i], done) })
	return puzzles, err
}

const codeLength = 4

// code is a few characters made from a sheet's puzzles and answers.
func code(puzzles []generate.Puzzle) string {
	const characters = render.CodeCharacters
	const base = generate.Fingerprint(len(characters))
	var sum generate.Fingerprint
	for _, p := range puzzles {
		sum = sum.With(uint64(p.Fingerprint())).With(uint64(p.AnswerFingerprint(p.Answer)))
	}
	code := make([]byte, codeLength)
	for i := range code {
		code[i] = characters[sum%base]
		sum /= base
	}
	return string(code)
}
