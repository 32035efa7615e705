package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"worksheets/internal/batch"
	"worksheets/internal/publish"
	"worksheets/internal/render"
)

func listFiles(files []*batch.File, out string, p product) {
	var lines strings.Builder
	puzzles := 0
	for _, f := range files {
		fmt.Fprintln(&lines, filepath.Join(out, f.Path))
		if f.Parts&render.Puzzles != 0 {
			puzzles += f.Puzzles()
		}
	}
	fmt.Println(lines.String() + filepath.Join(out, p.also))
	say("%s %s in %s.", p.wrote, counted(puzzles, "puzzle"), counted(len(files), "PDF"))
}

func warnOfChanges(changes publish.Changes, out string, p product) {
	if changes.Moved != nil {
		sentences := []string{fmt.Sprintf("%s the earlier %s to %s.", p.moved, someOf(changes.Moved), filepath.Join(out, changes.ArchiveDirectory))}
		for _, directory := range changes.ListExpiredDirectories() {
			sentences = append(sentences, fmt.Sprintf("%s the unedited files in %s, which are ten such builds old.", p.removed, filepath.Join(out, directory)))
		}
		say("%s", strings.Join(sentences, " "))
	}
	for _, name := range changes.Removed {
		say("%s %s, from an earlier build.", p.removed, filepath.Join(out, name))
	}
	for _, loss := range changes.Lost {
		var files, codes []string
		for _, name := range loss.Replaced {
			files = append(files, filepath.Join(out, name))
		}
		for _, sheet := range loss.Sheets {
			codes = append(codes, fmt.Sprintf("%s (%s)", sheet.Code, sheet.Label))
		}
		if files != nil {
			say("Note: different puzzles replace the earlier ones in %s.", someOf(files))
		}
		if codes != nil {
			say("Note: the key of %s no longer has the code %s.", loss.Worksheet, someOf(codes))
		}
		if loss.Seed != "" {
			say("They were made with the seed %q.", loss.Seed)
		}
	}
}

// mostNamed is how many files or sheets a warning lists.
const mostNamed = 5

func someOf(names []string) string {
	if len(names) <= mostNamed {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:mostNamed], ", "), len(names)-mostNamed)
}

func counted(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}
