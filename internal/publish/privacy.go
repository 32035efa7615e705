package publish

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"worksheets/internal/batch"
)

// A web host publishes the whole tree of a site, including the targets of its symbolic links. checkOutsideSite keeps a
// build out of that tree, and checkSiteTree finds the private files that got there in another way.

// checkOutsideSite returns an error if any of names, which are relative to out, would be in the tree of a site.
func checkOutsideSite(out string, names []string) error {
	for _, parent := range listParentDirectories(names) {
		directory := filepath.Join(out, parent)
		site, err := findEnclosingSite(directory)
		if err != nil {
			return cannotWrite(directory, err)
		}
		if site != "" {
			return fmt.Errorf("names and keys written to %s would be published, because %s holds a `site`; choose a directory outside it with --out",
				directory, site)
		}
	}
	return nil
}

// findEnclosingSite returns the root of a site that contains directory, which need not exist, or "" if there is none.
func findEnclosingSite(directory string) (string, error) {
	absolutePath, err := filepath.Abs(directory)
	if err != nil {
		return "", err
	}
	ancestors := listAncestors(absolutePath)
	if strings.HasPrefix(directory, "..") { // Abs starts from $PWD, but Unix resolves its symbolic links before ".."
		_, workingDirectory, err := missingFolders(".")
		if err != nil {
			return "", err
		}
		ancestors = append(ancestors, listAncestors(filepath.Join(workingDirectory, directory))...)
	}
	for _, ancestor := range slices.Clone(ancestors) {
		if resolved, err := filepath.EvalSymlinks(ancestor); err == nil && resolved != ancestor {
			ancestors = append(ancestors, listAncestors(resolved)...)
		}
	}
	for _, ancestor := range ancestors {
		if hasEntry(os.DirFS(ancestor), markerName) {
			return ancestor, nil
		}
	}
	return "", nil
}

// listAncestors returns absolutePath and each directory above it.
func listAncestors(absolutePath string) []string {
	if parent := filepath.Dir(absolutePath); parent != absolutePath {
		return append([]string{absolutePath}, listAncestors(parent)...)
	}
	return []string{absolutePath}
}

// checkSiteTree returns an error if the tree of the site at out contains one of inputs, or private output of a build.
func checkSiteTree(ctx context.Context, out string, inputs []string) error {
	scanner := siteScanner{out: out, tree: os.DirFS(out), inputs: statFiles(inputs), linkTargets: statFiles([]string{out})}
	return scanner.scanDirectory(ctx, ".")
}

type siteScanner struct {
	out         string
	tree        fs.FS
	inputs      []fs.FileInfo
	linkTargets []fs.FileInfo // the root, and each directory that was entered through a link; ends cycles
	siteFiles   []fs.FileInfo // written by Site, also for a nested site, so their keys are published on purpose
}

// scanDirectory skips what it cannot read, which the same account cannot upload either.
func (s *siteScanner) scanDirectory(ctx context.Context, name string) error {
	directoryPath := filepath.Join(s.out, name)
	directory := os.DirFS(directoryPath)
	marker := readMarker(directory)
	for _, file := range marker {
		if file.isIntact(directory) {
			s.siteFiles = append(s.siteFiles, statFiles([]string{filepath.Join(directoryPath, file.name)})...)
		}
	}
	entries, _ := fs.ReadDir(directory, ".")
	for _, entry := range entries {
		if err := ctx.Err(); err != nil {
			return err
		}
		if strings.HasPrefix(entry.Name(), stagingPrefix) && (name == "." || marker != nil) {
			continue // belongs to a run of Site
		}
		if err := s.scanEntry(ctx, path.Join(name, entry.Name()), entry.Type()); err != nil {
			return err
		}
	}
	return nil
}

// scanEntry checks the entry at name, whose own type, without following a link, is entryType.
func (s *siteScanner) scanEntry(ctx context.Context, name string, entryType fs.FileMode) error {
	entryPath := filepath.Join(s.out, name)
	info, err := os.Stat(entryPath)
	switch {
	case err != nil:
		return nil //nolint:nilerr // a dangling link publishes nothing
	case containsFile(s.inputs, info):
		return fmt.Errorf("%s is a config, or a file that a config names, and must not be published; move it out of %s", entryPath, s.out)
	case isPrivateOutput(s.tree, name) && !containsFile(s.siteFiles, info):
		return fmt.Errorf("%s has answers or names from a `build`, and must not be published; move it and the rest of that build out of %s",
			entryPath, s.out)
	case !info.IsDir():
		return nil
	}
	if entryType != fs.ModeDir { // a symbolic link, or a junction or cloud placeholder on Windows
		if containsFile(s.linkTargets, info) {
			return nil
		}
		s.linkTargets = append(s.linkTargets, info)
	}
	return s.scanDirectory(ctx, name)
}

// isPrivateOutput reports whether name is something that a build wrote, and that has answers or pupils' names. PDFs and
// manifests are identified by content, because they can be renamed, and other programs also write a manifest.json.
func isPrivateOutput(directory fs.FS, name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".pdf":
		data, _ := readOrdinaryFile(directory, name) // an unreadable file has no stamp
		record, _ := decodeRecord(data)
		return record.Path != "" && !isAnonymousSheet(record)
	case ".json":
		return len(readManifest(directory, name)) > 0
	}
	return path.Base(name) == path.Base(archiveIndexName) || strings.HasPrefix(path.Base(name), stagingPrefix)
}

// versionLabel matches the label of a sheet that has no pupil, such as A or B2.
var versionLabel = regexp.MustCompile(`^[A-Z]\d*$`)

// isAnonymousSheet reports whether record describes a PDF with puzzles, but no answers and no pupil's name.
func isAnonymousSheet(record batch.Record) bool {
	isPrivate := func(sheet batch.RecordedSheet) bool { return sheet.Page == 0 || !versionLabel.MatchString(sheet.Label) }
	return !record.IsKey && len(record.Sheets) > 0 && !slices.ContainsFunc(record.Sheets, isPrivate)
}
