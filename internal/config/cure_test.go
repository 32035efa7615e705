package config

import (
	"fmt"
	"strings"
	"testing"

	"worksheets/internal/generate"
	"worksheets/internal/testkit"
)

func TestRefusalsNameTheCure(t *testing.T) {
	for settings, want := range map[string]string{
		"order: 8, blank_ratio: 50%, calculations: none":    "up to 28 blanks; 50% is 32",
		"difficulty: expert":                                "order 3 has no expert",
		"order: 4, difficulty: medium, show_numbers: false": "`show_numbers: true`",
		"order: 4, difficulty: hard, blank_ratio: 10%":      "`blanks: 4` in place of `blank_ratio`",
		"order: 4, total: 35":                               "nearest that work are 34 and 38",
		"order: 4, total: 1..20":                            "the least that does not is 30",
		"order: 4, numbers: 1..10":                          "`numbers: 1..16` or wider",
		"difficulty: expert, blanks: 1, show_numbers: true": "try `order: 4` and `blanks: 8`",
		"step: 0":                                       "`step: 1`",
		"order: 4, offset: 999999999999990":             "more than 15 digits",
		"order: 4, method: siamese":                     "odd orders",
		"grid: [8 1 6, 4 5 7, 4 9 2]":                   "row 2 comes to 16",
		"grid: [8 _ _, _ 5 _, _ _ 2]":                   "two answers differ in row",
		"grid: [8 1 6, 3 5 7, 4 _ _], difficulty: hard": "this grid is easy, not hard",
		"grid: [8 1 6, 3 _ _, 5 _ _]":                   "no answer: column 1 comes to 16",
	} {
		c, problems := Load(testkit.Files("test.yaml", "worksheets: [{"+settings+"}]"), "test.yaml")
		testkit.Must(t, problems.Err())
		lots, err := c.Worksheets[0].Lots(c.Worksheets[0].Sections[0], nil, MostPuzzles)
		testkit.Must(t, err)
		_, err = generate.New(lots[0].Request)
		if got := fmt.Sprint(lots[0].Explain(err)); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %q", settings, got, want)
		}
	}
}
