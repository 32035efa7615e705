// Package testkit is for tests only. It checks puzzles and PDFs with code that
// shares nothing with the code that makes them.
package testkit

import (
	"math"
	"slices"
)

// Lines lists the cells of each row, each column and both diagonals.
func Lines(n int) [][]int {
	lines := make([][]int, 2*n+2)
	for i := range n {
		for j := range n {
			lines[i] = append(lines[i], i*n+j)
			lines[n+i] = append(lines[n+i], j*n+i)
		}
		lines[2*n] = append(lines[2*n], i*n+i)
		lines[2*n+1] = append(lines[2*n+1], i*n+n-1-i)
	}
	return lines
}

// IsMagic reports whether every line of an n×n square adds up to total.
func IsMagic(n int, cells []int64, total int64) bool {
	for _, line := range Lines(n) {
		var sum int64
		for _, cell := range line {
			sum += cells[cell]
		}
		if sum != total {
			return false
		}
	}
	return true
}

func firstRowSum(n int, cells []int64) (sum int64) {
	for _, cell := range cells[:n] {
		sum += cell
	}
	return sum
}

// HasOneAnswer reports whether a magic square is the only way to fill its gaps.
func HasOneAnswer(n int, cells []int64, gaps []int, totalShown, numbersShown bool) bool {
	return fixedByEquations(n, gaps, totalShown) || numbersShown && arrangements(n, cells, gaps) == 1
}

// fixedByEquations tests the rank of the lines' matrix, whose entries are small
// enough for floating point to be exact in effect. Any further unknown is given as its multiple in each cell.
func fixedByEquations(n int, gaps []int, totalShown bool, unknowns ...[]float64) bool {
	for _, gap := range gaps {
		multiples := make([]float64, n*n)
		multiples[gap] = 1
		unknowns = append(unknowns, multiples)
	}
	var columns [][]float64
	for _, multiples := range unknowns {
		column := make([]float64, 2*n+2)
		for i, line := range Lines(n) {
			for _, cell := range line {
				column[i] += multiples[cell]
			}
		}
		columns = append(columns, column)
	}
	if !totalShown {
		columns = append(columns, slices.Repeat([]float64{1}, 2*n+2))
	}
	dot := func(a, b []float64) (sum float64) {
		for i := range a {
			sum += a[i] * b[i]
		}
		return sum
	}
	for i, column := range columns {
		for _, earlier := range columns[:i] {
			share := dot(column, earlier) / dot(earlier, earlier)
			for k := range column {
				column[k] -= share * earlier[k]
			}
		}
		if math.Sqrt(dot(column, column)) < 1e-7 {
			return false
		}
	}
	return true
}

// arrangements counts, up to two, the ways to put the hidden numbers in the gaps.
func arrangements(n int, answer []int64, gaps []int) int {
	lines, cells, total := Lines(n), slices.Clone(answer), firstRowSum(n, answer)
	open, left := make([]bool, len(cells)), map[int64]int{}
	var numbers []int64
	for _, gap := range gaps {
		open[gap], cells[gap] = true, 0
		left[answer[gap]]++
		if left[answer[gap]] == 1 {
			numbers = append(numbers, answer[gap])
		}
	}
	var count func() int
	count = func() (found int) {
		next, fewest, choices := -1, n+1, numbers
		for _, line := range lines {
			gap, size, lack := -1, 0, total
			for _, cell := range line {
				lack -= cells[cell]
				if open[cell] {
					gap, size = cell, size+1
				}
			}
			if size == 0 && lack != 0 {
				return 0
			}
			if size > 0 && size < fewest {
				next, fewest = gap, size
				if size == 1 {
					choices = []int64{lack}
				}
			}
		}
		if next < 0 {
			return 1
		}
		for _, value := range choices {
			if left[value] > 0 && found < 2 {
				left[value]--
				open[next], cells[next] = false, value
				found += count()
				open[next], cells[next] = true, 0
				left[value]++
			}
		}
		return found
	}
	return count()
}
