package publish

import (
	"encoding/json"
	"io/fs"
	"path"
	"slices"
	"sync"

	"worksheets/internal/batch"
	"worksheets/internal/fold"
	"worksheets/internal/render/pdf"
)

// earlierFile is a file at a path that a worksheet can write. A foreign file has a Record with only a Path.
type earlierFile struct {
	batch.Record
	checksum string // empty unless a build wrote the file at this path, and it is unedited
}

func (f earlierFile) isIntact() bool { return f.checksum != "" }

// history reads what earlier builds left in a folder. What cannot be read is nobody's to remove.
type history struct {
	folder   fs.FS
	manifest func() map[string]batch.Record // read only when a stamp does not tell
}

func newHistory(folder fs.FS) history {
	return history{folder, sync.OnceValue(func() map[string]batch.Record { return readManifest(folder, batch.ManifestName) })}
}

// listFiles returns the existing PDFs at the paths that w can write, each once, and those of the whole class first.
func (h history) listFiles(w *batch.Worksheet) []earlierFile {
	targets := map[string]string{}
	for _, f := range w.Files {
		targets[fold.Case(f.Path)] = f.Path
	}
	names := []string{w.Name + ".pdf", w.Name + "-key.pdf", w.Name + batch.SlidesEnding}
	entries, _ := fs.ReadDir(h.folder, w.Name)
	for _, entry := range entries {
		name := w.Name + "/" + entry.Name()
		if path.Ext(name) == ".pdf" && !isSameEntry(h.folder, name, targets[fold.Case(name)]) {
			names = append(names, name)
		}
	}
	for _, f := range w.Files { // under the plan's spelling, and even if the directory cannot be listed
		if path.Dir(f.Path) == w.Name {
			names = append(names, f.Path)
		}
	}
	var files []earlierFile
	for _, name := range names {
		if info, err := fs.Lstat(h.folder, name); err == nil {
			files = append(files, h.readFile(name, info.Mode()))
		}
	}
	return files
}

// readFile identifies the file at name, whose own mode, without following a symbolic link, is mode.
func (h history) readFile(name string, mode fs.FileMode) earlierFile {
	data, _ := readOrdinaryFile(h.folder, name) // an unreadable file has no stamp
	record, isIntact := decodeRecord(data)
	if record.Path == "" { // a program that rewrites a PDF drops its stamp, but the manifest may describe the file
		record = h.manifest()[name]
	}
	var file earlierFile
	if fold.Case(record.Path) == fold.Case(name) {
		file.Record = record
	}
	if isIntact && isOrdinaryFile(mode) && isSameEntry(h.folder, record.Path, name) {
		file.checksum = computeChecksum(data)
	}
	file.Path = name
	return file
}

// decodeRecord returns the record in the stamp of a PDF, or the zero Record, and whether data is unedited.
func decodeRecord(data []byte) (record batch.Record, isIntact bool) {
	stamp, isIntact := pdf.Stamp(data)
	if json.Unmarshal(stamp, &record) != nil {
		return batch.Record{}, false
	}
	return record, isIntact
}

// seedOf returns the seed that made a sheet, if a key or else the manifest tells.
func (h history) seedOf(sheet batch.RecordedSheet, files []earlierFile) string {
	tells := func(r batch.Record) bool {
		return r.Seed != "" && slices.ContainsFunc(r.Sheets, func(s batch.RecordedSheet) bool { return s.Code == sheet.Code })
	}
	for _, file := range files {
		if tells(file.Record) {
			return file.Seed
		}
	}
	for _, file := range files {
		if record := h.manifest()[file.Path]; tells(record) {
			return record.Seed
		}
	}
	return ""
}
