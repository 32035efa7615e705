package config

import (
	"maps"
	"slices"

	"worksheets/internal/diag"
)

// depth is how near to a puzzle a setting was written. The nearer wins.
type depth int

const (
	defaultsDepth depth = iota
	worksheetDepth
	sectionDepth
	groupDepth
)

type written struct {
	entry[settings]
	depth depth
}

// layer is the keys written in one place, or in several that inherit from each other.
type layer struct {
	keys    map[string]written
	unsound bool // a key was lost to a mistake, so the rest may mislead
}

// layerKey lets a block that is inherited or aliased many times be read once.
type layerKey struct {
	node  *node
	depth depth
}

func (l *loader) layer(n *node, keys []key[settings], depth depth) layer {
	if read, ok := l.layers[layerKey{n, depth}]; ok {
		return read
	}
	entries, lost := readEntries(n, keys, &l.problems)
	read := layer{keys: map[string]written{}}
	read.unsound = slices.ContainsFunc(lost, func(name string) bool { return find(puzzleKeys, name) != nil || name == "roster" })
	for _, e := range entries {
		read.keys[e.name] = written{e, depth}
	}
	for _, e := range entries {
		for _, other := range e.excludes {
			if read.has(other) {
				l.problems.Add(e.at, mistake("`%s` cannot be set beside `%s`", e.name, other).WithHint("remove one of them"))
				read.unsound = true
			}
		}
	}
	l.layers[layerKey{n, depth}] = read
	return read
}

func (l layer) has(name string) bool { return l.keys[name].key != nil }

// over returns l with what it inherits from base.
func (l layer) over(base layer) layer {
	merged := layer{keys: map[string]written{}, unsound: l.unsound || base.unsound}
	maps.Copy(merged.keys, base.keys)
	maps.DeleteFunc(merged.keys, func(_ string, inherited written) bool { return slices.ContainsFunc(inherited.excludes, l.has) })
	for _, own := range l.keys {
		for _, name := range slices.Concat(own.excludes, own.resets) {
			delete(merged.keys, name)
		}
	}
	maps.Copy(merged.keys, l.keys)
	return merged
}

// settings takes the first value of every key.
func (l layer) settings() settings {
	s := defaultSettings()
	for _, w := range l.keys {
		w.choices[0].set(&s)
	}
	return s
}

func (l layer) places(owner diag.Place) Places {
	places := Places{"": owner}
	for name, w := range l.keys {
		places[name] = w.choices[0].at
	}
	return places
}
