package diag

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// File is a text file that a Place can point into.
type File struct {
	Name  string
	Text  string
	lines []string
}

// Line returns a line by its number, or nothing if there is none.
func (f *File) Line(number int) string {
	if number < 1 || number > len(f.lines) {
		return ""
	}
	return f.lines[number-1]
}

// Lines returns every line.
func (f *File) Lines() []string { return f.lines }

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode reads UTF-8, or what a byte-order mark announces. Its error names the
// first line that is neither, and has the given hint.
func Decode(name string, data []byte, hint string) (*File, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, err
	}
	f := &File{Name: name, Text: lineEnds.Replace(string(data))}
	f.lines = strings.Split(f.Text, "\n")
	for i, line := range f.lines {
		if !utf8.ValidString(line) || strings.ContainsRune(line, 0) {
			return nil, Place{File: f, Line: i + 1}.Errorf("this file is not UTF-8 text").WithHint("%s", hint)
		}
	}
	return f, nil
}

// ReadFile reads a file of at most the given size, with errors in plain words.
func ReadFile(files fs.FS, name string, mostMiB int64) ([]byte, error) {
	file, err := files.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no file %s%s", name, Lookalike(files, name))
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return ReadAll(file, name, mostMiB)
}

// ReadAll is ReadFile for an open stream.
func ReadAll(r io.Reader, name string, mostMiB int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, mostMiB<<20+1))
	if int64(len(data)) > mostMiB<<20 {
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB", name, mostMiB)
	}
	return data, err
}

// Lookalike names a file that differs from a missing one only in its ending or its
// letter case, as the end of a sentence. Windows hides endings from its users.
func Lookalike(files fs.FS, missing string) string {
	stem := func(name string) string {
		before, _, _ := strings.Cut(path.Base(name), ".")
		return before
	}
	entries, _ := fs.ReadDir(files, path.Dir(missing)) // with no folder there is no lookalike
	for _, entry := range entries {
		isOurs := slices.Contains([]string{"", ".exe", ".json", ".pdf"}, path.Ext(entry.Name()))
		if !isOurs && strings.EqualFold(stem(entry.Name()), stem(missing)) {
			return ", but there is " + entry.Name()
		}
	}
	return ""
}
