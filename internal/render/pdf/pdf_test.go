package pdf

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"worksheets/internal/render/page"
	"worksheets/internal/render/text"
	"worksheets/internal/testkit"
)

// gofpdf can replace the bytes `{nb}` with the count of pages. As UTF-16 these two characters are those bytes.
const pageCountAlias = "\u7b6e\u627d"

var black = page.Color{Visible: true}

// document has a page for each text, and a bookmark with two below it.
func document(texts ...string) page.Document {
	setter := text.NewSetter(text.NewFamily(nil, nil, nil))
	return page.Document{
		Title: "A <title> & (more", Language: "en", Size: page.Size{Width: 300, Height: 100}, Count: len(texts),
		Bookmarks: []page.Bookmark{{Title: "Al)"}, {Title: "One", Level: 1}, {Title: "Two", Level: 1}},
		Draw: func(i int) *page.Page {
			line := page.Text{X: 10, Y: 50, Size: 14, Color: black, Line: setter.Line(texts[i], text.Regular)}
			return &page.Page{
				Borders: []page.Box{{X: 5, Y: 5, Width: 280, Height: 80, Pen: page.Pen{Color: black, Width: 1}}},
				Content: []page.Group{{Role: page.Subheading, Texts: []page.Text{line}}},
			}
		},
	}
}

func saved(t *testing.T, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "page.pdf")
	testkit.Must(t, os.WriteFile(path, data, 0o666))
	testkit.Output(t, "qpdf", "--check", path)
	return path
}

func encoded(t *testing.T, doc page.Document) string {
	t.Helper()
	data, err := new(Encoder).Encode(doc, t.Context().Err)
	testkit.Must(t, err)
	return saved(t, Stamped(data, []byte("stamp")))
}

func drawn(t *testing.T, doc page.Document) (*drawing, []byte) {
	t.Helper()
	d, err := new(Encoder).draw(doc, t.Context().Err)
	testkit.Must(t, err)
	var raw bytes.Buffer
	testkit.Must(t, d.file.Output(&raw))
	return d, raw.Bytes()
}

func TestEveryScriptCanBeFound(t *testing.T) {
	texts := []string{pageCountAlias, "Zoë (5) \\ č", "محمد علي", "דוד כהן", "प्रिया शर्मा", "สมชาย ใจดี", "For Ame\u0301lie"}
	found := testkit.Output(t, "pdftotext", encoded(t, document(texts...)), "-")
	for _, want := range texts {
		if !strings.Contains(found, norm.NFC.String(want)) {
			t.Errorf("%q is not in %q", want, found)
		}
	}
}

func TestFinishingChangesNoPixel(t *testing.T) {
	doc := document("Zoë 王芳 15", "محمد प्रिया")
	draw := doc.Draw
	picture, err := os.ReadFile("../../../examples/school-style/logo.png")
	testkit.Must(t, err)
	doc.Logo, doc.Draw = &page.Image{Data: picture, Format: "png"}, func(i int) *page.Page {
		p := draw(i)
		p.Logo, p.Content = page.Rect{X: 200, Y: 10, Width: 40, Height: 40}, append(p.Content, page.Group{Role: page.Logo})
		return p
	}
	d, raw := drawn(t, doc)
	before := testkit.Output(t, "pdftoppm", saved(t, raw))
	finished, err := d.finish(raw)
	testkit.Must(t, err)
	if after := testkit.Output(t, "pdftoppm", saved(t, finished)); before != after {
		t.Error("the pages differ")
	}
	if other := testkit.Output(t, "pdftoppm", encoded(t, document("Zoë 王芳 16", ""))); before == other {
		t.Error("other pages look the same")
	}
	if !bytes.Contains(raw, []byte("/H1<</MCID 0>>BDC")) || bytes.Contains(finished, []byte("MCID")) {
		t.Error("the pages must be plain in gofpdf's file, and compressed after it")
	}
}

func TestFinishingRefusesWhatItDoesNotExpect(t *testing.T) {
	d, raw := drawn(t, document("a"))
	for old, changed := range map[string]string{
		"%PDF-": "%PS", "/Kids [3 0 R": "/Kids [99 0 R", "/Kids": "/Kid", "/Length ": "/Length 1", "/utf8font0": "/other",
		"endobj\n": "", "/Type /Metadata": "", "/ToUnicode": "/To", "trailer": "", "/Root": "/Root (",
	} {
		damaged := bytes.Replace(raw, []byte(old), []byte(changed), 1)
		if _, err := d.finish(damaged); err == nil || !strings.Contains(err.Error(), "unexpected file") {
			t.Errorf("with %q for %q: %v", changed, old, err)
		}
	}
}

func TestFontsAndBookmarksAreMended(t *testing.T) {
	plain := func(doc page.Document) string { return testkit.Output(t, "qpdf", "--qdf", encoded(t, doc), "-") }
	tags := func(file string) []string {
		return slices.Compact(regexp.MustCompile(`/[A-Z]{6}\+`).FindAllString(file, -1))
	}
	file, other := plain(document("ač王")), plain(document("b王"))
	if all := slices.Compact(slices.Sorted(slices.Values(append(tags(file), tags(other)...)))); len(all) != 3 {
		t.Errorf("three subsets have the tags %v", all)
	}
	if !strings.Contains(file, "2 beginbfrange\n<0000><00FF><0000>\n<0100><01FF><0100>\n") {
		t.Error("the map to Unicode lacks its ranges")
	}
	counts := slices.Sorted(slices.Values(regexp.MustCompile(`/Count \d+`).FindAllString(file, -1)))
	if want := []string{"/Count 1", "/Count 2", "/Count 3"}; !slices.Equal(counts, want) { // pages, Al's entries, all entries
		t.Errorf("got %v", counts)
	}
}

func TestAStampTellsWhetherTheFileWasChanged(t *testing.T) {
	data, err := os.ReadFile(encoded(t, document("a")))
	testkit.Must(t, err)
	stamp, intact := Stamp(data)
	if _, stillIntact := Stamp(append(data, '%')); string(stamp) != "stamp" || !intact || stillIntact {
		t.Errorf("got %q, %t, %t", stamp, intact, stillIntact)
	}
}
