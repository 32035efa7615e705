package batch

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"worksheets/internal/diag"
	"worksheets/internal/generate"
)

// maxShareFactor is how many times its even share of a sheet's puzzles a hidden solution may have without a note.
const maxShareFactor = 2

// sharingWarning collects the shared solutions that one setting causes.
type sharingWarning struct {
	sharingCause
	firstSheet, lastSheet *Sheet
	sheetCount            int
	puzzleNumbers         []string // of each shared solution on firstSheet, such as "1 and 4"
}

type sharingCause struct {
	diagnostic diag.Error
	isExposed  bool
}

// listSharingWarnings returns a warning for each setting that leaves a solution exposed in result, or that leaves so
// few squares beside the exposed ones that many puzzles have the same solution.
func (w *Worksheet) listSharingWarnings(result Result) (notes []Note) {
	var warnings []*sharingWarning
	diagnostics := map[*lot]diag.Error{}
	for _, s := range w.Sheets {
		if !s.hasExposingPuzzle() {
			continue
		}
		batches := s.listPuzzleBatches()
		for _, shared := range generate.ListSharedSolutions(result[s].Puzzles) {
			batch := selectCause(batches, shared.Indexes)
			evenShare := 1 + (len(batches)-1)/batch.generator.Squares()
			if !shared.IsExposed && len(shared.Indexes) <= maxShareFactor*evenShare {
				continue
			}
			if _, ok := diagnostics[batch]; !ok {
				suggestion, _ := batch.generator.SuggestMoreSquares(len(batches))
				diagnostics[batch] = *batch.BuildDiagnostic(suggestion)
			}
			cause := sharingCause{diagnostics[batch], shared.IsExposed}
			i := slices.IndexFunc(warnings, func(warning *sharingWarning) bool { return warning.sharingCause == cause })
			if i < 0 {
				i, warnings = len(warnings), append(warnings, &sharingWarning{sharingCause: cause, firstSheet: s})
			}
			warnings[i].addPuzzles(s, shared.Indexes)
		}
	}
	for _, warning := range warnings {
		notes = append(notes, Note{IsWarning: warning.isExposed, Text: warning.formatText(w.Name, result[warning.firstSheet].Code)})
	}
	return notes
}

// listShiftNotes returns a note if a puzzle of w in result has shifted to other numbers.
func (w *Worksheet) listShiftNotes(result Result) []Note {
	for _, s := range w.Sheets {
		var indexes []int
		for i, puzzle := range result[s].Puzzles {
			if puzzle.IsShifted {
				indexes = append(indexes, i)
			}
		}
		if indexes != nil {
			return []Note{{Text: fmt.Sprintf("Note: in %s, some grids have the next numbers and another total, so that none repeats or "+
				"gives another away: %s on the sheet with the code %s. `offset: 0` keeps the default numbers, as long as they have enough squares.",
				w.Name, formatPuzzleNumbers(indexes), result[s].Code)}}
		}
	}
	return nil
}

// listPuzzleBatches returns the lot of each of the sheet's puzzles.
func (s *Sheet) listPuzzleBatches() (batches []*lot) {
	for _, l := range slices.Concat(s.lots...) {
		batches = append(batches, slices.Repeat([]*lot{l}, l.Count)...)
	}
	return batches
}

// selectCause returns the lot to change so that the puzzles at indexes get different squares: if possible one whose
// numbers can be widened, and of those one that exposes its solution.
func selectCause(batches []*lot, indexes []int) *lot {
	computeScore := func(index int) (score int) {
		generator := batches[index].generator
		if _, canWiden := generator.SuggestMoreSquares(len(batches)); canWiden {
			score += 2
		}
		if generator.ExposesSolution() {
			score++
		}
		return score
	}
	return batches[slices.MaxFunc(indexes, func(a, b int) int { return computeScore(a) - computeScore(b) })]
}

func (warning *sharingWarning) addPuzzles(s *Sheet, indexes []int) {
	if s != warning.lastSheet {
		warning.lastSheet = s
		warning.sheetCount++
	}
	if s == warning.firstSheet {
		warning.puzzleNumbers = append(warning.puzzleNumbers, formatPuzzleNumbers(indexes))
	}
}

// formatText names the first sheet by its code, since logs are kept and must hold no pupil's name.
func (warning *sharingWarning) formatText(worksheetName, code string) string {
	summary := "Note: in " + worksheetName + ", many puzzles have the same solution"
	if warning.isExposed {
		summary = "Warning: in " + worksheetName + ", one grid shows the solution of another"
	}
	sheets := "the sheet with the code " + code
	if warning.sheetCount > 1 {
		sheets = fmt.Sprintf("%d sheets, such as the one with the code %s", warning.sheetCount, code)
	}
	return diag.Printable(fmt.Sprintf("%s, because the settings at %s allow no other square. This affects %s: %s. To fix it, %s.",
		summary, warning.diagnostic.Place, sheets, joinList(warning.puzzleNumbers, "; ", "; "), warning.diagnostic.Hint))
}

// formatPuzzleNumbers returns the numbers that a sheet prints for indexes, such as "puzzles 1 and 4".
func formatPuzzleNumbers(indexes []int) string {
	numbers := make([]string, len(indexes))
	for i, index := range indexes {
		numbers[i] = strconv.Itoa(index + 1)
	}
	if len(numbers) == 1 {
		return "puzzle " + numbers[0]
	}
	return "puzzles " + joinList(numbers, ", ", " and ")
}

// maxListedItems is how many items of a list a warning spells out.
const maxListedItems = 8

// joinList joins items with separator, and the last one with lastSeparator.
func joinList(items []string, separator, lastSeparator string) string {
	if len(items) > maxListedItems {
		items = append(slices.Clone(items[:maxListedItems]), "more")
	}
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return strings.Join(items[:last], separator) + lastSeparator + items[last]
}
