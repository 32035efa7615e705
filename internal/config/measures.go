package config

import (
	"cmp"
	"encoding/hex"
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/image/colornames"

	"worksheets/internal/generate/number"
	"worksheets/internal/render/page"
)

const (
	inch       = 72.0
	millimetre = inch / 25.4
)

var units = map[string]float64{"pt": 1, "mm": millimetre, "cm": 10 * millimetre, "in": inch}

var papers = map[string]string{"a3": "297x420mm", "a4": "210x297mm", "a5": "148x210mm", "letter": "8.5x11in", "legal": "8.5x14in"}

var defaultPaper, _ = ParsePaper("a4")

var (
	paperNames  = slices.Sorted(maps.Keys(papers))
	paperSchema = Schema{AnyOf: []Schema{{Enum: paperNames, aliases: []string{"us *letter", "us *legal"}}, {Type: "string", Pattern: "^ *[0-9.,].*[xX×].*[a-zA-Z] *$"}}, control: choiceControl}
	paperForm   = regexp.MustCompile(`^([\d.,]+)(mm|cm|in|pt)?[x×]([\d.,]+)(mm|cm|in|pt)$`)
	lengthForm  = regexp.MustCompile(`^([\d.,]+)(mm|cm|in|pt)?$`)
)

func compact(word string) string { return strings.Join(strings.Fields(strings.ToLower(word)), "") }

// measure returns -1 for digits that are not a number.
func measure(digits, unit string) float64 {
	value, err := number.Parse(digits)
	if err != nil {
		return -1
	}
	amount, _ := value.Rat().Float64()
	return amount * units[unit]
}

// ParsePaper reads a paper's name or size.
func ParsePaper(word string) (page.Size, error) {
	parts := paperForm.FindStringSubmatch(cmp.Or(papers[strings.TrimPrefix(compact(word), "us")], compact(word)))
	if parts == nil {
		return page.Size{}, mistake("`%s` is not one of %s, or a size such as `6x9in` or `170x240mm`", word, strings.Join(paperNames, ", "))
	}
	width, widthUnit, height, unit := parts[1], parts[2], parts[3], parts[4]
	size := page.Size{Width: measure(width, cmp.Or(widthUnit, unit)), Height: measure(height, unit)}
	if min(size.Width, size.Height) < 2*inch || max(size.Width, size.Height) > 50*inch {
		return size, mistake("each side of the paper must be from 2 to 50 inches (51 to 1270 mm)")
	}
	return size, nil
}

// length takes a number with a unit, from low to high of the usual unit. Only
// points, the unit of type, may be left unsaid.
func length(low, high float64, usual string) syntax[float64] {
	return typed(textSchema, func(word string) (float64, error) {
		parts := lengthForm.FindStringSubmatch(compact(word))
		if parts == nil {
			return 0, mistake("`%s` is not a length such as `12%s`", word, usual).WithHint("the units are mm, cm, in and pt")
		}
		if parts[2] == "" && usual != "pt" && word != "0" {
			return 0, mistake("`%s` needs a unit", word).WithHint("write `%s%s`, or use cm, in or pt", word, usual)
		}
		points := measure(parts[1], cmp.Or(parts[2], usual))
		if points < low*units[usual] || points > high*units[usual] {
			return 0, mistake("this must be from %g%s to %g%s", low, usual, high, usual)
		}
		return points, nil
	})
}

func color(mayBeNone bool) syntax[page.Color] {
	return typed(Schema{Type: "string"}, func(word string) (page.Color, error) {
		plain := compact(word)
		if named, ok := colornames.Map[plain]; ok || mayBeNone && plain == "none" {
			return page.Color{R: named.R, G: named.G, B: named.B, Visible: ok}, nil
		}
		digits := strings.TrimPrefix(plain, "#")
		if len(digits) == 3 && plain != digits {
			digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
		}
		rgb, err := hex.DecodeString(digits)
		if err != nil || len(rgb) != 3 {
			return page.Color{}, mistake("`%s` is not a colour", word).WithHint("write a web colour such as `navy`, or a code in quotes such as \"#336699\"")
		}
		return page.Color{R: rgb[0], G: rgb[1], B: rgb[2], Visible: true}, nil
	})
}
