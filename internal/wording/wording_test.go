package wording_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"worksheets/internal/config"
	"worksheets/internal/generate"
	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/number"
	"worksheets/internal/generate/solve"
	"worksheets/internal/testkit"
	"worksheets/internal/wording"
	"worksheets/templates"
)

func language(t *testing.T, code string) *wording.Language {
	t.Helper()
	l, err := config.BuiltInLanguage(code)
	testkit.Must(t, err)
	return l
}

func TestStepsReadAloud(t *testing.T) {
	for _, c := range []struct {
		code, grid, numbers string
		kind                number.Kind
		want                string
	}{
		{"en", "16 2 3 13;5 11 _ 8;9 7 6 12;4 14 15 1", "", number.Sum, "Row 2: C2 = 34 − 5 − 11 − 8 = 10. (step 1)"},
		{"en", "16 _ _ 13;5 11 10 8;9 7 6 12;4 _ _ 1", "1..16", number.Sum, "Row 1 needs B1 + C1 = 5. That leaves 2 + 3."},
		{"en", "3 -4 1;-2 0 _;-1 4 -3", "", number.Sum, "Row 2: C2 = 0 − (−2) − 0 = 0 + 2 − 0 = 2."},
		{"en", "-2 -9 -4;-7 -5 _;-6 -1 -8", "", number.Sum, "every line makes −2 + (−9) + (−4) = −2 − 9 − 4 = −15."},
		{"en", "2/3 1/12 1/2;1/4 5/12 7/12;1/3 3/4 _", "", number.Sum, "C3 = 5/4 − 1/3 − 3/4 = 15/12 − 4/12 − 9/12 = 2/12 = 1/6."},
		{"de", "0.8 0.1 0.6;0.3 0.5 _;0.4 0.9 0.2", "", number.Sum, "Zeile 2: C2 = 1,5 − 0,3 − 0,5 = 0,7."},
		{"en", "2 _ _;_ _ 1;3 _ 18", "", number.Product, "2 × 18 = 36, and 36 = 6 × 6. So B2 is 6."},
		{"en", "16 9 5 4;7 _ 14 _;10 15 3 6;1 8 12 _", "", number.Sum, "Row 4: D4 = 34 − 1 − 8 − 12 = 13."},
	} {
		grid, err := magic.ParseGrid(strings.ReplaceAll(c.grid, ";", "\n"))
		testkit.Must(t, err)
		q := generate.Question{Grid: grid, Kind: c.kind}
		if r, err := number.ParseRange(c.numbers); err == nil {
			q.Numbers = []number.Range{r}
		}
		v, err := generate.Judge(q)
		testkit.Must(t, err)
		if steps := strings.Join(wording.Texts(language(t, c.code).Steps(solve.Explain(v.Clues), v.Clues.Givens.Order, v.Notation)), "\n"); !strings.Contains(steps, c.want) {
			t.Errorf("got\n%s\nwant %s", steps, c.want)
		}
	}
}

func TestNoPlaceholderIsLeftInAnyLanguage(t *testing.T) {
	for _, code := range templates.Languages() {
		l, rng := language(t, code), rand.New(rand.NewPCG(1, 1))
		for level := solve.Easy; level < solve.Open; level++ {
			for _, numbers := range []generate.Choice{generate.Yes, generate.No} {
				r := generate.DefaultRequest()
				r.Order, r.Level, r.ShowTotal, r.ShowNumbers = 4, level, false, numbers
				if level == solve.Expert && numbers == generate.No {
					continue
				}
				g, err := generate.New(r)
				testkit.Must(t, err)
				for range 10 {
					p, err := g.Draw(rng)
					testkit.Must(t, err)
					if steps := wording.Texts(p.Steps(l)); len(steps) <= p.Blanks || slices.ContainsFunc(steps, func(s string) bool { return strings.Contains(s, "{") }) {
						t.Fatalf("%s, %s: %q", code, level, steps)
					}
				}
			}
		}
	}
}

func TestInstructionsStateTheRulesThatTheProofUsed(t *testing.T) {
	l := language(t, "en")
	plain := generate.Spec{Order: 3, Blanks: 5, TotalShown: true, Level: solve.Easy}
	listed, hidden, product, open, medium := plain, plain, plain, plain, plain
	medium.Level = solve.Medium
	listed.NumbersShown, hidden.TotalShown, product.Notation.Kind, open.Level = true, false, number.Product, solve.Open
	for _, c := range []struct {
		specs []generate.Spec
		want  []string
	}{
		{[]generate.Spec{plain}, []string{l.AddToShown}},
		{[]generate.Spec{listed, {TotalShown: true}}, []string{l.AddToShown, l.UseNumbers}},
		{[]generate.Spec{hidden}, []string{l.AddToSame, l.FindTotal}},
		{[]generate.Spec{medium}, []string{l.AddToShown, l.TipCentre}},
		{[]generate.Spec{product}, []string{l.MultiplyToShown}},
		{[]generate.Spec{open}, []string{l.AddToShown, l.AllOpen}},
		{[]generate.Spec{listed, hidden, product, open}, []string{l.AddToSame, l.FindSomeTotals, l.SomeProducts, l.UseSomeNumbers, l.SomeOpen}},
	} {
		var puzzles []generate.Puzzle
		for _, spec := range c.specs {
			puzzles = append(puzzles, generate.Puzzle{Spec: &spec})
		}
		if got := generate.RulesOf(puzzles...).Text(l); got != strings.Join(c.want, " ") {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestAtTheUsualBlanksNoExplanationPasses500Words(t *testing.T) {
	for order := 3; order <= 6; order++ {
		for level := solve.Easy; level < solve.Open && (order > 3 || level < solve.Expert); level++ {
			r, rng := generate.DefaultRequest(), rand.New(rand.NewPCG(2, 2))
			r.Order, r.Level = order, level
			g, err := generate.New(r)
			testkit.Must(t, err)
			for range testkit.Many(60) {
				p, err := g.Draw(rng)
				testkit.Must(t, err)
				if text := strings.Join(wording.Texts(p.Steps(language(t, "en"))), "\n"); len(strings.Fields(text)) > 500 {
					t.Fatalf("%d words:\n%s", len(strings.Fields(text)), text)
				}
			}
		}
	}
}
