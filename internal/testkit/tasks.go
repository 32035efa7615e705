package testkit

import (
	"errors"
	"math/big"
	"regexp"
	"slices"
	"strings"
)

// taskProofs try every way to answer, for the tasks that are not gaps to fill.
var taskProofs = map[string]func(Puzzle) error{"check": proveCheck, "mend": proveRepair, "swap": proveRepair, "find-x": proveFindX}

func isMagicAtAll(n int, cells []int64) bool { return IsMagic(n, cells, firstRowSum(n, cells)) }

func proveCheck(p Puzzle) error {
	n, printed := len(p.Givens), slices.Concat(p.Givens...)
	values := addable(append(printed, p.Total), p.Kind)
	if isMagicAtAll(n, values[:n*n]) != p.Magic || p.Magic && !IsMagic(n, values, values[n*n]) {
		return errors.New("its verdict is wrong")
	}
	return nil
}

// proveRepair allows any total, whether or not the sheet shows one.
func proveRepair(p Puzzle) error {
	n := len(p.Givens)
	values := addable(slices.Concat(slices.Concat(p.Givens...), slices.Concat(p.Solution...), []string{p.Total}), p.Kind)
	printed, answer, total := values[:n*n], values[n*n:2*n*n], values[2*n*n]
	var repairs [][]int64
	try := func(change func(cells []int64)) {
		cells := slices.Clone(printed)
		change(cells)
		isKnown := slices.ContainsFunc(repairs, func(r []int64) bool { return slices.Equal(r, cells) })
		if !isKnown && isMagicAtAll(n, cells) {
			repairs = append(repairs, cells)
		}
	}
	for a := range printed {
		for b := 0; b < a && p.Task == "swap"; b++ {
			try(func(cells []int64) { cells[a], cells[b] = cells[b], cells[a] })
		}
		for row := 0; row < n && p.Task == "mend"; row++ { // its own row must come to make what another does
			try(func(cells []int64) {
				for column := range n {
					cells[a] += printed[row*n+column] - printed[a/n*n+column]
				}
			})
		}
	}
	if len(repairs) != 1 || !slices.Equal(repairs[0], answer) || slices.Equal(printed, answer) || !IsMagic(n, answer, total) {
		return errors.New("its answer is not the one repair")
	}
	return nil
}

var expression = regexp.MustCompile(`^(-?\d*)[a-z]\+?(.*)$`)

func proveFindX(p Puzzle) error {
	n, answer := len(p.Givens), slices.Concat(p.Solution...)
	var gaps []int
	multiples := make([]float64, n*n)
	for cell, given := range slices.Concat(p.Givens...) {
		value := exact(given)
		if parts := expression.FindStringSubmatch(given); parts != nil {
			if strings.TrimPrefix(parts[1], "-") == "" {
				parts[1] += "1"
			}
			multiples[cell], _ = exact(parts[1]).Float64()
			value = new(big.Rat).Mul(exact(parts[1]), exact(p.X))
			if parts[2] != "" {
				value.Add(value, exact(parts[2]))
			}
		}
		if given == "" {
			gaps = append(gaps, cell)
		} else if value.Cmp(exact(answer[cell])) != 0 {
			return errors.New("a given is not the answer's")
		}
	}
	values := addable(append(answer, p.Total), p.Kind)
	if !IsMagic(n, values, values[n*n]) || !fixedByEquations(n, gaps, p.TotalShown, multiples) {
		return errors.New("its lines do not fix x and the gaps")
	}
	return nil
}
