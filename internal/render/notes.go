package render

import (
	"worksheets/internal/board"
	"worksheets/internal/render/page"
	"worksheets/internal/render/text"
	"worksheets/internal/wording"
)

// Proportions of the notes at the top of cells.
const (
	noteWidthShare = 0.92 // of the cell
	noteSizeShare  = 0.24 // the most that their size is of it
	usualNote      = 0.9  // of text_size
	noteLead       = 0.45 // in ems, above and below
	noteSpacing    = 1.2  // in ems, between the columns of a list
)

// notes are what a board writes small in its cells or, where those are too small, in a list under the grid.
type notes struct {
	noteWidth float64 // in ems
	noteCount int
	inList    bool
}

func (c *composer) measureNotes(b *board.Board) (n notes) {
	for _, note := range b.Notes {
		if note != "" {
			n.noteCount++
		}
	}
	if n.noteCount > 0 {
		n.noteWidth = c.widestShape(b.WidestNotes, text.Regular)
	}
	return n
}

func (b *block) noteHeight(size float64) float64 { return size * (b.numeralHeight() + noteLead) }

func (b *block) getMinNoteSize(c *composer) float64 {
	return max(b.legible(c.SmallSize), b.minSizes.note)
}

// computeNoteSize returns the size of the notes of b, in cells of the given width or in its list.
func (b *block) computeNoteSize(c *composer, cell float64) float64 {
	if b.inList || b.noteCount == 0 {
		return b.getMinNoteSize(c)
	}
	return max(b.rounded(c, min(cell*widthShare/b.noteWidth, cell*noteSizeShare)), b.minSizes.note)
}

// cellWithNote leaves this much room to write under a note of this size.
func (b *block) cellWithNote(size, room float64) float64 {
	size = max(b.legible(size), b.minSizes.note)
	return roundUp(max(size*b.noteWidth/noteWidthShare, b.noteHeight(size)+room))
}

// measureWidestCellName returns the width of the widest name that refers a cell to the list.
func (b *block) measureWidestCellName(c *composer) (width float64) {
	lastRow := b.Order * (b.Order - 1)
	for column := range b.Order {
		width = max(width, c.line(wording.CellName(b.Order, lastRow+column), text.Regular).Width)
	}
	return width * c.SmallSize
}

// drawNote writes a cell's note or, if that is in the list, the name that it has there.
func (b *block) drawNote(c *canvas, g grid, cell int) {
	at := g.rect(cell)
	if b.inList {
		name, inset := c.line(wording.CellName(b.Order, cell), text.Regular), c.SmallSize*noteLead/2
		left := at.X + min(inset, (at.Width-name.Width*c.SmallSize)/2)
		c.write(name, left, at.Y+inset+c.SmallSize/2, c.SmallSize, c.Color)
	} else {
		size := b.computeNoteSize(c.composer, g.cell)
		c.centre(c.phrase(b.Notes[cell], text.Regular), at.X+g.cell/2, at.Y+b.noteHeight(size)/2, size)
	}
	c.part(at.X, at.Y+g.rowHeight/2, b.textSize)
}

// list is as wide as the page. Its entries run down each column in turn.
type list struct {
	size, nameWidth, slot, rowHeight float64
	rows, columns                    int
}

func (b *block) list(c *composer) list {
	if !b.inList {
		return list{}
	}
	const widestName = "M00: "
	l := list{size: b.getMinNoteSize(c)}
	l.nameWidth, l.rowHeight = c.line(widestName, text.Bold).Width*l.size, b.noteHeight(l.size)
	room := c.width - 2*b.padding + noteSpacing*l.size
	columns := int(room / (l.nameWidth + (b.noteWidth+noteSpacing)*l.size))
	if columns == 0 {
		return list{rows: 1, rowHeight: c.Paper.Height} // which no page can hold
	}
	l.rows, l.columns, l.slot = (b.noteCount+columns-1)/columns, columns, room/float64(columns)
	return l
}

func (l list) height() float64 { return float64(l.rows)*l.rowHeight + l.size*noteGap }

// drawListRows draws the entries that fill rows [from, to) of l as a list of their own, with its top at y.
func (b *block) drawListRows(c *canvas, l list, y float64, from, to int) {
	var cells []int
	for cell, note := range b.Notes {
		if note != "" {
			cells = append(cells, cell)
		}
	}
	rowCount := to - from
	c.open(page.List)
	for index, cell := range cells[from*l.columns : min(to*l.columns, len(cells))] {
		x := b.padding + float64(index/rowCount)*l.slot
		middle := y + l.size*noteGap + (float64(index%rowCount)+0.5)*l.rowHeight
		name := c.line(wording.CellName(b.Order, cell)+":", text.Bold)
		c.openItem(func() { c.write(name, x, middle, l.size, c.Color) })
		c.writePhrase(c.phrase(b.Notes[cell], text.Regular), x+l.nameWidth, middle, l.size)
		c.closeItem()
	}
	c.close()
}
