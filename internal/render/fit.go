package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// askedGrowth lets cells grow further where a few to a page were asked for.
const askedGrowth = 1.6

// newRun keeps each block within a page, so that one large grid does not shrink the others.
// It does not modify passages.
func (c *composer) newRun(f frame, passages []passage) (*run, error) {
	r := &run{composer: c, frame: f, passages: cloneBlockGroups(passages), widest: c.width, room: math.Inf(1)}
	header, contentHeight := f.first, r.bottom()-c.Margins.Top
	for _, p := range r.passages {
		headings := max(p.above.height+p.heading.height, p.again.height)
		pageHeight := contentHeight - f.later.height - p.again.height
		for i := range p.blocks {
			b, availableHeight := &p.blocks[i], contentHeight-header.height-headings
			if p.perPage > 0 && !b.isExplained() {
				b.most *= askedGrowth
			}
			if f.allowsOverflow && i > 0 {
				availableHeight = pageHeight
			}
			if !r.fitBlock(b, availableHeight, pageHeight) {
				return nil, c.tooLarge(b)
			}
			if b.isDeferred {
				availableHeight = pageHeight
			}
			r.room = min(r.room, availableHeight)
			r.widest = min(r.widest, b.side(b.most))
			r.explained = r.explained || b.isExplained()
			header = f.later
		}
		header = f.later
	}
	return r, nil
}

func cloneBlockGroups(groups []passage) []passage {
	clones := slices.Clone(groups)
	for i := range clones {
		clones[i].blocks = slices.Clone(clones[i].blocks)
	}
	return clones
}

// placeNotes keeps any notes in their cells if those can be large enough, and then limits the cells.
func (b *block) placeNotes(c *composer, room float64) bool {
	if b.noteCount > 0 {
		roomy := *b
		roomy.minCellWidth = max(b.minCellWidth, b.cellWithNote(c.SmallSize, b.minWritingHeight))
		roomy.least = max(b.least, roundUp(roomy.minCellWidth))
		roomy.usual = max(roomy.least, b.usual, b.cellWithNote(c.TextSize*usualNote, c.CellSize))
		roomy.most = max(b.most, roomy.usual)
		if roomy.limitCells(c, room) {
			*b = roomy
			return true
		}
		b.inList = true
	}
	return b.limitCells(c, room)
}

// limitCells reports whether the block can be legible in this height.
func (b *block) limitCells(c *composer, room float64) bool {
	b.most = roundDown(min(b.most, (c.width-2*b.padding-b.axisRoom())/b.cellsWide()))
	if b.isCompressible {
		return b.compressCells(c, room)
	}
	return b.reduceCellsToHeight(c, room)
}

// reduceCellsToHeight reduces the largest cell of b until b fits availableHeight, and reports whether it is still legible.
func (b *block) reduceCellsToHeight(c *composer, availableHeight float64) bool {
	for b.most >= b.least && b.opening(c, b.most) > availableHeight {
		excess := b.opening(c, b.most) - availableHeight
		b.most = roundDown(b.most - max(cellStep, excess/float64(2*b.Order)))
	}
	b.usual = min(b.usual, b.most)
	return b.most >= b.least-cellStep/2
}

// fit finds how many pages the usual cells take, and then the best way to fill those pages.
func (r *run) fit() (placement, error) {
	least, count := candidate{columns: r.mostColumns(), perPage: r.passages[0].perPage}, 0
	for _, p := range r.passages {
		count += len(p.blocks)
	}
	budget := r.place(least)
	if budget.pages == impossible {
		return budget, r.tooMany(least)
	}
	if count == 0 {
		return budget, nil
	}
	const rowGrowth = 2 // larger cells seldom take more than this many times the rows of the smallest
	r.bandCapacity = rowGrowth * len(budget.bands)
	if least.perPage == 0 || r.explained {
		budget = r.usualPages(budget)
	}
	budget.first = min(budget.first, (count+budget.pages-1)/budget.pages)

	if mirrored, ok := r.mirror(budget); ok {
		return mirrored, nil
	}
	fewest := 2
	if count <= 2 || least.perPage == 1 || least.perPage == 2 {
		fewest = 1
	}
	widest := r.grow(budget.candidate, budget)
	choices, narrower := []placement{widest}, budget.candidate
	for narrower.columns = widest.firstRow().columns - 1; narrower.columns >= fewest; narrower.columns-- {
		if !r.place(narrower).keepsTo(budget) {
			break
		}
		choices = append(choices, r.grow(narrower, budget))
	}
	return slices.MaxFunc(choices, func(a, b placement) int { return cmp.Compare(a.score(widest), b.score(widest)) }), nil
}

// mostColumns is the same for every row of explanations, which are easy to miss in ragged columns.
// Where only some blocks have one, the rest would then waste the page.
func (r *run) mostColumns() int {
	columns := math.MaxInt
	for _, p := range r.passages {
		for i := range p.blocks {
			b := &p.blocks[i]
			if !b.isExplained() {
				return math.MaxInt
			}
			columns = min(columns, r.across(b.width(r.composer, b.usual)))
		}
	}
	return columns
}

// mirror gives a key the rows of its sheets, if that takes no more pages.
func (r *run) mirror(budget placement) (placement, bool) {
	if r.explained || r.passages[0].blocks == nil || !r.passages[0].blocks[0].startsRow {
		return placement{}, false
	}
	c := candidate{level: min(budget.level, snugLevel), mirrors: true}
	for _, p := range r.passages {
		inRow := 0
		for i := range p.blocks {
			if p.blocks[i].startsRow {
				inRow = 0
			}
			inRow++
			c.columns = max(c.columns, inRow)
		}
	}
	budget.first = 0
	if !r.place(c).keepsTo(budget) {
		return placement{}, false
	}
	return r.grow(c, budget), true
}

func (p placement) firstRow() row { return p.bands[slices.IndexFunc(p.bands, band.hasBlocks)].row }

func (p placement) firstCell() float64 {
	row := p.firstRow()
	return row.scale.cell(&row.blocks[0])
}

// score ranks placements of the same pages. Fewer columns use a page's height
// better, and are worth cells slightly smaller than those of the widest.
func (p placement) score(widest placement) float64 {
	const slightlySmaller = 0.85
	if p.firstCell() < slightlySmaller*widest.firstCell() {
		return 0
	}
	return 1 / float64(p.columns)
}

// Cells go below their usual size only to save pages, or to fill a first page.
const (
	snugLevel   = 0.65
	tightLevel  = 0.35
	worthwhile  = 0.8 // of the pages
	gapingShare = 0.2 // of a page left empty
)

func (r *run) usualPages(smallest placement) placement {
	at := func(level float64) placement {
		return r.place(candidate{level: level, columns: smallest.columns, perPage: smallest.perPage})
	}
	chosen := at(usualLevel)
	if chosen.pages == 1 {
		return chosen
	}
	if snug := at(snugLevel); float64(snug.pages) <= worthwhile*float64(chosen.pages) || snug.fills(chosen) {
		chosen = snug
	}
	if tight := at(tightLevel); chosen.pages > 1 && tight.fills(chosen) {
		chosen = tight
	}
	if chosen.pages == impossible {
		return smallest
	}
	return chosen
}

// fills reports whether p fills a first page that the other leaves gaping.
func (p placement) fills(other placement) bool {
	return other.spare > gapingShare && p.spare <= gapingShare && p.first > other.first && p.pages <= other.pages
}

func (p placement) keepsTo(budget placement) bool {
	return p.pages <= budget.pages && p.first >= budget.first
}

// grow raises a candidate's level as far as the budget allows.
func (r *run) grow(c candidate, budget placement) placement {
	const precision = 0.002
	best := r.place(c)
	for high := float64(largestLevel); high-best.level > precision; {
		c.level = (best.level + high) / 2
		if tried := r.place(c); tried.keepsTo(budget) {
			best = tried
		} else {
			high = c.level
		}
	}
	return best
}

func (c *composer) tooLarge(b *block) error {
	paper := LargerPaper
	if c.Paper.Width > c.Paper.Height {
		paper += " or `orientation: portrait`"
	}
	return &Misfit{
		Key: "order", Section: b.section,
		Message: fmt.Sprintf("a %d×%d grid needs cells of %s to be legible, and then does not fit on this paper with its text",
			b.Order, b.Order, millimetres(b.least)),
		Hint: "use " + paper + ", a smaller `order`, shorter numbers or text, or a template with smaller type",
	}
}

func (r *run) tooMany(c candidate) error {
	for i, p := range r.passages {
		header := r.header(min(i, 1))
		if r.Margins.Top+max(header.height, r.later.height+p.heading.height) > r.bottom() {
			const message = "this section’s text does not fit on a page"
			const hint = "use " + LargerPaper + " or smaller type, or split long `instructions` among sections"
			return &Misfit{Key: "instructions", Section: p.section, Message: message, Hint: hint}
		}
	}
	at := slices.IndexFunc(r.passages, func(p passage) bool { return p.blocks != nil })
	first, asked := &r.passages[at].blocks[0], c.perPage
	if asked == 0 {
		return r.tooLarge(first)
	}
	for c.perPage > 1 && r.place(c).pages == impossible {
		c.perPage--
	}
	return &Misfit{
		Key: r.perPageKey, Section: first.section,
		Message: fmt.Sprintf("%d of these grids do not fit legibly on a page; %d do", asked, c.perPage),
		Hint:    fmt.Sprintf("try `%s: %d`, or %s", r.perPageKey, c.perPage, LargerPaper),
	}
}
