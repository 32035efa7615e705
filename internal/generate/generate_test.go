package generate

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/number"
	"worksheets/internal/generate/solve"
	"worksheets/internal/testkit"
)

func request(order int, change func(*Request)) Request {
	r := DefaultRequest()
	r.Order = order
	if change != nil {
		change(&r)
	}
	return r
}

func span(text string) *number.Range {
	r, err := number.ParseRange(text)
	if err != nil {
		panic(err)
	}
	return &r
}

func grid(text string) *magic.Grid {
	g, err := magic.ParseGrid(strings.ReplaceAll(text, " / ", "\n"))
	if err != nil {
		panic(err)
	}
	return &g
}

func TestBlanksAndLevelAreChosen(t *testing.T) {
	half := big.NewRat(1, 2)
	for _, c := range []struct {
		r       Request
		blanks  int
		level   solve.Level
		numbers bool
	}{
		{request(3, func(r *Request) { r.Blanks.Ratio = half }), 5, solve.Easy, false},
		{request(3, func(r *Request) { r.Blanks.Ratio = big.NewRat(1, 100) }), 1, solve.Easy, false},
		{request(3, func(r *Request) { r.Blanks.Count = new(7) }), 7, solve.Medium, false},
		{request(6, func(r *Request) { r.Blanks.Ratio = half }), 18, solve.Medium, true},
		{request(8, func(r *Request) { r.Blanks = Blanks{Ratio: half, UpTo: true} }), 28, solve.Hard, true},
		{request(5, func(r *Request) { r.Blanks, r.Level = MostBlanks(), solve.Easy }), 11, solve.Easy, false},
		{request(4, func(r *Request) { r.Blanks, r.Level = MostBlanks(), solve.Open }), 16, solve.Open, true},
		{request(4, func(r *Request) { r.Blanks.Count, r.Level = new(0), solve.Hard }), 0, solve.Easy, false},
	} {
		if g := mustNew(t, c.r); g.Blanks != c.blanks || g.Level != c.level || g.NumbersShown != c.numbers {
			t.Errorf("got %+v, want %d blanks at %s, numbers %t", g.Spec, c.blanks, c.level, c.numbers)
		}
	}
}

func TestNumbersStayWithinWhatWasAsked(t *testing.T) {
	pool := func(text, total string) func(*Request) {
		return func(r *Request) { r.Numbers, r.Total = []number.Range{*span(text)}, span(total) }
	}
	for _, c := range []struct {
		r             Request
		cells, totals interval
	}{
		{request(3, func(r *Request) { r.Start = span("-8..-1") }), interval{-8, 7}, interval{-12, 9}},
		{request(3, func(r *Request) { r.Total = span("1..20") }), interval{0, 10}, interval{12, 18}},
		{request(3, func(r *Request) { r.Step, r.Start = number.Whole(-5), span("5") }), interval{5, 45}, interval{75, 75}},
		{request(3, pool("0..20", "10..20")), interval{0, 20}, interval{12, 18}},
		{request(4, pool("1..17", "35")), interval{1, 17}, interval{35, 35}},
		{request(4, pool("1..1000", "2027")), interval{1, 1000}, interval{2027, 2027}},
		{request(7, pool("-30..30", "-3..3")), interval{-30, 30}, interval{-3, 3}},
	} {
		g := mustNew(t, c.r)
		for seed := range uint64(30) {
			p := mustDraw(t, g, seed)
			cells := interval{slices.Min(p.Answer.Cells), slices.Max(p.Answer.Cells)}
			if cells.within(c.cells) != cells || p.Total() < c.totals.low || p.Total() > c.totals.high || !testkit.IsMagic(p.Order, p.Answer.Cells, p.Total()) {
				t.Fatalf("%v is not magic with cells in %v and a total in %v", p.Answer, c.cells, c.totals)
			}
		}
	}
}

// deal returns as many different puzzles as there are, up to count.
func deal(t *testing.T, r Request, count int) ([]Puzzle, error) {
	t.Helper()
	g, dealer := mustNew(t, r), NewDealer(count)
	var puzzles []Puzzle
	for seed := range uint64(count) {
		p, err := dealer.Deal(g, mustDraw(t, g, seed), seeded(seed+1e6))
		if err != nil {
			return puzzles, err
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}

func TestAnswersRepeatAsLittleAsTheyCan(t *testing.T) {
	puzzles, err := deal(t, request(3, nil), 24)
	if err != nil {
		t.Fatal(err)
	}
	uses := map[Fingerprint]int{}
	for i, p := range puzzles {
		if uses[p.AnswerFingerprint(p.Answer)]++; uses[p.AnswerFingerprint(p.Answer)] != i/8+1 {
			t.Fatalf("puzzle %d repeats an answer before all 8 are used", i+1)
		}
	}
}

func TestEveryPuzzleIsDealtBeforeTheyRunOut(t *testing.T) {
	want := 0
	for _, gaps := range subsets(9, 5) {
		p := Puzzle{Spec: &Spec{Order: 3, TotalShown: true}, Answer: magic.Essential(3)[0], Gaps: gaps}
		if newPupil(p.Clues()).finishes(solve.Easy) {
			want += 8
		}
	}
	puzzles, err := deal(t, request(3, nil), 2000)
	seen := map[Fingerprint]bool{}
	for _, p := range puzzles {
		seen[p.Fingerprint()] = true
	}
	if len(puzzles) != want || len(seen) != want || err == nil {
		t.Errorf("dealt %d, %d of them different, then %v; want %d and a refusal", len(puzzles), len(seen), err, want)
	}
}

func TestProductsAndAlgebraServeAClass(t *testing.T) {
	for _, kind := range []number.Kind{number.Product, number.Algebra} {
		for order := 3; order <= 4; order++ {
			if _, err := deal(t, request(order, func(r *Request) { r.Kind = kind }), 35*12); err != nil {
				t.Errorf("%s of order %d: %v", kind, order, err)
			}
		}
	}
}

func TestGapsAreSpread(t *testing.T) {
	g := mustNew(t, request(6, nil))
	var hidden [36]int
	const draws = 1000
	for seed := range uint64(draws) {
		for _, gap := range mustDraw(t, g, seed).Gaps {
			hidden[gap]++
		}
	}
	if mean := draws * g.Blanks / 36; slices.Min(hidden[:]) < mean/2 || slices.Max(hidden[:]) > 2*mean {
		t.Errorf("cells are hidden unevenly: %v", hidden)
	}
}

func TestJudge(t *testing.T) {
	empty := func(n int) string { return strings.Repeat(strings.Repeat("_ ", n)+"\n", n) }
	for _, c := range []struct {
		grid, total, numbers string
		kind                 number.Kind
		want                 solve.Solutions
		answer               string
	}{
		{grid: "_ 3 _ / 9 _ _ / 2 _ _", want: solve.One, answer: "4 3 8 9 5 1 2 7 6"},
		{grid: "1 _ _ / _ _ 4 / _ _ 2", want: solve.One, answer: "1.0 5.0 -1.5 -1.0 1.5 4.0 4.5 -2.0 2.0"},
		{grid: "1 _ _ / _ _ 1 / _ _ _", total: "1", want: solve.One, answer: "1 -1/3 1/3 -1/3 1/3 1 1/3 1 -1/3"},
		{grid: "2 _ 12 / _ 6 _ / _ _ _", kind: number.Product, want: solve.One, answer: "2 9 12 36 6 1 3 4 18"},
		{grid: "2 _ _ / _ _ 1 / _ _ 3", kind: number.Product, want: solve.None},
		{grid: "1 _ _ / _ _ _ / _ _ _", numbers: "1..9", want: solve.None},
		{grid: "8 1 _ / _ _ _ / _ _ _", numbers: "1..9", want: solve.One, answer: "8 1 6 3 5 7 4 9 2"},
		{grid: empty(3), total: "15", want: solve.Several},
		{grid: empty(4), total: "35", numbers: "1..16", want: solve.None},
		{grid: empty(4), numbers: "1..16", want: solve.Several},
		{grid: empty(8), numbers: "1..64", want: solve.Several},
	} {
		q := Question{Grid: *grid(c.grid), Kind: number.Sum, Fractions: number.Lowest}
		if c.kind != "" {
			q.Kind = c.kind
		}
		if c.total != "" {
			q.Total = &span(c.total).Low
		}
		if c.numbers != "" {
			q.Numbers = []number.Range{*span(c.numbers)}
		}
		v, err := Judge(q)
		var answer []string
		for _, cell := range v.Answer.Cells {
			answer = append(answer, v.Notation.Exact(cell))
		}
		if got := strings.Join(answer, " "); err != nil || v.Solutions != c.want || c.want == solve.One && got != c.answer {
			t.Errorf("%q: got %s, %q, %v; want %s, %q", c.grid, v.Solutions, got, err, c.want, c.answer)
		}
	}
}
