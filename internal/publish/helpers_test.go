package publish

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"worksheets/internal/batch"
	"worksheets/internal/testkit"
)

// mustBuild builds config into out, and fails the test on an error.
func mustBuild(t *testing.T, out, config string) Changes {
	t.Helper()
	changes, err := build(t, out, config, batch.Options{})
	testkit.Must(t, err)
	return changes
}

// buildSite runs Site with config into out.
func buildSite(t *testing.T, out, config string, includeKeys bool) error {
	t.Helper()
	_, err := Site(t.Context(), mustPlan(t, config, batch.Options{Public: true, Keys: includeKeys}), out)
	return err
}

func mustPlan(t *testing.T, config string, options batch.Options) batch.Plan {
	t.Helper()
	plan, err := batch.NewPlan(t.Context(), testkit.Files("test.yaml", config), []string{"test.yaml"}, options)
	testkit.Must(t, err)
	return plan
}

// writeFile writes content to name in directory, and creates its parent directories.
func writeFile(t *testing.T, directory, name, content string) {
	t.Helper()
	path := filepath.Join(directory, name)
	testkit.Must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	testkit.Must(t, os.WriteFile(path, []byte(content), 0o666))
}

func readFile(t *testing.T, directory, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(directory, name))
	testkit.Must(t, err)
	return string(content)
}

// createSymlink skips the test where the account cannot create symbolic links.
func createSymlink(t *testing.T, target, directory, name string) {
	t.Helper()
	if err := os.Symlink(target, filepath.Join(directory, name)); err != nil {
		t.Skip(err)
	}
}

func expectError(t *testing.T, err error, expectedText string) {
	t.Helper()
	if err == nil || !strings.Contains(filepath.ToSlash(err.Error()), expectedText) {
		t.Errorf("got error %v, expected one that contains %q", err, expectedText)
	}
}

func expectNames(t *testing.T, description string, actual []string, expected ...string) {
	t.Helper()
	if !slices.Equal(actual, expected) {
		t.Errorf("%s is %q, expected %q", description, actual, expected)
	}
}

func expectContent(t *testing.T, directory, name, expected string) {
	t.Helper()
	if actual := readFile(t, directory, name); actual != expected {
		t.Errorf("%s has %d bytes that differ from the expected %d", name, len(actual), len(expected))
	}
}

// expectUnchanged compares directory with snapshot, an earlier result of holdings.
func expectUnchanged(t *testing.T, directory string, snapshot map[string]string) {
	t.Helper()
	if actual := holdings(t, directory); !maps.Equal(actual, snapshot) {
		t.Errorf("the directory changed: it has %q, and had %q", slices.Sorted(maps.Keys(actual)), slices.Sorted(maps.Keys(snapshot)))
	}
}

// placeholderFS reports every file as fs.ModeIrregular, as Windows does in a directory that OneDrive synchronizes.
type placeholderFS struct{ fs.ReadLinkFS }

type placeholderInfo struct{ fs.FileInfo }

func (i placeholderInfo) Mode() fs.FileMode { return i.FileInfo.Mode() | fs.ModeIrregular }

func (p placeholderFS) Stat(name string) (fs.FileInfo, error) {
	info, err := fs.Stat(p.ReadLinkFS, name)
	return placeholderInfo{info}, err
}

func (p placeholderFS) Lstat(name string) (fs.FileInfo, error) {
	info, err := p.ReadLinkFS.Lstat(name)
	return placeholderInfo{info}, err
}

// caseInsensitiveFS ignores letter case in names, as Windows and macOS do by default.
type caseInsensitiveFS struct{ fs.ReadLinkFS }

func (c caseInsensitiveFS) findStoredName(name string) string {
	storedName := name
	_ = fs.WalkDir(c.ReadLinkFS, ".", func(candidate string, _ fs.DirEntry, _ error) error { // returns no error
		if strings.EqualFold(candidate, name) {
			storedName = candidate
		}
		return nil
	})
	return storedName
}

func (c caseInsensitiveFS) Open(name string) (fs.File, error) {
	return c.ReadLinkFS.Open(c.findStoredName(name))
}

func (c caseInsensitiveFS) Lstat(name string) (fs.FileInfo, error) {
	return c.ReadLinkFS.Lstat(c.findStoredName(name))
}
