package roster_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"worksheets/internal/testkit"
	"worksheets/internal/workbook/workbooktest"
)

// exportLanguage holds the words of one school system's export.
type exportLanguage struct {
	firstName, lastName, login, role string // headers
	pupil                            string
	others                           []string // roles
	title                            string
}

var exportLanguages = []exportLanguage{
	{"Given name", "Family name", "Username", "Role", "Student", []string{"Faculty", "Caretaker", "Parent"}, "Class 5B"},
	{"Vorname", "Nachname", "Kennung", "Art", "Schüler", []string{"Lehrer", "Sekretariat"}, "Klassenliste"},
	{"Prénom", "Nom", "Identifiant", "Catégorie", "Élève", []string{"Enseignant", "AESH"}, "École du Parc"},
	{"Nombre", "Apellidos", "Usuario", "Rol", "Estudiante", []string{"Profesor", "Invitado"}, "Curso 2026"},
	{"Nome", "Cognome", "Utente", "Ruolo", "Alunno", []string{"Docente", "Segreteria"}, "Classe 2A"},
}

// export is a generated class list, and the names that it must give.
type export struct {
	lines      [][]string
	expected   []string
	isOrdinary bool // it has only pupils, each once, below the header
}

func drawExport(t *rapid.T) export {
	language := rapid.SampledFrom(exportLanguages).Draw(t, "language")
	firstNames := []string{"Mia", "Bob", "Inès", "Jean-Luc", "Łucja", "Mary Jane", "Nimi", "Åsa"}
	lastNames := []string{"Berg", "Hay", "O'Hara", "van der Meer", "García López", "Child", "Page", "Kind"}
	drawPerson := func(id int, role string) []string {
		first, last := rapid.SampledFrom(firstNames).Draw(t, "first"), rapid.SampledFrom(lastNames).Draw(t, "last")
		return []string{first, last, fmt.Sprint("u", 1000+id), role, fmt.Sprint(rapid.IntRange(0, 20).Draw(t, "mark"))}
	}
	var rows [][]string
	pupilCount := rapid.IntRange(4, 12).Draw(t, "pupilCount")
	otherCount, repeatCount := rapid.IntRange(0, 3).Draw(t, "otherCount"), rapid.IntRange(0, 2).Draw(t, "repeatCount")
	var result export
	for id := range pupilCount {
		rows = append(rows, drawPerson(id, language.pupil))
		result.expected = append(result.expected, rows[id][0]+" "+rows[id][1])
	}
	for id := range otherCount {
		rows = append(rows, drawPerson(pupilCount+id, rapid.SampledFrom(language.others).Draw(t, "role")))
	}
	rows = rapid.Permutation(slices.Concat(rows, rows[:repeatCount])).Draw(t, "rows")
	headerIndex := 0
	if otherCount == 0 {
		headerIndex = rapid.IntRange(0, 2).Draw(t, "headerIndex")
	}
	rows = slices.Insert(rows, headerIndex, []string{language.firstName, language.lastName, language.login, language.role, "Q1"})
	if rapid.Bool().Draw(t, "hasTitle") {
		result.lines = append(result.lines, []string{language.title})
	}
	order := rapid.Permutation([]int{0, 1, 2, 3, 4}).Draw(t, "columnOrder")
	for _, row := range rows {
		var cells []string
		for _, column := range order {
			cells = append(cells, row[column])
		}
		result.lines = append(result.lines, cells)
	}
	result.isOrdinary = otherCount == 0 && repeatCount == 0 && headerIndex == 0
	return result
}

func (e export) joinLines(separator string) string {
	var lines []string
	for _, cells := range e.lines {
		lines = append(lines, strings.Join(cells, separator))
	}
	return strings.Join(lines, "\n")
}

// Accepting the first fix of each question must give exactly the pupils, and an ordinary list must raise none.
func TestGeneratedExportsGiveExactlyTheirPupils(t *testing.T) {
	const maxQuestionCount = 3
	testkit.Check(t, func(r *rapid.T) {
		generated := drawExport(r)
		var file rosterFile
		switch format := rapid.SampledFrom([]string{",", ";", "\t", "|", ":", "ods", "xlsx"}).Draw(r, "format"); format {
		case "ods":
			file = rosterFile{name: "a.ods", data: string(workbooktest.BuildODSTable(t, generated.joinLines(",")))}
		case "xlsx":
			file = newXLSX(t, newSheet("5B", generated.joinLines(",")))
		default:
			file = rosterFile{name: rapid.SampledFrom([]string{"a.csv", "a.txt"}).Draw(r, "name"), data: generated.joinLines(format)}
		}
		r.Log(generated.joinLines(","))
		class, err := file.parseRoster(r)
		for questionCount := 0; err != nil; questionCount++ {
			fixes := listFixes(err)
			if generated.isOrdinary || fixes == nil || questionCount == maxQuestionCount {
				r.Fatalf("unexpected error after %d fixes: %v", questionCount, err)
			}
			class, err = file.parseWithSetting(r, fixes[0])
		}
		got := slices.Sorted(strings.SplitSeq(formatPupils(class), "|"))
		if expected := slices.Sorted(slices.Values(generated.expected)); !slices.Equal(got, expected) {
			r.Fatalf("got %q, expected %q", got, expected)
		}
	})
}

// In a list of names under no header, every line is a pupil unless there is a question.
func TestNoLineOfANameListIsDroppedSilently(t *testing.T) {
	names := []string{"Mia", "Bob Hay", "Nimi", "Nev", "Åsa", "王芳", "Al Child", "Jim Page", "de Vries", "Berg, Mia"}
	testkit.Check(t, func(r *rapid.T) {
		lines := rapid.SliceOfNDistinct(rapid.SampledFrom(names), 2, len(names), rapid.ID).Draw(r, "lines")
		class, err := newTXT(strings.Join(lines, "\n")).parseRoster(r)
		// "Nimi" is the Finnish header, and above only whole names it is read as one.
		isHeaded := slices.Contains([]string{"Nimi", "Nev"}, lines[0]) &&
			!slices.ContainsFunc(lines[1:], func(line string) bool { return !strings.Contains(line, " ") && line != "王芳" })
		if expected := strings.Join(lines, "|"); err == nil && !isHeaded && formatPupils(class) != expected {
			r.Fatalf("got %q, expected %q", formatPupils(class), expected)
		}
	})
}

// For any text, no accepted name holds a separator or "?", and every offered fix is valid YAML that removes its question.
func FuzzNamesAndFixes(f *testing.F) {
	for _, seed := range []string{
		"id:name\n1:Mia Berg\n2:Bob?", "Al\nNimi\nBo", "Mia,Berg\nBob,Hay", "name|role\nMia|pupil\nAl|Cook\nTotal|",
		"name,id\nMia,1\nMia,1\n,2", "\"a;name\"\n\"1;Mia\"", "Mia, core\nBob, core", "Name,Name\nMia,Berg",
	} {
		f.Add(seed, true)
		f.Add(seed, false)
	}
	f.Fuzz(func(t *testing.T, data string, isCSV bool) {
		file := newTXT(data)
		if isCSV {
			file = newCSV(data)
		}
		class, question := file.parseRoster(t)
		for _, pupil := range class.Pupils {
			if question == nil && (pupil.Name == "" || strings.ContainsAny(pupil.Name, "?;|:\t\n")) {
				t.Errorf("accepted the name %q", pupil.Name)
			}
		}
		for _, setting := range listFixes(question) {
			if _, err := file.parseWithSetting(t, setting); slices.Contains(listFixes(err), setting) {
				t.Errorf("%s is offered again after it is applied", setting)
			}
		}
	})
}
