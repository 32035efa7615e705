package roster_test

import (
	"slices"
	"testing"

	"worksheets/internal/workbook/workbooktest"
)

// newSheet returns a worksheet with the comma-separated lines of table.
func newSheet(name, table string) workbooktest.XLSXSheet {
	return workbooktest.XLSXSheet{Attributes: `name="` + name + `"`, Content: workbooktest.FormatXLSXRows(table)}
}

func newXLSX(t *testing.T, sheets ...workbooktest.XLSXSheet) rosterFile {
	return rosterFile{name: "a.xlsx", data: string(workbooktest.BuildXLSX(t, sheets...))}
}

func TestSheetSelection(t *testing.T) {
	class, staff := newSheet("5B", "Name\nMia Berg\nBob Hay"), newSheet("Staff", "Name\nAl Lim\nCy Dean")
	const message, teachers = "cannot tell whether the class is on the sheet “5B” or “Staff”", "Al Lim|Cy Dean"
	checkPupils(t, newXLSX(t, class, staff), twoPupils)
	checkPupils(t, newXLSX(t, newSheet("Cover", "Hill Primary School\nAutumn Term\nEnter the marks on the next sheet"), class), twoPupils)
	checkPupils(t, newXLSX(t, class, staff).withSettings("sheet: staff"), teachers)
	checkQuestion(t, newXLSX(t, staff, class), message, twoPupils, teachers)
	checkQuestion(t, newXLSX(t, newSheet("5B", "Mia Berg\nBob Hay"), staff), message, twoPupils, teachers)
	checkQuestion(t, newXLSX(t, newSheet("5B", "1,Mia,Berg\n2,Bob,Hay"), staff), message, "error", teachers)
	checkQuestion(t, newXLSX(t, class, staff).withSettings("sheet: 5C"), "one of “5B”, “Staff”")
}

func TestSheetNamesRankTheSheets(t *testing.T) {
	const pupils, others = "Name\nMia Berg\nBob Hay", "Name\nAl Lim\nCy Dean"
	for _, first := range []string{"Contacts", "Adults", "Sheet1"} {
		checkQuestion(t, newXLSX(t, newSheet(first, others), newSheet("Pupils", pupils)), "“Pupils” or", twoPupils, "Al Lim|Cy Dean")
	}
	checkPupils(t, newXLSX(t, newSheet("Topics", "Place Value\nLong Division"), newSheet("5B", pupils)), twoPupils)
	class, err := newXLSX(t, newSheet("5A", pupils), newSheet("5B", others)).parseRoster(t)
	if err != nil || class.SheetName != "5A" {
		t.Errorf("got SheetName %q and error %v, expected 5A", class.SheetName, err)
	}
}

// newXLSXWithHiddenColumn returns a workbook of table whose first column is hidden.
func newXLSXWithHiddenColumn(t *testing.T, table string) rosterFile {
	sheet := newSheet("5B", table)
	sheet.Content = `<cols><col min="1" max="1" hidden="1"/></cols>` + sheet.Content
	return newXLSX(t, sheet)
}

func TestHiddenColumnIsNotPrinted(t *testing.T) {
	for _, table := range []string{
		"Forename,Surname,Preferred name\nMaria,Berg,Mia\nRobert,Hay,Bob",
		"Preferred forename,Forename,Surname\nMimi,Mia,Berg\n,Bob,Hay",
		"Legal name,Name\nMaria Berg,Mia Berg\nRobert Hay,Bob Hay",
		"Maria Berg,Mia Berg\nRobert Hay,Bob Hay",
	} {
		file := newXLSXWithHiddenColumn(t, table)
		checkPupils(t, file, twoPupils)
		if class, _ := file.parseRoster(t); !slices.Equal(class.LeftOut, []string{"1 hidden column"}) {
			t.Errorf("%q: got LeftOut %q, expected one hidden column", table, class.LeftOut)
		}
	}
}

func TestHiddenColumnThatCompletesANameRaisesAQuestion(t *testing.T) {
	const message = "complete only with a hidden column"
	checkQuestion(t, newXLSXWithHiddenColumn(t, "Surname,Forename\nBerg,Mia\nHay,Bob"), message, twoPupils, "Mia|Bob")
	checkQuestion(t, newXLSXWithHiddenColumn(t, "Name,Mark\nMia Berg,1\nBob Hay,2"), message, twoPupils)
}

func TestHiddenColumnSuppliesGroupsAndRoles(t *testing.T) {
	checkPupils(t, newXLSXWithHiddenColumn(t, "Group,Name\ncore,Mia").withGroups("core"), "Mia=core")
	checkQuestion(t, newXLSXWithHiddenColumn(t, "Role,Name\nStudent,Mia\nTeacher,Al"), "`Role` says `Teacher`", "Mia", "Mia|Al")
}

func TestUncalculatedFormulaIsAnErrorOnlyInAColumnThatIsRead(t *testing.T) {
	for _, table := range []string{"Name\nMia\n=D1\nBob", "Mia\nBob\n=D1", "Forename,Surname\nMia,Berg\nBob,=D1", "Name\n\n=D1", "\n\n=D1"} {
		checkQuestion(t, newXLSX(t, newSheet("5B", table)), "row 3 has a formula")
	}
	checkQuestion(t, newXLSX(t, newSheet("5B", "Name,Mark\nMia,1\n=D1,2")).withSettings("name: Name"), "row 3 has a formula")
	checkPupils(t, newXLSX(t, newSheet("5B", "=TODAY()\nName,Mark\nMia Berg,=D1\nBob Hay,2\n,=SUM(B3:B4)")), twoPupils)
}

func TestMergedSurnameAppliesToEachRow(t *testing.T) {
	sheet := newSheet("5B", "Surname,Forename\nBerg,Mia\n,Bob")
	sheet.Content += `<mergeCells><mergeCell ref="A2:A3"/></mergeCells>`
	checkPupils(t, newXLSX(t, sheet), "Mia Berg|Bob Berg")
}
