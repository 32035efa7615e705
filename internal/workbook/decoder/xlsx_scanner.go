package decoder

import (
	"encoding/xml"
	"errors"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"worksheets/internal/workbook"
)

// sheetScanner collects from a worksheet's XML what excelize's row cursor does not report.
// Scanning also detects a truncated part, which the cursor reads as a shorter sheet.
type sheetScanner struct {
	sheet               *workbook.Sheet
	rowNumber           int
	columnNumber        int
	lastFilledRow       int           // formatting alone can extend a sheet to row 1,048,576
	uncalculatedColumns map[int][]int // by row number
}

func (s *sheetScanner) scanElement(decoder *xml.Decoder, element xml.StartElement) error {
	switch element.Name.Local {
	case "col":
		isHidden, _ := strconv.ParseBool(getAttribute(element, "hidden")) // false if the attribute is absent
		if isHidden || getAttribute(element, "width") == "0" {
			hideColumns(s.sheet, parsePositiveAttribute(element, "min", 1)-1, parsePositiveAttribute(element, "max", 0))
		}
	case "row":
		s.rowNumber, s.columnNumber = parsePositiveAttribute(element, "r", s.rowNumber+1), 0
	case "c":
		return s.scanCell(decoder, element)
	case "mergeCell":
		return s.addMerge(getAttribute(element, "ref"))
	}
	return nil
}

// scanCell consumes a cell, and records whether it is filled and whether it is a formula with no stored result.
func (s *sheetScanner) scanCell(decoder *xml.Decoder, element xml.StartElement) error {
	var cell struct {
		Formula    *struct{} `xml:"f"`
		Value      *string   `xml:"v"`
		InlineText *struct{} `xml:"is"`
	}
	if err := decoder.DecodeElement(&cell, &element); err != nil {
		return err
	}
	s.columnNumber++
	if column, _, err := excelize.CellNameToCoordinates(getAttribute(element, "r")); err == nil {
		s.columnNumber = column
	}
	if cell.Formula != nil || cell.Value != nil || cell.InlineText != nil {
		s.lastFilledRow = max(s.lastFilledRow, s.rowNumber)
	}
	// An empty value is a result only for the type "str", where it is the empty string.
	hasResult := cell.InlineText != nil || cell.Value != nil && (*cell.Value != "" || getAttribute(element, "t") == "str")
	if cell.Formula != nil && !hasResult && s.columnNumber <= workbook.MaxColumns {
		s.uncalculatedColumns[s.rowNumber] = append(s.uncalculatedColumns[s.rowNumber], s.columnNumber-1)
	}
	return nil
}

// addMerge records a range such as A2:A5, if it spans several rows.
func (s *sheetScanner) addMerge(reference string) error {
	first, last, isRange := strings.Cut(reference, ":")
	if !isRange {
		return nil
	}
	column, firstRow, firstErr := excelize.CellNameToCoordinates(first)
	_, lastRow, lastErr := excelize.CellNameToCoordinates(last)
	if lastRow > firstRow {
		s.sheet.Merges = append(s.sheet.Merges, workbook.Merge{Column: column - 1, FirstRow: firstRow, LastRow: lastRow})
	}
	return errors.Join(firstErr, lastErr)
}
