package publish

import (
	"context"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"worksheets/internal/batch"
	"worksheets/internal/render/svg"
)

// IndexName is the site's page.
const IndexName = "index.html"

// Site writes a page of a plan's worksheets, which must have been planned as public,
// in place of all that it wrote before.
func Site(ctx context.Context, plan batch.Plan, out string) (Outcome, error) {
	o := newOutput(plan)
	pictures := map[*batch.File]int{}
	for _, w := range plan.Worksheets {
		pictures[w.Files[0]] = o.add(w.Name + ".svg")
	}
	index, marker := o.add(IndexName), o.add(markerName)
	s, err := openStage(ctx, out, o.names, plan.Inputs)
	if err != nil {
		return Outcome{}, err
	}
	defer s.close()
	stale, err := s.earlierSite(ctx, plan.Inputs)
	if err != nil {
		return Outcome{}, err
	}
	o.result, err = plan.Run(ctx, func(doc batch.Document) error {
		if picture, first := pictures[doc.File]; first {
			if err := s.write(picture, svg.Encode(doc.Pages, 0)); err != nil {
				return err
			}
		}
		return o.encode(ctx, doc, s.write)
	})
	if err != nil {
		return Outcome{}, err
	}
	comparison, err := newHistory(s.root.FS()).compare(plan, o.result, out)
	if err != nil {
		return Outcome{}, err
	}
	lost := slices.DeleteFunc(comparison.Lost, func(loss Loss) bool { return loss.Replaced == nil }) // keys come and go
	indexPage, err := o.indexPage()
	if err != nil {
		return Outcome{}, err
	}
	if err := s.write(index, indexPage); err != nil {
		return Outcome{}, err
	}
	if err := s.write(marker, encodeMarker(s.names, s.checksums)); err != nil {
		return Outcome{}, err
	}
	if err := ctx.Err(); err != nil {
		return Outcome{}, err
	}
	return Outcome{o.result, Changes{Removed: stale, Lost: lost}}, s.commit(stale)
}

// earlierSite returns the files of the last site that this one lacks. It refuses a
// folder in which something private would be published, or something else replaced.
func (s *stage) earlierSite(ctx context.Context, inputs []string) (stale []string, err error) {
	const elsewhere = "choose another folder with --out"
	_, folder, err := missingFolders(s.path)
	if err != nil {
		return nil, err
	}
	for _, input := range inputs {
		if _, resolved, _ := missingFolders(input); strings.HasPrefix(resolved, folder+string(filepath.Separator)) {
			return nil, fmt.Errorf("%s is inside the folder that is to be published; move it out, or %s", input, elsewhere)
		}
	}
	own := readMarker(s.root.FS())
	entries, err := fs.ReadDir(s.root.FS(), ".")
	if err != nil {
		return nil, err
	}
	isForeign := func(entry fs.DirEntry) bool {
		return !strings.HasPrefix(entry.Name(), ".worksheets-") && !isSystemMetadata(entry)
	}
	if own == nil && slices.ContainsFunc(entries, isForeign) {
		return nil, fmt.Errorf("%s holds files that `site` did not make, which may be private; start with an empty or new folder, or %s", s.path, elsewhere)
	}
	if stale, err = s.listStaleFiles(own); err != nil {
		return nil, err
	}
	return stale, checkSiteTree(ctx, s.path, inputs)
}

// listStaleFiles returns the existing files in ownFiles that the stage does not write again. It returns an error if
// the commit would overwrite or remove a file that is not in ownFiles, or was edited.
func (s *stage) listStaleFiles(ownFiles []markerEntry) ([]string, error) {
	directory := s.root.FS()
	for _, name := range s.names {
		isOwn := func(file markerEntry) bool { return isSameEntry(directory, file.name, name) }
		if s.has(name) && !slices.ContainsFunc(ownFiles, isOwn) {
			return nil, fmt.Errorf("`site` did not make %s, and would replace it; rename it, or the worksheet", filepath.Join(s.path, name))
		}
	}
	var stale []string
	for _, file := range ownFiles {
		if !s.has(file.name) {
			continue
		}
		if !file.isIntact(directory) {
			return nil, fmt.Errorf("%s was changed after `site` wrote it, and would be lost; move it out of %s, or delete it",
				filepath.Join(s.path, file.name), s.path)
		}
		if !slices.Contains(s.names, file.name) {
			stale = append(stale, file.name)
		}
	}
	return stale, nil
}
