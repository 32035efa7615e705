package batch

import (
	"slices"

	"worksheets/internal/generate"
)

// hasExposingPuzzle reports whether a grid on the sheet shows its solution.
func (s *Sheet) hasExposingPuzzle() bool {
	return slices.ContainsFunc(slices.Concat(s.lots...), func(l *lot) bool { return l.generator.ExposesSolution() })
}

// getFirstBatch identifies the sheet's settings, since the sheets of one group share their lots.
func (s *Sheet) getFirstBatch() *lot { return slices.Concat(s.lots...)[0] }

func addDemand(demand *generate.Demand, s *Sheet) {
	for _, l := range slices.Concat(s.lots...) {
		demand.AddPuzzles(l.generator, l.Count)
	}
}

// enableShifts gives each lot that could run out of default numbers a generator that may shift to the next ones.
// Pages are then measured for the largest shift, so that the seed does not decide whether they fit.
func (w *Worksheet) enableShifts() {
	isVisited := map[*lot]bool{}
	for _, scope := range w.decks() {
		if isVisited[scope[0].getFirstBatch()] {
			continue
		}
		var scopeDemand generate.Demand
		for _, s := range scope {
			addDemand(&scopeDemand, s)
		}
		for _, s := range scope {
			if first := s.getFirstBatch(); !isVisited[first] {
				isVisited[first] = true
				s.enableShifts(&scopeDemand)
			}
		}
	}
}

func (s *Sheet) enableShifts(scopeDemand *generate.Demand) {
	var sheetDemand generate.Demand
	addDemand(&sheetDemand, s)
	for _, l := range slices.Concat(s.lots...) {
		request := l.Request
		if request.MaxShift = l.generator.ComputeMaxShift(&sheetDemand, scopeDemand); request.MaxShift == 0 {
			continue
		}
		if generator, err := generate.New(request); err == nil { // else the shifted numbers have too many digits
			l.generator = generator
		}
	}
}

// resolveConflicts replaces those of one sheet's slots that expose each other's solutions.
func resolveConflicts(dealer *generate.Dealer, sheet []slot) error {
	if !sheet[0].sheet.hasExposingPuzzle() {
		return nil
	}
	entries := make([]generate.SheetEntry, len(sheet))
	for i, s := range sheet {
		entries[i] = generate.SheetEntry{Puzzle: s.puzzle, Generator: s.lot.generator, Random: s.random(replacementStream)}
	}
	return dealer.ResolveConflicts(entries)
}
