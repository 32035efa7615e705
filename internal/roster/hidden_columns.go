package roster

import "slices"

// A hidden column is never printed unless `name` lists it. It still supplies groups, roles and identifiers.

func (l *layout) isHiddenColumn(column int) bool { return slices.Contains(l.hiddenColumns, column) }

// listVisibleColumns returns the filled columns that are not hidden.
func (l *layout) listVisibleColumns() []int {
	return slices.DeleteFunc(l.filledColumns(), l.isHiddenColumn)
}

// countOmittedHiddenColumns counts the hidden columns that are filled, and supply neither names nor groups.
func (l *layout) countOmittedHiddenColumns() int {
	return len(slices.DeleteFunc(l.filledColumns(), func(column int) bool { return !l.isHiddenColumn(column) || l.isReadColumn(column) }))
}

// findVisibleNames finds the name's columns among the visible ones. It returns a question if that leaves a pupil with
// half a name or none, and the hidden columns have more of it.
func (l *layout) findVisibleNames() error {
	if l.hiddenColumns == nil {
		return l.findNames()
	}
	unhidden := *l
	unhidden.hiddenColumns, unhidden.roles = nil, readHeader(l.header.cells)
	isUnhiddenValid := unhidden.findNames() == nil

	visibleHeader := slices.Clone(l.header.cells)
	for column, cell := range visibleHeader {
		if role := ruleFor(cell).role; l.isHiddenColumn(column) && role >= someName && role < groupName {
			visibleHeader[column] = ""
		}
	}
	l.roles = readHeader(visibleHeader)
	err := l.findNames()
	isShortened := func(r row) bool {
		return isOneWord(l.name(r)) && hasSpace(unhidden.name(r)) || l.name(r) == "" && unhidden.name(r) != ""
	}
	if !isUnhiddenValid || !slices.ContainsFunc(l.body, isShortened) {
		return err
	}
	candidates := [][]int{unhidden.selectPartColumns(noColumn)}
	if err == nil {
		candidates = append(candidates, l.selectPartColumns(noColumn))
	}
	return l.buildNameQuestion(l.header.at.Errorf("some of the names are complete only with a hidden column"), candidates...)
}
