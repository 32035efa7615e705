package text

import (
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	bidiclass "golang.org/x/text/unicode/bidi"
)

const (
	isolateStart = '\u2068'
	isolateEnd   = '\u2069'
)

func direction(r rune) (rightToLeft, strong bool) {
	properties, _ := bidiclass.LookupRune(r)
	rightToLeft = properties.Class() == bidiclass.R || properties.Class() == bidiclass.AL
	return rightToLeft, rightToLeft || properties.Class() == bidiclass.L
}

// Isolated marks a name so that its direction does not disturb the text around it.
func Isolated(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { rightToLeft, _ := direction(r); return rightToLeft }) {
		return string(isolateStart) + name + string(isolateEnd)
	}
	return name
}

// isRightToLeft goes by the first letter outside any Isolated name.
func isRightToLeft(text string) bool {
	depth := 0
	for _, r := range text {
		if r == isolateStart {
			depth++
		} else if r == isolateEnd {
			depth = max(0, depth-1)
		} else if rightToLeft, strong := direction(r); strong && depth == 0 {
			return rightToLeft
		}
	}
	return false
}

// shapingSize is the size that text is shaped at, large enough for rounding not to show.
const shapingSize = 1000

func ems(length fixed.Int26_6) float64 { return float64(length) / 64 / shapingSize }

// faceChooser tells the splitter which font each character comes from.
type faceChooser struct {
	*Setter
	weight Weight
}

func (c faceChooser) ResolveFace(r rune) *font.Face {
	f := c.family.find(r, c.weight)
	if f == nil {
		f = c.family[c.weight][0] // an invisible character, which shaping drops
	}
	if c.faces[f] == nil {
		c.faces[f] = font.NewFace(loaded(f.full))
	}
	return c.faces[f]
}

func (s *Setter) shape(line *Line, text []rune, weight Weight) {
	for _, stretch := range s.visualOrder(text, line.RightToLeft) {
		input := shaping.Input{Text: text, RunStart: stretch.Start, RunEnd: stretch.End, Size: fixed.I(shapingSize)}
		if !stretch.IsLeftToRight() {
			input.Direction = di.DirectionRTL
		}
		pieces := s.splitter.Split(input, faceChooser{s, weight})
		if !stretch.IsLeftToRight() {
			slices.Reverse(pieces)
		}
		for _, piece := range pieces {
			piece.Direction = input.Direction
			plain := slices.DeleteFunc(slices.Clone(text[piece.RunStart:piece.RunEnd]), isDirectionMark)
			if stretch.IsLeftToRight() && !slices.ContainsFunc(plain, needsShaping) {
				s.appendPlain(line, string(plain), weight)
			} else {
				s.appendShaped(line, piece)
			}
		}
	}
}

func isDirectionMark(r rune) bool { return unicode.Is(unicode.Bidi_Control, r) }

// visualOrder splits text by direction, and orders the stretches from left to
// right by rule L2 of the Unicode bidirectional algorithm.
func (s *Setter) visualOrder(text []rune, rightToLeft bool) []bidi.Run {
	base := bidi.LeftToRight
	if rightToLeft {
		base = bidi.RightToLeft
	}
	// The library's own runs merge neighbouring levels of one direction, which misplaces
	// a number that follows Arabic. It has the true levels, but does not export them.
	levels := reflect.ValueOf(s.bidi.Segment(text, base)).FieldByName("levels")
	var runs []bidi.Run
	var deepest bidi.Level
	for i := range levels.Len() {
		level := bidi.Level(levels.Index(i).Int())
		if i == 0 || level != runs[len(runs)-1].Level {
			runs, deepest = append(runs, bidi.Run{Start: i, Level: level}), max(deepest, level)
		}
		runs[len(runs)-1].End = i + 1
	}
	for level := deepest; level > 0; level-- {
		for start := 0; start < len(runs); start++ {
			end := start
			for end < len(runs) && runs[end].Level >= level {
				end++
			}
			slices.Reverse(runs[start:end])
			start = end
		}
	}
	return runs
}

func (s *Setter) appendShaped(line *Line, input shaping.Input) {
	run := Run{Text: string(input.Text[input.RunStart:input.RunEnd]), X: line.Width, Shaped: []Glyph{}}
	run.RightToLeft = input.Direction == di.DirectionRTL
	for f, face := range s.faces {
		if face == input.Face {
			run.Font = f
		}
	}
	for _, g := range s.shaper.Shape(input).Glyphs {
		if g.GlyphID != 0 { // a space that this font lacks must not print as a box
			run.Shaped = append(run.Shaped, Glyph{g.GlyphID, line.Width + ems(g.XOffset), -ems(g.YOffset)})
		}
		line.Width += ems(g.Advance)
	}
	run.Width = line.Width - run.X
	line.Runs = append(line.Runs, run)
}

// Point is a position. Y grows downwards.
type Point struct{ X, Y float64 }

// Op is a kind of Segment.
type Op int

// The kinds of Segment. A CurveTo is cubic.
const (
	MoveTo Op = iota
	LineTo
	CurveTo
)

// Segment is a piece of an outline.
type Segment struct {
	Op     Op
	Points []Point
}

// Outliner gives the outlines of glyphs. It is not safe for concurrent use.
type Outliner map[*Font]*font.Face

// Outline returns a glyph's shape, in ems from its origin.
func (o Outliner) Outline(f *Font, id font.GID) []Segment {
	if o[f] == nil {
		o[f] = font.NewFace(loaded(f.full))
	}
	outline, _ := o[f].GlyphDataOutline(id) // a glyph without one is blank
	scale := 1 / float64(o[f].Upem())
	var path []Segment
	var pen Point
	for _, segment := range outline.Segments {
		var points []Point
		for _, p := range segment.ArgsSlice() {
			points = append(points, Point{float64(p.X) * scale, -float64(p.Y) * scale})
		}
		op, end := CurveTo, points[len(points)-1]
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			op = MoveTo
		case opentype.SegmentOpLineTo:
			op = LineTo
		case opentype.SegmentOpQuadTo:
			toward := func(p Point) Point { return Point{(p.X + 2*points[0].X) / 3, (p.Y + 2*points[0].Y) / 3} }
			points = []Point{toward(pen), toward(end), end}
		}
		path, pen = append(path, Segment{op, points}), end
	}
	return path
}
