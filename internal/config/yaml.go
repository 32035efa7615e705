package config

import (
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"worksheets/internal/diag"
)

type shape int

const (
	empty shape = iota
	scalar
	list
	mapping
)

// node is a YAML value as it was typed, with aliases and merges resolved.
type node struct {
	diag.Place
	shape       shape
	text        string
	bare        bool // a scalar without quotes
	flow        bool // a list or mapping in brackets
	items       []*node
	pairs       []pair
	size, depth int // of the nodes within it, once aliases are expanded
}

type pair struct{ key, value *node }

const (
	mostConfigMiB = 1
	mostNodes     = 1_000_000
	mostDepth     = 100
)

const saveAsUTF8 = "save it again with the encoding set to UTF-8"

func parseYAML(name string, data []byte, problems *diag.List) *node {
	file, err := diag.Decode(name, data, saveAsUTF8)
	if err != nil {
		problems.Add(diag.Place{}, err)
		return nil
	}
	documents, err := decodeAll(file.Text)
	if err != nil {
		problems.Add(diag.Place{}, syntaxError(file, err))
		return nil
	}
	if len(documents) == 0 {
		return &node{File: file, Line: 1}
	}
	if len(documents) > 1 {
		problems.Add(diag.Place{}, diag.Place{File: file, Line: documents[1].Line}.Errorf("this `---` starts a second document, which would be ignored").
			WithHint("remove the line, or move what follows to a file of its own"))
	}
	c := converter{file: file, problems: problems, done: map[*yaml.Node]*node{}}
	if root := c.convert(documents[0].Content[0]); !c.failed {
		return root
	}
	return nil
}

// decodeAll leaves out documents with nothing in them, as after a closing `---`.
func decodeAll(text string) ([]*yaml.Node, error) {
	documents, err := decodeStrictly(text)
	if err != nil && gridBlock.MatchString(text) {
		return decodeStrictly(withGridsAsTyped(text))
	}
	return documents, err
}

func decodeStrictly(text string) ([]*yaml.Node, error) {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	var documents []*yaml.Node
	for {
		document := new(yaml.Node)
		if err := decoder.Decode(document); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return nil, err
		}
		if root := document.Content[0]; root.Kind != yaml.ScalarNode || root.Value != "" {
			documents = append(documents, document)
		}
	}
}

// converter makes the checks that the library skips when it decodes into nodes.
type converter struct {
	file     *diag.File
	problems *diag.List
	done     map[*yaml.Node]*node // anchors; nil while one is being converted
	failed   bool
}

func (c *converter) fail(problem *diag.Error) {
	if !c.failed {
		c.problems.Add(diag.Place{}, problem)
	}
	c.failed = true
}

func (c *converter) convert(y *yaml.Node) *node {
	n := &node{File: c.file, Line: y.Line, Column: y.Column, Width: 1, flow: y.Style&yaml.FlowStyle != 0, size: 1}
	if y.Kind == yaml.AliasNode {
		if c.done[y.Alias] == nil {
			c.fail(n.Errorf("`*%s` refers to itself", y.Value))
			return n
		}
		return c.done[y.Alias]
	}
	if y.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(y.Tag, "!!") {
		c.fail(n.Errorf("YAML takes `%s` for a tag and would drop it", y.Tag).WithHint("put the whole value in quotes"))
	}
	switch y.Kind {
	case yaml.SequenceNode:
		n.shape = list
		for _, item := range y.Content {
			n.items = append(n.items, c.child(n, item))
		}
	case yaml.MappingNode:
		c.convertMapping(n, y)
	default:
		n.shape, n.text, n.bare, n.Width = scalar, y.Value, y.Style == 0, utf8.RuneCountInString(y.Value)
		if n.bare && y.Value == "" {
			n.shape = empty
		} else if !n.bare {
			n.Width += 2
		}
	}
	if y.Anchor != "" {
		c.done[y] = n
	}
	return n
}

func (c *converter) child(parent *node, y *yaml.Node) *node {
	child := c.convert(y)
	parent.size = min(parent.size+child.size, mostNodes+1)
	parent.depth = max(parent.depth, 1+child.depth)
	if parent.depth > mostDepth {
		c.fail(parent.Errorf("this has lists or settings within each other, past the limit of %d deep", mostDepth))
	}
	if parent.size > mostNodes {
		c.fail(parent.Errorf("with its aliases written out, this passes the limit of a million values").WithHint("use fewer aliases"))
	}
	return child
}

func (c *converter) convertMapping(n *node, y *yaml.Node) {
	n.shape = mapping
	var merged []*node
	seen := map[string]*node{}
	for entry := range slices.Chunk(y.Content, 2) {
		key, value := c.child(n, entry[0]), c.child(n, entry[1])
		switch first := seen[key.text]; {
		case entry[0].Tag == "!!merge":
			merged = append(append(merged, value), value.items...)
		case first != nil:
			c.problems.Add(key.Place, key.Errorf("`%s` is already set on line %d", key.text, first.Line).
				WithHint("keep one of them; a new worksheet or section starts with `- `"))
		default:
			seen[key.text], n.pairs = key, append(n.pairs, pair{key, value})
		}
	}
	for _, source := range merged {
		if source.shape == scalar {
			c.fail(source.Errorf("`<<` takes settings, such as `<<: *name`"))
		}
		for _, p := range source.pairs {
			if seen[p.key.text] == nil && !c.failed {
				seen[p.key.text], n.pairs = p.key, append(n.pairs, p)
			}
		}
	}
}

// rest is what follows the node on its line.
func (n *node) rest() string {
	line := n.File.Line(n.Line)
	skip := n.Column - 1 + len([]rune(n.text))
	for ; skip > 0 && line != ""; skip-- {
		_, size := utf8.DecodeRuneInString(line)
		line = line[size:]
	}
	return line
}
