package text

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/segmenter"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/text/unicode/norm"
)

// Line is text that is ready to draw.
type Line struct {
	Text        string // in the order that it is read
	Runs        []Run  // from left to right
	Width       float64
	RightToLeft bool
	RunsOn      bool // into the next line, with no space between
}

// Run is a stretch of a Line in one font. If Shaped is set it must be drawn from
// its Glyphs; otherwise Text can be set character by character.
type Run struct {
	Font        *Font
	Text        string
	X, Width    float64
	Shaped      []Glyph
	RightToLeft bool
}

// Glyph is a shape of a font, placed within a Line. Y grows downwards.
type Glyph struct {
	ID   font.GID
	X, Y float64
}

// Glyphs returns the shapes of any run.
func (r Run) Glyphs() []Glyph {
	if r.Shaped != nil {
		return r.Shaped
	}
	var glyphs []Glyph
	x := r.X
	for _, character := range r.Text {
		id, width, _ := r.Font.advance(character)
		glyphs, x = append(glyphs, Glyph{ID: id, X: x}), x+width
	}
	return glyphs
}

// Carrier returns a shaped run as plain characters, from left to right, in a font that a PDF
// writer can embed. Unseen, they let outlines be searched and read aloud.
func (r Run) Carrier() (carrier Run, ok bool) {
	characters := slices.DeleteFunc([]rune(r.Text), invisible)
	if r.RightToLeft {
		slices.Reverse(characters)
	}
	for _, f := range append([]*Font{r.Font, notoRegular}, otherScripts...) {
		carrier, ok = Run{Font: f, Text: string(characters), X: r.X}, loaded(f.metrics).plain
		for _, character := range characters {
			_, width, has := f.advance(character)
			carrier.Width += width
			ok = ok && has && character <= 0xFFFF
		}
		if ok {
			return carrier, true
		}
	}
	_, width, _ := notoRegular.advance('?')
	return Run{Font: notoRegular, Text: "?", X: r.X, Width: width}, false
}

// Spoken returns a text without the marks that only steer its layout.
func Spoken(text string) string { return string(slices.DeleteFunc([]rune(text), isDirectionMark)) }

// Setter sets text that has passed Family.Missing. It is not safe for concurrent use.
type Setter struct {
	family Family
	ascii  [2][unicode.MaxASCII + 1]letter
	faces  map[*Font]*font.Face

	breaker  segmenter.Segmenter
	splitter shaping.Segmenter
	shaper   shaping.HarfbuzzShaper
	bidi     bidi.Paragraph
}

type letter struct {
	font  *Font
	width float64
}

// NewSetter returns a Setter for a family.
func NewSetter(family Family) *Setter { return &Setter{family: family, faces: map[*Font]*font.Face{}} }

func (s *Setter) letter(r rune, weight Weight) letter {
	if r <= unicode.MaxASCII && s.ascii[weight][r].font != nil {
		return s.ascii[weight][r]
	}
	l := letter{font: s.family.find(r, weight)}
	if l.font != nil {
		_, l.width, _ = l.font.advance(r)
	}
	if r <= unicode.MaxASCII {
		s.ascii[weight][r] = l
	}
	return l
}

// normalised composes accents, and turns tabs and other controls into spaces.
func normalised(text string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if r != '\n' && (unicode.IsControl(r) || r == '\u2028' || r == '\u2029') {
			return ' '
		}
		return r
	}, text))
}

func invisible(r rune) bool { return r > unicode.MaxASCII && harfbuzz.IsDefaultIgnorable(r) }

var unshapedScripts = []*unicode.RangeTable{
	unicode.Latin, unicode.Common, unicode.Han, unicode.Greek, unicode.Cyrillic, unicode.Hiragana, unicode.Katakana,
	{R16: []unicode.Range16{{Lo: 0xAC00, Hi: 0xD7A3, Stride: 1}}}, // whole Hangul syllables
}

// needsShaping reports whether a character's form or place depends on its neighbours,
// or whether it is beyond what a PDF writer can set.
func needsShaping(r rune) bool {
	return r > unicode.MaxASCII && (r > 0xFFFF || invisible(r) || unicode.IsMark(r) || !unicode.In(r, unshapedScripts...))
}

// Line sets text on one line.
func (s *Setter) Line(text string, weight Weight) Line {
	text = normalised(text)
	return s.line(text, weight, isRightToLeft(text))
}

func (s *Setter) line(text string, weight Weight, rightToLeft bool) Line {
	line := Line{Text: text, RightToLeft: rightToLeft}
	if rightToLeft || strings.ContainsFunc(text, needsShaping) {
		s.shape(&line, []rune(text), weight)
	} else {
		s.appendPlain(&line, text, weight)
	}
	return line
}

func (s *Setter) appendPlain(line *Line, text string, weight Weight) {
	run, start := Run{X: line.Width}, 0
	finish := func(end int) {
		run.Text, run.Width = text[start:end], line.Width-run.X
		if run.Font != nil {
			if !loaded(run.Font.metrics).plain {
				run.Shaped = run.Glyphs()
			}
			line.Runs = append(line.Runs, run)
		}
	}
	for i, r := range text {
		l := s.letter(r, weight)
		if l.font != run.Font {
			finish(i)
			run, start = Run{Font: l.font, X: line.Width}, i
		}
		line.Width += l.width
	}
	finish(len(text))
}

// Wrap sets text in lines no wider than width. It breaks where the script allows,
// and inside a word only if the word alone is too wide.
func (s *Setter) Wrap(text string, weight Weight, width float64) []Line {
	var lines []Line
	for paragraph := range strings.Lines(normalised(text)) {
		paragraph = strings.TrimRight(paragraph, " \n")
		whole := s.line(paragraph, weight, isRightToLeft(paragraph))
		if whole.Width <= width {
			lines = append(lines, whole)
			continue
		}
		for _, piece := range s.breakParagraph(paragraph, weight, width) {
			line := s.line(strings.TrimRight(piece, " "), weight, whole.RightToLeft)
			line.RunsOn = !strings.HasSuffix(piece, " ")
			lines = append(lines, line)
		}
		lines[len(lines)-1].RunsOn = false
	}
	return lines
}

func (s *Setter) measure(text []rune, weight Weight) (width float64) {
	for _, r := range text {
		if needsShaping(r) {
			return s.line(string(text), weight, false).Width
		}
		width += s.letter(r, weight).width
	}
	return width
}

func (s *Setter) breakParagraph(paragraph string, weight Weight, width float64) []string {
	runes := []rune(paragraph)
	var pieces []string
	start, end, used := 0, 0, 0.0
	inked := func(part []rune) float64 {
		for len(part) > 0 && part[len(part)-1] == ' ' {
			part = part[:len(part)-1]
		}
		return s.measure(part, weight)
	}
	add := func(part []rune) {
		if end > start && used+inked(part) > width {
			pieces, start, used = append(pieces, string(runes[start:end])), end, 0
		}
		end, used = end+len(part), used+s.measure(part, weight)
	}
	s.breaker.Init(runes)
	for words := s.breaker.LineIterator(); words.Next(); {
		word := words.Line().Text
		if inked(word) <= width {
			add(word)
			continue
		}
		var inner segmenter.Segmenter
		inner.Init(word)
		for letters := inner.GraphemeIterator(); letters.Next(); {
			add(letters.Grapheme().Text)
		}
	}
	return append(pieces, string(runes[start:]))
}
