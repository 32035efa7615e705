package roster_test

import (
	"strings"
	"testing"

	"worksheets/internal/workbook/workbooktest"
)

func TestEverySeparatorIsDetected(t *testing.T) {
	for _, separator := range []string{",", ";", "\t", "|", ":", " | ", ": ", "; ", ", ", "，", "；"} {
		for _, newFile := range []func(string) rosterFile{newCSV, newTXT} {
			convert := func(table string) rosterFile { return newFile(strings.ReplaceAll(table, "/", separator)) }
			checkPupils(t, convert("id/surname/name\n17/Berg/Mia\n18/Hay/Bob"), twoPupils)
			checkPupils(t, convert("Class 5B\nAutumn\nRoom 2\nName/Mark\nMia Berg/1\nBob Hay/2"), twoPupils)
			checkQuestion(t, convert("17/Mia/Berg\n18/Bob/Hay"), "no header is known", twoPupils)
		}
	}
}

func TestPunctuationInCellsIsNotASeparator(t *testing.T) {
	checkPupils(t, newCSV("Name:,Test: week 1,Start: am\nMia Berg,3,08:00\nBob Hay,4,08:30"), twoPupils)
	checkPupils(t, newCSV("name,clubs\nMia Berg,chess|art|choir\nBob Hay,art|judo"), twoPupils)
	checkPupils(t, newCSV("\"name\",\"seen\"\n\"Mia Berg\",\"at:\"\"8\"\n\"Bob Hay\",\"9:00\""), twoPupils)
	checkPupils(t, newTXT("Name:\nMia Berg\nBob Hay"), twoPupils)
	checkPupils(t, newTXT("id|Surname, Forename\n1|Berg, Mia\n2|Hay, Bob"), "Berg, Mia|Hay, Bob")
	checkQuestion(t, newTXT("1:Berg, Mia\n2:Hay, Bob"), "no header is known", "Berg, Mia|Hay, Bob")
	checkQuestion(t, newCSV("Mia,Berg,08:00\nBob,Hay,08:30;late"), "no header is known", twoPupils)
	checkQuestion(t, newTXT("Topic: sums\nMia Berg\nBob Hay"), "could be a heading", twoPupils, "Topic: sums|"+twoPupils)
}

func TestRowsPackedInOneCellAreSplit(t *testing.T) {
	checkPupils(t, newCSV("\"Nom;Prénom\"\n\"Berg;Mia\"\n\"Hay;Bob\""), twoPupils)
	checkPupils(t, newCSV("\"name,mark\"\n\"Mia Berg,1\"\n\"Bob Hay,2\""), twoPupils)
	checkQuestion(t, newCSV("\"Mia;Berg;1\"\n\"Bob;Hay;2\""), "no header is known", twoPupils)
	data := workbooktest.BuildODSTable(t, "id;name\n\n1;Mia Berg\n2;Bob Hay\n;Total")
	checkQuestion(t, rosterFile{name: "a.ods", data: string(data)}, "row 5", twoPupils, twoPupils+"|Total")
	checkPupils(t, newCSV("\"Last name,First name\"\n\"Berg,Mia\"\n\"Hay,Bob\""), "Berg,Mia|Hay,Bob")
	checkPupils(t, newCSV("Name\n\"Berg,Mia\"\n\"Hay,Bob\""), "Berg,Mia|Hay,Bob")
}

func TestColumnsAlignedWithSpacesAreSplit(t *testing.T) {
	checkQuestion(t, newTXT("1001   Mia   Berg\n1002   Bob   Hay"), "no header is known", twoPupils)
	checkPupils(t, newTXT("Name       M  Set\nMia Berg   1  a\nBob Hay    2  b"), twoPupils)
	checkPupils(t, newTXT("Surname  Forename\nBerg     Mia\nHay      Bob"), twoPupils)
	checkPupils(t, newTXT("Mia  Berg\nBob  Hay"), twoPupils)
	checkPupils(t, newTXT("Name      Set\nSam K.    core\nBob Hay   core"), "Sam K.|Bob Hay")
	checkPupils(t, newTXT("Name\nAna María  Gil\nJosé  Ruiz Gil\nMia  B"), "Ana María Gil|José Ruiz Gil|Mia B")
	checkPupils(t, newCSV("\"Ana María  Gil\"\n\"José  Ruiz Gil\""), "Ana María Gil|José Ruiz Gil")
	checkQuestion(t, newTXT("ID   Name      Set\n1    Mia Berg  core\n     Bob Hay   support"), "row 3 does not have the 3 columns of row 1")
	checkPupils(t, newCSV("Name,  Set\nMia  Berg,  a\nBob  Hay,  b"), twoPupils)
}

func TestListMarkersAreNotPrinted(t *testing.T) {
	for _, marker := range []string{"1. ", "12.", "3)   ", "(4) ", "• ", "- ", "* "} {
		checkPupils(t, newTXT(marker+"Mia Berg\n"+marker+"Bob Hay"), twoPupils)
	}
	for _, settings := range []string{"skip: [Al Lim]", "skip: ['3. Al Lim']"} {
		checkPupils(t, newTXT("1. Mia Berg\n2. Bob Hay\n3. Al Lim").withSettings(settings), twoPupils)
	}
	checkPupils(t, newTXT("J. Berg\nB. Hay"), "J. Berg|B. Hay")
}

func TestSpacedDashSeparatesCells(t *testing.T) {
	checkPupils(t, newTXT("Name - Set\nMia Berg - core\nBob Hay – support"), twoPupils)
	checkQuestion(t, newTXT("Mia Berg - core\nBob Hay - support"), "no header is known", twoPupils, "Bob Hay")
	checkQuestion(t, newTXT("Mia Berg\nBob Hay\nSam Roe - TA"), "several names or cells", twoPupils+"|Sam Roe - TA", twoPupils)
	checkPupils(t, newTXT("Mia Berg-Lund\nBob Hay"), "Mia Berg-Lund|Bob Hay")
}
