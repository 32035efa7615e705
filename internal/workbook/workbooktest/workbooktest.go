// Package workbooktest builds spreadsheet files for tests, from XML fragments or from rows of text.
package workbooktest

import (
	"archive/zip"
	"bytes"
	"fmt"
	"html"
	"io"
	"strings"
	"testing"

	"worksheets/internal/testkit"
)

// BuildArchive returns a zip file of parts, which maps each path to its content.
func BuildArchive(t testing.TB, parts map[string]string) []byte {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for path, content := range parts {
		entry, err := archive.Create(path)
		testkit.Must(t, err)
		_, err = io.WriteString(entry, content)
		testkit.Must(t, err)
	}
	testkit.Must(t, archive.Close())
	return data.Bytes()
}

// XLSXSheet is a worksheet: the attributes of its entry in the workbook, and the XML inside its root element.
type XLSXSheet struct {
	Attributes, Content string
}

// BuildXLSX returns an xlsx file of sheets.
func BuildXLSX(t testing.TB, sheets ...XLSXSheet) []byte {
	t.Helper()
	const (
		schemas            = "http://schemas.openxmlformats.org/"
		mainNamespace      = schemas + "spreadsheetml/2006/main"
		relationNamespace  = schemas + "officeDocument/2006/relationships"
		relationsFormat    = `<Relationships xmlns="` + schemas + `package/2006/relationships">%s</Relationships>`
		relationshipFormat = `<Relationship Id="rId%d" Type="` + relationNamespace + `/%s" Target="%s"/>`
	)
	parts := map[string]string{
		"[Content_Types].xml": `<Types xmlns="` + schemas + `package/2006/content-types"/>`,
		"_rels/.rels":         fmt.Sprintf(relationsFormat, fmt.Sprintf(relationshipFormat, 1, "officeDocument", "xl/workbook.xml")),
	}
	var entries, relationships strings.Builder
	for i, sheet := range sheets {
		path := fmt.Sprintf("worksheets/sheet%d.xml", i+1)
		parts["xl/"+path] = fmt.Sprintf(`<worksheet xmlns=%q>%s</worksheet>`, mainNamespace, sheet.Content)
		fmt.Fprintf(&entries, `<sheet %s sheetId="%d" r:id="rId%[2]d"/>`, sheet.Attributes, i+1)
		fmt.Fprintf(&relationships, relationshipFormat, i+1, "worksheet", path)
	}
	parts["xl/_rels/workbook.xml.rels"] = fmt.Sprintf(relationsFormat, &relationships)
	parts["xl/workbook.xml"] = fmt.Sprintf(`<workbook xmlns=%q xmlns:r=%q><sheets>%s</sheets></workbook>`,
		mainNamespace, relationNamespace, &entries)
	return BuildArchive(t, parts)
}

// FormatXLSXRows converts lines of comma-separated text to a sheetData element.
// A cell that starts with "=" is a formula with no stored result.
func FormatXLSXRows(table string) string {
	return "<sheetData>" + formatRows(table, "<row>%s</row>", func(text string) string {
		if formula, isFormula := strings.CutPrefix(text, "="); isFormula {
			return "<c><f>" + formula + "</f><v/></c>"
		}
		return `<c t="inlineStr"><is><t>` + text + "</t></is></c>"
	}) + "</sheetData>"
}

// BuildODS returns an OpenDocument file with the XML body in its office:body element.
// A table with the style "hidden" is a hidden sheet.
func BuildODS(t testing.TB, body string) []byte {
	t.Helper()
	var namespaces strings.Builder
	for _, prefix := range []string{"office", "table", "text", "style"} {
		fmt.Fprintf(&namespaces, ` xmlns:%s="urn:oasis:names:tc:opendocument:xmlns:%[1]s:1.0"`, prefix)
	}
	return BuildArchive(t, map[string]string{
		"META-INF/manifest.xml": "<manifest/>",
		"content.xml": "<office:document-content" + namespaces.String() + `><office:automatic-styles>
			<style:style style:name="hidden"><style:table-properties table:display="false"/></style:style>
			</office:automatic-styles><office:body>` + body + "</office:body></office:document-content>",
	})
}

// BuildODSTable returns an ods file with one sheet, from lines of comma-separated text.
func BuildODSTable(t testing.TB, table string) []byte {
	t.Helper()
	rows := formatRows(table, "<table:table-row>%s</table:table-row>", func(text string) string {
		return "<table:table-cell><text:p>" + text + "</text:p></table:table-cell>"
	})
	return BuildODS(t, `<office:spreadsheet><table:table table:name="Sheet1">`+rows+"</table:table></office:spreadsheet>")
}

// formatRows applies formatCell to the escaped text of each cell of table, and rowFormat to each row of the results.
func formatRows(table, rowFormat string, formatCell func(text string) string) string {
	var rows strings.Builder
	for line := range strings.SplitSeq(table, "\n") {
		var cells strings.Builder
		for text := range strings.SplitSeq(line, ",") {
			cells.WriteString(formatCell(html.EscapeString(text)))
		}
		fmt.Fprintf(&rows, rowFormat, &cells)
	}
	return rows.String()
}
