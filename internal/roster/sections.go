package roster

import (
	"slices"
	"strings"
)

// section is a heading, and the rows under it up to the next heading or blank line.
type section struct {
	heading   row
	members   []row
	hasAdults bool // the heading is a word for adults
	isRole    bool // the heading stands for the members in `skip`: they are adults, set apart, and `skip` names none of them
}

// maxComparedRows is how many rows before a heading are compared with those under it.
const maxComparedRows = 40

// isAdultHeading reports whether r is a heading such as "Teachers" or "Support staff:", and not the name "Grace Staff".
func isAdultHeading(r row, followsBlank bool) bool {
	isCollective := strings.HasSuffix(r.name, "s") || strings.HasSuffix(r.name, "Staff") // unlike "Luc Parent"
	return r.filled() == 1 && isAdultValue(r.name) &&
		(followsBlank && isCollective || !hasSpace(r.name) || computeNameShape(r.name).hasLowercaseEnd || strings.HasSuffix(r.name, ":"))
}

// findSections returns the sections of the body that have an adult heading, or that follow a blank line and start with
// a row unlike the majority. One that ends the list and has more rows than precede it is the class under a title,
// and is omitted.
func (l *layout) findSections() (sections []section) {
	rows := slices.Concat(l.above[max(0, len(l.above)-1):], l.body)
	followsBlank := func(i int) bool {
		previousLine := rows[i-1].at.Line
		if headerLine := l.getHeaderLine(); headerLine < rows[i].at.Line {
			previousLine = max(previousLine, headerLine)
		}
		return rows[i].at.Line > previousLine+1
	}
	isKnownHeading := func(r row) bool {
		return isAdultHeading(r, false) || r.filled() == 1 && (isPupilValue(r.name) || isHeading(r.name) && !adultTitle.MatchString(r.name))
	}
	hasSeveralCells := most(rows, func(r row) bool { return r.filled() > 1 })
	hasWholeNames := most(rows, func(r row) bool { return hasSpace(r.name) })
	hasCapitals := most(rows, func(r row) bool { return !computeNameShape(r.name).hasLowercaseEnd })
	isUnlikeMajority := func(r row) bool {
		return r.filled() == 1 && r.name != "" &&
			(hasSeveralCells || hasWholeNames && isOneWord(r.name) || hasCapitals && computeNameShape(r.name).hasLowercaseEnd)
	}
	for start := 0; start < len(rows); start++ {
		heading, isSeparated := rows[start], start > 0 && followsBlank(start)
		hasAdults := isAdultHeading(heading, isSeparated)
		if !hasAdults && (!isSeparated || !isUnlikeMajority(heading) || isKnownHeading(heading)) {
			continue
		}
		end := start + 1
		for end < len(rows) && !isKnownHeading(rows[end]) && (!followsBlank(end) || hasAdults && end == start+1) {
			end++
		}
		members := rows[start+1 : end]
		hasOnlyTitle := end == len(rows) && len(members) > start
		if len(members) > 0 && !hasOnlyTitle {
			isUnlikeClass := func(r row) bool {
				return !l.hasSharedCell(r, rows[max(0, start-maxComparedRows):start], strings.ToLower)
			}
			isRole := hasAdults && heading.at.Line > l.getHeaderLine() && (isSeparated || slices.ContainsFunc(members, isUnlikeClass)) &&
				!slices.ContainsFunc(listNames(members), l.skip.containsLabel)
			sections = append(sections, section{heading, members, hasAdults, isRole})
		}
		start = end - 1
	}
	return sections
}

// sectionIndex maps the line of each heading and of each member to its section.
type sectionIndex map[int]*section

func (l *layout) indexSections() sectionIndex {
	index := sectionIndex{}
	for _, s := range l.findSections() {
		index[s.heading.at.Line] = &s
		for _, member := range s.members {
			index[member.at.Line] = &s
		}
	}
	return index
}

// isUnderHeadingIn reports whether labels has an adult heading that stands for r.
func (l *layout) isUnderHeadingIn(r row, labels labelSet) bool {
	s := l.sections[r.at.Line]
	return s != nil && s.isRole && labels.containsLabel(s.heading.name)
}

// explainSection returns why an adult heading marks r as not a pupil's, or "". The label selects r in `skip` and `keep`.
func (l *layout) explainSection(r row) (reason, label string) {
	switch s := l.sections[r.at.Line]; {
	case s == nil, !s.hasAdults, l.keep.containsLabel(s.heading.name):
		return "", ""
	case s.heading.at == r.at:
		return "it could be a heading", r.name
	case s.isRole:
		return "it is under the heading `" + s.heading.name + "`", s.heading.name
	default:
		return "it is under the heading `" + s.heading.name + "`", r.name
	}
}

// getMembersUnder returns the rows under r, if r is the heading of a section that is not known to hold adults.
func (l *layout) getMembersUnder(r row) []row {
	if s := l.sections[r.at.Line]; s != nil && !s.hasAdults && s.heading.at == r.at {
		return s.members
	}
	return nil
}
