package roster

import (
	"cmp"
	"errors"
	"slices"

	"worksheets/internal/diag"
	"worksheets/internal/workbook"
)

// ErrDecoderUnavailable reports that a browser could not fetch the workbook decoder. A later call may succeed.
var ErrDecoderUnavailable = errors.New(
	"the reader for spreadsheet files could not be downloaded; check your connection, and choose the file again")

// openWorkbook decodes data once, for any number of forms. It also returns the names of the visible sheets.
func openWorkbook(name string, data []byte) (loadTable tableLoader, sheetNames []string, err error) {
	result, err := decodeWorkbook(data)
	if err != nil {
		return nil, nil, err
	}
	file := &diag.File{Name: name}
	if failure := result.Failure; failure != nil {
		return nil, nil, diag.Place{File: file}.Errorf("%s", failure.Message).WithHint("%s", failure.Hint)
	}
	loadTable = func(form Form) (*table, error) { return selectSheet(file, result.Sheets, form) }
	return loadTable, listSheetNames(result.Sheets), nil
}

// newSheetTable converts the visible rows of sheet.
func newSheetTable(file *diag.File, sheet workbook.Sheet) *table {
	t := &table{file: file, merges: indexMerges(sheet), hiddenColumns: sheet.HiddenColumns}
	hiddenCount := 0
	for _, r := range sheet.Rows {
		if r.Hidden {
			hiddenCount++
			continue
		}
		t.add(r.Cells, r.Number)
		if r.UncalculatedColumns != nil {
			t.uncalculatedRows = append(t.uncalculatedRows, r)
		}
	}
	t.leaveOut(hiddenCount, "hidden row", "hidden rows")
	return t
}

// reportUncalculated returns an error for each row below headerLine with an uncalculated formula in a required column.
func (t *table) reportUncalculated(headerLine int, isRequired func(column int) bool) (problems diag.List) {
	for _, r := range t.uncalculatedRows {
		if i := slices.IndexFunc(r.UncalculatedColumns, isRequired); i >= 0 && r.Number > headerLine {
			problems = append(problems, diag.Place{File: t.file, Line: r.Number}.
				Errorf("row %d has a formula in column %d whose result was not saved", r.Number, r.UncalculatedColumns[i]+1).
				WithHint("open the workbook in a spreadsheet program, and save it again"))
		}
	}
	return problems
}

// mergedCell is a cell that spans several rows.
type mergedCell struct {
	workbook.Merge
	text string
}

// mergeIndex holds the non-empty merged cells of each column, sorted by their first row.
type mergeIndex map[int][]mergedCell

func indexMerges(sheet workbook.Sheet) mergeIndex {
	index := mergeIndex{}
	slices.SortFunc(sheet.Merges, func(a, b workbook.Merge) int { return cmp.Compare(a.FirstRow, b.FirstRow) })
	compareNumber := func(r workbook.Row, number int) int { return cmp.Compare(r.Number, number) }
	for _, merge := range sheet.Merges {
		i, found := slices.BinarySearchFunc(sheet.Rows, merge.FirstRow, compareNumber)
		if found && merge.Column < len(sheet.Rows[i].Cells) {
			index[merge.Column] = append(index[merge.Column], mergedCell{merge, sheet.Rows[i].Cells[merge.Column]})
		}
	}
	return index
}

// findText returns the text of the merged cell that covers rowNumber in column and starts above it, or "".
func (index mergeIndex) findText(column, rowNumber int) string {
	cells := index[column]
	i, _ := slices.BinarySearchFunc(cells, rowNumber, func(c mergedCell, number int) int { return cmp.Compare(c.FirstRow, number) })
	if i == 0 || cells[i-1].LastRow < rowNumber {
		return ""
	}
	return tidy(cells[i-1].text)
}
