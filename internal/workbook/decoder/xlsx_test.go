package decoder

import (
	"reflect"
	"testing"

	"worksheets/internal/workbook"
	"worksheets/internal/workbook/workbooktest"
)

func checkSheets(t *testing.T, data []byte, expected ...workbook.Sheet) {
	t.Helper()
	if result := Decode(data); result.Failure != nil || !reflect.DeepEqual(result.Sheets, expected) {
		t.Errorf("got %+v and failure %v\nexpected %+v", result.Sheets, result.Failure, expected)
	}
}

func TestDecodeXLSXReadsSheetNamesThatExcelForbids(t *testing.T) {
	for _, name := range []string{"Mathematics register for the autumn term", "4/5 [mixed]"} {
		data := workbooktest.BuildXLSX(t,
			workbooktest.XLSXSheet{Attributes: `name="Old" state="hidden"`, Content: workbooktest.FormatXLSXRows("Al")},
			workbooktest.XLSXSheet{Attributes: `name="` + name + `"`, Content: workbooktest.FormatXLSXRows("Mia")},
			workbooktest.XLSXSheet{Attributes: `name="Sheet1"`, Content: workbooktest.FormatXLSXRows("Bob")})
		checkSheets(t, data,
			workbook.Sheet{Name: name, Rows: []workbook.Row{{Number: 1, Cells: []string{"Mia"}}}},
			workbook.Sheet{Name: "Sheet1", Rows: []workbook.Row{{Number: 1, Cells: []string{"Bob"}}}})
	}
}

func TestDecodeXLSXReportsHiddenColumnsAndUncalculatedFormulas(t *testing.T) {
	data := workbooktest.BuildXLSX(t, workbooktest.XLSXSheet{Attributes: `name="A"`, Content: `
		<cols><col min="1" max="1" width="9"/><col min="2" max="3" hidden="true"/><col min="5" max="5" width="0"/></cols>
		<sheetData>
			<row r="1"><c r="A1" t="str"><f>Z1</f><v>Mia</v></c><c r="B1" t="str"><f>""</f><v></v></c></row>
			<row r="3"><c r="C3"><f>Z3</f><v></v></c><c t="str"><f>Z4</f></c></row>
		</sheetData>`})
	result := Decode(data)
	if result.Failure != nil {
		t.Fatal(result.Failure)
	}
	sheet := result.Sheets[0]
	uncalculated := map[int][]int{}
	for _, row := range sheet.Rows {
		uncalculated[row.Number] = row.UncalculatedColumns
	}
	if expected := map[int][]int{1: nil, 3: {2, 3}}; !reflect.DeepEqual(uncalculated, expected) {
		t.Errorf("got uncalculated columns %v, expected %v", uncalculated, expected)
	}
	if expected := []int{1, 2, 4}; !reflect.DeepEqual(sheet.HiddenColumns, expected) {
		t.Errorf("got hidden columns %v, expected %v", sheet.HiddenColumns, expected)
	}
}
