package roster

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"

	"worksheets/internal/testkit"
	"worksheets/internal/workbook/workbooktest"
)

func listed(name, data string) (string, error) {
	class, err := Parse(name, []byte(data), Form{File: name, Groups: []string{"a", "b"}})
	return names(class), err
}

func names(class Roster) string {
	var pupils []string
	for _, p := range class.Pupils {
		pupils = append(pupils, strings.TrimSuffix(p.Name+"="+p.Group, "="))
	}
	return strings.Join(pupils, "|")
}

func xlsx(t testing.TB, table string) string {
	book := excelize.NewFile()
	for i, line := range strings.Split(table, "\n") {
		cells := strings.Split(line, ",")
		testkit.Must(t, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &cells))
	}
	data, err := book.WriteToBuffer()
	testkit.Must(t, err)
	return data.String()
}

func TestRostersAsSchoolsSaveThem(t *testing.T) {
	const want = "Inès Faure=low|王芳=high|Inès Faure=high"
	for _, table := range []string{
		"name,group\nInès Faure,low\n王芳,high\nInès Faure,high",
		"Pupils,,\nAutumn term,,\n,,\nNo., Pupil's Name , GROUP \n1, Ine\u0300s  Faure , low\n,,\n2,王芳,high\n3,Inès\u00a0Faure,high\n,,\n",
		"Surname,Student,First name,Set\nFaure,1,Inès,low\n王,2,芳,high\nFaure,3,Inès,high",
		"Legal Forename,Preferred Forename,Legal Surname,Parent Surname,Maths group\nX,Inès,Faure,Y,low\nX,芳,王,Y,high\nX,Inès,Faure,Y,high",
		"Nom,Prénom,Groupe\nFaure,Inès,low\n王,芳,high\nFaure,Inès,high",
		"Name,Vorname,Gruppe\nFaure,Inès,low\n王,芳,high\nFaure,Inès,high",
		"Nombre,Apellidos,Grupo\nInès,Faure,low\n芳,王,high\nInès,Faure,high",
		"学号,姓名,组别\n1,Inès Faure,low\n2,王芳,high\n学号,姓名,组别\n3,Inès Faure,high",
	} {
		utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(table, ",", "\t"))
		testkit.Must(t, err)
		for name, data := range map[string]string{
			"plain.csv": table, "excel.csv": "\ufeff" + strings.ReplaceAll(table, "\n", "\r\n"), "mac.csv": strings.ReplaceAll(table, "\n", "\r"),
			"semicolons.csv": "sep=;\n" + strings.ReplaceAll(table, ",", ";"), "unicode.txt": utf16, "book.xlsx": xlsx(t, table),
			"book.ods": string(workbooktest.BuildODSTable(t, table)),
		} {
			if got, err := listed(name, data); got != want || err != nil {
				t.Errorf("%q as %s: got %q, %v", table, name, got, err)
			}
		}
	}
}

func TestListsOfNames(t *testing.T) {
	for _, c := range [][3]string{
		{"a.txt", "Faure, Inès\n\nChild\n\"Bo\" Lind\n", `Faure, Inès|Child|"Bo" Lind`},
		{"a.txt", "Name\nFaure, Inès\nBo", "Faure, Inès|Bo"},
		{"a.csv", "name\n\"Faure, Inès\"\nBo", "Faure, Inès|Bo"},
		{"a.csv", "name;group\nFaure, Inès;low", "Faure, Inès=low"},
		{"a.csv", "Surname,Forename,Notes\nFaure,Inès,glasses; sits in front", "Inès Faure"},
		{"a.csv", "Surname, Forename;Email\nFaure, Inès;x", "Faure, Inès"},
		{"a.xlsx", xlsx(t, "Inès\nBo"), "Inès|Bo"},
	} {
		if got, err := listed(c[0], c[1]); got != c[2] || err != nil {
			t.Errorf("%q: got %q, %v", c[1], got, err)
		}
	}
}

func TestUnclearRostersAreRefused(t *testing.T) {
	for data, want := range map[string]string{
		"id,who\n1,Bo":              "a.csv:1: cannot tell which column holds the names; no header is known among `id`, `who`",
		"name,Name\nBo,Lind":        "a.csv:1: cannot tell which of the columns",
		"name\nBo\nIn\xe8s":         "a.csv:3: this file is not UTF-8",
		"name,group\nBo,a\n,b":      "a.csv:3: this pupil has no name",
		"name\n\"Bo\nInès\nAl":      "a.csv:2: a quotation mark",
		"name\nFaure, Inès":         "a.csv:2: this row has more cells than the header",
		"Class 5B\nBo\nAl":          "a.csv:1: row 1, `Class 5B`, may not be a pupil",
		"name,group\n":              "no pupils",
		"PK\x03\x04 not a workbook": "not an xlsx or ods workbook",
	} {
		if _, err := listed("a.csv", data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", data, err, want)
		}
	}
}

func TestTheLimitOfRows(t *testing.T) {
	full := "name\n" + strings.Repeat("Bo\n", MostRows)
	if class, err := Parse("a.csv", []byte(full), Form{}); err != nil || len(class.Pupils) != MostRows {
		t.Errorf("got %d pupils, %v", len(class.Pupils), err)
	}
	if _, err := Parse("a.csv", []byte(full+"Al"), Form{}); err == nil {
		t.Error("one row too many passed")
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"Class,\nname,group\n\"A, B\",x", "\xff\xfen\x00o\x00m\x00", "Nom;Prénom\r\nA;B", xlsx(f, "name\nBo")} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		class, err := Parse("a.csv", data, Form{})
		if err == nil && (len(class.Pupils) == 0 || class.Pupils[0].Name == "") {
			t.Errorf("got %+v and no error", class)
		}
	})
}

func TestAWorkbookOfEndlessEmptyCellsIsRefused(t *testing.T) {
	book := excelize.NewFile()
	rows, err := book.NewStreamWriter("Sheet1")
	testkit.Must(t, err)
	for row := range 400 {
		testkit.Must(t, rows.SetRow(fmt.Sprint("XFD", row+1), []any{"x"}))
	}
	testkit.Must(t, rows.Flush())
	data, err := book.WriteToBuffer()
	testkit.Must(t, err)
	if _, err := Parse("a.xlsx", data.Bytes(), Form{}); err == nil || !strings.Contains(err.Error(), "five million cells") {
		t.Errorf("got %v", err)
	}
}
