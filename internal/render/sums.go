package render

import (
	"slices"

	"worksheets/internal/board"
	"worksheets/internal/generate/magic"
	"worksheets/internal/render/page"
	"worksheets/internal/render/text"
)

// The proportions of the box at the end of a line, to a cell.
const (
	sumWidth     = 0.84
	sumHeight    = 0.62
	stackedSum   = 0.8  // its height around a stacked fraction
	sumGap       = 0.16 // from the grid
	sumTextShare = 0.74 // the widest total
	sumSizeShare = 0.38
)

// cellsAcross is the width of the grid and its sums, in cells.
func (b *block) cellsAcross() float64 {
	if b.Sums != nil {
		return float64(b.Order) + sumGap + sumWidth
	}
	return float64(b.Order)
}

// sumsDepth is how far the sums reach below the grid, and one of them above it.
func (b *block) sumsDepth(cell float64) float64 {
	switch {
	case b.Sums == nil:
		return 0
	case b.Stacked:
		return sumGap*cell + stackedSum*b.measureRowHeight(cell)
	}
	return sumGap*cell + sumHeight*b.measureRowHeight(cell)
}

// cellForSums is the least cell in whose sums any total is legible.
func (b *block) cellForSums(c *composer) float64 {
	if b.Sums == nil {
		return 0
	}
	return b.legible(c.SmallSize) * max(c.widestShape(b.Totals, text.Bold)/sumTextShare, b.numeralHeight()/sumHeight)
}

// drawSums joins each line to a box at its end.
func (b *block) drawSums(c *canvas, g grid) {
	side, gap, width := b.side(g.cell), sumGap*g.cell, sumWidth*g.cell
	height, gridHeight := b.sumsDepth(g.cell)-gap, b.measureGridHeight(g.cell)
	c.open(page.List)
	for line, sum := range b.Sums {
		var endX, endY, across, down float64 // where the line leaves the grid, and which way
		switch direction, index := magic.Line(line).Place(b.Order); direction {
		case magic.Row:
			endX, endY, across = side, (float64(index)+0.5)*g.rowHeight, 1
		case magic.Column:
			endX, endY, down = (float64(index)+0.5)*g.cell, gridHeight, 1
		case magic.Diagonal:
			endX, endY, across, down = side, gridHeight, 1, 1
		case magic.Antidiagonal:
			endX, across, down = side, 1, -1
		}
		endX, endY = g.x+endX, g.y+endY
		x, y := endX+across*(gap+width/2), endY+down*(gap+height/2)
		c.rule(endX, endY, endX+across*gap, endY+down*gap, c.thinPen())
		c.box(page.Box{X: x - width/2, Y: y - height/2, Width: width, Height: height, Pen: c.thinPen()})
		c.openItem(func() { c.say(sum.Name, x-width/2, y-height/2, gap, width) })
		b.drawSum(c, sum.Cell, x, y, g.cell)
		c.closeItem()
	}
	c.close()
}

func (b *block) drawSum(c *canvas, sum board.Cell, x, y, cell float64) {
	total, size := b.measureSum(c.composer, sum, cell)
	if sum.Role == board.Gap {
		c.say(c.Language.Gap, x-cell/4, y, size, cell/2)
		return
	}
	c.centre(total, x, y, size)
}

// measureSum returns the text of sum and its font size, beside cells of the given width.
func (b *block) measureSum(c *composer, sum board.Cell, cell float64) (total *phrase, size float64) {
	weight := text.Regular
	if sum.Role == board.Answer {
		weight = text.Bold
	}
	total = c.phrase(sum.Text, weight)
	size = min(cell*sumSizeShare/b.numeralHeight(), b.measureRowHeight(cell)/b.getMinSumRowEms())
	if total.width > 0 {
		size = min(size, cell*sumTextShare/total.width)
	}
	return total, b.rounded(c, size)
}

// removeSums returns b without its sums, which must be optional.
func (b *block) removeSums() block {
	plain := *b.plain
	plain.section, plain.magnification = b.section, b.magnification
	return plain
}

// withoutOptionalSums returns passages without the sums that may give way, or nil if they have none.
func withoutOptionalSums(passages []passage) (plain []passage) {
	isOptional := func(b block) bool { return b.plain != nil }
	if !slices.ContainsFunc(passages, func(p passage) bool { return slices.ContainsFunc(p.blocks, isOptional) }) {
		return nil
	}
	plain = cloneBlockGroups(passages)
	for _, p := range plain {
		for i, b := range p.blocks {
			if isOptional(b) {
				p.blocks[i] = b.removeSums()
			}
		}
	}
	return plain
}
