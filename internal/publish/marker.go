package publish

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"worksheets/internal/render/pdf"
)

// The marker identifies the root directory of a site. Its first line is markerText, and each further line is the path
// of a file, a tab, and the file's checksum.
const (
	markerName = ".worksheets-site"
	markerText = "`worksheets site` wrote these files, and replaces them on every run:"
)

// markerEntry describes a file that Site wrote.
type markerEntry struct {
	name     string
	checksum string // empty if the marker has none, as for the marker itself
}

// encodeMarker returns a marker that lists names with the checksums at the same indexes.
func encodeMarker(names, checksums []string) []byte {
	data := []byte(markerText + "\n")
	for i, name := range names {
		data = fmt.Appendf(data, "%s\t%s\n", name, checksums[i])
	}
	return data
}

// readMarker returns nil if directory has no marker, or one that lists nothing.
func readMarker(directory fs.FS) []markerEntry {
	data, _ := readOrdinaryFile(directory, markerName) // an unreadable marker lists nothing
	_, list, _ := strings.Cut(string(data), "\n")
	var entries []markerEntry
	for line := range strings.Lines(list) {
		name, checksum, _ := strings.Cut(strings.TrimSpace(line), "\t")
		entries = append(entries, markerEntry{name, checksum})
	}
	return entries
}

// isIntact reports whether the file in directory is as Site wrote it, apart from line endings, which Git may convert.
func (e markerEntry) isIntact(directory fs.FS) bool {
	data, err := readFileNoFollow(directory, e.name)
	switch {
	case err != nil:
		return false
	case e.checksum != "":
		unixData := bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
		return computeChecksum(data) == e.checksum || computeChecksum(unixData) == e.checksum
	case path.Ext(e.name) == ".pdf":
		_, isIntact := pdf.Stamp(data)
		return isIntact
	}
	return true
}
