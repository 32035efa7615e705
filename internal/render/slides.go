package render

import (
	"slices"
	"strconv"
	"strings"

	"worksheets/internal/board"
	"worksheets/internal/render/page"
	"worksheets/internal/render/text"
)

// A slide's lengths, in points.
const (
	slideWidth, slideHeight = 960, 540
	slideMargin             = 28
	widestSlideGrid         = 460
	slideCaption            = 22
	largestSlideText        = 32
)

// laySlides gives every board of a puzzle the same place, so that the grid never moves between pages.
func laySlides(d Design, sheets []Sheet) Layout {
	d.Paper, d.Margins, d.Gutter = page.Size{Width: slideWidth, Height: slideHeight}, Margins{Left: slideMargin}, 0
	d.TextSize, d.SmallSize = slideCaption, 1 // whatever fits the sheet must fit a slide
	d.LineWidth, d.BorderWidth = max(1, 1.5*d.LineWidth), max(2, 1.5*d.BorderWidth)
	c := &composer{Design: &d, typesetter: newTypesetter(&d), width: slideWidth - 2*slideMargin}
	look := c.keyLook()
	look.textSize, look.axisSize, look.isAlwaysLabelled, look.numberShare = slideCaption, slideCaption*0.8, true, 0.5
	magnifiedLook := *look
	magnifiedLook.numberShare *= max(1, d.Magnification)
	hasNotes := func(b board.Board) bool { return b.Notes != nil }
	for i := range sheets {
		first, sheet := len(c.sides), &sheets[i]
		title := dotted(plain(d.Title, sheet), c.label(sheet))
		var starts []page.Bookmark
		for count, boards := range sheet.Slides {
			c.addLessonSlides(sheet.lessonBefore(count), look, title)
			starts = append(starts, page.Bookmark{Title: strconv.Itoa(count + 1), Page: len(c.sides)})
			puzzleLook := &magnifiedLook
			if slices.ContainsFunc(boards, hasNotes) { // a larger number would overlap the note above it
				puzzleLook = look
			}
			for step := range boards {
				s := slide{&boards[step], puzzleLook, title, count + 1, step}
				c.sides = append(c.sides, side{bands: []band{{strip: strip{paint: s.draw}}}})
			}
		}
		c.bookmark(c.label(sheet), first, starts)
	}
	return Layout{Document: c.document(dotted(plain(d.Title, common(sheets)), d.Language.Slides))}
}

// lessonBefore returns the lesson that leads up to a question, if one does.
func (s *Sheet) lessonBefore(question int) []board.Board {
	for _, section := range s.Sections {
		if question == 0 && section.Count > 0 {
			return section.Lesson
		}
		question -= section.Count
	}
	return nil
}

// addLessonSlides leaves a cell's room around each grid, for its sums and for arrows that leave it.
func (c *composer) addLessonSlides(stages []board.Board, look *look, title string) {
	plain := *look
	plain.isAlwaysLabelled = false
	for i := range stages {
		b := c.newBlock(&stages[i], &plain, 0)
		cell := roundDown((slideHeight - 2*slideMargin) / float64(b.Order+stageMargins))
		left := b.side(cell) + stageMargins*cell + slideMargin
		heading := c.title(page.Title, dotted(title, c.stepName(i+1)), nil, slideCaption)
		paint := func(c *canvas, _ float64) {
			label := c.paragraph(heading, left, c.width-left)
			if label.height > slideHeight/4 {
				label = strip{}
			}
			label.draw(c, slideMargin)
			b.drawGrid(c, cell, slideMargin+cell, cell, b.border)
			top := 2*slideMargin + label.height
			c.writeLarge(b.Note, page.Rect{X: left, Y: top, Width: c.width - left, Height: slideHeight - slideMargin - top})
		}
		c.sides = append(c.sides, side{bands: []band{{strip: strip{paint: paint}}}})
	}
}

var sentenceEnds = strings.NewReplacer(". ", ".\n", ": ", ":\n")

type slide struct {
	board       *board.Board
	look        *look
	title       string
	count, step int
}

func (s slide) draw(c *canvas, _ float64) {
	b := c.newBlock(s.board, s.look, s.count)
	b.notes = c.measureNotes(s.board)
	const room = slideHeight - 2*slideMargin
	rows := float64(b.Order) + 2*b.sumsDepth(1)
	cell := roundDown(min(widestSlideGrid/b.cellsAcross(), (room-b.captionHeight()-b.axisRoom()-b.promptHeight())/rows))
	left := b.axisRoom() + b.cellsAcross()*cell + 1.5*slideMargin
	width := c.width - left

	title := prose{text: s.title, role: page.Title, size: slideCaption * 0.8, color: c.AccentColor, weight: text.Bold}
	heading := c.paragraph(title, left, width)
	if heading.height > room/4 {
		heading = strip{}
	} else if s.step > 0 {
		heading = heading.aside()
	}
	heading.draw(c, slideMargin)
	b.look = b.captionWithin(c.composer, b.side(cell))
	b.drawCaption(c, b.axisRoom(), slideMargin+b.gridTop(cell)-b.captionHeight()-b.axisRoom(), b.side(cell))
	g := b.drawGrid(c, b.axisRoom(), slideMargin+b.gridTop(cell), cell, b.border)
	b.drawPrompt(c, g.x, g.y+b.side(cell)+b.sumsDepth(cell))

	tray := b.tray(c.composer, width)
	for size := c.TextSize * 0.9; tray.height() > room/3; size *= 0.9 {
		tray = b.trayOf(size, width)
	}
	top, bottom := slideMargin+heading.height+slideCaption, slideHeight-slideMargin-tray.height()
	words := b.Note
	if b.Steps != nil {
		words = sentenceEnds.Replace(b.Steps[0].Text)
		label := prose{text: c.stepName(s.step), size: slideCaption, weight: text.Bold, color: c.Color}
		c.paragraph(label, left, width).draw(c, top)
		top += slideCaption * c.LineSpacing
	}
	c.writeLarge(words, page.Rect{X: left, Y: top, Width: width, Height: bottom - top})
	tray.draw(c, b.Tray, left, bottom, width)
}

// captionWithin returns a look in which the caption is no wider than the grid.
func (b *block) captionWithin(c *composer, side float64) *look {
	smaller := *b.look
	smaller.textSize *= min(1, side/b.captionWidth(c))
	return &smaller
}

// writeLarge writes words as large as fits.
func (c *canvas) writeLarge(words string, room page.Rect) {
	size := float64(largestSlideText)
	var lines []wrappedPhrase
	for ; ; size *= 0.92 {
		lines = c.wrapPhrases(words, room.Width/size)
		height := 0.0
		for _, line := range lines {
			height += line.height * size
		}
		if height <= room.Height {
			break
		}
	}
	c.open(page.Paragraph)
	for _, line := range lines {
		middle := room.Y + line.height*size/2
		c.writePhrase(line.phrase, room.X, middle, size)
		if !line.runsOn {
			c.part(room.X+line.width*size, middle, size)
		}
		room.Y += line.height * size
	}
	c.close()
}
