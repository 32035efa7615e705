// Package fold makes texts equal that people take for the same.
package fold

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Case drops letter case, stray spaces and the way that accents were typed.
func Case(text string) string {
	return cases.Fold().String(norm.NFC.String(strings.Join(strings.Fields(text), " ")))
}

// accents are the marks that writers often leave out. Those of Indian scripts
// and Thai are vowels, and those of kana make other letters, so they stay.
var accents = &unicode.RangeTable{R16: []unicode.Range16{
	{Lo: 0x0300, Hi: 0x036f, Stride: 1}, // Latin, Greek and Cyrillic
	{Lo: 0x0591, Hi: 0x05c7, Stride: 1}, // Hebrew
	{Lo: 0x064b, Hi: 0x065f, Stride: 1}, // Arabic
}}

// plainLetters covers the accented letters that Unicode does not take apart, and a keyboard's apostrophes.
var plainLetters = strings.NewReplacer(
	"ł", "l", "ø", "o", "đ", "d", "ħ", "h", "ŧ", "t", "ı", "i", "æ", "ae", "œ", "oe", "’", "'", "‘", "'", "ʼ", "'",
)

// Name drops letter case, accents and all spacing, so that correcting those leaves a name the same.
func Name(text string) string {
	return plainLetters.Replace(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.White_Space, unicode.Cf, accents) {
			return -1
		}
		return r
	}, cases.Fold().String(norm.NFKD.String(text))))
}
