package generate

import (
	"math/big"

	"worksheets/internal/generate/number"
	"worksheets/internal/generate/solve"
)

// maxPoolProduct is the largest number that completeProduct puts in a gap.
const maxPoolProduct = 2000

// poolPrimePowers extend a product square's notation to the largest powers of 2, 3 and 5 up to maxPoolProduct.
var poolPrimePowers = []number.Value{number.Whole(1024), number.Whole(729), number.Whole(625)}

// completeProduct returns v with one of its several answers, in different whole numbers, if a search finds one.
func (q Question) completeProduct(v Verdict) Verdict {
	values := append(q.Grid.Givens(), poolPrimePowers...)
	if q.Total != nil {
		values = append(values, *q.Total)
	}
	extended := v
	var err error
	if extended.Notation, err = number.Products(q.Grid.Order, values...); err != nil || extended.encode(q, nil) != nil {
		return v
	}
	var pool []int64
	for value := int64(1); value <= maxPoolProduct; value++ {
		code, err := extended.Notation.Encode(number.Whole(value))
		if err == nil && extended.Notation.Rat(code).Cmp(big.NewRat(value, 1)) == 0 { // else it has another prime factor
			pool = append(pool, code)
		}
	}
	answer, ok := solve.CompleteFromPool(extended.Clues, pool)
	if !ok || !extended.multipliesOut(answer) {
		return v
	}
	extended.Answer = answer
	return extended
}
