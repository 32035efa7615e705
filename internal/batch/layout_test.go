package batch

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"worksheets/internal/config"
	"worksheets/internal/diag"
	"worksheets/internal/render"
	"worksheets/internal/render/page"
	"worksheets/internal/render/svg"
	"worksheets/internal/testkit"
	"worksheets/templates"
)

// documents lays out a config, which may name logo.png and go.ttf.
func documents(t *testing.T, text string) (Result, []Document, error) {
	t.Helper()
	logo, err := os.ReadFile("../../examples/school-style/logo.png")
	testkit.Must(t, err)
	files := testkit.Files("test.yaml", text, "logo.png", string(logo), "go.ttf", string(goregular.TTF))
	plan, err := NewPlan(t.Context(), files, []string{"test.yaml"}, Options{Release: "0.1.0"})
	if err != nil {
		return nil, nil, err
	}
	docs := make([]Document, len(plan.Files()))
	result, err := plan.Run(t.Context(), func(doc Document) error {
		docs[slices.Index(plan.Files(), doc.File)] = doc
		return nil
	})
	return result, docs, err
}

const tolerance = 0.11

func overlap(a, b page.Rect) bool {
	return min(a.X+a.Width, b.X+b.Width)-max(a.X, b.X) > tolerance && min(a.Y+a.Height, b.Y+b.Height)-max(a.Y, b.Y) > tolerance
}

func inside(a, b page.Rect) bool {
	return a.X >= b.X-tolerance && a.Y >= b.Y-tolerance && a.X+a.Width <= b.X+b.Width+tolerance && a.Y+a.Height <= b.Y+b.Height+tolerance
}

// ink is the box of a text, from its ascenders to its descenders, if it has letters.
func ink(t *page.Text) (page.Rect, string) {
	var words string
	for _, run := range t.Line.Runs {
		words += run.Text
	}
	height := 0.73
	if strings.Trim(words, "0123456789−") != "" {
		height += 0.22
	}
	return page.Rect{X: t.X, Y: t.Y - 0.73*t.Size, Width: t.Line.Width * t.Size, Height: height * t.Size}, words
}

// checkPage finds anything outside the margins, too small, or on top of something
// else. A number that no line crosses fits its cell.
func checkPage(p *page.Page, area page.Rect, leastSize float64) error {
	type item struct {
		page.Rect
		name string
	}
	items := []item{}
	if p.Logo.Width > 0 {
		items = append(items, item{p.Logo, "the logo"})
	}
	for t := range p.Texts {
		box, words := ink(t)
		if items = append(items, item{box, words}); t.Size < leastSize-1e-9 {
			return fmt.Errorf("%q is set in %g pt", words, t.Size)
		}
	}
	var strokes []page.Rect
	for _, r := range p.Rules {
		strokes = append(strokes, page.Rect{X: r.X1 - 0.1, Y: r.Y1 - 0.1, Width: r.X2 - r.X1 + 0.2, Height: r.Y2 - r.Y1 + 0.2})
	}
	for i, b := range p.Borders {
		isLit := slices.ContainsFunc(p.Borders[:i], func(o page.Box) bool { return inside(b.Rect, o.Rect) && !o.Pen.Dashed })
		crosses := func(o page.Box) bool { return overlap(b.Rect, o.Rect) && !inside(b.Rect, o.Rect) }
		if !inside(b.Rect, area) || !isLit && slices.ContainsFunc(p.Borders[:i], crosses) {
			return fmt.Errorf("the box %v leaves the margins or crosses another", b.Rect)
		}
	}
	for i, a := range items {
		switch {
		case !inside(a.Rect, area):
			return fmt.Errorf("%q leaves the margins", a.name)
		case slices.ContainsFunc(items[:i], func(b item) bool { return overlap(a.Rect, b.Rect) }):
			return fmt.Errorf("%q overlaps other text", a.name)
		case slices.ContainsFunc(strokes, func(s page.Rect) bool { return overlap(a.Rect, s) }),
			slices.ContainsFunc(p.Borders, func(b page.Box) bool { return overlap(a.Rect, b.Rect) && !inside(a.Rect, b.Rect) }):
			return fmt.Errorf("a line crosses %q", a.name)
		}
	}
	return nil
}

func checkDocuments(docs []Document) error {
	for _, doc := range docs {
		d := doc.Worksheet.Design
		if doc.Parts == render.Slides {
			d.Paper, d.Margins, d.Gutter, d.SmallSize = doc.Pages.Size, render.Margins{Top: 20, Right: 20, Bottom: 20, Left: 20}, 0, 1
		}
		for index := range doc.Pages.Count {
			area := page.Rect{
				X: d.Margins.Left + d.Gutter*float64(1-index%2), Y: d.Margins.Top,
				Width: d.Paper.Width - d.Margins.Left - d.Margins.Right - d.Gutter, Height: d.Paper.Height - d.Margins.Top - d.Margins.Bottom,
			}
			if err := checkPage(doc.Pages.Draw(index), area, min(d.SmallSize, d.TextSize)); err != nil {
				return fmt.Errorf("%s, page %d: %w", doc.Path, index+1, err)
			}
		}
	}
	return nil
}

// isCuredMisfit reports whether every mistake is about room, and says what to change.
func isCuredMisfit(err error) bool {
	problems, _ := errors.AsType[diag.List](err)
	return problems != nil && !slices.ContainsFunc(problems, func(e *diag.Error) bool { return !strings.Contains(e.Hint, "`paper") || e.Place.Line == 0 })
}

func TestNothingOverlapsOrLeavesTheMargins(t *testing.T) {
	contents := []string{
		"order: 3", "order: [3, 4, 5, 6], count: 2, difficulty: medium, explain: true", "order: [9, 12], count: 1", "order: 20, count: 1, show_numbers: true, explain: true",
		"order: [3, 6, 12], blank_ratio: 90%, count: 1, explain: true", "order: 4, calculations: all, count: 2, start: -9, step: [1, 1/12, 0.05], operations: [add, multiply, divide]",
		"order: 3, offset: -999999999999000, count: 2", "order: [3, 6], offset: -1000.125, show_total: [true, false], count: 1, language: de",
		"order: 4, step: 1/120, start: -12, fractions: [mixed, lowest], show_numbers: true, count: 2", "order: [3, 4], kind: [algebra, product], count: 1, show_numbers: true, explain: true",
		"count: 2, logo: logo.png, title: 'Homework for {pupil}, page {page} of {pages}', footer: " + strings.Repeat("Bring it back. ", 6) +
			", style: {gutter: 8mm, header: [name, class, date, score]}, roster: [Maximiliana Wolfeschlegelsteinhausen-Featherstonehaugh, Al], duplex: true",
		"cover: true, key: appended, logo: logo.png, count: 5, sections: [{title: One, instructions: Go.}, {title: Two, order: 4, difficulty: open, per_page: 1}]",
	}
	for _, template := range templates.Names() {
		t.Run(template, func(t *testing.T) {
			t.Parallel()
			fitted := map[string]bool{}
			for _, paper := range []string{"a3", "a4", "a5", "letter", "legal", "6x9in"} {
				for _, orientation := range []string{"portrait", "landscape"} {
					for _, content := range contents {
						settings := fmt.Sprintf("template: %s, paper: %s, orientation: %s, %s", template, paper, orientation, content)
						_, docs, err := documents(t, "worksheets: [{"+settings+"}]")
						if err == nil {
							fitted[content], err = true, checkDocuments(docs)
						} else if isCuredMisfit(err) && (content != contents[0] || paper != "a4") {
							continue
						}
						if err != nil {
							t.Errorf("%s: %v", settings, err)
						}
					}
				}
			}
			if len(fitted) < len(contents)-2 {
				t.Errorf("only %d of the %d contents fit on any paper", len(fitted), len(contents))
			}
		})
	}
}

func TestNothingOverlapsOnASlide(t *testing.T) {
	for _, settings := range []string{
		"order: [4, 6], difficulty: expert", "order: 4, step: 1/12, start: -2, fractions: mixed, difficulty: hard, show_total: false, language: de",
		"template: large-print, order: [3, 4], task: [fill, find-x, check]", "template: large-print, order: 4, calculations: all",
		"order: 20, difficulty: medium", "order: 10, blank_ratio: 90%", "order: 4, kind: [algebra, product], difficulty: [hard, open], language: zh",
		"task: [check, mend, swap, find-x, construct], order: [3, 4, 6], step: [1, 1/12], start: -2, language: de",
		"offset: -999999999999000, blanks: [0, 3], template: playful, versions: 2, title: " + strings.Repeat("Long ", 30),
	} {
		_, docs, err := documents(t, "worksheets: [{slides: true, count: 1, paper: a3, "+settings+"}]")
		if err := errors.Join(err, checkDocuments(docs)); err != nil {
			t.Errorf("%s: %v", settings, err)
		}
	}
}

func TestNoHeadingIsStranded(t *testing.T) {
	for count := 1; count <= 24; count++ {
		_, docs, err := documents(t, fmt.Sprintf("worksheets: [{order: 5, sections: [{title: Part, count: %d}, {title: Part, count: 4}, {title: Part}]}]", count))
		testkit.Must(t, err)
		for _, doc := range docs {
			for index := range doc.Pages.Count {
				p := doc.Pages.Draw(index)
				for text := range p.Texts {
					if _, words := ink(text); words == "Part" && p.Borders[len(p.Borders)-1].Y < text.Y {
						t.Errorf("with %d puzzles, a heading ends page %d of %q", count, index+1, doc.Path)
					}
				}
			}
		}
	}
}

func TestEverySettingChangesTheOutput(t *testing.T) {
	changes := map[string]string{
		"name": "other", "title": "T", "instructions": "I", "footer": "F", "per_page": "2", "key_per_page": "2", "sections": "[{count: 1}]", "versions": "2",
		"roster": "[Al]", "groups": "{g: {order: 4}}", "key": "none", "explain": "true", "slides": "true", "split": "true", "duplex": "true", "cover": "true", "paper": "a5",
		"orientation": "landscape", "language": "fr", "template": "compact", "style": "{margin: 5mm}", "logo": "logo.png",
		"task": "check", "puzzle_sets": "1", "line_spacing": "2", "background_color": "cornsilk", "letters": "n", "order": "4", "kind": "product", "step": "2", "offset": "1", "start": "5", "total": "30", "numbers": "1..30", "difficulty": "medium", "blank_ratio": "0.3",
		"blanks": "2", "calculations": "all", "operations": "[multiply]", "method": "siamese", "fractions": "mixed", "show_total": "false", "show_numbers": "true", "count": "7", "grid": "[8 1 6, 3 5 7, 4 9 2]",
		"margin": "20mm", "gutter": "5mm", "font": "go.ttf", "bold_font": "go.ttf", "fallback_fonts": "[go.ttf]", "title_size": "30", "text_size": "14", "small_size": "9",
		"magnification": "1.5", "cell_size": "7mm", "color": "'#300'", "accent_color": "'#300'", "line_color": "black", "shade_color": "none", "line_width": "1", "border_width": "3",
		"corner_radius": "4", "header": "[score]", "cut_lines": "true",
	}
	needs := map[string]string{"duplex": "versions: 2, ", "letters": "kind: algebra, ", "puzzle_sets": "roster: [Al], ", "operations": "calculations: all, ", "fractions": "step: 1/4, ", "fallback_fonts": "footer: ■, "}
	picture := func(settings string) (all string) {
		_, docs, err := documents(t, "worksheets: [{"+settings+"}]")
		if settings == needs["fallback_fonts"] && err != nil {
			return "" // it cannot be printed at all without the font
		}
		testkit.Must(t, err)
		for _, doc := range docs {
			all += doc.Path
			for index := range doc.Pages.Count {
				all += string(svg.Encode(doc.Pages, index))
			}
		}
		return all
	}
	for block, format := range map[string]string{"worksheet": "%s: %s", "style": "style: {%s: %s}"} {
		for _, field := range config.Fields()[block] {
			key := field.Key
			if key != "description" && picture(needs[key]) == picture(needs[key]+fmt.Sprintf(format, key, changes[key])) {
				t.Errorf("`%s: %s` changes nothing", key, changes[key])
			}
		}
	}
}

func TestAMixedKeyFillsItsRowsBesideAWideExplanation(t *testing.T) {
	_, docs, err := documents(t, "worksheets: [{start: 1..20, count: 3, task: [check, mend, swap, find-x, fill]}]")
	testkit.Must(t, err)
	if key := docs[1].Pages; key.Count != 2 {
		t.Errorf("the key takes %d pages", key.Count)
	}
}
