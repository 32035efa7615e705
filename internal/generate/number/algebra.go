package number

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"slices"
)

// letterRadix keeps the coefficients of a and b apart in one integer.
const letterRadix = 1<<20 + 1

// Expressions returns the notation of algebra squares in these letters. An empty last letter stands for a constant.
func Expressions(letters ...string) Notation { return Notation{Kind: Algebra, letters: letters} }

// The terms that a notation can hold.
const (
	mostLetters     = 3
	largestMultiple = 999
)

// ErrIntricate is the error for terms that no notation can hold.
var ErrIntricate = fmt.Errorf("letters that the lines do not fix can be at most %d, with whole numbers up to %d, in the answer too", mostLetters, largestMultiple)

// ExpressionsOf returns the notation of some terms.
func ExpressionsOf(terms ...Term) (Notation, error) {
	all := Term{}
	for _, t := range terms {
		maps.Copy(all, t)
		for _, multiple := range t {
			if !multiple.IsInt() || multiple.Num().CmpAbs(big.NewInt(largestMultiple)) > 0 {
				return Notation{}, ErrIntricate
			}
		}
	}
	if len(all.Letters()) > mostLetters {
		return Notation{}, ErrIntricate
	}
	return Expressions(append(all.Letters(), "")...), nil
}

// radix is smaller where four multiples have to share an integer.
func (n Notation) radix() int64 {
	if len(n.letters) > mostLetters {
		return 1<<16 + 1
	}
	return letterRadix
}

// EncodeTerm takes a term that the notation was made for.
func (n Notation) EncodeTerm(t Term) (code int64) {
	for _, letter := range n.letters {
		code = code*n.radix() + t.Of(letter).Num().Int64()
	}
	return code
}

// multiples is the inverse of EncodeTerm.
func (n Notation) multiples(code int64) []int64 {
	multiples := make([]int64, len(n.letters))
	for i := len(multiples) - 1; i > 0; i-- {
		code, multiples[i] = balancedDigit(code, n.radix())
	}
	multiples[0] = code
	return multiples
}

// Holds reports whether a code is of a term that ExpressionsOf would accept.
func (n Notation) Holds(code int64) bool {
	return !slices.ContainsFunc(n.multiples(code), func(m int64) bool { return max(m, -m) > largestMultiple })
}

// Expression encodes the cell that has these coefficients of a and b.
func Expression(a, b int64) int64 { return a*letterRadix + b }

// Coefficients is the inverse of Expression.
func Coefficients(code int64) (a, b int64) { return balancedDigit(code, letterRadix) }

func (n Notation) expression(code int64, minus, space string) (text string) {
	for i, multiple := range n.multiples(code) {
		switch {
		case multiple == 0:
		case text == "":
			text = term(multiple, n.letters[i], minus)
		case multiple < 0:
			text += space + minus + space + term(-multiple, n.letters[i], minus)
		default:
			text += space + "+" + space + term(multiple, n.letters[i], minus)
		}
	}
	return cmp.Or(text, "0")
}

func term(coefficient int64, letter, minus string) string {
	switch {
	case coefficient < 0:
		return minus + term(-coefficient, letter, minus)
	case coefficient == 1 && letter != "":
		return letter
	}
	return itoa(coefficient) + letter
}

// PrintedTerm returns times × letter + constant as text for a page.
func (n Notation) PrintedTerm(times int64, letter string, constant int64, mark string) string {
	return withConstant(times, letter, constant, Minus, "\u00a0", func(v int64) string { return n.Printed(v, mark) })
}

// ExactTerm returns times × letter + constant for programs: "2x+1".
func (n Notation) ExactTerm(times int64, letter string, constant int64) string {
	return withConstant(times, letter, constant, "-", "", n.Exact)
}

func withConstant(times int64, letter string, constant int64, minus, space string, write func(int64) string) string {
	switch {
	case times == 0:
		return write(constant)
	case constant == 0:
		return term(times, letter, minus)
	case constant < 0:
		return term(times, letter, minus) + space + minus + space + write(-constant)
	}
	return term(times, letter, minus) + space + "+" + space + write(constant)
}
