package roster

import (
	"regexp"
	"slices"
	"strings"

	"worksheets/internal/fold"
)

var (
	// identifierHeader omits "No.", which counts rows, and words that only end in "id".
	identifierHeader = regexp.MustCompile(`\p{Ll}I[dD]$|(?i:(^|\PL|student|pupil|user)id$|^upn$|mail|login|account|benutzer|` +
		`^user ?(name)?$|学号|學號)`)
	// sharedHeader matches the folded header of an identifier that is not the pupil's own.
	sharedHeader = regexp.MustCompile(`class|klasse|group|grupp|course|section|school|phone|mobile|^tel|` + relativeWord)
	// identifierValue matches an email address, a code of at least four characters with three digits in a row, or a date.
	identifierValue = regexp.MustCompile(`^(\S+@\S+|[\pL\d_-]+\d{3}[\pL\d_-]*|\d{3}[\pL\d_-]+|\d{1,4}[./-]\d\d?[./-]\d{2,4})$`)
	yearValue       = regexp.MustCompile(`^\pL*20[0-4]\d(-\d\d|-20\d\d)?$`)
)

// identifierSampleSize is how many rows are matched against the patterns.
const identifierSampleSize = 200

// findIdentifierColumns returns the columns that may tell one person from another, such as an ID, a login or a date of
// birth. In such a column, most of the distinct values occur with only one name.
func (l *layout) findIdentifierColumns(rows []row) []int {
	nameColumns := slices.Concat(l.parts...)
	hasContactRows := l.hasHeaderMatching(contactRowHeader)
	return slices.DeleteFunc(l.filledColumns(), func(column int) bool {
		header := l.header.cell(column)
		if hasContactRows && strings.Contains(foldHeader(header), "mail") { // the address is the contact's
			return true
		}
		if slices.Contains(nameColumns, column) || column == l.group || sharedHeader.MatchString(foldHeader(header)) {
			return true
		}
		isFilled := func(r row) bool { return r.cell(column) != "" }
		sample := filterRows(rows[:min(len(rows), identifierSampleSize)], isFilled)
		if !identifierHeader.MatchString(header) && !most(sample, func(r row) bool { return isIdentifier(r.cell(column), r.name) }) {
			return true
		}
		return 2*len(findUniqueIdentifiers(rows, column)) <= variety(values(rows, column))
	})
}

func isIdentifier(cell, name string) bool {
	return identifierValue.MatchString(cell) && !yearValue.MatchString(cell) || isLogin(cell, name)
}

// isLogin reports whether cell is like "mia.berg" or "mberg" for name.
func isLogin(cell, name string) bool {
	const minWordBytes = 3
	return !hasSpace(cell) && isSmall(cell) && slices.ContainsFunc(strings.Fields(name), func(word string) bool {
		word = foldHeader(word)
		return len(word) >= minWordBytes && cell != word && strings.Contains(cell, word)
	})
}

// findUniqueIdentifiers returns the values of column that occur with only one name among rows.
func findUniqueIdentifiers(rows []row, column int) map[string]bool {
	namesByValue, unique := map[string]string{}, map[string]bool{}
	for _, r := range rows {
		cell := r.cell(column)
		if name, isSeen := namesByValue[cell]; !isSeen && cell != "" {
			namesByValue[cell], unique[cell] = r.name, true
		} else if name != r.name && unique[cell] && fold.Name(name) != fold.Name(r.name) {
			delete(unique, cell)
		}
	}
	return unique
}
