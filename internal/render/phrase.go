package render

import (
	"regexp"
	"slices"
	"strings"

	"worksheets/internal/generate/number"
	"worksheets/internal/render/page"
	"worksheets/internal/render/text"
)

// phrase is a line that may hold stacked fractions, ready to draw. Its width is in ems.
type phrase struct {
	pieces []piece
	width  float64
}

// piece is plain text, or the parts of a fraction.
type piece struct {
	x            float64
	line, below  text.Line
	followsWhole bool // as in a mixed number
}

var stacked = regexp.MustCompile(`(\x{2007}?)(\d+)` + number.FractionSlash + `(\d+)`)

func (t *typesetter) phrase(printed string, weight text.Weight) *phrase {
	key := lineKey{printed, weight}
	p := t.phrases[key]
	if p == nil {
		if len(t.phrases) == mostRemembered {
			clear(t.phrases)
			clear(t.lines)
		}
		p = t.setPhrase(printed, weight)
		t.phrases[key] = p
	}
	return p
}

func (t *typesetter) setPhrase(printed string, weight text.Weight) *phrase {
	p := new(phrase)
	for printed != "" {
		at := stacked.FindStringSubmatchIndex(printed)
		if at == nil {
			p.addText(t.line(printed, weight))
			break
		}
		if before := printed[:at[0]]; before != "" {
			p.addText(t.line(before, weight))
			p.width += stackInset
		}
		fraction := piece{p.width, t.line(printed[at[4]:at[5]], weight), t.line(printed[at[6]:at[7]], weight), at[3] > at[2]}
		p.pieces = append(p.pieces, fraction)
		p.width += fraction.barWidth()
		printed = printed[at[1]:]
	}
	return p
}

func (p *phrase) addText(line text.Line) {
	p.pieces = append(p.pieces, piece{x: p.width, line: line})
	p.width += line.Width
}

func (p *piece) barWidth() float64 { return max(p.line.Width, p.below.Width)*partScale + stackInset }

// centre draws a phrase centred on x and y.
func (c *canvas) centre(p *phrase, x, y, size float64) { c.writePhrase(p, x-p.width*size/2, y, size) }

func (c *canvas) writePhrase(p *phrase, x, y, size float64) {
	for i := range p.pieces {
		piece := &p.pieces[i]
		left := x + piece.x*size
		if piece.below.Runs == nil {
			c.write(piece.line, left, y, size, c.Color)
			continue
		}
		bar, part := piece.barWidth()*size, size*partScale
		if piece.followsWhole {
			c.part(left, y, part)
		}
		c.write(piece.line, left+(bar-piece.line.Width*part)/2, y-partRise*part, part, c.Color)
		c.say("/", left+bar/2, y, part, bar/2)
		c.write(piece.below, left+(bar-piece.below.Width*part)/2, y+partRise*part, part, c.Color)
		c.rule(left, y, left+bar, y, page.Pen{Color: c.Color, Width: size * barWeight})
	}
}

// wrappedPhrase is one line of a paragraph that may hold stacked fractions.
type wrappedPhrase struct {
	*phrase
	height float64 // in ems
	runsOn bool
}

// stackedLeading is the height of a line that holds a fraction.
const stackedLeading = stackHeight + 0.35

// wrapPhrases wraps printed into lines of at most width ems. A fraction can be wider than its stand-in, so text with
// a line that overflows is wrapped again, narrower.
func (t *typesetter) wrapPhrases(printed string, width float64) []wrappedPhrase {
	const wrapWidthStep = 0.5 // in ems
	overflows := func(line wrappedPhrase) bool { return line.width > width }
	for wrapWidth := width; ; wrapWidth -= wrapWidthStep {
		lines := t.wrapWithStandIns(printed, wrapWidth)
		if !slices.ContainsFunc(lines, overflows) || wrapWidth < width/2 {
			return lines
		}
	}
}

// wrapWithStandIns replaces each fraction by an unbreakable stand-in of about its width, and wraps the result.
func (t *typesetter) wrapWithStandIns(printed string, width float64) (lines []wrappedPhrase) {
	var meanings []string // what each # stands for, in order: a fraction, nothing after its first #, or itself
	if strings.Contains(printed, number.FractionSlash) {
		printed = stackedOrStandIn.ReplaceAllStringFunc(printed, func(found string) string {
			above, below, _ := strings.Cut(strings.TrimPrefix(found, "\u2007"), number.FractionSlash)
			length := max(len(above), len(below))
			meanings = append(meanings, found)
			meanings = append(meanings, make([]string, length-1)...)
			return strings.Repeat(standIn, length)
		})
	}
	for _, line := range t.setter.Wrap(printed, text.Regular, width) {
		wrapped := wrappedPhrase{new(phrase), t.lineSpacing, line.RunsOn}
		if len(meanings) == 0 {
			wrapped.addText(line)
		} else {
			parts := strings.Split(line.Text, standIn)
			var restored strings.Builder
			restored.WriteString(parts[0])
			for i, part := range parts[1:] {
				restored.WriteString(meanings[i] + part)
			}
			meanings = meanings[len(parts)-1:]
			wrapped.phrase = t.setPhrase(restored.String(), text.Regular)
			if strings.Contains(restored.String(), number.FractionSlash) {
				wrapped.height = stackedLeading
			}
		}
		lines = append(lines, wrapped)
	}
	return lines
}

const standIn = "#"

var stackedOrStandIn = regexp.MustCompile(stacked.String() + "|" + standIn)
