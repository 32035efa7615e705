package generate

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"worksheets/internal/generate/solve"
	"worksheets/internal/testkit"
)

// checkSteps gives each step to a new pupil, who knows only the givens and what the steps that it cites conclude.
func checkSteps(t *testing.T, p Puzzle) {
	t.Helper()
	steps, whole, hardest := solve.Explain(p.Clues()), newPupil(p.Clues()), solve.Easy
	for i, step := range steps {
		reader := newPupil(p.Clues())
		for _, cited := range step.Cites {
			isTrialsOwn := !slices.ContainsFunc(steps[cited:i], func(s solve.Step) bool { return !s.Supposed })
			if steps[cited].Supposed && !isTrialsOwn {
				t.Fatalf("step %d of %v cites a supposition that has ended", i+1, p)
			} else if step.Supposed || !steps[cited].Supposed {
				reader.accept(steps[cited])
			}
		}
		if err := reader.check(step, steps[:i]); err != nil {
			t.Fatalf("step %d, %+v, of %v: %v", i+1, step, p, err)
		}
		if !step.Supposed {
			whole.accept(step)
		}
		hardest = max(hardest, step.Rule.Level())
	}
	for cell, value := range p.Answer.Cells {
		if found, ok := whole.cells[cell]; !ok || found != value {
			t.Fatalf("the steps do not put %d in cell %d of %v", value, cell, p)
		}
	}
	if hardest != p.Level {
		t.Errorf("the steps of a %s puzzle are %s", p.Level, hardest)
	}
}

func (p *pupil) accept(s solve.Step) {
	for gap, options := range p.options {
		if !slices.Contains(s.Gaps, gap) {
			options = without(options, s.Reserved)
		}
		if gap == s.Refuted.Cell {
			options = without(options, s.Refuted.Numbers)
		}
		for _, narrowed := range s.Narrowed {
			if narrowed.Cell == gap {
				options = without(options, without(options, narrowed.Numbers))
			}
		}
		p.options[gap] = options
	}
	if s.Cell != solve.NoCell {
		p.write(s.Cell, s.Value)
	}
}

func (p *pupil) check(s solve.Step, before []solve.Step) error {
	isStuck := s.Clash.Kind == solve.NothingFits
	cell, value, ok := s.Cell, s.Value, true
	switch {
	case s.Rule == solve.Suppose && s.Supposed:
		return nil
	case s.Rule == solve.Suppose:
		tried, last := before[s.Cites[len(s.Cites)-2]], before[len(before)-1]
		if tried.Rule != solve.Suppose || tried.Cell != s.Refuted.Cell || tried.Value != s.Refuted.Numbers[0] || last.Clash.Kind == solve.NoClash {
			return errors.New("that was not tried, or led to no contradiction")
		}
		ok = s.Cell == solve.NoCell || slices.Equal(except(p.options[s.Cell], tried.Value), []int64{s.Value})
	case s.Gaps != nil:
		if err := p.checkNarrowing(s); err != nil {
			return err
		}
	case s.FollowsOn:
		pair := before[s.Cites[0]]
		ok = len(pair.Gaps) == 2 && slices.Contains(pair.Gaps, s.Cell) && pair.Amount-pair.Value == s.Value
	case s.Rule == solve.FullLine || s.Rule == solve.LastGap:
		cell, value, ok = p.deduce(map[int]int64{int(s.Line): 1})
	case s.Rule == solve.Centre:
		cell, value, ok = p.centreRule()
	case s.Rule == solve.ShareOut:
		cell, value = solve.TheTotal, p.sharedTotal()
	case s.Rule == solve.OnlyNumber && isStuck:
		options, isOpen := p.options[s.Cell]
		ok = isOpen && len(options) == 0
	case s.Rule == solve.OnlyNumber:
		ok = slices.Equal(p.options[s.Cell], []int64{s.Value})
	case s.Rule == solve.OnlyPlace && isStuck:
		ok = slices.Contains(p.unused, s.Value) && p.places(s.Value) == nil
	case s.Rule == solve.OnlyPlace:
		ok = slices.Equal(p.places(s.Value), []int{s.Cell})
	default:
		times, amount := map[int]int64{}, int64(0)
		for _, term := range s.Terms {
			times[int(term.Line)], amount = term.Times, amount+term.Times*term.Amount
		}
		cell, value, ok = p.deduce(times)
		ok = ok && amount == s.Times*s.Value
	}
	if !ok || cell != s.Cell || value != s.Value {
		return fmt.Errorf("it does not follow: got cell %d, value %d, %t", cell, value, ok)
	}
	return p.checkClash(s)
}

func (p *pupil) checkClash(s solve.Step) error {
	switch s.Clash.Kind {
	case solve.NotFree:
		if slices.Contains(p.options[s.Cell], s.Value) {
			return errors.New("that number is free")
		}
	case solve.WrongTotal:
		p.write(s.Cell, s.Value)
		if sum, gaps := p.read(int(s.Clash.Line)); gaps != nil || sum != s.Clash.Value || sum == p.total {
			return fmt.Errorf("that line holds %d, with %d gaps", sum, len(gaps))
		}
	default:
	}
	return nil
}

func (p *pupil) checkNarrowing(s solve.Step) error {
	sum, gaps := p.read(int(s.Line))
	if !p.totalKnown || s.Amount != p.total-sum || !slices.Equal(gaps, s.Gaps) {
		return fmt.Errorf("the line has the gaps %v and holds %d", gaps, sum)
	}
	ways := p.ways(int(s.Line))
	for _, way := range ways {
		slices.Sort(way)
	}
	slices.SortFunc(ways, slices.Compare)
	ways = slices.CompactFunc(ways, slices.Equal)
	if (ways == nil) != (s.Clash.Kind == solve.NothingFits) || s.Fits != nil && !slices.EqualFunc(ways, s.Fits, slices.Equal) {
		return fmt.Errorf("these fit: %v", ways)
	}
	for _, before := range s.Before {
		if !slices.Equal(before.Numbers, p.options[before.Cell]) {
			return fmt.Errorf("cell %d was %v", before.Cell, p.options[before.Cell])
		}
	}
	for _, excluded := range s.Excluded {
		if !slices.Equal(without(excluded.Numbers, p.options[excluded.Cell]), excluded.Numbers) {
			return fmt.Errorf("cell %d was %v", excluded.Cell, p.options[excluded.Cell])
		}
	}
	p.work(int(s.Line))
	for _, narrowed := range s.Narrowed {
		if !slices.Equal(narrowed.Numbers, p.options[narrowed.Cell]) {
			return fmt.Errorf("cell %d can hold %v", narrowed.Cell, p.options[narrowed.Cell])
		}
	}
	for _, reserved := range s.Reserved {
		if slices.ContainsFunc(ways, func(way []int64) bool { return !slices.Contains(way, reserved) }) {
			return fmt.Errorf("some way lacks %d", reserved)
		}
	}
	if s.Cell != solve.NoCell && !slices.Equal(p.options[s.Cell], []int64{s.Value}) {
		return fmt.Errorf("cell %d can hold %v", s.Cell, p.options[s.Cell])
	}
	return nil
}

func TestEveryStepFollowsFromThoseThatItCites(t *testing.T) {
	for order := 4; order <= 6; order++ {
		for level := solve.Medium; level <= solve.Expert; level++ {
			for _, blanks := range []Blanks{{}, MostBlanks()} {
				g := mustNew(t, request(order, func(r *Request) { r.Level, r.Blanks, r.ShowTotal = level, blanks, order != 5 }))
				for seed := range testkit.Many(12) {
					checkSteps(t, mustDraw(t, g, seed))
				}
			}
		}
	}
}
