// Package roster reads a class list, as schools export it, into pupils. It reads what
// is certain and asks about the rest: a pupil is never dropped, invented or half named in silence.
package roster

import (
	"bytes"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"worksheets/internal/diag"
	"worksheets/internal/workbook"
)

// The limits of a roster.
const (
	MostRows      = 20_000
	MostMiB       = 16
	MostColumns   = workbook.MaxColumns // further ones are ignored, like any other column
	maxNameLength = 200                 // of a name
	maxRowsAbove  = 20                  // how far down the header is looked for, below a title and the like
)

// Pupil is one row of a roster.
type Pupil struct {
	Name, Group string
	At          diag.Place
}

// Roster is a class list, and how it was read.
type Roster struct {
	Pupils      []Pupil
	NameColumns []string // each "`header`" or "column 2"
	GroupColumn string   // likewise, if groups were wanted and found
	LeftOut     []string // such as "2 hidden rows", with no names
	GroupCure   string   // the form with a likely column, if they were wanted and not found
	Choices     []Choice // even if it could not be read
	SheetNames  []string // of a workbook, likewise
	SheetName   string   // of the sheet that was read, if the workbook has several
}

// Choice is a way to name a column, and what then stands at its top.
type Choice struct {
	Column
	Sample []string
}

// tidy drops stray spaces and composes accents, so that a name is the same however it was typed.
func tidy(text string) string { return norm.NFC.String(strings.Join(strings.Fields(text), " ")) }

// NewPupil checks a name.
func NewPupil(name, group string, at diag.Place) (Pupil, error) {
	p := Pupil{tidy(name), group, at}
	switch length := len([]rune(p.Name)); {
	case length == 0:
		return p, at.Errorf("this pupil has no name").WithHint("fill it in, or remove it")
	case length > maxNameLength:
		return p, at.Errorf("this name is longer than the limit of %d characters", maxNameLength)
	}
	return p, nil
}

// TooLong is the mistake of passing MostRows.
func TooLong(at diag.Place) error {
	return at.Errorf("this roster has more than the limit of 20,000 rows").WithHint("split it into several files")
}

const saveAgain = `save it as xlsx, or as "CSV UTF-8"`

// Parse reads an xlsx or ods workbook, a table in CSV or TSV, or a name on each line.
func Parse(name string, data []byte, form Form) (Roster, error) {
	loadTable, sheetNames, err := openFile(name, data)
	if err != nil {
		return Roster{}, err
	}
	result := loadTable.applyForm(form)
	result.SheetNames = sheetNames
	if result.question != nil {
		result.problems = append(result.problems, loadTable.explainQuestion(result.question)...)
	}
	for _, candidate := range result.groupFixes {
		if loadTable.verifyFix(candidate.form) != nil {
			result.GroupCure = candidate.form.formatSetting()
			break
		}
	}
	return result.Roster, result.problems.Err()
}

// openFile returns the tableLoader for the format of data and, for a workbook, the names of its visible sheets.
func openFile(name string, data []byte) (loadTable tableLoader, sheetNames []string, err error) {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return openWorkbook(name, data)
	}
	loadTable = func(form Form) (*table, error) { return readText(name, data, form) }
	return loadTable, nil, otherFormat(data, diag.Place{File: &diag.File{Name: name}})
}

// otherFormat names the files that teachers are given as spreadsheets, and that cannot be read.
func otherFormat(data []byte, at diag.Place) error {
	encrypted, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().Bytes([]byte("EncryptedPackage"))
	start := strings.ToLower(strings.TrimLeft(string(data[:min(len(data), 64)]), "\ufeff \r\n"))
	startsWith := func(signs ...string) bool {
		return slices.ContainsFunc(signs, func(sign string) bool { return strings.HasPrefix(start, sign) })
	}
	switch isOffice := bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")); {
	case isOffice && bytes.Contains(data, encrypted):
		return at.Errorf("this workbook has a password").WithHint("save a copy without one")
	case isOffice:
		return at.Errorf("this is an old Excel file (xls), or a workbook with a password").WithHint("%s, with no password", saveAgain)
	case startsWith("<!doctype", "<html", "<table", "<?xml", "<meta"):
		return at.Errorf("this is a web page or XML, whatever its name says").WithHint("open it in a spreadsheet program, and %s", saveAgain)
	case startsWith("%pdf", `{\rtf`):
		return at.Errorf("this is a PDF or rich text, not a list").WithHint("copy the names into a spreadsheet, and %s", saveAgain)
	}
	return nil
}
