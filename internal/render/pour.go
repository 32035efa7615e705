package render

import (
	"math"
	"slices"

	"worksheets/internal/render/page"
)

// pour adds the pages that hold the passages.
func (c *composer) pour(f frame, passages []passage) (result Extent, err error) {
	result.First = len(c.sides)
	for len(passages) > 0 {
		end := 1
		for end < len(passages) && !passages[end].newPage {
			end++
		}
		r, best, err := c.arrangeWithFallbacks(f, passages[:end])
		if err != nil {
			return result, err
		}
		first := len(c.sides)
		c.sides = append(c.sides, r.sidesOf(best.bands)...)
		result.record(best.bands, first, c.Paper.Height)
		f.first, f.footer = f.later, f.footer.aside()
		passages = passages[end:]
	}
	result.Last = len(c.sides) - 1
	return result, nil
}

// arrangeWithFallbacks relaxes one constraint after another until the passages fit.
func (c *composer) arrangeWithFallbacks(f frame, passages []passage) (*run, placement, error) {
	if r, best, err := c.arrange(f, passages); err == nil {
		return r, best, nil
	}
	if plain := withoutOptionalSums(passages); plain != nil {
		return c.arrangeWithFallbacks(f, plain)
	}
	f.allowsOverflow = true
	r, best, err := c.arrange(f, passages)
	if err == nil || f.canReducePerPage == nil || !f.canReducePerPage() {
		return r, best, err
	}
	f.isPerPageMaximum = true
	return c.arrange(f, passages)
}

func (c *composer) arrange(f frame, passages []passage) (*run, placement, error) {
	r, err := c.newRun(f, passages)
	if err != nil {
		return nil, placement{}, err
	}
	best, err := r.fit()
	return r, best, err
}

// record adds the chapters and the spots of a run's bands.
func (e *Extent) record(bands []band, firstPage int, paperHeight float64) {
	top := 0.0
	for i, b := range bands {
		index := firstPage + b.page
		if b.opens != nil && b.opens.title != "" {
			e.Chapters = append(e.Chapters, page.Bookmark{Title: b.opens.title, Page: index, Y: b.y})
		}
		if !b.hasBlocks() && !b.isContinuation {
			continue
		}
		bottom, next := paperHeight, 0.0
		if i+1 < len(bands) && bands[i+1].page == b.page {
			bottom = bands[i+1].y - b.gap/2
			next = bottom
		}
		if !b.isContinuation {
			e.Spots = append(e.Spots, slices.Repeat([]Spot{{index, index, top, bottom}}, len(b.blocks))...)
		} else {
			last := &e.Spots[len(e.Spots)-1]
			last.LastPage, last.Bottom = index, bottom
		}
		top = next
	}
}

// sidesOf gives each page its header and footer, and shares its spare height among its rows.
func (r *run) sidesOf(bands []band) (sides []side) {
	spacing := math.Inf(1)
	for index := 0; len(bands) > 0; index++ {
		end := slices.IndexFunc(bands, func(b band) bool { return b.page != index })
		if end < 0 {
			end = len(bands)
		} else {
			spacing = math.Inf(1) // only the last page takes its spacing from the one before
		}
		r.growLone(bands[:end])
		spacing = r.spread(bands[:end], spacing)
		header, footer := band{y: r.Margins.Top, strip: r.header(index)}, band{y: r.bottom(), strip: r.footer}
		if index > 0 {
			footer.strip = footer.strip.aside()
		}
		// A listener hears the footer first, so that it never cuts into a step.
		sides = append(sides, side{bands: append([]band{header, footer}, bands[:end]...)})
		bands = bands[end:]
	}
	return sides
}

// growLone lets a grid that has a page and its width to itself use them, whatever size the others are.
func (r *run) growLone(bands []band) {
	last := &bands[len(bands)-1]
	isAlone := len(last.blocks) == 1 && !slices.ContainsFunc(bands[:len(bands)-1], band.hasBlocks)
	if !isAlone || r.explained || last.blocks[0].isSplit || last.columns > 1 && r.passages[0].perPage != 1 {
		return
	}
	b := &last.blocks[0]
	for side := b.side(b.most); side > b.side(last.scale.cell(b)); side -= float64(b.Order) {
		grown := scale{largestLevel, side}
		if height := b.height(r.composer, grown.cell(b)); last.y+height <= r.bottom() {
			last.scale, last.height, last.columns = grown, height, 1
			return
		}
	}
}

// spread adds space below each row, up to limit, and returns how much.
func (r *run) spread(bands []band, limit float64) float64 {
	last, rows := bands[len(bands)-1], 0.0
	for _, b := range bands {
		if b.hasBlocks() {
			rows++
			limit = min(limit, b.height*r.stretch)
		} else if b.isContinuation {
			limit = 0 // it stays directly below its grid
		}
	}
	extra, shift := min(limit, (r.bottom()-last.y-last.height)/rows), 0.0
	for i := range bands {
		bands[i].y += shift
		if bands[i].hasBlocks() {
			bands[i].height += extra
			shift += extra
		}
	}
	return extra
}
