package config

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// Edit is one change that a form makes.
type Edit struct {
	Action string   `json:"action"` // set, write, add, remove, move or rename
	Path   Path     `json:"path"`
	Values []string `json:"values"` // to set, where none takes the key away; or the YAML to write; or the new name
	By     int      `json:"by"`     // how many places to move
}

var errTangled = errors.New("the form cannot make this change here; make it in the YAML")

// Apply returns the config's text after an edit, with its comments and empty lines.
func (d Document) Apply(e Edit) (string, error) {
	root, notes := d.tree()
	if len(e.Path) == 0 {
		return "", errTangled
	}
	e.Path = d.withGroupNames(e.Path)
	detach(root, e.Path)
	parent, name := root, e.Path[len(e.Path)-1]
	for i, step := range e.Path[:len(e.Path)-1] {
		parent = descend(parent, step, e.Path[i+1])
		if parent == nil {
			return "", errTangled
		}
	}
	start, end := span(parent, name)
	switch {
	case e.Action == "set" && parent.Kind == yaml.MappingNode:
		set(parent, name, valueOf(e.Values), len(e.Path) > 1)
	case e.Action == "write" && parent.Kind == yaml.MappingNode && len(e.Values) == 1 && snippet(e.Values[0]) != nil:
		set(parent, name, snippet(e.Values[0]), len(e.Path) > 1)
	case e.Action == "add" && parent.Kind == yaml.MappingNode:
		addTo(descend(parent, name, ""), name)
	case start < 0:
		return "", errTangled
	case e.Action == "remove":
		notes.forget(parent.Content[start:end])
		parent.Content = slices.Delete(parent.Content, start, end)
	case e.Action == "move":
		moved := slices.Clone(parent.Content[start:end])
		rest := slices.Delete(parent.Content, start, end)
		parent.Content = slices.Insert(rest, min(max(0, start+e.By*len(moved)), len(rest)), moved...)
	case e.Action == "rename" && parent.Kind == yaml.MappingNode && len(e.Values) == 1:
		if other, _ := span(parent, e.Values[0]); other >= 0 && other != start {
			return "", fmt.Errorf("there is already one called “%s”", e.Values[0])
		}
		parent.Content[start].Value = e.Values[0]
	default:
		return "", errTangled
	}
	prune(root, e.Path[:len(e.Path)-1])
	return notes.write(root)
}

func (d Document) withGroupNames(path Path) Path {
	path, n := slices.Clone(path), d.root
	for i, step := range path {
		if index, err := strconv.Atoi(step); i > 0 && path[i-1] == "groups" && err == nil && 0 <= index && index < len(n.entries()) {
			path[i] = n.entries()[index].key.text
		}
		n = n.get(path[i])
	}
	return path
}

// detach writes out the aliases on a path, and those of anything on it or below it, so that a change stays in its place.
func detach(root *yaml.Node, path Path) {
	changing, n := map[*yaml.Node]bool{}, root
	for _, step := range path {
		_, end := span(n, step)
		if end < 0 {
			n = new(yaml.Node)
			break
		}
		n = n.Content[end-1]
		if n.Kind == yaml.AliasNode {
			*n = *copyOf(n.Alias)
		}
		changing[n] = true
	}
	visit(n, func(below *yaml.Node) { changing[below] = true })
	visit(root, func(other *yaml.Node) {
		if other.Kind == yaml.AliasNode && changing[other.Alias] {
			*other = *copyOf(other.Alias)
		}
	})
}

// span returns where a key and its value, or an item, stand in a node's content, or -1.
func span(parent *yaml.Node, step string) (start, end int) {
	if parent.Kind == yaml.SequenceNode {
		if i, err := strconv.Atoi(step); err == nil && 0 <= i && i < len(parent.Content) {
			return i, i + 1
		}
		return -1, -1
	}
	for i := 0; i < len(parent.Content); i += 2 {
		if parent.Content[i].Value == step {
			return i, i + 2
		}
	}
	return -1, -1
}

func word(text string) *yaml.Node {
	n := &yaml.Node{Kind: yaml.ScalarNode, Value: text}
	if strings.Contains(text, "\n") {
		n.Style = yaml.LiteralStyle
	}
	return n
}

func valueOf(values []string) *yaml.Node {
	list := &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle}
	for _, value := range values {
		if text := strings.TrimSpace(value); text != "" {
			list.Content = append(list.Content, word(text))
		}
	}
	switch len(list.Content) {
	case 0:
		return nil
	case 1:
		return list.Content[0]
	}
	return list
}

// snippet returns nil for text that is not YAML.
func snippet(text string) *yaml.Node {
	documents, _ := decodeAll(text)
	if len(documents) != 1 {
		return nil
	}
	visit(documents[0], func(n *yaml.Node) { n.Line = 0 })
	return documents[0].Content[0]
}

// descend returns the list or mapping at a step, and makes it if need be.
func descend(parent *yaml.Node, step, next string) *yaml.Node {
	_, end := span(parent, step)
	if end < 0 && parent.Kind != yaml.MappingNode {
		return nil
	} else if end < 0 {
		parent.Content = append(parent.Content, word(step), word(""))
		end = len(parent.Content)
	}
	child := parent.Content[end-1]
	isRoster := step == "roster" && find(rosterKeys, next) != nil
	switch {
	case isRoster && child.Kind == yaml.ScalarNode && child.Value != "":
		*child = yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{word("file"), word(child.Value)}}
	case child.Kind == yaml.ScalarNode && (step == "worksheets" || step == "sections"):
		*child = yaml.Node{Kind: yaml.SequenceNode}
	case child.Kind == yaml.ScalarNode, isRoster && child.Kind == yaml.SequenceNode:
		*child = yaml.Node{Kind: yaml.MappingNode, Line: child.Line}
	}
	return child
}

func copyOf(n *yaml.Node) *yaml.Node {
	twin := &yaml.Node{Kind: n.Kind, Style: n.Style, Value: n.Value, Alias: n.Alias}
	for _, child := range n.Content {
		twin.Content = append(twin.Content, copyOf(child))
	}
	return twin
}

// set takes a key away if value is nil. Otherwise, among settings, it takes away the key's rivals.
func set(parent *yaml.Node, name string, value *yaml.Node, areSettings bool) {
	start, end := span(parent, name)
	switch {
	case value == nil && start >= 0:
		parent.Content = slices.Delete(parent.Content, start, end)
	case value == nil:
	case start >= 0:
		parent.Content[start+1] = value
	default:
		parent.Content = append(parent.Content, word(name), value)
	}
	if value != nil && areSettings {
		for _, rival := range rivals(name) {
			set(parent, rival, nil, false)
		}
	}
}

// addTo adds two sections or groups where there were none, since one alone would change nothing.
func addTo(list *yaml.Node, name string) {
	form := map[string]string{"worksheets": "- name: worksheet-%d\n  title: Worksheet %[1]d", "sections": "- title: Part %d", "groups": "Group %d: {}"}[name]
	wanted := 1
	if len(list.Content) == 0 && name != "worksheets" {
		wanted = 2
	}
	taken := map[string]bool{}
	visit(list, func(n *yaml.Node) { taken[n.Value] = true })
	for number := 1; wanted > 0 && form != ""; number++ {
		entry, isFree := snippet(fmt.Sprintf(form, number)), true
		visit(entry, func(n *yaml.Node) {
			if taken[n.Value] && strings.HasSuffix(n.Value, strconv.Itoa(number)) {
				isFree = false
			}
		})
		if entry.Kind != list.Kind {
			return
		}
		if isFree && number*len(entry.Content) > len(list.Content) {
			list.Content = append(list.Content, entry.Content...)
			wanted--
		}
	}
}

// prune takes away the blocks on a path that an edit left empty, where that means the same.
func prune(parent *yaml.Node, path Path) {
	if len(path) == 0 {
		return
	}
	start, end := span(parent, path[0])
	child := parent.Content[end-1]
	prune(child, path[1:])
	isOptional := slices.Contains([]string{"defaults", "style", "roster", "sections", "groups"}, path[0])
	if isOptional && len(child.Content) == 0 {
		parent.Content = slices.Delete(parent.Content, start, end)
	} else if path[0] == "roster" && len(child.Content) == 2 && child.Content[0].Value == "file" {
		*child = *child.Content[1]
	}
}

func visit(n *yaml.Node, do func(*yaml.Node)) {
	do(n)
	for _, child := range n.Content {
		visit(child, do)
	}
}
