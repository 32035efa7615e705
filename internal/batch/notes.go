package batch

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"worksheets/internal/config"
	"worksheets/internal/diag"
	"worksheets/internal/generate"
)

// Note is something that a plan does which its config does not spell out.
type Note struct {
	Text      string
	IsWarning bool
}

// Notes says where calculations were added, where `up to` made two entries of a list the same, and where the puzzles
// in result shifted to other numbers or share a solution.
func (p Plan) Notes(result Result) (notes []Note) {
	var calculated []string
	for _, w := range p.Worksheets {
		wasAdded := func(l *lot) bool { return l.Calculations == generate.WhenNeeded && l.generator.Calculated > 0 }
		if slices.ContainsFunc(w.lots, wasAdded) {
			calculated = append(calculated, w.Name)
		}
		notes = slices.Concat(notes, w.sameEntries(), w.listShiftNotes(result), w.listSharingWarnings(result))
	}
	if calculated != nil {
		notes = append(notes, Note{Text: "Added calculations to some gaps of " + strings.Join(calculated, ", ") +
			", since that many blanks would otherwise leave several answers or a harder level."})
	}
	return notes
}

func (w *Worksheet) sameEntries() (notes []Note) {
	type entry struct {
		section  diag.Place
		group    *config.Group
		identity string
	}
	first := map[entry]*lot{}
	for _, l := range w.lots {
		key := entry{l.At.First(), l.group, l.identity}
		earlier := cmp.Or(first[key], l)
		first[key] = earlier
		if earlier.Blanks.String() == l.Blanks.String() || !l.Blanks.UpTo && !earlier.Blanks.UpTo {
			continue
		}
		note := Note{IsWarning: true, Text: fmt.Sprintf("Note: in %s, `%s` and `%s` both come to %d blanks at order %d, so those puzzles are alike.",
			w.Name, earlier.Blanks, l.Blanks, l.generator.Blanks+l.generator.Calculated, l.generator.Order)}
		if !slices.Contains(notes, note) {
			notes = append(notes, note)
		}
	}
	return notes
}
