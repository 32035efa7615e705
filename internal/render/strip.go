package render

import (
	"cmp"
	"strconv"
	"strings"

	"worksheets/internal/render/page"
	"worksheets/internal/render/text"
	"worksheets/internal/wording"
)

// strip is a piece of a header, heading or footer, as wide as the page's text.
type strip struct {
	height float64
	paint  func(c *canvas, y float64) // nil for space
}

func space(height float64) strip { return strip{height: height} }

func (s strip) draw(c *canvas, y float64) {
	if s.paint != nil {
		s.paint(c, y)
	}
}

// stack puts strips one below another.
func stack(strips ...strip) strip {
	var height float64
	for _, s := range strips {
		height += s.height
	}
	return strip{height, func(c *canvas, y float64) {
		for _, s := range strips {
			s.draw(c, y)
			y += s.height
		}
	}}
}

// beside puts strips level with each other, centred on the taller.
func beside(a, b strip) strip {
	height := max(a.height, b.height)
	return strip{height, func(c *canvas, y float64) {
		a.draw(c, y+(height-a.height)/2)
		b.draw(c, y+(height-b.height)/2)
	}}
}

// within makes a group of what s writes.
func (s strip) within(role page.Role) strip {
	return strip{s.height, func(c *canvas, y float64) {
		c.open(role)
		s.draw(c, y)
		c.close()
	}}
}

// aside keeps s from a listener, who has heard it before.
func (s strip) aside() strip {
	return strip{s.height, func(c *canvas, y float64) { c.aside(func() { s.draw(c, y) }) }}
}

// then returns s with space below it, or nothing if s is empty.
func (s strip) then(height float64) strip {
	if s.height > 0 {
		s.height += height
	}
	return s
}

func (c *composer) ruleStrip(pen page.Pen) strip {
	return strip{pen.Width, func(c *canvas, y float64) { c.rule(0, y+pen.Width/2, c.width, y+pen.Width/2, pen) }}
}

// prose is text to be wrapped. With a sheet, its placeholders are filled.
type prose struct {
	text   string
	role   page.Role
	sheet  *Sheet
	size   float64
	weight text.Weight
	color  page.Color
	align  float64 // 0 at the start of the line, 1 at its end

	standIn string // measured in place of text, where that varies with the seed
}

// coded reserves room for any code in the place of the sheet's, which is the last in p.
func (c *composer) coded(p prose, sheet *Sheet) prose {
	widest := strings.Repeat(c.widestOf(CodeCharacters, p.weight), len(sheet.Code))
	at := strings.LastIndex(p.text, sheet.Code)
	p.standIn = p.text[:at] + widest + p.text[at+len(sheet.Code):]
	return p
}

// widest is the text that p is measured by.
func (p prose) widest() string {
	p.text = cmp.Or(p.standIn, p.text)
	return p.filled(widestPage, widestPage)
}

// widestPage reserves room for page numbers, which are known only after layout.
const widestPage = 88888

func (p prose) filled(number, count int) string {
	if p.sheet == nil {
		return p.text
	}
	return wording.Fill(p.text, "pupil", text.Isolated(cmp.Or(p.sheet.Pupil, "…")), "version", p.sheet.Version,
		"page", strconv.Itoa(number), "pages", strconv.Itoa(count))
}

// paragraph wraps prose between x and x + width.
func (c *composer) paragraph(p prose, x, width float64) strip {
	lines := c.setter.Wrap(p.widest(), p.weight, width/p.size)
	varies := p.standIn != "" || p.sheet != nil && strings.Contains(p.text, "{page")
	return strip{float64(len(lines)) * p.size * c.LineSpacing, func(c *canvas, y float64) {
		lines := lines
		if varies {
			lines = c.setter.Wrap(p.filled(c.side.number, c.side.count), p.weight, width/p.size)
		}
		c.writeLines(lines, p, x, y, width)
	}}
}

func (c *canvas) writeLines(lines []text.Line, p prose, x, y, width float64) {
	c.open(p.role)
	defer c.close()
	for i, line := range lines {
		align := p.align
		if line.RightToLeft && align == 0 {
			align = 1
		}
		left, middle := x+align*(width-line.Width*p.size), y+(float64(i)+0.5)*p.size*c.LineSpacing
		c.write(line, left, middle, p.size, p.color)
		if i < len(lines)-1 && !line.RunsOn {
			c.part(left+line.Width*p.size, middle, p.size)
		}
	}
}

// ends puts one text at each end of a line or, if that would squeeze them, one above the other.
func (c *composer) ends(left, right prose) strip {
	right.align = 1
	taken := c.setter.Line(right.widest(), right.weight).Width*right.size + 1
	room := c.width - taken - right.size
	if room < c.width/2 && c.setter.Line(left.widest(), left.weight).Width*left.size > room {
		return stack(c.paragraph(left, 0, c.width), c.paragraph(right, 0, c.width))
	}
	return beside(c.paragraph(left, 0, room), c.paragraph(right, c.width-taken, taken))
}

func (c *composer) small(s string, sheet *Sheet) prose {
	return prose{text: s, sheet: sheet, size: c.SmallSize, color: c.Color}
}

func (c *composer) body(s string, sheet *Sheet) strip {
	return c.paragraph(prose{text: s, sheet: sheet, size: c.TextSize, color: c.Color}, 0, c.width)
}

func (c *composer) title(role page.Role, s string, sheet *Sheet, size float64) prose {
	return prose{text: s, role: role, sheet: sheet, size: max(size, c.TextSize), weight: text.Bold, color: c.AccentColor}
}
