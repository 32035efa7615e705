// Package pdf writes pages as PDF. No other part of the program imports gofpdf.
package pdf

import (
	"bytes"
	"encoding/binary"
	"encoding/xml"
	"fmt"
	"time"
	"unicode/utf16"

	"github.com/jung-kurt/gofpdf"

	"worksheets/internal/render/page"
	"worksheets/internal/render/text"
)

// fixedDate stands in for the clock, so that a build gives the same bytes on any day.
var fixedDate = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// Encoder writes documents, and shares the work on fonts between them. It is safe
// for concurrent use, and the zero Encoder is ready.
type Encoder struct {
	cuts cutFonts
}

// Encode returns a document as PDF/UA-1. It gives up when stop returns an error.
func (e *Encoder) Encode(doc page.Document, stop func() error) (data []byte, err error) {
	defer func() {
		// gofpdf reads a user's font again with its own parser, which panics on what it dislikes.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the PDF could not be written; if `style` names a font, try another (%v)", cause)
		}
	}()
	d, err := e.draw(doc, stop)
	if err != nil {
		return nil, err
	}
	err = d.file.Output(receiver(func(raw []byte) (err error) {
		data, err = d.finish(raw)
		return err
	}))
	return data, err
}

// drawing is a document in gofpdf's hands, with what the finishing pass adds to it.
type drawing struct {
	file     *gofpdf.Fpdf
	fonts    *fonts
	tree     *tree
	language string
	isDuplex bool
}

const logoName = "logo"

const metadata = `<?xpacket begin="" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">%s</rdf:li></rdf:Alt></dc:title><pdfuaid:part>1</pdfuaid:part>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>`

func newFile(doc page.Document) *gofpdf.Fpdf {
	file := gofpdf.NewCustom(&gofpdf.InitType{UnitStr: "pt", Size: gofpdf.SizeType{Wd: doc.Size.Width, Ht: doc.Size.Height}})
	file.SetCompression(false) // it would make a new compressor for every page
	file.SetCatalogSort(true)
	file.SetCreationDate(fixedDate)
	file.SetModificationDate(fixedDate)
	file.SetTitle(textString(doc.Title), false)
	file.SetCreator("worksheets", false)
	var title bytes.Buffer
	xml.Escape(&title, []byte(doc.Title))
	file.SetXmpMetadata(fmt.Appendf(nil, metadata, &title))
	return file
}

func (e *Encoder) draw(doc page.Document, stop func() error) (*drawing, error) {
	file := newFile(doc)
	d := &drawing{file, &fonts{file: file, cuts: &e.cuts, alphabet: doc.Alphabet}, newTree(doc), doc.Language, doc.IsDuplex}
	p := painter{fonts: d.fonts, tree: d.tree, outliner: text.Outliner{}, glyphs: map[glyphKey][]byte{},
		height: doc.Size.Height}
	bookmarks := doc.Bookmarks
	for i := range doc.Count {
		if err := stop(); err != nil {
			return nil, err
		}
		file.AddPage()
		// No font is ever current, so gofpdf passes the titles through as they are.
		// Its own conversion cannot take characters above U+FFFF.
		for ; len(bookmarks) > 0 && bookmarks[0].Page == i; bookmarks = bookmarks[1:] {
			file.Bookmark(textString(bookmarks[0].Title), bookmarks[0].Level, bookmarks[0].Y)
		}
		pg := doc.Draw(i)
		if pg.Logo.Width > 0 { // it is read only the first time
			file.RegisterImageOptionsReader(logoName, gofpdf.ImageOptions{ImageType: doc.Logo.Format}, bytes.NewReader(doc.Logo.Data))
		}
		p.paint(file, pg)
	}
	if missing := d.fonts.keep(); missing != "" {
		doc.Alphabet += missing
		return e.draw(doc, stop)
	}
	return d, nil
}

// receiver is given gofpdf's file, which comes in one piece, so that it need not be copied.
type receiver func(raw []byte) error

func (r receiver) Write(raw []byte) (int, error) { return len(raw), r(raw) }

func textString(s string) string {
	var encoded []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + s)) {
		encoded = binary.BigEndian.AppendUint16(encoded, unit)
	}
	return string(encoded)
}

func hexString(s string) string { return fmt.Sprintf("<%X>", textString(s)) }
