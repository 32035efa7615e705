package publish

import (
	"slices"

	"worksheets/internal/batch"
	"worksheets/internal/fold"
)

// Loss is the sheets of one worksheet that were in the folder, and now have no key there.
type Loss struct {
	Worksheet string
	Sheets    []batch.RecordedSheet
	Replaced  []string // the files in which some of their pupils or versions now have other puzzles
	Seed      string   // that made them, if it is known and is not this build's
}

func (h history) loss(w *batch.Worksheet, result batch.Result, earlier []earlierFile) Loss {
	type identity struct{ name, code string }
	keyed, holders := map[identity]bool{}, map[string]*batch.File{}
	for _, s := range w.Sheets {
		keyed[identity{fold.Name(s.Label), result[s].Code}] = s.KeyFile != nil
		holders[fold.Name(s.Label)] = s.File
	}
	loss, listed := Loss{Worksheet: w.Name}, map[identity]bool{}
	for _, file := range earlier {
		for _, sheet := range file.Sheets {
			id := identity{fold.Name(sheet.Label), sheet.Code}
			hasKey, stays := keyed[id]
			if sheet.Label == "" || listed[id] || stays && (hasKey || !file.IsKey) {
				continue
			}
			listed[id], loss.Sheets = true, append(loss.Sheets, sheet)
			if holder := holders[id.name]; holder != nil && !stays {
				loss.Replaced = append(loss.Replaced, holder.Path)
			}
		}
	}
	loss.Replaced = slices.Compact(loss.Replaced)
	if loss.Sheets != nil {
		if seed := h.seedOf(loss.Sheets[0], earlier); seed != w.Design.Seed {
			loss.Seed = seed
		}
	}
	return loss
}
