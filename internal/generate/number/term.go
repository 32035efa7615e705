package number

import (
	"cmp"
	"maps"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"
)

// Term is a sum of multiples of letters, such as 2x + 1. The letter of its constant is empty.
// No multiple is zero.
type Term map[string]*big.Rat

var (
	termPart      = regexp.MustCompile(`^(-?) *([^a-z]*?) *[*×·]? *([a-z])(?:/(\d+))?$`)
	bracketedPart = regexp.MustCompile(`^(-?) *([^a-z()]*?) *[*×·]? *\(([^()]+)\) *(?:/ *(\d+))?$`)
	signedPart    = regexp.MustCompile(`[+-]?(?:[^-+(]|\([^()]*\)?)+|[+-]`) // a sign inside brackets starts no part
	hasLetter     = regexp.MustCompile(`[a-z]`)
)

// Term returns v as a constant.
func (v Value) Term() Term { return Term{}.Plus(v.Rat(), Term{"": big.NewRat(1, 1)}) }

// ParseTerm reads text that has a small letter in it, such as "2x + 1", "a-b", "x/2" or "3(a - b)".
func ParseTerm(text string) (Term, bool) {
	plain := strings.TrimSpace(lookalikes.Replace(width.Narrow.String(text)))
	if !hasLetter.MatchString(plain) {
		return nil, false
	}
	return parseSum(plain)
}

// parseSum reads text as parts that are joined by + and -. Brackets do not nest.
func parseSum(text string) (Term, bool) {
	sum := Term{}
	for _, part := range signedPart.FindAllString(strings.TrimSpace(text), -1) {
		term, ok := parsePart(strings.TrimSpace(strings.TrimPrefix(part, "+")))
		if !ok {
			return nil, false
		}
		sum = sum.Plus(big.NewRat(1, 1), term)
	}
	return sum, strings.TrimSpace(text) != ""
}

// parsePart reads part as a number, or as a multiple of a letter or of a sum in brackets.
func parsePart(part string) (Term, bool) {
	var base Term
	var ok bool
	match := bracketedPart.FindStringSubmatch(part)
	if match != nil {
		base, ok = parseSum(match[3])
	} else if match = termPart.FindStringSubmatch(part); match != nil {
		isTypo := match[2] != "" && (match[3] == "o" || match[3] == "l") // 1o and 2l stand for 10 and 21
		base, ok = Term{match[3]: big.NewRat(1, 1)}, !isTypo
	} else {
		constant, err := Parse(part)
		return constant.Term(), err == nil
	}
	multiple, err := Parse(match[1] + cmp.Or(match[2], "1"))
	divisor, divisorErr := Parse(cmp.Or(match[4], "1"))
	if !ok || err != nil || divisorErr != nil || divisor.Sign() == 0 {
		return nil, false
	}
	return Term{}.Plus(new(big.Rat).Quo(multiple.Rat(), divisor.Rat()), base), true
}

// Of returns the multiple of a letter.
func (t Term) Of(letter string) *big.Rat { return cmp.Or(t[letter], new(big.Rat)) }

// Plus returns t + times × other.
func (t Term) Plus(times *big.Rat, other Term) Term {
	sum := Term{}
	maps.Copy(sum, t)
	for letter, multiple := range other {
		added := new(big.Rat).Mul(times, multiple)
		sum[letter] = added.Add(added, t.Of(letter))
		if added.Sign() == 0 {
			delete(sum, letter)
		}
	}
	return sum
}

// With returns t with a value in the place of a letter.
func (t Term) With(letter string, value Term) Term {
	return t.Plus(t.Of(letter), value.Plus(big.NewRat(-1, 1), Term{letter: big.NewRat(1, 1)}))
}

// Letters lists t's letters in order.
func (t Term) Letters() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(t)), func(letter string) bool { return letter == "" })
}

// String gives t in plain ASCII: "2x+1" or "3x/2".
func (t Term) String() string {
	var text strings.Builder
	for _, letter := range append(t.Letters(), "") {
		multiple, denominator, isFraction := strings.Cut(t.Of(letter).RatString(), "/")
		if multiple == "0" {
			continue
		}
		if text.Len() > 0 && multiple[0] != '-' {
			text.WriteString("+")
		}
		if letter != "" && strings.TrimPrefix(multiple, "-") == "1" {
			multiple = strings.TrimSuffix(multiple, "1")
		}
		text.WriteString(multiple + letter)
		if isFraction {
			text.WriteString("/" + denominator)
		}
	}
	return cmp.Or(text.String(), "0")
}
