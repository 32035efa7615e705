package render

import (
	"slices"

	"worksheets/internal/board"
	"worksheets/internal/render/page"
	"worksheets/internal/render/text"
)

const (
	stageGap     = 1.2  // between stages, in ems
	stageMargins = 2    // cells beside a stage's grid, for sums and for arrows that leave it
	stageCell    = 0.72 // the most that its cell is of cell_size
)

// lessonRows sets the stages of a lesson like a comic strip: each has its number, its grid, and then its words.
func (c *composer) lessonRows(stages []board.Board) (rows []strip) {
	if stages == nil {
		return nil
	}
	look := c.keyLook()
	look.givenShare, look.numberShare = 0.9, 0.52
	last := c.newBlock(&stages[len(stages)-1], look, 0)
	cells, gap := float64(last.Order+stageMargins), stageGap*c.TextSize
	least := max(last.cellFor(c.SmallSize), last.cellForSums(c))
	columns := 3
	if len(stages)%columns != 0 {
		columns = 2
	}
	columns = max(1, min(columns, int((c.width+gap)/(least*cells+gap))))
	width := (c.width+gap)/float64(columns) - gap
	cell := roundDown(min(width/cells, max(least, c.CellSize*stageCell)))
	count := 0
	for row := range slices.Chunk(stages, columns) {
		var panels strip
		margin := cell / 4
		if slices.ContainsFunc(row, needsMargin) {
			margin = cell
		}
		for i := range row {
			count++
			panel := c.stage(c.newBlock(&row[i], look, count), count, float64(i)*(width+gap), width, cell, margin)
			height := max(panels.height, panel.height)
			panels.height, panel.height = height, height // so that their tops align
			panels = beside(panels, panel)
		}
		rows = append(rows, panels.then(c.TextSize*0.8))
	}
	return rows
}

func needsMargin(b board.Board) bool {
	return b.Sums != nil || slices.ContainsFunc(b.Marks, func(m board.Mark) bool { return m.Down != 0 })
}

func (c *composer) stage(b block, count int, x, width, cell, margin float64) strip {
	left, size := x+(width-b.side(cell))/2, b.stepSize(c)
	label := prose{text: c.stepName(count), role: page.Subheading, size: size, weight: text.Bold, color: c.AccentColor}
	words := prose{text: b.Note, role: page.Paragraph, size: size, color: c.Color}
	picture := strip{b.side(cell) + 2*margin, func(c *canvas, y float64) {
		b.drawGrid(c, onGrain(c.left+left)-c.left, y+margin, cell, b.border)
	}}
	return stack(c.paragraph(label, x, width), picture, c.paragraph(words, x, width))
}
