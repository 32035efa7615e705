package generate

import (
	"math/big"
	"strconv"

	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/number"
	"worksheets/internal/generate/solve"
)

// Request is the puzzle settings of a config, with one value for each.
type Request struct {
	Task                 Task
	Order                int
	Kind                 number.Kind
	Letters              [2]string // of an algebra square; the second is empty for a constant
	Step                 number.Value
	Offset, Start, Total *number.Range
	Numbers              []number.Range // one pool; beside a Grid, all of its numbers
	Level                solve.Level    // 0 for the gentlest that fits
	Blanks               Blanks
	Method               magic.Method
	Fractions            number.Fractions // empty for as they were typed
	ShowTotal            bool
	ShowNumbers          Choice
	Grid                 *magic.Grid
	Calculations         Calculations
	Operations           []Operation
	Explained            bool // its steps will be printed, so those that a search finds are worth their memory
	MaxShift             int  // in steps, from the default numbers; see Generator.ComputeMaxShift
}

// DefaultRequest returns the settings of a config that sets nothing.
func DefaultRequest() Request {
	return Request{
		Task: Fill, Order: MinOrder, Kind: number.Sum, Letters: [2]string{"a", "b"}, Step: number.Whole(1), Method: magic.Random,
		ShowTotal: true, Calculations: WhenNeeded, Operations: []Operation{Add, Subtract},
	}
}

// Choice is a yes or no that can be left to the generator.
type Choice int

// The choices.
const (
	Auto Choice = iota
	Yes
	No
	AsTiles // yes, as pieces to cut out
)

// Blanks says how many cells to hide. The zero Blanks suits the order and level.
type Blanks struct {
	Count *int
	Ratio *big.Rat
	UpTo  bool   // fewer will do
	Text  string // a ratio as it was written
}

// MostBlanks asks for as many as the order and level allow.
func MostBlanks() Blanks { return Blanks{Ratio: big.NewRat(1, 1), UpTo: true} }

func (b Blanks) String() string {
	switch {
	case b.Count != nil:
		return strconv.Itoa(*b.Count)
	case b.UpTo && b.Text != "":
		return "up to " + b.Text
	case b.UpTo:
		return "max"
	}
	return b.Text
}

// of returns the count asked for in a square of this order, if there is one.
func (b Blanks) of(order int) (int, bool) {
	switch {
	case b.Count != nil:
		return *b.Count, true
	case b.Ratio != nil:
		exact := new(big.Rat).Mul(b.Ratio, big.NewRat(int64(order*order), 1))
		return max(1, int(floor(exact.Add(exact, big.NewRat(1, 2))).Int64())), true
	}
	return 0, false
}

func floor(r *big.Rat) *big.Int { return new(big.Int).Div(r.Num(), r.Denom()) }
