package roster_test

import (
	"strings"
	"testing"
)

func TestRoleColumnRaisesAQuestion(t *testing.T) {
	for _, c := range []struct{ header, pupil, other string }{
		{"role", "Student", "Librarian"}, {"role_name", "Learner", "Auditor"}, {"Typ", "Schüler/in", "Hausmeister"},
		{"Tyyppi", "Oppilas", "Rehtori"}, {"Rolle", "S", "L"}, {"role_id", "5", "3"}, {"Perfil", "Educando", "Gestor"},
		{"type", "StudentEnrollment", "TaEnrollment"}, {"Class", "5B", "Staff"}, {"Notes", "", "Teacher"},
		{"Role", "", "faculty"}, {"Status", "Active", "Withdrawn"}, {"Gruppe", "Schüler", "Lehrer"},
		{"is_teacher", "0", "1"}, {"Staff", "", "x"}, {"Active", "TRUE", "FALSE"}, {"Role", "Student", "Student Teacher"},
		{"Category", "Child", "Adult"}, {"Status", "SuS", "LuL"}, {"Role", "", "Principal"},
		{"Student/Teacher", "Student", "Teacher"}, {"Schüler/Lehrer", "Schüler", "Lehrer"}, {"Contact type", "Student", "Teacher"},
		{"Title", "", "Mrs"}, {"Status", "On roll", "Off roll"}, {"On roll", "Yes", "No"}, {"Leaving date", "", "2026-10-01"},
		{"Estado Matrícula", "", "Anulada"},
		{"Category", "Y5", "Parent"}, {"Category", "Oak", "Volunteer"}, {"Reg", "5B", "Teaching Assistant"},
	} {
		data := strings.NewReplacer("HEADER", c.header, "PUPIL", c.pupil, "OTHER", c.other).
			Replace("HEADER,Name\nOTHER,Al Lim\nPUPIL,Mia Berg\nPUPIL,Bob Hay")
		for _, settings := range []string{"", "skip: [Cy Dean]"} {
			checkQuestion(t, newCSV(data).withSettings(settings), "row 2, `Al Lim`, may not be a pupil", twoPupils, "Al Lim|"+twoPupils)
		}
		for _, settings := range []string{"skip: [Al Lim]", "skip: [Al Lim], name: Name"} {
			checkPupils(t, newCSV(data).withSettings(settings), twoPupils)
		}
		checkPupils(t, newCSV(data).withSettings("skip: []"), "Al Lim|"+twoPupils)
	}
}

func TestRoleColumnWithFewPupilsRaisesAQuestion(t *testing.T) {
	checkQuestion(t, newCSV("Name;Art\nEva;Mutter\nMia;Schülerin\nAl;Vater\nCy;Vormund"), "`Art` says `Mutter`", "Mia", "Eva|Mia|Al|Cy")
}

func TestOrdinaryColumnsAreNotRoles(t *testing.T) {
	for _, column := range []string{
		"Group,core,core,support", "Level,Learner,Learner,Expert", "EAL status,Proficient,New,New", "Type,Day,Day,Boarder",
		"Parent occupation,Teacher,Nurse,Cook", "Contact type,Parent,Parent,Guardian", "Teacher,Mrs Lim,Mrs Lim,Mr Dean",
		"Role,Student,student,STUDENT", "Role,,,Captain", "Notes,parent collects,student council,", "Patrol,Owl,Owl,Fox",
		"Parent consent,yes,yes,no", "Marked by,Teacher,Teacher,Self", "Notes,glasses,Student (new),EAL",
		"Title,Miss,Master,Miss", "Parent title,,Mrs,", "Leaving date,2030,2030,2030",
		"Heard by,Teacher,,", "Maths group,Teacher,TA,Independent", "Support,,TA,", "Parent occupation,Student,Nurse,Cook",
	} {
		cells := strings.Split(column, ",")
		data := "Name," + cells[0] + "\nMia Berg," + cells[1] + "\nBob Hay," + cells[2] + "\nAl Lim," + cells[3]
		checkPupils(t, newCSV(data), twoPupils+"|Al Lim")
	}
}

func TestSkipMatchesRolesButNotOtherCells(t *testing.T) {
	const data = "Name,Role,Teacher\nBob Hay,Parent,\nMia Berg,Student,Al Lim\nBob Hay,Student,Al Lim\nAl Lim,Teacher,"
	checkPupils(t, newCSV(data).withSettings("skip: [parent, Al Lim]"), twoPupils)
	checkQuestion(t, newCSV(data).withSettings("skip: [Teacher]"), "`Role` says `Parent`", twoPupils, "Bob Hay|"+twoPupils)
	checkPupils(t, newCSV(data).withSettings("skip: [Parent, Teacher], keep: [Al Lim]"), twoPupils+"|Al Lim")
}

func TestRoleValueIsNotAHeader(t *testing.T) {
	checkQuestion(t, newCSV("Mia Berg,Student,5B\nAl Lim,Teacher,5B"), "no header is known", "error")
	checkPupils(t, newCSV("Mia,Berg,Student,5B\nAl,Lim,Teacher,5B\nBob,Hay,Student,5B").withSettings("name: [1, 2], skip: [Teacher]"), twoPupils)
	checkPupils(t, newCSV("Name,Set\nMia Berg,a\nName,Set\nBob Hay,b\nName,Set"), twoPupils)
	checkQuestion(t, newTXT("Name: Mia Berg\nName: Bob Hay"), "no header is known", twoPupils)
}

func TestStaffSectionRaisesAQuestion(t *testing.T) {
	checkQuestion(t, newTXT("Teachers\nAl Lim\nStudents\nMia Berg\nBob Hay"), "under the heading `Teachers`",
		twoPupils, "Teachers|Al Lim|Students|"+twoPupils)
	checkQuestion(t, newTXT("Name\nMia Berg\nBob Hay\nLehrkräfte:\nAl Lim"), "row 5", twoPupils, twoPupils+"|Lehrkräfte:|Al Lim")
	checkQuestion(t, newCSV("Teachers\nName,ID\nAl Lim,1\nStudents\nName,ID\nMia Berg,2\nBob Hay,3"), "row 3",
		twoPupils, "Al Lim|Students|"+twoPupils)
	checkQuestion(t, newTXT("Staff\nMia Berg\nBob Hay"), "could be a heading", twoPupils, "Staff|"+twoPupils)
}

func TestGradebookLabelsRaiseAQuestion(t *testing.T) {
	for _, data := range []string{
		"Cognome,Nome,Posta,Quiz\nData,,,3 ott\nPunti,,,10\nBerg,Mia,m@example.org,7\nHay,Bob,b@example.org,9",
		"Nome,Cognome,Posta,Quiz\nData,,,3 ott\nPunti,,,10\nMia,Berg,m@example.org,7\nBob,Hay,b@example.org,9",
		"Cognome,Nome,Quiz\nData,,3 ott\nPunti,,10\nBerg,Mia,7\nHay,Bob,9",
		"Nome,ID,Quiz\nData,,3 ott\nPunti,,10\nMia Berg,1,7\nBob Hay,2,9",
	} {
		checkQuestion(t, newCSV(data), "row 3, `Punti`, may not be a pupil", twoPupils, "Data|Punti|"+twoPupils)
	}
	checkQuestion(t, newCSV("Student;ID;Quiz\nMögliche Punkte;;10\nBerg, Mia;1;7"), "row 2", "Berg, Mia", "Mögliche Punkte|Berg, Mia")
	checkPupils(t, newCSV("Name,Email\nAl Lim,\nMia Berg,m@example.org\nBob Hay,b@example.org\nSukarno,"), "Al Lim|"+twoPupils+"|Sukarno")
	checkPupils(t, newCSV("First name,Last name\nMia,\nSam,B\nSam,K\nBob,"), "Mia|Sam B|Sam K|Bob")
	checkPupils(t, newCSV("Surname,Forename,ID\nSukarno,,1\nBerg,Mia,2\nHay,Bob,"), "Sukarno|"+twoPupils)
}

// newListWithColumn returns a list with one pupil for each of the comma-separated cells, and the names of those pupils.
func newListWithColumn(header, cells string) (file rosterFile, names []string) {
	data := "Name," + header
	for i, cell := range strings.Split(cells, ",") {
		names = append(names, "Mia Berg"+string(rune('a'+i)))
		data += "\n" + names[i] + "," + cell
	}
	return newCSV(data), names
}

func TestDutiesAndSurnamesAreNotRoles(t *testing.T) {
	file, names := newListWithColumn("Role", "Reader,Scribe,Timer,Reader,Scribe,Timer")
	checkPupils(t, file, strings.Join(names, "|"))
	checkQuestion(t, newCSV("Vorname;Familie\nMia;Berg\nBob;Schüler\nAl;Lim"), "is a part", "Mia Berg|Bob Schüler|Al Lim", "Mia|Bob|Al")
}

func TestKeepIsOfferedFirstForALikelyGrouping(t *testing.T) {
	file, names := newListWithColumn("Maths group", "Red,Red,Blue,Blue,Blue,Teacher,Teacher,Teacher")
	checkQuestion(t, file, "says `Teacher`", strings.Join(names, "|"), strings.Join(names[:5], "|"))
}

func TestKeepFixAnswersForEveryRoleColumn(t *testing.T) {
	file := newCSV("Name,Leaving date,On roll\nMia Berg,,Yes\nBob Hay,,Yes\nAl Lim,2026-10-01,No")
	checkQuestion(t, file, "`Al Lim`", twoPupils, twoPupils+"|Al Lim")
	checkQuestion(t, newCSV("No,Name\n1,Mia Berg\n2,Bob Hay\nTeacher,Al Lim"), "`Al Lim`", twoPupils, twoPupils+"|Al Lim")
}

func TestColumnThatMarksATeacherAlsoMarksAnAssistant(t *testing.T) {
	file := newCSV("Name,Job\nMia Berg,\nBob Hay,\nEva Roy,\nAl Lim,Teacher\nCy Dean,TA")
	checkQuestion(t, file, "`Cy Dean`", twoPupils+"|Eva Roy", twoPupils+"|Eva Roy|Al Lim|Cy Dean")
}
