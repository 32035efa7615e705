package roster

import (
	"regexp"
	"slices"

	"worksheets/internal/diag"
	"worksheets/internal/fold"
)

// duplicates describes the rows that may repeat an earlier pupil: they have the same name, and no identifier differs
// or some identifier is equal.
type duplicates struct {
	originals map[int]int // from the index of such a row to that of the pupil's first
	isLikely  bool        // false if the rows are plausible as namesakes
}

// These match a folded header of a table with a row for each contact or each event, rather than for each pupil.
var (
	contactRowHeader = regexp.MustCompile(`^relation|relationship`)
	eventRowHeader   = regexp.MustCompile(`timestamp|^jointime|^(user)?action$`)
)

func (l *layout) hasHeaderMatching(pattern *regexp.Regexp) bool {
	return slices.ContainsFunc(l.header.cells, func(header string) bool { return pattern.MatchString(foldHeader(header)) })
}

// findDuplicates finds them likely if two rows share a name and an identifier, if half of the names recur, if whole names
// recur twice, or if one recurs in a table of contacts or events.
func (l *layout) findDuplicates(rows []row) duplicates {
	names := listNames(rows)
	for i, name := range names {
		names[i] = fold.Name(name)
	}
	found, nameCount := duplicates{originals: map[int]int{}}, variety(names)
	if nameCount == len(names) {
		return found
	}
	uniqueIdentifiers := map[int]map[string]bool{}
	for _, column := range l.findIdentifierColumns(rows) {
		uniqueIdentifiers[column] = findUniqueIdentifiers(rows, column)
	}
	type identifier struct {
		column int
		value  string
	}
	indexByIdentifier, indexByName, repeatCounts := map[identifier]int{}, map[string]int{}, map[string]int{}
	wholeRepeatCount := 0
	for i, r := range rows {
		var identifiers []identifier
		for column, unique := range uniqueIdentifiers {
			if unique[r.cell(column)] {
				identifiers = append(identifiers, identifier{column, r.cell(column)})
			}
		}
		original, isSeen := indexByName[names[i]]
		if !isSeen {
			indexByName[names[i]] = i
		}
		if !isSeen || identifiers != nil {
			original = i
		}
		for _, id := range identifiers {
			if index, isShared := indexByIdentifier[id]; isShared {
				original, found.isLikely = min(original, index), true
			}
		}
		for _, id := range identifiers {
			indexByIdentifier[id] = original
		}
		if original != i {
			found.originals[i] = original
			repeatCounts[names[i]]++
			if !isOneWord(r.name) {
				wholeRepeatCount++
			}
		}
	}
	hasRepeatedRows := l.hasHeaderMatching(contactRowHeader) || l.hasHeaderMatching(eventRowHeader)
	found.isLikely = found.isLikely || wholeRepeatCount > 1 || wholeRepeatCount == 1 && hasRepeatedRows ||
		len(repeatCounts) > 1 && 2*len(repeatCounts) >= nameCount
	return found
}

// buildDuplicateQuestion returns a question about the rows that are likely to repeat a pupil, or nil.
func (l *layout) buildDuplicateQuestion(rows []row) *question {
	if l.form.Duplicates != "" || l.form.isEveryRowPupil() {
		return nil
	}
	found := l.findDuplicates(rows)
	if !found.isLikely {
		return nil
	}
	q := &question{kind: duplicateQuestion, advice: "set `duplicates`", fixes: []candidateFix{
		{"for one sheet for each pupil", l.form.withDuplicates(MergeDuplicates)},
		{"for one sheet for each row", l.form.withDuplicates(KeepDuplicates)},
	}}
	for i, r := range rows {
		if original, isDuplicate := found.originals[i]; isDuplicate {
			q.problems = append(q.problems, r.at.Errorf(
				"row %d, `%s`, may be the same pupil as row %d", r.at.Line, r.name, rows[original].at.Line))
		}
	}
	return q
}

// mergeDuplicates returns one row for each pupil, in the order of their first rows. That row is the first that names
// one of the worksheet's groups, if any does. A pupil in two of those groups is an error.
func (l *layout) mergeDuplicates(rows []row) (merged []row, problems diag.List) {
	originals, selected := l.findDuplicates(rows).originals, slices.Clone(rows)
	for i, r := range rows {
		original, isDuplicate := originals[i]
		if !isDuplicate {
			continue
		}
		group, earlierGroup := l.getDisplayedCell(r, l.group), l.getDisplayedCell(selected[original], l.group)
		switch {
		case !l.form.hasGroup(group), fold.Case(group) == fold.Case(earlierGroup):
		case l.form.hasGroup(earlierGroup):
			problems = append(problems, r.at.Errorf("`%s` is in the group `%s` here, and in `%s` in row %d",
				r.name, group, earlierGroup, selected[original].at.Line).WithHint("remove one of the rows"))
		default:
			selected[original] = r
		}
	}
	for i, r := range selected {
		if _, isDuplicate := originals[i]; !isDuplicate {
			merged = append(merged, r)
		}
	}
	return merged, problems
}

// CountRepeatedNames returns how many names belong to more than one of the pupils.
func (r Roster) CountRepeatedNames() (count int) {
	pupilCounts := map[string]int{}
	for _, pupil := range r.Pupils {
		name := fold.Name(pupil.Name)
		if pupilCounts[name]++; pupilCounts[name] == 2 {
			count++
		}
	}
	return count
}
