package testkit

import (
	"flag"
	"os"
	"os/exec"
	"slices"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"
)

// Need returns the path of a program. Where it is missing the test skips or, in CI, fails.
func Need(t testing.TB, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil && os.Getenv("CI") == "true" {
		t.Fatalf("%s is not installed, and tests may not skip in CI", program)
	} else if err != nil {
		t.Skipf("%s is not installed", program)
	}
	return path
}

// Output runs a program that Need finds, and returns what it prints.
func Output(t testing.TB, program string, args ...string) string {
	t.Helper()
	out, err := exec.Command(Need(t, program), args...).Output()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", program, args, err, out)
	}
	return string(out)
}

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Check tries a property on the same cases in every run, unless -rapid.seed asks for others.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
		Must(t, seed.Value.Set("1"))
	}
	rapid.Check(t, property)
}

// Files returns a file system of names and texts, given in turn.
func Files(namesAndTexts ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for pair := range slices.Chunk(namesAndTexts, 2) {
		files[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return files
}

// Many is how many cases to try: all, or a few under -short, with which the race detector runs.
func Many(cases uint64) uint64 {
	if testing.Short() {
		return min(cases, 3)
	}
	return cases
}
