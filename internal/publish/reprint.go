package publish

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"worksheets/internal/batch"
	"worksheets/internal/fold"
)

// checkReprint refuses a sheet other than the one that the pupil was given.
func (h history) checkReprint(w *batch.Worksheet, result batch.Result, earlier []earlierFile, out string) error {
	pupil, codes := "", map[string]bool{}
	for _, f := range w.Files {
		pupil = fold.Name(f.Sheets[0].Pupil)
		codes[result[f.Sheets[0]].Code] = true
	}
	earlier = slices.DeleteFunc(earlier, func(file earlierFile) bool { return pupil == "" || fold.Case(file.Worksheet) != fold.Case(w.Name) })
	earlier = removeOutdatedFiles(earlier)
	for _, file := range earlier { // the class's own PDF comes first
		for _, sheet := range file.Sheets {
			if fold.Name(sheet.Label) != pupil || codes[sheet.Code] {
				continue
			}
			return fmt.Errorf("%s was given the sheet with code %s, and this would print another: %w.%s Nothing was changed",
				sheet.Label, sheet.Code, cause(w, file.Release, h.seedOf(sheet, earlier)), whereToFind(sheet, earlier, out))
		}
	}
	for _, file := range earlier { // a newcomer's sheet must be the one that the class's next build gives
		if file.Seed != "" && file.Seed != w.Design.Seed {
			return fmt.Errorf("%w. Nothing was changed", cause(w, file.Release, file.Seed))
		}
	}
	return nil
}

// removeOutdatedFiles omits the edited files that predate the last build of the class, which left them in place. Such
// a file lists a pupil whom the intact files list only with other codes.
func removeOutdatedFiles(files []earlierFile) []earlierFile {
	currentCodes := map[string][]string{} // by folded label
	for _, file := range files {
		for _, sheet := range file.Sheets {
			if label := fold.Name(sheet.Label); file.isIntact() {
				currentCodes[label] = append(currentCodes[label], sheet.Code)
			}
		}
	}
	return slices.DeleteFunc(files, func(file earlierFile) bool {
		return slices.ContainsFunc(file.Sheets, func(sheet batch.RecordedSheet) bool {
			codes := currentCodes[fold.Name(sheet.Label)]
			return codes != nil && !slices.Contains(codes, sheet.Code)
		})
	})
}

func cause(w *batch.Worksheet, release, seed string) error {
	switch {
	case seed != "" && seed != w.Design.Seed:
		return fmt.Errorf("the class's sheets were made with another seed, so add --seed %q", seed)
	case release != w.Design.Release:
		return fmt.Errorf("the class's sheets were made by release %s", release)
	case seed == "":
		return errors.New("the seed, the puzzle settings or the pupil's group have changed since")
	}
	return errors.New("the puzzle settings or the pupil's group have changed since")
}

func whereToFind(sheet batch.RecordedSheet, earlier []earlierFile, out string) string {
	for _, file := range earlier {
		for _, s := range file.Sheets {
			if s.Label == sheet.Label && s.Code == sheet.Code && s.Page > 0 {
				return fmt.Sprintf("\nThat sheet is on page %d of %s.", s.Page, filepath.Join(out, file.Path))
			}
		}
	}
	return ""
}
