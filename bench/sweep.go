//go:build linux

package main

import (
	"cmp"
	"fmt"
	"maps"
	"os/exec"
	"slices"
	"strings"

	"worksheets/internal/generate"
	"worksheets/internal/generate/solve"
)

// everySetting lists each order with each kind, level and task.
func everySetting() (all []string) {
	for order := generate.MinOrder; order <= generate.MaxOrder; order++ {
		for _, kind := range []string{"sum", "product", "algebra"} {
			square := fmt.Sprintf("order: %d, kind: %s", order, kind)
			for _, level := range solve.LevelNames {
				all = append(all, square+", difficulty: "+level, square+", difficulty: "+level+", blanks: max")
			}
			for _, task := range generate.Tasks[1:] {
				settings := square + ", task: " + string(task)
				if task == generate.Construct { // which has only one square without a range
					settings += ", start: 1..20"
				}
				all = append(all, settings)
			}
		}
	}
	return all
}

func (b bench) classSet(settings string) string {
	return b.build(settings + ", roster: latin-30.txt, count: 6")
}

// slowest runs once every class set that is offered, and returns the settings of the slowest few.
func (b bench) slowest() []string {
	const few = 5
	seconds := map[string]float64{}
	for _, settings := range everySetting() {
		offered := exec.Command("./worksheets", strings.Fields("check "+b.config(settings+", count: 6"))...)
		offered.Dir = b.folder
		if offered.Run() == nil {
			seconds[settings] = b.run(b.classSet(settings)).seconds
		}
	}
	return slices.SortedFunc(maps.Keys(seconds), func(a, b string) int { return cmp.Compare(seconds[b], seconds[a]) })[:few]
}

func (b bench) sweep() {
	settings, commands := b.slowest(), []string{"./baseline out 1 6000"}
	for _, s := range settings {
		commands = append(commands, b.classSet(s))
	}
	r := b.measure(commands...)
	fmt.Println("\n| 30 pupils, six puzzles each | worksheets | the baseline's 6,000 | result | target | |\n|---|---|---|---|---|---|")
	for i, ours := range r[1:] {
		ratio := ours.seconds / r[0].seconds
		fmt.Printf("| `%s` | %s | %s | %.1f× the time | at most 2× | %s |\n", settings[i], ours, r[0], ratio, verdict(ratio <= 2))
	}
}
