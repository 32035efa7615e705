package config

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"worksheets/internal/diag"
)

// Path leads to a place in a config, by keys and by the indexes of lists and groups.
type Path []string

func (p Path) with(steps ...string) Path { return append(slices.Clone(p), steps...) }

// Block is a mapping of a config, as a form shows it.
type Block struct {
	Kind   string           `json:"kind"`
	Name   string           `json:"name,omitempty"` // of a group
	Path   Path             `json:"path"`
	Values map[string]Value `json:"values"`
	Blocks []Block          `json:"blocks,omitempty"` // those within it
}

// Value is what a block has for a key.
type Value struct {
	Own       []string `json:"own,omitempty"`
	Inherited []string `json:"inherited,omitempty"`
	IsIdle    bool     `json:"isIdle,omitempty"`    // setting it here would clash with another key, or do nothing
	IsNotable bool     `json:"isNotable,omitempty"` // it shapes these puzzles, so it should be seen
}

// Document is a config's text, for a form to read and to edit.
type Document struct {
	text string
	root *node
}

// Open fails only if the text is not one YAML mapping.
func Open(text string) (Document, bool) {
	var problems diag.List
	if len(text) > mostConfigMiB<<20 {
		return Document{}, false
	}
	root := parseYAML("", []byte(text), &problems)
	if root == nil || problems != nil || root.shape != mapping && root.shape != empty {
		return Document{}, false
	}
	return Document{root.File.Text, root}, true
}

// get returns nil for a key that is not there, or of a nil node.
func (n *node) get(name string) *node {
	for _, p := range n.entries() {
		if p.key.text == name {
			return p.value
		}
	}
	return nil
}

// entries gives a list's items their indexes as keys.
func (n *node) entries() []pair {
	if n == nil {
		return nil
	}
	all := slices.Clip(n.pairs)
	for i, item := range n.items {
		all = append(all, pair{&node{text: strconv.Itoa(i)}, item})
	}
	return all
}

func (n *node) words() (words []string) {
	if n.shape == scalar {
		return []string{n.text}
	}
	for _, item := range n.items {
		words = append(words, strings.Join(item.words(), " "))
	}
	return words
}

// mostBlocks is as many worksheets, sections and groups as a form is any use for.
const mostBlocks = 500

// Form returns the config's blocks, or false if they are too many.
func (d Document) Form() (Block, bool) {
	f := former{layers: map[layerKey]layer{}}
	top := Block{Kind: "top", Path: Path{}, Values: ownValues(d.root)}
	defaults, base := f.block("defaults", Path{"defaults"}, d.root.get("defaults"), layer{})
	top.Blocks = append(top.Blocks, defaults)
	for _, p := range d.root.get("worksheets").entries() {
		worksheet, _ := f.block("worksheet", Path{"worksheets", p.key.text}, p.value, base)
		top.Blocks = append(top.Blocks, worksheet)
	}
	return top, f.count <= mostBlocks
}

type former struct {
	loader
	count int
}

func ownValues(n *node) map[string]Value {
	values := map[string]Value{}
	for _, p := range n.entries() {
		values[p.key.text] = Value{Own: p.value.words()}
	}
	return values
}

func (f *former) block(kind string, path Path, n *node, base layer) (Block, layer) {
	f.count++
	if f.count > mostBlocks {
		return Block{}, base
	}
	n = cmp.Or(n, new(node))
	nearness := depth(slices.Index([]string{"defaults", "worksheet", "section", "group"}, kind))
	b := Block{Kind: kind, Path: path, Values: ownValues(n)}
	whole := f.layer(n, inWorksheet, nearness).over(base)
	for _, k := range inWorksheet {
		v := b.Values[k.name]
		isOwnWords := nearness == sectionDepth && k.topic == aboutWords
		if inherited := base.keys[k.name]; inherited.key != nil && whole.has(k.name) && !isOwnWords {
			v.Inherited = inherited.value.words()
		}
		v.IsIdle = v.Own == nil && (whole.isIdle(k, nearness) || setsEverywhere(n, k.name))
		v.IsNotable = find(puzzleKeys, k.name) != nil && (v.Own != nil || v.Inherited != nil && nearness == worksheetDepth && !v.IsIdle)
		b.Values[k.name] = v
	}
	if nearness > worksheetDepth {
		return b, whole
	}
	for _, list := range []struct{ key, kind string }{{"sections", "section"}, {"groups", "group"}} {
		for i, p := range n.get(list.key).entries() {
			inner, _ := f.block(list.kind, path.with(list.key, strconv.Itoa(i)), p.value, whole)
			inner.Name = p.key.text
			b.Blocks = append(b.Blocks, inner)
		}
	}
	b.Blocks = append(b.Blocks, rosterBlock(path, n.get("roster")), Block{Kind: "style", Path: path.with("style"), Values: ownValues(n.get("style"))})
	return b, whole
}

// rosterBlock reads a roster that is only a file's name as the form with that `file`.
func rosterBlock(owner Path, n *node) Block {
	b := Block{Kind: "roster", Path: owner.with("roster"), Values: map[string]Value{}}
	if n != nil && n.shape == mapping {
		b.Values = ownValues(n)
	} else if n != nil && n.shape == scalar {
		b.Values["file"] = Value{Own: n.words()}
	}
	return b
}

func (l layer) isIdle(k key[settings], nearness depth) bool {
	s := l.settings()
	holds := func(c condition) bool { return c.holds(&s, nearness-l.keys[c.cause].depth) }
	return slices.ContainsFunc(k.idleWhen, holds) || slices.ContainsFunc(rivals(k.name), l.has)
}

// rivals lists the keys that cannot stand beside one.
func rivals(name string) (all []string) {
	for _, k := range inWorksheet {
		if k.name == name {
			all = append(all, k.excludes...)
		} else if slices.Contains(k.excludes, name) {
			all = append(all, k.name)
		}
	}
	return all
}

// setsEverywhere reports whether all of a worksheet's sections, or all its groups, have a puzzle key of their own.
func setsEverywhere(worksheet *node, name string) bool {
	lacks := func(p pair) bool { return p.value.get(name) == nil }
	return find(puzzleKeys, name) != nil && slices.ContainsFunc([]string{"sections", "groups"}, func(list string) bool {
		inner := worksheet.get(list).entries()
		return inner != nil && !slices.ContainsFunc(inner, lacks)
	})
}

// Paths returns the path of every key and value, by its place with no File.
func (d Document) Paths() map[diag.Place]Path {
	paths, seen := map[diag.Place]Path{}, map[*node]bool{}
	var note func(n *node, path Path)
	note = func(n *node, path Path) {
		if seen[n] || n.File == nil { // an alias, or an index
			return
		}
		seen[n] = true
		paths[diag.Place{Line: n.Line, Column: n.Column, Width: n.Width}] = path
		for i, p := range n.entries() {
			step := p.key.text
			if len(path) > 0 && path[len(path)-1] == "groups" {
				step = strconv.Itoa(i)
			}
			note(p.key, path.with(step))
			note(p.value, path.with(step))
		}
	}
	note(d.root, Path{})
	return paths
}
