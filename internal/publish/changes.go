package publish

import (
	"bytes"
	"slices"

	"worksheets/internal/batch"
	"worksheets/internal/fold"
)

// Changes is what a build does to the earlier files of the output directory. Paths are relative to that directory.
type Changes struct {
	Removed          []string // deleted: a build wrote them, they are unedited, and the new files have all their sheets
	Moved            []string // preserved in ArchiveDirectory
	ArchiveDirectory string
	Lost             []Loss

	movedChecksums   map[string]string // of the moved files that are intact, by path
	retainedArchives archiveIndex      // including the new archive
	expiredArchives  archiveIndex
}

// ListExpiredDirectories returns the directories under replaced/ whose unedited files the build deletes.
func (c *Changes) ListExpiredDirectories() (directories []string) {
	for _, expired := range c.expiredArchives {
		if len(expired.Checksums) > 0 {
			directories = append(directories, expired.getDirectory())
		}
	}
	return directories
}

func (c *Changes) addMovedFile(file earlierFile) {
	c.Moved = append(c.Moved, file.Path)
	if file.isIntact() {
		c.movedChecksums[file.Path] = file.checksum
	}
}

// sheetID identifies a printed sheet. The code is not enough: with puzzle_sets, two classes can have the same codes.
type sheetID struct{ worksheet, label, code string }

func newSheetID(worksheet, label, code string) sheetID {
	return sheetID{fold.Case(worksheet), fold.Name(label), code}
}

// sheetSet is the sheets that a build prints.
type sheetSet map[sheetID]bool

func newSheetSet(plan batch.Plan, result batch.Result) sheetSet {
	sheets := sheetSet{}
	for _, w := range plan.Worksheets {
		for _, s := range w.Sheets {
			if s.File != nil {
				sheets[newSheetID(w.Name, s.Label, result[s].Code)] = true
				sheets[newSheetID(w.Name, "", result[s].Code)] = true // as the slides of puzzle_sets record it
			}
		}
	}
	return sheets
}

func (set sheetSet) containsSheets(record batch.Record) bool {
	return !slices.ContainsFunc(record.Sheets, func(s batch.RecordedSheet) bool {
		return !set[newSheetID(record.Worksheet, s.Label, s.Code)]
	})
}

// isSuperseded reports whether file may be deleted: it is intact, and set contains every sheet that it prints.
func (set sheetSet) isSuperseded(file earlierFile) bool {
	return file.isIntact() && len(file.Sheets) > 0 && set.containsSheets(file.Record)
}

// compare finds what a plan that has run does to the earlier PDFs of its worksheets.
func (h history) compare(plan batch.Plan, result batch.Result, out string) (Changes, error) {
	changes, sheets := Changes{movedChecksums: map[string]string{}}, newSheetSet(plan, result)
	writers := map[string]*batch.Worksheet{} // by the path of each new PDF
	for _, f := range plan.Files() {
		writers[f.Path] = f.Worksheet
	}
	for _, w := range plan.Worksheets {
		earlier := h.listFiles(w)
		if plan.IsReprint() {
			if err := h.checkReprint(w, result, slices.Clone(earlier), out); err != nil {
				return Changes{}, err
			}
		}
		displaced := slices.DeleteFunc(earlier, func(file earlierFile) bool {
			if writer := writers[file.Path]; writer != nil {
				return writer != w
			}
			return plan.IsReprint() || !file.isIntact() || fold.Case(file.Worksheet) != fold.Case(w.Name)
		})
		for _, file := range displaced {
			if !sheets.isSuperseded(file) {
				changes.addMovedFile(file)
			} else if writers[file.Path] == nil {
				changes.Removed = append(changes.Removed, file.Path)
			}
		}
		if loss := h.loss(w, result, displaced); loss.Sheets != nil && !plan.IsReprint() {
			changes.Lost = append(changes.Lost, loss)
		}
	}
	return changes, nil
}

// compareManifest returns the existing manifest, and whether newData may overwrite it. That is false if it is foreign
// or edited, or lists a sheet that a worksheet of plan no longer has. Another worksheet's sheets remain in their PDFs,
// so they are a reason to move it only if they have no key, and the manifest alone holds their solutions.
func (h history) compareManifest(plan batch.Plan, result batch.Result, newData []byte) (file earlierFile, isSuperseded bool) {
	file.Path = batch.ManifestName
	if !hasEntry(h.folder, file.Path) {
		return file, true
	}
	data, err := readFileNoFollow(h.folder, file.Path)
	if err != nil {
		return file, false
	}
	if !isIntactManifest(data) {
		return file, newManifest(plan, result).isEquivalent(data)
	}
	if bytes.Equal(data, newData) {
		return file, true
	}
	file.checksum = computeChecksum(data)
	sheets, isRebuilt := newSheetSet(plan, result), map[string]bool{}
	for _, w := range plan.Worksheets {
		isRebuilt[fold.Case(w.Name)] = true
	}
	hasKey := map[string]bool{}
	for _, record := range h.manifest() {
		hasKey[record.Worksheet] = hasKey[record.Worksheet] || record.IsKey
	}
	for _, record := range h.manifest() {
		isRequired := !hasKey[record.Worksheet]
		if isRebuilt[fold.Case(record.Worksheet)] {
			isRequired = !plan.IsReprint()
		}
		if isRequired && !sheets.containsSheets(record) {
			return file, false
		}
	}
	return file, true
}
