package config

import (
	"strings"

	"worksheets/internal/diag"
	"worksheets/internal/roster"
)

// Roster is a file and how to read it, or the names themselves.
type Roster struct {
	Path Text
	roster.Form
	Names []Text
}

var rosterKeys = []key[Roster]{
	one("file", "", rosterFile, func(r *Roster, v Roster) { r.Path, r.File = v.Path, v.File }, "The class list.").
		shown(aboutClass, "Class list"),
	one("sheet", "the first with a name column", plainText, func(r *Roster, v Text) { r.Sheet = v.Value }, "The name of the workbook's sheet to read.").
		shown(aboutClass, "Workbook sheet"),
	one("name", "found from the headers", listOf(column), func(r *Roster, v []roster.Column) { r.Name = v },
		"The columns that make a name, joined in this order: headers, or numbers from 1. Rows with no name are then left out.").
		shown(aboutClass, "Names are in"),
	one("group", "found from the headers", column, func(r *Roster, v roster.Column) { r.Group = &v }, "The column of the groups.").
		shown(aboutClass, "Groups are in"),
	one("skip", "", listOf(rowName), func(r *Roster, v []string) { r.Skip = v },
		"The names or roles of rows that are not pupils. `[]` says that every row is one.").
		shown(aboutClass, "Rows to leave out"),
	one("keep", "", listOf(rowName), func(r *Roster, v []string) { r.Keep = v },
		"The names or roles of rows that are pupils, although they raise a question.").
		shown(aboutClass, "Rows to keep"),
	one("duplicates", "", oneOf(roster.MergeDuplicates, roster.KeepDuplicates), func(r *Roster, v roster.DuplicatePolicy) { r.Duplicates = v },
		"For rows with the same name that no ID tells apart: `merge` gives the pupil one sheet, and `keep` gives each row its own.").
		shown(aboutClass, "Repeated pupils", "merge", "One sheet for each pupil", "keep", "One sheet for each row"),
}

var rosterFile = syntax[Roster]{func(n *node) (Roster, error) {
	path, err := filePath.parse(n)
	return Roster{Path: path, File: n.text}, err
}, filePath.schema}

var rowName = syntax[string]{func(n *node) (string, error) {
	name, err := plainText.parse(n)
	return name.Value, err
}, textSchema}

// column takes a number in quotes for a header.
var column = syntax[roster.Column]{func(n *node) (roster.Column, error) {
	if n.bare && n.text != "" && strings.Trim(n.text, "-0123456789") == "" {
		number, err := wholeNumber(1, roster.MostColumns).parse(n)
		return roster.Column{Number: number}, err
	}
	header, err := plainText.parse(n)
	return roster.Column{Header: header.Value}, err
}, textSchema}

var rosterSchema = Schema{AnyOf: []Schema{listOf(plainText).schema, objectOf(rosterKeys)}}

// readRoster reads a file's name, a list of names, or the form.
func readRoster(n *node) (*Roster, error) {
	switch {
	case n.shape == mapping:
		return readRosterForm(n)
	case n.shape == list && len(n.items) == 0:
		return nil, n.Errorf("this list of names is empty")
	case n.shape == list:
		names, err := listOf(plainText).parse(n)
		return &Roster{Names: names}, err
	case strings.Contains(n.text, ", ") && !strings.Contains(n.text, "."):
		return nil, n.Errorf("a list of names goes in brackets").WithHint("write `roster: [%s]`", n.text)
	}
	r, err := rosterFile.parse(n)
	return &r, err
}

func readRosterForm(n *node) (*Roster, error) {
	var r Roster
	var problems diag.List
	lost := readInto(&r, n, rosterKeys, &problems)
	if r.Path.Value == "" && lost == nil {
		problems.Add(n.Place, mistake("this `roster` has no `file`").WithHint("add one, such as `file: class.csv`"))
	} else if r.Name != nil && len(r.Name) == 0 {
		problems.Add(n.Place, mistake("this `name` lists no columns").WithHint("put one in it, or remove it"))
	}
	return &r, problems.Err()
}
