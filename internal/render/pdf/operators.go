package pdf

import (
	"strconv"

	"worksheets/internal/render/page"
	"worksheets/internal/render/text"
)

// operators writes a page's content. gofpdf's own drawing calls spend most of their time formatting numbers.
type operators struct {
	ops    []byte
	height float64 // of the page, since a PDF counts from its foot
	fill   page.Color
	pen    page.Pen
}

func (p *operators) op(text string) { p.ops = append(p.ops, text...) }

// place saves the graphics state, moves the origin and scales.
func (p *operators) place(x, y, across, up float64) {
	p.op("q ")
	for _, entry := range [4]float64{across, 0, 0, up} {
		p.fixed(page.Round(entry, 1e6), 1e6)
	}
	p.point(x, y, 100, "cm ")
}

func (p *operators) path(path []text.Segment, scale float64, parts int64) {
	for _, segment := range path {
		for _, point := range segment.Points {
			p.point(point.X*scale, point.Y*scale, parts, "")
		}
		p.op([...]string{"m ", "l ", "c "}[segment.Op])
	}
}

func (p *operators) box(box page.Box, paint string) {
	if box.Radius > 0 && box.Rounded != 0 {
		p.path(box.Path(), 1, 100)
		p.op("h ")
	} else {
		p.point(box.X, box.Y, 10, "")
		p.fixed(page.Round(box.Width, 10), 10)
		p.fixed(-page.Round(box.Height, 10), 10)
		p.op("re ")
	}
	p.op(paint)
}

func (p *operators) setFill(color page.Color) {
	if color != p.fill {
		p.fill = color
		p.color(color, "g ", "rg ")
	}
}

func (p *operators) setPen(pen page.Pen) {
	if pen == p.pen {
		return
	}
	p.pen = pen
	p.color(pen.Color, "G ", "RG ")
	p.fixed(page.Round(pen.Width, 100), 100)
	if pen.Dashed {
		p.op("w [4 3]0 d ")
	} else {
		p.op("w []0 d ")
	}
}

// color writes greys as such, so that a printer uses black ink alone for them.
func (p *operators) color(c page.Color, grey, rgb string) {
	parts, op := []uint8{c.R, c.G, c.B}, rgb
	if c.R == c.G && c.G == c.B {
		parts, op = parts[:1], grey
	}
	for _, part := range parts {
		p.fixed(page.Round(float64(part)/255, 1000), 1000)
	}
	p.op(op)
}

func (p *operators) point(x, y float64, parts int64, op string) {
	p.fixed(page.Round(x, parts), parts)
	p.fixed(page.Round(p.height-y, parts), parts)
	p.op(op)
}

// fixed writes v/parts, where parts is a power of ten.
func (p *operators) fixed(v, parts int64) {
	if v < 0 {
		p.ops, v = append(p.ops, '-'), -v
	}
	p.ops = strconv.AppendInt(p.ops, v/parts, 10)
	if v %= parts; v != 0 {
		p.ops = append(p.ops, '.')
	}
	for ; v != 0; v %= parts {
		parts /= 10
		p.ops = append(p.ops, byte('0'+v/parts))
	}
	p.ops = append(p.ops, ' ')
}

// characters writes a string of two-byte codes.
func (p *operators) characters(text string) {
	p.ops = append(p.ops, '(')
	for _, character := range text {
		for _, b := range [2]byte{byte(character >> 8), byte(character)} {
			switch b {
			case '\r':
				p.op(`\r`)
			case '(', ')', '\\':
				p.ops = append(p.ops, '\\', b)
			default:
				p.ops = append(p.ops, b)
			}
		}
	}
	p.ops = append(p.ops, ')')
}
