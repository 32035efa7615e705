package roster_test

import "testing"

func TestPreferredNameReplacesTheFirstName(t *testing.T) {
	for _, header := range []string{
		"First name,Last name,Preferred name", "first_name,last_name,pref_first_name", "Forename,Surname,Known as",
		"Name,Surname,Student preferred name", "Prénom,Nom,Prénom usuel", "Vorname,Name,Rufname",
		"First name,Last name,Preferred first name (optional)",
	} {
		for _, absent := range []string{"", "-", "N/A", "NA", "No", "Not specified"} {
			checkPupils(t, newCSV(header+"\nMia,Berg,"+absent+"\nRobert,Hay,Bob"), twoPupils)
		}
	}
	checkPupils(t, newCSV("First name,Last name,Preferred name\nMia,Berg,\nRobert,Hay,Bob Hay"), twoPupils)
	checkPupils(t, newCSV("Name,Preferred name\nMia Berg,Mimi\nBob Hay,"), twoPupils)
	checkPupils(t, newCSV("Preferred name\nMia Berg\nBob Hay"), twoPupils)
}

func TestHeadersWithPrefixesAndOrdinalsGiveFirstNameThenSurname(t *testing.T) {
	for _, data := range []string{
		"SchuelerName;SchuelerVorname;SchuelerId\nBerg;Mia;1\nHay;Bob;2",
		"KindNachname;KindRufname;KindOrt\nBerg;Mia;Ulm\nHay;Bob;Bonn",
		"Nom de famille;1er prénom;2e prénom;Autres prénoms\nBerg;Mia;Eva;\nHay;Bob;;",
		"Forename 1,Forename 2,Surname\nMia,Eva,Berg\nBob,Al,Hay",
	} {
		checkPupils(t, newCSV(data), twoPupils)
	}
}

func TestPreferredNameNeverRepeatsTheSurname(t *testing.T) {
	const header = "First name,Last name,Preferred name\n"
	for cells, expected := range map[string]string{
		"Robert,Hay-Lee,Bob Hay": "Bob Hay", "Eva,Ruiz Gil,Eva Ruiz": "Eva Ruiz", "Wei,Wang,Wang Wei": "Wang Wei",
		`Robert,Hay,"Hay, Bob"`: "Hay, Bob", "Robert,Hay,Bob H.": "Bob H.", "Robert,Hay,Hay": "Robert Hay", "伟,王,王小伟": "王小伟",
		"Mary,Hay,Mary Jane": "Mary Jane Hay", "Nana,Li,Na": "Na Li",
		"Simran,Kaur,Sim": "Sim Kaur", "Mary,Lee,Mary-Lee": "Mary-Lee Lee",
	} {
		checkPupils(t, newCSV(header+"Maria,Berg,Mia\n"+cells), "Mia Berg|"+expected)
	}
	checkPupils(t, newCSV(header+"Maria,Berg,Mia Berg\nRobert,Hay,Bob Hay\nAlan,Dean,Al Lim"), twoPupils+"|Al Lim")
	checkPupils(t, newCSV(header+"Samuel,King,Sam K\nSamira,Bell,Sam B\nMary,Hay,Mary Jane"), "Sam K|Sam B|Mary Jane Hay")
}
