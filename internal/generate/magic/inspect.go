package magic

import (
	"errors"
	"fmt"
	"math/big"

	"worksheets/internal/generate/number"
)

// maxProductOrder bounds the size of the products that Inspect works out.
const maxProductOrder = 100

// ErrLettersMultiplied is the error for a product square with letters in it.
var ErrLettersMultiplied = errors.New("a product square holds numbers, not letters")

// Report says whether a user's complete grid is magic.
type Report struct {
	Total    string  // what most lines make
	Faults   []Fault // empty if the grid is magic
	Repeated string  // a number that is used more than once, if any
}

// Fault is a line that makes something other than the total.
type Fault struct {
	Line  string `json:"line"`
	Makes string `json:"makes"`
}

// Inspect adds or multiplies every line of a grid that has no gaps.
func Inspect(g Grid, kind number.Kind) (Report, error) {
	if len(g.Gaps) > 0 {
		return Report{}, fmt.Errorf("%s is a gap; `worksheets solve` takes a grid with gaps", CellName(g.Order, g.Gaps[0]))
	}
	if kind == number.Product && g.Order > maxProductOrder {
		return Report{}, fmt.Errorf("a product square may have at most %d rows", maxProductOrder)
	}
	if kind == number.Product && g.Terms != nil {
		return Report{}, ErrLettersMultiplied
	}
	notation, err := number.Sums(number.Lowest, g.Cells...)
	if err != nil {
		return Report{}, err
	}
	s, err := g.Encode(notation)
	if err != nil {
		return Report{}, err
	}

	var report Report
	makes, votes := make([]string, Lines(g.Order)), map[string]int{}
	for line := range Lines(g.Order) {
		makes[line] = notation.Exact(s.Sum(line))
		if g.Terms != nil {
			makes[line] = g.Sum(line).String()
		} else if kind == number.Product {
			product := big.NewRat(1, 1)
			for cell := range line.Cells(g.Order) {
				product.Mul(product, g.Cells[cell].Rat())
			}
			makes[line] = product.RatString()
		}
		votes[makes[line]]++
		if votes[makes[line]] > votes[report.Total] {
			report.Total = makes[line]
		}
	}
	for line, made := range makes {
		if made != report.Total {
			report.Faults = append(report.Faults, Fault{Line(line).Name(g.Order), made})
		}
	}
	if repeated, ok := s.Repeat(); ok && g.Terms == nil {
		report.Repeated = notation.Exact(repeated)
	}
	return report, nil
}
