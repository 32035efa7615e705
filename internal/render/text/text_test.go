package text

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"
)

func setter() *Setter { return NewSetter(NewFamily(nil, nil, nil)) }

// pieces lists the text of the runs from left to right, with a star on those that are shaped.
func pieces(line Line) string {
	var all []string
	for _, run := range line.Runs {
		if text := strings.Trim(run.Text, " \u2068\u2069"); text != "" && run.Shaped != nil {
			all = append(all, "*"+text)
		} else if text != "" {
			all = append(all, text)
		}
	}
	return strings.Join(all, "|")
}

func TestOnlyWhatNeedsShapingIsShapedAndRunsAreInVisualOrder(t *testing.T) {
	for text, want := range map[string]string{
		"Trần Ζωή Яна":                 "Trần Ζωή Яна",
		"Bo 李さく김":                      "Bo|李さく김",
		"Bo शर्मा ใจดี":                "Bo|*शर्मा|*ใจดี",
		"Bo (ليلى 12) 李":               "Bo (|12|*ليلى|)|李",
		"שרה 12 ليلى":                  "*ليلى|12|*שרה",
		Isolated("مريم Bo") + "'s 1/2": "Bo|*مريم|'s 1/2",
	} {
		if got := pieces(setter().Line(text, Regular)); got != want {
			t.Errorf("%q is set as %q, want %q", text, got, want)
		}
	}
}

func TestArabicLettersJoin(t *testing.T) {
	s := setter()
	alone := s.Line("ع", Regular).Runs[0].Shaped[0].ID
	glyphs := s.Line("ععع", Regular).Runs[0].Shaped
	if len(glyphs) != 3 || glyphs[0].ID == glyphs[1].ID || slices.ContainsFunc(glyphs, func(g Glyph) bool { return g.ID == alone }) {
		t.Errorf("got the glyphs %v; a lone letter is %d", glyphs, alone)
	}
}

func TestCombiningAccentsPrintLikePrecomposedOnes(t *testing.T) {
	s := setter()
	if typed, composed := s.Line("Nguye\u0302\u0303n Zoe\u0308", Bold), s.Line("Nguyễn Zoë", Bold); !reflect.DeepEqual(typed, composed) {
		t.Errorf("got %v, want %v", typed, composed)
	}
}

func TestWrappingLosesNothingAndFits(t *testing.T) {
	for _, text := range []string{
		strings.Repeat("请先找出只缺一个数的行、列或对角线，再一步一步推理。", 8),
		strings.Repeat("Fill in the gaps. ", 9) + strings.Repeat("W", 40),
		strings.Repeat("เติมตัวเลขในช่องว่าง", 6),
	} {
		var kept string
		for _, line := range setter().Wrap(text, Regular, 11) {
			got := strings.NewReplacer("|", "", "*", "").Replace(pieces(line))
			if kept += got; line.Width > 11 || strings.IndexAny(got, "，。、") == 0 {
				t.Errorf("the line %q is too wide at %g, or starts with a stop", got, line.Width)
			}
		}
		if strings.ReplaceAll(kept, " ", "") != strings.ReplaceAll(text, " ", "") {
			t.Errorf("wrapping %q gives %q", text, kept)
		}
	}
}

func TestAFontIsReadOnlyWhenItIsNeeded(t *testing.T) {
	reads := 0
	fallback := newFont("go", func() ([]byte, error) { reads++; return goregular.TTF, nil })
	family := NewFamily(nil, nil, []*Font{fallback})
	if NewSetter(family).Line("Zoë −3 × 4", Bold); reads != 0 {
		t.Error("Latin text read a fallback font")
	}
	if r, missing := family.Missing("→ 🙂"); r != '🙂' || !missing || reads != 1 {
		t.Errorf("got %c, %t after %d reads", r, missing, reads)
	}
}

func TestADamagedFontIsAnError(t *testing.T) {
	for _, data := range [][]byte{nil, []byte("not a font"), goregular.TTF[:len(goregular.TTF)/2]} {
		if _, err := ParseFont("bad", data); err == nil {
			t.Errorf("%d bytes passed", len(data))
		}
	}
}

func TestNoCharacterIsLostOutsideAFontsBlocks(t *testing.T) {
	family := NewFamily(nil, nil, nil)
	for _, f := range otherScripts {
		for all := loaded(f.metrics).cmap.Iter(); all.Next(); {
			if r, glyph := all.Char(); glyph != 0 && family.find(r, Regular) == nil {
				t.Errorf("%s has %U", f.Name, r)
			}
		}
	}
}
