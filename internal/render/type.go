package render

import (
	"cmp"
	"slices"
	"strings"

	"worksheets/internal/render/text"
)

// Proportions of type, in ems.
const (
	capHeight   = 0.714
	partScale   = 0.8  // of the parts of a stacked fraction
	partRise    = 0.56 // from the bar to the middle of each, in their own ems
	barWeight   = 1.0 / 18
	stackHeight = 1.75 // of a stacked fraction
	stackInset  = 0.12 // the bar's overhang, and the space before it
)

// typesetter sets the text of one file, and remembers what is set often.
type typesetter struct {
	lineSpacing float64
	setter      *text.Setter
	mark        string
	lines       map[lineKey]text.Line
	phrases     map[lineKey]*phrase
	wraps       map[wrapKey][]text.Line
	shapes      map[lineKey]float64
}

// mostRemembered bounds the memory of a file in which numbers seldom recur.
const mostRemembered = 10_000

type lineKey struct {
	text   string
	weight text.Weight
}

type wrapKey struct {
	text  string
	width int
}

func newTypesetter(d *Design) *typesetter {
	return &typesetter{
		lineSpacing: d.LineSpacing, setter: text.NewSetter(d.Fonts), mark: d.Language.DecimalMark,
		lines: map[lineKey]text.Line{}, phrases: map[lineKey]*phrase{}, wraps: map[wrapKey][]text.Line{},
		shapes: map[lineKey]float64{},
	}
}

func (t *typesetter) line(s string, weight text.Weight) text.Line {
	line, ok := t.lines[lineKey{s, weight}]
	if !ok {
		line = t.setter.Line(s, weight)
		t.lines[lineKey{s, weight}] = line
	}
	return line
}

// widestShape is the most that a number of one of these shapes can take, in ems.
func (t *typesetter) widestShape(shapes []string, weight text.Weight) (widest float64) {
	for _, shape := range shapes {
		key := lineKey{shape, weight}
		if t.shapes[key] == 0 {
			fill := strings.NewReplacer("0", t.widestOf("0123456789", weight), ".", t.mark)
			t.shapes[key] = t.setPhrase(fill.Replace(shape), weight).width
		}
		widest = max(widest, t.shapes[key])
	}
	return widest
}

func (t *typesetter) widestOf(characters string, weight text.Weight) string {
	return slices.MaxFunc(strings.Split(characters, ""), func(a, b string) int {
		return cmp.Compare(t.line(a, weight).Width, t.line(b, weight).Width)
	})
}

// wrapped is for the short notes that many puzzles share. It rounds the width
// down, so that trying many cell sizes does not wrap them many times.
func (t *typesetter) wrapped(s string, width float64) []text.Line {
	key := wrapKey{s, int(width)}
	if t.wraps[key] == nil {
		t.wraps[key] = t.setter.Wrap(s, text.Regular, float64(key.width))
	}
	return t.wraps[key]
}
