package generate

import (
	"math/rand/v2"
	"slices"
	"strings"

	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/number"
)

// largestTable is the last times table that a pupil knows.
const largestTable = 12

// setter makes the calculations of one square as a teacher would: in the square's own kind
// of number, of about its size, and with + 0 or × 1 only if the operations allow nothing else.
type setter struct {
	rng          *rand.Rand
	cells        []int64
	one          int64
	grain        int64 // every number that is not a count is a multiple of it
	table        int64 // the times table that all the cells are in, or 1
	largest      int64 // of the cells, without its sign
	hasNegatives bool
}

func newSetter(spec *Spec, square magic.Square, rng *rand.Rand) setter {
	s := setter{rng: rng, one: spec.Notation.Unit(), grain: 1, table: 1}
	var common int64
	for _, cell := range square.Cells {
		if spec.Notation.Kind == number.Product {
			cell = spec.Notation.Rat(cell).Num().Int64()
		}
		s.cells = append(s.cells, cell)
		common = number.GCD(common, cell)
		s.largest, s.hasNegatives = max(s.largest, cell, -cell), s.hasNegatives || cell < 0
	}
	if s.one > 1 {
		s.grain = max(1, number.GCD(common, s.one))
	} else if common > 0 {
		for s.table = common; common%10 == 0; common /= 10 {
			s.grain *= 10 // 30 + 40, not 31 + 39
		}
	}
	s.largest = max(s.largest, 3*s.grain)
	return s
}

// mostTakenFrom and mostDivided bound the numbers that stand before − and ÷.
func mostTakenFrom(largest int64) int64 { return largest + largest/2 }

func mostDivided(largest, one int64) int64 { return max(2*largest, min(4*largest, 100*one)) }

// makeCalculation returns a calculation for cell. It uses the first of operations that needs no trivial operand, or
// else the first of operations.
func (s setter) makeCalculation(cell int, operations []Operation) calculation {
	makers := [...]func(int64) (left, right operand, ok bool){s.sum, s.difference, s.product, s.quotient}
	for _, operation := range operations {
		if left, right, ok := makers[slices.Index(Operations, operation)](s.cells[cell]); ok {
			return calculation{cell, operation, left, right}
		}
	}
	left, right := s.makeFallbackOperands(s.cells[cell], operations[0])
	return calculation{cell, operations[0], left, right}
}

// maxFallbackFactor is the largest factor that a page has space for, since pages are measured for largestTable.
const maxFallbackFactor = 99

// makeFallbackOperands returns operands for a value that operation cannot make within the usual limits, such as
// 13 × 13, 1 × 7, 0 + 1 or 4 ÷ 4. Subtraction never needs it.
func (s setter) makeFallbackOperands(value int64, operation Operation) (left, right operand) {
	switch {
	case operation == Divide:
		divisor := interval{2, min(largestTable, mostDivided(s.largest, s.one)/max(1, value, -value))}.draw(s.rng)
		return operand{value: value * divisor}, operand{divisor, true}
	case operation == Add:
		s.grain = 1 // 4 + 6 among multiples of 10
		if left, right, ok := s.sum(value); ok {
			return left, right
		}
		right = operand{value: value}
	case value == 0:
		left = operand{interval{2, largestTable}.draw(s.rng), true}
	default:
		factor := s.findFallbackFactor(max(value, -value))
		left, right = operand{factor, true}, operand{value: value / factor}
	}
	if s.rng.IntN(2) == 0 {
		return right, left
	}
	return left, right
}

// findFallbackFactor returns the smallest factor of magnitude above largestTable that does not leave 1, or else 1.
func (s setter) findFallbackFactor(magnitude int64) int64 {
	for factor := int64(largestTable + 1); factor <= maxFallbackFactor && s.table == 1; factor++ {
		if magnitude%(factor*s.grain) == 0 && magnitude/factor != s.one {
			return factor
		}
	}
	return 1
}

// between draws a multiple of the grain that is none of the unwanted, if there is one.
func (s setter) between(low, high int64, unwanted ...int64) (int64, bool) {
	counts := interval{low, high}.multiples(s.grain)
	if counts.empty() {
		return 0, false
	}
	size, drawn := counts.high-counts.low+1, counts.draw(s.rng)-counts.low
	for i := range int64(len(unwanted) + 1) {
		if v := (counts.low + (drawn+i)%size) * s.grain; !slices.Contains(unwanted, v) {
			return v, true
		}
	}
	return 0, false
}

func (s setter) sum(v int64) (left, right operand, ok bool) {
	low, high := v/5, v-v/5 // so that neither part is next to nothing
	if s.hasNegatives {
		low, high = max(v, 0)-s.largest, min(v, 0)+s.largest
	}
	part, ok := s.between(low, high, 0, v)
	return operand{value: part}, operand{value: v - part}, ok
}

// difference can make any cell, since there is always room above the largest.
func (s setter) difference(v int64) (left, right operand, ok bool) {
	most := mostTakenFrom(s.largest)
	high := min(most-v, max(v, s.largest/2))
	low := high / 4
	if s.hasNegatives {
		low, high = max(-s.largest, -most-v), min(s.largest, most-v)
	}
	taken, ok := s.between(low, high, 0, -v)
	return operand{value: v + taken}, operand{value: taken}, ok
}

func (s setter) product(v int64) (left, right operand, ok bool) {
	var counts, easy []int64
	for k := int64(2); k <= largestTable; k++ {
		if rest := max(v, -v) / k; v != 0 && v%k == 0 && rest != s.one && (s.one == 1 || rest%s.grain == 0) {
			counts = append(counts, k)
			if rest <= largestTable*s.grain {
				easy = append(easy, k)
			}
		}
	}
	if s.table > 1 {
		counts, easy = nil, nil
		if max(v, -v) > s.table {
			counts = []int64{max(v, -v) / s.table}
		}
	}
	if easy != nil {
		counts = easy
	} else if counts == nil {
		return left, right, false
	}
	k := s.signed(counts[s.rng.IntN(len(counts))])
	left, right = operand{k, true}, operand{value: v / k}
	if s.one == 1 && s.rng.IntN(2) == 0 {
		left, right = right, left
	}
	return left, right, true
}

func (s setter) quotient(v int64) (left, right operand, ok bool) {
	size := max(v, -v)
	if size == 0 || size == s.one {
		return left, right, false
	}
	k := s.signed(interval{2, min(largestTable, mostDivided(s.largest, s.one)/size)}.draw(s.rng))
	return operand{value: v * k}, operand{k, true}, true
}

func (s setter) signed(k int64) int64 {
	if s.hasNegatives && s.rng.IntN(2) == 0 {
		return -k
	}
	return k
}

// calculationShapes returns the widest that calculations can be for cells in an interval.
func (s *Spec) calculationShapes(cells interval) (shapes []string) {
	notation := s.notationOf(operand{})
	largest := max(cells.high, -cells.low, 3)
	most := mostTakenFrom(largest)
	if slices.Contains(s.operations, Divide) {
		most = mostDivided(largest, notation.Unit())
	}
	shapesUpTo := func(size int64) []string {
		if cells.low < 0 {
			return notation.ShapesBetween(-size, size, 1)
		}
		return notation.ShapesBetween(0, size, 1)
	}
	rights := shapesUpTo(largest)
	if slices.Contains(s.operations, Multiply) || slices.Contains(s.operations, Divide) {
		rights = append(rights, wholeNumbers.Shapes(largestTable, largestTable*max(-1, min(0, cells.low)))...)
	}
	for _, right := range rights {
		if strings.HasPrefix(right, number.Minus) {
			right = "(" + right + ")"
		}
		for _, left := range slices.Concat(shapesUpTo(most), rights) {
			shapes = append(shapes, left+" + "+right)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(shapes)))
}
