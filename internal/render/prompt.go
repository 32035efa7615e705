package render

import (
	"worksheets/internal/board"
	"worksheets/internal/render/page"
	"worksheets/internal/render/text"
)

// Lengths in ems.
const (
	promptGap  = 0.9 // above the prompt
	promptRoom = 3.5 // for a short word
)

func (b *block) promptHeight() float64 {
	if b.Prompt.Words == "" {
		return 0
	}
	return b.textSize*promptGap + b.totalSize()*b.numeralHeight()
}

func (b *block) promptWidth(c *composer) float64 {
	if b.Prompt.Words == "" {
		return 0
	}
	return (c.line(b.Prompt.Words, text.Regular).Width+totalGap)*b.textSize + max(promptRoom, b.widest)*b.totalSize()
}

// drawPrompt draws the question under a grid, with its answer or a line for one.
func (b *block) drawPrompt(c *canvas, x, y float64) {
	if b.Prompt.Words == "" {
		return
	}
	size, words := b.textSize, c.line(b.Prompt.Words, text.Regular)
	left, right := x+(words.Width+totalGap)*size, x+b.promptWidth(c.composer)
	middle := y + b.promptHeight() - b.totalSize()*b.numeralHeight()/2
	c.open(page.Paragraph)
	c.write(words, x, middle, size, c.Color)
	c.part(x+words.Width*size, middle, size)
	if b.Prompt.Role == board.Gap {
		c.rule(left, middle+size/2, right, middle+size/2, c.thinPen())
		c.say(c.Language.Gap, left, middle, size, right-left)
	} else {
		c.writePhrase(c.phrase(b.Prompt.Text, text.Bold), left, middle, b.totalSize())
	}
	c.close()
}
