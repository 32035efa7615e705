package render

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"worksheets/internal/render/text"
	"worksheets/internal/wording"
)

// Lengths in ems.
const (
	axisRoom      = 1.5 // for the names of rows and of columns
	pencilSpacing = 0.35
	figureGap     = 0.9 // above a figure's caption
)

// pencilShare is the most that a pencilled number's size is of its cell.
const pencilShare = 0.28

func (b *block) axisRoom() float64 {
	if b.Steps == nil && !b.isAlwaysLabelled {
		return 0
	}
	return axisRoom * b.axisSize
}

// drawAxes names the rows and columns.
func (b *block) drawAxes(c *canvas, g grid) {
	size := min(b.axisSize, g.cell*widthShare)
	for i := range g.order {
		x, y := g.centre(i*g.order + i)
		letter, number := c.line(wording.ColumnName(i), text.Regular), c.line(strconv.Itoa(i+1), text.Regular)
		c.write(letter, x-letter.Width*size/2, g.y-b.axisRoom()/2, size, c.Color)
		c.write(number, g.x-(pencilSpacing+number.Width)*size, y, size, c.Color)
	}
}

// pencilGrid sets numbers in rows of two, and expressions, which would run together, one below another.
func pencilGrid(numbers []string) (columns, rows int) {
	if slices.ContainsFunc(numbers, func(n string) bool { return strings.ContainsFunc(n, unicode.IsLetter) }) {
		return 1, len(numbers)
	}
	return min(2, len(numbers)), (len(numbers) + 1) / 2
}

// pencilRoom is the cell, in ems, that holds what is pencilled in it.
func (b *block) pencilRoom(c *composer, numbers []string) float64 {
	width := 0.0
	for _, number := range numbers {
		width = max(width, c.phrase(number, text.Regular).width)
	}
	columns, rows := pencilGrid(numbers)
	return max(float64(columns)*(width+pencilSpacing), float64(rows)*(b.numeralHeight()+pencilSpacing)) + pencilSpacing
}

// drawPencil writes no larger than the givens.
func (b *block) drawPencil(c *canvas, g grid, cell int, givenSize float64) {
	const widthUsed, heightUsed = 0.92, 0.88
	numbers := b.Pencil[cell]
	size := max(b.legible(c.SmallSize), min(givenSize, g.cell*min(pencilShare, 1/b.pencilRoom(c.composer, numbers))))
	x, y := g.centre(cell)
	columns, rows := pencilGrid(numbers)
	offset := func(index, count int) float64 { return g.cell * ((float64(index)+0.5)/float64(count) - 0.5) }
	for i, number := range numbers {
		c.centre(c.phrase(number, text.Regular), x+widthUsed*offset(i%columns, columns), y+heightUsed*offset(i/columns, rows), size)
		c.part(x, y, size)
	}
}

// figuresOf leaves out figures that would take much of a page.
func (c *composer) figuresOf(b *block) (figures []*block) {
	size := b.legible(c.SmallSize)
	cell := b.cellFor(size)
	for _, figure := range b.Figures {
		for _, numbers := range figure.Pencil {
			cell = roundUp(max(cell, size*b.pencilRoom(c, numbers)))
		}
	}
	for i := range b.Figures {
		figure := &block{Board: &b.Figures[i].Board, look: b.look, widest: b.widest, step: b.Figures[i].Step}
		figure.usual = cell
		if figure.figureHeight() < c.Paper.Height*shortShare && figure.figureWidth() <= c.width {
			figures = append(figures, figure)
		}
	}
	return figures
}

func (b *block) figureWidth() float64 { return b.axisRoom() + b.side(b.usual) + b.textSize }

func (b *block) figureHeight() float64 {
	return (figureGap+1)*b.textSize + b.axisRoom() + b.side(b.usual) + b.textSize/2
}

func (b *block) drawFigure(c *canvas, x, y float64) {
	caption := c.line(c.stepName(b.step+1), text.Bold)
	c.write(caption, x+b.axisRoom(), y+(figureGap+0.5)*b.textSize, b.textSize, c.AccentColor)
	b.drawGrid(c, x+b.axisRoom(), y+(figureGap+1)*b.textSize+b.axisRoom(), b.usual, c.thinPen())
}
