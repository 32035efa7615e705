package render

import (
	"iter"
	"math"

	"worksheets/internal/board"
)

// The size of a grid's numbers depends on how its page is filled, so no fixed size is always larger than that of
// another style. A magnified style therefore lays each sheet and key out twice: first in ReferenceStyle, to measure
// every grid, and then in its own settings, with multiples of those measurements as minimums.

const (
	magnificationStep = 0.01 // by which the factor is reduced for a grid that its paper cannot hold
	fontSizeStep      = 0.1  // in points
)

// gridSizes are the cell width and the font sizes of one grid, in points.
type gridSizes struct{ cell, number, given, note, sum float64 }

// scaleSizes multiplies s by factor. Font sizes go to the next higher step, so that rounding never makes one too small.
func (s gridSizes) scaleSizes(factor float64) gridSizes {
	scaleFont := func(size float64) float64 { return (math.Floor(size*factor/fontSizeStep+1e-6) + 1) * fontSizeStep }
	return gridSizes{
		cell: roundUp(s.cell * factor), number: scaleFont(s.number), given: scaleFont(s.given), note: scaleFont(s.note),
		sum: s.sum * min(1, factor), // the sums beside a grid only keep their size
	}
}

// magnification holds the sizes of a block in a magnified style. Both are zero in any other style.
type magnification struct {
	referenceSizes gridSizes
	minSizes       gridSizes
}

// newReferenceComposer returns a composer for d in its ReferenceStyle, or nil if d is not magnified or the reference
// leaves no space for text.
func newReferenceComposer(d *Design) *composer {
	if d.Magnification <= 1 {
		return nil
	}
	design := *d
	design.Style = d.ReferenceStyle
	design.Magnification = 1
	design.CutLines = d.CutLines // the boards of cards carry their rules
	reference, err := newComposer(&design)
	if err != nil {
		return nil
	}
	reference.isReference = true
	return reference
}

// applyReferenceSizes calls layOut with the reference composer of c, and gives each block of passages the sizes that
// it has there. It changes nothing if c is not magnified or layOut fails.
func (c *composer) applyReferenceSizes(f *frame, passages []passage, layOut func(reference *composer) error) {
	reference := c.reference
	if reference == nil {
		return
	}
	// A key's layout depends on whether pages precede it.
	reference.sides, reference.bookmarks, reference.isBook = make([]side, min(1, len(c.sides))), nil, c.isBook
	if layOut(reference) != nil {
		return
	}
	sizes := reference.measureGrids()
	for _, p := range passages {
		for i := range p.blocks {
			p.blocks[i].referenceSizes, sizes = sizes[0], sizes[1:]
		}
	}
	f.allowsOverflow = true
	f.canReducePerPage = func() bool { return true }
}

// measureGrids returns the sizes of every grid on the pages of c, in order.
func (c *composer) measureGrids() (sizes []gridSizes) {
	for _, s := range c.sides {
		for _, placed := range s.bands {
			for i := 0; i < len(placed.blocks) && !placed.isContinuation; i++ {
				b := &placed.blocks[i]
				sizes = append(sizes, b.measureSizes(c, placed.scale.cell(b)))
			}
		}
	}
	return sizes
}

// measureSizes returns the sizes at which b is drawn with cells of the given width.
func (b *block) measureSizes(c *composer, cell float64) gridSizes {
	sizes := gridSizes{cell: cell, number: b.numberSize(c, cell), note: b.computeNoteSize(c, cell)}
	sizes.given = b.computeGivenSize(c, sizes.number)
	for _, sum := range b.Sums {
		if _, size := b.measureSum(c, sum.Cell, cell); sum.Role != board.Gap {
			sizes.sum = max(sizes.sum, size)
		}
	}
	return sizes
}

// listMagnifiedBlocks yields versions of b in order of preference: from the style's Magnification down to the
// style's own minimum sizes, each with its optional sums and then without.
func (c *composer) listMagnifiedBlocks(b block) iter.Seq[block] {
	return func(yield func(block) bool) {
		for factor := c.Magnification; factor > 0 && b.referenceSizes.cell > 0; factor -= magnificationStep {
			if !yield(b.scaleNumbers(c, factor)) || b.plain != nil && !yield(b.removeSums().scaleNumbers(c, factor)) {
				return
			}
		}
		yield(b)
	}
}

// scaleNumbers returns b with cells that hold numbers of factor times their reference size.
func (b block) scaleNumbers(c *composer, factor float64) block {
	b.minSizes = b.referenceSizes.scaleSizes(factor)
	if b.Sums != nil { // their size follows the cell's
		b.minCellWidth = max(b.minCellWidth, b.referenceSizes.cell*min(1, factor))
	}
	b.least = roundUp(max(b.least, b.minCellWidth, b.cellFor(b.minSizes.number)))
	if !b.isExplained() {
		b.usual = max(b.usual, b.least, b.minSizes.cell)
	} else if b.least > b.usual {
		b.usual, b.explanation = b.least, explanation{}
		b.explain(c)
	}
	b.most = max(b.most, b.usual)
	return b
}
