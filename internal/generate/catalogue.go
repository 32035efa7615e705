package generate

import (
	"math/big"
	"math/rand/v2"

	"worksheets/internal/generate/magic"
)

// catalogue walks through every way to mask every square of a small source.
type catalogue struct {
	spec         *Spec
	squares      []magic.Square
	masks        [][]int
	index, taken int
}

// The largest catalogue that is opened.
const (
	mostMasks   = 20_000
	mostEntries = 2_000_000
)

// catalogue returns nil if there are too many masks or squares to go through.
func (g *Generator) catalogue(rng *rand.Rand) *catalogue {
	cells := g.Order * g.Order
	if g.Task != Fill || g.Calculated > 0 || new(big.Int).Binomial(int64(cells), int64(g.Blanks)).Cmp(big.NewInt(mostMasks)) > 0 {
		return nil
	}
	c := &catalogue{spec: &g.Spec, masks: subsets(cells, g.Blanks)}
	seen, fixed := map[Fingerprint]bool{}, rand.New(rand.NewPCG(1, 3))
	for idle := 0; idle < 4*patience(len(c.squares)); idle++ {
		square := g.source.draw(fixed)
		if answer := g.AnswerFingerprint(square); !seen[answer] {
			seen[answer], c.squares, idle = true, append(c.squares, square), 0
		}
		if len(c.squares)*len(c.masks) > mostEntries {
			return nil
		}
	}
	c.index = rng.IntN(len(c.squares) * len(c.masks))
	return c
}

// stride is a prime above mostEntries, so stepping by it visits each entry once, scattered.
const stride = 2_000_003

func (c *catalogue) next() (Puzzle, bool) {
	entries := len(c.squares) * len(c.masks)
	c.index, c.taken = (c.index+stride)%entries, c.taken+1
	return Puzzle{Spec: c.spec, Answer: c.squares[c.index%len(c.squares)], Gaps: c.masks[c.index/len(c.squares)]}, c.taken <= entries
}

// subsets lists the ways to choose k of the numbers below n, each rising.
func subsets(n, k int) [][]int {
	if k == 0 {
		return [][]int{nil}
	}
	var all [][]int
	for last := k - 1; last < n; last++ {
		for _, rest := range subsets(last, k-1) {
			all = append(all, append(rest[:len(rest):len(rest)], last))
		}
	}
	return all
}
