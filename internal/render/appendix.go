package render

// appendix is the tray or the list of a split block. It is as wide as the page, and a page may end after any row.
type appendix struct {
	rowCount  int
	rowHeight float64
	padding   float64 // the height that each page's part needs besides its rows
	isAtomic  bool    // it moves to the next page if that keeps it in one part
	drawRows  func(c *canvas, y float64, from, to int)
}

func (a appendix) measureHeight(rowCount int) float64 {
	return float64(rowCount)*a.rowHeight + a.padding
}

// listAppendices returns what follows the grid of b, in reading order, or nil if b is not split.
func (b *block) listAppendices(c *composer, cell float64) (appendices []appendix) {
	if !b.isSplit {
		return nil
	}
	if len(b.Tray) > 0 {
		t := b.tray(c, c.width)
		if b.HasTiles {
			t = b.tray(c, b.side(cell)) // a tile is the size of a cell
		}
		appendices = append(appendices, appendix{
			rowCount: t.rows, rowHeight: t.rowHeight, padding: t.height() - float64(t.rows)*t.rowHeight, isAtomic: true,
			drawRows: func(c *canvas, y float64, from, to int) {
				part := t
				part.rows = to - from
				part.draw(c, b.Tray[from*t.columns:min(to*t.columns, len(b.Tray))], 0, y, c.width)
			},
		})
	}
	if b.inList {
		l := b.list(c)
		appendices = append(appendices, appendix{
			rowCount: l.rows, rowHeight: l.rowHeight, padding: l.size * noteGap,
			drawRows: func(c *canvas, y float64, from, to int) { b.drawListRows(c, l, y, from, to) },
		})
	}
	return appendices
}

// canPaginateAppendices reports whether a page of pageHeight holds at least one row of each appendix.
func (b *block) canPaginateAppendices(c *composer, pageHeight float64) bool {
	for _, a := range b.listAppendices(c, b.most) {
		if b.buildContinuationLabel().height+a.measureHeight(1) > pageHeight {
			return false
		}
	}
	return true
}

// buildContinuationLabel repeats the puzzle's number at the top of a page that continues it.
func (b *block) buildContinuationLabel() strip {
	return strip{b.textSize * (1 + captionGap), func(c *canvas, y float64) {
		c.write(b.label, 0, y+b.textSize/2, b.textSize, c.AccentColor)
	}}.aside()
}

// addAppendices places the appendices of b, which belongs to g, below its grid and on later pages.
func (p *placer) addAppendices(b *block, cell float64, g *passage) {
	label := b.buildContinuationLabel()
	pageHeight := p.bottom() - p.Margins.Top - p.later.height - g.again.height - label.height
	for _, a := range b.listAppendices(p.composer, cell) {
		minRowCount := 1
		if a.isAtomic && a.measureHeight(a.rowCount) <= pageHeight {
			minRowCount = a.rowCount
		}
		for from := 0; from < a.rowCount; {
			if p.y+a.measureHeight(minRowCount) > p.bottom() {
				p.turnPage()
				p.addStrip(g.again)
				p.addStrip(label)
				p.placed = 1
			}
			fittingRowCount := max(minRowCount, int((p.bottom()-p.y-a.padding)/a.rowHeight))
			first, end := from, min(a.rowCount, from+fittingRowCount)
			part := strip{a.measureHeight(end - first), func(c *canvas, y float64) { a.drawRows(c, y, first, end) }}
			p.add(band{height: part.height, strip: part, isContinuation: true})
			from = end
		}
	}
}
