package pdf

import (
	"bytes"
	"cmp"
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/jung-kurt/gofpdf"

	"worksheets/internal/render/text"
)

// cutFonts holds fonts that have been cut down to an alphabet. gofpdf parses a font
// twice for every document, which is quick only for a small one.
type cutFonts struct {
	mutex sync.Mutex
	cuts  map[cutKey]func() []byte
}

type cutKey struct {
	font     *text.Font
	alphabet string
}

// cut returns a copy, because gofpdf writes into the bytes that it is given.
func (c *cutFonts) cut(font *text.Font, alphabet string) []byte {
	key := cutKey{font, alphabet}
	c.mutex.Lock()
	if c.cuts == nil {
		c.cuts = map[cutKey]func() []byte{}
	}
	cut := c.cuts[key]
	if cut == nil {
		cut = sync.OnceValue(func() []byte { return gofpdf.UTF8CutFont(bytes.Clone(font.Data()), alphabet) })
		c.cuts[key] = cut
	}
	c.mutex.Unlock()
	return bytes.Clone(cut())
}

// fonts adds a font to gofpdf's file on its first use, since any that is added is embedded.
type fonts struct {
	file     *gofpdf.Fpdf
	cuts     *cutFonts
	alphabet string
	used     []*usedFont
}

// usedFont is a font in one document.
type usedFont struct {
	*text.Font
	family     string // as gofpdf knows it
	resource   string // as a page names it
	isUsed     [1 << 16]bool
	characters []rune
}

var fontOperator = regexp.MustCompile(`(/F\w+ )[\d.]+ Tf`)

func (f *fonts) use(run *text.Run) *usedFont {
	i := slices.IndexFunc(f.used, func(u *usedFont) bool { return u.Font == run.Font })
	if i < 0 {
		i = len(f.used)
		font := &usedFont{Font: run.Font, family: "font" + strconv.Itoa(i)}
		f.file.AddUTF8FontFromBytes(font.family, "", f.cuts.cut(font.Font, f.alphabet))
		if found := fontOperator.FindSubmatch(f.rehearse(font, "")); found != nil {
			font.resource = string(found[1])
		} else {
			f.file.SetErrorf("gofpdf did not take the font %s", font.Name)
		}
		f.used = append(f.used, font)
	}
	font := f.used[i]
	for _, character := range run.Text {
		if !font.isUsed[character] {
			font.isUsed[character], font.characters = true, append(font.characters, character)
		}
	}
	return font
}

// rehearse sets text in a template that is never placed. gofpdf then keeps those
// characters in its subset, and the template's operators tell what it calls the font.
func (f *fonts) rehearse(font *usedFont, characters string) []byte {
	return f.file.CreateTemplate(func(t *gofpdf.Tpl) {
		t.SetFont(font.family, "", 1)
		t.Text(0, 0, characters)
	}).Bytes()
}

// keep has gofpdf keep what was used. It returns any characters that the fonts were cut without.
func (f *fonts) keep() (missing string) {
	for _, font := range f.used {
		characters := font.subset()
		f.rehearse(font, string(characters))
		missing += string(slices.DeleteFunc(characters, func(r rune) bool { return strings.ContainsRune(f.alphabet, r) }))
	}
	return missing
}

func (u *usedFont) subset() []rune { return slices.Sorted(slices.Values(u.characters)) }

var notInAName = regexp.MustCompile(`[^A-Za-z0-9-]`)

// subsetName starts with six capitals that differ between subsets, so that a program
// that merges files does not take one for another.
func (u *usedFont) subsetName() string {
	tag, sum := "/", crc32.ChecksumIEEE([]byte(u.Name+string(u.subset())))
	for range 6 {
		tag += string(rune('A' + sum%26))
		sum /= 26
	}
	return fmt.Sprintf("%s+%.40s", tag, cmp.Or(notInAName.ReplaceAllString(u.Name, ""), u.family))
}

// toUnicode maps codes to characters in ranges that differ only in their last byte, as a range must.
func (u *usedFont) toUnicode() []byte {
	const mostRanges = 100
	var ranges []string
	for _, r := range u.subset() {
		ranges = append(ranges, fmt.Sprintf("<%02X00><%02[1]XFF><%02[1]X00>\n", r>>8))
	}
	cmap := []byte("/CIDInit/ProcSet findresource begin 12 dict begin begincmap\n" +
		"/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def/CMapName/Adobe-Identity-UCS def/CMapType 2 def\n" +
		"1 begincodespacerange\n<0000><FFFF>\nendcodespacerange\n")
	for block := range slices.Chunk(slices.Compact(ranges), mostRanges) {
		cmap = fmt.Appendf(cmap, "%d beginbfrange\n%sendbfrange\n", len(block), strings.Join(block, ""))
	}
	return append(cmap, "endcmap CMapName currentdict/CMap defineresource pop end end"...)
}
