//go:build linux

package main

import (
	"cmp"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/xuri/excelize/v2"
)

func (b bench) writeInputs() {
	class := func(count int, name func(int) string) string {
		var names strings.Builder
		for i := range count {
			fmt.Fprintln(&names, name(i))
		}
		return names.String()
	}
	latin := func(i int) string { return fmt.Sprintf("Pupil number %d", i+1) }
	chinese := func(i int) string { return string([]rune{'王', rune(0x4E00 + 7*i), rune(0x5B00 + 3*i)}) }
	arabic := func(i int) string {
		return "محمد عبد ال" + string([]rune{rune(0x0628 + i%18), 'ي', rune(0x0628 + i/18%18)})
	}
	b.write("latin-30.txt", class(30, latin))
	for _, count := range []int{30, 1000} {
		b.write(fmt.Sprintf("chinese-%d.txt", count), class(count, chinese))
		b.write(fmt.Sprintf("arabic-%d.txt", count), class(count, arabic))
		book := excelize.NewFile()
		for row, name := range strings.Split("Name\n"+class(count, latin), "\n") {
			check(book.SetCellStr("Sheet1", fmt.Sprintf("A%d", row+1), name))
		}
		check(book.SaveAs(filepath.Join(b.folder, fmt.Sprintf("class-%d.xlsx", count))))
	}
	b.write("contest.txt", "_ _ 13 _\n_ 11 _ 5\n8 _ _ _\n_ _ _ 4\n")
	b.write("empty-12.txt", strings.Repeat(strings.Repeat("_ ", 12)+"\n", 12))
}

func verdict(met bool) string {
	if met {
		return "met"
	}
	return "**missed**"
}

func (b bench) targets() {
	easy := func(count int) string {
		return b.build(fmt.Sprintf("order: 4, difficulty: easy, count: %d, per_page: 6, key_per_page: 6", count))
	}
	faster := func(work string, ours, theirs result, target float64) {
		ratio := theirs.seconds / ours.seconds
		fmt.Printf("| %s | %s | %s | %.1f× as fast | %g× | %s |\n", work, ours, theirs, ratio, target, verdict(target == 0 || ratio >= target))
	}
	smaller := func(work string, ours, theirs result, target float64) {
		ratio := float64(ours.pdfBytes) / float64(theirs.pdfBytes)
		fmt.Printf("| %s | %d kB | %d kB | %.2f× the size | at most %g× | %s |\n", work, ours.pdfBytes/1000, theirs.pdfBytes/1000, ratio, target, verdict(ratio <= target))
	}
	fmt.Println("| work | worksheets | the other | result | target | |\n|---|---|---|---|---|---|")

	r := b.measure(easy(6000), "./baseline out 1 6000", easy(60000), "./baseline out 1 60000",
		b.build("order: 6, difficulty: hard, blanks: 16, explain: true, roster: latin-30.txt"))
	growth := r[2].seconds / r[0].seconds
	faster("6,000 easy 4×4 with keys, six a page", r[0], r[1], 4)
	smaller("the size of those PDFs", r[0], r[1], 2.5)
	faster("30 pupils, six hard 6×6 each, explained, against the baseline's 6,000", r[4], r[1], 6)
	fmt.Printf("| 60,000 puzzles, against our own 6,000 | %s | %s | %.1f× the time | at most 12× | %s |\n", r[2], r[0], growth, verdict(growth <= 12))
	fmt.Printf("| peak memory for 60,000 | %.0f MB | %.0f MB | %.2f× the memory | below 2× | %s |\n", r[2].megabytes, r[3].megabytes, r[2].megabytes/r[3].megabytes, verdict(r[2].megabytes < 2*r[3].megabytes))

	r = b.measure(easy(6000), b.typst(easy(6000)))
	faster("6,000 easy 4×4 with keys, against Typst", r[0], r[1], 20)
	smaller("the size of those PDFs", r[0], r[1], 0.2)

	r = b.measure(b.build("order: 4, versions: 200, split: true"), "./baseline out 200 6")
	faster("200 versions, a file each, and a key", r[0], r[1], 3)
	r = b.measure(b.build("order: 4"), "./baseline out 1 6")
	faster("one sheet and its key, from a cold start", r[0], r[1], 0.5)

	onPath, _ := exec.LookPath("sgt-keen") // Debian keeps it outside root's path
	keen := cmp.Or(onPath, "/usr/games/sgt-keen") + " --generate 600 --print 2x3 --with-solutions 4de#1"
	r = b.measure(easy(600), keen+" | ps2pdf - out/keen.pdf", keen)
	faster("600 easy 4×4 with keys, against Keen and `ps2pdf`", r[0], r[1], 25)
	fmt.Printf("| the same, against Keen's PostScript alone | %s | %s | %.1f× as fast | none | |\n", r[0], r[2], r[2].seconds/r[0].seconds)
}

func (b bench) features() {
	fmt.Println("\n| feature | small | large |\n|---|---|---|")
	row := func(feature, small, large string) {
		r := b.measure(small, large)
		fmt.Printf("| %s | %s | %s |\n", feature, r[0], r[1])
	}
	scaled := func(settings string, large int) {
		row(fmt.Sprintf("`%s`: 6 puzzles, %d", settings, large), b.build(settings), b.build(fmt.Sprintf("%s, count: %d", settings, large)))
	}
	for _, level := range []string{"easy", "medium", "hard", "expert"} {
		scaled("order: 4, blanks: max, difficulty: "+level, 180)
		scaled("order: 6, blanks: max, difficulty: "+level, 180)
		scaled("order: 20, blanks: max, difficulty: "+level, 30)
	}
	for _, settings := range []string{"order: 4, numbers: 1..100", "order: 8, numbers: 1..500", "order: 4, kind: product", "order: 4, kind: algebra", "order: 4, step: 1/12"} {
		scaled(settings, 3000)
	}
	for _, task := range []string{"check", "mend", "swap", "find-x", "construct"} {
		row("`task: "+task+"`: 6 at order 4, 3,000 at order 6", b.build("order: 4, start: 1..99, count: 6, task: "+task), b.build("order: 6, start: 1..99, count: 3000, task: "+task))
	}
	scaled("order: 4, calculations: all", 3000)
	scaled("order: 5, difficulty: medium, explain: true", 3000)
	scaled("order: 4, show_numbers: tiles", 3000)
	scaled("order: 4, kind: algebra, difficulty: expert, blanks: 10", 180)
	for _, own := range [][2]string{
		{"a list of primes to arrange", "numbers: [5, 17, 29, 47, 59, 71, 89, 101, 113], difficulty: open, blanks: max, count: 1"},
		{"a birthday square", "difficulty: open, grid: [[14, 3, 20, 16], [_, _, _, _], [_, _, _, _], [_, _, _, _]]"},
		{"a grid with a letter", "total: 15, grid: [[2x, 1, x+2], [_, 5, _], [_, _, _]]"},
	} {
		row(own[0]+": 1 version, 1,000", b.build(own[1]), b.build(own[1]+", versions: 1000"))
	}
	row("`slides`, easy 4×4: 6 puzzles, 300", b.build("order: 4, slides: true"), b.build("order: 4, slides: true, count: 300"))
	row("`puzzle_sets: 2`: 30 pupils, 1,000", b.build("order: 4, puzzle_sets: 2, roster: class-30.xlsx"), b.build("order: 4, puzzle_sets: 2, roster: class-1000.xlsx"))
	for _, roster := range []string{"chinese-%d.txt", "arabic-%d.txt", "class-%d.xlsx"} {
		row("a roster, "+strings.Replace(roster, "-%d", "", 1)+": 30 pupils, 1,000",
			b.build("order: 4, roster: "+fmt.Sprintf(roster, 30)), b.build("order: 4, roster: "+fmt.Sprintf(roster, 1000)))
	}
	for _, command := range []string{"site", "check"} {
		row("`"+command+"`: 1 version, 1,000", "./worksheets "+command+" "+b.config("order: 4"), "./worksheets "+command+" "+b.config("order: 4, versions: 1000"))
	}
	row("`solve`: a 4×4 with 11 gaps, an empty 12×12", "./worksheets solve contest.txt --numbers 1..16", "./worksheets solve empty-12.txt --numbers 1..144")
	row("`square`: order 5, order 2,000", "./worksheets square 5", "./worksheets square 2000")
	row("`square` piped to `verify`: order 5, order 2,000", "./worksheets square 5 | ./worksheets verify", "./worksheets square 2000 | ./worksheets verify")
}
