package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Patterns for the name of a row that is not a pupil's.
var (
	summary = regexp.MustCompile(`(?i)^(grand |sub)?total(s|e)?\b|^(totaux|mean|median|count|sum|summe|(ins)?gesamt|effectif|合计|合計|总计|總計|` +
		`date|points( possible)?|out of|(highest|lowest|maximum|minimum|max|min) (mark|score)s?|highest|lowest|m(ax|in)imum|` +
		`test student|student, test) ?($|[:：(\d])|average|moyenne|durchschnitt|promedio|平均|最高分|最低分|及格率|_PreviewUser`)
	listWords = regexp.MustCompile(`(?i)(^|\PL)(class|list|register|roster|group|year|grade|room|table|page|printed|generated|exported|report|teacher|` +
		`names?|pupils|students|children|boys|girls|classe|liste|clase|lista|klasse|\pL+liste|seite|gruppe|groupe|grupo|` +
		`maths?|mathe|math[eé]mati\pL+|matem[aá]tica\pL?)($|\PL)|数学|名单|名單|名簿|班|[:：]`)
	adultTitle = regexp.MustCompile(`^(Mr|Mrs|Ms|Miss|Dr|Mme|Mlle|Herr|Frau|Sr|Sra)\.? `)
	numeric    = regexp.MustCompile(`^[-\d]*\d[-\d .,/:%]*$`)
	ruled      = regexp.MustCompile("^[-–—=_*~`|+ ]{3}")
)

// buildNamelessQuestion returns a question about the rows that have other cells but no name, or nil.
func (l *layout) buildNamelessQuestion(rows []row) *question {
	q := &question{kind: namelessQuestion, advice: "fill in the name, or remove the row"}
	var labels []string
	for _, r := range rows {
		if r.name == "" {
			q.problems = append(q.problems, r.at.Errorf("this pupil has no name"))
			labels = append(labels, r.getLabel())
		}
	}
	if q.problems == nil {
		return nil
	}
	// `name` also covers future rows, but it cannot express a preferred name that only some pupils have.
	form, explicit := l.form.withSkip(labels...), *l
	explicit.form = l.withNameColumns(l.selectPartColumns(noColumn))
	if explicit.takeNames() == nil && !slices.ContainsFunc(rows, func(r row) bool { return explicit.name(r) != r.name }) {
		form = explicit.form
	}
	q.fixes = []candidateFix{{"to leave out such rows", form}}
	return q
}

// buildRowQuestion returns a question about the rows that may not be pupils, or nil.
func (l *layout) buildRowQuestion(rows []row) *question {
	if l.form.isEveryRowPupil() {
		return nil
	}
	profile := l.buildProfile(rows)
	q := &question{kind: rowQuestion, advice: "list each of these rows, by its name or its role, in `skip` or in `keep`"}
	var skipLabels, keepLabels, memberNames []string
	for i, r := range rows {
		if r.name == "" || l.keep.containsLabel(r.name) || isCorruptName(r.name) {
			continue
		}
		if reason, labels := profile.explainRow(i, r); reason != "" {
			q.problems = append(q.problems, r.at.Errorf("row %d, `%s`, may not be a pupil: %s", r.at.Line, r.name, reason))
			skipLabels, keepLabels = append(skipLabels, labels[0]), append(keepLabels, labels...)
			memberNames = append(memberNames, listNames(l.getMembersUnder(r))...)
		}
	}
	if q.problems == nil {
		return nil
	}
	q.fixes = []candidateFix{{"if none is a pupil", l.form.withSkip(skipLabels...)}, {"if all are pupils", l.form.withKeep(keepLabels...)}}
	if profile.hasLikelyGrouping(rows) {
		slices.Reverse(q.fixes)
	}
	if memberNames = slices.DeleteFunc(memberNames, isEmpty); len(memberNames) > 0 {
		form := l.form.withSkip(skipLabels...).withSkip(memberNames...)
		q.fixes = append(q.fixes, candidateFix{"if the rows under the heading are not pupils either", form})
	}
	return q
}

// hasLikelyGrouping reports whether isLikelyGrouping is true of some role column.
func (p rowProfile) hasLikelyGrouping(rows []row) bool {
	for i, column := range p.roleColumns {
		isSuspect := func(r row) bool { return p.suspectRoles[i][p.getDisplayedCell(r, column.index)] }
		if p.isLikelyGrouping(column, countMatches(rows, isSuspect)) {
			return true
		}
	}
	return false
}

// rowProfile describes the majority of a roster's rows, against which one row is anomalous.
type rowProfile struct {
	*layout
	hasLetters, hasListWords, hasTitles, hasWholeNames bool

	isWide                        bool // a row has several cells besides the name
	hasOddFirst                   bool // with no header, the first row is unlike all the others
	identifierColumns             []int
	counter                       rowCounter
	firstWholeLine, lastWholeLine int               // of the rows whose name has all its parts
	firstIdentified               row               // the first with a whole name and an identifier; zero if under half have one
	suspectRoles                  []map[string]bool // for each of roleColumns
}

// minRowsToCompare is how many names must be alike for one that differs to be anomalous.
const minRowsToCompare = 3

func (l *layout) buildProfile(rows []row) rowProfile {
	names := listNames(rows)
	p := rowProfile{
		counter:       l.findRowCounter(rows),
		layout:        l,
		hasLetters:    slices.ContainsFunc(names, hasLetter),
		hasListWords:  most(names, listWords.MatchString),
		hasTitles:     most(names, adultTitle.MatchString),
		hasWholeNames: 2*countMatches(names, hasSpace) >= len(names),
		isWide:        most(rows, func(r row) bool { return r.filled() >= len(l.parts)+2 }),
	}
	if rest := names[1:]; l.header.cells == nil && len(rest) > 0 {
		p.hasOddFirst = hasDigit(names[0]) && !slices.ContainsFunc(rest, hasDigit) ||
			isOneWord(names[0]) && len(rest) >= minRowsToCompare && !slices.ContainsFunc(rest, isOneWord)
	}
	for _, column := range l.roleColumns {
		p.suspectRoles = append(p.suspectRoles, l.findSuspectRoles(column, rows))
	}
	wholeRows := filterRows(rows, func(r row) bool { return !p.isPartMissing(r) })
	if len(wholeRows) > 0 {
		p.firstWholeLine, p.lastWholeLine = wholeRows[0].at.Line, wholeRows[len(wholeRows)-1].at.Line
	}
	p.identifierColumns = l.findIdentifierColumns(wholeRows)
	if identifiedRows := filterRows(wholeRows, p.hasIdentifier); 2*len(identifiedRows) >= len(wholeRows) && len(identifiedRows) > 0 {
		p.firstIdentified = identifiedRows[0]
	}
	return p
}

// isPartMissing reports whether the name of r lacks its first name or its surname.
func (p rowProfile) isPartMissing(r row) bool {
	if len(p.parts) == 1 {
		return p.hasWholeNames && isOneWord(r.name)
	}
	return r.getFirstFilledCell(p.parts[0]) == "" || r.getFirstFilledCell(p.parts[1]) == ""
}

func (p rowProfile) hasIdentifier(r row) bool {
	return slices.ContainsFunc(p.identifierColumns, func(column int) bool { return r.cell(column) != "" })
}

// isUnidentifiedLabel reports whether r lacks the identifiers of other rows, and has half a name. If one column holds the
// names, r must instead come before those rows and differ from their style, as "Points possible" from "Berg, Mia".
func (p rowProfile) isUnidentifiedLabel(r row) bool {
	first := p.firstIdentified
	switch {
	case first.cells == nil, p.hasIdentifier(r):
		return false
	case len(p.parts) > 1:
		return p.isPartMissing(r)
	}
	return r.at.Line < first.at.Line &&
		(computeNameShape(r.name) != computeNameShape(first.name) || strings.Contains(first.name, ",") && !strings.Contains(r.name, ","))
}

// isOuterLabel reports whether r has only a surname, and comes before or after all the whole names. A gradebook puts
// labels such as "Date" and "Points" there, in its own language.
func (p rowProfile) isOuterLabel(r row) bool {
	isOutside := p.lastWholeLine > 0 && (r.at.Line < p.firstWholeLine || r.at.Line > p.lastWholeLine)
	return isOutside && len(p.parts) > 1 && r.getFirstFilledCell(p.parts[0]) == "" && !p.hasIdentifier(r)
}

// rowCounter is a column that numbers the rows.
type rowCounter struct {
	column   int
	lastLine int // of the rows that have a number; 0 if there is no such column
}

// findRowCounter returns the first filled column, if most of rows have ascending numbers in it.
func (l *layout) findRowCounter(rows []row) rowCounter {
	counter := rowCounter{column: l.filledColumns()[0]}
	var numbers []int
	for _, r := range rows {
		if number, err := strconv.Atoi(strings.TrimSuffix(r.cell(counter.column), ".")); err == nil {
			numbers, counter.lastLine = append(numbers, number), r.at.Line
		}
	}
	isAscending := slices.IsSorted(numbers) && len(slices.Compact(slices.Clone(numbers))) == len(numbers)
	if l.isReadColumn(counter.column) || !isAscending || len(numbers) < 2 || 2*len(numbers) <= len(rows) {
		return rowCounter{}
	}
	return counter
}

// isFooter reports whether r follows the numbered rows, and has words instead of a number or lacks their other cells.
func (p rowProfile) isFooter(r row) bool {
	cell := r.cell(p.counter.column)
	return p.counter.lastLine > 0 && r.at.Line > p.counter.lastLine && (!isCode(cell) || p.isWide && r.filled() == 1)
}

// explainRoles returns why the role columns mark r as not a pupil's, or "". Any of the labels selects r in `skip`, and
// `keep` needs all of them.
func (p rowProfile) explainRoles(r row) (reason string, labels []string) {
	for i, column := range p.roleColumns {
		cell := p.getDisplayedCell(r, column.index)
		if !p.suspectRoles[i][cell] || column.hasLabels() && p.keep.containsLabel(cell) {
			continue
		}
		reason = cmp.Or(reason, p.describe(column.index)+" says `"+cell+"`")
		if column.hasLabels() {
			labels = append(labels, cell)
		} else {
			labels = append(labels, r.name)
		}
	}
	return reason, labels
}

// explainRow returns why r, the row at index, may not be a pupil's, or "". The labels are as for explainRoles.
func (p rowProfile) explainRow(index int, r row) (string, []string) {
	reason, labels := p.explainRoles(r)
	if sectionReason, label := p.explainSection(r); sectionReason != "" {
		reason, labels = cmp.Or(reason, sectionReason), append(labels, label)
	}
	if anomaly := p.explainAnomaly(index, r); anomaly != "" {
		reason, labels = cmp.Or(reason, anomaly), append(labels, r.name)
	}
	return reason, labels
}

// explainAnomaly returns why r, the row at index, may not be a pupil's, or "".
// If the form has `skip`, only a total is reported.
func (p rowProfile) explainAnomaly(index int, r row) string {
	switch name := r.name; {
	case summary.MatchString(name):
		return "it reads like a total or a note"
	case p.form.Skip != nil:
		return ""
	case p.hasLetters && !hasLetter(name) && numeric.MatchString(name):
		return "it is a number"
	case !p.hasListWords && isHeading(name), ruled.MatchString(name), index == 0 && p.hasOddFirst, isRoleWord(name):
		return "it could be a heading"
	case p.getMembersUnder(r) != nil:
		return "it could be the heading of the rows under it"
	case p.isWide && r.filled() == 1 && p.hasWholeNames && isOneWord(name):
		return "the rest of its row is empty"
	case p.isUnidentifiedLabel(r):
		return "it has no email address or ID, and its name is unlike the others"
	case p.isFooter(r):
		return "it follows the numbered rows, and has no number"
	case p.isOuterLabel(r):
		return "it has no first name"
	case !p.hasTitles && adultTitle.MatchString(name):
		return "it reads like an adult's name"
	}
	return ""
}

// isHeading passes over the surnames among the listWords, unless there is a number with them.
func isHeading(name string) bool {
	found := strings.ToLower(strings.TrimFunc(listWords.FindString(name), func(r rune) bool { return r != ':' && r != '：' && !unicode.IsLetter(r) }))
	isSurname := found == "page" || found == "list" || found == "班" && strings.HasPrefix(name, found)
	return found != "" && (!isSurname || hasDigit(name))
}
