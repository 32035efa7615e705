package roster

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"worksheets/internal/testkit"
)

func TestExportsThatAreCertain(t *testing.T) {
	for data, want := range map[string]string{
		"name;longName;foreName\nBerg7;Berg;Mia":                                  "Mia Berg",
		"Nom de l'élève;Nom d'usage;Prénom de l'élève\nPETIT;;Léa\nGRAND;ROY;Luc": "Léa PETIT|Luc ROY",
		"Apellido paterno,Apellido materno,Nombre(s)\nRuiz,Gil,Eva\nSoto,,Leo":    "Eva Ruiz Gil|Leo Soto",
		"First name,Preferred first name,Last name\nRobert,Bob,Hay\nMia,,Berg":    "Bob Hay|Mia Berg",
		"Preferred name,Surname\nBob,Hay":                                         "Bob Hay",
		"Student name,Surname\nMia,Berg\nBob,Hay":                                 "Mia Berg|Bob Hay",
		"Name,First name\nMia Berg,Mia\nBob Hay,Bob":                              "Mia Berg|Bob Hay",
		"Schülervorname;Schülernachname\nMia;Berg":                                "Mia Berg",
		"Pupils' Names\nMia Berg":                                                 "Mia Berg",
		"番号,生徒氏名\n1,山田 花":                                                         "山田 花",
		"Student,ID,Test\n,,Muted\n Points Possible,,5\n\"Berg, Mia\",4,3":        "Berg, Mia",
		"Child,Score\nMia,3\nBob,4":                                               "Mia|Bob",
		"Name,House\nMia,Oak\nBob,Elm":                                            "Mia|Bob",
		"Name,Colour\nMia,Red\nBob,Red\nAl,Blue\nCy,Blue":                         "Mia|Bob|Al|Cy",
		"name\nJim Page\nSum Wai\nMia List\nSam 2":                                "Jim Page|Sum Wai|Mia List|Sam 2",
		"Name,Role\nMia,Captain\nBob,Monitor":                                     "Mia|Bob",
		"성,이름\n김,민준\n이,서연":                                                        "김민준|이서연",
		"Cognome;Nome;Classe\nBerg;Mia;2A":                                        "Mia Berg",
		"Nome,Nome da mãe\nMia Berg,Eva Berg":                                     "Mia Berg",
		"Nazwisko i imię\nBerg Mia\nHay Bob":                                      "Berg Mia|Hay Bob",
		"Adı Soyadı\nMia Berg":                                                    "Mia Berg",
		"الاسم\nمحمد علي":                                                         "محمد علي",
		"שם\nדוד כהן":                                                             "דוד כהן",
		"नाम\nप्रिया":                                                             "प्रिया",
		"ชื่อ-สกุล\nสมชาย ใจดี":                                                   "สมชาย ใจดี",
		"Name,Last Initial\nAmy,L\nAmy,K":                                         "Amy L|Amy K",
		"Name\nAmy Lee\nKumar s/o Raj":                                            "Amy Lee|Kumar s/o Raj",
		"Naam\nMia\nBob":                                                          "Mia|Bob",
		"name,test,quiz\nMia Berg,1,2\nBob Hay,,\nMax Lim,2,2":                    "Mia Berg|Bob Hay|Max Lim",
		"1\n2\n3": "1|2|3",
	} {
		if got, err := listed("a.csv", data); got != want || err != nil {
			t.Errorf("%q: got %q, %v", data, got, err)
		}
	}
}

func TestExportsThatAreAskedAboutAndSettled(t *testing.T) {
	headers := func(words ...string) (columns []Column) {
		for _, word := range words {
			columns = append(columns, Column{Header: word})
		}
		return columns
	}
	both := []Column{{Number: 1}, {Number: 2}}
	for _, c := range []struct {
		data, asks string
		form       Form
	}{
		{"Mia,Berg\nBob,Hay", "{file: a.csv, name: [1, 2]}", Form{Name: both}},
		{"Name,\nMia,Berg\nBob,Hay", "name: [Name, 2]", Form{Name: both}},
		{"Name,Name\nMia,Berg\nBob,Hay", "which of the columns", Form{Name: both}},
		{"Name,Clan\nMia,Berg\nBob,Hay", "name: [Name, Clan]", Form{Name: headers("name", "CLAN")}},
		{"Name,Set,Achternaam\nMia,1,Berg\nBob,2,Hay", "name: [Name, Achternaam]", Form{Name: headers("Name", "Achternaam")}},
		{"Student,Wer\n104,Mia Berg\n105,Bob Hay", "holds codes", Form{Name: headers("Wer")}},
		{"Etunimi,Sukunimi\nMia,Berg\nBob,Hay", "name: [Etunimi, Sukunimi]", Form{Name: headers("Etunimi", "Sukunimi")}},
		{"Voornaam,Tussenvoegsel,Achternaam\nMia,,Berg\nBob,,Hay", "[Voornaam, Tussenvoegsel, Achternaam]", Form{Name: headers("Voornaam", "Achternaam")}},
		{"Name,Rufname\nMia Berg,Mimi\nBob Hay,Bob", "whole names", Form{Name: headers("Name")}},
		{"First name,Prefix,Last name\nMia,de,Berg\nBob,,Hay", "[First name, Prefix, Last name]", Form{Name: headers("First name", "Last name")}},
		{"Mia Berg,Student\nBob Hay,Student", "name: [1]", Form{Name: both[:1]}},
		{"Maths\nMia Berg\nBob Hay", "could be a heading", Form{Skip: []string{"Maths"}}},
		{"name,mark\nMia Berg,3\nBob Hay,5\nOverall average,4\nHighest,5", "skip: [Overall average, Highest]", Form{Skip: []string{"Overall average", "Highest"}}},
		{"First name,Last name,Email\n,Punkte,\nMia,Berg,m@x\nBob,Hay,b@x", "no email", Form{Skip: []string{"Punkte"}}},
		{"Name,Preferred first name\nMia Berg,Mimi\nBob Hay,Rob", "whole names", Form{Name: headers("Name")}},
		{"name,score\nMia Berg,3\nBob Hay,5\nClass average,4", "skip: [Class average]", Form{Skip: []string{"class average"}}},
		{"name\nMia Berg\nBob Hay\nPage 1 of 1", "row 4", Form{Skip: []string{"Page 1 of 1"}}},
		{"name\nMia Berg\nBob Hay\n0", "row 4", Form{Skip: []string{"0"}}},
		{"name\nMrs Lim\nMia Berg\nBob Hay", "row 2", Form{Skip: []string{"Mrs Lim"}}},
		{"name,as\nMia Berg,student\nAl Lim,Teacher\nBob Hay,student", "`as` says `Teacher`", Form{Skip: []string{"Al Lim"}}},
		{"name,status\nMia Berg,Active\nAl Lim,Withdrawn\nBob Hay,Active", "row 3", Form{Skip: []string{"Al Lim"}}},
		{"name,id,age\nOaks,,\nMia Berg,1,9\nBob Hay,2,9", "rest of its row", Form{Skip: []string{"Oaks"}}},
		{"name,id\nMia Berg,1\nBob Hay,2\n,2", "name: [name]", Form{Name: headers("name")}},
		{"name\n-----\nMia Berg\nBob Hay", "row 2", Form{Skip: []string{"-----"}}},
		{"Klassenliste\nMia Berg\nBob Hay", "could be a heading", Form{Skip: []string{"Klassenliste"}}},
		{"Mia Berg,a\nname,set\nBob Hay,a", "above the header", Form{Name: both[:1], Skip: []string{"name"}}},
	} {
		if got, err := listed("a.csv", c.data); err == nil || !strings.Contains(err.Error(), c.asks) {
			t.Errorf("%q: got %q and %v, want %q", c.data, got, err, c.asks)
		}
		class, err := Parse("a.csv", []byte(c.data), c.form)
		if got := names(class); got != "Mia Berg|Bob Hay" || err != nil {
			t.Errorf("%q with its form: got %q, %v", c.data, got, err)
		}
	}
}

func TestPupilsWhoAreCalledLikeHeadersAreKept(t *testing.T) {
	const data = "David,Childs\nBob,Last\nAl,Kind\nTotal,Eclipse"
	if got, err := listed("a.csv", data); err == nil {
		t.Errorf("got %q", got)
	}
	class, err := Parse("a.csv", []byte(data), Form{Name: []Column{{Number: 1}, {Number: 2}}, Skip: []string{}})
	if got := names(class); got != "David Childs|Bob Last|Al Kind|Total Eclipse" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestTwoColumnsOfGroupsMatterOnlyWithGroups(t *testing.T) {
	const data = "name,Reading group,Maths group\nMia,a,b"
	_, grouped := listed("a.csv", data)
	_, ungrouped := Parse("a.csv", []byte(data), Form{})
	class, err := Parse("a.csv", []byte(data), Form{Groups: []string{"a", "b"}, Group: &Column{Header: "maths group"}})
	if !strings.Contains(fmt.Sprint(grouped), "group: Reading group") || ungrouped != nil || err != nil || names(class) != "Mia=b" {
		t.Errorf("got %v; %v; %q, %v", grouped, ungrouped, names(class), err)
	}
}

func TestHiddenRowsAndMergedGroups(t *testing.T) {
	book, err := excelize.OpenReader(strings.NewReader(xlsx(t, "set,name\nlow,Mia\n,Bob\n\nhigh,Gone\nhigh,Al")))
	testkit.Must(t, err)
	testkit.Must(t, errors.Join(book.MergeCell("Sheet1", "A2", "A3"), book.SetRowVisible("Sheet1", 5, false)))
	data, err := book.WriteToBuffer()
	testkit.Must(t, err)
	class, err := Parse("a.xlsx", data.Bytes(), Form{Groups: []string{"a", "b"}})
	if names(class) != "Mia=low|Bob=low|Al=high" || fmt.Sprint(class.LeftOut) != "[1 hidden row]" || err != nil {
		t.Errorf("got %+v, %v", class, err)
	}
}

// cutShort returns a sound archive in which one part has lost its last third.
func cutShort(t *testing.T, book, part string) string {
	archive, err := zip.NewReader(strings.NewReader(book), int64(len(book)))
	testkit.Must(t, err)
	var out bytes.Buffer
	copied := zip.NewWriter(&out)
	for _, file := range archive.File {
		data, readErr := fs.ReadFile(archive, file.Name)
		entry, err := copied.Create(file.Name)
		testkit.Must(t, errors.Join(readErr, err))
		if file.Name == part {
			data = data[:len(data)*2/3]
		}
		_, err = entry.Write(data)
		testkit.Must(t, err)
	}
	testkit.Must(t, copied.Close())
	return out.String()
}

func TestFilesThatCannotBeReadAreNamed(t *testing.T) {
	book := xlsx(t, "name"+strings.Repeat("\nMia", 200))
	for _, c := range [][2]string{
		{book[:len(book)-100], "cut short"},
		{cutShort(t, book, "xl/worksheets/sheet1.xml"), "cut short"},
		{cutShort(t, book, "xl/sharedStrings.xml"), "cut short"},
		{"\xd0\xcf\x11\xe0 W\x00o\x00r\x00k\x00", "old Excel file (xls)"},
		{"\xd0\xcf\x11\xe0 " + strings.Join(strings.Split("EncryptedPackage", ""), "\x00") + "\x00", "has a password"},
		{"<html><table><tr><td>Mia", "web page"},
		{"name\nMia\n#REF!", "row 3, `#REF!` is a formula's error"},
	} {
		if got, err := listed("a.xlsx", c[0]); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("got %.20q and %v, want %q", got, err, c[1])
		}
	}
}

func TestSeveralPupilsOnALineAreAskedAbout(t *testing.T) {
	for _, data := range []string{"Mia, Bob, Al", "王芳 李明 赵磊 陈静", "Mia Berg\nBen Smith, Cy Dean\nBob Hay"} {
		if got, err := listed("a.txt", data); err == nil || !strings.Contains(err.Error(), "line of its own") {
			t.Errorf("got %q, %v", got, err)
		}
	}
}

func TestGroupsAfterCommasAreNotTakenForPartOfAName(t *testing.T) {
	for data, isDoubted := range map[string]bool{
		"Zoe Quill, core\nTom Baker, support":           true,
		"Zoe, Red\nTom, Blue\nLi, Red\nAl, Blue":        true,
		"Quill, Zoe\nBaker, Tom\nWei, Li\nLim, Tom":     false,
		"quill, zoe\nbaker, tom":                        false,
		"name, group\nZoe Quill, core\nTom Baker, core": false,
	} {
		got, err := listed("a.txt", data)
		_, settledErr := Parse("a.txt", []byte(data), Form{Skip: []string{}})
		if (err != nil) != isDoubted || isDoubted && !strings.Contains(err.Error(), "could be a group") || settledErr != nil {
			t.Errorf("%q: got %q, %v, and with `skip: []`, %v", data, got, err, settledErr)
		}
	}
}
