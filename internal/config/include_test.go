package config

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"worksheets/internal/testkit"
)

// chainFormats gives, for each key that starts a chain, the config, a file that names the next, and the last file.
var chainFormats = map[string]struct{ config, link, last string }{
	"include":  {"include: %s\nworksheets: [{}]", "include: %s", "defaults: {title: Last}"},
	"template": {"worksheets: [{template: %s}]", "extends: %s", "text_size: 31"},
	"language": {"worksheets: [{language: %s}]", "extends: %s", "extends: en\ntotal: Last"},
}

// diskFS opens any path of the operating system, and counts the calls.
type diskFS struct{ openCount int }

func (d *diskFS) Open(name string) (fs.File, error) {
	d.openCount++
	return os.Open(filepath.FromSlash(name))
}

func writeFile(t *testing.T, path, format string, args ...any) {
	t.Helper()
	testkit.Must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	testkit.Must(t, os.WriteFile(path, fmt.Appendf(nil, format, args...), 0o666))
}

func createSymlink(t *testing.T, target, path string) {
	t.Helper()
	if err := os.Symlink(target, path); err != nil {
		t.Skipf("symbolic links are unavailable: %v", err)
	}
}

// writeChain writes config.yaml and the files 1.yaml to LENGTH.yaml.
func writeChain(t *testing.T, key string, length int) {
	t.Helper()
	formats := chainFormats[key]
	writeFile(t, "config.yaml", formats.config, "1.yaml")
	for index := 1; index < length; index++ {
		writeFile(t, fmt.Sprintf("%d.yaml", index), formats.link, fmt.Sprintf("%d.yaml", index+1))
	}
	writeFile(t, fmt.Sprintf("%d.yaml", length), "%s", formats.last)
}

func TestLoadFollowsChainUpToMaxLength(t *testing.T) {
	for key := range chainFormats {
		t.Chdir(t.TempDir())
		writeChain(t, key, maxChainLength)
		c, problems := Load(new(diskFS), "config.yaml")
		testkit.Must(t, problems.Err())
		if w := c.Worksheets[0]; w.Title.Value != "Last" && w.Template.TextSize != 31 && w.Language.Total != "Last" {
			t.Errorf("%s: the setting of the last file was not applied", key)
		}

		writeChain(t, key, maxChainLength+1)
		_, problems = Load(new(diskFS), "config.yaml")
		const expected = "101.yaml exceeds the limit of 100 files"
		if len(problems) != 1 || !strings.HasPrefix(problems[0].Message, expected) {
			t.Errorf("%s: got %v, expected one error %q", key, problems, expected)
		}
	}
}

func TestLoadReportsCycleForAnyPathSpelling(t *testing.T) {
	for key, formats := range chainFormats {
		directory := filepath.ToSlash(t.TempDir())
		t.Chdir(directory)
		writeChain(t, key, 2)
		createSymlink(t, ".", "loop")
		createSymlink(t, "1.yaml", "alias.yaml")
		for spelling, resolved := range map[string]string{
			"./other/../1.yaml":     "1.yaml",
			directory + "/./1.yaml": directory + "/./1.yaml",
			"loop/1.yaml":           "loop/1.yaml",
			"alias.yaml":            "alias.yaml",
		} {
			writeFile(t, "2.yaml", formats.link, spelling)
			_, problems := Load(new(diskFS), "config.yaml")
			expected := "these files go in a circle: 1.yaml → 2.yaml → " + resolved
			if len(problems) != 1 || problems[0].Message != expected {
				t.Errorf("%s: got %v, expected one error %q", key, problems, expected)
			}
		}
	}
}

func TestLoadAcceptsOneFileLinkedFromTwoDirectories(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "config.yaml", "include: a/shared.yaml\nworksheets: [{}]")
	writeFile(t, "a/shared.yaml", "include: local.yaml")
	writeFile(t, "a/local.yaml", "include: ../b/shared.yaml")
	writeFile(t, "b/local.yaml", "defaults: {title: Last}")
	createSymlink(t, "../a/shared.yaml", "b/shared.yaml")
	c, problems := Load(new(diskFS), "config.yaml")
	testkit.Must(t, problems.Err())
	if title := c.Worksheets[0].Title.Value; title != "Last" {
		t.Errorf("title is %q, expected Last", title)
	}
}

// Each level reaches the next through two links, so the last file has 2^levelCount different paths.
func TestLoadReadsDiamondIncludesOnce(t *testing.T) {
	const levelCount, maxOpenCount = 16, 1000
	t.Chdir(t.TempDir())
	writeFile(t, "config.yaml", "include: 0/file.yaml\nworksheets: [{}]")
	for level := range levelCount {
		writeFile(t, fmt.Sprintf("%d/file.yaml", level), "include: [left/file.yaml, right/file.yaml]")
		for _, name := range []string{"left", "right"} {
			createSymlink(t, fmt.Sprintf("../%d", level+1), fmt.Sprintf("%d/%s", level, name))
		}
	}
	writeFile(t, fmt.Sprintf("%d/file.yaml", levelCount), "defaults: {title: Last}")
	files := new(diskFS)
	_, problems := Load(files, "config.yaml")
	testkit.Must(t, problems.Err())
	if files.openCount > maxOpenCount {
		t.Errorf("opened %d files, expected at most %d", files.openCount, maxOpenCount)
	}
}
