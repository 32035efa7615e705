package decoder

import (
	"archive/zip"
	"cmp"
	"encoding/xml"
	"errors"
	"io/fs"
	"strings"

	"worksheets/internal/workbook"
)

const (
	odsManifestPath = "META-INF/manifest.xml"
	odsContentPath  = "content.xml"
	odsTextSpace    = "urn:oasis:names:tc:opendocument:xmlns:text:1.0"
)

var (
	errEncrypted       = errors.New("the manifest lists encrypted parts")
	errNotSpreadsheet  = errors.New("the OpenDocument file has no spreadsheet element")
	errTooManyRepeated = errors.New("the workbook exceeds MaxRepeatedRows")
)

// odsReader decodes the content of an OpenDocument spreadsheet, in which one element can stand for many rows or cells.
type odsReader struct {
	sheetBuilder
	isSpreadsheet    bool
	styleName        string          // of the latest style element
	hiddenStyles     map[string]bool // the styles that hide a sheet
	columnCount      int             // declared so far in the current sheet
	rowCount         int             // read so far in the current sheet, including the empty rows
	repeatedRowCount int             // of the whole workbook
}

func decodeODS(archive *zip.Reader) ([]workbook.Sheet, error) {
	err := visitFile(archive, odsManifestPath, func(_ *xml.Decoder, element xml.StartElement) error {
		if element.Name.Local == "encryption-data" {
			return errEncrypted
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	reader := odsReader{hiddenStyles: map[string]bool{}}
	if err := visitFile(archive, odsContentPath, reader.readElement); err != nil {
		return nil, err
	}
	if !reader.isSpreadsheet {
		return nil, errNotSpreadsheet
	}
	return reader.sheets, nil
}

func visitFile(files fs.FS, path string, visit elementVisitor) error {
	file, err := files.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return visitElements(xml.NewDecoder(file), visit)
}

func (r *odsReader) readElement(decoder *xml.Decoder, element xml.StartElement) error {
	switch element.Name.Local {
	case "spreadsheet":
		r.isSpreadsheet = true
	case "style":
		r.styleName = getAttribute(element, "name")
	case "table-properties":
		r.hiddenStyles[r.styleName] = getAttribute(element, "display") == "false"
	case "shapes", "tracked-changes", "dde-links": // these can hold tables that are not sheets
		return decoder.Skip()
	case "table":
		if r.hiddenStyles[getAttribute(element, "style-name")] {
			return decoder.Skip()
		}
		r.startSheet(getAttribute(element, "name"))
		r.columnCount, r.rowCount = 0, 0
	case "table-column":
		start := r.columnCount
		r.columnCount += parsePositiveAttribute(element, "number-columns-repeated", 1)
		if r.sheet != nil && isHiddenElement(element) {
			hideColumns(r.sheet, start, r.columnCount)
		}
	case "table-row":
		if r.sheet == nil || r.isSheetFull() {
			return decoder.Skip()
		}
		return r.readRow(decoder, element)
	}
	return nil
}

// isHiddenElement reports whether a row or a column is collapsed or filtered out.
func isHiddenElement(element xml.StartElement) bool {
	return cmp.Or(getAttribute(element, "visibility"), "visible") != "visible"
}

// readRow consumes a row element, and adds the row once for each repetition. Empty rows are counted, never expanded.
func (r *odsReader) readRow(decoder *xml.Decoder, element xml.StartElement) error {
	row := workbook.Row{Number: r.rowCount + 1, Hidden: isHiddenElement(element)}
	r.rowCount += parsePositiveAttribute(element, "number-rows-repeated", 1)
	if err := r.readCells(decoder, &row); err != nil {
		return err
	}
	if row.Cells == nil && row.UncalculatedColumns == nil {
		return nil
	}
	for ; row.Number <= r.rowCount && !r.isSheetFull(); row.Number++ {
		if row.Number < r.rowCount {
			r.repeatedRowCount++
		}
		if r.repeatedRowCount > workbook.MaxRepeatedRows {
			return errTooManyRepeated
		}
		if err := r.addRow(row); err != nil {
			return err
		}
	}
	return nil
}

// readCells consumes the content of a row element into row, without the trailing empty cells.
func (r *odsReader) readCells(decoder *xml.Decoder, row *workbook.Row) error {
	columnCount := 0
	return visitChildren(decoder, func(decoder *xml.Decoder, cell xml.StartElement) error {
		start := columnCount
		columnCount = min(start+parsePositiveAttribute(cell, "number-columns-repeated", 1), workbook.MaxColumns)
		if cell.Name.Local != "table-cell" || start == columnCount { // a covered cell is not displayed
			return decoder.Skip()
		}
		if span := parsePositiveAttribute(cell, "number-rows-spanned", 1); span > 1 {
			merge := workbook.Merge{Column: start, FirstRow: row.Number, LastRow: row.Number + span - 1}
			r.sheet.Merges = append(r.sheet.Merges, merge)
		}
		text, hasValue, err := readCellText(decoder, cell)
		switch {
		case hasText(text):
			row.Cells = append(row.Cells, make([]string, start-len(row.Cells))...)
			for range columnCount - start {
				row.Cells = append(row.Cells, text)
			}
		case !hasValue && getAttribute(cell, "formula") != "":
			for column := start; column < columnCount; column++ {
				row.UncalculatedColumns = append(row.UncalculatedColumns, column)
			}
		}
		return err
	})
}

// readCellText consumes a cell element. It returns the cell's paragraphs, one to a line, or else its value attribute.
// Comments and drawings are omitted.
func readCellText(decoder *xml.Decoder, cell xml.StartElement) (text string, hasValue bool, err error) {
	var paragraphs []string
	err = visitChildren(decoder, func(decoder *xml.Decoder, child xml.StartElement) error {
		if child.Name.Local != "p" && child.Name.Local != "h" {
			return decoder.Skip()
		}
		paragraph, err := readParagraph(decoder)
		paragraphs = append(paragraphs, paragraph)
		return err
	})
	text = cmp.Or(strings.Join(paragraphs, "\n"), getAttribute(cell, "string-value"), getAttribute(cell, "value"))
	return text, paragraphs != nil || getAttribute(cell, "value-type") == "string", err
}

// readParagraph consumes a paragraph element, and returns its text with one space for each whitespace element.
func readParagraph(decoder *xml.Decoder) (string, error) {
	var text strings.Builder
	for depth := 1; depth > 0; {
		token, err := decoder.Token()
		if err != nil {
			return "", err
		}
		switch token := token.(type) {
		case xml.CharData:
			text.Write(token)
		case xml.EndElement:
			depth--
		case xml.StartElement:
			switch name := token.Name.Local; {
			case token.Name.Space != odsTextSpace, name == "ruby-text":
				err = decoder.Skip()
			case name == "s", name == "tab", name == "line-break":
				text.WriteByte(' ')
				err = decoder.Skip()
			default:
				depth++
			}
		}
		if err != nil {
			return "", err
		}
	}
	return text.String(), nil
}
