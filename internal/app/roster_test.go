package app

import (
	"fmt"
	"strings"
	"testing"

	"worksheets/internal/config"
	"worksheets/internal/workbook/workbooktest"
)

// findFirstEdit returns the edit of the first button among the problems of r, or nil.
func findFirstEdit(r report) *config.Edit {
	for _, p := range r.Problems {
		for _, piece := range p.Words {
			if piece.Edit != nil {
				return piece.Edit
			}
		}
	}
	return nil
}

func TestFirstButtonAnswersEachRosterQuestion(t *testing.T) {
	workbook := workbooktest.BuildXLSX(t,
		workbooktest.XLSXSheet{Attributes: `name="Staff"`, Content: workbooktest.FormatXLSXRows("Name\nAl\nCy")},
		workbooktest.XLSXSheet{Attributes: `name="5B"`, Content: workbooktest.FormatXLSXRows("Name\nMia\nBob")})
	for data, expected := range map[string]string{
		"1,Mia,Berg\n2,Bob,Hay":                "[[Mia Berg ] [Bob Hay ]]",
		"name,role\nMia,pupil\nAl,Cook's help": "[[Mia ]]",
		"name,id\nMia,1\nBob,2\nMia,1":         "[[Mia ] [Bob ]]",
		"Mia\nNimi\nBob":                       "[[Mia ] [Nimi ] [Bob ]]",
		"name,id\nMia,1\n,2":                   "[[Mia ]]",
		"Mia,Bob,Al":                           "[[Mia ] [Bob ] [Al ]]",
		string(workbook):                       "[[Mia ] [Bob ]]",
	} {
		const text = "worksheets: [{roster: list, count: 1}]"
		edit := findFirstEdit(reported(t, text, "list", data))
		if edit == nil {
			t.Fatalf("%.60q raises no question with a button", data)
		}
		document, _ := config.Open(text)
		edited, err := document.Apply(*edit)
		if err != nil {
			t.Fatal(err)
		}
		if r := reported(t, edited, "list", data); r.View == nil || fmt.Sprint(r.Classes[0].Pupils) != expected {
			t.Errorf("%s gives %v and the problems %+v, expected %s", edited, r.Classes, r.Problems, expected)
		}
	}
}

func TestRosterQuestionReadsAsPlainText(t *testing.T) {
	const data = "name,role\nMia,pupil\nBob,pupil\nAl,Cook's help"
	var text strings.Builder
	for _, piece := range reported(t, "worksheets: [{roster: list}]", "list", data).Problems[0].Words {
		text.WriteString(piece.Text)
	}
	const prefix, offer = "Row 4, “Al”", "Leave out “Cook's help” to get 2 pupils, starting with “Mia”"
	if got := text.String(); !strings.HasPrefix(got, prefix) || !strings.Contains(got, offer) {
		t.Errorf("got %q, expected the prefix %q and %q", got, prefix, offer)
	}
}
