package roster_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"worksheets/internal/config"
	"worksheets/internal/roster"
)

// rosterFile is a class list, and the config around it.
type rosterFile struct {
	name, data string
	settings   string // further keys of the roster's form, such as "name: [1]"
	groups     []string
}

func newCSV(data string) rosterFile { return rosterFile{name: "a.csv", data: data} }
func newTXT(data string) rosterFile { return rosterFile{name: "a.txt", data: data} }

func (f rosterFile) withSettings(settings string) rosterFile {
	f.settings = settings
	return f
}

func (f rosterFile) withGroups(groups ...string) rosterFile {
	f.groups = groups
	return f
}

// failureReporter is the part of testing.T that rapid.T also has.
type failureReporter interface {
	Helper()
	Fatalf(format string, arguments ...any)
}

// parseWithSetting reads the file with the form that config makes of setting, a `roster` key in YAML.
func (f rosterFile) parseWithSetting(t failureReporter, setting string) (roster.Roster, error) {
	t.Helper()
	files := fstest.MapFS{"w.yaml": {Data: []byte("worksheets:\n  - " + setting)}}
	loaded, problems := config.Load(files, "w.yaml")
	if problems != nil {
		t.Fatalf("config rejects %s: %v", setting, problems)
	}
	form := loaded.Worksheets[0].Roster.Form
	form.Groups = f.groups
	return roster.Parse(f.name, []byte(f.data), form)
}

func (f rosterFile) parseRoster(t failureReporter) (roster.Roster, error) {
	t.Helper()
	return f.parseWithSetting(t, "roster: {file: "+f.name+", "+f.settings+"}")
}

var offeredFix = regexp.MustCompile("write `(roster: \\{[^`]*\\})` to get")

// listFixes returns the settings that err offers.
func listFixes(err error) (settings []string) {
	if err != nil {
		for _, match := range offeredFix.FindAllStringSubmatch(err.Error(), -1) {
			settings = append(settings, match[1])
		}
	}
	return settings
}

func formatPupils(class roster.Roster) string {
	var pupils []string
	for _, pupil := range class.Pupils {
		pupils = append(pupils, strings.TrimSuffix(pupil.Name+"="+pupil.Group, "="))
	}
	return strings.Join(pupils, "|")
}

// checkPupils fails unless file gives the expected pupils with no question.
func checkPupils(t *testing.T, file rosterFile, expected string) {
	t.Helper()
	if class, err := file.parseRoster(t); err != nil || formatPupils(class) != expected {
		t.Errorf("%.200q: got %q and error %v, expected %q", file.data, formatPupils(class), err, expected)
	}
}

// checkQuestion fails unless file raises an error that contains message, and whose fixes give the expected pupils in turn.
func checkQuestion(t *testing.T, file rosterFile, message string, expected ...string) {
	t.Helper()
	class, question := file.parseRoster(t)
	if question == nil || !strings.Contains(question.Error(), message) {
		t.Errorf("%.200q: got %q and error %v, expected %q", file.data, formatPupils(class), question, message)
		return
	}
	var results []string
	for _, setting := range listFixes(question) {
		class, err := file.parseWithSetting(t, setting)
		if err != nil {
			results = append(results, "error")
		} else {
			results = append(results, formatPupils(class))
		}
	}
	if !slices.Equal(results, expected) {
		t.Errorf("%.200q: the fixes give %q, expected %q\n%v", file.data, results, expected, question)
	}
}

const twoPupils = "Mia Berg|Bob Hay"

func TestNameFixesGiveWholeNamesInOrder(t *testing.T) {
	checkQuestion(t, newCSV("Surname,Legal forename,Usual forename\nBerg,Maria,Mia\nHay,Robert,Bob"),
		"which of the columns", "Maria Berg|Robert Hay", twoPupils)
	checkQuestion(t, newCSV("Surname,Etunimi\nBerg,Mia\nHay,Bob"), "is a part", twoPupils, "Berg|Hay")
	checkQuestion(t, newCSV("Last name,Prefix,First name\nBerg,de,Mia\nHay,,Bob"), "is a part", "Mia de Berg|Bob Hay", twoPupils)
	checkQuestion(t, newCSV("Student,Etunimi,Sukunimi\n104,Mia,Berg\n105,Bob,Hay"), "holds codes", twoPupils, "Mia|Bob")
	checkQuestion(t, newCSV("1,Mia,Berg,F\n2,Bob,Berg,M\n3,Al,Hay,M"), "no header is known", "Mia Berg|Bob Berg|Al Hay")
	checkQuestion(t, newCSV("Achternaam;Tussenvoegsel;Roepnaam\nBerg;van;Mia\nHay;;Bob"), "no header is known", "Mia van Berg|Bob Hay")
	checkQuestion(t, newCSV("Efternamn,Namn\nBerg,Mia\nHay,Bob"), "is a part", twoPupils, "Mia|Bob")
	checkQuestion(t, newCSV("Tunnus,Etunimi,Sukunimi\n1,Mia,Berg\n2,Bob,Hay"), "no header is known", twoPupils)
}

func TestFixThatGivesNoPupilsIsNotOffered(t *testing.T) {
	checkQuestion(t, newCSV("name\nTotal"), "may not be a pupil", "Total")
	checkQuestion(t, newCSV("1,2\n3,4"), "no header is known")
}

func TestFixKeepsEarlierSettingsAndSurvivesYAML(t *testing.T) {
	file := newCSV("2024,Null\nMia Berg,a\nTotal: {it's} [#1] `x`,a\nBob Hay,a\nAl Lim,a").withSettings("name: '2024', skip: [Al Lim]")
	checkQuestion(t, file, "row 3", twoPupils, "Mia Berg|Total: {it's} [#1] `x`|Bob Hay")
	checkQuestion(t, newCSV("Null,Tunnus\nMia Berg,1\nBob Hay,2"), "no header is known", twoPupils)
}

func TestSkipFixCoversEveryRow(t *testing.T) {
	data := "name\nMia Berg\nBob Hay"
	for letter := 'A'; letter <= 'Z'; letter++ {
		data += "\nAverage " + string(letter) + "\nAverage of " + string(letter)
	}
	file := newCSV(data)
	_, question := file.parseRoster(t)
	if class, err := file.parseWithSetting(t, listFixes(question)[0]); err != nil || formatPupils(class) != twoPupils {
		t.Errorf("got %q and error %v, expected %q", formatPupils(class), err, twoPupils)
	}
}

func TestSkipAndKeepCombine(t *testing.T) {
	file := newCSV("name\nMia Berg\nTotal Eclipse\nMrs Lim").withSettings("skip: [Mrs Lim]")
	checkQuestion(t, file, "row 3", "Mia Berg", "Mia Berg|Total Eclipse")
}

func TestNamelessRowFixKeepsTheOtherNames(t *testing.T) {
	checkQuestion(t, newCSV("No,Name\n1,Mia Berg\n2,Bob Hay\n3,"), "name: [Name]", twoPupils)
	checkQuestion(t, newCSV("No,Forename,Preferred forename,Surname\n1,Mia,,Berg\n2,Robert,Bob,Hay\nSum,,,"), "skip: [Sum]", twoPupils)
	checkQuestion(t, newCSV("号,姓,名\n1,王,芳\n2,,"), "no name", "王芳")
}

func TestGroupFixesNameOnlyColumnsOfTheWorksheetsGroups(t *testing.T) {
	file := newCSV("name,Reading group,Maths group\nMia,red,core\nBob,blue,core").withGroups("Core")
	checkQuestion(t, file, "holds the groups", "Mia=core|Bob=core")
	file = newCSV("name,Form,Taso\nMia,5B,core\nBob,5B,stretch").withGroups("core", "stretch")
	if class, err := file.parseRoster(t); err != nil || class.GroupCure != "`roster: {file: a.csv, group: Taso}`" {
		t.Errorf("got the fix %q and error %v, expected the column Taso", class.GroupCure, err)
	}
}

func TestPupilsAboveTheHeaderRaiseAQuestion(t *testing.T) {
	const message = "above the header"
	checkQuestion(t, newTXT("Al\nBo\nNimi\nCy"), message, "Al|Bo|Nimi|Cy", "Cy")
	checkQuestion(t, newTXT("Al Lim\nNev\nCy\nBob Hay"), message, "Al Lim|Nev|Cy|Bob Hay", "Cy|Bob Hay")
	checkQuestion(t, newTXT("Mia Berg\nName\nBob Hay"), message, twoPupils, "Bob Hay", "Mia Berg|Name|Bob Hay")
	checkQuestion(t, newTXT("mia berg\nname\nbob hay"), message, "mia berg|bob hay", "bob hay", "mia berg|name|bob hay")
	checkQuestion(t, newTXT("Class 5B\nSam 2\nDavid\nNama\nCy"), message, "Sam 2|David|Cy", "Cy", "error")
	checkQuestion(t, newCSV("Al,Lim\nNimi,Berg\nBob,Hay"), "is a part", "Al Lim|Nimi Berg|Bob Hay", "error", "error")
	checkQuestion(t, newCSV("Nimi,Berg\nForename,Surname\nBob,Hay"), message, "Nimi Berg|Bob Hay", "Bob Hay")
	checkQuestion(t, newCSV("Berg,Mia,7\nSurname,Forename,Mark\nHay,Bob,9"), message, twoPupils, "Bob Hay")
	checkQuestion(t, newCSV("Mia,Berg\nEtunimi,Sukunimi\nBob,Hay").withSettings("name: [Etunimi, Sukunimi]"), message, twoPupils, "Bob Hay")
	checkQuestion(t, newTXT("Nev\nAl\nBo"), "a header or a pupil", "Nev|Al|Bo", "Al|Bo")
}

func TestRowAboveTheHeaderThatSharesAValueRaisesAQuestion(t *testing.T) {
	for _, line := range []string{"Aaliyah,5B", "Anna Fach,5B", "Calliste Roy,5B", "Aaliyah,6B"} {
		name, _, _ := strings.Cut(line, ",")
		checkQuestion(t, newCSV(line+"\nName,Class\nMia Berg,5B\nBob Hay,5B"), "above the header", name+"|"+twoPupils, twoPupils)
	}
	for _, line := range []string{"Class,5B", "Form:,5B", "Year 5,Oak"} {
		checkPupils(t, newCSV(line+"\nName,Class\nMia Berg,5B\nBob Hay,5B"), twoPupils)
	}
}

func TestSkipIsOfferedFirstForALikelyTitle(t *testing.T) {
	const pupils = twoPupils + "|Al Lim"
	checkQuestion(t, newTXT("Long Division\nName\nMia Berg\nBob Hay\nAl Lim"), "above the header",
		pupils, "Long Division|"+pupils, "Long Division|Name|"+pupils)
}

func TestTitlesAboveTheHeaderRaiseNoQuestion(t *testing.T) {
	for _, title := range []string{"Hill Primary School", "Class 5B", "Autumn Term", "Mrs Lim", "Oaks", "Printed on Monday", "Spelling test", "St Anne's"} {
		checkPupils(t, newTXT(title+"\nName\nMia Berg\nBob Hay"), twoPupils)
	}
	checkPupils(t, newCSV("Silver Birch,\nName,Mark\nMia Berg,1\nBob Hay,2"), twoPupils)
	checkPupils(t, newCSV("Silver Birch,Spelling\nName,Mark\nMia Berg,1\nBob Hay,2"), twoPupils)
	checkPupils(t, newCSV("Subject,Science\nChild,Q1\nMia,1\nBob,2"), "Mia|Bob")
	checkPupils(t, newTXT("Nimi\nMia Berg\nBob Hay"), twoPupils)
	checkPupils(t, newTXT("Név\nMia\nBob"), "Mia|Bob")
}

func TestLostCharactersAreAnErrorWhateverTheForm(t *testing.T) {
	for _, name := range []string{"Ma?gorzata Kot", "??", "Zo\ufffd Lim", "ZoÃ« Lim", "MichaÅ‚ Kot", "Oâ€™Neill"} {
		for _, settings := range []string{"", "skip: []", "keep: ['" + name + "']"} {
			checkQuestion(t, newCSV("name\nMia Berg\n"+name).withSettings(settings), "in row 3, `"+name+"` has lost characters")
		}
	}
	checkPupils(t, newCSV("name,note\nJOÃO Åberg,glasses?\nÂngela,"), "JOÃO Åberg|Ângela")
}

func TestSeparatorsInANameAreAnErrorUnlessKept(t *testing.T) {
	for _, name := range []string{"Al Lim;7", "Al Lim | core", "王芳；李明"} {
		for _, settings := range []string{"", "skip: []"} {
			checkQuestion(t, newCSV("name,mark\nMia Berg,1\n"+name+",2").withSettings(settings), "holds the separator")
		}
	}
	checkPupils(t, newCSV("name\nKaronhiá:ke\nMia\nBob").withSettings("keep: ['Karonhiá:ke']"), "Karonhiá:ke|Mia|Bob")
}

func TestCommasThatSeparateCellsRaiseAQuestion(t *testing.T) {
	checkQuestion(t, newTXT("Berg, Mia\nHay, Bob\nLim, Al, 5B"), "row 3", "Berg, Mia|Hay, Bob|Lim, Al, 5B", "Berg, Mia|Hay, Bob")
	checkQuestion(t, newTXT("Mia Berg, core\nBob Hay, support"), "could be a group",
		"Mia Berg=core|Bob Hay=support", "Mia Berg, core|Bob Hay, support")
	checkQuestion(t, newTXT("Mia Berg <m@example.org>"), "several names or cells", "Mia Berg <m@example.org>")
	checkQuestion(t, newTXT("id/name/surname\n7/Mia/Berg"), "several names or cells", "7/Mia/Berg")
	checkPupils(t, newTXT("Kumar s/o Raj\nAnu d/o Raj"), "Kumar s/o Raj|Anu d/o Raj")
	checkPupils(t, newTXT("Berg, Mia\nHay, Jr., Bob\nde la Cruz, Ana María"), "Berg, Mia|Hay, Jr., Bob|de la Cruz, Ana María")
}

func TestOneLineOfNamesIsOfferedAsAList(t *testing.T) {
	for _, separator := range []string{", ", ",", "; ", "\t", " | "} {
		file := newTXT(strings.Join([]string{"Mia", "Bob Hay", "Seán O'Hara"}, separator))
		checkQuestion(t, file, "write `roster: [Mia, Bob Hay, 'Seán O''Hara']`")
	}
}

func TestNoFixJoinsSeveralPupils(t *testing.T) {
	for _, data := range []string{
		"Boys,Girls\nBob Hay,Mia Berg\nAl Lim,Eva Roy", "Red: Mia, Bob\nBlue: Al, Eva\nGreen: Cy, Di",
		"Mia Berg <m@example.org>; Bob Hay <b@example.org>",
	} {
		checkQuestion(t, newTXT(data), "put each name on a line of its own")
	}
}
