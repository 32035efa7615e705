package generate

import (
	"fmt"
	"math/big"
	"math/rand/v2"

	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/number"
)

// interval is the integers from low to high.
type interval struct{ low, high int64 }

func (i interval) empty() bool               { return i.low > i.high }
func (i interval) draw(rng *rand.Rand) int64 { return i.low + rng.Int64N(i.high-i.low+1) }
func (i interval) within(j interval) interval {
	return interval{max(i.low, j.low), min(i.high, j.high)}
}

// multiples returns the k for which k × size lies in the interval.
func (i interval) multiples(size int64) interval {
	return interval{-floorDivide(-i.low, size), floorDivide(i.high, size)}
}

func floorDivide(a, b int64) int64 {
	if a%b < 0 {
		return a/b - 1
	}
	return a / b
}

// ruler is the numbers of a sum request, encoded.
type ruler struct {
	notation                   number.Notation
	step, size                 int64 // size is step without its sign
	offset, start, total, pool interval
}

func tooLarge(setting Setting) *Refusal {
	return refuse(setting, "this makes numbers of more than 15 digits, counting decimal places").or(Offset, Start, Total, Numbers, Step).
		try(Cure{Before: "use a smaller ", Setting: setting, After: ", or fewer decimal places"})
}

func newRuler(r Request) (ruler, error) {
	if r.Step.Sign() == 0 {
		return ruler{}, refuse(Step, "a step of 0 would put the same number in every cell").
			try(set(Step, 1), set(Step, 5).saying(" for the five times table"))
	}
	var u ruler
	var steps interval
	step, pool := number.Only(r.Step), (*number.Range)(nil)
	if r.Numbers != nil {
		pool = &r.Numbers[0]
	}
	settings := []struct {
		setting Setting
		written *number.Range
		encoded *interval
	}{{Step, &step, &steps}, {Offset, r.Offset, &u.offset}, {Start, r.Start, &u.start}, {Total, r.Total, &u.total}, {Numbers, pool, &u.pool}}

	var values []number.Value
	for _, s := range settings {
		if s.written != nil {
			values = append(values, s.written.Low, s.written.High)
		}
	}
	var err error
	if u.notation, err = number.Sums(r.Fractions, values...); err != nil {
		return ruler{}, tooLarge(Step)
	}
	for _, s := range settings {
		if s.written == nil {
			continue
		}
		low, lowErr := u.notation.Encode(s.written.Low)
		high, highErr := u.notation.Encode(s.written.High)
		if lowErr != nil || highErr != nil {
			return ruler{}, tooLarge(s.setting)
		}
		*s.encoded = interval{low, high}
	}
	u.step, u.size = steps.low, max(steps.low, -steps.low)
	if u.size > number.Limit/int64(r.Order*r.Order) {
		return ruler{}, tooLarge(Step)
	}
	return u, nil
}

// spacedSource supplies squares of offset + k × step.
func spacedSource(r Request) (source, error) {
	if err := r.Method.Serves(r.Order); err != nil {
		return source{}, refuse(Method, "%s", err).try(set(Method, string(magic.Classic)))
	}
	u, err := newRuler(r)
	if err != nil {
		return source{}, err
	}
	base, counts, err := u.offsets(r)
	if err != nil {
		return source{}, err
	}
	n, offsets := int64(r.Order), interval{base + counts.low*u.size, base + counts.high*u.size}
	var shiftStep int64
	if r.Offset == nil && r.Start == nil && r.Total == nil {
		shiftStep = u.step
	}
	if int64(r.MaxShift) > number.Limit/u.size {
		return source{}, tooLarge(Step)
	}
	shift := int64(r.MaxShift) * shiftStep
	shifted := interval{offsets.low + min(0, shift), offsets.high + max(0, shift)}
	cells := interval{shifted.low + min(u.step, n*n*u.step), shifted.high + max(u.step, n*n*u.step)}
	if cells.low < -number.Limit || cells.high > number.Limit {
		return source{}, tooLarge(Offset)
	}
	plainTotal := u.step * magic.Constant(r.Order)
	return source{
		notation: u.notation,
		cells:    &cells,
		shapes: shapes{
			cells:  u.notation.ShapesBetween(cells.low, cells.high, u.size),
			totals: u.notation.ShapesBetween(plainTotal+n*shifted.low, plainTotal+n*shifted.high, n*u.size),
		},
		draw: func(rng *rand.Rand) magic.Square {
			return r.Method.Build(r.Order, rng).Scaled(base+counts.draw(rng)*u.size, u.step)
		},
		verify: func(s magic.Square) error {
			return s.VerifySpaced((s.Sum(0)-u.step*magic.Constant(r.Order))/int64(r.Order), u.step)
		},
		identity:  fmt.Sprintf("%s %s %d", u.ratio(u.step), u.ratio(offsets.low), counts.high-counts.low),
		wider:     func(times int) Cure { return u.wider(r, counts, times) },
		size:      spacedCount(r, counts),
		shiftStep: shiftStep,
		isVast:    r.Method == magic.Random && r.Order > 4,
		charted:   r.Method == magic.Random,
	}, nil
}

func spacedCount(r Request, offsets interval) int {
	squares := 0 // too many to count
	if r.Method != magic.Random {
		squares = 1
	} else if r.Order == 3 || r.Order == 4 {
		squares = magic.Symmetries * len(magic.Essential(r.Order))
	}
	return squares * int(min(offsets.high-offsets.low+1, 100_000))
}

// offsets returns the offsets that a request allows, as base + count × size.
func (u ruler) offsets(r Request) (base int64, counts interval, err error) {
	smallest := min(u.step, int64(r.Order*r.Order)*u.step) // the least cell, less the offset
	switch {
	case r.Total != nil:
		counts, err = u.offsetsForTotal(r, smallest)
		return 0, counts, err
	case r.Start != nil:
		base, counts, err = u.drawable(Start, r, *r.Start, u.start)
		return base - smallest, counts, err
	case r.Offset != nil:
		return u.drawable(Offset, r, *r.Offset, u.offset)
	}
	return 0, interval{}, nil
}

func (u ruler) drawable(setting Setting, r Request, written number.Range, encoded interval) (int64, interval, error) {
	if !written.Drawn {
		return encoded.low, interval{}, nil
	}
	counts := encoded.multiples(u.size)
	if counts.empty() {
		return 0, counts, refuse(setting, "the range %s holds no multiple of the step, %s", written, r.Step).
			hint("widen the range, or give one number")
	}
	return 0, counts, nil
}

func (u ruler) offsetsForTotal(r Request, smallest int64) (interval, error) {
	// With the offset at count × size, the total is plain + count × stride.
	if new(big.Int).Mul(big.NewInt(u.size), big.NewInt(magic.Constant(r.Order))).BitLen() > 61 {
		return interval{}, tooLarge(Step)
	}
	plain, stride := u.step*magic.Constant(r.Order), int64(r.Order)*u.size
	counts := interval{u.total.low - plain, u.total.high - plain}.multiples(stride)
	least := -smallest / u.size // the first count with no negative cell
	if counts.empty() {
		refusal := refuse(Total, "no square of order %d in steps of %s has a total of %s; the nearest that work are %s and %s",
			r.Order, r.Step, r.Total, u.notation.Exact(plain+counts.high*stride), u.notation.Exact(plain+counts.low*stride))
		nearest := counts.high
		if u.total.low > 0 {
			nearest = max(nearest, least)
		}
		if r.Order == 3 {
			refusal.Message += ", since the total of a 3×3 is three times its centre"
		}
		return counts, refusal.try(set(Total, u.notation.Exact(plain+nearest*stride))).try(u.poolAround(r)...)
	}
	if r.Total.Drawn && u.total.low > 0 {
		if counts.low = max(counts.low, least); counts.empty() {
			return counts, refuse(Total, "every total in %s needs negative numbers at order %d; the least that does not is %s",
				r.Total, r.Order, u.notation.Exact(plain+least*stride)).
				hint("raise the range, or give one total to allow negative numbers")
		}
	}
	return counts, nil
}

// poolAround suggests a pool whose middle suits the total, unless that would bring in negative numbers.
func (u ruler) poolAround(r Request) []Cure {
	n := int64(r.Order)
	middle := floorDivide(u.total.high, n*u.size)
	low, high := middle-n*n, middle+n*n
	switch fromOne := magic.Constant(r.Order); {
	case r.Method != magic.Random:
		return nil
	case u.total.high/u.size >= fromOne:
		low = max(low, 1)
	case u.total.high/u.size >= fromOne-n:
		low = 0
	case u.total.low > 0 && u.pool.low >= 0:
		return nil
	}
	return []Cure{set(Numbers, u.between(low*u.size, high*u.size)).saying(", a pool that reaches that total")}
}

func (u ruler) ratio(v int64) string {
	exact := u.notation.Rat(v)
	return fmt.Sprintf("%d/%d", exact.Num(), exact.Denom())
}

func (u ruler) between(low, high int64) string {
	if low == high {
		return u.notation.Exact(low)
	}
	return u.notation.Exact(low) + ".." + u.notation.Exact(high)
}

// usualRange is the least count of steps in a suggested range.
const usualRange = 20

// wider suggests a range with so many times the offsets.
func (u ruler) wider(r Request, counts interval, times int) Cure {
	setting, low := Offset, u.offset.low
	switch {
	case r.Total != nil:
		return Cure{Before: "give ", Setting: Total, After: " a wider range"}
	case r.Start != nil:
		setting, low = Start, u.start.low
	}
	steps := max(usualRange, int64(times)*(counts.high-counts.low+1))
	return Cure{Before: "draw the numbers from a wider range, such as ", Setting: setting, Value: u.between(low, low+steps*u.size)}
}

// Square builds and verifies one square of any order that r.Method serves, from
// the request's step and its offset, start or total.
func Square(r Request, rng *rand.Rand) (magic.Square, number.Notation, error) {
	s, err := spacedSource(r)
	if err != nil {
		return magic.Square{}, number.Notation{}, err
	}
	square := s.draw(rng)
	return square, s.notation, s.verify(square)
}
