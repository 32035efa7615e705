// Package diag describes mistakes in a user's files: where, what, and the cure.
package diag

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Place is a spot in a file. Lines and columns count characters from 1, and are
// 0 where unknown. The zero Place is nowhere.
type Place struct {
	File         *File
	Line, Column int
	Width        int
}

func (p Place) String() string {
	switch {
	case p.File == nil:
		return ""
	case p.Line == 0:
		return p.File.Name
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.File.Name, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File.Name, p.Line, p.Column)
}

// Errorf returns a mistake at this place.
func (p Place) Errorf(format string, args ...any) *Error {
	return &Error{Place: p, Message: fmt.Sprintf(format, args...)}
}

// Error is one mistake.
type Error struct {
	Place   Place
	Message string
	Hint    string
}

// WithHint adds the cure.
func (e *Error) WithHint(format string, args ...any) *Error {
	e.Hint = fmt.Sprintf(format, args...)
	return e
}

// Error gives the position, the message, an excerpt and the hint.
func (e *Error) Error() string {
	text := Printable(e.Message)
	if e.Place.File != nil {
		text = Printable(e.Place.String()) + ": " + text + e.Place.excerpt()
	}
	if e.Hint != "" {
		text += "\n  " + Printable(e.Hint)
	}
	return text
}

const excerptWidth = 100

func (p Place) excerpt() string {
	line := []rune(Printable(p.File.Line(p.Line)))
	if len(line) == 0 {
		return ""
	}
	start := min(max(p.Column-1, 0), len(line))
	from := max(0, start-excerptWidth*2/3)
	to := min(len(line), from+excerptWidth)
	text := fmt.Sprintf("\n%5d | %s", p.Line, string(line[from:to]))
	if p.Column > 0 {
		marked := line[start:min(to, start+p.Width)]
		text += "\n      | " + strings.Repeat(" ", columns(line[from:start])) + strings.Repeat("^", max(1, columns(marked)))
	}
	return text
}

// columns is how wide text is in a terminal.
func columns(text []rune) int {
	total := len(text)
	for _, r := range text {
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			total++
		}
	}
	return total
}

// Printable keeps a user's text from steering the terminal or starting a new line of a log.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// List collects the mistakes of one run.
type List []*Error

// Add appends the mistakes in err, if any. One with no place of its own is put at p.
func (l *List) Add(p Place, err error) {
	if list, ok := errors.AsType[List](err); ok {
		for _, e := range list {
			l.Add(p, e)
		}
	} else if e, ok := errors.AsType[*Error](err); ok {
		*l = append(*l, &Error{cmp.Or(e.Place, p), e.Message, e.Hint})
	} else if err != nil {
		*l = append(*l, p.Errorf("%s", err))
	}
}

// Err returns the mistakes in file order, each once, or nil if there are none.
func (l List) Err() error {
	if len(l) == 0 {
		return nil
	}
	name := func(e *Error) string { return Place{File: e.Place.File}.String() }
	order := func(a, b *Error) int {
		return cmp.Or(cmp.Compare(name(a), name(b)), a.Place.Line-b.Place.Line, a.Place.Column-b.Place.Column, cmp.Compare(a.Message, b.Message))
	}
	sorted := List(slices.SortedStableFunc(slices.Values(l), order))
	return slices.CompactFunc(sorted, func(a, b *Error) bool { return order(a, b) == 0 })
}

// mostShown keeps a file of nothing but mistakes from flooding the terminal.
const mostShown = 100

func (l List) Error() string {
	var texts []string
	for _, e := range l[:min(len(l), mostShown)] {
		texts = append(texts, e.Error())
	}
	if len(l) > mostShown {
		texts = append(texts, fmt.Sprintf("and %d more", len(l)-mostShown))
	}
	return strings.Join(texts, "\n\n")
}
