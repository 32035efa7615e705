package publish

import (
	"bytes"
	"cmp"
	"fmt"
	"html/template"
	"net/url"
	"slices"
	"strings"

	"worksheets/internal/batch"
	"worksheets/internal/generate"
	"worksheets/internal/render"
	"worksheets/templates"
)

type sitePage struct {
	Title, Language string
	Shelves         []shelf
}

// shelf is the worksheets of the configs that have one title. It has no Title if it is the only one.
type shelf struct {
	Title string
	Cards []card
}

type card struct {
	Title, Language, Description, Details string
	Picture                               string
	Width, Height                         int
	Links                                 []link
}

type link struct {
	Text, Size, URL string
	IsKey           bool
}

func (o *output) indexPage() ([]byte, error) {
	language := o.plan.Worksheets[0].Design.Language
	site := sitePage{Title: cmp.Or(o.plan.Title, language.Title), Language: language.Tag}
	for _, w := range o.plan.Worksheets {
		title := cmp.Or(w.Collection, language.Title)
		at := slices.IndexFunc(site.Shelves, func(s shelf) bool { return s.Title == title })
		if at < 0 {
			at = len(site.Shelves)
			site.Shelves = append(site.Shelves, shelf{Title: title})
		}
		site.Shelves[at].Cards = append(site.Shelves[at].Cards, o.card(w))
	}
	if len(site.Shelves) == 1 {
		site.Shelves[0].Title = ""
	} else {
		site.Title = language.Title
	}
	layout, err := template.ParseFS(templates.Files, "web/site.html")
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = layout.Execute(&html, site)
	return html.Bytes(), err
}

func (o *output) card(w *batch.Worksheet) card {
	language := w.Design.Language
	c := card{
		Title: render.Plain(w.Design.Title), Language: language.Tag, Description: w.Description, Details: o.details(w),
		Picture: relativeURL(w.Name + ".svg"), Width: int(w.Design.Paper.Width), Height: int(w.Design.Paper.Height),
	}
	for _, f := range w.Files {
		size := fmt.Sprintf("%d kB", (o.sizes[o.index[f]]+999)/1000)
		l := link{Text: "PDF", URL: relativeURL(f.Path), Size: size, IsKey: f.Parts&render.Puzzles == 0}
		switch {
		case f.Parts == render.Slides:
			l.Text = language.Slides
		case l.IsKey:
			l.Text = language.Answers
		case len(f.Sheets) < len(w.Sheets):
			l.Text += " " + f.Sheets[0].Label
		}
		c.Links = append(c.Links, l)
	}
	return c
}

func (o *output) details(w *batch.Worksheet) string {
	var puzzles []generate.Puzzle
	for _, s := range w.Sheets {
		puzzles = append(puzzles, o.result[s].Puzzles...)
	}
	return strings.Join(generate.Summary(w.Design.Language, puzzles), " · ")
}

func relativeURL(path string) string { return "./" + (&url.URL{Path: path}).EscapedPath() }
