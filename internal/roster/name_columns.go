package roster

import (
	"slices"
	"strings"

	"worksheets/internal/fold"
)

// findOnlyColumn reads rows that have no header, which is safe only if they have one column.
func (l *layout) findOnlyColumn() error {
	columns := l.listVisibleColumns()
	if len(columns) == 0 {
		columns = l.filledColumns()
	}
	if len(columns) == 1 {
		l.parts = [][]int{columns}
		return nil
	}
	return l.buildUnknownHeaderQuestion(columns)
}

// resolvePreferredName gives the column "Preferred name" its role. It holds first names if other columns hold the parts
// of the name. Beside a column of whole names it is not used.
func (l *layout) resolvePreferredName() {
	columns := l.roles[preferredName]
	hasLastName := l.roles[lastName] != nil || l.roles[preferredLast] != nil
	switch {
	case columns == nil, l.roles[preferredFirst] != nil:
	case l.roles[firstName] != nil:
		l.roles[preferredFirst] = columns
	case hasLastName && l.roles[looseName] != nil && !most(values(l.body, l.roles[looseName][0]), hasSpace):
		l.roles[preferredFirst], l.roles[firstName], l.roles[looseName] = columns, l.roles[looseName], nil
	case l.roles[person] == nil:
		l.roles[person] = columns
	}
}

func (l *layout) findNames() error {
	l.resolvePreferredName()
	first := slices.Concat(l.roles[preferredFirst], l.roles[firstName])
	last := slices.Concat(l.roles[preferredLast], l.roles[lastName])
	whole := l.findWholeNameRole()
	if whole == looseName && l.roles[lastName] == nil && last != nil { // "Nom" beside "Nom d'usage"
		last, whole = append(last, l.roles[looseName]...), unknown
	}
	used := []role{preferredFirst, firstName, preferredLast, lastName, secondLastName}
	switch isWhole := whole == fullName && !most(values(l.body, l.roles[whole][0]), isOneWord); {
	case first != nil && last != nil && !isWhole:
		l.parts = [][]int{first, last}
	case whole == unknown:
		l.parts = [][]int{append(first, last...)}
	case (first == nil) == (last == nil) || l.isPartInWhole(l.roles[whole][0], append(first, last...)):
		l.parts, used = [][]int{l.roles[whole]}, []role{whole}
	case first != nil:
		l.parts, used = [][]int{first, l.roles[whole]}, append(used, whole)
	default:
		l.parts, used = [][]int{l.roles[whole], last}, append(used, whole)
	}
	if len(l.parts[0]) == 0 {
		problem := l.header.at.Errorf("cannot tell which column holds the names, among %s", l.firstRow())
		return l.buildNameQuestion(problem, l.inferNameColumns(l.listVisibleColumns()))
	}
	if second := l.roles[secondLastName]; second != nil && len(used) > 1 {
		l.parts = append(l.parts, second)
	}
	for _, r := range used {
		if found := l.roles[r]; len(found) > 1 {
			return l.buildRepeatedRoleQuestion(found)
		}
	}
	return l.checkNames(whole, len(l.parts) > 1 && slices.Contains(used, whole))
}

// findWholeNameRole returns the role of the column that may hold a whole name.
func (l *layout) findWholeNameRole() role {
	for _, r := range []role{fullName, looseName} {
		if l.roles[r] != nil {
			return r
		}
	}
	hasParts := l.roles[firstName] != nil || l.roles[lastName] != nil
	if l.roles[person] != nil && (!hasParts || l.hasNames(l.roles[person][0])) {
		return person
	}
	return unknown
}

// isPartInWhole reports whether a part of the name is in the whole column too.
func (l *layout) isPartInWhole(whole int, part []int) bool {
	return most(l.body, func(r row) bool {
		return !isOneWord(r.cell(whole)) && strings.Contains(fold.Name(r.cell(whole)), fold.Name(r.getFirstFilledCell(part)))
	})
}

func (l *layout) hasNames(column int) bool {
	found := values(l.body, column)
	return 2*len(found) > len(l.body) && most(found, isLikeAName)
}

// checkNames asks when the columns that the headers point to may not be all of the name, or may not be it.
func (l *layout) checkNames(whole role, isJoined bool) error {
	chosen := slices.Concat(l.parts...)
	if isJoined {
		column := l.roles[whole][0]
		isPreferred := l.roles[preferredFirst] != nil && l.roles[firstName] == nil
		if (whole != looseName || isPreferred) && most(values(l.body, column), hasSpace) {
			problem := l.header.at.Errorf(
				"cannot tell whether %s holds whole names, or a part to join with another column", l.describe(column))
			return l.buildNameQuestion(problem, []int{column}, l.selectPartColumns(column))
		}
	} else if len(l.parts) > 1 {
		return l.checkBetween(chosen)
	}
	names := values(l.body, chosen[len(chosen)-1])
	areCodes := slices.ContainsFunc(chosen, func(column int) bool { return most(values(l.body, column), isCode) })
	areHalves := !isJoined && (whole == unknown || most(names, isOneWord))
	for _, column := range l.listVisibleColumns() {
		overflows := column >= len(l.header.cells) && l.header.isText() // each such row has its own mistake
		if overflows || slices.Contains(chosen, column) || !l.hasNames(column) || l.classifyRoleColumn(column) == partitionColumn {
			continue
		}
		header, found := l.header.cell(column), values(l.body, column)
		r := ruleFor(header).role
		isBeside := column == slices.Min(chosen)-1 || column == slices.Max(chosen)+1
		mayBeSurnames := isBeside && (header == "" || areVaried(found))
		switch {
		case areCodes && (r == unknown || r >= someName && r < groupName):
			problem := l.header.at.Errorf("%s holds codes, so the names may be in %s", l.describe(chosen[0]), l.describe(column))
			return l.buildNameQuestion(problem, l.inferNameColumns(l.listVisibleColumns()), []int{column})
		case r == someName && (areHalves || isJoined), r == unknown && areHalves && mayBeSurnames:
			return l.buildPartQuestion(column, l.selectPartColumns(noColumn))
		}
	}
	return nil
}

// checkBetween finds a "de" or "van" in a column between the parts of the name.
func (l *layout) checkBetween(chosen []int) error {
	isParticle := func(cell string) bool { return isSmall(cell) && !isCode(cell) }
	for column := slices.Min(chosen) + 1; column < slices.Max(chosen); column++ {
		if ruleFor(l.header.cell(column)).role == unknown && most(values(l.body, column), isParticle) {
			return l.buildPartQuestion(column, l.selectPartColumns(noColumn))
		}
	}
	return nil
}
