package batch_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"worksheets/internal/batch"
	"worksheets/internal/diag"
	"worksheets/internal/publish"
	"worksheets/internal/testkit"
)

var settings = [][]string{
	{"order", "3", "4", "4", "5", "6", "[3, 4]", "2"},
	{"task", "check", "mend", "swap", "find-x", "construct", "[fill, check, find-x, construct]"},
	{"letters", "n", "xy"},
	{"calculations", "all", "none"},
	{"kind", "sum", "product", "algebra", "[sum, algebra]"},
	{"step", "5", "0.25", "1/3", "-2", "0", "99999999999999"},
	{"offset", "-7", "0..9", "0..95", "0.5", "1/7..2/7", "999999999999990"},
	{"start", "0", "-9..-1", "1 1/2"},
	{"total", "0", "34", "35", "60..90", "1..5", "-999999999999999"},
	{"numbers", "1..16", "1..17", "1..100", "-50..50", "0..2", "[1, 2]", "[1, 2, 3, 5, 6, 7, 9, 10, 11]", "[1..8, 9]", "-999999999999999..999999999999999"},
	{"difficulty", "easy", "medium", "hard", "expert", "open"},
	{"blank_ratio", "0.3", "50%", "up to 100%", "up to 1%", "1"},
	{"blanks", "0", "1", "7", "max", "400"},
	{"method", "classic", "siamese-left", "doubly-even"},
	{"fractions", "mixed", "same-denominator"},
	{"show_total", "false"},
	{"show_numbers", "true", "false", "tiles"},
	{"count", "0", "1", "9"},
	{"grid", "[8 1 6, 3 5 7, 4 9 2]", "[8 _ _, _ 5 _, 4 _ _]", "[1 1 1, 1 1 1, 1 1 1]", "[2 _ 12, _ 6 _, _ _ _]", "[1 _, _ _]",
		"[x 7 20, 3 _ _, _ _ _]", "[n+3 _ n+1, _ n _, _ _ _]", "[2x 1 6, 3 x+1 7, x 9 2]", "[9 4 20 7, _ _ _ _, _ _ _ _, _ _ _ _]", "[_ _ _, _ _ _, _ _ _]"},
	{"versions", "3"},
	{"roster", "[Al, Al, 李]"},
	{"puzzle_sets", "2"},
	{"slides", "true"},
	{"duplex", "true"},
	{"groups", "{a: {}, b: {order: 4}}", "{a: {template: large-print}, b: {style: {cut_lines: true}}}"},
	{"sections", "[{title: S}, {order: 4, per_page: 2}]", "[{title: T, count: 0}, {title: S}, {count: 0}, {instructions: I, count: 0}]"},
	{"key", "none", "appended"},
	{"explain", "true"},
	{"split", "true"},
	{"cover", "true"},
	{"per_page", "1", "4", "6", "12"},
	{"key_per_page", "1", "4", "6", "20"},
	{"paper", "a5", "2x2in", "3x3in", "4x4in", "3x40in"},
	{"orientation", "landscape"},
	{"language", "de", "zh", "pt"},
	{"template", "cards", "large-print", "playful"},
	{"style", "{margin: 100mm}", "{text_size: 96}", "{line_spacing: 3}", "{cell_size: 5mm, small_size: 5}"},
}

func someSettings(t *rapid.T, settings [][]string, most int) string {
	var pairs []string
	for _, row := range rapid.SliceOfNDistinct(rapid.SampledFrom(settings), 0, most, func(row []string) string { return row[0] }).Draw(t, "keys") {
		pairs = append(pairs, row[0]+": "+rapid.SampledFrom(row[1:]).Draw(t, row[0]))
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}

func TestAnyConfigIsProvedOrRefusedWithAPosition(t *testing.T) {
	out, built := t.TempDir(), 0
	testkit.Check(t, func(r *rapid.T) {
		text := fmt.Sprintf("defaults: %s\nworksheets: [%s]", someSettings(r, settings, 3), someSettings(r, settings, 5))
		r.Log(text)
		plan, err := batch.NewPlan(t.Context(), testkit.Files("test.yaml", text), []string{"test.yaml"}, batch.Options{Jobs: 2})
		if err == nil {
			_, err = publish.Build(t.Context(), plan, out)
		}
		problems, _ := errors.AsType[diag.List](err)
		for _, problem := range problems {
			if problem.Place.Line == 0 || strings.Contains(problem.Message, "report this") {
				r.Fatalf("%v", problem)
			}
		}
		if problems != nil {
			return
		}
		manifest, readErr := testkit.ReadManifest(out)
		if err := errors.Join(err, readErr, manifest.Prove()); err != nil {
			r.Fatalf("%v", err)
		}
		built++
	})
	if built < 20 {
		t.Errorf("only %d configs built", built)
	}
}

// verdicts returns what each of 20 seeds makes of a config: nothing, or its mistakes.
func verdicts(t *testing.T, text string) []string {
	t.Helper()
	var all []string
	for seed := range 20 {
		plan, err := batch.NewPlan(t.Context(), testkit.Files("test.yaml", text), []string{"test.yaml"}, batch.Options{Jobs: 2, Seed: new(strings.Repeat("W", seed) + "1")})
		if err == nil {
			_, err = plan.Run(t.Context(), func(batch.Document) error { return nil })
		}
		all = append(all, fmt.Sprint(err))
	}
	return slices.Compact(all)
}

func TestTheSeedNeverDecidesWhetherAConfigBuilds(t *testing.T) {
	for settings, builds := range map[string]bool{
		"order: 4, difficulty: medium, explain: true, key_per_page: 4":  true,
		"order: 6, numbers: 1..100, template: large-print, per_page: 4": true,
		"order: 9, numbers: 1..100, per_page: 6":                        false,
	} {
		if got := verdicts(t, "worksheets: [{"+settings+"}]"); len(got) != 1 || builds != (got[0] == "<nil>") {
			t.Errorf("%s: %q", settings, got)
		}
	}
	numbers := rapid.SampledFrom([]string{
		"offset: 0..95", "start: -12..3", "numbers: 1..100", "step: 1/12, offset: 0..1", "step: 1/8, offset: 0..90, fractions: mixed",
		"kind: algebra", "kind: product", "step: 0.5, total: 20..120", "method: classic, offset: 0..1",
		"task: [check, mend, swap], start: 1..20", "task: find-x, start: -9..30", "task: construct, start: 1..90",
	})
	layout := settings[slices.IndexFunc(settings, func(row []string) bool { return row[0] == "versions" }):]
	testkit.Check(t, func(r *rapid.T) {
		text := fmt.Sprintf("defaults: {%s, order: %d, difficulty: %s, explain: %t}\nworksheets: [%s]",
			numbers.Draw(r, "numbers"), rapid.IntRange(3, 6).Draw(r, "order"),
			rapid.SampledFrom([]string{"easy", "medium", "[medium, open]"}).Draw(r, "level"), rapid.Bool().Draw(r, "explain"),
			someSettings(r, layout, 5))
		if got := verdicts(t, text); len(got) != 1 {
			r.Fatalf("%s\n%s", text, strings.Join(got, "\n"))
		}
	})
}
