package config

import (
	"maps"
	"slices"

	"worksheets/internal/generate"
	"worksheets/internal/generate/solve"
)

// numberKeys are the keys that select a square's numbers.
var numberKeys = []string{"order", "kind", "step", "offset", "start", "total", "numbers", "method"}

// filterGroupKeys returns the keys of group that leave a section what it is: text, an example, an open puzzle, its own
// task, its own grid, or gaps to fill. own holds the keys written in the section, and inherited those of its worksheet.
func filterGroupKeys(group, own, inherited layer) layer {
	merged := own.over(inherited)
	section, restricted := merged.settings(), layer{keys: maps.Clone(group.keys), unsound: group.unsound}
	removeKeys := func(names ...string) {
		maps.DeleteFunc(restricted.keys, func(name string, _ written) bool { return slices.Contains(names, name) })
	}
	groupSettings := group.settings()
	hasOtherSize := own.has("grid") && (group.has("grid") || group.has("order") && groupSettings.Order != section.Grid.Order)
	if section.hasZeroCount() || hasOtherSize {
		clear(restricted.keys)
	} else if own.has("grid") {
		removeKeys(numberKeys...)
	}

	blanks := merged.getBlankChoices()
	hasExample := section.Task == generate.Fill && !section.hasGaps() && slices.ContainsFunc(blanks, isExampleChoice)
	isOpen := slices.ContainsFunc(own.keys["difficulty"].choices, isOpenChoice)
	if isOpen {
		removeKeys("difficulty", "calculations")
	}
	hasOwnGaps := section.Task == generate.Fill && (isOpen || own.getBlankChoices() != nil)
	if hasExample || hasOwnGaps || own.has("task") || own.has("grid") {
		removeKeys("task")
	}
	if (hasExample || isOpen || own.has("task")) && groupSettings.hasGaps() {
		removeKeys("grid")
	}
	// A group's `count: 0` stays, so that its empty sheet is reported.
	if hasExample && len(removeExampleChoices(blanks)) == 0 && !groupSettings.hasZeroCount() {
		removeKeys("count", "show_total")
	}
	for _, name := range []string{"blanks", "blank_ratio"} {
		key := restricted.keys[name]
		if key.choices = removeExampleChoices(key.choices); len(key.choices) == 0 {
			removeKeys(name)
			continue
		}
		if hasExample {
			key.choices = replacePuzzleChoices(blanks, key.choices)
		}
		restricted.keys[name] = key
	}
	return restricted
}

func (s *settings) hasZeroCount() bool { return s.Count != nil && *s.Count == 0 }

// getBlankChoices returns the values of `blanks` or of `blank_ratio`, which exclude each other.
func (l layer) getBlankChoices() []choice[settings] {
	return slices.Concat(l.keys["blanks"].choices, l.keys["blank_ratio"].choices)
}

// isExampleChoice reports whether blanks is `blanks: 0`.
func isExampleChoice(blanks choice[settings]) bool {
	var s settings
	blanks.set(&s)
	return s.Blanks.Count != nil && *s.Blanks.Count == 0
}

// isOpenChoice reports whether difficulty is `difficulty: open`.
func isOpenChoice(difficulty choice[settings]) bool {
	var s settings
	difficulty.set(&s)
	return s.Level == solve.Open
}

func removeExampleChoices(blanks []choice[settings]) []choice[settings] {
	return slices.DeleteFunc(slices.Clone(blanks), isExampleChoice)
}

// replacePuzzleChoices returns blanks with replacements in the position of its puzzles. Its examples stay.
func replacePuzzleChoices(blanks, replacements []choice[settings]) []choice[settings] {
	var replaced []choice[settings]
	for _, value := range blanks {
		if isExampleChoice(value) {
			replaced = append(replaced, value)
		} else {
			replaced, replacements = append(replaced, replacements...), nil
		}
	}
	return replaced
}
