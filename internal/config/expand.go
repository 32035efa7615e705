package config

import (
	"maps"
	"slices"

	"worksheets/internal/diag"
	"worksheets/internal/generate"
	"worksheets/internal/generate/magic"
)

const defaultCount = 6

// Lot is one combination of a section's lists: so many puzzles with the same settings.
type Lot struct {
	generate.Request
	Count int
	At    Places
}

// expansion multiplies out the lists of one section.
type expansion struct {
	layer
	owner   diag.Place
	written []written // the puzzle keys, in the order that they multiply
	lots    []Lot
	room    int                  // for more puzzles
	used    map[diag.Place]bool  // the values that some lot took
	idle    map[string]condition // for a key that some lot passed over, why
}

// Lots returns a section's combinations for a group, which may be nil. It fails with
// a *TooMany if they hold more than room puzzles, and returns nil if the section had a mistake.
func (w *Worksheet) Lots(section Section, group *Group, room int) ([]Lot, error) {
	e := expansion{layer: section.own.over(w.base), owner: section.At.First(), room: room, lots: []Lot{}}
	e.used, e.idle = map[diag.Place]bool{}, map[string]condition{}
	if group != nil && section.isImplicit {
		e.layer = group.own.over(e.layer)
	} else if group != nil {
		e.layer = filterGroupKeys(group.own, section.own, w.base).over(e.layer)
	}
	if e.unsound {
		return nil, nil
	}
	combinations := 1
	for _, k := range puzzleKeys {
		if e.has(k.name) {
			e.written = append(e.written, e.keys[k.name])
			combinations = min(combinations*len(e.keys[k.name].choices), room+1)
		}
	}
	if combinations <= room {
		e.multiply(make([]int, 0, len(e.written)))
	}
	if combinations > room || e.room < 0 {
		return nil, &TooMany{e.places(e.owner).First("count", "versions", "roster")}
	}
	return e.lots, e.checkIdle(len(w.Sections) == 1)
}

// multiply adds the lots that start with the chosen values.
func (e *expansion) multiply(chosen []int) {
	if len(chosen) == len(e.written) {
		e.add(chosen)
		return
	}
	for i := 0; i < len(e.written[len(chosen)].choices) && e.room >= 0; i++ {
		e.multiply(append(chosen, i))
	}
}

func (e *expansion) add(chosen []int) {
	all, applied, at := defaultSettings(), defaultSettings(), Places{"": e.owner}
	for i, k := range e.written {
		k.choices[chosen[i]].set(&all)
	}
	for i, k := range e.written {
		why := slices.IndexFunc(k.idleWhen, func(c condition) bool { return c.holds(&all, k.depth-e.keys[c.cause].depth) })
		if why < 0 {
			choice := k.choices[chosen[i]]
			choice.set(&applied)
			at[k.name], e.used[choice.at] = choice.at, true
			continue
		}
		e.idle[k.name] = k.idleWhen[why]
		if chosen[i] > 0 {
			return // a list that does not apply does not multiply
		}
	}
	count := defaultCount
	if applied.Count != nil {
		count = *applied.Count
	} else if applied.Grid != nil || applied.Method != magic.Random || applied.Task == generate.Construct {
		count = 1
	}
	if count > 0 {
		e.lots = append(e.lots, Lot{applied.Request, count, at})
	}
	e.room -= count
}

// checkIdle reports the keys that were written for these puzzles and did nothing.
// One that is inherited, or that other sections share, may be meant for others.
func (e *expansion) checkIdle(onlySection bool) error {
	var problems diag.List
	for _, name := range slices.Sorted(maps.Keys(e.idle)) {
		k, why := e.keys[name], e.idle[name]
		cause := e.keys[why.cause]
		forThese := k.depth == sectionDepth || k.depth > defaultsDepth && onlySection
		switch {
		case !slices.ContainsFunc(k.choices, func(c choice[settings]) bool { return !e.used[c.at] }):
		case why.cause == "" && forThese:
			problems.Add(k.at, mistake("`%s` has nothing to do", name).WithHint("%s", why.reason))
		case why.cause != "" && (k.depth == cause.depth || forThese && k.depth > cause.depth):
			problems.Add(k.at, mistake("`%s` cannot apply with this `%s`", name, why.cause).WithHint("%s; remove one of them", why.reason))
		}
	}
	return problems.Err()
}
