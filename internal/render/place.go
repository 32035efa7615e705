package render

import (
	"math"
	"slices"

	"worksheets/internal/board"
)

// passage is blocks under one heading.
type passage struct {
	title    string
	section  int // the first of those that it holds
	heading  strip
	above    strip // before the heading, if that opens a page
	again    strip // at the top of each page that the passage runs on to
	blocks   []block
	perPage  int
	newPage  bool
	together bool // better moved whole to the next page than split
}

// add measures a section's boards, in order.
func (p *passage) add(section int, boards []board.Board, measure func(*board.Board) block) {
	p.blocks = slices.Grow(p.blocks, len(boards))
	for i := range boards {
		b := measure(&boards[i])
		b.section = section
		p.blocks = append(p.blocks, b)
	}
}

// frame is the fixed parts of a sheet's or a key's pages.
type frame struct {
	first, later, footer strip
	gap                  float64 // between blocks
	stretch              float64 // how much of a row's height may be added to fill a page
	perPageKey           string
	allowsOverflow       bool        // see overflow
	isPerPageMaximum     bool        // a page may hold fewer blocks than its quota
	canReducePerPage     func() bool // reports whether an unmet quota may become a maximum; nil if it never may
}

// run is the passages from one forced page break to the next, which share their sizes.
type run struct {
	*composer
	frame
	passages []passage
	widest   float64 // the side that every grid can grow to
	room     float64 // the height that every page has for a row

	bandCapacity int // that each placement preallocates

	// How long explanations are varies with the seed, so with them a page's quota is only a limit.
	explained bool
}

func (r *run) header(page int) strip {
	if page == 0 {
		return r.first
	}
	return r.later
}

func (r *run) bottom() float64 { return r.Paper.Height - r.Margins.Bottom - r.footer.height }

// across is how many blocks of this width fit side by side.
func (r *run) across(width float64) int {
	const slack = 0.01
	return max(1, int((r.width+r.gap+slack)/(width+r.gap)))
}

// scale picks a cell size for every block. From 0 to 1 cells go from their least
// to their usual size. Above 1 the grids grow towards a common side, so that mixed
// orders look alike.
type scale struct{ level, width float64 }

const (
	usualLevel   = 1
	largestLevel = 2
)

func (s scale) cell(b *block) float64 {
	if s.level <= usualLevel {
		return roundDown(b.least + s.level*(b.usual-b.least))
	}
	return roundDown(min(b.most, max(b.usual, (s.level-usualLevel)*s.width/float64(b.Order))))
}

// candidate is one way to place a run.
type candidate struct {
	level   float64
	columns int  // at most
	perPage int  // 0 for no quota
	mirrors bool // the rows of the sheet
}

// placement is where a candidate puts everything.
type placement struct {
	candidate
	bands []band
	pages int     // impossible if it does not fit
	first int     // blocks on the first page
	spare float64 // the share of that page left empty
}

const impossible = math.MaxInt

// place changes nothing, so candidates can be tried in any order.
func (r *run) place(c candidate) placement {
	p := placer{run: r, candidate: c, page: -1, bands: make([]band, 0, r.bandCapacity)}
	p.turnPage()
	p.crowded = p.y > r.bottom()
	for i := 0; i < len(r.passages) && !p.crowded; i++ {
		p.addPassage(&r.passages[i])
	}
	result := placement{candidate: c, bands: p.bands, pages: p.page + 1}
	if p.crowded {
		result.pages = impossible
	}
	for i := 0; i < len(p.bands) && p.bands[i].page == 0; i++ {
		b := &p.bands[i]
		result.first += len(b.blocks)
		result.spare = (r.bottom() - b.y - b.height) / r.Paper.Height
	}
	return result
}

// placer is the working state of one call of place.
type placer struct {
	*run
	candidate
	bands   []band
	page    int
	y       float64
	placed  int  // blocks on this page
	fresh   bool // nothing is on this page yet
	crowded bool // a block, or a page's quota of them, did not fit
}

// Shares of the paper's height.
const (
	shortShare = 1.0 / 3 // below which something is moved whole, or stands beside another
	splitShare = 1.0 / 4 // from which an explanation may be split
)

func (p *placer) turnPage() {
	p.page++
	p.y = p.Margins.Top + p.header(p.page).height
	p.placed, p.fresh = 0, true
}

func (p *placer) add(b band) {
	b.page, b.y = p.page, p.y
	p.bands = append(p.bands, b)
	p.y += b.height
	p.fresh = false
}

func (p *placer) addStrip(s strip) {
	if s.height > 0 {
		p.add(band{height: s.height, strip: s})
	}
}

func (p *placer) addPassage(g *passage) {
	if g.together && p.perPage == 0 && !p.fresh {
		if height := p.heightOf(g); p.y+height > p.bottom() && height < p.Paper.Height*shortShare {
			p.turnPage()
		}
	}
	isDeferred := len(g.blocks) > 0 && g.blocks[0].isDeferred
	switch {
	case isDeferred:
		p.addText(g)
		p.turnPage()
	case g.blocks == nil && g.heading.height > 0:
		p.addText(g)
	}
	for rest := g.blocks; len(rest) > 0 && !p.crowded; {
		if p.perPage > 0 && p.placed == p.perPage {
			p.turnPage()
		}
		opens := len(rest) == len(g.blocks) && !isDeferred
		var above, heading strip
		switch {
		case opens && p.fresh:
			above, heading = g.above, g.heading
		case opens:
			heading = g.heading
		case p.fresh:
			heading = g.again
		}
		next, availableHeight := p.nextRow(rest), p.bottom()-p.y-above.height-heading.height
		// With the smallest cells on an empty page, the only way to lower a row is to shorten it.
		for p.allowsOverflow && p.fresh && p.level == 0 && len(next.blocks) > 1 && next.height > availableHeight {
			next = p.nextRow(rest[:len(next.blocks)-1])
		}
		if p.unbroken(next) > availableHeight {
			p.crowded = p.fresh || p.perPage > 0 && p.placed > 0 && !p.explained && !p.isPerPageMaximum
			p.turnPage()
			continue
		}
		start := len(p.bands)
		p.addStrip(above)
		p.addStrip(heading)
		p.addRow(next, g)
		if opens {
			p.bands[start].opens = g
		}
		rest = rest[len(next.blocks):]
	}
}

// addText places the heading of g without any of its blocks.
func (p *placer) addText(g *passage) {
	if p.y+g.heading.height > p.bottom() && (!p.fresh || p.allowsOverflow && p.page == 0) {
		if p.fresh {
			p.add(band{}) // every page needs a band
		}
		p.turnPage()
	}
	if p.fresh {
		p.addStrip(g.above)
	}
	p.crowded = p.y+g.heading.height > p.bottom()
	p.add(band{height: g.heading.height, strip: g.heading, opens: g})
}

func (p *placer) heightOf(g *passage) float64 {
	height := g.heading.height - p.gap
	for rest := g.blocks; len(rest) > 0; {
		next := p.nextRow(rest)
		height += next.height + p.gap
		rest = rest[len(next.blocks):]
	}
	return height
}

// nextRow takes as many blocks as fit side by side.
func (p *placer) nextRow(blocks []block) band {
	most := min(len(blocks), p.columns)
	if p.perPage > 0 {
		most = min(most, p.perPage-p.placed)
	}
	next := band{scale: scale{p.level, p.widest}, gap: p.gap, to: math.MaxInt, isFlush: p.explained}
	widest := 0.0
	for i := range most {
		b := &blocks[i]
		cell := next.scale.cell(b)
		widest = max(widest, b.width(p.composer, cell))
		columns := p.across(widest)
		height := max(next.height, b.wholeHeight(p.composer, cell))
		// Only a block on its own can be split between pages.
		isLong := (b.isExplained() || blocks[0].isExplained()) && height > p.Paper.Height*shortShare
		if i > 0 && (columns <= i || p.mirrors && b.startsRow || isLong || p.explained && height > p.room) {
			break
		}
		next.blocks, next.columns, next.height = blocks[:i+1], min(columns, p.columns), height
	}
	return next
}

// unbroken is the height of what must go on one page: a row, or the grid and
// the first steps of a long explanation.
func (p *placer) unbroken(next band) float64 {
	b := &next.blocks[0]
	if len(next.blocks) > 1 || !b.isExplained() || next.height < min(p.Paper.Height*splitShare, p.room) {
		return next.height
	}
	return min(next.height, b.opening(p.composer, next.scale.cell(b)))
}

// addRow adds next, and continues its steps, tray or list over as many pages as they take.
func (p *placer) addRow(next band, g *passage) {
	p.placed += len(next.blocks)
	b := &next.blocks[0]
	for b.isExplained() && p.y+next.height > p.bottom() && !p.crowded {
		part, top := next, 0.0
		if !next.isContinuation {
			top = b.stepsTop(p.composer, next.scale.cell(b))
		}
		part.height = p.bottom() - p.y
		part.to = b.stepsWithin(next.from, part.height-top)
		p.crowded = part.to <= next.from && (next.isContinuation || !b.isSplit)
		p.add(part)
		if part.to == len(b.stepLines) { // only rounding had made it seem too long
			p.y += p.gap
			return
		}
		p.turnPage()
		p.addStrip(g.again)
		next.from, next.height, next.isContinuation = part.to, b.stepsHeight(part.to), true
	}
	p.add(next)
	if b.isSplit {
		p.addAppendices(b, next.scale.cell(b), g)
	}
	p.y += p.gap
}
