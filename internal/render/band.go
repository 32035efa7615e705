package render

import "worksheets/internal/render/page"

// band is something placed on a page: a strip, or a row of blocks.
type band struct {
	page      int // from 0
	y, height float64
	strip     strip
	opens     *passage // if it is the first of one
	row

	isContinuation bool // it continues the block of an earlier band, which has the grid
}

// row is blocks side by side, in equal columns.
type row struct {
	blocks   []block
	columns  int
	scale    scale
	gap      float64
	isFlush  bool // to the left, as text is; otherwise the row is centred
	from, to int  // the lines of steps on this page, where a block is split
}

func (r band) hasBlocks() bool { return r.blocks != nil }

// thinnestCut keeps a cut line visible in a template that has no other lines.
const thinnestCut = 0.3

func (s *Style) cutPen() page.Pen {
	return page.Pen{Color: s.LineColor, Width: max(s.LineWidth, thinnestCut), Dashed: true}
}

func (r *band) draw(c *canvas) {
	r.strip.draw(c, r.y)
	slot := (c.width+r.gap)/float64(max(1, r.columns)) - r.gap
	indent := float64(r.columns-len(r.blocks)) / 2
	if r.isFlush || c.CutLines { // cards are cut along straight lines
		indent = 0
	}
	for i := range r.blocks {
		b := &r.blocks[i]
		x, cell := (indent+float64(i))*(slot+r.gap), r.scale.cell(b)
		if b.padding > 0 {
			c.box(page.Box{X: x, Y: r.y, Width: slot, Height: r.height, Pen: c.cutPen()})
		}
		switch {
		case b.isExplained():
			r.drawExplained(c, b, x, cell)
		case r.isFlush:
			b.draw(c, x+axisRoom*b.axisSize, r.y, cell)
		default:
			b.draw(c, x+(slot-b.cellsAcross()*cell)/2-b.padding, r.y, cell)
		}
	}
}

func (r *band) drawExplained(c *canvas, b *block, x, cell float64) {
	top, lines := r.y, b.stepLines[r.from:min(r.to, len(b.stepLines))]
	if !r.isContinuation {
		b.draw(c, x, r.y, cell)
		top += b.stepsTop(c.composer, cell)
	} else if !b.stepsBelow && lines[0].figures == nil || lines[0].left > 0 {
		c.aside(func() { c.write(b.label, x, top+b.textSize/2, b.textSize, c.AccentColor) }) // whose steps these are
	}
	if len(lines) > 0 {
		b.drawSteps(c, lines, x, top)
	}
}
