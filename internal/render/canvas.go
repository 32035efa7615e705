package render

import (
	"cmp"
	"slices"

	"worksheets/internal/render/page"
	"worksheets/internal/render/text"
)

// canvas draws one page at a time, in reading order. Its x counts from the left margin.
type canvas struct {
	*composer // of the page in hand
	file      *composer
	isBack    bool // of a leaf
	page      page.Page
	side      *side
	left      float64
	root      page.Group
	opened    []*page.Group // from the root down
	isAside   bool          // what is written now is not read aloud
}

// draw uses the memory of the page before.
func (c *canvas) draw(index int) *page.Page {
	p := &c.page
	*p = page.Page{Fills: p.Fills[:0], Rules: p.Rules[:0], Borders: p.Borders[:0], Asides: p.Asides[:0]}
	c.root.Groups, c.opened = c.root.Groups[:0], append(c.opened[:0], &c.root)
	c.side, c.isBack = &c.file.sides[index], index%2 == 1
	c.composer = cmp.Or(c.side.by, c.file)
	c.left = c.Margins.Left
	if !c.isBack { // a front is bound on its left, a back on its right
		c.left += c.Gutter
	}
	c.box(page.Box{X: -c.left, Width: c.Paper.Width, Height: c.Paper.Height, Fill: c.BackgroundColor})
	for i := range c.side.bands {
		c.side.bands[i].draw(c)
	}
	p.Content = c.root.Groups
	return p
}

// open starts a group, which takes all that is written until close.
func (c *canvas) open(role page.Role) {
	parent := c.opened[len(c.opened)-1]
	parent.Groups = slices.Grow(parent.Groups, 1)[:len(parent.Groups)+1]
	g := &parent.Groups[len(parent.Groups)-1]
	*g = page.Group{Role: role, Texts: g.Texts[:0], Groups: g.Groups[:0]}
	c.opened = append(c.opened, g)
}

// close drops a group that has nothing to say.
func (c *canvas) close() {
	last := len(c.opened) - 1
	g, parent := c.opened[last], c.opened[last-1]
	if len(g.Texts)+len(g.Groups) == 0 && g.Role != page.Logo {
		parent.Groups = parent.Groups[:len(parent.Groups)-1]
	}
	c.opened = c.opened[:last]
}

// openItem starts an item of a list: its label, and then its body, which lasts until closeItem.
func (c *canvas) openItem(writeLabel func()) {
	c.open(page.Item)
	c.open(page.ItemLabel)
	writeLabel()
	c.close()
	c.open(page.ItemBody)
}

func (c *canvas) closeItem() {
	c.close()
	c.close()
}

func (c *canvas) put(t page.Text) {
	texts := &c.opened[len(c.opened)-1].Texts
	if c.isAside {
		texts = &c.page.Asides
	}
	if len(t.Line.Runs) > 0 {
		t.X, t.Y = c.left+t.X, t.Y+t.Size*capHeight/2
		*texts = append(*texts, t)
	}
}

// write draws a line with its capitals centred on y.
func (c *canvas) write(line text.Line, x, y, size float64, color page.Color) {
	c.put(page.Text{X: x, Y: y, Size: size, Color: color, Line: line})
}

// aside keeps what is written meanwhile from a listener.
func (c *canvas) aside(write func()) {
	was := c.isAside
	c.isAside = true
	write()
	c.isAside = was
}

// say adds words for a listener, in place of what the eye takes from the layout.
func (c *canvas) say(words string, x, y, size, room float64) {
	c.put(page.Text{X: x, Y: y, Size: size, Color: c.Color, Line: c.line(words, text.Regular), Unseen: true, Room: room})
}

// part keeps a listener from running two texts together.
func (c *canvas) part(x, y, size float64) { c.say(" ", x, y, size, 0) }

func (c *canvas) rule(x1, y1, x2, y2 float64, pen page.Pen) {
	if pen.Width > 0 {
		c.page.Rules = append(c.page.Rules, page.Rule{X1: c.left + x1, Y1: y1, X2: c.left + x2, Y2: y2, Pen: pen})
	}
}

func (c *canvas) box(box page.Box) {
	box.X += c.left
	if box.Fill.Visible {
		c.page.Fills = append(c.page.Fills, box)
	} else if box.Pen.Width > 0 {
		c.page.Borders = append(c.page.Borders, box)
	}
}

func (s *Style) thinPen() page.Pen  { return page.Pen{Color: s.LineColor, Width: s.LineWidth} }
func (s *Style) thickPen() page.Pen { return page.Pen{Color: s.AccentColor, Width: s.BorderWidth} }
