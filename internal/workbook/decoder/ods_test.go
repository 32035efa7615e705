package decoder

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"worksheets/internal/workbook"
	"worksheets/internal/workbook/workbooktest"
)

const odsFeatures = `
	<table:table table:name="Old" table:style-name="hidden">
		<table:table-row><table:table-cell><text:p>Al</text:p></table:table-cell></table:table-row>
	</table:table>
	<table:table table:name="5B">
		<table:table-column/><table:table-column table:visibility="collapse" table:number-columns-repeated="2"/>
		<table:table-column table:number-columns-repeated="16381"/>
		<table:table-header-rows><table:table-row>
			<table:table-cell table:number-rows-spanned="2">
				<office:annotation><text:p>a comment</text:p></office:annotation>
				<text:p>Mia<text:s text:c="2000000000"/><text:span>Be<text:a>rg</text:a></text:span></text:p>
				<text:p>Hay</text:p>
			</table:table-cell>
			<table:table-cell/><table:table-cell table:number-columns-repeated="2" office:value="7"/>
			<table:table-cell table:number-columns-repeated="16380"/>
		</table:table-row></table:table-header-rows>
		<table:table-row>
			<table:covered-table-cell><text:p>covered</text:p></table:covered-table-cell>
			<table:table-cell table:formula="of:=[.Z1]"/>
			<table:table-cell table:formula="of:=&quot;&quot;"><text:p/></table:table-cell>
		</table:table-row>
		<table:table-row table:number-rows-repeated="1000000"><table:table-cell/></table:table-row>
		<table:table-row table:number-rows-repeated="2" table:visibility="filter">
			<table:table-cell><text:p>Bob</text:p></table:table-cell>
		</table:table-row>
	</table:table>`

func buildSpreadsheet(t testing.TB, tables string) []byte {
	return workbooktest.BuildODS(t, "<office:spreadsheet>"+tables+"</office:spreadsheet>")
}

func buildRepeatedCell(t testing.TB, rowAttributes string, rowCount, columnCount int) []byte {
	return buildSpreadsheet(t, fmt.Sprintf(`<table:table><table:table-row %s table:number-rows-repeated="%d">
		<table:table-cell table:number-columns-repeated="%d"><text:p>x</text:p></table:table-cell>
		</table:table-row></table:table>`, rowAttributes, rowCount, columnCount))
}

func TestDecodeODSReadsDisplayedCells(t *testing.T) {
	checkSheets(t, buildSpreadsheet(t, odsFeatures), workbook.Sheet{
		Name:          "5B",
		HiddenColumns: []int{1, 2},
		Merges:        []workbook.Merge{{Column: 0, FirstRow: 1, LastRow: 2}},
		Rows: []workbook.Row{
			{Number: 1, Cells: []string{"Mia Berg\nHay", "", "7", "7"}},
			{Number: 2, UncalculatedColumns: []int{1}},
			{Number: 1_000_003, Cells: []string{"Bob"}, Hidden: true},
			{Number: 1_000_004, Cells: []string{"Bob"}, Hidden: true},
		},
	})
}

func TestDecodeODSTruncatesRepetitionsAtTheLimits(t *testing.T) {
	if rows := Decode(buildRepeatedCell(t, "", 2e9, 1)).Sheets[0].Rows; len(rows) != workbook.MaxRows+1 {
		t.Errorf("got %d rows, expected %d", len(rows), workbook.MaxRows+1)
	}
	if cells := Decode(buildRepeatedCell(t, "", 1, 2e9)).Sheets[0].Rows[0].Cells; len(cells) != workbook.MaxColumns {
		t.Errorf("got %d cells, expected %d", len(cells), workbook.MaxColumns)
	}
}

func TestDecodeODSReportsFailures(t *testing.T) {
	for expected, data := range map[string][]byte{
		"100,000 times":      buildRepeatedCell(t, `table:visibility="collapse"`, 2e9, 1),
		"five million cells": buildRepeatedCell(t, "", 2e9, 2e9),
		"64 MiB":             buildSpreadsheet(t, strings.Repeat(" ", workbook.MaxUnpackedBytes)),
		"cut short":          buildSpreadsheet(t, odsFeatures[:len(odsFeatures)/2]),
		"not a spreadsheet":  workbooktest.BuildODS(t, "<office:text><text:p>Mia</text:p></office:text>"),
		"has a password": workbooktest.BuildArchive(t, map[string]string{
			odsManifestPath: "<manifest><file-entry><encryption-data/></file-entry></manifest>",
		}),
	} {
		if failure := Decode(data).Failure; failure == nil || !strings.Contains(failure.Message, expected) {
			t.Errorf("got failure %v, expected %q", failure, expected)
		}
	}
}

func FuzzDecodeODS(f *testing.F) {
	f.Add(odsFeatures)
	f.Fuzz(func(t *testing.T, tables string) {
		for _, sheet := range Decode(buildSpreadsheet(t, tables)).Sheets {
			if !slices.IsSortedFunc(sheet.Rows, func(a, b workbook.Row) int { return a.Number - b.Number }) {
				t.Errorf("the rows of sheet %q are not in ascending order", sheet.Name)
			}
		}
	})
}
