package publish

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"worksheets/internal/batch"
	"worksheets/internal/testkit"
)

const annotation = "\n1 0 obj <</Type /Annot>> endobj\n%%EOF\n"

// formatSeededConfig returns a config that writes w.pdf and w-key.pdf, with other puzzles for each seed.
func formatSeededConfig(seed int) string {
	return fmt.Sprintf("{seed: %d, worksheets: [{name: w, count: 1, order: 4}]}", seed)
}

func TestBuildMovesFilesOfAnotherClass(t *testing.T) {
	for name, settings := range map[string]string{"own puzzles": "count: 1", "shared codes": "count: 1, puzzle_sets: 1"} {
		t.Run(name, func(t *testing.T) {
			out := t.TempDir()
			mustBuild(t, out, "worksheets: [{title: Homework, roster: [Al], "+settings+"}]")
			before := holdings(t, out)
			changes := mustBuild(t, out, "worksheets: [{title: Homework, roster: [Bo], "+settings+"}]")
			expectNames(t, "Moved", changes.Moved, "homework.pdf", "homework-key.pdf", "manifest.json")
			for _, name := range changes.Moved {
				expectContent(t, out, "replaced/1/"+name, before[name])
			}
		})
	}
}

func TestBuildMovesOnlyEditedOrForeignFile(t *testing.T) {
	edits := map[string]func(string) string{
		"incremental update": func(content string) string { return content + annotation },
		"full rewrite":       func(content string) string { return strings.ReplaceAll(content, "worksheets", "viewer") },
		"unrelated content":  func(string) string { return `{"name": "mine"}` },
		"empty file":         func(string) string { return "" },
	}
	for description, edit := range edits {
		for _, name := range []string{"w.pdf", "w-key.pdf", "manifest.json"} {
			t.Run(description+" of "+name, func(t *testing.T) {
				out := t.TempDir()
				mustBuild(t, out, formatSeededConfig(1))
				original := readFile(t, out, name)
				writeFile(t, out, name, edit(original))
				expectNames(t, "Moved", mustBuild(t, out, formatSeededConfig(1)).Moved, name)
				expectContent(t, out, "replaced/1/"+name, edit(original))
				expectContent(t, out, name, original)
			})
		}
	}
}

func TestBuildMovesOwnFileThatWasRenamedToTarget(t *testing.T) {
	out := t.TempDir()
	mustBuild(t, out, formatSeededConfig(1))
	testkit.Must(t, os.Rename(filepath.Join(out, "w-key.pdf"), filepath.Join(out, "w.pdf")))
	expectNames(t, "Moved", mustBuild(t, out, formatSeededConfig(1)).Moved, "w.pdf")
}

func TestBuildOfSamePuzzlesMovesNothing(t *testing.T) {
	const config = "worksheets: [{name: w, count: 1, puzzle_sets: 2, slides: true, %s}, {name: other, count: 1}]"
	out := t.TempDir()
	for _, step := range []struct {
		settings string
		options  batch.Options
	}{
		{settings: "roster: [Zoe, Al]"},
		{settings: "roster: [Zoe, Al]"},
		{settings: "roster: [Zoe, Al]", options: batch.Options{Release: "9.0.0"}},
		{settings: "roster: [Zoe, Al]", options: batch.Options{Worksheet: "other"}},
		{settings: "roster: [Zoe, Al]", options: batch.Options{Pupil: "Al"}},
		{settings: "roster: [Zoe, Al]", options: batch.Options{Pupil: "Zoe"}},
		{settings: "roster: [Zoë, Al, Bo], title: New title, template: large-print"},
		{settings: "roster: [Zoë, Al, Bo], split: true"},
		{settings: "roster: [Zoë, Al, Bo], key: appended"},
	} {
		changes, err := build(t, out, fmt.Sprintf(config, step.settings), step.options)
		if err != nil || changes.Moved != nil || hasEntry(os.DirFS(out), "replaced") {
			t.Fatalf("%+v moved %q with error %v, expected no move", step, changes.Moved, err)
		}
	}
}

func TestBuildMovesSlidesOfOtherPuzzleSets(t *testing.T) {
	const config = "{seed: %d, worksheets: [{name: w, count: 1, roster: [Al], puzzle_sets: 1, slides: true}]}"
	out := t.TempDir()
	mustBuild(t, out, fmt.Sprintf(config, 1))
	changes := mustBuild(t, out, fmt.Sprintf(config, 2))
	if len(changes.Lost) != 1 || len(changes.Lost[0].Sheets) != 1 {
		t.Errorf("Lost is %+v, expected only the sheet of Al", changes.Lost)
	}
	testkit.Must(t, os.Rename(filepath.Join(out, "replaced/1/w-slides.pdf"), filepath.Join(out, "w-slides.pdf")))
	expectNames(t, "Moved", mustBuild(t, out, fmt.Sprintf(config, 2)).Moved, "w-slides.pdf")
}

func TestReprintMovesOnlyItsOwnTargets(t *testing.T) {
	const config = "worksheets: [{name: w, count: 1, roster: [Al, Bo], split: true}]"
	out := t.TempDir()
	mustBuild(t, out, config)
	for _, name := range []string{"w/Al.pdf", "w/Bo.pdf", "w-key.pdf"} {
		writeFile(t, out, name, readFile(t, out, name)+annotation)
	}
	writeFile(t, out, "w/Al-key.pdf", "scan")
	changes, err := build(t, out, config, batch.Options{Pupil: "Al"})
	testkit.Must(t, err)
	expectNames(t, "Moved", changes.Moved, "w/Al.pdf", "w/Al-key.pdf")
	expectContent(t, out, "replaced/1/w/Al-key.pdf", "scan")
}

func TestBuildMovesManifestWithoutChecksumUnlessEquivalent(t *testing.T) {
	out := t.TempDir()
	removeChecksum := func() {
		content := regexp.MustCompile(`,"checksum":"\w+"`).ReplaceAllString(readFile(t, out, "manifest.json"), "")
		writeFile(t, out, "manifest.json", strings.Replace(content, `"release":""`, `"release":"0.2.0"`, 1))
	}
	mustBuild(t, out, formatSeededConfig(1))
	removeChecksum()
	expectNames(t, "Moved", mustBuild(t, out, formatSeededConfig(1)).Moved)
	removeChecksum()
	expectNames(t, "Moved", mustBuild(t, out, "worksheets: [{name: other}]").Moved, "manifest.json")
}

func TestCheckReportsMovesWithoutWriting(t *testing.T) {
	out := t.TempDir()
	mustBuild(t, out, formatSeededConfig(1))
	mustBuild(t, out, formatSeededConfig(2))
	before := holdings(t, out)
	checked, err := Check(t.Context(), mustPlan(t, formatSeededConfig(3), batch.Options{}), out)
	testkit.Must(t, err)
	expectUnchanged(t, out, before)
	built := mustBuild(t, out, formatSeededConfig(3))
	expectNames(t, "Moved", checked.Moved, built.Moved...)
	expectNames(t, "ArchiveDirectory", []string{checked.ArchiveDirectory, built.ArchiveDirectory}, "replaced/2", "replaced/2")
}

func TestBuildPrunesOnlyUneditedFilesBeyondTenArchives(t *testing.T) {
	out := t.TempDir()
	writeFile(t, out, "w.pdf", "foreign")
	mustBuild(t, out, formatSeededConfig(0))
	writeFile(t, out, "w.pdf", readFile(t, out, "w-key.pdf")) // a copy under another name is the user's
	for seed := 1; seed < 5; seed++ {
		mustBuild(t, out, formatSeededConfig(seed))
	}
	writeFile(t, out, "replaced/2/w-key.pdf", readFile(t, out, "replaced/2/w-key.pdf")+annotation)
	writeFile(t, out, "replaced/3/copy.pdf", readFile(t, out, "replaced/3/w.pdf"))
	testkit.Must(t, os.Chmod(filepath.Join(out, "replaced/4/w.pdf"), 0o444))
	writeFile(t, out, "replaced/5/.DS_Store", "metadata")
	for seed := 5; seed < 15; seed++ {
		mustBuild(t, out, formatSeededConfig(seed))
		mustBuild(t, out, formatSeededConfig(seed)) // moves nothing, so it does not count
	}
	expired, _ := fs.Glob(os.DirFS(out), "replaced/[1-5]/*")
	expectNames(t, "the expired archives", expired,
		"replaced/1/w.pdf", "replaced/2/w-key.pdf", "replaced/2/w.pdf", "replaced/3/copy.pdf", "replaced/4/w.pdf")
	if hasEntry(os.DirFS(out), "replaced/5") {
		t.Error("replaced/5 exists, expected the removal of the emptied directory")
	}
	for number := 6; number <= 15; number++ {
		directory := fmt.Sprintf("replaced/%d/", number)
		names, _ := fs.Glob(os.DirFS(out), directory+"*")
		expectNames(t, directory, names, directory+"manifest.json", directory+"w-key.pdf", directory+"w.pdf")
	}
}

func TestBuildSkipsArchiveNumbersInUse(t *testing.T) {
	out := t.TempDir()
	for _, name := range []string{"w.pdf", "replaced/1/w.pdf", "replaced/2"} {
		writeFile(t, out, name, name)
	}
	mustBuild(t, out, formatSeededConfig(1))
	expectContent(t, out, "replaced/1/w.pdf", "replaced/1/w.pdf")
	expectContent(t, out, "replaced/2", "replaced/2")
	expectContent(t, out, "replaced/3/w.pdf", "w.pdf")
}

func TestBuildPreservesMalformedArchiveIndex(t *testing.T) {
	out := t.TempDir()
	mustBuild(t, out, formatSeededConfig(1))
	writeFile(t, out, archiveIndexName, "notes")
	mustBuild(t, out, formatSeededConfig(2))
	expectContent(t, out, "replaced/1/"+archiveIndexName, "notes")
}

func TestWorksheetCanBeNamedReplaced(t *testing.T) {
	const config = "{seed: %d, worksheets: [{name: replaced, count: 1, order: 4, roster: ['1'], key: none, split: %t}]}"
	out := t.TempDir()
	mustBuild(t, out, fmt.Sprintf(config, 1, true))
	first := readFile(t, out, "replaced/1.pdf")
	mustBuild(t, out, fmt.Sprintf(config, 2, true))
	second := readFile(t, out, "replaced/1.pdf")
	mustBuild(t, out, fmt.Sprintf(config, 3, false))
	expectContent(t, out, "replaced/1/replaced/1.pdf", first)
	expectContent(t, out, "replaced/2/replaced/1.pdf", second)
}

func TestBuildChangesNothingIfFilesCannotBeMoved(t *testing.T) {
	for expectedErr, prepare := range map[string]func(t *testing.T, out string){
		"replaced: earlier files are moved there, but it is not a directory": func(t *testing.T, out string) {
			writeFile(t, out, "replaced", "notes")
		},
		"path escapes": func(t *testing.T, out string) { createSymlink(t, t.TempDir(), out, "replaced") },
		"w-key.pdf: it is read-only": func(t *testing.T, out string) {
			testkit.Must(t, os.Chmod(filepath.Join(out, "w-key.pdf"), 0o444))
		},
	} {
		t.Run(expectedErr, func(t *testing.T) {
			out := t.TempDir()
			mustBuild(t, out, formatSeededConfig(1))
			prepare(t, out)
			before := holdings(t, out)
			plan := mustPlan(t, "{seed: 2, worksheets: [{name: w, key: none}]}", batch.Options{})
			_, err := Check(t.Context(), plan, out)
			expectError(t, err, expectedErr)
			_, err = Build(t.Context(), plan, out)
			expectError(t, err, expectedErr)
			expectUnchanged(t, out, before)
		})
	}
}

func TestBuildMovesSymlinkAndKeepsItsTarget(t *testing.T) {
	for _, name := range []string{"w.pdf", "manifest.json"} {
		out := t.TempDir()
		mustBuild(t, out, formatSeededConfig(1))
		original := readFile(t, out, name)
		testkit.Must(t, os.Rename(filepath.Join(out, name), filepath.Join(out, "stored")))
		createSymlink(t, "stored", out, name)
		expectNames(t, "Moved", mustBuild(t, out, formatSeededConfig(1)).Moved, name)
		expectContent(t, out, "stored", original)
	}
}

func TestBuildMovesManifestThatAloneHoldsSolutions(t *testing.T) {
	out := t.TempDir()
	mustBuild(t, out, "worksheets: [{name: a, key: none}]")
	expectNames(t, "Moved", mustBuild(t, out, "worksheets: [{name: b}]").Moved, "manifest.json")
	expectNames(t, "Moved", mustBuild(t, out, "worksheets: [{name: c}]").Moved)
}
