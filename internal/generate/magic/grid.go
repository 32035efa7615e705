package magic

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"worksheets/internal/generate/number"
)

// Grid is a square as a user wrote it, perhaps with gaps.
type Grid struct {
	Order int
	Cells []number.Value // zero at the gaps
	Gaps  []int
	Terms map[int]number.Term // the cells that have letters, which are zero in Cells
	// GapNames holds the letters that stand alone, each in just one cell. They are in Terms until WithNamedGaps.
	GapNames map[int]string
}

// Term returns any cell as a term.
func (g Grid) Term(cell int) number.Term {
	if term, ok := g.Terms[cell]; ok {
		return term
	}
	return g.Cells[cell].Term()
}

// Sum adds up a line's terms.
func (g Grid) Sum(line Line) (sum number.Term) {
	for cell := range line.Cells(g.Order) {
		sum = sum.Plus(big.NewRat(1, 1), g.Term(cell))
	}
	return sum
}

// With returns the grid with a value in the place of a letter.
func (g Grid) With(letter string, value number.Term) (Grid, error) {
	settled := Grid{Order: g.Order, Cells: slices.Clone(g.Cells), Gaps: g.Gaps}
	for cell, term := range g.Terms {
		if err := settled.set(cell, term.With(letter, value)); err != nil {
			return Grid{}, err
		}
	}
	return settled, nil
}

// set writes a constant as a decimal where it is one, so that a grid of decimals stays one.
func (g *Grid) set(cell int, term number.Term) (err error) {
	if len(term.Letters()) == 0 {
		g.Cells[cell], err = number.Parse(number.FormatDecimal(term.Of("")))
		return err
	}
	if g.Terms == nil {
		g.Terms = map[int]number.Term{}
	}
	g.Terms[cell] = term
	return nil
}

// Givens returns the cells that are not gaps.
func (g Grid) Givens() []number.Value {
	givens := make([]number.Value, 0, len(g.Cells))
	for i, cell := range g.Cells {
		if _, gap := slices.BinarySearch(g.Gaps, i); !gap {
			givens = append(givens, cell)
		}
	}
	return givens
}

// Encode returns the grid in a notation made from its cells, with 0 at the gaps.
func (g Grid) Encode(notation number.Notation) (Square, error) {
	s := blank(g.Order)
	for i, cell := range g.Cells {
		var err error
		if notation.Kind == number.Algebra {
			s.Cells[i] = notation.EncodeTerm(g.Term(i))
		} else if s.Cells[i], err = notation.Encode(cell); err != nil {
			return Square{}, fmt.Errorf("%s: %w", CellName(g.Order, i), err)
		}
	}
	return s, nil
}

// ParseGrid reads rows of cells. A comma may also be a decimal mark, and a space part of
// a mixed number, so the first way of splitting the rows that gives a square wins.
func ParseGrid(text string) (Grid, error) {
	var printed struct{ Square [][]string } // by `square --format json`
	if strings.HasPrefix(strings.TrimSpace(text), "{") && json.Unmarshal([]byte(text), &printed) == nil {
		return GridOf(printed.Square)
	}
	if strings.ContainsAny(text, openingBrackets) {
		text = emptyBrackets.ReplaceAllString(text, "_") // before the space in them can separate cells
	}
	lines := strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' })
	var first error
	for _, s := range splitters {
		if !strings.Contains(text, s.sign) {
			continue
		}
		grid, err := GridOf(trimToSquare(s.split(lines)))
		if err == nil {
			return grid, nil
		}
		first = cmp.Or(first, err)
	}
	if mixedNumber.MatchString(text) {
		return Grid{}, fmt.Errorf("%w; with mixed numbers such as 1 1/2, put commas between the cells", first)
	}
	return Grid{}, first
}

// splitters are tried in order, each if the text has its sign.
var splitters = []struct {
	sign  string
	split func(lines []string) [][]string
}{
	{"|", splitTable}, {";", splitAt(';')}, {"\t", splitAt('\t')}, {",", splitAt(',')}, {"，", splitAt('，')}, {"、", splitAt('、')},
	{"", splitBy(strings.Fields)},
	{"  ", splitBy(func(line string) []string { return wideSpace.Split(strings.TrimSpace(line), -1) })},
}

const openingBrackets = "([（"

var (
	emptyBrackets = regexp.MustCompile(`[(\[（] *[)\]）]`)
	// bracketedCell is a negative number or a letter in brackets. Accountants write (3) for -3, so that is no match.
	bracketedCell = regexp.MustCompile(`^[(（] *([-−–][^()]+|[A-Za-z]) *[)）]$`)
	wideSpace     = regexp.MustCompile(`\s{2,}`)
	mixedNumber   = regexp.MustCompile(`(?m)(^|[^/\d])\d+ \d+/\d`)
	tableRule     = regexp.MustCompile(`^[\s|+:=-]*[-=][\s|+:=-]*$`)
)

// splitBy leaves out the lines that have no cells.
func splitBy(split func(line string) []string) func([]string) [][]string {
	return func(lines []string) (rows [][]string) {
		for _, line := range lines {
			if row := split(line); len(row) > 1 || strings.TrimSpace(line) != "" {
				rows = append(rows, row)
			}
		}
		return rows
	}
}

func splitAt(separator rune) func([]string) [][]string {
	return splitBy(func(line string) []string {
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma, reader.LazyQuotes = separator, true
		row, _ := reader.Read() // with lazy quotes, any line is a record
		return row
	})
}

// splitTable reads cells between bars, as in Markdown, whose first row may be only a heading.
func splitTable(lines []string) [][]string {
	lines = slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return strings.TrimSpace(line) == "" })
	headed := len(lines) > 1 && tableRule.MatchString(lines[1])
	rows := splitAt('|')(slices.DeleteFunc(lines, tableRule.MatchString))
	isFenced := func(row []string) bool { return len(row) > 2 && !isFilled(row[0]) && !isFilled(row[len(row)-1]) }
	if !slices.ContainsFunc(rows, func(row []string) bool { return !isFenced(row) || len(row) == len(rows) }) {
		for i, row := range rows {
			rows[i] = row[1 : len(row)-1]
		}
	}
	if headed && len(rows) > 0 && len(rows) == len(rows[0])+1 {
		return rows[1:]
	}
	return rows
}

func isFilled(cell string) bool { return strings.TrimSpace(cell) != "" }

// trimToSquare drops the empty last rows or columns that spreadsheets add, but
// only as many as keep the rows from being a square: an empty field is a gap.
func trimToSquare(rows [][]string) [][]string {
	for len(rows) > 0 && len(rows) > len(rows[0]) && !slices.ContainsFunc(rows[len(rows)-1], isFilled) {
		rows = rows[:len(rows)-1]
	}
	for i, row := range rows {
		if len(row) > len(rows) && !slices.ContainsFunc(row[len(rows):], isFilled) {
			rows[i] = row[:len(rows)]
		}
	}
	return rows
}

// maxTermOrder is that of the largest puzzle.
const maxTermOrder = 20

// gapMarks are the characters that a gap may be drawn with, any number of times.
const gapMarks = `_.?\…＿？-–—□☐▢`

// GridOf reads rows of cells. A gap is empty, or holds only gapMarks.
func GridOf(rows [][]string) (Grid, error) {
	n := len(rows)
	if n == 0 {
		return Grid{}, errors.New("the grid is empty")
	}
	if n > MaxOrder {
		return Grid{}, fmt.Errorf("a grid may have at most %d rows", MaxOrder)
	}
	for i, row := range rows {
		if len(row) != n {
			return Grid{}, fmt.Errorf("the grid is not square: row %d is %d wide, and the grid is %d high", i+1, len(row), n)
		}
	}
	g := Grid{Order: n, Cells: make([]number.Value, n*n)}
	loneLetters := map[int]string{}
	for i := range g.Cells {
		text := strings.TrimSpace(rows[i/n][i%n])
		if strings.ContainsAny(text, openingBrackets) {
			text = bracketedCell.ReplaceAllString(emptyBrackets.ReplaceAllString(text, "_"), "$1")
		}
		if strings.TrimLeft(text, gapMarks) == "" {
			g.Gaps = append(g.Gaps, i)
			continue
		}
		var err error
		if g.Cells[i], err = number.Parse(text); err == nil {
			continue
		}
		if letter := parseLoneLetter(text); letter != "" && n <= maxTermOrder {
			loneLetters[i], err = letter, g.set(i, number.Term{letter: big.NewRat(1, 1)})
		} else if term, ok := number.ParseTerm(text); ok && n <= maxTermOrder {
			err = g.set(i, term)
		} else if _, ok := number.ParseTerm(strings.ToLower(text)); ok && n <= maxTermOrder {
			err = fmt.Errorf("%w; write a letter small, as in 2x+1, and a gap as _", err)
		}
		if err != nil {
			return Grid{}, fmt.Errorf("%s: %w", CellName(n, i), err)
		}
	}
	if err := g.setGapNames(loneLetters); err != nil {
		return Grid{}, err
	}
	return g, nil
}
