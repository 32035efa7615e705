package render

import (
	"strconv"

	"worksheets/internal/render/page"
	"worksheets/internal/render/text"
)

// cover makes a title page. The ornament gives way if room is short.
func (c *composer) cover(sheet *Sheet) (side, error) {
	centred := func(p prose) strip {
		p.align = 0.5
		return c.paragraph(p, 0, c.width)
	}
	logo, _ := c.logoStrip(page.Size{Width: c.width / 2, Height: 64}, 0.5)
	subtitle := prose{text: c.Series, sheet: sheet, size: c.TextSize * 1.3, color: c.Color}
	owner := prose{text: text.Isolated(c.label(sheet)), size: c.TextSize * 1.5, weight: text.Bold, color: c.Color}
	title := c.title(page.Title, c.Title, sheet, c.TitleSize*1.4)
	content := stack(logo.then(c.TitleSize), centred(title), centred(subtitle), space(c.TextSize), centred(owner))

	room := c.Paper.Height - c.Margins.Top - c.Margins.Bottom
	var code strip
	if c.isBook {
		code = centred(c.coded(c.small(c.code(sheet), nil), sheet))
		room -= code.height
	}
	if ornament := c.ornament(); content.height+ornament.height <= room {
		content = stack(content, ornament)
	}
	if content.height > room {
		return side{}, &Misfit{Key: "title", Message: "the title does not fit on the cover", Hint: "shorten it, or use " + LargerPaper}
	}
	const opticalCentre = 0.4
	top := c.Margins.Top + (room-content.height)*opticalCentre
	return side{bands: []band{{y: top, strip: content}, {y: c.Margins.Top + room, strip: code}}}, nil
}

// ornament is a square without numbers, since any 3×3 could be a puzzle's answer.
func (c *composer) ornament() strip {
	cell := min(c.width, c.Paper.Height/2) / 8
	return strip{3*cell + 3*c.TextSize, func(c *canvas, y float64) {
		grid{(c.width - 3*cell) / 2, y + c.TextSize, cell, cell, 3}.draw(c, c.thickPen(), c.ShadeColor, func(cell int) bool { return cell%2 == 0 })
	}}
}

// contents are placed before their page numbers are known.
type contents struct{ pages []int }

// layFrontMatter adds a cover and, for two chapters or more, the contents.
func (c *composer) layFrontMatter(sheet *Sheet, hasAnswers bool) error {
	cover, err := c.cover(sheet)
	c.addFront(cover)
	var titles []string
	for _, section := range sheet.Sections {
		if title := plain(section.Title, sheet); title != "" {
			titles = append(titles, title)
		}
	}
	c.contents = nil
	if err != nil || len(titles) < 2 {
		return err
	}
	if hasAnswers {
		titles = append(titles, c.Language.Answers)
	}
	c.contents = new(contents)
	heading := c.paragraph(c.title(page.Heading, c.Language.Contents, nil, c.TitleSize*0.8), 0, c.width).then(c.TextSize)
	room := c.Paper.Height - c.Margins.Top - c.Margins.Bottom - heading.height
	var pages []side
	for entry := 0; entry < len(titles); {
		rows := c.contentsRow(titles[entry], entry)
		for entry++; entry < len(titles) && rows.height+c.contentsRow(titles[entry], entry).height <= room; entry++ {
			rows = stack(rows, c.contentsRow(titles[entry], entry))
		}
		pages = append(pages, side{bands: []band{{y: c.Margins.Top, strip: stack(heading, rows.within(page.Table))}}})
	}
	c.addFront(pages...)
	return nil
}

// addFront adds pages after which a two-sided booklet goes on with a fresh leaf.
func (c *composer) addFront(sides ...side) {
	c.sides = append(c.sides, sides...)
	if c.Duplex {
		c.startFront()
	}
}

func (c *composer) contentsRow(title string, entry int) strip {
	size, numbers := c.TextSize*1.1, c.contents
	digits := 3 * size
	name := c.paragraph(prose{text: title, role: page.Cell, size: size, color: c.Color}, 0, c.width-digits)
	number := strip{name.height, func(c *canvas, y float64) {
		p := prose{text: strconv.Itoa(numbers.pages[entry]), role: page.Cell, size: size, color: c.Color}
		p.weight, p.align = text.Bold, 1
		c.paragraph(p, c.width-digits, digits).draw(c, y)
	}}
	return stack(beside(name, number).within(page.Row), space(size/3), c.ruleStrip(c.thinPen()), space(size/2))
}
