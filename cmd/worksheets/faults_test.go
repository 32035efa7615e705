//go:build unix

package main

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"worksheets/internal/testkit"
)

// built returns a folder with an earlier build in it, and what that build wrote.
func built(t *testing.T, next string) (folder string, earlier map[string]string) {
	t.Helper()
	folder = project(t, defaultConfig, "worksheets: [{name: a}, {name: b}]")
	run(t, folder, "build")
	save(t, folder, defaultConfig, next)
	return folder, contents(t, filepath.Join(folder, "out"))
}

func checkUnchanged(t *testing.T, folder string, earlier map[string]string) {
	t.Helper()
	if !maps.Equal(contents(t, filepath.Join(folder, "out")), earlier) {
		t.Error("the earlier build was changed, or litter was left")
	}
}

func TestAnInterruptLeavesTheEarlierBuild(t *testing.T) {
	folder, earlier := built(t, "worksheets: [{name: a, order: 7, difficulty: hard, blanks: max, count: 50000}]")
	var messages bytes.Buffer
	cmd := command(folder, "build")
	cmd.Stderr = &messages
	testkit.Must(t, cmd.Start())
	eventually(t, "staging to start", func() bool { return len(contents(t, filepath.Join(folder, "out"))) > len(earlier) })
	testkit.Must(t, cmd.Process.Signal(os.Interrupt))
	if err := cmd.Wait(); err == nil || !strings.Contains(messages.String(), "interrupted") {
		t.Errorf("got %v and %q", err, &messages)
	}
	checkUnchanged(t, folder, earlier)
}

// A limit on file size fails a write partway, as a full disk does.
func TestAFailedWriteLeavesTheEarlierBuild(t *testing.T) {
	folder, earlier := built(t, "seed: new\nworksheets: [{name: a, order: 4, count: 900}, {name: b}]")
	for _, out := range []string{"out", "new/folder"} {
		cmd := exec.Command("sh", "-c", "ulimit -f 100 && exec worksheets build --out "+out)
		cmd.Dir = folder
		refused(t, cmd, "nothing was changed")
	}
	checkUnchanged(t, folder, earlier)
	if _, err := os.Stat(filepath.Join(folder, "new")); err == nil {
		t.Error("a new folder was left behind")
	}
}

func TestTwoBuildsIntoOneFolderDoNotMix(t *testing.T) {
	folder, _ := built(t, "worksheets: [{name: a, versions: 12, split: true}, {name: b}]")
	var builds []*exec.Cmd
	for seed := range 4 {
		builds = append(builds, command(folder, "build", "--seed", fmt.Sprint(seed)))
		builds[seed].Env = append(os.Environ(), "TMPDIR="+t.TempDir()) // as on other computers that share the drive
		testkit.Must(t, builds[seed].Start())
	}
	for _, build := range builds {
		testkit.Must(t, build.Wait())
	}
	testkit.CheckBuild(t, filepath.Join(folder, "out"))
	if left, _ := filepath.Glob(filepath.Join(folder, "out", ".*")); left != nil {
		t.Errorf("litter: %v", left)
	}
}

func TestALinkCannotLeadOutOfTheFolder(t *testing.T) {
	folder, _ := built(t, "worksheets: [{name: a, versions: 2, split: true}]")
	elsewhere := t.TempDir()
	testkit.Must(t, os.Symlink(elsewhere, filepath.Join(folder, "out", "a")))
	refused(t, command(folder, "build"), "cannot write")
	if len(contents(t, elsewhere)) != 1 {
		t.Error("a file was written outside the output folder")
	}
}

func hugePNG(t *testing.T) string {
	var encoded bytes.Buffer
	testkit.Must(t, png.Encode(&encoded, image.NewGray(image.Rect(0, 0, 1, 1))))
	data := encoded.Bytes()
	binary.BigEndian.PutUint64(data[16:], 50_000<<32|50_000)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return string(data)
}

func zipBomb(t *testing.T) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	entry, err := archive.Create("xl/worksheets/sheet1.xml")
	testkit.Must(t, err)
	_, err = entry.Write(make([]byte, 65<<20))
	testkit.Must(t, err)
	testkit.Must(t, archive.Close())
	return packed.String()
}

func TestInputPastALimitIsRefused(t *testing.T) {
	bomb := "a0: &a0 [1, 1, 1, 1, 1, 1, 1, 1, 1]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	long := "[" + strings.Repeat("3, ", 2000) + "]"
	folder := project(t, "huge.png", hugePNG(t), "bomb.xlsx", zipBomb(t), "long.txt", strings.Repeat("Sam\n", 20_001))
	for config, want := range map[string]string{
		"worksheets: [{}]\n#" + strings.Repeat("x", 1<<20): "limit of 1 MiB",
		bomb:                  "limit of a million values",
		"worksheets: &w [*w]": "refers to itself",
		"worksheets: [{count: 50001, versions: 2}]":                                                    "100,000 puzzles",
		"worksheets: [{count: 100000}, {count: 1}]":                                                    "100,000 puzzles",
		"worksheets: [{offset: 9223372036854775807}]":                                                  "at most 15 digits",
		"worksheets: [{offset: 999999999999991}]":                                                      "use a smaller `offset`",
		"worksheets: [{logo: huge.png}]":                                                               "25 million pixels",
		"worksheets: [{roster: bomb.xlsx}]":                                                            "more than 64 MiB",
		"worksheets: [{roster: long.txt, count: 1}]":                                                   "20,000 rows",
		"worksheets: [{versions: 500}]":                                                                "`offset: 0..20`",
		fmt.Sprintf("worksheets: [{order: &l %s, step: *l, offset: *l, blanks: *l, count: *l}]", long): "100,000 puzzles",
	} {
		save(t, folder, defaultConfig, config)
		refused(t, command(folder, "build"), want)
	}
	if _, err := os.Stat(filepath.Join(folder, "out")); err == nil {
		t.Error("a refused build left a folder")
	}
}
