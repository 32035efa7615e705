package generate

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/number"
	"worksheets/internal/generate/solve"
)

// What a pupil can work by hand.
const (
	largestFactor      = 12
	largestProductCell = 200
	largestCentre      = 20 // of a 3×3, whose product is then 8,000
	largestProduct     = 30_240
	largestCoefficient = 9
	leastCoefficient   = -4
)

// layeredSource supplies product and algebra squares. Both are built by adding
// encoded cells, which multiplies numbers or adds expressions.
func layeredSource(r Request) (source, error) {
	if r.Order > 4 {
		return source{}, refuse(Order, "%s squares come in orders 3 and 4", r.Kind).or(Kind).
			try(set(Order, 4), set(Kind, string(number.Sum)))
	}
	s := source{verify: verifyDistinct, identity: string(r.Kind), isVast: r.Order == 4}
	if r.Kind == number.Algebra {
		s.notation = number.Expressions(r.Letters[:]...)
		s.shapes = shapes{algebraShapes(s.notation, 1), algebraShapes(s.notation, int64(r.Order))}
		if r.Letters != DefaultRequest().Letters {
			s.identity += " in " + r.Letters[0] + r.Letters[1]
		}
		s.draw = suitedTo(r.Level, func(rng *rand.Rand) magic.Square { return algebraSquare(r.Order, rng) })
		return s, nil
	}
	p, err := products()
	largestTotal := int64(largestProduct)
	s.notation, s.draw, s.cells = p.notation, suitedTo(r.Level, p.drawFour), &interval{1, largestProductCell}
	if r.Order == 3 {
		s.draw, largestTotal = p.drawThree, largestCentre*largestCentre*largestCentre
	}
	s.shapes = shapes{wholeNumbers.Shapes(largestProductCell), wholeNumbers.Shapes(largestTotal)}
	return s, err
}

// suitedTo picks, for the hardest level, the square of several whose pairs of cells make the fewest different
// sums. In the rest a line's total all but names its numbers, and nothing has to be supposed.
func suitedTo(level solve.Level, draw func(*rand.Rand) magic.Square) func(*rand.Rand) magic.Square {
	if level != solve.Expert {
		return draw
	}
	return func(rng *rand.Rand) (best magic.Square) {
		fewest := math.MaxInt
		for range squaresCompared {
			square := draw(rng)
			if count := differentSums(square.Cells); count < fewest {
				best, fewest = square, count
			}
		}
		return best
	}
}

const squaresCompared = 24

func differentSums(cells []int64) int {
	sums := make([]int64, 0, len(cells)*len(cells)/2)
	for i, a := range cells {
		for _, b := range cells[:i] {
			sums = append(sums, a+b)
		}
	}
	slices.Sort(sums)
	return len(slices.Compact(sums))
}

// algebraShapes bounds the sum of so many cells.
func algebraShapes(notation number.Notation, cells int64) []string {
	a := cells * largestCoefficient
	return notation.Shapes(number.Expression(a, a), number.Expression(a, cells*leastCoefficient))
}

// layered adds two sets of four so that each member of each meets every line once.
func layered(first, second [4]int64, rng *rand.Rand) magic.Square {
	pattern := [16]int{0, 1, 2, 3, 2, 3, 0, 1, 3, 2, 1, 0, 1, 0, 3, 2}
	other := [16]int{0, 1, 2, 3, 3, 2, 1, 0, 1, 0, 3, 2, 2, 3, 0, 1}
	rng.Shuffle(4, func(i, j int) { first[i], first[j] = first[j], first[i] })
	rng.Shuffle(4, func(i, j int) { second[i], second[j] = second[j], second[i] })
	square := magic.Square{Order: 4, Cells: make([]int64, 16)}
	for i := range square.Cells {
		square.Cells[i] = first[pattern[i]] + second[other[i]]
	}
	return square.Turned(rng.IntN(magic.Symmetries))
}

// algebraSquare draws coefficients until the cells are distinct and small,
// which takes some tens of tries.
func algebraSquare(order int, rng *rand.Rand) magic.Square {
	expression := func(a, b interval) int64 { return number.Expression(a.draw(rng), b.draw(rng)) }
	for {
		var square magic.Square
		if small := (interval{-2, 2}); order == 3 {
			square = aroundCentre(expression(interval{1, 5}, interval{-1, 4}), expression(small, small), expression(small, small))
		} else {
			var first, second [4]int64
			for i := range first {
				first[i], second[i] = expression(interval{0, 5}, interval{0, 1}), expression(interval{0, 1}, interval{-2, 3})
			}
			square = layered(first, second, rng)
		}
		if !slices.ContainsFunc(square.Cells, awkward) && isDistinct(square) {
			return square
		}
	}
}

func isDistinct(s magic.Square) bool {
	_, repeats := s.Repeat()
	return !repeats
}

func awkward(cell int64) bool {
	a, b := number.Coefficients(cell)
	return cell == 0 || a < 0 || b < leastCoefficient || max(a, b) > largestCoefficient
}

// productStock lists the ways to make a product square of small whole numbers.
type productStock struct {
	notation number.Notation
	threes   []magic.Square
	fours    [][2][4]int64
}

var products = sync.OnceValues(func() (productStock, error) {
	// The codes of 1 to 200, where they have no prime factor above 19.
	bounds := []number.Value{number.Whole(128), number.Whole(81), number.Whole(125), number.Whole(49), number.Whole(121), number.Whole(169), number.Whole(17), number.Whole(19)}
	notation, err := number.Products(4, bounds...)
	codes, small := make([]int64, largestProductCell+1), map[int64]bool{}
	for k := int64(1); k <= largestProductCell; k++ {
		codes[k], _ = notation.Encode(number.Whole(k)) // only sums can fail
		small[codes[k]] = true
	}
	return productStock{notation, productThrees(codes, small), productFours(codes)}, err
})

func productThrees(codes []int64, small map[int64]bool) []magic.Square {
	var squares []magic.Square
	for centre := 1; centre <= largestCentre; centre++ {
		for a := 1; a < centre; a++ {
			for b := a + 1; b < centre; b++ {
				square := aroundCentre(codes[centre], codes[a]-codes[centre], codes[b]-codes[centre])
				if !slices.ContainsFunc(square.Cells, func(c int64) bool { return !small[c] }) && isDistinct(square) {
					squares = append(squares, square)
				}
			}
		}
	}
	return squares
}

// productFours pairs sets of four factors, each with 1 in it, whose sixteen products differ.
func productFours(codes []int64) [][2][4]int64 {
	type factors struct {
		codes   [4]int64
		product int
	}
	var sets []factors
	for a := 2; a <= largestFactor; a++ {
		for b := a + 1; b <= largestFactor; b++ {
			for c := b + 1; c <= largestFactor; c++ {
				sets = append(sets, factors{[4]int64{0, codes[a], codes[b], codes[c]}, a * b * c})
			}
		}
	}
	var pairs [][2][4]int64
	rng := rand.New(rand.NewPCG(1, 1))
	for i, first := range sets {
		for _, second := range sets[:i] {
			if first.product*second.product > largestProduct {
				continue
			}
			if isDistinct(layered(first.codes, second.codes, rng)) {
				pairs = append(pairs, [2][4]int64{first.codes, second.codes})
			}
		}
	}
	return pairs
}

func (p productStock) drawThree(rng *rand.Rand) magic.Square {
	return p.threes[rng.IntN(len(p.threes))].Turned(rng.IntN(magic.Symmetries))
}

func (p productStock) drawFour(rng *rand.Rand) magic.Square {
	pair := p.fours[rng.IntN(len(p.fours))]
	return layered(pair[0], pair[1], rng)
}
