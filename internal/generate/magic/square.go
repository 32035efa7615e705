// Package magic builds, verifies and reads magic squares.
package magic

import (
	"fmt"
	"iter"
	"slices"
)

// Square is Order rows of Order cells, in reading order.
type Square struct {
	Order int
	Cells []int64
}

func blank(order int) Square { return Square{order, make([]int64, order*order)} }

// Constant is the line total of a magic square of 1..order².
func Constant(order int) int64 {
	n := int64(order)
	return n * (n*n + 1) / 2
}

// Line numbers the lines of a square: its rows, then its columns, then the
// diagonal from the top left, then the one from the top right.
type Line int

// Direction says which way a Line runs.
type Direction int

// The directions, in the order that lines are numbered.
const (
	Row Direction = iota
	Column
	Diagonal
	Antidiagonal
)

// Lines is how many lines a square of this order has.
func Lines(order int) Line { return Line(2*order + 2) }

// Place gives the line's direction and, for a row or column, its index.
func (l Line) Place(order int) (Direction, int) {
	if int(l) < 2*order {
		return Direction(int(l) / order), int(l) % order
	}
	return Diagonal + Direction(int(l)-2*order), 0
}

// Name describes the line for messages.
func (l Line) Name(order int) string {
	switch direction, index := l.Place(order); direction {
	case Row:
		return fmt.Sprintf("row %d", index+1)
	case Column:
		return fmt.Sprintf("column %d", index+1)
	case Diagonal:
		return "the diagonal from the top left"
	default:
		return "the diagonal from the top right"
	}
}

// CellName describes a cell for messages.
func CellName(order, cell int) string {
	return fmt.Sprintf("row %d, column %d", cell/order+1, cell%order+1)
}

// Cells yields the index of each cell on the line.
func (l Line) Cells(order int) iter.Seq[int] {
	first, stride := l.span(order)
	return func(yield func(int) bool) {
		for i := range order {
			if !yield(first + i*stride) {
				return
			}
		}
	}
}

func (l Line) span(order int) (first, stride int) {
	switch line := int(l); {
	case line < order:
		return line * order, 1
	case line < 2*order:
		return line - order, order
	case line == 2*order:
		return 0, order + 1
	}
	return order - 1, order - 1
}

// LineSet is a set of the lines of a square of order 31 or less.
type LineSet uint64

// Through returns the lines that pass through a cell.
func Through(order, cell int) LineSet {
	row, column := cell/order, cell%order
	lines := LineSet(1)<<row | 1<<(order+column)
	if row == column {
		lines |= 1 << (2 * order)
	}
	if row+column == order-1 {
		lines |= 1 << (2*order + 1)
	}
	return lines
}

// Sum adds up one line.
func (s Square) Sum(l Line) int64 {
	var sum int64
	first, stride := l.span(s.Order)
	for i := range s.Order {
		sum += s.Cells[first+i*stride]
	}
	return sum
}

// Clone returns a copy of s that shares no cells with it.
func (s Square) Clone() Square { return Square{s.Order, slices.Clone(s.Cells)} }

// Scaled returns the square with each cell k replaced by offset + k × step.
func (s Square) Scaled(offset, step int64) Square {
	scaled := blank(s.Order)
	for i, k := range s.Cells {
		scaled.Cells[i] = offset + k*step
	}
	return scaled
}

// Verify checks that every row, every column and both diagonals add up to total.
func (s Square) Verify(total int64) error {
	if off := s.Off(total); off != nil {
		return fmt.Errorf("%s of a square does not make its total", off[0].Name(s.Order))
	}
	return nil
}

// VerifySpaced checks that the square is magic and holds offset + k × step once
// for each k from 1 to order².
func (s Square) VerifySpaced(offset, step int64) error {
	seen := make([]bool, len(s.Cells)+1)
	for _, cell := range s.Cells {
		k := (cell - offset) / step
		if k < 1 || k > int64(len(s.Cells)) || offset+k*step != cell || seen[k] {
			return fmt.Errorf("a square of order %d does not hold each of its numbers once", s.Order)
		}
		seen[k] = true
	}
	return s.Verify(int64(s.Order)*offset + step*Constant(s.Order))
}

// Repeat returns a number that the square holds more than once, if there is one.
func (s Square) Repeat() (int64, bool) {
	sorted := slices.Clone(s.Cells)
	slices.Sort(sorted)
	for i := 1; i < len(sorted); i++ {
		if sorted[i] == sorted[i-1] {
			return sorted[i], true
		}
	}
	return 0, false
}

// Symmetries is how many ways a square can be turned or mirrored.
const Symmetries = 8

// Turned returns the square under one of its Symmetries; 0 leaves it as it is.
func (s Square) Turned(symmetry int) Square {
	n, turned := s.Order, blank(s.Order)
	first, down, across := 0, n, 1
	if symmetry&1 != 0 {
		first, down = first+(n-1)*down, -down
	}
	if symmetry&2 != 0 {
		first, across = first+(n-1)*across, -across
	}
	if symmetry&4 != 0 {
		down, across = across, down
	}
	for row := range n {
		for column := range n {
			turned.Cells[row*n+column] = s.Cells[first+row*down+column*across]
		}
	}
	return turned
}

// IsMagic reports whether all the lines make one total.
func (s Square) IsMagic() bool {
	total := s.Sum(0)
	for line := Line(1); line < Lines(s.Order); line++ {
		if s.Sum(line) != total {
			return false
		}
	}
	return true
}

// Off returns the lines that do not make a total.
func (s Square) Off(total int64) (lines []Line) {
	for line := range Lines(s.Order) {
		if s.Sum(line) != total {
			lines = append(lines, line)
		}
	}
	return lines
}

// Swapped returns the square with two cells exchanged.
func (s Square) Swapped(a, b int) Square {
	s.Cells = slices.Clone(s.Cells)
	s.swap(a, b)
	return s
}
