package generate

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"worksheets/internal/generate/number"
	"worksheets/internal/generate/solve"
	"worksheets/internal/testkit"
	"worksheets/internal/wording"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 7)) }

func mustDraw(t *testing.T, g *Generator, seed uint64) Puzzle {
	t.Helper()
	p, err := g.Draw(seeded(seed))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestLevelsAreTrueAndStepsFollow(t *testing.T) {
	for order := MinOrder; order <= 5; order++ {
		eachSpanEnd(order, func(name string, r Request) {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				g := mustNew(t, r)
				for seed := range uint64(4) {
					p := mustDraw(t, g, seed)
					if !testkit.HasOneAnswer(order, p.Answer.Cells, p.Gaps, p.TotalShown, p.NumbersShown) {
						t.Fatalf("%v has several answers", p)
					}
					if p.Level > solve.Easy && newPupil(p.Clues()).finishes(p.Level-1) {
						t.Errorf("the level below finishes %v", p)
					}
					if p.Level < solve.Expert && !newPupil(p.Clues()).finishes(p.Level) {
						t.Errorf("its own level does not finish %v", p)
					}
					checkSteps(t, p)
				}
			})
		})
	}
}

func TestStepsFollowWithMoreThan64Numbers(t *testing.T) {
	square := mustDraw(t, mustNew(t, request(20, nil)), 1).Answer
	m := masker{Order: 20, Level: solve.Hard, Blanks: 65, TotalShown: true, NumbersShown: true, rng: seeded(1)}
	for m.start(square); !m.hide(); m.start(square) {
		if m.effort > 10_000 {
			t.Fatal("no mask found")
		}
	}
	checkSteps(t, Puzzle{Spec: &m.Spec, Answer: square, Gaps: m.clues.Gaps})
}

func TestNoPuzzleIsEasierThanItsLevel(t *testing.T) {
	for _, level := range []solve.Level{solve.Hard, solve.Expert} {
		for order := 4; order <= 6; order++ {
			t.Run(fmt.Sprint(level, order), func(t *testing.T) {
				t.Parallel()
				g := mustNew(t, request(order, func(r *Request) { r.Level, r.ShowNumbers = level, Yes }))
				for seed := range testkit.Many(334) {
					p := mustDraw(t, g, seed)
					if newPupil(p.Clues()).finishes(level - 1) {
						t.Fatalf("the level below finishes %v", p)
					}
					if trial := solve.LongestTrial(solve.Explain(p.Clues())); trial > 4 {
						t.Fatalf("a supposition of %v takes %d steps", p, trial)
					}
				}
			})
		}
	}
}

func TestCrossingOffIsMedium(t *testing.T) {
	v, err := Judge(Question{Grid: *grid("6 15 _ _ / 14 7 _ _ / _ _ 16 13 / _ _ 8 5"), Kind: number.Sum, Numbers: []number.Range{*span("1..16")}})
	if err != nil || v.Level != solve.Medium {
		t.Errorf("got %v, %v", v.Level, err)
	}
}

// Effort is in runs of the solver. In squares drawn without regard to the level it is several thousand.
func TestExpertProductsAndAlgebraAreTrueShortAndQuickToFind(t *testing.T) {
	const draws, usualEffort = 40, 1000
	for _, kind := range []number.Kind{number.Product, number.Algebra} {
		g, effort := mustNew(t, request(4, func(r *Request) { r.Kind, r.Level = kind, solve.Expert })), 0
		for seed := range uint64(draws) {
			m := g.masker(seeded(seed))
			p, ok := g.prefer(m, drawEffort, g.source.draw)
			effort += m.effort
			if !ok || len(p.Gaps) != 12 || newPupil(p.Clues()).finishes(solve.Hard) || solve.Length(p.deduced()) > mostWords {
				t.Fatalf("%s, seed %d: got %v", kind, seed, p)
			}
			checkSteps(t, p)
		}
		if effort > draws*usualEffort {
			t.Errorf("%s takes %d runs a puzzle", kind, effort/draws)
		}
	}
}

func TestALonePencilledNumberIsRightOrInDoubt(t *testing.T) {
	g, doubted := mustNew(t, request(4, func(r *Request) { r.Level = solve.Expert })), 0
	for seed := range uint64(30) {
		p := mustDraw(t, g, seed)
		for _, slide := range p.Slides(new(wording.Language)) {
			for cell, numbers := range slide.Pencil {
				switch {
				case len(numbers) != 1:
				case strings.HasSuffix(numbers[0], "?"):
					doubted++
				case numbers[0] != fmt.Sprint(p.Answer.Cells[cell]):
					t.Fatalf("seed %d: cell %d of %v is pencilled as %s", seed, cell, p.Answer, numbers[0])
				}
			}
		}
	}
	if doubted == 0 {
		t.Error("nothing was in doubt")
	}
}
