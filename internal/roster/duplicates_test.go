package roster_test

import "testing"

func TestRowsThatShareAnIdentifierRaiseAQuestion(t *testing.T) {
	for _, c := range [][3]string{
		{"ID", "1", "2"}, {"Posta", "m@example.org", "b@example.org"}, {"Tunnus", "mia.berg", "bhay"},
		{"Kod", "S1041", "S1042"}, {"Nato", "01/02/2016", "3/4/2016"},
	} {
		data := "Club,Name," + c[0] + "\nChess,Mia Berg," + c[1] + "\nChess,Bob Hay," + c[2] + "\nChoir,MIA BERG," + c[1]
		checkQuestion(t, newCSV(data), "row 4, `MIA BERG`, may be the same pupil as row 2", twoPupils, twoPupils+"|MIA BERG")
		checkPupils(t, newCSV(data).withSettings("skip: []"), twoPupils+"|MIA BERG")
	}
}

func TestListThatRepeatsItsNamesRaisesAQuestion(t *testing.T) {
	checkQuestion(t, newTXT("Mia Berg\nBob Hay\nMia Berg\nBob Hay"), "same pupil", twoPupils, twoPupils+"|"+twoPupils)
	checkQuestion(t, newCSV("Name,Date\nMia Berg,1.9.26\nBob Hay,1.9.26\nMia Berg,2.9.26\nBob Hay,2.9.26"),
		"same pupil", twoPupils, twoPupils+"|"+twoPupils)
	checkQuestion(t, newCSV("Name,Club\nMia Berg,art\nBob Hay,art\nAl Lim,art\nMia Berg,judo\nMia Berg,chess"),
		"same pupil", twoPupils+"|Al Lim", twoPupils+"|Al Lim|Mia Berg|Mia Berg")
}

func TestNamesakesRaiseNoQuestion(t *testing.T) {
	checkPupils(t, newTXT("Sam\nAva\nSam\nAva\nMia\nBob\nAl"), "Sam|Ava|Sam|Ava|Mia|Bob|Al")
	checkPupils(t, newCSV("Name,Class,Mark\nSam,5B,100\nSam,5B,100\nAl,5C,95"), "Sam|Sam|Al")
	checkPupils(t, newCSV("Name,Born,Paid,ClassId\nSam,2016,yes,7\nSam,2016,yes,7\nAl,2017,no,8"), "Sam|Sam|Al")
	checkPupils(t, newCSV("Name,ID\nSam,1\nSam,2\nAl,3\nAl,4"), "Sam|Sam|Al|Al")
	checkPupils(t, newCSV("Name,Class ID,Teacher email\nSam,7,t@example.org\nSam,7,t@example.org\nAl,7,t@example.org"), "Sam|Sam|Al")
}

func TestMergeKeepsNamesakesAndSelectsTheWorksheetsGroup(t *testing.T) {
	file := newCSV("Name,ID,Group\nSam,1,choir\nSam,2,core\nSam,1,stretch\nSam,2,chess").withSettings("duplicates: merge")
	checkPupils(t, file.withGroups("core", "stretch"), "Sam=stretch|Sam=core")
	checkQuestion(t, file.withGroups("core", "chess"), "`Sam` is in the group `chess` here, and in `core` in row 3")
}

func TestSeveralRepeatedWholeNamesRaiseAQuestion(t *testing.T) {
	const others = "|Al Lim|Cy Dean|Eva Roy"
	file := newTXT("Mia Berg\nBob Hay\nAl Lim\nCy Dean\nEva Roy\nMia Berg")
	checkPupils(t, file, twoPupils+others+"|Mia Berg")
	file.data += "\nBob Hay"
	checkQuestion(t, file, "same pupil", twoPupils+others, twoPupils+others+"|"+twoPupils)
}

func TestOneRepeatedNameAmongContactsOrEventsRaisesAQuestion(t *testing.T) {
	for _, header := range []string{"Relationship", "Timestamp"} {
		checkQuestion(t, newCSV("Name,"+header+"\nMia Berg,a\nBob Hay,a\nMia Berg,b"), "same pupil", twoPupils, twoPupils+"|Mia Berg")
	}
}

func TestContactDetailsAreNotIdentifiers(t *testing.T) {
	file := newCSV("Name,Relationship,Phone,Email\nMia Berg,Mother,0701,a@example.org\n" +
		"Bob Hay,Mother,0702,b@example.org\nMia Berg,Father,0703,c@example.org")
	checkQuestion(t, file, "same pupil", twoPupils, twoPupils+"|Mia Berg")
}
