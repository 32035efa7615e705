package roster

import (
	"regexp"
	"slices"
	"strings"

	"worksheets/internal/diag"
)

// surnameHint matches the folded header of a surname in further languages. It only orders the columns of a fix.
var surnameHint = regexp.MustCompile(`sukunimi|achternaam|e[ft]tern|nazwisko|prijmeni|priezvisko|vezeteknev|soyad|prezime|` +
	`priimek|pavarde|uzvards|perekonna|cognom|apelido|belakang|famil|фамили|прізвищ|επωνυμ|משפחה`)

func hasSurnameHint(header string) bool { return surnameHint.MatchString(foldHeader(header)) }

// buildNameQuestion returns a question about the name's columns. It has a fix for each of candidates that is not empty.
func (l *layout) buildNameQuestion(problem *diag.Error, candidates ...[]int) *question {
	q := &question{kind: nameQuestion, problems: diag.List{problem}, advice: "set `name` to the columns that make the name, in order"}
	for _, columns := range candidates {
		if len(columns) > 0 {
			q.fixes = append(q.fixes, candidateFix{form: l.withNameColumns(columns)})
		}
	}
	return q
}

// buildUnknownHeaderQuestion returns the question for a table of several columns in which no header is known.
// The widest row is offered as a pupil and as a header, unless its cells rule one of these out.
func (l *layout) buildUnknownHeaderQuestion(columns []int) *question {
	widest := slices.MaxFunc(l.body, func(a, b row) int { return a.filled() - b.filled() })
	below := slices.DeleteFunc(slices.Clone(l.body), func(r row) bool { return r.at.Line <= widest.at.Line })
	isHeaderLike, isPupilLike := false, false
	for column, cell := range widest.cells {
		cellsBelow := values(below, column)
		isHeaderLike = isHeaderLike || hasSurnameHint(cell) || cell != "" && !isCode(cell) && most(cellsBelow, isCode)
		isPupilLike = isPupilLike || cell != "" && (isCode(cell) && most(cellsBelow, isCode) || slices.Contains(cellsBelow, cell))
	}
	q := l.buildNameQuestion(widest.at.Errorf(
		"cannot tell which column holds the names; no header is known among `%s`", strings.Join(widest.cells, "`, `")))
	inferred := l.inferNameColumns(columns)
	if l.hasSeveralPupilsPerRow(widest, below, inferred) {
		q.advice = "put each name on a line of its own, with nothing else"
		if len(below) > 0 {
			q.advice += "; or, if a line has only one pupil, set `name` to the columns that make the name"
		}
		return q
	}
	if len(inferred) > 2 && len(inferred) == len(columns) { // more than a first name and a surname, and nothing else
		q.advice = "if a line has several pupils, put each name on a line of its own; otherwise " + q.advice
		if names := slices.DeleteFunc(slices.Clone(widest.cells), isEmpty); len(l.body) == 1 && isValidNameList(names) {
			q.advice = "put each name on a line of its own, or write `roster: " + formatList(names, formatScalar) + "`"
			return q
		}
	}
	if len(inferred) > 0 && (isPupilLike || !isHeaderLike) {
		q.fixes = append(q.fixes, candidateFix{"if that row is a pupil", l.withNameColumns(inferred)})
	}
	headed := *l
	headed.header, headed.body = widest, below
	form := headed.withNameColumns(headed.inferNameColumns(columns))
	hasHeaderText := slices.ContainsFunc(form.Name, func(column Column) bool { return column.Number == 0 })
	if hasHeaderText && (isHeaderLike || !isPupilLike) {
		q.fixes = append(q.fixes, candidateFix{"if that row is a header", form})
	}
	return q
}

// hasSeveralPupilsPerRow reports whether joining nameColumns would not give one name. That is so if each of them holds
// whole names in the rows below first, if one holds lists, or if the only row is a list of addresses.
func (l *layout) hasSeveralPupilsPerRow(first row, below []row, nameColumns []int) bool {
	if len(below) == 0 {
		return most(first.cells, nameWithCells.MatchString)
	}
	hasPartialName := func(column int) bool {
		return hasSurnameHint(first.cell(column)) || slices.ContainsFunc(values(below, column), func(cell string) bool { return !hasSpace(cell) })
	}
	hasLists := func(column int) bool {
		return most(values(below, column), func(cell string) bool { return strings.Contains(cell, ",") })
	}
	return len(nameColumns) > 1 && (!slices.ContainsFunc(nameColumns, hasPartialName) || slices.ContainsFunc(nameColumns, hasLists))
}

func isEmpty(cell string) bool { return cell == "" }

// isValidNameList reports whether each of names can be printed as a pupil's.
func isValidNameList(names []string) bool {
	return !slices.ContainsFunc(names, func(name string) bool {
		_, err := NewPupil(name, "", diag.Place{})
		return err != nil || isCorruptName(name) || cellSeparator.MatchString(name)
	})
}

// inferNameColumns returns the span of columns whose cells look like names and mostly differ. It may be empty.
// The span includes a column of particles such as "van der" between them.
func (l *layout) inferNameColumns(columns []int) []int {
	columns = slices.DeleteFunc(slices.Clone(columns), func(column int) bool {
		cells := values(l.body, column)
		return most(cells, isCode) || slices.ContainsFunc(cells, isPupilWord) && 2*countMatches(cells, isRoleWord) >= len(cells)
	})
	names := slices.DeleteFunc(slices.Clone(columns), func(column int) bool {
		cells := values(l.body, column)
		return !l.hasNames(column) || 2*variety(cells) <= len(cells)
	})
	if len(names) == 0 {
		return columns[:min(1, len(columns))]
	}
	columns = slices.DeleteFunc(columns, func(column int) bool {
		cells := values(l.body, column)
		isParticle := column > names[0] && column < names[len(names)-1] && (cells == nil || most(cells, isSmall))
		return !isParticle && !slices.Contains(names, column)
	})
	if hasSurnameHint(l.header.cell(columns[0])) && !hasSurnameHint(l.header.cell(columns[len(columns)-1])) {
		slices.Reverse(columns)
	}
	return columns
}

// buildRepeatedRoleQuestion returns the question for columns whose headers all have the same role in the name.
func (l *layout) buildRepeatedRoleQuestion(columns []int) *question {
	candidates := [][]int{l.selectPartColumns(columns[0]), l.selectPartColumns(columns[1])}
	if len(l.parts) == 1 && most(values(l.body, columns[0]), isOneWord) {
		candidates = slices.Insert(candidates, 0, columns)
	}
	q := l.buildNameQuestion(l.header.at.Errorf(
		"cannot tell which of the columns %s and %s to use", l.describe(columns[0]), l.describe(columns[1])), candidates...)
	q.advice = "if both hold pupils, move them into one column; otherwise " + q.advice
	return q
}

// buildPartQuestion returns the question of whether column belongs to the name that the columns in chosen make.
func (l *layout) buildPartQuestion(column int, chosen []int) *question {
	index := 1 // after the first name
	switch chosenRole := ruleFor(l.header.cell(chosen[0])).role; {
	case len(chosen) > 1, chosenRole == firstName, chosenRole == preferredFirst, hasSurnameHint(l.header.cell(column)):
	case chosenRole == lastName, chosenRole == preferredLast, column < chosen[0]:
		index = 0
	}
	q := l.buildNameQuestion(l.header.at.Errorf(
		"cannot tell whether %s is a part of the names in %s", l.describe(column), l.describe(chosen[0])))
	q.fixes = []candidateFix{
		{"if it is", l.withNameColumns(slices.Insert(slices.Clone(chosen), index, column))},
		{"if it is not", l.withNameColumns(chosen)},
	}
	if header := l.header.cell(chosen[0]); isAlsoGivenName(header) {
		numbered := l.form.withName(Column{Number: min(column, chosen[0]) + 1}, Column{Number: max(column, chosen[0]) + 1})
		q.fixes = slices.Insert(q.fixes, 0, candidateFix{"if that row is a pupil", numbered.withKeep(header)})
	}
	return q
}

// selectPartColumns returns one column for each part of the name: required if the part has it, or else the fullest.
func (l *layout) selectPartColumns(required int) (columns []int) {
	compareCellCount := func(a, b int) int { return len(values(l.body, a)) - len(values(l.body, b)) }
	for _, part := range l.parts {
		if slices.Contains(part, required) {
			columns = append(columns, required)
		} else {
			columns = append(columns, slices.MaxFunc(part, compareCellCount))
		}
	}
	return columns
}

// withNameColumns returns the layout's form with `name` set to columns.
func (l *layout) withNameColumns(columns []int) Form {
	var name []Column
	for _, column := range columns {
		name = append(name, l.getColumnReference(column))
	}
	return l.form.withName(name...)
}

// getColumnReference returns how a config names column: by its header if that is unique, or else by its number.
func (l *layout) getColumnReference(column int) Column {
	if header := l.header.cell(column); header != "" && len(l.header.columnsCalled(header)) == 1 {
		return Column{Header: header}
	}
	return Column{Number: column + 1}
}
