// Package page is the neutral model that layout makes and exporters draw. Lengths
// are in points, from the top left corner.
package page

import (
	"math"

	"worksheets/internal/render/text"
)

// Size is a width and a height.
type Size struct{ Width, Height float64 }

// Rect is a placed Size.
type Rect struct{ X, Y, Width, Height float64 }

// Color is an opaque colour. The zero Color paints nothing.
type Color struct {
	R, G, B uint8
	Visible bool
}

// White is the colour of paper.
var White = Color{255, 255, 255, true}

// Pen says how to stroke. The zero Pen strokes nothing.
type Pen struct {
	Color  Color
	Width  float64
	Dashed bool
}

// Corners is a set of a box's corners.
type Corners uint8

// The corners, clockwise.
const (
	TopLeft Corners = 1 << iota
	TopRight
	BottomRight
	BottomLeft
	AllCorners = TopLeft | TopRight | BottomRight | BottomLeft
)

// Box is a rectangle, with some corners perhaps rounded.
type Box struct {
	Rect
	Fill    Color
	Pen     Pen
	Radius  float64
	Rounded Corners
}

// Rule is a straight line.
type Rule struct {
	X1, Y1, X2, Y2 float64
	Pen            Pen
}

// Text is one line, placed by the left end of its baseline.
type Text struct {
	X, Y, Size float64
	Color      Color
	Line       text.Line
	Unseen     bool    // only for a listener, or a search
	Room       float64 // the width that unseen text is squeezed into, if it is wider
}

// Image is an opaque picture.
type Image struct {
	Data   []byte
	Format string // "png" or "jpeg"
	Pixels Size
}

// Role says what a Group is to somebody who listens to the page.
type Role uint8

// The roles. A heading's rank only orders it among the others.
const (
	Paragraph Role = iota
	Title
	Heading
	Subheading
	Table
	Row
	Cell
	List
	Caption
	Item
	ItemLabel
	ItemBody
	Logo
)

// Group holds texts or other groups, in reading order.
type Group struct {
	Role   Role
	Texts  []Text
	Groups []Group
}

// Page is painted in the order of its fields. Only its Content is read aloud.
type Page struct {
	Fills   []Box
	Rules   []Rule
	Borders []Box
	Asides  []Text // running heads and the like
	Content []Group
	Logo    Rect // where the document's logo goes, if Content has a group for it
}

// Texts yields every text that can be seen.
func (p *Page) Texts(yield func(*Text) bool) {
	(&Group{Texts: p.Asides, Groups: p.Content}).walk(yield)
}

func (g *Group) walk(yield func(*Text) bool) bool {
	for i := range g.Texts {
		if !g.Texts[i].Unseen && !yield(&g.Texts[i]) {
			return false
		}
	}
	for i := range g.Groups {
		if !g.Groups[i].walk(yield) {
			return false
		}
	}
	return true
}

// Bookmark is an entry in a document's outline.
type Bookmark struct {
	Title string
	Level int
	Page  int // from 0
	Y     float64
}

// Document makes its pages on demand, so that a long one is never held whole.
type Document struct {
	Title     string
	Language  string
	Size      Size
	Logo      *Image
	LogoText  string // for a listener
	Bookmarks []Bookmark
	Alphabet  string // the characters that this and related documents are likely to use
	Count     int    // of pages
	IsDuplex  bool   // the pages are laid out for two-sided printing

	// Draw returns a page, counted from 0, that is valid until the next call.
	Draw func(index int) *Page
}

// Path returns the outline of a box, clockwise from the top left.
func (b Box) Path() []text.Segment {
	// A cubic with its control points this far along is close to a quarter circle.
	const kappa = 0.5523
	right, bottom := b.X+b.Width, b.Y+b.Height
	corners := [4]text.Point{{X: b.X, Y: b.Y}, {X: right, Y: b.Y}, {X: right, Y: bottom}, {X: b.X, Y: bottom}}
	headings := [5]text.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}, {Y: -1}}
	var path []text.Segment
	for i, corner := range corners {
		radius := 0.0
		if b.Rounded&(1<<i) != 0 {
			radius = min(b.Radius, b.Width/2, b.Height/2)
		}
		along := func(heading text.Point, distance float64) text.Point {
			return text.Point{X: corner.X + heading.X*distance, Y: corner.Y + heading.Y*distance}
		}
		in, out := headings[i], headings[i+1]
		path = append(path, text.Segment{Op: text.LineTo, Points: []text.Point{along(in, -radius)}})
		if radius > 0 {
			near := radius * (1 - kappa)
			path = append(path, text.Segment{Op: text.CurveTo, Points: []text.Point{along(in, -near), along(out, near), along(out, radius)}})
		}
	}
	path[0].Op = text.MoveTo
	return path
}

// Round counts v in parts. The nudge moves ties off values that layout can give,
// where processors that fuse multiplying and adding could round the other way.
func Round(v float64, parts int64) int64 { return int64(math.Floor(v*float64(parts) + 0.500001)) }
