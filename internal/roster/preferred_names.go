package roster

import (
	"regexp"
	"slices"
	"strings"

	"worksheets/internal/fold"
)

// placeholder matches what an export writes in place of a preferred name. "Na" is a name, unlike "NA" and "na".
var placeholder = regexp.MustCompile(`^(NA|na)$|(?i)^(\PL*|n[/.]a\.?|none|null|nil|nan|unknown|unspecified|tb[acd]|same|` +
	`(same|as|no|not|prefer) .*|yes|no|non|nein|não|true|false|[nxy]|keiner?|aucun|ninguno)$`)

func isPlaceholder(cell string) bool { return placeholder.MatchString(cell) }

// isFirstPartPreferred reports whether the name has several parts, and a preferred name is the first.
func (l *layout) isFirstPartPreferred() bool {
	role := ruleFor(l.header.cell(l.parts[0][0])).role
	return len(l.parts) > 1 && (role == preferredFirst || role == preferredName)
}

// getPreferredName returns the preferred first name of r, or "" if it has none or the form lists the name's columns.
func (l *layout) getPreferredName(r row) string {
	if !l.hasPreferredColumn || l.form.Name != nil || isPlaceholder(r.cell(l.parts[0][0])) {
		return ""
	}
	return r.cell(l.parts[0][0])
}

// listNameWords returns the folded words of name, which spaces, commas, hyphens and full stops separate.
func listNameWords(name string) []string {
	words := strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune(" ,-.", r) })
	for i, word := range words {
		words[i] = fold.Name(word)
	}
	return words
}

// hasSurnameInPreferredName reports whether the preferred name of r has a word of a surname of r, or ends in its initial.
func (l *layout) hasSurnameInPreferredName(r row) bool {
	preferred := l.getPreferredName(r)
	if preferred == "" {
		return false
	}
	words := listNameWords(preferred)
	return slices.ContainsFunc(slices.Concat(l.parts[1:]...), func(column int) bool {
		surname := r.cell(column)
		if isEastAsian(preferred) {
			return surname != "" && preferred != surname && strings.HasPrefix(preferred, surname)
		}
		return hasSpace(preferred) && slices.ContainsFunc(listNameWords(surname), func(word string) bool {
			return slices.Contains(words, word) || word != "" && words[len(words)-1] == string([]rune(word)[:1])
		})
	})
}

// hasWholePreferredNames reports whether most of the body's preferred names include the surname.
func (l *layout) hasWholePreferredNames() bool {
	return most(filterRows(l.body, func(r row) bool { return l.getPreferredName(r) != "" }), l.hasSurnameInPreferredName)
}

// isPreferredNameWhole reports whether the preferred name of r prints with no surname after it.
func (l *layout) isPreferredNameWhole(r row) bool {
	preferred := l.getPreferredName(r)
	if preferred == "" {
		return false
	}
	extendsFirstName := strings.HasPrefix(preferred, r.getFirstFilledCell(l.parts[0][1:])+" ") // as "Mary Jane" does "Mary"
	return l.hasSurnameInPreferredName(r) || l.prefersWholeNames && hasSpace(preferred) && !extendsFirstName && !strings.Contains(preferred, ",")
}
