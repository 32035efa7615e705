package roster

import (
	"cmp"
	"slices"
	"strings"

	"worksheets/internal/diag"
	"worksheets/internal/fold"
	"worksheets/internal/workbook"
)

// selectSheet returns the table of the sheet that form names. By default that is the first of sheets with a name column
// or, failing that, with any rows.
func selectSheet(file *diag.File, sheets []workbook.Sheet, form Form) (*table, error) {
	if len(sheets) == 0 {
		return &table{file: file}, nil
	}
	index := slices.IndexFunc(sheets, func(sheet workbook.Sheet) bool {
		return fold.Case(sheet.Name) == fold.Case(form.Sheet)
	})
	if form.Sheet == "" {
		index = findDefaultSheet(file, sheets, form)
		if q := buildSheetQuestion(file, sheets, index, form); q != nil {
			return nil, q
		}
	} else if index < 0 {
		return nil, diag.Place{File: file}.Errorf("this workbook has no visible sheet `%s`", form.Sheet).
			WithHint("set `sheet` to one of “%s”", strings.Join(listSheetNames(sheets), "”, “"))
	}
	selected := newSheetTable(file, sheets[index])
	if len(sheets) > 1 {
		selected.sheetName = sheets[index].Name
	}
	selected.leaveOut(len(sheets)-1, "other sheet of the workbook", "other sheets of the workbook")
	return selected, nil
}

func listSheetNames(sheets []workbook.Sheet) (names []string) {
	for _, sheet := range sheets {
		names = append(names, sheet.Name)
	}
	return names
}

func findDefaultSheet(file *diag.File, sheets []workbook.Sheet, form Form) int {
	firstFilled := -1
	for i, sheet := range sheets {
		t := newSheetTable(file, sheet)
		if t.findHeader(form) >= 0 {
			return i
		}
		if firstFilled < 0 && t.rows != nil {
			firstFilled = i
		}
	}
	return max(firstFilled, 0)
}

// maxSheetFixes bounds the sheets that one question offers.
const maxSheetFixes = 5

// sheetRank is how likely a sheet is to hold the class, by its name alone.
type sheetRank int

const (
	adultSheet sheetRank = iota
	neutralSheet
	classSheet
)

func rankSheet(name string) sheetRank {
	switch words := strings.Fields(name); {
	case slices.ContainsFunc(words, isAdultValue), relativeHeader.MatchString(foldHeader(name)):
		return adultSheet
	case slices.ContainsFunc(words, isPupilValue), classCode.MatchString(name):
		return classSheet
	}
	return neutralSheet
}

// buildSheetQuestion returns a question if the sheet at index may not be the class: another sheet lists people, and has
// a higher rank, or has the same rank and comes earlier under no known header. Otherwise it returns nil.
func buildSheetQuestion(file *diag.File, sheets []workbook.Sheet, index int, form Form) *question {
	names := []string{sheets[index].Name}
	defaultRank := rankSheet(names[0])
	for i, sheet := range sheets {
		rank := rankSheet(sheet.Name)
		if (rank > defaultRank || rank == defaultRank && i < index) && newSheetTable(file, sheet).hasPeople() {
			names = append(names, sheet.Name)
		}
	}
	if len(names) == 1 {
		return nil
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(rankSheet(b), rankSheet(a)) })
	problem := diag.Place{File: file}.Errorf("cannot tell whether the class is on the sheet “%s” or “%s”", names[0], names[1])
	q := &question{kind: sheetQuestion, problems: diag.List{problem}, advice: "set `sheet` to the sheet that holds the class"}
	for _, name := range names[:min(len(names), maxSheetFixes)] {
		q.fixes = append(q.fixes, candidateFix{form: form.withSheet(name)})
	}
	return q
}

// hasPeople reports whether some column near the top of t has several cells, and they are mostly personal names.
func (t *table) hasPeople() bool {
	top := t.rows[:min(len(t.rows), maxRowsAbove)]
	for column := range MostColumns {
		cells := values(top, column)
		nameCount := countMatches(cells, func(cell string) bool {
			return isLikeAName(cell) && !isTitle(cell) && !computeNameShape(cell).hasLowercaseEnd
		})
		if nameCount > 1 && 2*nameCount > len(cells) {
			return true
		}
	}
	return false
}
