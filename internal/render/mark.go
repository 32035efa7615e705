package render

import (
	"math"

	"worksheets/internal/board"
	"worksheets/internal/render/page"
)

// The proportions of marks, to a cell.
const (
	litWeight      = 0.07
	arrowWeight    = 0.05
	arrowClearance = 0.42 // from the centres that it joins
	arrowHead      = 0.2
	ghostSide      = 0.8 // of the cell outside the grid into which an arrow steps
)

// mark rings a lit line or block, or draws an arrow.
func (g grid) mark(c *canvas, m board.Mark) {
	across, down := m.To%g.order-m.From%g.order, m.To/g.order-m.From/g.order
	lit := page.Pen{Color: c.AccentColor, Width: max(c.BorderWidth, g.rowHeight*litWeight)}
	switch {
	case m.IsArrow:
		g.drawMove(c, m)
	case m.IsBlock || across == 0 || down == 0:
		rect := g.rect(m.From)
		rect.Width, rect.Height = float64(across+1)*g.cell, float64(down+1)*g.rowHeight
		c.box(page.Box{Rect: rect, Pen: lit})
	default:
		for i := range down + 1 {
			c.box(page.Box{Rect: g.rect(m.From + i*(m.To-m.From)/down), Pen: lit})
		}
	}
}

// drawMove shows a move off the edge as a step into a dashed cell, and a dashed way from there to where it comes in.
func (g grid) drawMove(c *canvas, m board.Mark) {
	pen := page.Pen{Color: c.AccentColor, Width: g.cell * arrowWeight}
	x, y := g.centre(m.From)
	toX, toY := g.centre(m.To)
	if m.Down == 0 && m.Across == 0 {
		g.drawArrow(c, x, y, toX, toY, pen)
		return
	}
	ghostX, ghostY, side := x+float64(m.Across)*g.cell, y+float64(m.Down)*g.rowHeight, ghostSide*g.rowHeight
	g.drawArrow(c, x, y, ghostX, ghostY, pen)
	pen.Dashed = true
	c.box(page.Box{X: ghostX - side/2, Y: ghostY - side/2, Width: side, Height: side, Pen: pen})
	g.drawArrow(c, ghostX, ghostY, toX, toY, pen)
}

// drawArrow keeps clear of the numbers at its ends.
func (g grid) drawArrow(c *canvas, fromX, fromY, toX, toY float64, pen page.Pen) {
	heading := math.Atan2(toY-fromY, toX-fromX)
	along := func(x, y, turn, share float64) (float64, float64) {
		return x + math.Cos(heading+turn)*share*g.cell, y + math.Sin(heading+turn)*share*g.cell
	}
	clearance := min(arrowClearance, math.Hypot(toX-fromX, toY-fromY)/g.cell*0.3)
	fromX, fromY = along(fromX, fromY, 0, clearance)
	toX, toY = along(toX, toY, 0, -clearance)
	c.rule(fromX, fromY, toX, toY, pen)
	pen.Dashed = false
	for _, turn := range []float64{-math.Pi / 6, math.Pi / 6} {
		x, y := along(toX, toY, turn, -arrowHead)
		c.rule(x, y, toX, toY, pen)
	}
}
