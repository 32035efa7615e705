//go:build linux

// Command bench times whole processes side by side, and prints the tables of
// docs/performance.md. Run it from the top of the repository, with the names of tables to print only those.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
)

var runs = flag.Int("runs", 7, "how many times to run each command")

// result is the medians of a command's runs.
type result struct {
	seconds, megabytes float64
	pdfBytes           int64
}

// bench is a scratch folder that holds the programs and their inputs.
type bench struct{ folder string }

func main() {
	flag.Parse()
	folder, err := os.MkdirTemp("", "worksheets-bench")
	check(err)
	defer func() { check(os.RemoveAll(folder)) }()
	build := exec.Command("go", "build", "-o", folder, "./cmd/worksheets", "./bench/baseline")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	check(build.Run())

	b := bench{folder}
	b.writeInputs()
	tables := map[string]func(){"targets": b.targets, "sweep": b.sweep, "app": b.app, "features": b.features}
	for _, name := range []string{"targets", "sweep", "app", "features"} {
		if flag.NArg() == 0 || slices.Contains(flag.Args(), name) {
			tables[name]()
		}
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func (b bench) write(name, text string) {
	check(os.WriteFile(filepath.Join(b.folder, name), []byte(text), 0o666))
}

// config returns the arguments that name a one-worksheet config with these settings.
func (b bench) config(settings string) string {
	file, err := os.CreateTemp(b.folder, "*.yaml")
	check(err)
	_, err = fmt.Fprintf(file, "worksheets:\n  - {%s}\n", settings)
	check(errors.Join(err, file.Close()))
	return filepath.Base(file.Name()) + " --out out"
}

func (b bench) build(settings string) string { return "./worksheets build " + b.config(settings) }

// measure takes turns between the commands, so that a busy moment hits all alike.
func (b bench) measure(commands ...string) []result {
	samples := make([][]result, len(commands))
	for range *runs {
		for i, command := range commands {
			samples[i] = append(samples[i], b.run(command))
		}
	}
	medians := make([]result, len(commands))
	for i, all := range samples {
		slices.SortFunc(all, func(a, b result) int { return int(1e9 * (a.seconds - b.seconds)) })
		medians[i] = all[len(all)/2]
	}
	return medians
}

func (b bench) run(command string) result {
	out := filepath.Join(b.folder, "out")
	check(errors.Join(os.RemoveAll(out), os.Mkdir(out, 0o777)))
	words := strings.Fields(command)
	if strings.Contains(command, "|") {
		words = []string{"bash", "-o", "pipefail", "-c", command}
	}
	var messages strings.Builder
	process := exec.Command(words[0], words[1:]...)
	process.Dir, process.Stderr = b.folder, &messages
	start := time.Now()
	err := process.Run()
	r := result{seconds: time.Since(start).Seconds()}
	// `solve` exits 1, with no message, for a puzzle with several answers.
	if err != nil && (messages.Len() > 0 || !strings.Contains(command, " solve ")) {
		log.Fatalf("%s: %v\n%s", command, err, &messages)
	}
	r.megabytes = float64(process.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024
	check(filepath.Walk(out, func(path string, info fs.FileInfo, err error) error {
		if err == nil && filepath.Ext(path) == ".pdf" {
			r.pdfBytes += info.Size()
		}
		return err
	}))
	return r
}

func (r result) String() string { return fmt.Sprintf("%.0f ms", 1000*r.seconds) }
