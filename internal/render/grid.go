package render

import (
	"slices"

	"worksheets/internal/board"
	"worksheets/internal/render/page"
	"worksheets/internal/render/text"
)

// onGrain rounds a position as a PDF will, like the cells, so that a grid's lines are evenly spaced.
func onGrain(position float64) float64 { return float64(page.Round(position, 10)) / 10 }

// draw draws everything but the steps, with the top left corner at x and y.
func (b *block) draw(c *canvas, x, y, cell float64) {
	x, y = onGrain(c.left+x+b.padding+b.axisRoom())-c.left, y+b.padding+b.gridTop(cell)
	side := b.side(cell)
	b.drawCaption(c, x, y-b.captionHeight()-b.axisRoom(), side)
	y = b.drawGrid(c, x, y, cell, b.border).y + b.measureGridHeight(cell) + b.sumsDepth(cell)
	if !b.isSplit {
		t := b.tray(c.composer, side)
		t.draw(c, b.Tray, x, y, side)
		y += t.height()
	}
	b.drawPrompt(c, x, y)
	y += b.promptHeight()
	if b.inList && !b.isSplit {
		l := b.list(c.composer)
		b.drawListRows(c, l, y, 0, l.rows)
		y += l.height()
	}
	if b.note.text != "" {
		top := y + noteGap*c.SmallSize
		c.writeLines(c.wrapped(b.note.text, side/c.SmallSize), b.note, x, top, side)
	}
}

func (b *block) drawGrid(c *canvas, x, y, cell float64, border page.Pen) grid {
	g := grid{x, onGrain(y), cell, b.measureRowHeight(cell), b.Order}
	g.draw(c, border, b.shade(c), b.isShaded)
	for _, mark := range b.Marks {
		g.mark(c, mark)
	}
	if b.axisRoom() > 0 {
		c.aside(func() { b.drawAxes(c, g) }) // a listener has the table's own rows and columns
	}
	b.drawNumbers(c, g)
	if b.Sums != nil {
		b.drawSums(c, g)
	}
	return g
}

// shade is never missing where it means something.
func (b *block) shade(c *canvas) page.Color {
	if b.Shaded != nil && !c.ShadeColor.Visible {
		return page.Color{R: 217, G: 217, B: 217, Visible: true}
	}
	return c.ShadeColor
}

func (b *block) isShaded(cell int) bool {
	if b.Shaded != nil {
		return b.Shaded[cell]
	}
	return b.Cells[cell].Role == board.Given
}

func (b *block) drawCaption(c *canvas, x, y, side float64) {
	size := b.textSize
	middle := y + (b.captionHeight()-size*captionGap)/2
	color := c.AccentColor
	if b.hasBadge {
		badge := page.Rect{X: x, Y: middle - badgeSide/2*size, Width: b.labelWidth(), Height: badgeSide * size}
		c.box(page.Box{Rect: badge, Fill: c.AccentColor, Radius: c.CornerRadius, Rounded: page.AllCorners})
		color = page.White
	}
	c.open(page.Subheading)
	c.write(b.label, x+(b.labelWidth()-b.label.Width*size)/2, middle, size, color)
	c.close()
	if b.TotalName == "" {
		return
	}

	total := c.phrase(b.Total.Text, text.Bold)
	right, width := x+side, total.width*b.totalSize()
	if b.Total.Role == board.Gap {
		width = b.totalRoom(c.composer)
		c.rule(right-width, middle+size/2, right, middle+size/2, c.thinPen())
	}
	c.open(page.Paragraph)
	c.write(b.totalName, right-width-(totalGap+b.totalName.Width)*size, middle, size, c.Color)
	c.part(right-width-totalGap*size, middle, size)
	c.centre(total, right-width/2, middle, b.totalSize())
	if b.Total.Role == board.Gap {
		c.say(c.Language.Gap, right-width, middle, size, width)
	}
	c.close()
}

func (b *block) drawNumbers(c *canvas, g grid) {
	size := b.numberSize(c.composer, g.cell)
	givenSize := b.computeGivenSize(c.composer, size)
	isCompressed := b.widest*size > widthShare*(g.cell+cellStep)
	c.open(page.Table)
	for row := range b.Order {
		c.open(page.Row)
		for i := row * b.Order; i < (row+1)*b.Order; i++ {
			x, y := g.centre(i)
			c.open(page.Cell)
			if b.Notes != nil && b.Notes[i] != "" {
				b.drawNote(c, g, i)
			}
			switch cell := b.Cells[i]; cell.Role {
			case board.Given:
				c.centre(c.phrase(cell.Text, text.Regular), x, y, givenSize)
			case board.Answer:
				c.centre(c.phrase(cell.Text, text.Bold), x, y, size)
			case board.Gap:
				if b.Pencil != nil {
					b.drawPencil(c, g, i, givenSize)
				}
				c.say(c.Language.Gap, x-g.cell/4, y, givenSize, g.cell/2)
			}
			if isCompressed { // or a viewer would copy adjacent numbers as one
				c.part(x+b.widest*size/2, y, size)
			}
			c.close()
		}
		c.close()
	}
	c.close()
}

// grid is the place of a square's cells.
type grid struct {
	x, y            float64
	cell, rowHeight float64 // the width and the height of a cell
	order           int
}

func (g grid) rect(cell int) page.Rect {
	return page.Rect{X: g.x + float64(cell%g.order)*g.cell, Y: g.y + float64(cell/g.order)*g.rowHeight, Width: g.cell, Height: g.rowHeight}
}

func (g grid) centre(cell int) (x, y float64) {
	return g.x + (float64(cell%g.order)+0.5)*g.cell, g.y + (float64(cell/g.order)+0.5)*g.rowHeight
}

func (g grid) corner(cell int) page.Corners {
	corners := [...]int{0, g.order - 1, g.order*g.order - 1, g.order*g.order - g.order} // clockwise, like page.Corners
	if i := slices.Index(corners[:], cell); i >= 0 {
		return page.TopLeft << i
	}
	return 0
}

// draw draws the lines, and shades the cells that shaded picks.
func (g grid) draw(c *canvas, border page.Pen, shade page.Color, shaded func(cell int) bool) {
	width, height := g.cell*float64(g.order), g.rowHeight*float64(g.order)
	radius := min(c.CornerRadius, g.rowHeight/4)
	for i := 0; i < g.order*g.order; i++ {
		if !shaded(i) {
			continue
		}
		stretch := page.Box{Rect: g.rect(i), Fill: shade, Radius: radius, Rounded: g.corner(i)}
		for ; (i+1)%g.order != 0 && shaded(i+1); i++ {
			stretch.Width += g.cell
			stretch.Rounded |= g.corner(i + 1)
		}
		c.box(stretch)
	}
	for i := 1; i < g.order; i++ {
		x, y := g.x+float64(i)*g.cell, g.y+float64(i)*g.rowHeight
		c.rule(g.x, y, g.x+width, y, c.thinPen())
		c.rule(x, g.y, x, g.y+height, c.thinPen())
	}
	whole := page.Rect{X: g.x, Y: g.y, Width: width, Height: height}
	c.box(page.Box{Rect: whole, Pen: border, Radius: radius, Rounded: page.AllCorners})
}
