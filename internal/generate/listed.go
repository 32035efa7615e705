package generate

import (
	"cmp"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"

	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/number"
	"worksheets/internal/generate/solve"
)

// ListsNumbers reports whether Numbers are all those of the square, and not a pool.
func (r Request) ListsNumbers() bool {
	return r.Grid == nil && (len(r.Numbers) > 1 || len(r.Numbers) == 1 && !r.Numbers[0].Drawn)
}

// listSource supplies squares of exactly the listed numbers.
func listSource(r Request) (source, error) {
	empty := magic.Grid{Order: r.Order, Cells: make([]number.Value, r.Order*r.Order)}
	for cell := range empty.Cells {
		empty.Gaps = append(empty.Gaps, cell)
	}
	q := Question{Grid: empty, Kind: r.Kind, Numbers: r.Numbers, Fractions: r.Fractions}
	numbers, err := q.listNumbers()
	if err != nil {
		refusal := refuse(Numbers, "a list of numbers fills the square, so order %d needs exactly %d", r.Order, len(empty.Cells))
		if order := int(math.Sqrt(float64(len(r.Numbers)))); order*order == len(r.Numbers) && order >= MinOrder {
			refusal = refusal.try(set(Order, order))
		}
		if r.Kind == number.Product {
			return source{}, refusal.hint("list them all, or leave the numbers out")
		}
		return source{}, refusal.try(set(Numbers, "1..50").saying(" to draw from a range"))
	}
	slices.SortFunc(numbers, func(a, b number.Value) int { return a.Rat().Cmp(b.Rat()) })
	step, isSpaced := new(big.Rat).Sub(numbers[1].Rat(), numbers[0].Rat()), true
	for i, value := range numbers[1:] {
		gap := new(big.Rat).Sub(value.Rat(), numbers[i].Rat())
		if gap.Sign() == 0 {
			return source{}, refuse(Numbers, "%s is listed twice", value).hint("list different numbers, or write the square as a grid of your own")
		}
		isSpaced = isSpaced && gap.Cmp(step) == 0
	}
	if isSpaced && r.Kind == number.Sum {
		return spacedList(r, numbers)
	}
	return arrangedList(q)
}

// spacedList takes the step in the notation of the list, so that decimals stay decimals.
func spacedList(r Request, numbers []number.Value) (source, error) {
	notation, err := number.Sums(r.Fractions, numbers...)
	if err != nil {
		return source{}, tooLarge(Numbers)
	}
	first, firstErr := notation.Encode(numbers[0])
	second, secondErr := notation.Encode(numbers[1])
	step, stepErr := number.Parse(notation.Typed(second - first))
	if cmp.Or(firstErr, secondErr, stepErr) != nil {
		return source{}, tooLarge(Numbers)
	}
	r.Step, r.Start, r.Offset, r.Total, r.Numbers = step, new(number.Only(numbers[0])), nil, nil, nil
	s, err := spacedSource(r)
	s.wider = nil
	return s, err
}

// arrangedList searches for one square, and supplies it turned and mirrored.
func arrangedList(q Question) (source, error) {
	v, err := Judge(q)
	switch {
	case err != nil:
		return source{}, err
	case v.Solutions == solve.None && q.Kind == number.Product:
		return source{}, refuse(Numbers, "no product square can be made of these numbers").
			hint("check the list, or leave the numbers out")
	case v.Solutions == solve.None:
		return source{}, refuse(Numbers, "no magic square can be made of these numbers").hint("check the list; evenly spaced numbers always make one")
	case v.Answer.Order == 0:
		return source{}, refuse(Numbers, "a long search found no magic square of these numbers").hint("if you know one, write it as a grid of your own")
	}
	identity := "list " + spaced(v.Clues.Numbers...)
	if q.Kind == number.Product { // its codes depend on the primes in the list
		identity += " product " + v.Notation.Exact(v.Answer.Sum(0))
	}
	return source{
		notation: v.Notation,
		shapes:   shapesOf(v.Notation, v.Answer),
		cells:    reachOf(v.Notation, v.Answer),
		draw:     func(rng *rand.Rand) magic.Square { return v.Answer.Turned(rng.IntN(magic.Symmetries)) },
		verify:   verifyDistinct,
		identity: identity,
		size:     magic.Symmetries,
	}, nil
}
