package render

import (
	"cmp"
	"slices"
)

// sharedOnce returns each set of puzzles once, with no name, and for each sheet the index of its set.
func sharedOnce(sheets []Sheet) (distinct []Sheet, indexes []int) {
	if sheets[0].Pupil == "" || sheets[0].Version == "" {
		return sheets, nil
	}
	byLetter := func(a, b Sheet) int { return cmp.Or(len(a.Version)-len(b.Version), cmp.Compare(a.Version, b.Version)) }
	distinct = slices.SortedStableFunc(slices.Values(sheets), byLetter)
	distinct = slices.CompactFunc(distinct, func(a, b Sheet) bool { return a.Version == b.Version })
	for _, sheet := range sheets {
		index, _ := slices.BinarySearchFunc(distinct, sheet, byLetter)
		indexes = append(indexes, index)
	}
	for i := range distinct {
		distinct[i].Pupil = ""
	}
	return distinct, indexes
}

// layKeyOfSets adds the key, and returns where each sheet's answers are.
func (c *composer) layKeyOfSets(sheets []Sheet) (extents []Extent, err error) {
	distinct, indexes := sharedOnce(sheets)
	ofSets, err := c.layKey(distinct)
	if err != nil || indexes == nil {
		return ofSets, err
	}
	for _, index := range indexes {
		extents = append(extents, ofSets[index])
	}
	return extents, nil
}

// composerFor returns a composer in a sheet's own style, with no pages.
func (c *composer) composerFor(sheet *Sheet) (own *composer, err error) {
	if own = c.styles[sheet.Design]; own == nil {
		d := *c.Design
		if sheet.Design != nil {
			d.Style, d.ReferenceStyle, d.Fonts = sheet.Design.Style, sheet.Design.ReferenceStyle, sheet.Design.Fonts
		}
		if own, err = newComposer(&d); err != nil {
			return nil, err
		}
		if c.isReference && own.reference != nil {
			own = own.reference
		}
		c.styles[sheet.Design] = own
	}
	own.sides, own.bookmarks, own.isBook = nil, nil, c.isBook
	return own, nil
}

// layInItsStyle adds a sheet's pages.
func (c *composer) layInItsStyle(sheet *Sheet, hasAnswers bool) (Extent, error) {
	own, err := c.composerFor(sheet)
	if err != nil {
		return Extent{}, err
	}
	first := len(c.sides)
	own.sides, own.bookmarks = c.sides, c.bookmarks
	extent, err := own.laySheet(sheet, hasAnswers && c.isBook)
	c.sides, c.bookmarks, c.contents = own.sides, own.bookmarks, own.contents
	for i := range c.sides[first:] {
		c.sides[first+i].by = own
	}
	return extent, err
}

// rowStarts reports which of a sheet's questions start a row. It returns nil if they are not given.
func (c *composer) rowStarts(sheet *Sheet) (starts []bool) {
	own, err := c.composerFor(sheet)
	if err != nil || !slices.ContainsFunc(sheet.Sections, func(s Section) bool { return len(s.Questions) > 0 }) {
		return nil
	}
	extent, err := own.laySheet(sheet, false)
	for i := 0; err == nil && i < len(extent.Spots); i++ {
		starts = append(starts, i == 0 || extent.Spots[i] != extent.Spots[i-1])
	}
	return starts
}
