package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	formulaError = regexp.MustCompile(`(^| )(#[\p{Lu}¡¿][\p{Lu}/0_]+[!?]?|Err:\d+)( |$)`)
	// lostCharacter matches what a program writes for a character outside its encoding, and UTF-8 read as Windows-1252.
	lostCharacter = regexp.MustCompile(`[?？\x{FFFD}]|[Â-Å][\x{80}-\x{BF}‚„…†‡ˆ‰‹›™œŸ]|â€`)
	// cellSeparator omits the comma, which "Faure, Inès" holds.
	cellSeparator = regexp.MustCompile(`[;|:；｜：]`)
	listOfNames   = regexp.MustCompile(`[、，]|^\p{Han}{2,}( \p{Han}{2,}){2,}$`)
	twoNames      = regexp.MustCompile(`\S \S.*([,&]| / ).*\S \S`)
	// nameWithCells matches a name beside an email address, or cells between slashes or beside a spaced dash.
	nameWithCells = regexp.MustCompile(`\S \S+@\S|\S@\S+ \S|/[^/]+/|\S [-–—] \S`)
	nameSuffix    = regexp.MustCompile(`, ?(Jr|Sr|II|III|IV)\b\.?`)
)

// isCorruptName reports whether name is the result of a failed formula or of a wrong encoding.
func isCorruptName(name string) bool {
	return formulaError.MatchString(name) || lostCharacter.MatchString(name)
}

// validateName returns an error if the name of r must not be printed. Only `keep` allows a separator in it.
// If hasQuestion is true the row may be a heading, so separators are not reported.
func (l *layout) validateName(r row, hasQuestion bool) error {
	separator := cellSeparator.FindString(r.name)
	switch {
	case formulaError.MatchString(r.name):
		return r.at.Errorf("in row %d, `%s` is a formula's error, not a name", r.at.Line, r.name).
			WithHint("mend the formula, or remove the row")
	case lostCharacter.MatchString(r.name):
		return r.at.Errorf("in row %d, `%s` has lost characters, as when a file is saved in another encoding", r.at.Line, r.name).
			WithHint(`go back to the original list, and save it as "CSV UTF-8" or give the xlsx file; or retype the name`)
	case l.hasExtraCells(r):
		return r.at.Errorf("this row has more cells than the header").WithHint("if a name holds a comma, put the name in quotes")
	case separator != "" && !hasQuestion && !l.keep.containsLabel(r.name):
		return r.at.Errorf("in row %d, `%s` holds the separator “%s”", r.at.Line, r.name, separator).WithHint(
			"put one name in a cell, with nothing else; or list the row in `skip` or, if the name is spelt so, in `keep`")
	}
	return nil
}

// hasExtraCells reports whether r has cells beyond the header, which may be the rest of a name.
// In a workbook they are only notes in the margin.
func (l *layout) hasExtraCells(r row) bool {
	width := len(l.header.cells)
	isNumbered := slices.ContainsFunc(l.form.Name, func(c Column) bool { return c.Number > 0 })
	return width > 0 && !isNumbered && r.isText() && strings.Join(r.cells[min(len(r.cells), width):], "") != ""
}

// hasCellCommas reports whether the commas of text separate cells or pupils, unlike that of "Faure, Inès".
func hasCellCommas(text string) bool {
	if !strings.Contains(text, ",") {
		return false
	}
	pieces := strings.Split(nameSuffix.ReplaceAllString(text, ""), ",")
	return len(pieces) > 2 || slices.ContainsFunc(pieces, func(piece string) bool {
		piece = strings.TrimSpace(piece)
		return piece != "" && isCode(piece)
	})
}

// buildCommaQuestion returns a question about the names that may include a group or several pupils, or nil.
func (l *layout) buildCommaQuestion(rows []row) *question {
	if l.form.isEveryRowPupil() {
		return nil
	}
	names := listNames(rows)
	hasCommas := len(names) > 1 && most(names, func(name string) bool { return strings.Contains(name, ",") })
	q := &question{kind: commaQuestion}
	if hasCommas && l.header.cells == nil && l.form.Skip == nil && l.form.Keep == nil && hasGroupSuffixes(names) {
		q.problems.Add(rows[0].at, rows[0].at.Errorf("what follows the comma could be a group, and would print as part of each name"))
		q.advice = "add the line “name,group” above the pupils, or give the columns"
		q.fixes = []candidateFix{
			{"if these are groups", l.form.withName(Column{Number: 1}).withGroup(Column{Number: 2})},
			{"if these are whole names", l.form.withSkip()},
		}
		return q
	}
	var labels []string
	for _, r := range rows {
		isAmbiguous := hasCellCommas(r.name) || nameWithCells.MatchString(r.name) ||
			!hasCommas && (listOfNames.MatchString(r.name) || twoNames.MatchString(r.name))
		if isAmbiguous && !l.keep.containsLabel(r.name) {
			q.problems = append(q.problems, r.at.Errorf("row %d, `%s`, could be one name, or several names or cells", r.at.Line, r.name))
			labels = append(labels, r.name)
		}
	}
	if q.problems == nil {
		return nil
	}
	q.advice = "put each name on a line of its own, with nothing else"
	q.fixes = []candidateFix{{"if each is one name", l.form.withKeep(labels...)}, {"if none is a pupil", l.form.withSkip(labels...)}}
	return q
}

// hasGroupSuffixes reports whether the texts after the commas of names are lowercase or few, unlike first names.
func hasGroupSuffixes(names []string) bool {
	const maxGroupCount = 6
	suffixes, isLowercase := map[string]bool{}, true
	for _, name := range names {
		before, suffix, _ := strings.Cut(name, ",")
		suffixes[strings.TrimSpace(suffix)] = true
		isLowercase = isLowercase && strings.ContainsFunc(before, unicode.IsUpper) && !strings.ContainsFunc(suffix, unicode.IsUpper)
	}
	return isLowercase || len(names) > minRowsToCompare && 2*len(suffixes) <= len(names) && len(suffixes) <= maxGroupCount
}
