package render

import (
	"cmp"
	"slices"

	"worksheets/internal/board"
	"worksheets/internal/render/page"
	"worksheets/internal/wording"
)

// laySheet adds one sheet's pages.
func (c *composer) laySheet(sheet *Sheet, hasAnswers bool) (Extent, error) {
	first := len(c.sides)
	if c.Cover {
		if err := c.layFrontMatter(sheet, hasAnswers); err != nil {
			return Extent{}, err
		}
	}
	f, passages := c.sheetFrame(sheet), c.measureSheet(sheet)
	f.canReducePerPage = func() bool { return c.canFitGridsAlone(*sheet) }
	c.applyReferenceSizes(&f, passages, func(reference *composer) error {
		_, err := reference.laySheet(sheet, hasAnswers)
		return err
	})
	where, err := c.pour(f, passages)
	if err != nil {
		return where, err
	}
	c.bookmark(c.label(sheet), first, where.Chapters)
	for i := 0; c.contents != nil && i < len(where.Chapters); i++ {
		c.contents.pages = append(c.contents.pages, where.Chapters[i].Page-first+1)
	}
	c.numberFrom(first)
	where.First = first
	return where, nil
}

// canFitGridsAlone reports whether sheet fits without its built-in rules, its trays and the space around its widest
// numbers. The program chooses those, so they may reduce the grids on a page, but never make `per_page` an error.
func (c *composer) canFitGridsAlone(sheet Sheet) bool {
	sheet.Rules, sheet.Sections = "", slices.Clone(sheet.Sections)
	for i := range sheet.Sections {
		section := &sheet.Sections[i]
		section.Rules, section.Questions = "", slices.Clone(section.Questions)
		for j := range section.Questions {
			section.Questions[j].Tray, section.Questions[j].Note = nil, ""
		}
	}
	groups := c.measureSheet(&sheet)
	for _, group := range groups {
		for i := range group.blocks {
			group.blocks[i].least, _ = group.blocks[i].measureMinCell(c)
		}
	}
	probe := *c
	probe.sides = nil
	_, err := probe.pour(c.sheetFrame(&sheet), groups)
	return err == nil
}

// measureSheet returns the headings and the measured questions of sheet.
func (c *composer) measureSheet(sheet *Sheet) (passages []passage) {
	look, count := c.sheetLook(), 0
	for i, section := range sheet.Sections {
		own := c.sectionPassages(sheet, section)
		opensChapter := c.Cover && section.Title != ""
		opensLesson := count > 0 && section.Lesson != nil // so that the pupil works below it
		own[0].newPage = i > 0 && (opensChapter || opensLesson || section.PerPage != sheet.Sections[i-1].PerPage)
		runsOn := i > 0 && !own[0].newPage && own[0].heading.height == 0 && passages[len(passages)-1].blocks != nil
		if !runsOn {
			passages = append(passages, own...)
		}
		passages[len(passages)-1].add(section.Index, section.Questions, func(b *board.Board) block {
			count++
			return c.questionBlock(sheet, b, look, count)
		})
	}
	return passages
}

func (c *composer) sheetFrame(sheet *Sheet) frame {
	version := ""
	if sheet.Version != "" && !sheet.Lone {
		version = wording.Fill(c.Language.Sheet, "label", sheet.Version)
	}
	stamp := c.small(c.Language.Page, sheet)
	if !c.isBook {
		stamp = c.coded(c.small(dotted(version, c.code(sheet), c.Language.Page), sheet), sheet)
	}
	f := frame{
		perPageKey: "per_page", gap: 2.2 * c.TextSize, stretch: 0.3,
		later:  c.runningHead(c.small(c.Title, sheet), sheet.Pupil),
		footer: c.footerStrip(c.small(cmp.Or(c.Footer, c.Series), sheet), stamp),
	}
	if c.CutLines {
		f.gap, f.stretch = c.SmallSize, 0.05
	}
	top := f.later
	if !c.Cover {
		top = stack(c.masthead(c.title(page.Title, c.Title, sheet, c.TitleSize)), c.fields(sheet))
	}
	instructions := stack(c.body(c.Instructions, sheet).then(c.TextSize/3), c.body(sheet.Rules, nil))
	f.first = stack(top, instructions.then(c.TextSize))
	return f
}

// sectionPassages opens a section. A page may turn between the rows of its lesson, so each is a passage.
func (c *composer) sectionPassages(sheet *Sheet, section Section) (passages []passage) {
	size := (c.TextSize*3 + c.TitleSize) / 4
	if c.Cover {
		size = c.TitleSize * 0.8
	}
	title := c.paragraph(c.title(page.Heading, section.Title, sheet, size), 0, c.width)
	opening, name := stack(title, c.body(section.Instructions, sheet)), plain(section.Title, sheet)
	add := func(heading strip) {
		passages = append(passages, passage{title: name, heading: heading, section: section.Index, perPage: section.PerPage})
		opening, name = strip{}, ""
	}
	for _, row := range c.lessonRows(section.Lesson) {
		add(stack(opening.then(c.TextSize/3), row))
	}
	add(stack(opening, c.body(section.Rules, nil)).then(c.TextSize * 0.6))
	return passages
}
