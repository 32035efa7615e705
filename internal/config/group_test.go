package config

import (
	"fmt"
	"strings"
	"testing"

	"worksheets/internal/generate/solve"
	"worksheets/internal/testkit"
)

func TestFilterGroupKeysKeepsWhatSectionIs(t *testing.T) {
	const fullGrid, gapGrid = "grid: [8 1 6, 3 5 7, 4 9 2]", "grid: [8 _ 6, _ 5 _, 4 _ 2]"
	for _, c := range []struct{ worksheet, group, expected string }{
		{"sections: [{blanks: 0, count: 1}, {}]", "blanks: 4", "1 fill 3 0; 6 fill 3 4"},
		{"sections: [{blanks: 0, count: 1}, {}]", "blank_ratio: 50%, order: 4", "1 fill 4 0; 6 fill 4 50%"},
		{"sections: [{blanks: 0, count: 1}, {}]", "count: 3, show_total: false", "1 fill 3 0; 3 fill 3 no total"},
		{"sections: [{blanks: 0, count: 1}, {}]", "task: mend", "1 fill 3 0; 6 mend 3"},
		{"sections: [{blanks: 0, count: 1}, {}]", gapGrid, "1 fill 3 0; 1 fill 3 grid"},
		{"blanks: 0, sections: [{count: 1}, {blanks: 3}]", "blanks: 4", "1 fill 3 0; 6 fill 3 4"},
		{"sections: [{blanks: [0, 2, 3], count: 1}]", "blanks: [5, 6]", "1 fill 3 0; 1 fill 3 5; 1 fill 3 6"},
		{"sections: [{blanks: 3}, {}]", "blanks: 0", "6 fill 3 3; 6 fill 3"},
		{"sections: [{count: 0, title: Read}, {}]", "count: 2", "2 fill 3"},
		{"sections: [{task: check}, {}]", "task: mend, order: 4", "6 check 4; 6 mend 4"},
		{"sections: [{" + gapGrid + "}, {}]", "order: 5, blanks: 11", "1 fill 3 grid; 6 fill 5 11"},
		{"sections: [{" + fullGrid + ", blanks: 3}, {}]", "blanks: 5", "1 fill 3 5 grid; 6 fill 3 5"},
		{"sections: [{" + fullGrid + "}, {}]", "task: construct", "1 fill 3 grid; 1 construct 3"},
		{"sections: [{difficulty: open}, {}]", "difficulty: hard", "6 fill 3 open; 6 fill 3"},
		{"sections: [{difficulty: [easy, open]}]", "calculations: all", "6 fill 3; 6 fill 3 open"},
		{"sections: [{difficulty: open}, {}]", gapGrid, "6 fill 3 open; 1 fill 3 grid"},
		{"task: find-x, sections: [{blanks: 3}]", "task: fill", "6 fill 3 3"},
		{"sections: [{blanks: 4}, {}]", "task: check", "6 fill 3 4; 6 check 3"},
		{"sections: [{" + fullGrid + "}, {}]", "blanks: 3, offset: 0..5", "1 fill 3 3 grid; 6 fill 3 3"},
		{"blanks: 0, count: 1", "blanks: 4, count: 2", "2 fill 3 4"}, // without sections, the group decides
	} {
		text := fmt.Sprintf("worksheets: [{%s, groups: {a: {%s}}}]", c.worksheet, c.group)
		loaded, problems := Load(testkit.Files("test.yaml", text), "test.yaml")
		testkit.Must(t, problems.Err())
		worksheet := loaded.Worksheets[0]
		var descriptions []string
		for _, section := range worksheet.Sections {
			batches, err := worksheet.Lots(section, worksheet.Groups[0], MostPuzzles)
			testkit.Must(t, err)
			for _, batch := range batches {
				descriptions = append(descriptions, describeBatch(batch))
			}
		}
		if actual := strings.Join(descriptions, "; "); actual != c.expected {
			t.Errorf("%s gives %q, expected %q", text, actual, c.expected)
		}
	}
}

// describeBatch returns the count, task, order and blanks of batch, and whether it has a grid, is open or hides its total.
func describeBatch(batch Lot) string {
	description := strings.TrimSpace(fmt.Sprintf("%d %s %d %s", batch.Count, batch.Task, batch.Order, batch.Blanks))
	if batch.Grid != nil {
		description += " grid"
	}
	if batch.Level == solve.Open {
		description += " open"
	}
	if !batch.ShowTotal {
		description += " no total"
	}
	return description
}
