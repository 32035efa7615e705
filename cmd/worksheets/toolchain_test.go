package main

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"worksheets/internal/testkit"
)

// findGoVersion returns the major and minor version that follows prefix in the repository file at path.
func findGoVersion(t *testing.T, path, prefix string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join("..", "..", filepath.FromSlash(path)))
	testkit.Must(t, err)
	match := regexp.MustCompile(regexp.QuoteMeta(prefix) + `(\d+\.\d+)`).FindSubmatch(content)
	if match == nil {
		t.Fatalf("%s has no version after %q", path, prefix)
	}
	return string(match[1])
}

// The CI services set GOTOOLCHAIN=local, so a Go version below that of go.mod fails every user's pipeline.
func TestPublishingUsesGoVersionOfModule(t *testing.T) {
	expected := findGoVersion(t, "go.mod", "\ngo ")
	for path, prefix := range map[string]string{
		"action.yml":                           "go-version: ",
		"examples/gitlab-pages/.gitlab-ci.yml": "image: golang:",
		"README.md":                            "with Go ",
	} {
		if actual := findGoVersion(t, path, prefix); actual != expected {
			t.Errorf("%s requires Go %s, expected %s as in go.mod", path, actual, expected)
		}
	}
}
