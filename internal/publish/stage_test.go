package publish

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"worksheets/internal/testkit"
)

// holdings returns every file and folder below out, with a file's text.
func holdings(t *testing.T, out string) map[string]string {
	t.Helper()
	found := map[string]string{}
	testkit.Must(t, fs.WalkDir(os.DirFS(out), ".", func(name string, _ fs.DirEntry, err error) error {
		data, _ := os.ReadFile(filepath.Join(out, name)) // a folder has no text
		found[name] = string(data)
		return err
	}))
	return found
}

// staging returns a stage that is ready to replace a.pdf, add class/b.pdf and remove old/c.pdf.
func staging(t *testing.T) (s *stage, stale []string, before map[string]string) {
	t.Helper()
	out := t.TempDir()
	testkit.Must(t, os.Mkdir(filepath.Join(out, "old"), 0o777))
	for _, name := range []string{"a.pdf", "old/c.pdf", "notes.txt"} {
		testkit.Must(t, os.WriteFile(filepath.Join(out, name), []byte("earlier "+name), 0o666))
	}
	before = holdings(t, out)
	s, err := openStage(t.Context(), out, []string{"a.pdf", "class/b.pdf"}, nil)
	testkit.Must(t, err)
	for i := range s.names {
		testkit.Must(t, s.write(i, []byte("new")))
	}
	return s, []string{"old/c.pdf"}, before
}

func TestACommitLeavesOnlyTheNewFiles(t *testing.T) {
	s, stale, _ := staging(t)
	testkit.Must(t, s.commit(stale))
	s.close()
	want := map[string]string{".": "", "a.pdf": "new", "class": "", "class/b.pdf": "new", "notes.txt": "earlier notes.txt"}
	if got := holdings(t, s.path); !maps.Equal(got, want) {
		t.Errorf("the folder holds %v", got)
	}
}

func TestAFailedMoveUndoesThoseBefore(t *testing.T) {
	s, stale, before := staging(t)
	s.names, s.checksums = append(s.names, "never-staged.pdf"), append(s.checksums, "")
	err := s.commit(stale)
	s.close()
	if got := holdings(t, s.path); err == nil || !strings.Contains(err.Error(), "never-staged.pdf") || !maps.Equal(got, before) {
		t.Errorf("got %v, and the folder holds %v", err, got)
	}
}

func TestTheNextBuildUndoesOneThatWasKilled(t *testing.T) {
	for made := range 5 {
		s, stale, before := staging(t)
		moves, err := s.begin(stale)
		testkit.Must(t, err)
		for _, m := range moves[:made] {
			testkit.Must(t, s.make(m))
		}
		testkit.Must(t, s.lock.Close()) // all that the system does for a process that is killed
		testkit.Must(t, s.root.Close())

		restored, err := Restore(t.Context(), s.path)
		if got := holdings(t, s.path); err != nil || !restored || !maps.Equal(got, before) {
			t.Errorf("after %d moves: got %t, %v, and the folder holds %v", made, restored, err, got)
		}
	}
}

func TestRestoreReturnsArchivedFilesAfterKill(t *testing.T) {
	archiveMoves := []move{{From: "a.pdf", To: "replaced/1/a.pdf"}, {From: "old/c.pdf", To: "replaced/1/old/c.pdf"}}
	for completedCount := range 5 {
		s, _, before := staging(t)
		moves, err := s.begin(nil, archiveMoves...)
		testkit.Must(t, err)
		for _, m := range moves[:completedCount] {
			testkit.Must(t, s.make(m))
		}
		testkit.Must(t, s.lock.Close())
		testkit.Must(t, s.root.Close())

		_, err = Restore(t.Context(), s.path)
		testkit.Must(t, err)
		expectUnchanged(t, s.path, before)
	}
}

func TestRestoreKeepsFileEditedAfterKill(t *testing.T) {
	s, stale, expected := staging(t)
	moves, err := s.begin(stale)
	testkit.Must(t, err)
	for _, m := range moves {
		testkit.Must(t, s.make(m))
	}
	testkit.Must(t, s.lock.Close())
	testkit.Must(t, s.root.Close())
	writeFile(t, s.path, "class/b.pdf", "annotated")
	expected["class"], expected["class/b.pdf"] = "", "annotated"

	_, err = Restore(t.Context(), s.path)
	if actual := holdings(t, s.path); err != nil || !maps.Equal(actual, expected) {
		t.Errorf("got %v and error %v, expected %v", actual, err, expected)
	}
}

func TestAFileThatIsOpenOnWindowsIsExplained(t *testing.T) {
	err := &os.LinkError{Op: "rename", Err: sharingViolation}
	if got := inPlainWords(err, "windows").Error(); !strings.Contains(got, "Close that file") {
		t.Errorf("got %q", got)
	}
	if got := inPlainWords(err, "linux").Error(); strings.Contains(got, "Close") {
		t.Errorf("the same number means something else on Linux, but got %q", got)
	}
}
