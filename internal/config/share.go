package config

import (
	"fmt"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// Sharing says what a copy of a config may keep.
type Sharing struct {
	HasName       func(text string) bool
	IsHarmless    func(comment string) bool
	ForThisDevice bool // so it keeps harmless comments, and files other than rosters
}

// Shared is a copy of a config that may leave the page.
type Shared struct {
	Text    string   `json:"text"`
	Files   []string `json:"files,omitempty"`
	LeftOut []string `json:"leftOut,omitempty"` // in plain words
}

// Share copies a config without pupils' names. It keeps only what it understands, since
// a name may stand under a mistyped key, in the wrong place, or in a comment.
func (d Document) Share(s Sharing) (Shared, error) {
	_, notes := d.tree()
	c := copier{Sharing: s, needsRoster: strings.Contains(d.text, "{pupil}")}
	notes.keep(func(comment string) bool {
		if !s.IsHarmless(comment) {
			c.leave("your comments")
		}
		return s.ForThisDevice && s.IsHarmless(comment)
	})
	var err error
	c.Text, err = notes.write(settingsOf(&c, d.root, topKeys))
	return c.Shared, err
}

type copier struct {
	Sharing
	Shared
	needsRoster bool
}

func (c *copier) leave(what string) {
	if !slices.Contains(c.LeftOut, what) {
		c.LeftOut = append(c.LeftOut, what)
	}
}

// shell copies a node without what it holds.
func shell(n *node, kind yaml.Kind) *yaml.Node {
	y := &yaml.Node{Kind: kind, Line: n.Line}
	if n.flow {
		y.Style = yaml.FlowStyle
	}
	return y
}

func (n *node) copy() *yaml.Node {
	if n.shape != list {
		y := word(n.text)
		y.Line = n.Line
		return y
	}
	y := shell(n, yaml.SequenceNode)
	for _, item := range n.items {
		y.Content = append(y.Content, item.copy())
	}
	return y
}

func settingsOf[S any](c *copier, n *node, keys []key[S]) *yaml.Node {
	y := shell(n, yaml.MappingNode)
	for _, p := range n.pairs {
		k := find(keys, p.key.text)
		if k == nil {
			c.leave("settings with mistakes")
		} else if value := valueFor(c, k, p.value); value != nil {
			y.Content = append(y.Content, p.key.copy(), value)
		}
	}
	return y
}

func valueFor[S any](c *copier, k *key[S], n *node) *yaml.Node {
	switch k.name {
	case "roster":
		c.leave("the class list")
		if c.needsRoster {
			return word("class.csv")
		}
		return nil
	case "defaults":
		return settingsOf(c, n, inDefaults)
	case "style":
		return settingsOf(c, n, styleKeys)
	case "worksheets":
		return c.list(n, inWorksheet)
	case "sections":
		return c.list(n, inSection)
	case "groups":
		return c.groups(n)
	}
	_, err := k.read(n)
	field, words := k.field(nil), n.words()
	isOption := slices.ContainsFunc(field.Options, func(o Option) bool { return strings.EqualFold(o.Value, n.text) })
	isOwn := (k.name == "template" || k.name == "language") && !isOption
	isFile := field.Control == fileControl || isOwn
	isFreeText := !isOption && (isFile || field.Control != choiceControl)
	switch {
	case err != nil || n.shape == mapping || isOwn && !strings.Contains(n.text, "."):
		c.leave("settings with mistakes")
		return nil
	case isFile && !c.ForThisDevice, isFreeText && slices.ContainsFunc(words, c.HasName):
		c.leave("the " + strings.ToLower(field.Label))
		return nil
	case isFile && k.name != "include": // an included file is not kept, since it may list pupils
		c.Files = append(c.Files, words...)
	}
	return n.copy()
}

func (c *copier) list(n *node, keys []key[settings]) *yaml.Node {
	y := shell(n, yaml.SequenceNode)
	for _, item := range n.items {
		y.Content = append(y.Content, settingsOf(c, item, keys))
	}
	return y
}

func (c *copier) groups(n *node) *yaml.Node {
	y := shell(n, yaml.MappingNode)
	for i, p := range n.pairs {
		name := p.key.copy()
		if p.key.shape != scalar || c.HasName(p.key.text) {
			c.leave("a group’s name")
			name = word(fmt.Sprint("Unnamed ", i+1))
		}
		y.Content = append(y.Content, name, settingsOf(c, p.value, inGroup))
	}
	return y
}

// Names returns the names that are typed in rosters, even in a worksheet that has a mistake.
func (d Document) Names() (names []string) {
	for _, block := range append(d.root.get("worksheets").entries(), pair{value: d.root.get("defaults")}) {
		class := block.value.get("roster")
		if class != nil && class.shape == list {
			names = append(names, class.words()...)
		}
		for _, key := range []string{"skip", "keep"} {
			if listed := class.get(key); listed != nil {
				names = append(names, listed.words()...)
			}
		}
	}
	return names
}
