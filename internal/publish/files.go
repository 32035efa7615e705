package publish

import (
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"worksheets/internal/fold"
)

// isOrdinaryFile reports whether mode is that of a regular file or of a cloud placeholder, which Windows reports as
// fs.ModeIrregular.
func isOrdinaryFile(mode fs.FileMode) bool { return mode.Type()&^fs.ModeIrregular == 0 }

// readOrdinaryFile follows symbolic links, and rejects named pipes and devices, on which a read could block.
func readOrdinaryFile(directory fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(directory, name)
	if err != nil {
		return nil, err
	}
	if !isOrdinaryFile(info.Mode()) {
		return nil, fmt.Errorf("%s is not an ordinary file", name)
	}
	return fs.ReadFile(directory, name)
}

// readFileNoFollow is readOrdinaryFile, but also rejects a symbolic link, which this program never writes.
func readFileNoFollow(directory fs.FS, name string) ([]byte, error) {
	if info, err := fs.Lstat(directory, name); err == nil && info.Mode()&fs.ModeSymlink != 0 {
		return nil, fmt.Errorf("%s is a symbolic link", name)
	}
	return readOrdinaryFile(directory, name)
}

// hasEntry reports whether name exists in directory, even as a dangling symbolic link.
func hasEntry(directory fs.FS, name string) bool {
	_, err := fs.Lstat(directory, name)
	return err == nil
}

// isSameEntry reports whether two names denote one entry of directory. They may differ in letter case or Unicode
// normalization if the file system ignores those.
func isSameEntry(directory fs.FS, first, second string) bool {
	if first == second {
		return true
	}
	if fold.Case(first) != fold.Case(second) {
		return false
	}
	firstInfo, firstErr := fs.Lstat(directory, first)
	secondInfo, secondErr := fs.Lstat(directory, second)
	return firstErr == nil && secondErr == nil && os.SameFile(firstInfo, secondInfo)
}

// statFiles omits the paths that do not exist.
func statFiles(paths []string) []fs.FileInfo {
	var infos []fs.FileInfo
	for _, name := range paths {
		if info, err := os.Stat(name); err == nil {
			infos = append(infos, info)
		}
	}
	return infos
}

func containsFile(files []fs.FileInfo, file fs.FileInfo) bool {
	return slices.ContainsFunc(files, func(other fs.FileInfo) bool { return os.SameFile(other, file) })
}

// computeChecksum returns the CRC-32 of data in hexadecimal. It detects edits, not tampering.
func computeChecksum(data []byte) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE(data)) }

// hasChecksum reports whether name is an ordinary file, not a symbolic link, whose content has the checksum.
func hasChecksum(directory fs.FS, name, checksum string) bool {
	data, err := readFileNoFollow(directory, name)
	return err == nil && computeChecksum(data) == checksum
}

// systemMetadataNames are the files that file managers create in the directories that they display, in lower case.
var systemMetadataNames = []string{".ds_store", ".localized", "icon\r", "thumbs.db", "ehthumbs.db", "desktop.ini", ".directory"}

// appleDoublePrefix starts the name of a file in which macOS stores another file's attributes on a foreign volume.
const appleDoublePrefix = "._"

func isSystemMetadata(entry fs.DirEntry) bool {
	name := strings.ToLower(entry.Name())
	return !entry.IsDir() && (slices.Contains(systemMetadataNames, name) || strings.HasPrefix(name, appleDoublePrefix))
}

// removeEmptyDirectory removes name if it is a directory that contains only system metadata, and reports whether it did.
func removeEmptyDirectory(root *os.Root, name string) bool {
	if info, err := root.Lstat(name); err != nil || !info.IsDir() {
		return false
	}
	entries, err := fs.ReadDir(root.FS(), name)
	if err != nil || slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return !isSystemMetadata(entry) }) {
		return false
	}
	for _, entry := range entries {
		_ = root.Remove(path.Join(name, entry.Name())) // a failure makes the next call fail
	}
	return root.Remove(name) == nil
}

// removeEmptyParents removes each ancestor of names, below root, that is empty.
func removeEmptyParents(root *os.Root, names []string) {
	for _, directory := range listParentDirectories(names) {
		for directory != "." && removeEmptyDirectory(root, directory) {
			directory = path.Dir(directory)
		}
	}
}

// listParentDirectories returns the distinct parents of names, which are slash-separated, in sorted order.
func listParentDirectories(names []string) []string {
	parents := make([]string, len(names))
	for i, name := range names {
		parents[i] = path.Dir(name)
	}
	slices.Sort(parents)
	return slices.Compact(parents)
}
