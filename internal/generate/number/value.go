// Package number holds exact values, and the notations that turn them into
// integers for the solver and back into text for the page.
package number

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Limit is the largest magnitude of a value or an encoded cell. It leaves room
// in an int64 for the total of a line of 2,000 cells.
const Limit = 999_999_999_999_999

// ErrTooLarge reports a value that would pass Limit.
var ErrTooLarge = errors.New("a number may have at most 15 digits")

// Value is an exact number that remembers how it was written.
type Value struct {
	num, den int64 // as written, so 0.50 is 50/100; den is 0 in the zero Value
	fraction bool
	mixed    bool // a whole number stood before the fraction
}

// Whole returns n as a Value.
func Whole(n int64) Value { return Value{num: n, den: 1} }

// Rat returns the value for arithmetic.
func (v Value) Rat() *big.Rat { return big.NewRat(v.num, v.denominator()) }

func (v Value) denominator() int64 { return max(v.den, 1) }

// Sign is -1, 0 or 1.
func (v Value) Sign() int { return int(max(-1, min(1, v.num))) }

// Int returns the value if it is a whole number.
func (v Value) Int() (int64, bool) {
	return v.num / v.denominator(), v.num%v.denominator() == 0
}

// IsFraction reports whether the value was written with a fraction bar.
func (v Value) IsFraction() bool { return v.fraction }

// Next returns the value plus one, written the same way.
func (v Value) Next() Value {
	v.num += v.denominator()
	return v
}

// String gives the value in the notation it was written in.
func (v Value) String() string {
	switch {
	case v.mixed && v.num%v.den != 0:
		return fmt.Sprintf("%d %d/%d", v.num/v.den, max(v.num, -v.num)%v.den, v.den)
	case v.fraction:
		return fmt.Sprintf("%d/%d", v.num, v.den)
	}
	return Notation{Kind: Sum, unit: v.denominator()}.Exact(v.num)
}

var (
	decimalForm  = regexp.MustCompile(`^(\d*)(?:[.,](\d+))?$`)
	fractionForm = regexp.MustCompile(`^(?:(\d+) +)?(\d+) */ *(\d+)$`)
	groupedForm  = regexp.MustCompile(`^[1-9]\d{0,2},\d{3}$`)
	vulgar       = regexp.MustCompile(`[¼-¾⅐-⅞]`)
	lookalikes   = strings.NewReplacer("−", "-", "–", "-", "‐", "-", "⁄", "/", "\u00a0", " ", "\u202f", " ", "\u2007", " ")
)

// Parse reads a whole number, a decimal with a point or a comma, a fraction or
// a mixed number.
func Parse(text string) (Value, error) {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil && -Limit <= n && n <= Limit {
		return Whole(n), nil
	}
	// The space keeps 1¼ from becoming 11/4.
	plain := vulgar.ReplaceAllStringFunc(width.Narrow.String(text), func(s string) string { return " " + norm.NFKD.String(s) })
	plain, negative := strings.CutPrefix(strings.TrimSpace(lookalikes.Replace(plain)), "-")
	if !negative {
		plain = strings.TrimPrefix(plain, "+")
	}
	v, err := parseUnsigned(strings.TrimSpace(plain), text)
	if negative {
		v.num = -v.num
	}
	return v, err
}

func parseUnsigned(plain, written string) (Value, error) {
	if groupedForm.MatchString(plain) {
		return Value{}, fmt.Errorf("`%s` could be thousands or a decimal: write `%s` or `%s`",
			written, strings.Replace(written, ",", "", 1), strings.Replace(written, ",", ".", 1))
	}
	if parts := decimalForm.FindStringSubmatch(plain); parts != nil && plain != "" {
		num, numErr := digits(parts[1] + parts[2])
		den, denErr := digits("1" + strings.Repeat("0", len(parts[2])))
		if numErr != nil || denErr != nil {
			return Value{}, ErrTooLarge
		}
		return Value{num: num, den: den}, nil
	}
	parts := fractionForm.FindStringSubmatch(plain)
	if parts == nil {
		return Value{}, fmt.Errorf("`%s` is not a number such as 12, -3, 0.5 or 3/4", written)
	}
	whole, wholeErr := digits(parts[1])
	num, numErr := digits(parts[2])
	den, denErr := digits(parts[3])
	if denErr == nil && den == 0 {
		return Value{}, fmt.Errorf("`%s` divides by zero", written)
	}
	if wholeErr != nil || numErr != nil || denErr != nil || whole > (Limit-num)/den {
		return Value{}, ErrTooLarge
	}
	return Value{num: whole*den + num, den: den, fraction: true, mixed: whole > 0}, nil
}

// digits reads a run of digits, which is 0 if it is empty.
func digits(text string) (int64, error) {
	n, err := strconv.ParseInt("0"+text, 10, 64)
	if err != nil || n > Limit {
		return 0, ErrTooLarge
	}
	return n, nil
}

// Range is the values from Low to High. A single value has both ends equal and
// Drawn false.
type Range struct {
	Low, High Value
	Drawn     bool
}

// Only returns the Range that holds just v.
func Only(v Value) Range { return Range{Low: v, High: v} }

var (
	rangeMark   = regexp.MustCompile(`\.\.\.?|…`)
	dashedRange = regexp.MustCompile(`^(-?\d+(?:\.\d+)?) *(?:-|–|to) *(-?\d+(?:\.\d+)?)$`)
)

// IsRange reports whether text is written as a range.
func IsRange(text string) bool { return rangeMark.MatchString(text) }

// ParseRange reads a value or `low..high`.
func ParseRange(text string) (Range, error) {
	if ends := dashedRange.FindStringSubmatch(text); ends != nil {
		return Range{}, fmt.Errorf("a range is written with two dots: `%s..%s`", ends[1], ends[2])
	}
	ends := rangeMark.Split(text, 2)
	low, err := Parse(strings.TrimSpace(ends[0]))
	if err != nil || len(ends) == 1 {
		return Only(low), err
	}
	high, err := Parse(strings.TrimSpace(ends[1]))
	if err != nil {
		return Range{}, err
	}
	if low.Rat().Cmp(high.Rat()) > 0 {
		return Range{}, fmt.Errorf("the range `%s` runs backwards: write `%s..%s`", text, high, low)
	}
	return Range{Low: low, High: high, Drawn: true}, nil
}

var spacedRangeMark = regexp.MustCompile(` *\.\. *`)

// ParseList reads text as values and ranges between commas or spaces. If text has a semicolon, only semicolons
// separate them, so that a comma can be a decimal mark.
func ParseList(text string) ([]Range, error) {
	list, separators := spacedRangeMark.ReplaceAllString(strings.Trim(text, "[] "), ".."), ", ，、"
	if strings.ContainsAny(list, ";；") {
		separators = ";；"
	}
	var ranges []Range
	for item := range strings.FieldsFuncSeq(list, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		r, err := ParseRange(item)
		if err != nil {
			return nil, err
		}
		ranges = append(ranges, r)
	}
	return ranges, nil
}

func (r Range) String() string {
	if r.Drawn {
		return r.Low.String() + ".." + r.High.String()
	}
	return r.Low.String()
}

// GCD returns the greatest common divisor of a and b, which is never negative.
func GCD(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}
