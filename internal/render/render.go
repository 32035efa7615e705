// Package render lays puzzles out on pages. It first decides where everything
// goes, so that page numbers are known, and draws a page only when it is asked for.
package render

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"worksheets/internal/board"
	"worksheets/internal/render/page"
	"worksheets/internal/render/text"
	"worksheets/internal/wording"
)

// Field is a line to write on at the top of a sheet.
type Field string

// The fields.
const (
	NameField  Field = "name"
	ClassField Field = "class"
	DateField  Field = "date"
	ScoreField Field = "score"
)

// Margins are in points.
type Margins struct{ Top, Right, Bottom, Left float64 }

// Style is a template's settings. Lengths are in points.
type Style struct {
	Margins                                                    Margins
	Gutter                                                     float64
	TitleSize, TextSize, SmallSize, CellSize                   float64
	LineSpacing                                                float64 // in ems
	Color, AccentColor, LineColor, ShadeColor, BackgroundColor page.Color
	LineWidth, BorderWidth, CornerRadius                       float64
	Header                                                     []Field
	CutLines                                                   bool
	Magnification                                              float64 // above 1, the minimum size of numbers in grids, relative to Design.ReferenceStyle
}

// Design is what the sheets of one worksheet have in common. Title, Instructions
// and Footer may hold placeholders.
type Design struct {
	Style
	ReferenceStyle Style // which Style.Magnification refers to
	Fonts          text.Family
	Language       *wording.Language
	Paper          page.Size
	Logo           *page.Image

	Title, Instructions, Footer string
	Series                      string // the config's own title, if the worksheet has another
	Seed, Release               string // for the key only
	Cover, Duplex               bool
	KeyPerPage                  int
	Alphabet                    string // see Alphabet
}

// Owner says whose a sheet is.
type Owner struct {
	Pupil   string // empty without a roster
	Version string // a letter; with a roster, that of a shared set of puzzles, if any
	Lone    bool   // the only version, which needs no label
	Group   string
}

// Sheet is the puzzles of one pupil or version.
type Sheet struct {
	Owner
	Design      *Design // from which its own pages take their styles and Fonts, if it is not nil
	Code, Rules string
	Sections    []Section
	Slides      [][]board.Board // of each puzzle
}

// Section is a run of puzzles. Title and Instructions may hold placeholders.
type Section struct {
	Title, Instructions, Rules string
	Index                      int           // as a Misfit gives it; several may share one
	Count, PerPage             int           // of its questions
	Lesson                     []board.Board // the stages of a worked square, each with its words as its Note
	Questions, Answers         []board.Board // for the sheet and for its key
}

// CodeCharacters make up a sheet's code. Those that are easily misread are left out,
// and so are vowels, which could spell something.
const CodeCharacters = "23456789BCDFGHJKMNPQRSTVWXZ"

// Placeholders lists the names that users' text may hold in braces.
var Placeholders = []string{"pupil", "version", "page", "pages"}

// Alphabet gathers the characters that a design can print with the given texts, so that
// a font can be cut down once for all of its files.
func Alphabet(d *Design, texts ...string) string {
	texts = append(texts, "\u00a0\u2007·−…", d.Language.Alphabet, d.Title, d.Instructions, d.Footer, d.Series, d.Seed)
	alphabet := []rune(strings.Join(texts, ""))
	for r := ' '; r <= '~'; r++ {
		alphabet = append(alphabet, r)
	}
	slices.Sort(alphabet)
	return string(slices.Compact(alphabet))
}

// Misfit reports that something cannot be printed legibly.
type Misfit struct {
	Key     string // the setting most likely at fault
	Section int
	Message string
	Hint    string
}

// LargerPaper is in every Hint, for a caller to replace by a paper that it has tried.
const LargerPaper = "larger `paper`"

func (m *Misfit) Error() string { return m.Message }

// Parts says what a file holds.
type Parts int

// The parts of a file.
const (
	Puzzles Parts = 1 << iota
	Key
	Slides // in a file of their own
)

// Layout is a document, with where each sheet's puzzles and answers stand in it.
type Layout struct {
	page.Document
	Sheets, Keys []Extent
}

// Extent is the part of a file that holds one sheet, or its key. Pages count from 0.
type Extent struct {
	First, Last int
	Spots       []Spot // of each puzzle
	Chapters    []page.Bookmark
}

// Spot is the stretch that a puzzle takes, from Top on its Page to Bottom on its LastPage.
// It reaches the paper's edge where no other puzzle does.
type Spot struct {
	Page, LastPage int
	Top, Bottom    float64
}

// side is one page, placed but not drawn. The zero side is blank.
type side struct {
	by            *composer // in whose style it is drawn, if not the file's
	number, count int       // "page number of count"
	bands         []band
}

// composer lays out one file.
type composer struct {
	*Design
	*typesetter
	width     float64 // between the margins
	sides     []side
	bookmarks []page.Bookmark
	styles    map[*Design]*composer // for sheets with their own
	isBook    bool                  // one sheet under a cover, which needs its code only once
	contents  *contents             // of the last sheet, if it has them

	reference   *composer // in ReferenceStyle, or nil if the style is not magnified
	isReference bool
}

// Lay lays out one file. Its errors are *Misfit.
func Lay(d *Design, sheets []Sheet, parts Parts) (Layout, error) {
	if parts == Slides {
		distinct, _ := sharedOnce(sheets)
		return laySlides(*d, distinct), nil
	}
	layout, err := lay(d, sheets, parts)
	if err != nil && parts&Key != 0 {
		// Not even the room that the seed takes in the key's footer may decide whether it fits.
		unseeded := *d
		unseeded.Seed = ""
		return lay(&unseeded, sheets, parts)
	}
	return layout, err
}

func newComposer(d *Design) (*composer, error) {
	width := d.Paper.Width - d.Margins.Left - d.Margins.Right - d.Gutter
	if width < 6*max(d.TextSize, d.SmallSize, d.TitleSize/2) {
		hint := "use " + LargerPaper + ", or a smaller `margin` in `style`"
		return nil, &Misfit{Key: "paper", Message: "the margins leave no room for text of this size", Hint: hint}
	}
	c := &composer{Design: d, typesetter: newTypesetter(d), width: width, styles: map[*Design]*composer{}}
	c.reference = newReferenceComposer(d)
	return c, nil
}

func lay(d *Design, sheets []Sheet, parts Parts) (layout Layout, err error) {
	c, err := newComposer(d)
	if err != nil {
		return layout, err
	}
	c.isBook = d.Cover && len(sheets) == 1
	title := plain(d.Title, common(sheets))
	for i := 0; i < len(sheets) && parts&Puzzles != 0; i++ {
		if d.Duplex {
			c.startFront()
		}
		extent, err := c.layInItsStyle(&sheets[i], parts&Key != 0)
		if err != nil {
			return Layout{}, err
		}
		layout.Sheets = append(layout.Sheets, extent)
	}
	if parts&Key != 0 {
		c.startFront()
		if c.contents != nil {
			c.contents.pages = append(c.contents.pages, len(c.sides)+1)
		}
		if layout.Keys, err = c.layKeyOfSets(sheets); err != nil {
			return Layout{}, err
		}
		if len(sheets) == 1 {
			c.numberFrom(0) // a book's pages run straight on into its answers
		}
	}
	if parts&Puzzles == 0 {
		title = wording.Fill(d.Language.KeyTitle, "title", title)
	}
	layout.Document = c.document(title)
	return layout, nil
}

func (c *composer) document(title string) page.Document {
	return page.Document{
		Title: title, Language: c.Language.Tag, Size: c.Paper, Logo: c.Logo, LogoText: c.Language.Logo, Alphabet: c.Alphabet,
		Bookmarks: c.bookmarks, Count: len(c.sides), IsDuplex: c.Duplex, Draw: (&canvas{file: c}).draw,
	}
}

// startFront adds a blank page if the next one would be printed on a back.
func (c *composer) startFront() {
	if len(c.sides)%2 == 1 {
		c.sides = append(c.sides, side{})
	}
}

// numberFrom numbers the pages from the given one to the last.
func (c *composer) numberFrom(first int) {
	for i := range c.sides[first:] {
		c.sides[first+i].number, c.sides[first+i].count = i+1, len(c.sides)-first
	}
}

// anySheet fills placeholders where text stands for many sheets.
var anySheet = &Sheet{Version: "…"}

// common is the sheet to fill placeholders from where text stands for all the sheets.
func common(sheets []Sheet) *Sheet {
	if len(sheets) == 1 {
		return &sheets[0]
	}
	return anySheet
}

// Plain fills the placeholders of text that is on no sheet.
func Plain(source string) string { return plain(source, anySheet) }

// plain fills the placeholders of text that goes on no particular page.
func plain(source string, sheet *Sheet) string {
	pupil := cmp.Or(sheet.Pupil, "…")
	filled := wording.Fill(source, "pupil", pupil, "version", sheet.Version, "page", "…", "pages", "…")
	return strings.Join(strings.Fields(filled), " ")
}

// bookmark adds entries to the outline, under a title if there is one.
func (c *composer) bookmark(title string, index int, entries []page.Bookmark) {
	level := 0
	if title != "" {
		c.bookmarks = append(c.bookmarks, page.Bookmark{Title: title, Page: index})
		level = 1
	}
	for _, entry := range entries {
		entry.Level = level
		c.bookmarks = append(c.bookmarks, entry)
	}
}

// label names a sheet among others, and is empty for a lone one.
func (c *composer) label(sheet *Sheet) string {
	if sheet.Pupil != "" || sheet.Lone {
		return sheet.Pupil
	}
	return wording.Fill(c.Language.Sheet, "label", sheet.Version)
}

func (c *composer) code(sheet *Sheet) string {
	return wording.Fill(c.Language.Code, "code", sheet.Code)
}

func (c *composer) stepName(number int) string {
	return wording.Fill(c.Language.AfterStep, "number", strconv.Itoa(number))
}

// dotted joins the parts that are not empty.
func dotted(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

func millimetres(points float64) string { return fmt.Sprintf("%.0f mm", points*25.4/72) }
