package publish

import (
	"testing"

	"worksheets/internal/batch"
	"worksheets/internal/testkit"
)

var systemMetadataExamples = []string{".DS_Store", "Thumbs.db", "desktop.ini", "Desktop.ini", "._A.pdf", ".directory"}

func TestSiteStartsInDirectoryWithOnlySystemMetadata(t *testing.T) {
	out := t.TempDir()
	for _, name := range systemMetadataExamples {
		writeFile(t, out, name, "metadata")
	}
	_, err := Site(t.Context(), mustPlan(t, "worksheets: [{}]", batch.Options{Public: true}), out)
	testkit.Must(t, err)
}

func TestBuildRemovesEmptiedDirectoryWithOnlySystemMetadata(t *testing.T) {
	out := t.TempDir()
	mustBuild(t, out, "worksheets: [{name: a, split: true}, {name: b, split: true}]")
	for _, name := range systemMetadataExamples {
		writeFile(t, out, "a/"+name, "metadata")
	}
	writeFile(t, out, "b/.DS_Store", "metadata")
	writeFile(t, out, "b/notes.txt", "notes")
	mustBuild(t, out, "worksheets: [{name: a}, {name: b}]")
	files := holdings(t, out)
	if _, exists := files["a"]; exists {
		t.Error("directory a still exists, expected its removal")
	}
	if files["b/.DS_Store"] != "metadata" || files["b/notes.txt"] != "notes" {
		t.Error("directory b was changed, although it contains notes.txt")
	}
}
