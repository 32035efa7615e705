package generate

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	"worksheets/internal/generate/solve"
)

var soakSeeds = flag.Int("soak", 0, "try this many seeds at both ends of every span, at every order")

// eachSpanEnd calls try with a request for each end of each span of an order.
func eachSpanEnd(order int, try func(name string, r Request)) {
	for level := solve.Easy; level < solve.Open; level++ {
		for _, total := range []bool{true, false} {
			for _, numbers := range []Choice{Yes, No} {
				span := BlankSpan(order, level, total, numbers == Yes)
				if span.Max == 0 {
					continue
				}
				for _, blanks := range []int{span.Min, span.Max} {
					r := DefaultRequest()
					r.Order, r.Level, r.ShowTotal, r.ShowNumbers, r.Blanks.Count = order, level, total, numbers, &blanks
					try(fmt.Sprintf("order=%d/%s/total=%t/numbers=%t/blanks=%d", order, level, total, numbers == Yes, blanks), r)
				}
			}
		}
	}
}

// TestSoak also demands a wide margin: no draw may need a quarter of its allowed effort.
func TestSoak(t *testing.T) {
	seeds, highest := *soakSeeds, MaxOrder
	if seeds == 0 {
		seeds, highest = 1, 8
	}
	for order := MinOrder; order <= highest; order++ {
		eachSpanEnd(order, func(name string, r Request) {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				g := mustNew(t, r)
				for seed := range uint64(seeds) {
					m := g.masker(rand.New(rand.NewPCG(seed, uint64(order))))
					puzzle, ok := g.search(m, drawEffort/4, g.source.draw)
					if !ok || len(puzzle.Gaps) != *r.Blanks.Count || puzzle.Level != r.Level {
						t.Fatalf("seed %d: found %t, with %d blanks", seed, ok, len(puzzle.Gaps))
					}
					if err := g.prove(puzzle, &m.solver); err != nil {
						t.Fatalf("seed %d: %v", seed, err)
					}
				}
			})
		})
	}
}

func mustNew(t *testing.T, r Request) *Generator {
	t.Helper()
	g, err := New(r)
	if err != nil {
		t.Fatal(err)
	}
	return g
}
