package magic

import "math/rand/v2"

func random(order int, rng *rand.Rand) Square {
	if order <= 4 {
		squares := Essential(order)
		return squares[rng.IntN(len(squares))].Turned(rng.IntN(Symmetries))
	}
	return Arrange(order, 0, rng)
}

// Arrange returns a random magic square of order 4 or more whose total is extra
// above the Constant, for extra below the order. It holds 1..order², with the
// highest extra × order of them raised by one.
//
// A try succeeds about once in 100 at order 4 and far more often above, so the
// search ends. Callers verify its result like any other square.
func Arrange(order, extra int, rng *rand.Rand) Square {
	s := blank(order)
	for i := range s.Cells {
		s.Cells[i] = int64(i + 1)
		if i >= order*(order-extra) {
			s.Cells[i]++
		}
	}
	total := Constant(order) + int64(extra)
	for {
		rng.Shuffle(len(s.Cells), s.swap)
		if !s.balanceRows(total, rng) || !s.balanceColumns(total, rng) {
			continue
		}
		if arranged, ok := s.balanceDiagonals(total, rng); ok {
			return arranged
		}
	}
}

// balanceRows fixes each row by exchanges with the rows below it.
func (s Square) balanceRows(total int64, rng *rand.Rand) bool {
	n := s.Order
	for row := range n - 1 {
		below := (row + 1) * n
		pick := func() (int, int) { return row*n + rng.IntN(n), below + rng.IntN(n*n-below) }
		if !s.balance(total-s.Sum(Line(row)), pick) {
			return false
		}
	}
	return true
}

// balanceColumns fixes each column by exchanges within rows, which keep the rows' sums.
func (s Square) balanceColumns(total int64, rng *rand.Rand) bool {
	n := s.Order
	for column := range n - 1 {
		pick := func() (int, int) {
			cell := rng.IntN(n)*n + column
			return cell, cell + 1 + rng.IntN(n-1-column)
		}
		if !s.balance(total-s.Sum(Line(n+column)), pick) {
			return false
		}
	}
	return true
}

// balance exchanges cells of a line for others until it lacks nothing. It also
// takes exchanges that make things a little worse, since pure descent stalls.
func (s Square) balance(lack int64, pick func() (inside, outside int)) bool {
	leeway := int64(len(s.Cells) / 2)
	for tries := 8 * len(s.Cells); lack != 0 && tries > 0; tries-- {
		inside, outside := pick()
		after := lack + s.Cells[inside] - s.Cells[outside]
		if max(after, -after) <= max(lack, -lack, leeway) {
			s.swap(inside, outside)
			lack = after
		}
	}
	return lack == 0
}

// balanceDiagonals reorders whole rows and columns, which keeps their sums.
func (s Square) balanceDiagonals(total int64, rng *rand.Rand) (Square, bool) {
	n := s.Order
	rows, columns := rng.Perm(n), rng.Perm(n)
	sum := func(column func(int) int) (sum int64) {
		for i, row := range rows {
			sum += s.Cells[row*n+columns[column(i)]]
		}
		return sum
	}
	for range 8 * n * n * n {
		i, j := rng.IntN(n), rng.IntN(n)
		columns[i], columns[j] = columns[j], columns[i]
		if sum(func(i int) int { return i }) != total {
			continue
		}
		// Moving rows and columns alike keeps the cells of the first diagonal on it.
		for range n * n * n / 4 {
			if sum(func(i int) int { return n - 1 - i }) == total {
				return s.reordered(rows, columns), true
			}
			i, j := rng.IntN(n), rng.IntN(n)
			rows[i], rows[j] = rows[j], rows[i]
			columns[i], columns[j] = columns[j], columns[i]
		}
	}
	return Square{}, false
}

func (s Square) reordered(rows, columns []int) Square {
	cells := make([]int64, 0, len(s.Cells))
	for _, row := range rows {
		for _, column := range columns {
			cells = append(cells, s.Cells[row*s.Order+column])
		}
	}
	return Square{s.Order, cells}
}
