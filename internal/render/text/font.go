// Package text chooses fonts, and measures, shapes and wraps text. Lengths are in ems.
package text

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"

	"worksheets/templates"
)

// Font is a typeface that is read only as far as it is needed: not at all until a
// character is sought in it, and in full only for shaping and outlines.
type Font struct {
	Name    string
	blocks  [][2]rune // outside which no character is sought in it
	own     bool      // a user's, not a built-in one
	metrics func() (*metrics, error)
	full    func() (*font.Font, error)
}

type metrics struct {
	data       []byte
	cmap       font.Cmap
	advances   tables.Hmtx
	unitsPerEm float64
	plain      bool // TrueType that a PDF writer can embed as it is
}

func newFont(name string, read func() ([]byte, error)) *Font {
	f := &Font{Name: name}
	f.metrics = sync.OnceValues(func() (*metrics, error) {
		data, err := read()
		if err != nil {
			return nil, err
		}
		return readMetrics(data)
	})
	f.full = sync.OnceValues(func() (*font.Font, error) {
		faces, err := font.ParseTTC(bytes.NewReader(f.Data()))
		if err != nil {
			return nil, err
		}
		return faces[0].Font, nil
	})
	return f
}

// ParseFont reads a user's TTF, OTF or WOFF font, or the first font of a TTC.
func ParseFont(name string, data []byte) (*Font, error) {
	f := newFont(name, func() ([]byte, error) { return data, nil })
	f.own = true
	_, err := f.metrics()
	if err == nil {
		_, err = f.full()
	}
	if err != nil {
		return nil, errors.New("this is not a whole TTF, OTF, TTC or WOFF font")
	}
	return f, nil
}

func readMetrics(data []byte) (*metrics, error) {
	loaders, err := opentype.NewLoaders(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	var failures []error
	table := func(tag string) []byte {
		raw, err := loaders[0].RawTable(opentype.MustNewTag(tag))
		failures = append(failures, err)
		return raw
	}
	head, _, headErr := tables.ParseHead(table("head"))
	maxp, _, maxpErr := tables.ParseMaxp(table("maxp"))
	hhea, _, hheaErr := tables.ParseHhea(table("hhea"))
	cmaps, _, cmapErr := tables.ParseCmap(table("cmap"))
	long := int(hhea.NumOfLongMetrics)
	advances, _, hmtxErr := tables.ParseHmtx(table("hmtx"), long, max(0, int(maxp.NumGlyphs)-long))
	cmap, _, unicodeErr := font.ProcessCmap(cmaps, tables.FPNone)
	if err := errors.Join(append(failures, headErr, maxpErr, hheaErr, cmapErr, hmtxErr, unicodeErr)...); err != nil {
		return nil, err
	}
	return &metrics{data, cmap, advances, float64(head.Upem()), isPlain(data, loaders[0], cmaps)}, nil
}

func isPlain(data []byte, loader *opentype.Loader, cmaps tables.Cmap) bool {
	raw, _ := loader.RawTable(opentype.MustNewTag("OS/2")) // a missing table is too short
	const noEmbedding, noSubsetsOrOutlines = 0x02, 0x03
	if len(raw) < 10 || raw[9]&noEmbedding != 0 || raw[8]&noSubsetsOrOutlines != 0 {
		return false
	}
	lacks := func(tag string) bool { return !loader.HasTable(opentype.MustNewTag(tag)) }
	return bytes.HasPrefix(data, []byte{0, 1, 0, 0}) && !slices.ContainsFunc([]string{"glyf", "name", "post"}, lacks) &&
		slices.ContainsFunc(cmaps.Records, func(r tables.EncodingRecord) bool {
			_, basic := r.Subtable.(tables.CmapSubtable4)
			return basic && (r.PlatformID == 0 || r.PlatformID == 3 && r.EncodingID == 1)
		})
}

// loaded cannot fail: a user's font was parsed first, and tests read the built-in ones.
func loaded[T metrics | font.Font](load func() (*T, error)) *T {
	value, err := load()
	if err != nil {
		panic(fmt.Sprintf("a built-in font is damaged: %v", err))
	}
	return value
}

// Data returns the font file, which must not be changed.
func (f *Font) Data() []byte { return loaded(f.metrics).data }

// advance returns a character's glyph and width, if the font has it.
func (f *Font) advance(r rune) (font.GID, float64, bool) {
	m := loaded(f.metrics)
	glyph, ok := m.cmap.Lookup(r)
	if !ok || glyph == 0 {
		return 0, 0, false
	}
	return glyph, float64(m.advances.Advance(tables.GlyphID(glyph))) / m.unitsPerEm, true
}

// builtIn returns a font that is used only within these blocks of characters or, given none, for any.
func builtIn(name string, blocks ...[2]rune) *Font {
	f := newFont(strings.TrimSuffix(name, "-Regular"), func() ([]byte, error) { return templates.Font(name + ".ttf") })
	f.blocks = blocks
	return f
}

func (f *Font) mayHave(r rune) bool {
	return f.blocks == nil || slices.ContainsFunc(f.blocks, func(block [2]rune) bool { return block[0] <= r && r <= block[1] })
}

var (
	// Noto Sans itself has Latin, Greek, Cyrillic and Devanagari.
	notoRegular = builtIn("NotoSans-Regular")
	notoBold    = builtIn("NotoSans-Bold")
	symbols     = []*Font{ // only their everyday blocks
		builtIn("NotoSansMath-Regular", [2]rune{0x2190, 0x22FF}),
		builtIn("NotoSansSymbols2-Regular", [2]rune{0x2300, 0x23FF}, [2]rune{0x25A0, 0x27BF}, [2]rune{0x2B00, 0x2BFF}),
	}
	otherScripts = []*Font{
		builtIn("NotoSansHebrew-Regular", [2]rune{0x0590, 0x05FF}, [2]rune{0xFB1D, 0xFB4F}),
		builtIn("NotoSansThai-Regular", [2]rune{0x0E00, 0x0E7F}),
		builtIn("NotoSansArabic-Regular", [2]rune{0x0600, 0x08FF}, [2]rune{0xFB50, 0xFDFF}, [2]rune{0xFE70, 0xFEFF}),
		builtIn("DroidSansFallback"),
	}
)

// Weight is regular or bold.
type Weight int

// The weights.
const (
	Regular Weight = iota
	Bold
)

// Family lists, for each Weight, the fonts in which a character is sought.
type Family [2][]*Font

// NewFamily puts a user's fonts, any of which may be nil, before the built-in ones.
// A regular font never stands in for a bold one that has the character, because a
// key tells its answers from the givens by weight.
func NewFamily(regular, bold *Font, fallbacks []*Font) Family {
	chain := func(first ...*Font) []*Font {
		return slices.DeleteFunc(slices.Concat(first, fallbacks, symbols, otherScripts), func(f *Font) bool { return f == nil })
	}
	return Family{chain(regular, notoRegular, bold), chain(bold, notoBold, regular)}
}

func (f Family) find(r rune, weight Weight) *Font {
	for _, candidate := range f[weight] {
		if !candidate.mayHave(r) {
			continue
		}
		if _, _, ok := candidate.advance(r); ok {
			return candidate
		}
	}
	return nil
}

// Missing returns the first character of text that no font has.
func (f Family) Missing(text string) (rune, bool) {
	for _, r := range normalised(text) {
		if r != '\n' && !invisible(r) && (!draws(f.find(r, Regular), r) || !draws(f.find(r, Bold), r)) {
			return r, true
		}
	}
	return 0, false
}

// draws is false for a colour emoji font, which lists characters that it has no outlines for.
func draws(f *Font, r rune) bool {
	if f == nil || !f.own || unicode.IsSpace(r) {
		return f != nil
	}
	glyph, _, _ := f.advance(r)
	return len(Outliner{}.Outline(f, glyph)) > 0
}
