package render

import (
	"cmp"

	"worksheets/internal/board"
	"worksheets/internal/render/page"
	"worksheets/internal/render/text"
	"worksheets/internal/wording"
)

// layKey adds the key's pages.
func (c *composer) layKey(sheets []Sheet) ([]Extent, error) {
	first, all := len(c.sides), common(sheets)
	title := wording.Fill(c.Language.KeyTitle, "title", c.Title)
	origin := "worksheets " + c.Release
	if c.Seed != "" {
		origin = dotted(wording.Fill(c.Language.Seed, "seed", text.Isolated(c.Seed)), origin)
	}
	f := frame{
		perPageKey: "key_per_page", gap: 1.6 * c.SmallSize, stretch: 0.12,
		first:  c.masthead(c.title(page.Title, title, all, c.TitleSize*0.8)),
		later:  c.runningHead(c.small(title, all), ""),
		footer: c.footerStrip(c.small(origin, nil), c.small(c.Language.Page, all)),
	}
	if c.isBook {
		f.first = stack(f.first, c.paragraph(c.small(origin, nil), 0, c.width).then(c.SmallSize/2))
		f.footer = c.footerStrip(c.small(cmp.Or(c.Footer, c.Series), all), c.small(c.Language.Page, all))
	}
	var passages []passage
	for i := range sheets {
		passages = append(passages, c.keyPassages(&sheets[i], len(sheets) == 1)...)
	}
	c.applyReferenceSizes(&f, passages, func(reference *composer) error {
		_, err := reference.layKey(sheets)
		return err
	})
	where, err := c.pour(f, passages)
	if err != nil {
		return nil, err
	}
	c.numberFrom(first)
	heading := ""
	if first > 0 {
		heading = c.Language.Answers
	}
	c.bookmark(heading, first, where.Chapters)
	extents := make([]Extent, len(sheets))
	for i, sheet := range sheets {
		count := 0
		for _, section := range sheet.Sections {
			count += len(section.Answers)
		}
		spots := where.Spots[:count]
		extents[i] = Extent{First: spots[0].Page, Last: spots[count-1].LastPage, Spots: spots}
		where.Spots = where.Spots[count:]
	}
	return extents, nil
}

// keyPassages lays out one sheet's answers. A class's key leaves out the section
// titles, to stay short.
func (c *composer) keyPassages(sheet *Sheet, alone bool) []passage {
	level := sharedLevel(sheet.Sections...)
	details := dotted(text.Isolated(sheet.Group), level, c.code(sheet))
	name := prose{text: text.Isolated(c.label(sheet)), role: page.Heading, size: c.TextSize, weight: text.Bold, color: c.Color}
	heading := c.ends(name, c.coded(c.small(details, nil), sheet))
	if c.isBook && len(c.sides) > 0 { // the code is on its cover
		heading = c.ends(name, c.small(level, nil))
	}
	if !alone {
		heading = stack(heading, space(1), c.ruleStrip(c.thinPen()))
	}
	heading = heading.then(c.SmallSize / 2)

	passages := []passage{{title: c.label(sheet), heading: heading, again: heading.aside(), perPage: c.KeyPerPage, together: !alone}}
	look, count := c.keyLook(), 0
	var starts []bool
	if len(c.sides) == 0 && c.KeyPerPage == 0 {
		starts = c.rowStarts(sheet)
	}
	for _, section := range sheet.Sections {
		if len(section.Answers) == 0 {
			continue
		}
		note := ""
		if alone && section.Title != "" {
			if level == "" {
				note = sharedLevel(section)
			}
			title := c.ends(c.title(page.Heading, section.Title, sheet, c.TextSize), c.small(note, nil)).then(c.SmallSize / 2)
			p := passage{title: plain(section.Title, sheet), above: heading, heading: title, again: heading.aside(), perPage: c.KeyPerPage}
			if count == 0 {
				passages = nil
			} else {
				p.above = p.again
			}
			passages = append(passages, p)
		}
		passages[len(passages)-1].add(section.Index, section.Answers, func(b *board.Board) block {
			count++
			answer := c.answerBlock(b, look, count, level+note == "")
			answer.startsRow = starts != nil && starts[count-1]
			return answer
		})
	}
	return passages
}

// sharedLevel returns the level of the sections' boards, if all that have one agree.
func sharedLevel(sections ...Section) (level string) {
	for _, section := range sections {
		for i := range section.Answers {
			own := section.Answers[i].Level
			if own != "" && level != "" && own != level {
				return ""
			}
			level = cmp.Or(level, own)
		}
	}
	return level
}
