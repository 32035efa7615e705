package number

import (
	"errors"
	"maps"
	"math"
	"math/big"
	"slices"
)

// factor is one prime's digit in the encoding of a product square's cell: the
// prime's exponent, in balanced base radix. Multiplying cells adds the digits.
type factor struct{ prime, radix int64 }

const largestFactorised = 1_000_000_000_000

// Products returns the notation for a product square of the given order whose
// cells and total are among values.
func Products(order int, values ...Value) (Notation, error) {
	highest := map[int64]int64{}
	for _, v := range values {
		if v.num <= 0 {
			return Notation{}, errors.New("the numbers of a product square must be above zero")
		}
		if max(v.num, v.den) > largestFactorised {
			return Notation{}, errors.New("a number in a product square may have at most 12 digits")
		}
		for prime, exponent := range exponents(v) {
			highest[prime] = max(highest[prime], exponent, -exponent)
		}
	}
	hasDecimal := slices.ContainsFunc(values, func(v Value) bool { return v.denominator() > 1 })
	n := Notation{Kind: Product, isDecimal: hasDecimal && !slices.ContainsFunc(values, Value.IsFraction)}
	room := int64(math.MaxInt64 / 4)
	for _, prime := range slices.Sorted(maps.Keys(highest)) {
		// A digit must not carry when four lines are added or taken away.
		radix := 8*int64(order)*highest[prime] + 1
		room /= radix
		if room == 0 {
			return Notation{}, errors.New("this product square has too many different prime factors to be solved")
		}
		n.factors = append(n.factors, factor{prime, radix})
	}
	return n, nil
}

func exponents(v Value) map[int64]int64 {
	found := map[int64]int64{}
	count := func(rest, direction int64) {
		for prime := int64(2); prime*prime <= rest; prime++ {
			for ; rest%prime == 0; rest /= prime {
				found[prime] += direction
			}
		}
		if rest > 1 {
			found[rest] += direction
		}
	}
	count(v.num, 1)
	count(v.denominator(), -1)
	return found
}

func (n Notation) encodeProduct(v Value) int64 {
	found := exponents(v)
	var code int64
	for _, f := range slices.Backward(n.factors) {
		code = code*f.radix + found[f.prime]
	}
	return code
}

func (n Notation) decodeProduct(code int64) *big.Rat {
	num, den := big.NewInt(1), big.NewInt(1)
	for _, f := range n.factors {
		var exponent int64
		code, exponent = balancedDigit(code, f.radix)
		part := num
		if exponent < 0 {
			part, exponent = den, -exponent
		}
		if exponent > 0 {
			part.Mul(part, new(big.Int).Exp(big.NewInt(f.prime), big.NewInt(exponent), nil))
		}
	}
	return new(big.Rat).SetFrac(num, den)
}

// balancedDigit splits off the last digit of code, as the one nearest to zero.
func balancedDigit(code, radix int64) (rest, digit int64) {
	digit = code % radix
	if digit > radix/2 {
		digit -= radix
	} else if digit < -radix/2 {
		digit += radix
	}
	return (code - digit) / radix, digit
}
