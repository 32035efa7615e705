package roster

import (
	"cmp"
	"slices"
	"strings"

	"worksheets/internal/diag"
	"worksheets/internal/fold"
)

const noColumn = -1

// layout says where a table has its pupils.
type layout struct {
	form          Form
	skip, keep    labelSet
	above, body   []row
	header        row // has no cells if there is none
	roles         roles
	parts         [][]int // of a name; each is the first of its columns that is filled in
	group         int
	hiddenColumns []int
	roleColumns   []roleColumn
	sections      sectionIndex
	merges        mergeIndex

	hasPreferredColumn bool // the result of isFirstPartPreferred
	prefersWholeNames  bool // the result of hasWholePreferredNames
}

func (t *table) layout(form Form) (*layout, error) {
	l := &layout{
		form: form, skip: newLabelSet(form.Skip), keep: newLabelSet(form.Keep),
		body: t.rows, header: row{at: t.rows[0].at}, group: noColumn, merges: t.merges, hiddenColumns: t.hiddenColumns,
	}
	at := t.findHeader(form)
	if at >= 0 && !form.skipsAsARow(t.rows[at]) {
		l.above, l.header, l.body = t.rows[:at], t.rows[at], t.rows[at+1:]
	}
	l.roles = readHeader(l.header.cells)
	var err error
	switch {
	case form.Name != nil:
		err = l.takeNames()
	case l.header.cells == nil:
		err = l.findOnlyColumn()
	default:
		err = l.findVisibleNames()
	}
	if err != nil {
		return nil, err
	}
	l.hasPreferredColumn = l.isFirstPartPreferred()
	l.prefersWholeNames = l.hasWholePreferredNames()
	l.header.name, l.above, l.body = l.name(l.header), l.copyWithNames(l.above), l.copyWithNames(l.body)
	isKept := func(r row) bool { return l.keep.containsLabel(r.name) }
	l.body = slices.Concat(filterRows(l.above, isKept), l.body)
	l.above = slices.DeleteFunc(l.above, isKept)
	err = l.findGroup()
	l.roleColumns, l.sections = l.findRoleColumns(), l.indexSections()
	return l, err
}

// getHeaderLine returns the line of the header, or 0 if there is none.
func (l *layout) getHeaderLine() int {
	if l.header.cells == nil {
		return 0
	}
	return l.header.at.Line
}

// isReadColumn reports whether column supplies a part of the name or the group.
func (l *layout) isReadColumn(column int) bool {
	return column == l.group || slices.Contains(slices.Concat(l.parts...), column)
}

// copyWithNames returns a copy of rows in which the field name is set.
func (l *layout) copyWithNames(rows []row) []row {
	rows = slices.Clone(rows)
	for i, r := range rows {
		rows[i].name = l.name(r)
	}
	return rows
}

// skipsAsARow reports whether numbered columns and `skip` make a header just another row.
func (f Form) skipsAsARow(header row) bool {
	var parts []string
	for _, column := range f.Name {
		if column.Number == 0 {
			return false
		}
		parts = append(parts, header.cell(column.Number-1))
	}
	return slices.ContainsFunc(f.Skip, func(name string) bool { return fold.Name(name) == fold.Name(strings.Join(parts, "")) })
}

func (l *layout) takeNames() error {
	l.parts = nil
	for _, wanted := range l.form.Name {
		column, err := l.find(wanted)
		if err != nil {
			return err
		}
		l.parts = append(l.parts, []int{column})
	}
	return nil
}

func (l *layout) find(wanted Column) (int, error) {
	if wanted.Number > 0 {
		if values(l.body, wanted.Number-1) == nil {
			return 0, l.header.at.Errorf("there is nothing in column %d", wanted.Number).WithHint("the first row has %s", l.firstRow())
		}
		return wanted.Number - 1, nil
	}
	switch columns := l.header.columnsCalled(wanted.Header); len(columns) {
	case 0:
		return 0, l.header.at.Errorf("no row near the top has all the headers that `roster` names").WithHint("the first row has %s", l.firstRow())
	case 1:
		return columns[0], nil
	default:
		return 0, l.header.at.Errorf("columns %d and %d are both headed `%s`", columns[0]+1, columns[1]+1, wanted.Header).WithHint("give a number in its place")
	}
}

func (l *layout) firstRow() string {
	cells := l.header.cells
	if cells == nil {
		cells = l.body[0].cells
	}
	return "`" + strings.Join(slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" }), "`, `") + "`"
}

// filledColumns lists the columns that hold anything below the header.
func (l *layout) filledColumns() (columns []int) {
	var isFilled [MostColumns]bool
	for _, r := range l.body {
		for column, cell := range r.cells {
			isFilled[column] = isFilled[column] || cell != ""
		}
	}
	for column, filled := range isFilled {
		if filled {
			columns = append(columns, column)
		}
	}
	return columns
}

func (l *layout) findGroup() (err error) {
	found := l.roles[groupName]
	if found == nil {
		found = l.roles[setName]
	}
	switch {
	case l.form.Group != nil:
		l.group, err = l.find(*l.form.Group)
	case l.form.Groups == nil || found == nil:
	case len(found) > 1:
		problem := l.header.at.Errorf("cannot tell whether %s or %s holds the groups", l.describe(found[0]), l.describe(found[1]))
		return &question{kind: groupQuestion, problems: diag.List{problem}, advice: "set `group` to one of them", fixes: l.listGroupFixes(found)}
	default:
		l.group = found[0]
	}
	return err
}

// listGroupFixes returns a fix for each of columns in which most cells name one of the worksheet's groups.
func (l *layout) listGroupFixes(columns []int) (fixes []candidateFix) {
	for _, column := range columns {
		if most(values(l.body, column), l.form.hasGroup) {
			fixes = append(fixes, candidateFix{form: l.form.withGroup(l.getColumnReference(column))})
		}
	}
	return fixes
}

// getFirstFilledCell returns the first cell of columns that is filled. A placeholder counts only in the last of columns.
func (r row) getFirstFilledCell(columns []int) string {
	for i, column := range columns {
		if cell := r.cell(column); i == len(columns)-1 || !isPlaceholder(cell) {
			return cell
		}
	}
	return ""
}

// getDisplayedCell returns the cell of r in column or, if a merged cell covers it, the text of that.
func (l *layout) getDisplayedCell(r row, column int) string {
	return cmp.Or(r.cell(column), l.merges.findText(column, r.at.Line))
}

// listDisplayedCells returns the results of getDisplayedCell for rows, without the empty ones.
func (l *layout) listDisplayedCells(rows []row, column int) (cells []string) {
	for _, r := range rows {
		if cell := l.getDisplayedCell(r, column); cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

// name puts a row's name together. East Asian names have no space and, unless the config says otherwise, the family first.
func (l *layout) name(r row) string {
	if l.isPreferredNameWhole(r) {
		return l.getPreferredName(r)
	}
	var parts []string
	for _, columns := range l.parts {
		parts = append(parts, r.getFirstFilledCell(columns))
	}
	if len(parts) == 1 {
		return stripListMarker(parts[0])
	}
	if len(l.parts[0]) > 1 && strings.EqualFold(l.getPreferredName(r), parts[1]) { // the pupil is known by the surname
		parts[0] = r.getFirstFilledCell(l.parts[0][1:])
	}
	for i, columns := range l.parts { // siblings can share a merged surname
		if parts[i] == "" && cmp.Or(parts...) != "" {
			parts[i] = l.getDisplayedCell(r, columns[len(columns)-1])
		}
	}
	if isEastAsian(strings.Join(parts, "")) {
		if l.form.Name == nil {
			slices.Reverse(parts)
		}
		return strings.Join(parts, "")
	}
	if l.form.Name == nil && strings.HasSuffix(parts[0], " "+parts[1]) { // somebody typed the whole name in one
		parts[1] = ""
	} else if l.form.Name == nil && strings.HasPrefix(parts[1], parts[0]+" ") {
		parts[0] = ""
	}
	return tidy(strings.Join(parts, " "))
}
