package render

import (
	"strconv"

	"worksheets/internal/render/page"
	"worksheets/internal/render/text"
)

// Lengths in ems of the steps.
const (
	minStepIndent = 2.2 // the width for a step's number
	stepNumberGap = 0.4
	leastStepRoom = 24  // beside a grid; with less they go under it
	stepsRise     = 0.3 // above the top of the grid
)

const (
	stepShare  = 0.8 // of text_size
	firstSteps = 3   // lines of an explanation that stay with its grid
)

// explanation is a board's steps, wrapped.
type explanation struct {
	stepLines  []stepLine
	stepsLeft  float64
	stepsWidth float64
	stepIndent float64 // the width of the steps' numbers, in ems
	stepsBelow bool    // the grid, not beside it
}

// stepLine is a line of a step, with a number if it is the first, or else a row of figures.
type stepLine struct {
	wrappedPhrase
	number            text.Line
	figures           []*block
	left, top, bottom float64 // from the top of the first line
}

func (e *explanation) isExplained() bool { return e.stepLines != nil }

func (b *block) stepSize(c *composer) float64 {
	return max(b.legible(c.SmallSize), c.TextSize*stepShare)
}

// explain wraps a block's steps, and puts its figures in rows below them.
func (b *block) explain(c *composer) {
	size := b.stepSize(c)
	b.stepsLeft = b.cellsAcross()*b.usual + b.axisRoom() + size
	if c.width-b.stepsLeft < leastStepRoom*size {
		b.stepsBelow, b.stepsLeft = true, 0
	}
	lastNumber := c.line(strconv.Itoa(len(b.Steps))+".", text.Regular)
	b.stepIndent = max(minStepIndent, lastNumber.Width+stepNumberGap)
	y := 0.0
	for i, step := range b.Steps {
		number := c.line(strconv.Itoa(i+1)+".", text.Regular)
		for _, wrapped := range c.wrapPhrases(step.Text, (c.width-b.stepsLeft)/size-b.stepIndent) {
			b.stepLines = append(b.stepLines, stepLine{wrappedPhrase: wrapped, number: number, top: y, bottom: y + wrapped.height*size})
			b.stepsWidth = max(b.stepsWidth, (b.stepIndent+wrapped.width)*size)
			y, number = y+wrapped.height*size, text.Line{}
		}
	}
	b.addFigures(c, y)
}

// addFigures keeps a row in the steps' column if it fits there, and otherwise starts it below the grid.
func (b *block) addFigures(c *composer, y float64) {
	for figures := c.figuresOf(b); len(figures) > 0; {
		row, width, height := stepLine{top: y, left: b.stepsLeft}, 0.0, 0.0
		for len(figures) > 0 && width+figures[0].figureWidth() <= c.width {
			width, height = width+figures[0].figureWidth(), max(height, figures[0].figureHeight())
			row.figures, figures = append(row.figures, figures[0]), figures[1:]
		}
		if row.left+width > c.width {
			row.left, row.top = 0, max(y, b.height(c, b.usual)-b.stepsTop(c, b.usual))
		}
		y = row.top + height
		row.bottom = y
		b.stepLines, b.stepsWidth = append(b.stepLines, row), max(b.stepsWidth, row.left+width-b.stepsLeft)
	}
}

// stepsTop is how far below the top of the block its steps start.
func (b *block) stepsTop(c *composer, cell float64) float64 {
	if b.stepsBelow {
		return b.height(c, cell) + b.stepSize(c)/2
	}
	return b.captionHeight() - b.stepSize(c)*stepsRise
}

// stepsHeight is that of the lines from an index on.
func (e *explanation) stepsHeight(from int) float64 {
	return e.stepLines[len(e.stepLines)-1].bottom - e.stepLines[from].top
}

// stepsWithin returns the index after the lines, from one on, that fit in a height.
func (e *explanation) stepsWithin(from int, height float64) (to int) {
	for to = from; to < len(e.stepLines) && e.stepLines[to].bottom-e.stepLines[from].top <= height; {
		to++
	}
	return to
}

// wholeHeight includes the steps.
func (b *block) wholeHeight(c *composer, cell float64) float64 {
	if !b.isExplained() {
		return b.height(c, cell)
	}
	return max(b.height(c, cell), b.stepsTop(c, cell)+b.stepsHeight(0))
}

// opening is the height of what must go on one page, however long the steps are.
func (b *block) opening(c *composer, cell float64) float64 {
	if !b.isExplained() || b.isSplit {
		return b.height(c, cell)
	}
	return max(b.height(c, cell), b.stepsTop(c, cell)+firstSteps*b.stepSize(c)*c.LineSpacing)
}

// drawSteps draws some of the lines, the first of them at y.
func (b *block) drawSteps(c *canvas, lines []stepLine, x, y float64) {
	size, isOpen := b.stepSize(c.composer), false
	y -= lines[0].top
	left := x + b.stepsLeft + b.stepIndent*size
	c.open(page.List)
	for i, l := range lines {
		for _, figure := range l.figures {
			c.aside(func() { figure.drawFigure(c, x+l.left, y+l.top) }) // its step says all that it shows
			l.left += figure.figureWidth()
		}
		if l.phrase == nil {
			continue
		}
		middle := y + l.top + l.height*size/2
		if !isOpen {
			c.openItem(func() { c.write(l.number, left-(stepNumberGap+l.number.Width)*size, middle, size, c.Color) })
		}
		c.writePhrase(l.phrase, left, middle, size)
		isOpen = i+1 < len(lines) && lines[i+1].phrase != nil && lines[i+1].number.Runs == nil
		if !isOpen {
			c.closeItem()
		} else if !l.runsOn {
			c.part(left+l.width*size, middle, size)
		}
	}
	c.close()
}
