package decoder

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"worksheets/internal/workbook"
)

// xlsxReader takes the text of cells from excelize, and what its row cursor omits from the sheets' XML.
type xlsxReader struct {
	sheetBuilder
	file *excelize.File
}

func decodeXLSX(data []byte) (sheets []workbook.Sheet, err error) {
	defer func() {
		if cause := recover(); cause != nil { // excelize panics on some damaged workbooks
			err = fmt.Errorf("excelize panicked: %v", cause)
		}
	}()
	file, sheetNames, err := openXLSX(data)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	reader := xlsxReader{file: file}
	sheetPaths, err := findSheetPaths(file)
	if err != nil {
		return nil, err
	}
	for i, entry := range file.WorkBook.Sheets.Sheet {
		if entry.State != "" && entry.State != "visible" {
			continue
		}
		reader.startSheet(sheetNames[i])
		if err := reader.readSheet(entry.Name, sheetPaths[entry.ID]); err != nil {
			return nil, err
		}
	}
	return reader.sheets, nil
}

// openXLSX opens the workbook in data, and returns the original names of its sheets. excelize refuses to read a sheet
// whose name Excel forbids, such as one over 31 characters, so a workbook with such a name is reopened with new names.
func openXLSX(data []byte) (file *excelize.File, sheetNames []string, err error) {
	options := excelize.Options{UnzipSizeLimit: workbook.MaxUnpackedBytes, UnzipXMLSizeLimit: workbook.MaxUnpackedBytes}
	if file, err = excelize.OpenReader(bytes.NewReader(data), options); err != nil {
		return nil, nil, err
	}
	sheetNames = file.GetSheetList()
	isInvalidName := func(name string) bool {
		_, err := file.GetSheetVisible(name)
		return err != nil
	}
	if !slices.ContainsFunc(sheetNames, isInvalidName) {
		return file, sheetNames, nil
	}
	defer file.Close()
	renamed, err := repackWithNumberedSheets(file)
	if err != nil {
		return nil, nil, err
	}
	file, err = excelize.OpenReader(renamed, options)
	return file, sheetNames, err
}

// repackWithNumberedSheets returns the archive of file with its sheets renamed Sheet1, Sheet2 and so on.
// excelize's own writer would add 0.5 MB to the gzipped WebAssembly module.
func repackWithNumberedSheets(file *excelize.File) (*bytes.Buffer, error) {
	for i := range file.WorkBook.Sheets.Sheet {
		file.WorkBook.Sheets.Sheet[i].Name = fmt.Sprint("Sheet", i+1)
	}
	workbookPath, pathErr := findWorkbookPath(file)
	workbookXML, marshalErr := xml.Marshal(file.WorkBook)
	if err := errors.Join(pathErr, marshalErr); err != nil {
		return nil, err
	}
	file.Pkg.Store(workbookPath, workbookXML)
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for partPath, content := range file.Pkg.Range {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: partPath.(string), Method: zip.Store})
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(content.([]byte)); err != nil {
			return nil, err
		}
	}
	return &data, archive.Close()
}

// readSheet fills the current sheet from the part at partPath, which excelize knows by name.
func (r *xlsxReader) readSheet(name, partPath string) error {
	scanner := sheetScanner{sheet: r.sheet, uncalculatedColumns: map[int][]int{}}
	if err := visitPart(r.file, partPath, scanner.scanElement); err != nil {
		return err
	}
	cursor, err := r.file.Rows(name)
	if err != nil {
		return err
	}
	defer cursor.Close()
	for number := 1; number <= scanner.lastFilledRow && !r.isSheetFull() && cursor.Next(); number++ {
		row := workbook.Row{Number: number, Hidden: cursor.GetRowOpts().Hidden}
		row.UncalculatedColumns = scanner.uncalculatedColumns[number]
		if row.Cells, err = cursor.Columns(); err != nil {
			return err
		}
		if err := r.addRow(row); err != nil {
			return err
		}
	}
	return cursor.Error()
}

// visitPart calls visit with each element of the XML part at partPath.
func visitPart(file *excelize.File, partPath string, visit elementVisitor) error {
	value, _ := file.Pkg.Load(partPath)
	data, ok := value.([]byte)
	if !ok {
		return fmt.Errorf("the part %q is missing", partPath)
	}
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.CharsetReader = file.CharsetReader
	return visitElements(decoder, visit)
}

// findWorkbookPath returns the path of the part that lists the sheets.
func findWorkbookPath(file *excelize.File) (workbookPath string, err error) {
	err = visitPart(file, "_rels/.rels", func(_ *xml.Decoder, element xml.StartElement) error {
		if strings.HasSuffix(getAttribute(element, "Type"), "/officeDocument") {
			workbookPath = resolveTarget(".", element)
		}
		return nil
	})
	return workbookPath, err
}

// findSheetPaths maps the workbook's relationship IDs to the paths of their parts.
func findSheetPaths(file *excelize.File) (map[string]string, error) {
	workbookPath, rootErr := findWorkbookPath(file)
	directory, name := path.Split(workbookPath)
	paths := map[string]string{}
	err := visitPart(file, path.Join(directory, "_rels", name+".rels"), func(_ *xml.Decoder, element xml.StartElement) error {
		paths[getAttribute(element, "Id")] = resolveTarget(directory, element)
		return nil
	})
	return paths, errors.Join(rootErr, err)
}

// resolveTarget returns the archive path of a relationship's target, which is absolute or relative to directory.
func resolveTarget(directory string, relationship xml.StartElement) string {
	target := strings.ReplaceAll(getAttribute(relationship, "Target"), `\`, "/")
	if path.IsAbs(target) {
		return path.Clean(target[1:])
	}
	return path.Join(directory, target)
}
