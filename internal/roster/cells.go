package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// values lists the filled cells of a column.
func values(rows []row, column int) (found []string) {
	for _, r := range rows {
		if cell := r.cell(column); cell != "" {
			found = append(found, cell)
		}
	}
	return found
}

// most reports whether something holds for more than half of the items.
func most[T string | row](items []T, holds func(T) bool) bool {
	return 2*countMatches(items, holds) > len(items)
}

func countMatches[T string | row](items []T, predicate func(T) bool) (count int) {
	for _, item := range items {
		if predicate(item) {
			count++
		}
	}
	return count
}

func variety(cells []string) int { return len(slices.Compact(slices.Sorted(slices.Values(cells)))) }

// areVaried is true of names, few of which recur, and false of a class or a colour.
func areVaried(cells []string) bool { return 4*variety(cells) >= 3*len(cells) }

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }
func hasDigit(text string) bool  { return strings.ContainsFunc(text, unicode.IsDigit) }
func hasSpace(text string) bool  { return strings.Contains(text, " ") }

func isEastAsian(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		return r != 'ー' && !unicode.In(r, unicode.Han, unicode.Hangul, unicode.Hiragana, unicode.Katakana)
	})
}

// isOneWord is true of what may be half of a name. A whole East Asian name has no space either.
func isOneWord(text string) bool { return !hasSpace(text) && !isEastAsian(text) }

// isCode is true of a number, an email address or a login.
func isCode(text string) bool {
	return !hasLetter(text) || strings.Contains(text, "@") || hasDigit(text) && !hasSpace(text)
}

// isLikeAName is false for a code, a note in small letters, or a lone letter such as M or F.
func isLikeAName(text string) bool {
	isInitial := utf8.RuneCountInString(text) == 1 && !isEastAsian(text)
	return !isCode(text) && !hasDigit(text) && !isInitial && !isSmall(text)
}

func isSmall(text string) bool { return text == strings.ToLower(text) && text != strings.ToUpper(text) }

// listMarker matches a bullet or a number such as "1." or "(1)", and the first letter after it.
var listMarker = regexp.MustCompile(`^(?:\(?\d{1,3}[.)、] ?|[•◦▪‣·●○■☐・] ?|[-–—*] )(\pL)`)

func stripListMarker(name string) string { return listMarker.ReplaceAllString(name, "$1") }
