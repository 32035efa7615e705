package magic

import (
	"errors"
	"fmt"
	"math/rand/v2"
)

// Method names a way to build a magic square of 1..n².
type Method string

// The methods.
const (
	Random         Method = "random"
	Classic        Method = "classic"
	Siamese        Method = "siamese"
	SiameseLeft    Method = "siamese-left"
	DoublyEven     Method = "doubly-even"
	Strachey       Method = "strachey"
	StracheyCentre Method = "strachey-centre"
	StracheyRows   Method = "strachey-rows"
)

// Methods lists every Method.
var Methods = []Method{Random, Classic, Siamese, SiameseLeft, DoublyEven, Strachey, StracheyCentre, StracheyRows}

// The largest orders that are built.
const (
	MaxOrder       = 2000
	maxRandomOrder = 30
)

// Serves returns an error that says why, if m cannot build this order.
func (m Method) Serves(order int) error {
	switch {
	case order == 2:
		return errors.New("there is no magic square of order 2")
	case order < 1 || order > MaxOrder:
		return fmt.Errorf("the order must be 1, or from 3 to %d", MaxOrder)
	case m == Random && order > maxRandomOrder:
		return fmt.Errorf("`random` builds orders up to %d; `classic` builds larger ones", maxRandomOrder)
	}
	serves, orders := true, ""
	switch m {
	case Siamese, SiameseLeft:
		serves, orders = order%2 == 1, "odd orders"
	case DoublyEven:
		serves, orders = order%4 == 0, "orders 4, 8, 12 and so on"
	case Strachey, StracheyCentre, StracheyRows:
		serves, orders = order%4 == 2, "orders 6, 10, 14 and so on"
	}
	if !serves {
		return fmt.Errorf("`%s` builds %s, not order %d; `classic` builds every order", m, orders, order)
	}
	return nil
}

// For returns the named method that m stands for at an order.
func (m Method) For(order int) Method {
	switch {
	case m != Classic && m != Random:
		return m
	case order%2 == 1:
		return Siamese
	case order%4 == 0:
		return DoublyEven
	}
	return Strachey
}

// Build returns a square of 1..order² by a method that Serves the order. Only
// Random uses rng.
func (m Method) Build(order int, rng *rand.Rand) Square {
	if m == Random && order > 1 {
		return random(order, rng)
	}
	s := m.Draft(order)
	switch m.For(order) {
	case DoublyEven:
		s.exchangeDiagonals()
	case Strachey:
		s.exchangeColumns(1, order-order/4+1)
	case StracheyCentre:
		s.exchangeColumns(order/4, order/2+2)
	case StracheyRows:
		s.exchangeRows()
	}
	return s
}

// Draft returns the square as a named method first writes it, before any cells change places.
func (m Method) Draft(order int) Square {
	switch m.For(order) {
	case Siamese:
		return siamese(order, 1)
	case SiameseLeft:
		return siamese(order, -1)
	case DoublyEven:
		return counted(order)
	case Strachey:
		return quadrants(siamese(order/2, 1), [2][2]int{{0, 2}, {3, 1}})
	case StracheyCentre:
		return quadrants(siamese(order/2, -1), [2][2]int{{0, 2}, {3, 1}})
	}
	return quadrants(siamese(order/2, 1), [2][2]int{{1, 2}, {3, 0}})
}

func siamese(n, sideways int) Square {
	s := blank(n)
	row, column := 0, n/2
	for k := 1; k <= n*n; k++ {
		s.Cells[row*n+column] = int64(k)
		if k%n == 0 { // the walk meets a taken cell after every n steps
			row = (row + 1) % n
		} else {
			row, column = (row+n-1)%n, (column+n+sideways)%n
		}
	}
	return s
}

func counted(n int) Square {
	s := blank(n)
	for i := range s.Cells {
		s.Cells[i] = int64(i + 1)
	}
	return s
}

// exchangeDiagonals swaps each cell on a diagonal of a 4×4 block with the one opposite it.
func (s Square) exchangeDiagonals() {
	for i := range len(s.Cells) / 2 {
		if row, column := i/s.Order%4, i%4; row == column || row+column == 3 {
			s.swap(i, len(s.Cells)-1-i)
		}
	}
}

// quadrants tiles an odd square four times, each raised by a multiple of its size.
func quadrants(odd Square, multiples [2][2]int) Square {
	k := odd.Order
	s := blank(2 * k)
	for i := range s.Cells {
		row, column := i/s.Order, i%s.Order
		s.Cells[i] = odd.Cells[row%k*k+column%k] + int64(multiples[row/k][column/k]*k*k)
	}
	return s
}

func (s Square) swap(a, b int) { s.Cells[a], s.Cells[b] = s.Cells[b], s.Cells[a] }

// exchangeColumns swaps cells between the top and bottom halves: m columns from
// the left edge, or from middleLeft in the middle row, and m-1 from right.
func (s Square) exchangeColumns(middleLeft, right int) {
	n, k, m := s.Order, s.Order/2, s.Order/4
	for row := range k {
		left := 0
		if row == m {
			left = middleLeft
		}
		for i := range m {
			s.swap(row*n+left+i, (row+k)*n+left+i)
		}
		for i := range m - 1 {
			s.swap(row*n+right+i, (row+k)*n+right+i)
		}
	}
}

// exchangeRows swaps cells between the left and right halves.
func (s Square) exchangeRows() {
	n, k, m := s.Order, s.Order/2, s.Order/4
	across := func(row, column int) { s.swap(row*n+column, row*n+column+k) }
	for row := range n {
		if row < m-1 || row >= n-m {
			for column := range k {
				across(row, column)
			}
		}
	}
	across(k+m, m)
	across(n-1, m)
}
