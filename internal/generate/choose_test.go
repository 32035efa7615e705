package generate

import (
	"testing"

	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/number"
	"worksheets/internal/generate/solve"
)

func TestNewNeverLowersLevelAsBlanksIncrease(t *testing.T) {
	for name, c := range map[string]struct {
		maxOrder int
		change   func(*Request)
	}{
		"default":          {MaxOrder, nil},
		"no total":         {MaxOrder, func(r *Request) { r.ShowTotal = false }},
		"list":             {MaxOrder, func(r *Request) { r.ShowNumbers = Yes }},
		"no list":          {MaxOrder, func(r *Request) { r.ShowNumbers = No }},
		"no list or total": {MaxOrder, func(r *Request) { r.ShowTotal, r.ShowNumbers = false, No }},
		"classic":          {8, func(r *Request) { r.Method = magic.Classic }},
		"pool":             {7, func(r *Request) { r.Numbers = []number.Range{*span("1..100")} }},
		"product":          {4, func(r *Request) { r.Kind = number.Product }},
	} {
		for order := MinOrder; order <= c.maxOrder; order++ {
			previousLevel := solve.Easy
			for blanks := 1; blanks <= min(order*order, 4*order); blanks++ {
				r := request(order, c.change)
				r.Blanks.Count = &blanks
				g := mustNew(t, r)
				if g.Level < previousLevel || g.Blanks+g.Calculated != blanks {
					t.Errorf("%s, order %d: %d blanks give %s with %d + %d blanks, and one fewer gives %s",
						name, order, blanks, g.Level, g.Blanks, g.Calculated, previousLevel)
				}
				previousLevel = g.Level
			}
		}
	}
}

func TestNewAddsCalculationsOnTopOfHard(t *testing.T) {
	g := mustNew(t, request(6, func(r *Request) { r.Blanks.Count = new(25) }))
	if g.Level != solve.Hard || g.Blanks != 21 || g.Calculated != 4 {
		t.Errorf("25 blanks give %s with %d + %d blanks, expected hard with 21 + 4", g.Level, g.Blanks, g.Calculated)
	}
}

func TestDeduplicatorCalculatesMoreGapsWhenMasksRunOut(t *testing.T) {
	const puzzleCount = 400
	puzzles, err := deal(t, request(3, func(r *Request) { r.Method, r.Blanks.Count = magic.Classic, new(8) }), puzzleCount)
	if err != nil {
		t.Fatal(err)
	}
	fingerprints := map[Fingerprint]bool{}
	for _, p := range puzzles {
		if fingerprints[p.Fingerprint()] = true; p.Level != solve.Hard || len(p.Gaps)+len(p.calculations) != 8 {
			t.Fatalf("a puzzle is %s with %d + %d blanks, expected hard with 8", p.Level, len(p.Gaps), len(p.calculations))
		}
	}
	if len(fingerprints) != puzzleCount {
		t.Errorf("%d puzzles differ, expected %d", len(fingerprints), puzzleCount)
	}
}
