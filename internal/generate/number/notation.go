package number

import (
	"cmp"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// Kind says what the cells of a square are and how a line combines them.
type Kind string

// The kinds of square.
const (
	Sum     Kind = "sum"
	Product Kind = "product"
	Algebra Kind = "algebra"
)

// Fractions says how fractions are printed.
type Fractions string

// The ways to print a fraction.
const (
	Lowest          Fractions = "lowest"
	Mixed           Fractions = "mixed"
	SameDenominator Fractions = "same-denominator"
)

// Notation maps the cells of one square to integers, so that combining cells is
// always adding integers, and prints those integers.
type Notation struct {
	Kind      Kind
	unit      int64     // in a sum square, the integer v stands for v/unit
	fractions Fractions // empty for whole numbers and decimals
	factors   []factor  // in a product square
	isDecimal bool      // a product square's numbers were typed as decimals
	letters   []string  // in an algebra square
}

// Sums returns the notation in which all of values are whole units. It prints
// fractions if any value was written as one: in the given style, or else as they were typed.
func Sums(style Fractions, values ...Value) (Notation, error) {
	n := Notation{Kind: Sum, unit: 1}
	if style == "" && slices.ContainsFunc(values, func(v Value) bool { return v.mixed }) {
		style = Mixed
	}
	if slices.ContainsFunc(values, Value.IsFraction) {
		n.fractions = cmp.Or(style, Lowest)
	}
	for _, v := range values {
		den := v.denominator()
		if !v.fraction && n.fractions != "" {
			den /= GCD(v.num, den) // 0.5 beside 1/4 needs quarters, not twentieths
		}
		if n.unit%den == 0 {
			continue
		}
		scale := den / GCD(n.unit, den)
		if n.unit > Limit/scale {
			return n, ErrTooLarge
		}
		n.unit *= scale
	}
	return n, nil
}

// Finer returns a notation whose unit is divided into at least the given parts.
// Decimals stay decimals where they can, and become fractions otherwise.
func (n Notation) Finer(parts int64) (Notation, error) {
	if n.fractions == "" {
		power := int64(10)
		for power%parts != 0 && power < 1_000_000 {
			power *= 10
		}
		if power%parts == 0 {
			parts = power
		} else {
			n.fractions = Lowest
		}
	}
	if n.unit > Limit/parts {
		return n, ErrTooLarge
	}
	n.unit *= parts
	return n, nil
}

// Unit is the integer that stands for 1 in a sum square, and 1 in other kinds.
func (n Notation) Unit() int64 { return max(n.unit, 1) }

// HasFractions reports whether cells print as fractions.
func (n Notation) HasFractions() bool { return n.fractions != "" }

// Encode returns the integer for v, one of the values that n was made from.
func (n Notation) Encode(v Value) (int64, error) {
	if n.Kind == Product {
		return n.encodeProduct(v), nil
	}
	common := GCD(v.num, v.denominator())
	num, scale := v.num/common, n.unit/(v.denominator()/common)
	if max(num, -num) > Limit/scale {
		return 0, ErrTooLarge
	}
	return num * scale, nil
}

// Rat returns the number that v stands for in a sum or product square.
func (n Notation) Rat(v int64) *big.Rat {
	if n.Kind == Product {
		return n.decodeProduct(v)
	}
	return big.NewRat(v, n.unit)
}

// Minus is the true minus sign.
const Minus = "−"

// FractionSlash parts a fraction that a page stacks.
const FractionSlash = "\u2044"

// Printed returns v as text for a page, with mark between a decimal's parts. The page stacks
// the digits on either side of a FractionSlash.
func (n Notation) Printed(v int64, mark string) string {
	switch n.Kind {
	case Algebra:
		return n.expression(v, Minus, "\u00a0")
	case Product:
		return strings.Replace(n.Exact(v), ".", mark, 1)
	}
	sign := ""
	if v < 0 {
		sign, v = Minus, -v
	}
	if n.fractions == "" {
		return sign + n.decimal(v, mark)
	}
	num, den := v, n.unit
	if n.fractions != SameDenominator || v == 0 {
		common := GCD(num, den)
		num, den = num/common, den/common
	}
	if den == 1 {
		return sign + itoa(num)
	}
	if n.fractions == Mixed && num > den {
		return sign + mixed(num/den, num%den, den)
	}
	return sign + fraction(num, den)
}

func fraction(num, den int64) string { return itoa(num) + FractionSlash + itoa(den) }

// mixed has a space as wide as a digit, which keeps 1 7/8 from reading as 17/8.
func mixed(whole, num, den int64) string { return itoa(whole) + "\u2007" + fraction(num, den) }

// OverOneDenominator returns a way to print the values, and their sums, with their least common
// denominator. Where they are not fractions, that is Printed.
func (n Notation) OverOneDenominator(values []int64, mark string) func(int64) string {
	common := n.Unit()
	for _, v := range values {
		common = GCD(common, v)
	}
	if n.fractions == "" || n.fractions == SameDenominator || common == n.unit {
		return func(v int64) string { return n.Printed(v, mark) }
	}
	over := Notation{Kind: Sum, unit: n.unit / common, fractions: SameDenominator}
	return func(v int64) string { return over.Printed(v/common, mark) }
}

// Typed returns v as a person would type it, which for a mixed number is "1 1/2".
func (n Notation) Typed(v int64) string {
	if n.fractions != Mixed {
		return n.Exact(v)
	}
	return strings.NewReplacer(Minus, "-", "\u2007", " ", FractionSlash, "/").Replace(n.Printed(v, "."))
}

// Exact returns v in plain ASCII for programs: "-3", "0.25", "3/4" or "2a+b".
func (n Notation) Exact(v int64) string {
	switch {
	case n.Kind == Algebra:
		return n.expression(v, "-", "")
	case n.isDecimal:
		return FormatDecimal(n.Rat(v))
	case n.Kind == Product || n.fractions != "":
		return n.Rat(v).RatString()
	case v < 0:
		return "-" + n.decimal(-v, ".")
	}
	return n.decimal(v, ".")
}

func (n Notation) decimal(v int64, mark string) string {
	if n.unit <= 1 {
		return itoa(v)
	}
	// Adding the unit, a power of ten, keeps the leading zeros of the decimal part.
	return itoa(v/n.unit) + mark + strings.TrimPrefix(itoa(n.unit+v%n.unit), "1")
}

// FormatDecimal returns value as a decimal, or as a fraction if its decimal does not end.
func FormatDecimal(value *big.Rat) string {
	if digitCount, isExact := value.FloatPrec(); isExact {
		return value.FloatString(digitCount)
	}
	return value.RatString()
}

func itoa(v int64) string { return strconv.FormatInt(v, 10) }

// Sorted returns values in the order that a reader expects.
func (n Notation) Sorted(values []int64) []int64 {
	if n.Kind != Product {
		return slices.Sorted(slices.Values(values))
	}
	return slices.SortedFunc(slices.Values(values), func(a, b int64) int { return n.Rat(a).Cmp(n.Rat(b)) })
}
