package app

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"worksheets/internal/batch"
	"worksheets/internal/config"
	"worksheets/internal/diag"
	"worksheets/internal/wording"
)

// report is all that the page learns from a build.
type report struct {
	View     *view          `json:"view,omitempty"` // if there are no problems
	Problems []problem      `json:"problems"`
	Notes    []string       `json:"notes,omitempty"`
	Classes  []class        `json:"classes"`
	Missing  []string       `json:"missing,omitempty"` // files that the config names, and the page lacks
	Stored   *config.Shared `json:"stored,omitempty"`
	Names    []string       `json:"names,omitempty"` // the words of every name that the page has seen
	Link     *config.Shared `json:"link,omitempty"`
}

// problem is a mistake, at its field if it has one.
type problem struct {
	Text  string      `json:"text"` // as the command line prints it
	Line  int         `json:"line,omitempty"`
	Path  config.Path `json:"path,omitempty"`
	Words []words     `json:"words"`
}

// words are a piece of a message. One that is a setting has the edit that makes it.
type words struct {
	Text string       `json:"text"`
	Edit *config.Edit `json:"edit,omitempty"`
}

// class is a roster as it was read.
type class struct {
	Path    config.Path     `json:"path"`
	Summary string          `json:"summary"`
	Pupils  [][2]string     `json:"pupils"` // names and groups
	Columns []config.Option `json:"columns"`
	Sheets  []config.Option `json:"sheets"`
}

const mostProblems = 50

func (b *build) report(earlier []string) (report, error) {
	r := report{Problems: []problem{}, Classes: []class{}, Names: earlier}
	document, isReadable := config.Open(b.project.Text)
	where := locator{b: b}
	if isReadable {
		where.paths = document.Paths()
	}
	var problems diag.List
	problems.Add(diag.Place{}, b.err)
	for _, mistake := range problems[:min(len(problems), mostProblems)] {
		r.Problems = append(r.Problems, where.problem(mistake))
	}
	r.Missing = slices.DeleteFunc(slices.Clone(b.plan.Inputs), func(path string) bool { return b.files[path] != nil })
	if b.err == nil {
		r.View = b.view()
		for _, note := range b.plan.Notes(b.result) {
			r.Notes = append(r.Notes, quoted(note.Text))
		}
	}
	for _, reading := range b.plan.Readings {
		r.Classes = append(r.Classes, classOf(reading, where.path(reading.At)))
	}
	if !isReadable {
		return r, nil
	}
	return r, r.share(document, earlier)
}

func classOf(reading batch.Reading, path config.Path) class {
	c := class{Path: path, Summary: quoted(reading.String()), Pupils: [][2]string{}, Columns: []config.Option{}, Sheets: []config.Option{}}
	for _, name := range reading.Class.SheetNames {
		c.Sheets = append(c.Sheets, config.Option{Value: name, Label: name})
	}
	for _, pupil := range reading.Class.Pupils {
		c.Pupils = append(c.Pupils, [2]string{pupil.Name, pupil.Group})
	}
	for _, choice := range reading.Class.Choices {
		option := config.Option{Value: choice.Header, Label: "“" + choice.Header + "”"}
		if choice.Number > 0 {
			option = config.Option{Value: strconv.Itoa(choice.Number), Label: "Column " + strconv.Itoa(choice.Number)}
		}
		option.Label += ": " + strings.Join(choice.Sample, ", ") + "…"
		c.Columns = append(c.Columns, option)
	}
	return c
}

func quoted(text string) string { return config.Code.ReplaceAllString(text, "“$1”") }

// locator finds the field that a place belongs to.
type locator struct {
	b     *build
	paths map[diag.Place]config.Path
}

// path puts a place in a roster at the setting that names it.
func (l locator) path(at diag.Place) config.Path {
	if at.File == nil {
		return nil
	}
	if at.File.Name == l.b.project.Name {
		at.File = nil
		return l.paths[at]
	}
	for _, reading := range l.b.plan.Readings {
		if reading.Source == at.File.Name {
			return l.path(reading.At)
		}
	}
	return nil
}

// formatLocation returns the position of the error e in another file. At a roster's own field, it omits the file's name, and a line that
// the message already gives as a row.
func (l locator) formatLocation(e *diag.Error) string {
	at := e.Place
	switch {
	case l.path(at) == nil:
		return "in " + strings.Replace(at.String(), ":", ", line ", 1) + ": "
	case at.Line > 0 && !strings.Contains(e.Message, fmt.Sprint("row ", at.Line)):
		return fmt.Sprintf("line %d: ", at.Line)
	}
	return ""
}

func (l locator) problem(e *diag.Error) problem {
	p := problem{Text: e.Error(), Path: l.path(e.Place)}
	message := e.Message
	if file := e.Place.File; file != nil && file.Name == l.b.project.Name {
		p.Line = e.Place.Line
	} else if file != nil {
		message = l.formatLocation(e) + message
	}
	p.Words = inPlainWords(message, p.Path, false)
	if e.Hint != "" {
		p.Words = append(p.Words, words{Text: " "})
		p.Words = append(p.Words, inPlainWords(e.Hint, p.Path, true)...)
	}
	return p
}

var orderPhrase = regexp.MustCompile(`\border (\d+)`)

// inPlainWords makes a sentence, with the form's labels for the keys that it quotes.
func inPlainWords(text string, at config.Path, isCure bool) (all []words) {
	text = orderPhrase.ReplaceAllString(text, "size $1 × $1")
	for i, piece := range strings.Split(text+".", "`") {
		if i%2 == 1 {
			all = append(all, setting(piece, at, isCure))
			continue
		}
		if i == 0 && piece != "" {
			piece = wording.Capitalised(piece)
		}
		all = append(all, words{Text: strings.Replace(piece, "?.", "?", 1)})
	}
	return all
}

func setting(code string, at config.Path, isCure bool) words {
	name, value, hasValue := strings.Cut(code, ": ")
	field, path, found := config.FieldNear(at, name)
	switch {
	case !found:
		return words{Text: "“" + code + "”"}
	case !hasValue:
		return words{Text: "“" + field.Label + "”"}
	}
	text := field.Says(value)
	if name == "roster" {
		text = replaceYAMLQuotes(text)
	}
	if !isCure {
		return words{Text: "“" + text + "”"}
	}
	return words{text, &config.Edit{Action: "write", Path: path, Values: []string{value}}}
}

var singleQuotedScalar = regexp.MustCompile(`'(?:[^']|'')*'`)

// replaceYAMLQuotes returns text with each single-quoted YAML scalar unescaped, between typographic quotes.
func replaceYAMLQuotes(text string) string {
	return singleQuotedScalar.ReplaceAllStringFunc(text, func(scalar string) string {
		return "“" + strings.ReplaceAll(scalar[1:len(scalar)-1], "''", "'") + "”"
	})
}
