package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"worksheets/internal/testkit"
)

// TestMain puts the test binary on the path as `worksheets`.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"worksheets": main}) }

// TestScripts runs a script for each topic. Those in testdata/pdf look inside PDFs.
func TestScripts(t *testing.T) {
	for _, folder := range []string{"testdata", "testdata/pdf"} {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			if folder != "testdata" {
				testkit.Need(t, "pdftotext")
				testkit.Need(t, "qpdf")
			}
			testscript.Run(t, testscript.Params{Dir: folder, RequireExplicitExec: true, Cmds: map[string]func(*testscript.TestScript, bool, []string){
				// exits CODE ARGUMENTS... runs worksheets, and checks its exit code.
				"exits": func(ts *testscript.TestScript, _ bool, args []string) {
					if err := ts.Exec("worksheets", args[1:]...); err == nil || err.Error() != "exit status "+args[0] {
						ts.Fatalf("got %v, want exit status %s", err, args[0])
					}
				},
			}})
		})
	}
}

// project writes files, given as name and text in turn, in a new folder.
func project(t *testing.T, files ...string) string {
	t.Helper()
	folder := t.TempDir()
	for i := 0; i < len(files); i += 2 {
		save(t, folder, files[i], files[i+1])
	}
	return folder
}

func save(t *testing.T, folder, name, text string) {
	t.Helper()
	testkit.Must(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o666))
}

func command(folder string, args ...string) *exec.Cmd {
	cmd := exec.Command("worksheets", args...)
	cmd.Dir = folder
	return cmd
}

// run fails the test unless worksheets succeeds, and returns all that it printed.
func run(t *testing.T, folder string, args ...string) string {
	t.Helper()
	out, err := command(folder, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("worksheets %v: %v\n%s", args, err, out)
	}
	return string(out)
}

// refused fails the test unless worksheets exits 1 with a message that holds want.
func refused(t *testing.T, cmd *exec.Cmd, want string) {
	t.Helper()
	out, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != exitNo || !strings.Contains(string(out), want) || bytes.Contains(out, []byte("goroutine")) {
		t.Errorf("got exit code %d and %.600s\nwant 1 and %q", cmd.ProcessState.ExitCode(), out, want)
	}
}

// contents returns every file and folder below a folder, by path.
func contents(t *testing.T, folder string) map[string]string {
	t.Helper()
	files := map[string]string{}
	testkit.Must(t, filepath.WalkDir(folder, func(path string, entry os.DirEntry, err error) error {
		var data []byte
		if err == nil && !entry.IsDir() {
			data, err = os.ReadFile(path)
		}
		files[filepath.ToSlash(strings.TrimPrefix(path, folder))] = string(data)
		return err
	}))
	return files
}
