package render

import (
	"cmp"

	"worksheets/internal/render/page"
	"worksheets/internal/render/text"
)

// Lengths in a tray, in ems of its numbers.
const (
	trayGap     = 0.6 // above it
	trayPadding = 0.2 // inside it, above and below
	trayInset   = 0.25
	trayLead    = 0.4
	traySpacing = 0.75 // between numbers
)

const (
	crowdedTray = 60 // numbers, beyond which they are set small
	trayRadius  = 3
)

// tray is the box of numbers to cross off, measured for a grid's side.
type tray struct {
	size, slot, rowHeight float64
	columns, rows         int
	tileSize              float64 // of the numbers, if they are on tiles
}

// tileColumns lets tiles overhang the grid by a cell on each side, to save a row.
func (b *block) tileColumns() int {
	if !b.HasTiles {
		return 0
	}
	if len(b.Tray) <= b.Order+1 {
		return len(b.Tray)
	}
	return min(b.Order+2, max(b.Order, (len(b.Tray)+1)/2))
}

func (b *block) tray(c *composer, side float64) tray {
	if columns, cell := b.tileColumns(), side/float64(b.Order); columns > 0 {
		rows := (len(b.Tray) + columns - 1) / columns
		return tray{
			size: c.TextSize, slot: cell, rowHeight: b.measureRowHeight(cell),
			columns: columns, rows: rows, tileSize: b.numberSize(c, cell),
		}
	}
	size := c.TextSize
	if len(b.Tray) > crowdedTray {
		size = max(c.SmallSize, size/2)
	}
	return b.trayOf(max(size, b.legible(c.SmallSize)), side)
}

func (b *block) trayOf(size, side float64) tray {
	t, count := tray{size: size}, len(b.Tray)
	if count == 0 {
		return tray{}
	}
	t.rowHeight = t.size * (b.numeralHeight() + trayLead)
	room := side - 2*trayInset*t.size
	fitting := max(1, int(room/((b.widest+traySpacing)*t.size)))
	t.rows = (count + fitting - 1) / fitting
	t.columns = (count + t.rows - 1) / t.rows
	t.slot = room / float64(t.columns)
	return t
}

// height includes the space above the tray. That of the zero tray is 0.
func (t tray) height() float64 {
	return float64(t.rows)*t.rowHeight + (trayGap+2*trayPadding)*t.size
}

func (t tray) draw(c *canvas, numbers []string, x, y, side float64) {
	if t.rows == 0 {
		return
	}
	outline := page.Rect{X: x, Y: y + t.size*trayGap, Width: side, Height: t.height() - t.size*trayGap}
	left, top, size := x+(side-float64(t.columns)*t.slot)/2, outline.Y+t.size*trayPadding, cmp.Or(t.tileSize, t.size)
	if t.tileSize > 0 {
		t.drawCuts(c, len(numbers), left, top)
	} else {
		c.box(page.Box{Rect: outline, Pen: c.thinPen(), Radius: max(trayRadius, c.CornerRadius), Rounded: page.AllCorners})
	}
	c.open(page.List)
	c.open(page.Caption)
	c.say(c.Language.Box, x, y+t.size*trayGap/2, t.size*trayGap/2, side)
	c.close()
	for i, number := range numbers {
		column, row := float64(i%t.columns)+0.5, float64(i/t.columns)+0.5
		c.openItem(func() {})
		c.centre(c.phrase(number, text.Regular), left+column*t.slot, top+row*t.rowHeight, size)
		c.closeItem()
	}
	c.close()
}

// drawCuts draws each line between tiles once, so that its dashes stay apart.
func (t tray) drawCuts(c *canvas, count int, x, y float64) {
	for row := 0; row <= t.rows; row++ {
		tiles, at := min(t.columns, count-max(0, row-1)*t.columns), y+float64(row)*t.rowHeight
		c.rule(x, at, x+float64(tiles)*t.slot, at, c.cutPen())
	}
	for column := 0; column <= t.columns; column++ {
		tiles, at := (count-max(0, column-1)+t.columns-1)/t.columns, x+float64(column)*t.slot
		c.rule(at, y, at, y+float64(tiles)*t.rowHeight, c.cutPen())
	}
}
