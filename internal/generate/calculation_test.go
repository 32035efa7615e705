package generate

import (
	"maps"
	"math"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"worksheets/internal/generate/number"
	"worksheets/internal/generate/solve"
	"worksheets/internal/testkit"
	"worksheets/internal/wording"
)

func calculationsOf(t *testing.T, r Request, seeds uint64) (all []string, puzzles []Puzzle) {
	t.Helper()
	g := mustNew(t, r)
	for seed := range seeds {
		p := mustDraw(t, g, seed)
		for _, c := range p.calculations {
			all, puzzles = append(all, p.exact(c)), append(puzzles, p)
		}
	}
	return all, puzzles
}

func TestCalculationsAreThoseThatATeacherWouldSet(t *testing.T) {
	testkit.Check(t, func(r *rapid.T) {
		asked := request(rapid.IntRange(3, 6).Draw(r, "order"), func(q *Request) { q.Calculations = InEveryGap })
		asked.Step = span(rapid.SampledFrom([]string{"1", "-2", "7", "10", "300", "0.1", "0.25", "1/12", "2/3"}).Draw(r, "step")).Low
		asked.Start = span(rapid.SampledFrom([]string{"0", "1", "-900..-1", "-3", "0..900", "1000000"}).Draw(r, "start"))
		asked.Operations = rapid.SliceOfNDistinct(rapid.SampledFrom(Operations), 1, 4, rapid.ID).Draw(r, "operations")
		texts, puzzles := calculationsOf(t, asked, 5)
		for i, text := range texts {
			p, words := puzzles[i], strings.Fields(text)
			if operation := Operations[strings.Index("+-*/", words[1])]; !slices.Contains(asked.Operations, operation) {
				r.Fatalf("%s is not one of %v", text, asked.Operations)
			}
			needsNoFallback, maxCount := slices.Contains(asked.Operations, Subtract), float64(largestTable)
			if !needsNoFallback {
				maxCount = maxFallbackFactor
			}
			low, high := p.Notation.Rat(slices.Min(p.Answer.Cells)), p.Notation.Rat(slices.Max(p.Answer.Cells))
			most, _ := new(big.Rat).Add(new(big.Rat).Abs(low), new(big.Rat).Abs(high)).Float64()
			for _, word := range []string{words[0], words[2]} {
				operand, _ := new(big.Rat).SetString(word)
				size, _ := operand.Float64()
				isTrivial := size == 0 || math.Abs(size) == 1 && (words[1] == "*" || words[1] == "/" && word == words[2])
				if isTrivial && needsNoFallback || size < 0 && low.Sign() >= 0 || math.Abs(size) > max(4*most, maxCount) || !operand.IsInt() && p.Notation.Unit() == 1 {
					r.Fatalf("%s is among %v", text, p.Answer.Cells)
				}
			}
			longest := slices.MaxFunc(p.measures.WidestNotes, func(a, b string) int { return len([]rune(a)) - len([]rune(b)) })
			if printed := p.printed(p.calculations[i%p.Calculated], &wording.Language{Multiply: "×", Divide: "÷"}); len([]rune(printed)) > len([]rune(longest)) {
				r.Fatalf("%s is longer than %s", printed, longest)
			}
		}
	})
}

func TestAStepAndMultiplyingGiveATimesTable(t *testing.T) {
	texts, _ := calculationsOf(t, request(3, func(r *Request) {
		r.Step, r.Calculations, r.Operations = number.Whole(7), InEveryGap, []Operation{Multiply}
	}), 4)
	for _, text := range texts {
		if !regexp.MustCompile(`^(7 \* [1-9]|[1-9] \* 7)$`).MatchString(text) {
			t.Errorf("%s is not in the table", text)
		}
	}
}

func TestEveryChosenOperationIsUsedAndTheCalculationsAreSpread(t *testing.T) {
	texts, puzzles := calculationsOf(t, request(10, func(r *Request) { r.Level, r.Blanks.Count, r.Operations = solve.Easy, new(41), Operations }), 1)
	rows, all := map[int]int{}, strings.Join(texts, " ")
	for _, c := range puzzles[0].calculations {
		rows[c.cell/10]++
	}
	if len(texts) != 20 || slices.Max(slices.Collect(maps.Values(rows))) > 4 || len(rows) < 8 {
		t.Errorf("the rows have %v", rows)
	}
	for _, sign := range []string{" + ", " - ", " * ", " / "} {
		if strings.Count(all, sign) < 3 {
			t.Errorf("%s has few of %s", all, sign)
		}
	}
}

func TestMakeCalculationUsesTrivialOperandOnlyWithoutAlternative(t *testing.T) {
	for _, c := range []struct {
		step, start string
		operations  []Operation
		expected    string // the results of the calculations that have an operand of 0 or 1
	}{
		{"1", "1", []Operation{Multiply}, "1 2 3 5 7"},
		{"1", "165", []Operation{Multiply}, "167 173"}, // 169 is 13 × 13
		{"1", "0", []Operation{Multiply, Divide}, "0 1"},
		{"10", "10", []Operation{Add}, ""},
		{"1", "0", []Operation{Divide}, "0"},
	} {
		texts, _ := calculationsOf(t, request(3, func(r *Request) {
			r.Step, r.Start, r.Calculations, r.Operations = span(c.step).Low, span(c.start), InEveryGap, c.operations
		}), 20)
		results := map[string]bool{}
		for _, text := range texts {
			if regexp.MustCompile(`(^| )(0( |$)|1 \*)|\* 1$`).MatchString(text) {
				results[testkit.Calculate(text).RatString()] = true
			}
		}
		if actual := strings.Join(slices.Sorted(maps.Keys(results)), " "); actual != c.expected {
			t.Errorf("step %s, start %s, %v: trivial calculations give %q, expected %q", c.step, c.start, c.operations, actual, c.expected)
		}
	}
}
