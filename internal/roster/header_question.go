package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"worksheets/internal/fold"
)

// titleWords match a title above the header that is capitalised like a name.
var titleWords = regexp.MustCompile(`(?i)(^|\PL)(school|primary|elementary|academy|college|term|semester|subject|course|` +
	`topic|export|attendance|results|details|information|homework|\pL*schule|gymnasium|fach|école|collège|lycée|escuela|` +
	`colegio|escola|scuola)($|\PL)|['’]s($| )|学校|學校|小学|中学|学期|年级|成绩|成績|表$|학교`)

// isAlsoGivenName reports whether a known header is also a pupil's first name.
func isAlsoGivenName(header string) bool {
	return slices.Contains([]string{"nimi", "nev"}, fold.Case(header))
}

// isTitle reports whether text is a heading, a total, an adult's name or a sentence.
func isTitle(text string) bool {
	const maxWordCount = 6
	leadingWord, _, _ := strings.Cut(text, " ")
	return strings.Count(text, " ") >= maxWordCount || isHeading(text) || isRoleWord(text) || titleWords.MatchString(text) ||
		adultTitle.MatchString(text) || summary.MatchString(text) || ruleFor(text).exact && !isAlsoGivenName(leadingWord)
}

// nameShape is what the names of one list tend to share, and a title does not.
type nameShape struct {
	isOneWord, hasLowercaseEnd, hasDigit bool
}

func computeNameShape(name string) nameShape {
	return nameShape{!hasSpace(name), isSmall(name[strings.LastIndex(name, " ")+1:]), hasDigit(name)}
}

// findPupilsAboveHeader returns the rows above the header that are not titles, if one of them resembles the pupils in
// rows. It also returns any row that is as full as theirs and shares a value with them, whatever its words.
// Sorting a whole sheet leaves pupils there, as does a pupil whose name is a header's word.
func (l *layout) findPupilsAboveHeader(rows []row) []row {
	if len(l.above) == 0 {
		return nil
	}
	shapes, minCellCount := map[nameShape]bool{}, len(l.parts)+1
	for _, r := range rows {
		shapes[computeNameShape(r.name)] = true
		minCellCount = min(minCellCount, r.filled())
	}
	candidates := filterRows(l.above, func(r row) bool {
		hasYear := slices.ContainsFunc(strings.Fields(r.name), yearValue.MatchString)
		return hasLetter(r.name) && !isTitle(r.name) && !hasYear && r.filled() >= minCellCount
	})
	codeColumns := slices.DeleteFunc(l.filledColumns(), func(column int) bool { return !most(values(rows, column), isCode) })
	isLikePupil := func(r row) bool {
		hasTextAmongCodes := slices.ContainsFunc(codeColumns, func(column int) bool {
			return isLikeAName(r.cell(column)) && !slices.Contains(values(rows, column), r.cell(column))
		})
		hasKnownShape := shapes[computeNameShape(r.name)] || isAlsoGivenName(l.header.name)
		return hasKnownShape && !hasTextAmongCodes
	}
	hasManyNames := countMatches(listNames(candidates), isLikeAName) >= minRowsToCompare && l.header.filled() == 1
	hasPupil := hasManyNames || slices.ContainsFunc(candidates, isLikePupil)
	return filterRows(l.above, func(r row) bool {
		isCandidate := slices.ContainsFunc(candidates, func(candidate row) bool { return candidate.at == r.at })
		if isCandidate && hasPupil {
			return true
		}
		isLabel := strings.HasSuffix(r.name, ":") || l.header.columnsCalled(r.name) != nil || // as in "Class,5B"
			isHeading(r.name) && computeNameShape(r.name).hasLowercaseEnd // as in "Class list,5B"
		return hasLetter(r.name) && !isLabel && r.filled() >= minCellCount &&
			(l.hasSharedCell(r, rows, strings.ToLower) || isCandidate && l.hasSharedCell(r, rows, maskDigits))
	})
}

// hasSharedCell reports whether r and one of rows have an equal cell outside the name's columns, after normalize.
func (l *layout) hasSharedCell(r row, rows []row, normalize func(string) string) bool {
	nameColumns := slices.Concat(l.parts...)
	for column, cell := range r.cells {
		isEqual := func(other row) bool { return normalize(other.cell(column)) == normalize(cell) }
		if cell != "" && !slices.Contains(nameColumns, column) && slices.ContainsFunc(rows, isEqual) {
			return true
		}
	}
	return false
}

// maskDigits replaces each digit of cell with 0, so that IDs or dates of one format are equal.
func maskDigits(cell string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return '0'
		}
		return r
	}, cell)
}

// isLikelyTitle reports whether above is a single cell, in a position where sorting the names of rows would not put it.
func isLikelyTitle(above, rows []row) bool {
	return len(above) == 1 && above[0].filled() == 1 && len(rows) >= minRowsToCompare &&
		!slices.IsSorted(listNames(slices.Concat(above, rows)))
}

// isHeaderAmbiguous reports whether the header may be one more of the pupils in rows.
func (l *layout) isHeaderAmbiguous(rows []row) bool {
	isNamedInForm := slices.ContainsFunc(l.form.Name, func(column Column) bool { return column.Number == 0 })
	hasOtherKnownWord := slices.ContainsFunc(l.header.cells, func(cell string) bool {
		return cell != l.header.name && ruleFor(cell).role != unknown
	})
	return isAlsoGivenName(l.header.name) && !isNamedInForm && !hasOtherKnownWord && !l.skip.containsLabel(l.header.name) &&
		slices.ContainsFunc(listNames(rows), isOneWord)
}

// buildHeaderQuestion returns a question if the header, or a row above it, may be a pupil's. Otherwise it returns nil.
func (l *layout) buildHeaderQuestion(rows []row) *question {
	q := &question{kind: headerQuestion, advice: "move the header to the top, or list each of these rows in `skip` or in `keep`"}
	var labels []string
	above := l.findPupilsAboveHeader(rows)
	for _, r := range above {
		if !l.skip.containsLabel(r.name) {
			q.problems = append(q.problems, r.at.Errorf(
				"row %d, `%s`, is above the header in row %d, but looks like a pupil's", r.at.Line, r.name, l.header.at.Line))
			labels = append(labels, r.name)
		}
	}
	if header := l.header; l.isHeaderAmbiguous(rows) {
		q.problems = append(q.problems, header.at.Errorf("row %d, `%s`, could be a header or a pupil", header.at.Line, header.name))
		labels = append(labels, header.name)
	}
	if q.problems == nil {
		return nil
	}
	q.fixes = []candidateFix{{"if all are pupils", l.form.withKeep(labels...)}, {"if none is a pupil", l.form.withSkip(labels...)}}
	if isLikelyTitle(above, rows) && !l.isHeaderAmbiguous(rows) {
		slices.Reverse(q.fixes)
	}
	if l.header.filled() == 1 && !isPupilWord(l.header.name) {
		q.fixes = append(q.fixes, candidateFix{"if the header is a pupil too", l.form.withKeep(labels...).withKeep(l.header.name)})
	}
	return q
}
