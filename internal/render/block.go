package render

import (
	"math"
	"strconv"

	"worksheets/internal/board"
	"worksheets/internal/render/page"
	"worksheets/internal/render/text"
)

// Proportions of a cell.
const (
	widthShare    = 0.8  // the widest number
	tightestCell  = 1.45 // in ems of its number
	fractionShare = 0.8  // of a number's usual size, for a stacked fraction
	squeeze       = 0.7  // how far below cell_size a cell may go when it has to
	largestGrowth = 1.9  // how far above cell_size a cell grows
	keyCellShare  = 0.55 // a key's cell, to cell_size
	keyGrowth     = 2.6  // how far above that it grows
	explainedCell = 1.15 // how much larger it is beside steps
)

// Lengths in ems.
const (
	cardPadding  = 1.4 // between a cut line and its puzzle
	leastCard    = 12  // the width that a card's rules need
	labelGap     = 0.8 // between a puzzle's number and its total's name
	totalGap     = 0.4 // between that and the total
	writingRoom  = 2.2 // beyond a cell's number, for a pupil's total
	captionLead  = 0.5 // above and below the total
	captionGap   = 0.35
	badgeSide    = 1.5
	badgePadding = 0.8
	noteGap      = 0.6
)

// look is how the boards of a sheet, or those of a key, are drawn.
type look struct {
	textSize         float64     // of the caption
	numberShare      float64     // the size of a number, to its cell
	givenShare       float64     // the size of a given, to that
	heaviest         text.Weight // of the numbers
	border           page.Pen
	axisSize         float64
	isAlwaysLabelled bool
	hasBadge         bool
	padding          float64 // inside a card's cut line
	minWritingHeight float64 // of a cell in which a pupil writes
}

func (c *composer) sheetLook() *look {
	l := &look{textSize: max(c.TextSize, c.SmallSize), numberShare: 0.46, givenShare: 1, border: c.thickPen(), hasBadge: c.CornerRadius > 0}
	l.minWritingHeight = c.CellSize * squeeze
	if c.reference != nil { // larger numbers take priority over a larger space to write in
		l.minWritingHeight = min(l.minWritingHeight, c.reference.CellSize*squeeze)
	}
	if c.CutLines {
		l.padding = cardPadding * c.SmallSize
	}
	return l
}

// keyLook sets answers bolder and larger than givens, which holds up in plain black print.
func (c *composer) keyLook() *look {
	const borderShare = 0.7
	border := page.Pen{Color: c.AccentColor, Width: c.BorderWidth * borderShare}
	return &look{textSize: c.SmallSize, axisSize: c.SmallSize, numberShare: 0.54, givenShare: 0.82, heaviest: text.Bold, border: border}
}

// block is a board, measured.
type block struct {
	*board.Board
	*look
	section            int
	step               int // that it shows, if it is a figure
	label, totalName   text.Line
	widest             float64 // the width of any of its numbers, in ems
	least, usual, most float64 // cell sizes
	note               prose   // under the grid
	startsRow          bool    // on the sheet, if this is its answer
	plain              *block  // the same without its sums, if they are optional
	notes
	explanation
	overflow
	compression
	magnification
}

func (c *composer) newBlock(b *board.Board, l *look, count int) block {
	return block{
		Board: b, look: l, widest: c.widestShape(b.Widest, l.heaviest),
		label:     c.setter.Line(dotted(strconv.Itoa(count)+b.Sign, b.Name), text.Bold),
		totalName: c.line(b.TotalName, text.Regular),
	}
}

func (c *composer) questionBlock(sheet *Sheet, question *board.Board, l *look, count int) block {
	b := c.newBlock(question, l, count)
	b.note = c.small(b.Note, nil)
	least := c.CellSize * squeeze
	if c.CutLines {
		owner := dotted(text.Isolated(c.label(sheet)), c.code(sheet))
		b.note = c.coded(c.small(b.Note+"\n"+owner, nil), sheet)
		least = max(least, leastCard*c.SmallSize/float64(b.Order))
	}
	b.notes = c.measureNotes(question)
	b.setCells(c, least, c.CellSize, c.CellSize*largestGrowth, c.TextSize)
	if question.SumsAreOptional {
		bare := *question
		bare.Sums, bare.SumsAreOptional = nil, false
		b.plain = new(c.questionBlock(sheet, &bare, l, count))
	}
	return b
}

func (c *composer) answerBlock(answer *board.Board, l *look, count int, showLevel bool) block {
	b := c.newBlock(answer, l, count)
	b.note = c.small(b.Note, nil)
	if showLevel {
		b.note.text = dotted(b.Note, b.Level)
	}
	usual := c.CellSize * keyCellShare
	b.setCells(c, 0, usual, keyGrowth*usual, c.SmallSize)
	if len(b.Steps) > 0 {
		b.usual = max(b.least, min(roundUp(b.usual*explainedCell), roundDown((c.width-b.axisRoom())/b.cellsAcross())))
		b.most = b.usual
		b.explain(c)
	}
	return b
}

func (b *block) side(cell float64) float64 { return cell * float64(b.Order) }

// numeralHeight is the room, in ems, that a number takes.
func (b *block) numeralHeight() float64 {
	if b.Stacked {
		return stackHeight
	}
	return 1
}

// legible is the smallest size at which no part of a number is below size.
func (b *block) legible(size float64) float64 {
	if b.Stacked {
		return size / partScale
	}
	return size
}

// cellFor is the cell in which the numbers have this size.
func (b *block) cellFor(size float64) float64 {
	return size * max(b.widest/widthShare, b.numeralHeight()/widthShare, tightestCell)
}

// numberSize is the inverse of cellFor, in a cell with room to spare.
func (b *block) numberSize(c *composer, cell float64) float64 {
	share := b.numberShare
	if b.Stacked {
		share *= fractionShare
	}
	size := min(cell*share, cell/b.cellFor(1), b.measureRowHeight(cell)/b.getMinRowEms())
	return max(b.rounded(c, size), b.minSizes.number)
}

// computeGivenSize returns the size of the givens beside answers of numberSize.
func (b *block) computeGivenSize(c *composer, numberSize float64) float64 {
	return max(b.rounded(c, numberSize*b.givenShare), b.minSizes.given)
}

// rounded takes a number's size down to half a point, and keeps it legible.
func (b *block) rounded(c *composer, size float64) float64 {
	return max(math.Floor(2*size)/2, b.legible(c.SmallSize))
}

// setCells keeps the cells large enough for the numbers, and the grid as wide as its caption.
func (b *block) setCells(c *composer, least, usual, most, usualSize float64) {
	forWords := max(b.captionWidth(c), b.promptWidth(c)) / float64(b.Order)
	b.minCellWidth = max(least, b.cellForSums(c), forWords)
	b.least = roundUp(max(b.minCellWidth, b.cellFor(b.legible(c.SmallSize))))
	b.usual = roundUp(max(b.least, usual, b.cellFor(b.legible(usualSize))))
	b.most = max(b.usual, most)
}

// cellStep is the grain of cell sizes, which keeps a grid's lines evenly spaced in a PDF.
const cellStep = 0.2

func roundUp(cell float64) float64   { return math.Ceil(cell/cellStep-1e-6) * cellStep }
func roundDown(cell float64) float64 { return math.Floor(cell/cellStep+1e-6) * cellStep }

func (b *block) labelWidth() float64 {
	if b.hasBadge {
		return max(badgeSide, b.label.Width+badgePadding) * b.textSize
	}
	return b.label.Width * b.textSize
}

func (b *block) totalSize() float64 { return b.legible(b.textSize) }

// totalRoom is the room for any total, or for a pupil to write it. That room
// goes by the cells, so that it gives nothing away.
func (b *block) totalRoom(c *composer) float64 {
	if b.Total.Role == board.Gap {
		return (b.widest + writingRoom) * b.textSize
	}
	return c.widestShape(b.Totals, text.Bold) * b.totalSize()
}

func (b *block) captionWidth(c *composer) float64 {
	return b.labelWidth() + (labelGap+b.totalName.Width+totalGap)*b.textSize + b.totalRoom(c)
}

func (b *block) captionHeight() float64 {
	return b.totalSize()*(b.numeralHeight()+captionLead) + b.textSize*captionGap
}

func (b *block) width(c *composer, cell float64) float64 {
	switch {
	case b.stepsBelow || b.inList || b.isSplit:
		return c.width
	case b.isExplained():
		return b.stepsLeft + b.stepsWidth
	}
	return b.cellsWide()*cell + 2*b.padding
}

// cellsWide counts the sums and the tiles too.
func (b *block) cellsWide() float64 { return max(b.cellsAcross(), float64(b.tileColumns())) }

// gridTop is how far below the top of the block its grid starts.
func (b *block) gridTop(cell float64) float64 {
	return max(b.captionHeight()+b.axisRoom(), b.sumsDepth(cell))
}

// height excludes the steps, and the tray and list of a split block.
func (b *block) height(c *composer, cell float64) float64 {
	side := b.side(cell)
	height := b.gridTop(cell) + b.measureGridHeight(cell) + b.sumsDepth(cell) + b.promptHeight() + 2*b.padding
	if !b.isSplit {
		height += b.tray(c, side).height() + b.list(c).height()
	}
	if b.note.text != "" {
		lines := c.wrapped(b.note.widest(), side/c.SmallSize)
		height += (float64(len(lines))*c.LineSpacing + noteGap) * c.SmallSize
	}
	return height
}
