package roster

import (
	"cmp"
	"fmt"
	"slices"

	"worksheets/internal/diag"
	"worksheets/internal/workbook"
)

// table is the rows of a file or of one of a workbook's sheets.
type table struct {
	file             *diag.File
	sheetName        string // empty unless the workbook has several visible sheets
	rows             []row
	leftOut          []string
	merges           mergeIndex
	hiddenColumns    []int
	uncalculatedRows []workbook.Row // the visible rows that have a formula with no stored result
}

// row is a row that is not empty, with its cells tidied.
type row struct {
	cells []string
	at    diag.Place
	name  string // set by a layout
}

func (t *table) add(cells []string, line int) {
	for i, cell := range cells {
		cells[i] = tidy(cell)
	}
	if r := (row{cells: cells, at: diag.Place{File: t.file, Line: line}}); r.filled() > 0 {
		t.rows = append(t.rows, r)
	}
}

func (t *table) isFull() bool { return len(t.rows) > workbook.MaxRows }

func (t *table) leaveOut(count int, one, several string) {
	if count == 1 {
		t.leftOut = append(t.leftOut, "1 "+one)
	} else if count > 1 {
		t.leftOut = append(t.leftOut, fmt.Sprintf("%d %s", count, several))
	}
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// getLabel returns the text by which `skip` matches r: its name or, if it has none, its first filled cell.
func (r row) getLabel() string { return cmp.Or(r.name, cmp.Or(r.cells...)) }

func listNames(rows []row) []string {
	names := make([]string, len(rows))
	for i, r := range rows {
		names[i] = r.name
	}
	return names
}

// filterRows returns a new slice of the rows that satisfy predicate.
func filterRows(rows []row, predicate func(row) bool) []row {
	return slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return !predicate(r) })
}

// isText is false for a row of a workbook.
func (r row) isText() bool { return r.at.File.Text != "" }

func (r row) filled() (count int) {
	for _, cell := range r.cells {
		if cell != "" {
			count++
		}
	}
	return count
}

const sampled = 3

// choices names the columns by the header or, if none is known, both by the first row and by number.
func (t *table) choices(form Form) (choices []Choice) {
	top := t.rows[:min(len(t.rows), maxRowsAbove+sampled)]
	add := func(name Column, column int, rows []row) {
		if sample := values(rows, column); sample != nil {
			choices = append(choices, Choice{name, sample[:min(len(sample), sampled)]})
		}
	}
	known := t.findHeader(Form{})
	at := max(0, known, t.findHeader(form))
	header := top[at]
	for column := range MostColumns {
		cell := header.cell(column)
		isNamed := hasLetter(cell) && len(header.columnsCalled(cell)) == 1
		if isNamed {
			add(Column{Header: cell}, column, top[at+1:])
		}
		if !isNamed || known < 0 {
			add(Column{Number: column + 1}, column, top[known+1:])
		}
	}
	return choices
}

// canvasRow ends the header of a Canvas gradebook, which has rows of its own under the first.
const canvasRow = "Points Possible"

// sift leaves out the rows that are certainly not pupils, and notes how many they were.
func (t *table) sift(l *layout) (kept []row) {
	body := l.body
	headings := 1 + slices.IndexFunc(body[:min(len(body), maxRowsAbove)], func(r row) bool { return r.name == canvasRow })
	if headings > 0 && slices.ContainsFunc(body[:headings-1], func(r row) bool { return r.name != "" }) {
		headings = 0
	}
	skipped, nameless := 0, 0
	for _, r := range body[headings:] {
		isSkippedAsTyped := len(l.parts) == 1 && r.name != "" && l.skip.containsLabel(r.getFirstFilledCell(l.parts[0])) // with its list marker
		switch name := r.name; {
		case l.header.cells != nil && name == l.header.name: // repeated on each page
			headings++
		case l.skip.containsLabel(r.getLabel()), isSkippedAsTyped,
			(l.hasRoleIn(r, l.skip) || l.isUnderHeadingIn(r, l.skip)) && !l.keep.containsLabel(name):
			skipped++
		case name == "" && l.form.Name != nil:
			nameless++
		default:
			kept = append(kept, r)
		}
	}
	t.leaveOut(len(l.above), "row above the header", "rows above the header")
	t.leaveOut(headings, "further heading", "further headings")
	t.leaveOut(skipped, "row in `skip`", "rows in `skip`")
	t.leaveOut(nameless, "row with no name", "rows with no name")
	return kept
}

func (l *layout) describe(column int) string {
	if header := l.header.cell(column); header != "" {
		return "`" + header + "`"
	}
	return fmt.Sprintf("column %d", column+1)
}
