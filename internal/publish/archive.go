package publish

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strconv"
)

// An archive is a numbered directory, such as replaced/3, with the files that one build moved instead of overwriting or
// removing them. A worksheet named "replaced" writes only PDFs directly in the parent, so it collides with no archive.
const (
	archiveParent    = "replaced"
	archiveIndexName = archiveParent + "/.worksheets-index"
	maxArchiveCount  = 10
)

// archive is an entry of the archive index.
type archive struct {
	Number int `json:"number"`
	// Checksums has, by path, the files that a build wrote and that were unedited when they were moved. No other file
	// is ever deleted, so whatever a user adds, edits or renames in the directory is permanent.
	Checksums map[string]string `json:"checksums"`
}

func (a archive) getDirectory() string { return path.Join(archiveParent, strconv.Itoa(a.Number)) }

// archiveIndex lists archives, the oldest first.
type archiveIndex []archive

// readArchiveIndex returns an empty index if directory has none.
func readArchiveIndex(directory fs.FS) (archiveIndex, error) {
	data, err := readOrdinaryFile(directory, archiveIndexName)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var index archiveIndex
	if err := json.Unmarshal(data, &index); err != nil {
		return nil, err
	}
	return index, nil
}

// findUnusedNumber returns the first number after the newest archive's that names nothing in directory.
func (index archiveIndex) findUnusedNumber(directory fs.FS) int {
	candidate := archive{Number: 1}
	if len(index) > 0 {
		candidate.Number = index[len(index)-1].Number + 1
	}
	for hasEntry(directory, candidate.getDirectory()) {
		candidate.Number++
	}
	return candidate.Number
}

// planArchive assigns an archive in out to c.Moved, or returns why the files cannot be moved there.
func (c *Changes) planArchive(out string, inputs []string) error {
	directory, parent := os.DirFS(out), filepath.Join(out, archiveParent)
	if info, err := os.Stat(parent); hasEntry(directory, archiveParent) && (err != nil || !info.IsDir()) {
		return cannotWrite(parent, errors.New("earlier files are moved there, but it is not a directory. Rename it"))
	}
	if err := checkFolder(parent); err != nil {
		return cannotWrite(parent, err)
	}
	if err := checkTargets(out, []string{archiveIndexName}, inputs); err != nil {
		return err
	}
	if err := checkOutsideSite(out, []string{archiveIndexName}); err != nil {
		return err
	}
	index, err := readArchiveIndex(directory)
	if err != nil { // preserved like any other edited file; the archives that it listed become permanent
		c.Moved = append(c.Moved, archiveIndexName)
	}
	next := archive{Number: index.findUnusedNumber(directory), Checksums: c.movedChecksums}
	c.ArchiveDirectory = next.getDirectory()
	c.expiredArchives, c.retainedArchives = append(index, next).splitExpired()
	return nil
}

// splitExpired separates the newest maxArchiveCount archives from those before them.
func (index archiveIndex) splitExpired() (expired, retained archiveIndex) {
	expiredCount := max(0, len(index)-maxArchiveCount)
	return index[:expiredCount], index[expiredCount:]
}

// stageArchive stages the new archive index, and returns the moves that planArchive planned.
func (s *stage) stageArchive(changes Changes) ([]move, error) {
	if changes.Moved == nil {
		return nil, nil
	}
	data, err := json.Marshal(changes.retainedArchives)
	if err != nil {
		return nil, err
	}
	moves := make([]move, len(changes.Moved))
	for i, name := range changes.Moved {
		moves[i] = move{From: name, To: path.Join(changes.ArchiveDirectory, name)}
	}
	return moves, s.addFile(archiveIndexName, data)
}

// pruneArchive deletes the files of expired that are still unedited. One that cannot be deleted stays, and fails no build.
func (f *folder) pruneArchive(expired archive, inputs []fs.FileInfo) {
	var removed []string
	for name, checksum := range expired.Checksums {
		archivedName := path.Join(expired.getDirectory(), name)
		if !fs.ValidPath(name) || !hasChecksum(f.root.FS(), archivedName, checksum) {
			continue
		}
		if checkTarget(f.root, archivedName, inputs) == nil && f.root.Remove(archivedName) == nil {
			removed = append(removed, archivedName)
		}
	}
	removeEmptyParents(f.root, removed)
}
