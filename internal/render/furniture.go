package render

import (
	"slices"

	"worksheets/internal/render/page"
	"worksheets/internal/render/text"
)

// logoStrip fits the logo in a box, placed across the page by align. It also returns its width.
func (c *composer) logoStrip(box page.Size, align float64) (strip, float64) {
	if c.Logo == nil {
		return strip{}, 0
	}
	scale := min(box.Width/c.Logo.Pixels.Width, box.Height/c.Logo.Pixels.Height)
	width, height := c.Logo.Pixels.Width*scale, c.Logo.Pixels.Height*scale
	return strip{height, func(c *canvas, y float64) {
		c.page.Logo = page.Rect{X: c.left + align*(c.width-width), Y: y, Width: width, Height: height}
	}}.within(page.Logo), width
}

// masthead is the title, the logo and a rule.
func (c *composer) masthead(title prose) strip {
	logo, taken := c.logoStrip(page.Size{Width: c.width / 4, Height: 40}, 1)
	if taken > 0 {
		taken += c.TextSize
	}
	top := beside(c.paragraph(title, 0, c.width-taken), logo)
	return stack(top, space(c.TextSize/4), c.ruleStrip(c.thickPen()), space(c.TextSize*0.6))
}

// runningHead says whose a later page is.
func (c *composer) runningHead(title prose, pupil string) strip {
	return stack(c.ends(title, c.small(text.Isolated(pupil), nil)), space(2), c.ruleStrip(c.thinPen()), space(c.TextSize)).aside()
}

// footerStrip keeps the outer text away from a booklet's binding.
func (c *composer) footerStrip(inner, outer prose) strip {
	front := c.ends(inner, outer)
	if !c.Cover || !c.Duplex {
		return stack(space(1.5*c.SmallSize), front)
	}
	back := c.ends(outer, inner)
	return stack(space(1.5*c.SmallSize), strip{max(front.height, back.height), func(c *canvas, y float64) {
		if c.isBack {
			back.draw(c, y)
		} else {
			front.draw(c, y)
		}
	}})
}

// field is a label and a line to write on, with the pupil's name on it if that is known.
type field struct {
	label  text.Line
	pupil  string
	least  float64 // width
	weight float64 // its share of the spare width
}

// fields lays out the header's lines, on as few rows as they fit.
func (c *composer) fields(sheet *Sheet) strip {
	labels := map[Field]string{NameField: c.Language.Name, ClassField: c.Language.Class, DateField: c.Language.Date, ScoreField: c.Language.Score}
	header, gap := c.Header, 1.5*c.TextSize
	if sheet.Pupil != "" && !slices.Contains(header, NameField) {
		header = append([]Field{NameField}, header...)
	}
	var rows []strip
	var row []field
	spare := c.width + gap
	for _, name := range header {
		f := field{label: c.line(labels[name], text.Regular), weight: 1}
		written := 4.5
		if name == NameField {
			f.pupil, f.weight = text.Isolated(sheet.Pupil), 2.5
			written = max(9, c.setter.Line(f.pupil, text.Bold).Width*nameScale+1)
		}
		f.least = min(c.width, (f.label.Width+0.5+written)*c.TextSize)
		if f.least+gap > spare {
			rows = append(rows, c.fieldRow(row, spare, gap))
			row, spare = nil, c.width+gap
		}
		row, spare = append(row, f), spare-f.least-gap
	}
	return stack(append(rows, c.fieldRow(row, spare, gap))...).then(c.TextSize * 0.8)
}

// nameScale makes a pupil's name easy to find when sheets are handed out.
const nameScale = 1.15

func (c *composer) fieldRow(row []field, spare, gap float64) strip {
	var weights, x float64
	for _, f := range row {
		weights += f.weight
	}
	var all strip
	for _, f := range row {
		left, start, end := x, x+(f.label.Width+0.5)*c.TextSize, x+f.least+spare*f.weight/weights
		pupil := prose{text: f.pupil, size: c.TextSize * nameScale, weight: text.Bold, color: c.Color}
		name := c.paragraph(pupil, start+c.TextSize/3, end-start-c.TextSize/3)
		oneLine := c.TextSize * nameScale * c.LineSpacing
		height := max(name.height, oneLine) + c.TextSize*0.7
		all = beside(all, strip{height, func(c *canvas, y float64) {
			c.open(page.Paragraph)
			c.write(f.label, left, y+height-oneLine/2+c.TextSize*(nameScale-1)*capHeight/2, c.TextSize, c.Color)
			c.close()
			name.draw(c, y+height-name.height)
			c.rule(start, y+height, end, y+height, c.thinPen())
		}})
		x = end + gap
	}
	return all
}
