// Package svg draws a page as a self-contained SVG picture. Text becomes outlines,
// so the picture needs no font and matches the PDF.
package svg

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html"
	"strconv"
	"strings"

	"worksheets/internal/render/page"
	"worksheets/internal/render/text"
)

type shape struct {
	font  *text.Font
	glyph uint32
}

type picture struct {
	bytes.Buffer
	outliner text.Outliner
	outlines map[shape]outline
	words    map[string]int // the id of each path that has been defined
}

// Encode returns one page of a document, counted from 0.
func Encode(doc page.Document, index int) []byte {
	p := picture{outliner: text.Outliner{}, outlines: map[shape]outline{}, words: map[string]int{}}
	pg := doc.Draw(index)
	fmt.Fprintf(&p, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %.2f %.2f"><title>%s</title>`+"\n",
		doc.Size.Width, doc.Size.Height, html.EscapeString(doc.Title))
	p.WriteString(`<rect width="100%" height="100%" fill="#fff"/>` + "\n")
	for _, box := range pg.Fills {
		fmt.Fprintf(&p, `<path d="%sZ" fill="%s"/>`+"\n", pathData(box.Path()), color(box.Fill))
	}
	for _, rule := range pg.Rules {
		fmt.Fprintf(&p, `<path d="M%.2f %.2fL%.2f %.2f" %s/>`+"\n", rule.X1, rule.Y1, rule.X2, rule.Y2, stroke(rule.Pen))
	}
	for _, box := range pg.Borders {
		fmt.Fprintf(&p, `<path d="%sZ" fill="none" %s/>`+"\n", pathData(box.Path()), stroke(box.Pen))
	}
	for t := range pg.Texts {
		p.text(t)
	}
	if at := pg.Logo; at.Width > 0 {
		fmt.Fprintf(&p, `<image x="%.2f" y="%.2f" width="%.2f" height="%.2f" href="data:image/%s;base64,%s"/>`+"\n",
			at.X, at.Y, at.Width, at.Height, doc.Logo.Format, base64.StdEncoding.EncodeToString(doc.Logo.Data))
	}
	p.WriteString("</svg>\n")
	return p.Bytes()
}

// glyphUnits is the size that outlines are stored at.
const glyphUnits = 1000

// outline is a glyph's path. Each point after the first is relative to the one before, so that it fits anywhere.
type outline struct {
	start text.Point
	rest  string
}

// text defines a path for each word. One for each glyph would take a browser several times as long to show.
func (p *picture) text(t *page.Text) {
	fmt.Fprintf(p, `<g fill="%s" transform="translate(%.2f %.2f)scale(%.5f)">`, color(t.Color), t.X, t.Y, t.Size/glyphUnits)
	var word []byte
	var left float64
	for _, run := range t.Line.Runs {
		for _, glyph := range run.Glyphs() {
			o := p.outline(run.Font, glyph)
			if o.rest == "" {
				p.use(word, left)
				word = word[:0]
				continue
			}
			if len(word) == 0 {
				left = glyph.X
			}
			word = fmt.Appendf(word, "M%d %d%s", units(glyph.X-left+o.start.X), units(glyph.Y+o.start.Y), o.rest)
		}
	}
	p.use(word, left)
	p.WriteString("</g>\n")
}

func (p *picture) use(word []byte, left float64) {
	if len(word) == 0 {
		return
	}
	if p.words[string(word)] == 0 {
		p.words[string(word)] = len(p.words) + 1
		fmt.Fprintf(p, `<defs><path id="w%d" d="%s"/></defs>`, len(p.words), word)
	}
	fmt.Fprintf(p, `<use href="#w%d" x="%d"/>`, p.words[string(word)], units(left))
}

func units(ems float64) int64 { return page.Round(ems, glyphUnits) }

func (p *picture) outline(font *text.Font, glyph text.Glyph) outline {
	key := shape{font, uint32(glyph.ID)}
	o, known := p.outlines[key]
	if !known {
		if path := p.outliner.Outline(font, glyph.ID); len(path) > 0 {
			o = outline{path[0].Points[0], relative(path)}
		}
		p.outlines[key] = o
	}
	return o
}

func relative(path []text.Segment) string {
	var data []byte
	pen := path[0].Points[0]
	for _, segment := range path[1:] {
		data = append(data, "mlc"[segment.Op])
		for _, point := range segment.Points {
			data = fmt.Appendf(data, "%d %d ", units(point.X)-units(pen.X), units(point.Y)-units(pen.Y))
		}
		pen = segment.Points[len(segment.Points)-1]
	}
	return strings.ReplaceAll(string(data), " -", "-")
}

func pathData(path []text.Segment) []byte {
	var data []byte
	for _, segment := range path {
		data = append(data, "MLC"[segment.Op])
		for _, point := range segment.Points {
			data = append(data, number(point.X)+" "+number(point.Y)+" "...)
		}
	}
	return data
}

func number(v float64) string { return strconv.FormatFloat(float64(page.Round(v, 10))/10, 'f', -1, 64) }

func color(c page.Color) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func stroke(pen page.Pen) string {
	attributes := fmt.Sprintf(`stroke="%s" stroke-width="%.2f"`, color(pen.Color), pen.Width)
	if pen.Dashed {
		attributes += ` stroke-dasharray="4 3"`
	}
	return attributes
}
