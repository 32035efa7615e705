package batch

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"worksheets/internal/generate"
	"worksheets/internal/testkit"
)

// codes returns the code of each pupil's or version's sheet.
func codes(t *testing.T, text string) map[string]string {
	t.Helper()
	result, _, err := documents(t, text)
	testkit.Must(t, err)
	found := map[string]string{}
	for s, made := range result {
		found[s.Label] = made.Code
	}
	return found
}

func TestEditingARosterChangesNoOtherPupilsSheet(t *testing.T) {
	anyName := rapid.StringMatching(`[A-Z][a-z]{2,8} [A-Z]`)
	testkit.Check(t, func(r *rapid.T) {
		// With so few puzzles, pupils are bound to draw the same ones.
		settings := rapid.SampledFrom([]string{"order: 3", "blanks: 1, count: 20", "numbers: 1..10, count: 3", "method: classic, count: 3"}).Draw(r, "settings")
		build := func(class []string) map[string]string {
			return codes(t, fmt.Sprintf("worksheets: [{%s, roster: [%s]}]", settings, strings.Join(class, ", ")))
		}
		everybody := rapid.SliceOfNDistinct(anyName, 12, 30, strings.ToLower).Draw(r, "everybody")
		someOf := func() []string {
			return rapid.Permutation(everybody).Draw(r, "order")[:rapid.IntRange(8, len(everybody)).Draw(r, "size")]
		}
		before, after := build(someOf()), build(someOf())
		for name, code := range before {
			if now, stayed := after[name]; stayed && now != code {
				r.Fatalf("the code of %s went from %s to %s", name, code, now)
			}
		}
	})
}

func TestCorrectingANameKeepsItsSheet(t *testing.T) {
	before := codes(t, "worksheets: [{roster: [Zoe, mary jane, Lucja]}]")
	after := codes(t, "worksheets: [{roster: [Zoë, MaryJane, Łucja]}]")
	if before["Zoe"] != after["Zoë"] || before["mary jane"] != after["MaryJane"] || before["Lucja"] != after["Łucja"] {
		t.Errorf("%v became %v", before, after)
	}
}

func TestNamesakesGetOtherSheetsInAnyOrder(t *testing.T) {
	before := codes(t, "worksheets: [{roster: [Zoe, Zoë, ZOE]}]")
	after := codes(t, "worksheets: [{roster: [ZOE, Zoë, Zoe]}]")
	if different := slices.Compact(slices.Sorted(maps.Values(before))); len(different) != 3 || !maps.Equal(before, after) {
		t.Errorf("%v became %v", before, after)
	}
}

func TestRunningOutDoesNotDependOnTheSeed(t *testing.T) {
	for settings, want := range map[string]string{
		"blanks: 1, sections: [{offset: 0..1, count: 5}, {count: 72}]":     "",
		"blanks: 1, numbers: 1..10, count: 144":                            "",
		"blanks: 1, numbers: 1..10, count: 145":                            "after 144,",
		"difficulty: [easy, medium], blanks: 0, method: classic, start: 1": "after 1,",

		// Whether these last turns on what the first range happens to take, so either verdict will do.
		"blanks: 0, method: classic, sections: [{offset: 0..1}, {offset: 1..2, count: 2}]": "?",
		"blanks: 1, offset: [0..1, 1..2], count: 96":                                       "?",
	} {
		verdicts := map[string]bool{}
		for seed := range 20 {
			_, _, err := documents(t, fmt.Sprintf("seed: %d\nworksheets: [{%s}]", seed, settings))
			verdicts[fmt.Sprint(err)] = true
			if want == "" && err != nil || want != "?" && !strings.Contains(fmt.Sprint(err), want) {
				t.Fatalf("%s, seed %d: got %v, want %q", settings, seed, err, want)
			}
		}
		if len(verdicts) != 1 {
			t.Errorf("%s: the seed decides between %v", settings, verdicts)
		}
	}
}

func TestAPlanCanBeRunAgainAndAtOnce(t *testing.T) {
	files := testkit.Files("test.yaml", "worksheets: [{roster: [Al, Bo], explain: true, method: siamese, count: 2}]")
	plan, err := NewPlan(t.Context(), files, []string{"test.yaml"}, Options{})
	testkit.Must(t, err)
	var results [2]Result
	testkit.Must(t, each(t.Context(), 2, 2, func(i int) (err error) {
		results[i], err = plan.Run(t.Context(), func(Document) error { return nil })
		return err
	}))
	if len(results[0]) != 2 || !reflect.DeepEqual(results[0], results[1]) {
		t.Errorf("two runs gave %v and %v", results[0], results[1])
	}
}

func TestASquareThatASheetShowsIsNoOtherPuzzlesAnswer(t *testing.T) {
	for _, shown := range []string{"grid: [[8, 1, 6], [3, 5, 7], [4, 9, 2]], blanks: 0", "blanks: 0", "task: check"} {
		for seed := range 10 {
			result, _, err := documents(t, fmt.Sprintf("seed: %d\nworksheets: [{sections: [{count: 10}, {%s, count: 1}, {count: 10}]}]", seed, shown))
			testkit.Must(t, err)
			for _, made := range result {
				whole, others := made.Puzzles[10], slices.Concat(made.Puzzles[:10], made.Puzzles[11:])
				isGivenAway := func(p generate.Puzzle) bool { return slices.Equal(p.Answer.Cells, whole.Answer.Cells) }
				if slices.ContainsFunc(others, isGivenAway) {
					t.Errorf("with %s and seed %d, %v is also an answer", shown, seed, whole.Answer)
				}
			}
		}
	}
	// Where there is no other square, it is.
	codes(t, "worksheets: [{method: classic, sections: [{blanks: 0, count: 1}, {count: 3}]}]")
}
