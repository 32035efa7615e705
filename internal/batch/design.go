package batch

import (
	"cmp"
	"path/filepath"
	"strings"

	"worksheets/internal/config"
	"worksheets/internal/render"
	"worksheets/internal/render/page"
	"worksheets/internal/render/text"
)

// design gathers how a worksheet looks, and checks that its text can be printed.
func (p *planner) design(w *config.Worksheet, c *config.Config) render.Design {
	seed := c.Seed
	if p.options.Seed != nil {
		seed = config.Text{Value: *p.options.Seed}
	}
	d := render.Design{
		Style: w.Template.Style, ReferenceStyle: w.Template.ReferenceStyle,
		Fonts: p.fonts(w.Template), Language: w.Language.Language, Paper: p.paper(w),
		Logo:         p.assets.logos.load(p, w.Logo, "", mostLogoMiB, render.NewLogo),
		Instructions: w.Instructions.Value, Footer: w.Footer.Value,
		Seed: seed.Value, Release: p.options.Release, Cover: w.Cover, Duplex: w.Duplex, KeyPerPage: w.KeyPerPage,
	}
	d.Title = cmp.Or(w.Title.Value, c.Title.Value, d.Language.Title)
	if d.Title != c.Title.Value {
		d.Series = c.Title.Value
	}
	p.checkPrintable(d.Fonts, append(wordsOf(w, c), seed)...)
	return d
}

func wordsOf(w *config.Worksheet, c *config.Config) []config.Text {
	words := append([]config.Text{c.Title, w.Title, w.Instructions, w.Footer}, w.Language.Own...)
	for _, section := range w.Sections {
		words = append(words, section.Title, section.Instructions)
	}
	return words
}

// designFor returns the design of a group's sheets, which may be nil.
func (p *planner) designFor(w *Worksheet, group *config.Group) *render.Design {
	if group == nil || group.Template == nil {
		return &w.Design
	}
	d := w.Design
	d.Style, d.ReferenceStyle, d.Fonts = group.Template.Style, group.Template.ReferenceStyle, p.fonts(*group.Template)
	p.checkPrintable(d.Fonts, wordsOf(w.config, w.parent)...)
	return &d
}

func (p *planner) paper(w *config.Worksheet) page.Size {
	size := w.Paper
	if p.options.Paper != nil {
		size = *p.options.Paper
	}
	return oriented(size, w.Landscape)
}

func oriented(size page.Size, landscape *bool) page.Size {
	if landscape != nil && *landscape != (size.Width > size.Height) {
		size.Width, size.Height = size.Height, size.Width
	}
	return size
}

func (p *planner) fonts(t config.Template) text.Family {
	font := func(path config.Text) *text.Font {
		name := strings.TrimSuffix(filepath.Base(path.Value), filepath.Ext(path.Value))
		parse := func(data []byte) (*text.Font, error) { return text.ParseFont(name, data) }
		return p.assets.fonts.load(p, path, "", MostFileMiB, parse)
	}
	var fallbacks []*text.Font
	for _, path := range t.FallbackFonts {
		fallbacks = append(fallbacks, font(path))
	}
	return text.NewFamily(font(t.Font), font(t.BoldFont), fallbacks)
}

func (p *planner) checkPrintable(fonts text.Family, texts ...config.Text) {
	for _, t := range texts {
		if r, missing := fonts.Missing(t.Value); missing {
			p.problems.Add(t.At, t.At.Errorf("no font has the character %c (%U)", r, r).
				WithHint("remove it, or add a font that has it, in one colour, with `style: {fallback_fonts: [my-font.ttf]}`"))
		}
	}
}
