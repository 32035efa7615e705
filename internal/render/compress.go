package render

// The limits of a compressed cell.
const (
	maxNumberWidthShare = 0.94 // of the cell's width
	minRowEms           = 1.2  // in ems of its number
	maxSumRowShare      = 0.5  // the height of an unstacked sum's number, to that of the cell
)

// compression reduces the padding around the numbers of a grid that is too large for its page, so that the
// numbers keep their size.
type compression struct {
	isCompressible bool
	canFlatten     bool    // its cells may be wider than they are high
	minCellWidth   float64 // that the caption, sums, notes and handwriting need
	rowReduction   float64 // a cell's width minus its height
}

func (b *block) measureRowHeight(cell float64) float64 { return cell - b.rowReduction }

func (b *block) measureGridHeight(cell float64) float64 {
	return b.measureRowHeight(cell) * float64(b.Order)
}

// getMinRowEms returns the height of a compressed cell, in ems of its number.
func (b *block) getMinRowEms() float64 { return max(minRowEms, b.numeralHeight()) }

// getMinSumRowEms returns the height of a compressed cell, in ems of the sum at the end of its row.
func (b *block) getMinSumRowEms() float64 {
	if b.Stacked {
		return stackHeight / sumHeight
	}
	return 1 / maxSumRowShare
}

// measureMinCell returns the width and the height of the smallest legible cell of b.
func (b *block) measureMinCell(c *composer) (width, height float64) {
	size := max(b.legible(c.SmallSize), b.minSizes.number)
	width = max(b.minCellWidth, size*b.widest/maxNumberWidthShare, size*b.getMinRowEms())
	height = max(b.minWritingHeight, size*b.getMinRowEms())
	if b.Sums != nil {
		height = max(height, max(b.legible(c.SmallSize), b.minSizes.sum)*b.getMinSumRowEms())
	}
	if b.inList {
		width = max(width, b.measureWidestCellName(c)+c.LineWidth)
		height = max(height, c.SmallSize+b.minWritingHeight)
	} else if b.noteCount > 0 {
		height = max(height, b.noteHeight(b.getMinNoteSize(c))+b.minWritingHeight)
	}
	return roundUp(width), roundUp(height)
}

// compressCells reduces the cells of b no further than its largest cell and availableHeight require, and reports
// whether they are still legible.
func (b *block) compressCells(c *composer, availableHeight float64) bool {
	minWidth, minHeight := b.measureMinCell(c)
	preferredWidth := max(minWidth, min(b.least, b.most))
	if b.canFlatten {
		excess := b.opening(c, preferredWidth) - availableHeight
		b.least = preferredWidth
		b.rowReduction = max(0, min(roundUp(excess/float64(b.Order)), preferredWidth-minHeight))
	} else {
		b.least = min(preferredWidth, max(minWidth, minHeight))
	}
	if !b.reduceCellsToHeight(c, availableHeight) {
		return false
	}
	b.least = min(preferredWidth, b.most)
	// A narrower grid can be taller with its text, because its tray and note wrap into more rows.
	for b.least < b.most-cellStep/2 && b.opening(c, b.least) > availableHeight {
		b.least = roundUp(b.least + cellStep)
	}
	b.usual = max(b.usual, b.least)
	return true
}
