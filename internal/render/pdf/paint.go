package pdf

import (
	"fmt"
	"strconv"
	"unsafe"

	"github.com/jung-kurt/gofpdf"

	"worksheets/internal/render/page"
	"worksheets/internal/render/text"
)

// painter draws the pages of one document in gofpdf's file, and notes their structure.
type painter struct {
	operators
	fonts    *fonts
	tree     *tree
	outliner text.Outliner
	glyphs   map[glyphKey][]byte
	typing
	logoMark int // the page's marked content for its logo
}

// typing is the state of a page's text, which is set only where it changes.
type typing struct {
	font          *usedFont
	size, stretch int64 // in hundredths
	unseen        bool
	x, y          int64 // in tenths
}

const unstretched = 100

type glyphKey struct {
	font *text.Font
	id   uint32
}

// paint writes the shapes, which a listener passes over, and then the text in reading order.
func (p *painter) paint(file *gofpdf.Fpdf, pg *page.Page) {
	p.operators = operators{ops: p.ops[:0], height: p.height}
	p.typing = typing{stretch: unstretched}
	p.tree.nextPage()
	p.op("q/Artifact BMC\n")
	p.shapes(pg)
	p.op("EMC BT/Artifact BMC ")
	for i := range pg.Asides {
		p.text(&pg.Asides[i])
	}
	p.op("EMC\n")
	for i := range pg.Content {
		p.group(&pg.Content[i], documentElement)
	}
	p.op("ET Q")
	file.RawWriteStr(unsafe.String(&p.ops[0], len(p.ops))) // which keeps only a copy
	if at := pg.Logo; at.Width > 0 {
		file.RawWriteStr(fmt.Sprintf("/Figure<</MCID %d>>BDC", p.logoMark))
		file.ImageOptions(logoName, at.X, at.Y, at.Width, at.Height, false, gofpdf.ImageOptions{}, 0, "")
		file.RawWriteStr("EMC")
	}
}

func (p *painter) shapes(pg *page.Page) {
	for _, box := range pg.Fills {
		p.setFill(box.Fill)
		p.box(box, "f\n")
	}
	for _, rule := range pg.Rules {
		p.setPen(rule.Pen)
		p.point(rule.X1, rule.Y1, 10, "m ")
		p.point(rule.X2, rule.Y2, 10, "l S\n")
	}
	for _, box := range pg.Borders {
		p.setPen(box.Pen)
		p.box(box, "S\n")
	}
	for t := range pg.Texts {
		for i := range t.Line.Runs {
			for _, glyph := range t.Line.Runs[i].Shaped {
				p.outline(t, t.Line.Runs[i].Font, glyph)
			}
		}
	}
}

// glyphUnits is the size at which outlines are written.
const glyphUnits = 1000

// outline moves the origin to each glyph, so that every use of one is the same
// bytes, which are made once and compress to almost nothing.
func (p *painter) outline(t *page.Text, font *text.Font, glyph text.Glyph) {
	key := glyphKey{font, uint32(glyph.ID)}
	if _, made := p.glyphs[key]; !made {
		var scratch operators
		scratch.path(p.outliner.Outline(font, glyph.ID), glyphUnits, 1)
		p.glyphs[key] = scratch.ops
	}
	if len(p.glyphs[key]) > 0 {
		p.setFill(t.Color)
		p.place(t.X+glyph.X*t.Size, t.Y+glyph.Y*t.Size, t.Size/glyphUnits, t.Size/glyphUnits)
		p.ops = append(append(p.ops, p.glyphs[key]...), "f Q\n"...)
	}
}

func (p *painter) group(g *page.Group, parent int) {
	index := p.tree.open(g, parent)
	switch e := p.tree.elements[index]; {
	case g.Role == page.Logo:
		p.logoMark = int(e.mark)
	case e.mark != unmarked:
		p.op(e.tag.String())
		p.op("<</MCID ")
		p.ops = strconv.AppendInt(p.ops, int64(e.mark), 10)
		p.op(">>BDC ")
		for i := range g.Texts {
			p.text(&g.Texts[i])
		}
		p.op("EMC\n")
	}
	for i := range g.Groups {
		p.group(&g.Groups[i], index)
	}
	p.tree.close(index)
}

func (p *painter) text(t *page.Text) {
	squeeze := 1.0
	if width := t.Line.Width * t.Size; t.Room > 0 && width > t.Room {
		squeeze = t.Room / width
	}
	for i := range t.Line.Runs {
		run := &t.Line.Runs[i]
		x := t.X + run.X*t.Size*squeeze
		if run.Shaped == nil {
			p.show(t, run, x, squeeze, t.Unseen)
			continue
		}
		carrier, isTrue := run.Carrier()
		stretch := squeeze
		if carrier.Width > 0 {
			stretch *= run.Width / carrier.Width
		}
		if isTrue {
			p.show(t, &carrier, x, stretch, true)
			continue
		}
		p.op("/Span<</ActualText" + hexString(run.Text) + ">>BDC ")
		p.show(t, &carrier, x, stretch, true)
		p.op("EMC ")
	}
}

func (p *painter) show(t *page.Text, run *text.Run, x, stretch float64, unseen bool) {
	was := p.typing
	p.typing = typing{
		p.fonts.use(run), page.Round(t.Size, 100), max(1, page.Round(stretch, unstretched)), unseen,
		page.Round(x, 10), page.Round(p.height-t.Y, 10),
	}
	if p.font != was.font || p.size != was.size {
		p.op(p.font.resource)
		p.fixed(p.size, 100)
		p.op("Tf ")
	}
	if p.stretch != was.stretch {
		p.fixed(p.stretch, 1)
		p.op("Tz ")
	}
	if unseen && !was.unseen {
		p.op("3 Tr ")
	} else if was.unseen && !unseen {
		p.op("0 Tr ")
	}
	p.setFill(t.Color)
	p.fixed(p.x-was.x, 10)
	p.fixed(p.y-was.y, 10)
	p.op("Td")
	p.characters(run.Text)
	p.op("Tj ")
}
