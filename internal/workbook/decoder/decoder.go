// Package decoder converts a spreadsheet file into the sheets of package workbook.
package decoder

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"slices"
	"strings"

	"worksheets/internal/workbook"
)

var errTooLarge = errors.New("the workbook exceeds MaxUnpackedBytes or MaxCells")

// Decode returns the visible sheets of the xlsx or ods file in data.
func Decode(data []byte) workbook.Result {
	sheets, err := decodeArchive(data)
	switch {
	case errors.Is(err, errTooLarge):
		return newFailure("this workbook unpacks to more than 64 MiB or five million cells",
			"copy the class list into a new workbook")
	case errors.Is(err, errTooManyRepeated):
		return newFailure("this workbook repeats rows more than the limit of 100,000 times",
			"copy the class list into a new workbook")
	case errors.Is(err, errEncrypted):
		return newFailure("this workbook has a password", "save a copy without one")
	case errors.Is(err, errNotSpreadsheet):
		return newFailure("this is an OpenDocument text, drawing or presentation, not a spreadsheet",
			"copy the names into a spreadsheet, and save it as ods")
	case err != nil:
		return newFailure("this is not an xlsx or ods workbook, or it is cut short or damaged",
			`download it again, or save it as xlsx, or as "CSV UTF-8"`)
	}
	return workbook.Result{Sheets: sheets}
}

func newFailure(message, hint string) workbook.Result {
	return workbook.Result{Failure: &workbook.Failure{Message: message, Hint: hint}}
}

func decodeArchive(data []byte) ([]workbook.Sheet, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	// archive/zip fails on an entry that is longer than its declared size.
	remainingBytes := uint64(workbook.MaxUnpackedBytes)
	for _, entry := range archive.File {
		if entry.UncompressedSize64 > remainingBytes {
			return nil, errTooLarge
		}
		remainingBytes -= entry.UncompressedSize64
	}
	if _, err := fs.Stat(archive, odsManifestPath); err == nil {
		return decodeODS(archive)
	}
	return decodeXLSX(data)
}

// sheetBuilder collects the sheets of one workbook, and enforces its limits.
type sheetBuilder struct {
	sheets          []workbook.Sheet
	sheet           *workbook.Sheet // the last of sheets
	visibleRowCount int             // of sheet
	cellCount       int
	textBytes       int
}

func (b *sheetBuilder) startSheet(name string) {
	b.sheets = append(b.sheets, workbook.Sheet{Name: name})
	b.sheet, b.visibleRowCount = &b.sheets[len(b.sheets)-1], 0
}

func (b *sheetBuilder) isSheetFull() bool { return b.visibleRowCount > workbook.MaxRows }

// hideColumns marks the column indexes from start up to end, exclusive, as hidden in sheet.
func hideColumns(sheet *workbook.Sheet, start, end int) {
	for column := max(start, 0); column < min(end, workbook.MaxColumns); column++ {
		if i, found := slices.BinarySearch(sheet.HiddenColumns, column); !found {
			sheet.HiddenColumns = slices.Insert(sheet.HiddenColumns, i, column)
		}
	}
}

// addRow counts row against the limits, and appends a copy to the current sheet unless it is empty.
func (b *sheetBuilder) addRow(row workbook.Row) error {
	b.cellCount += max(1, len(row.Cells))
	row.Cells = slices.Clone(row.Cells[:min(len(row.Cells), workbook.MaxColumns)])
	for _, text := range row.Cells {
		b.textBytes += len(text)
	}
	if b.cellCount > workbook.MaxCells || b.textBytes > workbook.MaxUnpackedBytes {
		return errTooLarge
	}
	if slices.ContainsFunc(row.Cells, hasText) || row.UncalculatedColumns != nil {
		b.sheet.Rows = append(b.sheet.Rows, row)
		if !row.Hidden {
			b.visibleRowCount++
		}
	}
	return nil
}

func hasText(cell string) bool { return strings.TrimSpace(cell) != "" }
