package config

import (
	"cmp"
	"slices"
	"strings"

	"worksheets/internal/diag"
	"worksheets/internal/generate/number"
	"worksheets/internal/render"
	"worksheets/internal/render/page"
	"worksheets/templates"
)

// Template is how pages look. The fonts are paths of the user's own files.
type Template struct {
	render.Style
	ReferenceStyle render.Style // that of the same config with `template: classic`
	Font, BoldFont Text
	FallbackFonts  []Text
	extends        *node
}

const baseTemplate = "classic"

var (
	builtInTemplate = oneOf(templates.Names()...)
	templateSchema  = Schema{AnyOf: []Schema{builtInTemplate.schema, fileName}, control: choiceControl}
	typeSize        = length(5, 96, "pt")
	lineWeight      = length(0, 8, "pt")
	marginLength    = length(0, 100, "mm")
)

var extendsKey = one("extends", "`classic`", nested(templateSchema), func(t *Template, v *node) { t.extends = v },
	"In a template file only: the built-in template, or the other file, that gives every other setting.")

var styleKeys = []key[Template]{
	one("margin", "15mm", margins, func(t *Template, v render.Margins) { t.Margins = v }, "One length, or a list of four: top, right, bottom, left."),
	one("gutter", "0mm", marginLength, func(t *Template, v float64) { t.Gutter = v }, "Extra margin for binding: on the left of odd pages and the right of even ones.").
		shown(aboutLook, "Binding margin"),
	one("font", "Noto Sans", fontPath, func(t *Template, v Text) { t.Font = v }, "A TTF, OTF, TTC or WOFF file for regular text."),
	one("bold_font", "Noto Sans Bold", fontPath, func(t *Template, v Text) { t.BoldFont = v }, "A font file for titles, totals and the key's answers."),
	one("fallback_fonts", "", listOf(fontPath), func(t *Template, v []Text) { t.FallbackFonts = v }, "Font files for characters that the other fonts lack."),
	one("title_size", "22pt", typeSize, func(t *Template, v float64) { t.TitleSize = v }, "The title. Headings follow from it."),
	one("text_size", "11pt", typeSize, func(t *Template, v float64) { t.TextSize = v }, "Instructions, captions and the numbers to cross off."),
	one("small_size", "8pt", typeSize, func(t *Template, v float64) { t.SmallSize = v }, "Footers and the key's captions. No number is printed smaller."),
	one("line_spacing", "1.4", lineSpacing, func(t *Template, v float64) { t.LineSpacing = v }, "From one line of text to the next, as a multiple of its size: 1.2 to 3.").
		shown(aboutLook, "Line spacing"),
	one("cell_size", "11.5mm", length(5, 60, "mm"), func(t *Template, v float64) { t.CellSize = v }, "The usual cell. Cells grow from it to fill the page, and shrink to 70% of it where they must."),
	one("magnification", "1", magnification, func(t *Template, v float64) { t.Magnification = v },
		"From 1 to 3. Above 1, the numbers in grids are at least this many times their size in `classic`, as in [large print](templates.md#large-print)."),
	one("color", "`black`", color(false), func(t *Template, v page.Color) { t.Color = v }, "Text and numbers: a web colour such as `navy`, or a code in quotes such as \"#336699\".").
		shown(aboutLook, "Text colour"),
	one("accent_color", "`black`", color(false), func(t *Template, v page.Color) { t.AccentColor = v }, "Titles, puzzle numbers and grid borders.").
		shown(aboutLook, "Accent colour"),
	one("line_color", "\"#555555\"", color(false), func(t *Template, v page.Color) { t.LineColor = v }, "Lines inside grids, and lines to write on.").
		shown(aboutLook, "Line colour"),
	one("shade_color", "\"#ededed\"", color(true), func(t *Template, v page.Color) { t.ShadeColor = v }, "Behind the given numbers, or `none`.").
		shown(aboutLook, "Shading"),
	one("background_color", "`none`", color(true), func(t *Template, v page.Color) { t.BackgroundColor = v }, "The whole page, such as `cornsilk` for a pupil who finds white hard to read.").
		shown(aboutLook, "Page colour"),
	one("line_width", "0.6pt", lineWeight, func(t *Template, v float64) { t.LineWidth = v }, "Lines inside grids, and lines to write on."),
	one("border_width", "1.5pt", lineWeight, func(t *Template, v float64) { t.BorderWidth = v }, "Grid borders and the rule under the title."),
	one("corner_radius", "0pt", length(0, 30, "pt"), func(t *Template, v float64) { t.CornerRadius = v }, "Rounds the grids' corners, and puts puzzle numbers in badges."),
	one("header", "`[name, date]`", listOf(oneOf(render.NameField, render.ClassField, render.DateField, render.ScoreField)), func(t *Template, v []render.Field) { t.Header = v },
		"The lines to write on: any of `name`, `class`, `date` and `score`, or `[]`. A roster's names always print.").
		shown(aboutLook, "Lines to write on"),
	one("cut_lines", "`false`", yesOrNo, func(t *Template, v bool) { t.CutLines = v }, "Makes each puzzle a card to cut out, with its own rules.").
		shown(aboutLook, "Cards to cut out"),
}

var inTemplate = slices.Concat([]key[Template]{extendsKey}, styleKeys)

var fontPath = syntax[Text]{func(n *node) (Text, error) {
	if n.shape == scalar && !strings.Contains(n.text, ".") {
		return Text{}, n.Errorf("this takes a font's file, not its name").WithHint("copy its .ttf or .otf file beside this one, and give that file's name")
	}
	return filePath.parse(n)
}, filePath.schema}

var margins = syntax[render.Margins]{func(n *node) (render.Margins, error) {
	sides, err := listOf(marginLength).parse(n)
	if len(sides) == 1 {
		sides = slices.Repeat(sides, 4)
	}
	if len(sides) != 4 {
		return render.Margins{}, n.Errorf("give one margin, or four: top, right, bottom, left")
	}
	return render.Margins{Top: sides[0], Right: sides[1], Bottom: sides[2], Left: sides[3]}, err
}, listOf(marginLength).schema}

// template reads the built-in template or the file that n names, each only once.
func (l *loader) template(n *node) Template {
	name, path := l.builtInOrFile(n, builtInTemplate, baseTemplate)
	id := cmp.Or(name, "./"+path.Value)
	t, known := l.templates[id]
	switch {
	case known:
	case name == baseTemplate:
		readInto(&t, l.embedded(name), styleKeys, &l.problems)
		t.ReferenceStyle = t.Style
	case name != "":
		t = l.extended(l.embedded(name))
	default:
		t = l.template(nil)
		l.within(path, func(root *node) { t = l.extended(root) })
	}
	l.templates[id] = t
	return t
}

func (l *loader) extended(root *node) Template {
	var own Template
	readInto(&own, root, inTemplate, &l.problems)
	t := l.template(own.extends)
	readInto(&t, root, inTemplate, new(diag.List)) // its mistakes are listed already
	return t
}

// styled adds the layers' styles to t and to its ReferenceStyle, setting by setting.
func (l *loader) styled(t Template, layers ...layer) Template {
	reference := Template{Style: t.ReferenceStyle}
	for _, nearer := range layers {
		if style := nearer.settings().style; style != nil {
			readInto(&t, style, styleKeys, &l.problems)
			readInto(&reference, style, styleKeys, new(diag.List)) // its errors are listed already
		}
	}
	t.ReferenceStyle = reference.Style
	return t
}

// groupTemplate lets a group's template replace the worksheet's styles too, which could undo large print.
// The fallback fonts stay, since names need them.
func (l *loader) groupTemplate(t Template, own layer) *Template {
	if own.has("template") {
		fallbacks := t.FallbackFonts
		t = l.template(own.settings().template)
		t.FallbackFonts = slices.Concat(t.FallbackFonts, fallbacks)
	} else if !own.has("style") {
		return nil
	}
	return new(l.styled(t, own))
}

func (t *Template) fonts() []Text { return append([]Text{t.Font, t.BoldFont}, t.FallbackFonts...) }

var (
	lineSpacing   = newFactorSyntax(1.2, 3, "the text")
	magnification = newFactorSyntax(1, 3, "the numbers in `classic`")
)

// newFactorSyntax returns the syntax of a number from minFactor to maxFactor that multiplies the size of subject.
func newFactorSyntax(minFactor, maxFactor float64, subject string) syntax[float64] {
	return typed(Schema{Type: "number"}, func(word string) (float64, error) {
		value, err := number.Parse(word)
		if factor, _ := value.Rat().Float64(); err == nil && minFactor <= factor && factor <= maxFactor {
			return factor, nil
		}
		return 0, mistake("this must be a number from %v to %v, which multiplies the size of %s, not `%s`",
			minFactor, maxFactor, subject, word)
	})
}
