package publish

import (
	"io/fs"
	"os"
	"slices"
	"testing"

	"worksheets/internal/batch"
	"worksheets/internal/testkit"
)

// compareWithDirectory runs config, and returns the changes that it would make to directory.
func compareWithDirectory(t *testing.T, directory fs.FS, config string, options batch.Options) (Changes, error) {
	t.Helper()
	plan := mustPlan(t, config, options)
	result, err := plan.Run(t.Context(), func(batch.Document) error { return nil })
	testkit.Must(t, err)
	return newHistory(directory).compare(plan, result, "out")
}

func TestCompareReadsCloudPlaceholders(t *testing.T) {
	out := t.TempDir()
	const config = "worksheets: [{name: w, roster: [Al]}]"
	mustBuild(t, out, config)
	directory := placeholderFS{os.DirFS(out).(fs.ReadLinkFS)}

	_, err := compareWithDirectory(t, directory, config, batch.Options{Pupil: "Al", Seed: new("other")})
	expectError(t, err, "Al was given the sheet with code")

	changes, err := compareWithDirectory(t, directory, "worksheets: [{name: w, roster: [Al], key: none}]", batch.Options{})
	if expected := []string{"w-key.pdf"}; err != nil || !slices.Equal(changes.Removed, expected) {
		t.Errorf("got %+v and error %v, expected the removal of %v", changes, err, expected)
	}
}

func TestCompareOnCaseInsensitiveFileSystem(t *testing.T) {
	out := t.TempDir()
	mustBuild(t, out, "worksheets: [{name: w, roster: [AL, Bo], split: true}]")
	writeFile(t, out, "w/Bo.pdf", "scan")
	directory := caseInsensitiveFS{os.DirFS(out).(fs.ReadLinkFS)}
	changes, err := compareWithDirectory(t, directory, "worksheets: [{name: w, roster: [Al, BO], split: true}]", batch.Options{})
	testkit.Must(t, err)
	expectNames(t, "Moved", changes.Moved, "w/BO.pdf")
	expectNames(t, "Removed", changes.Removed)
}

func TestFileThatPassesToAnotherWorksheetIsListedOnce(t *testing.T) {
	out := t.TempDir()
	mustBuild(t, out, "worksheets: [{name: w, count: 1, key: none, slides: true}]")
	changes := mustBuild(t, out, "{seed: new, worksheets: [{name: w, count: 1, key: none}, {name: w-slides}]}")
	expectNames(t, "Moved", changes.Moved, "w.pdf", "w-slides.pdf", "manifest.json")
}
