package generate

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/number"
)

// poolSource supplies squares of distinct multiples of the step from a pool.
// It works in counts of the step, and scales at the end.
func poolSource(r Request) (source, error) {
	u, err := newRuler(r)
	if err != nil {
		return source{}, err
	}
	n, pool := int64(r.Order), u.pool.multiples(u.size)
	if held := pool.high - pool.low + 1; held < n*n {
		return source{}, refuse(Numbers, "a square of order %d needs %d different numbers, and %s holds %d in steps of %s", n, n*n, r.Numbers[0], max(held, 0), r.Step).
			try(set(Numbers, u.between(u.pool.low, (pool.low+n*n-1)*u.size)).saying(" or wider"), set(Order, max(MinOrder, r.Order-1)))
	}
	totals := interval{n*(pool.low-1) + magic.Constant(r.Order), n*(pool.high-n*n) + magic.Constant(r.Order)}
	if r.Total != nil {
		if totals, err = u.poolTotals(r, totals); err != nil {
			return source{}, err
		}
	}
	if pool.high-pool.low+1 == n*n && u.step > 0 && u.pool.low == pool.low*u.size { // every number is needed
		r.Start, r.Total, r.Numbers = new(number.Only(r.Numbers[0].Low)), nil, nil
		s, err := spacedSource(r)
		s.wider = widenPool
		return s, err
	}
	return source{
		notation: u.notation,
		cells:    &u.pool,
		shapes:   shapes{u.shapes(pool), u.shapes(totals)},
		draw: func(rng *rand.Rand) magic.Square {
			if r.Order == 3 {
				return threeFromPool(pool, totals.multiples(3), rng).Scaled(0, u.size)
			}
			return fromPool(r.Order, pool, totals.draw(rng), rng).Scaled(0, u.size)
		},
		verify: func(s magic.Square) error {
			total := s.Sum(0) / u.size
			if slices.Min(s.Cells) < u.pool.low || slices.Max(s.Cells) > u.pool.high || total < totals.low || total > totals.high {
				return errors.New("a square left its pool of numbers")
			}
			return verifyDistinct(s)
		},
		wider:    widenPool,
		identity: fmt.Sprintf("pool%s {%s} {%s}", u.ratio(u.size), spaced(pool.low, pool.high), spaced(totals.low, totals.high)),
	}, nil
}

func widenPool(int) Cure { return Cure{Before: "widen ", Setting: Numbers} }

func (u ruler) shapes(counts interval) []string {
	return u.notation.ShapesBetween(counts.low*u.size, counts.high*u.size, u.size)
}

// poolTotals narrows the totals that the pool can reach to those asked for.
func (u ruler) poolTotals(r Request, reach interval) (interval, error) {
	stride, reason := u.size, "the step"
	if r.Order == 3 {
		stride, reason = 3*u.size, "three times the centre"
	}
	counts := u.total.multiples(stride)
	totals := interval{counts.low * (stride / u.size), counts.high * (stride / u.size)}.within(reach)
	switch {
	case floorDivide(u.total.high, u.size) < reach.low || -floorDivide(-u.total.low, u.size) > reach.high:
		return totals, refuse(Total, "with numbers from %s, the total of order %d lies between %s and %s",
			r.Numbers[0], r.Order, u.notation.Exact(reach.low*u.size), u.notation.Exact(reach.high*u.size)).
			try(set(Total, u.between(reach.low*u.size, reach.high*u.size))).try(u.poolAround(r)...)
	case totals.empty():
		return totals, refuse(Total, "a total of order %d is a multiple of %s (%s), which %s is not; the nearest that work are %s and %s",
			r.Order, u.notation.Exact(stride), reason, r.Total, u.notation.Exact(counts.high*stride), u.notation.Exact(counts.low*stride)).
			try(set(Total, u.notation.Exact(counts.high*stride)), set(Total, u.notation.Exact(counts.low*stride)))
	}
	return totals, nil
}

// threeFromPool builds c, c ± a, c ± b, c ± (a + b) and c ± (a − b).
func threeFromPool(pool, centres interval, rng *rand.Rand) magic.Square {
	c := centres.draw(rng)
	reach := interval{1, min(c-pool.low, pool.high-c) - 1}
	for {
		// At least one draw in five passes, since reach is never less than 3.
		if a, b := reach.draw(rng), reach.draw(rng); a+b <= reach.high+1 && a != b && a != 2*b && b != 2*a {
			return aroundCentre(c, a, b).Turned(rng.IntN(magic.Symmetries))
		}
	}
}

func aroundCentre(c, a, b int64) magic.Square {
	return magic.Square{Order: 3, Cells: []int64{
		c + a, c - a - b, c + b,
		c - a + b, c, c + a - b,
		c - b, c + a + b, c - a,
	}}
}

// fromPool starts from the closest-packed numbers that make the total, and scatters them.
func fromPool(order int, pool interval, total int64, rng *rand.Rand) magic.Square {
	above := total - magic.Constant(order)
	offset := floorDivide(above, int64(order))
	square := magic.Arrange(order, int(above-offset*int64(order)), rng).Scaled(offset, 1)
	scatter(square, pool, rng)
	return square
}

// scatter adds an amount to one pattern of cells and takes it from another. A
// pattern has one cell on every line, so every line keeps its total.
func scatter(s magic.Square, pool interval, rng *rand.Rand) {
	n := s.Order
	used := make(map[int64]bool, len(s.Cells))
	for _, value := range s.Cells {
		used[value] = true
	}
	room := min(slices.Min(s.Cells)-pool.low, pool.high-slices.Max(s.Cells)) + int64(n*n)
	var previous, raised, lowered []int
	columns := rng.Perm(n)
	for range 100 * n * n {
		i, j := rng.IntN(n), rng.IntN(n)
		if columns[i], columns[j] = columns[j], columns[i]; !isPattern(columns) {
			continue
		}
		raised, lowered = raised[:0], lowered[:0]
		for row, column := range previous {
			if column != columns[row] {
				raised, lowered = append(raised, row*n+column), append(lowered, row*n+columns[row])
			}
		}
		previous = append(previous[:0], columns...)
		amount := 1 + rng.Int64N(1+rng.Int64N(room))
		free := func(value int64) bool { return pool.low <= value && value <= pool.high && !used[value] }
		blocked := slices.ContainsFunc(raised, func(up int) bool {
			return !free(s.Cells[up]+amount) || slices.ContainsFunc(lowered, func(down int) bool {
				return !free(s.Cells[down]-amount) || s.Cells[down]-amount == s.Cells[up]+amount
			})
		})
		for k := 0; k < len(raised) && !blocked; k++ {
			delete(used, s.Cells[raised[k]])
			delete(used, s.Cells[lowered[k]])
			s.Cells[raised[k]] += amount
			s.Cells[lowered[k]] -= amount
			used[s.Cells[raised[k]]], used[s.Cells[lowered[k]]] = true, true
		}
	}
}

// isPattern reports whether the cells (row, columns[row]) meet each diagonal once.
func isPattern(columns []int) bool {
	falling, rising := 0, 0
	for row, column := range columns {
		if column == row {
			falling++
		}
		if column == len(columns)-1-row {
			rising++
		}
	}
	return falling == 1 && rising == 1
}
