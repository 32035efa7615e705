package testkit

import (
	"encoding/json"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Manifest is manifest.json, as the manual describes it.
type Manifest struct {
	Worksheets []struct {
		Name   string
		Sheets []Sheet
	}
}

// Sheet is one sheet of a Manifest.
type Sheet struct {
	Label, Code, PDF string
	Named            bool
	KeyPDF           string `json:"key_pdf"`
	Puzzles          []Puzzle
}

// Puzzle is one puzzle of a Sheet. A gap is an empty string.
type Puzzle struct {
	Page                            int
	KeyPage                         int `json:"key_page"`
	Kind, Method, Difficulty, Total string
	Task, X                         string
	Magic                           bool
	TotalShown                      bool `json:"total_shown"`
	NumbersShown                    bool `json:"numbers_shown"`
	Givens, Solution, Calculations  [][]string
}

// ReadManifest reads the manifest of the build in folder.
func ReadManifest(folder string) (Manifest, error) {
	var m Manifest
	data, err := os.ReadFile(filepath.Join(folder, "manifest.json"))
	if err == nil {
		err = json.Unmarshal(data, &m)
	}
	return m, err
}

// Prove checks that every puzzle is magic, has one answer, and appears once in
// its worksheet or, for a pupil, on its sheet.
func (m Manifest) Prove() error {
	if len(m.Worksheets) == 0 {
		return fmt.Errorf("the manifest is empty")
	}
	for _, w := range m.Worksheets {
		seen := map[string]bool{}
		for _, s := range w.Sheets {
			if s.Named {
				clear(seen)
			}
			for i, p := range s.Puzzles {
				err, printed := p.prove(), fmt.Sprintf("%q %q %s", p.Givens, p.Calculations, p.Total)
				if seen[printed] && p.Method != "own" && p.Difficulty != "open" && p.Task != "construct" {
					err = fmt.Errorf("it is a repeat")
				}
				seen[printed] = true
				if err != nil {
					return fmt.Errorf("%s, sheet %s, puzzle %d: %w: %+v", w.Name, s.Label, i+1, err, p)
				}
			}
		}
	}
	return nil
}

func (p Puzzle) prove() error {
	n, answer := len(p.Solution), slices.Concat(p.Solution...)
	if prove, ok := taskProofs[p.Task]; ok {
		return prove(p)
	}
	values := addable(append(answer, p.Total), p.Kind)
	cells := values[:n*n]
	var gaps []int
	calculations := slices.Concat(p.Calculations...)
	for cell, given := range slices.Concat(p.Givens...) {
		switch {
		case calculations != nil && calculations[cell] != "":
			if given != "" || Calculate(calculations[cell]).Cmp(exact(answer[cell])) != 0 {
				return fmt.Errorf("%s is not %s", calculations[cell], answer[cell])
			}
		case given == "":
			gaps = append(gaps, cell)
		case given != answer[cell]:
			return fmt.Errorf("a given is not the answer's")
		}
	}
	switch {
	case !IsMagic(n, cells, values[n*n]):
		return fmt.Errorf("it is not magic")
	case p.Method != "own" && len(slices.Compact(slices.Sorted(slices.Values(cells)))) < n*n:
		return fmt.Errorf("a number repeats")
	case p.Difficulty != "open" && p.Task != "construct" && !HasOneAnswer(n, cells, gaps, p.TotalShown, p.NumbersShown):
		return fmt.Errorf("it has several answers")
	}
	return nil
}

// Calculate works out such as "7 * 8".
func Calculate(text string) *big.Rat {
	words := strings.Fields(text)
	left, right := exact(words[0]), exact(words[2])
	operations := map[string]func(x, y *big.Rat) *big.Rat{"+": left.Add, "-": left.Sub, "*": left.Mul, "/": left.Quo}
	return operations[words[1]](left, right)
}

// exact returns nil if text is not a number.
func exact(text string) *big.Rat {
	value, _ := new(big.Rat).SetString(text)
	return value
}

var term = regexp.MustCompile(`([+-]?)(\d*)([a-z]?)`)

// addable turns cells into integers that add as the cells combine.
func addable(texts []string, kind string) []int64 {
	values, scale := make([]int64, len(texts)), big.NewRat(1, 1)
	scaled := func(text string) *big.Rat { return new(big.Rat).Mul(exact(text), scale) }
	for i, text := range texts {
		switch kind {
		case "sum":
			scale.Mul(scale, new(big.Rat).SetInt(scaled(text).Denom()))
		case "product":
			values[i] = primeWeights(exact(text).Num().Int64()) - primeWeights(exact(text).Denom().Int64())
		default:
			for _, parts := range term.FindAllStringSubmatch(text, -1) {
				if parts[2] == "" && parts[3] != "" {
					parts[2] = "1"
				}
				coefficient, _ := strconv.ParseInt(parts[1]+parts[2], 10, 64)
				values[i] += coefficient * weight(parts[3])
			}
		}
	}
	for i, text := range texts {
		if kind == "sum" {
			values[i] = scaled(text).Num().Int64()
		}
	}
	return values
}

// weight is an unrelated large number for each letter, and 1 for a constant.
func weight(letter string) int64 {
	if letter == "" {
		return 1
	}
	code := int64(letter[0])
	return code * code * code * 0x9e3779b9 % 1_000_000_007
}

// primeWeights counts each prime factor as an unrelated large number.
func primeWeights(rest int64) (sum int64) {
	for prime := int64(2); rest > 1; prime++ {
		for ; rest%prime == 0; rest /= prime {
			sum += prime * prime * prime * 0x9e3779b97f4a7 % 1_000_000_000_039
		}
	}
	return sum
}
