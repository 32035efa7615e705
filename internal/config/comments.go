package config

import (
	"errors"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// notes are a config's comments and empty lines, by the line that they stand on or before.
// The YAML library would keep most comments, but moves some and drops the empty lines.
type notes struct {
	before map[int][]string
	beside map[int]string // padded to its column
	end    int            // stands for the end of the file
}

// tree returns the config's nodes without their comments, and the comments.
func (d Document) tree() (*yaml.Node, notes) {
	root := &yaml.Node{Kind: yaml.MappingNode}
	comments, starts := map[string]bool{}, map[int]bool{}
	documents, _ := decodeAll(d.text) // Open has read it
	for _, document := range documents {
		root = document.Content[0]
		visit(document, func(n *yaml.Node) {
			for line := range strings.Lines(n.HeadComment + "\n" + n.LineComment + "\n" + n.FootComment) {
				comments[strings.TrimSpace(line)] = true
			}
			n.HeadComment, n.LineComment, n.FootComment, n.Tag = "", "", "", ""
			if n.Style == yaml.FoldedStyle { // which the library would give another empty line each time
				n.Style = yaml.LiteralStyle
			}
			starts[n.Line] = starts[n.Line] || n.Kind == yaml.ScalarNode || n.Kind == yaml.AliasNode || n.Style == yaml.FlowStyle
		})
	}
	lines := strings.Split(strings.TrimRight(d.text, "\n"), "\n")
	all := notes{map[int][]string{}, map[int]string{}, len(lines) + 1}
	var waiting []string
	for i, line := range lines {
		trimmed := strings.TrimSpace(line)
		if trimmed == "" || trimmed[0] == '#' && (comments[trimmed] || documents == nil) {
			waiting = append(waiting, line)
			continue
		}
		comment := trailingComment(line, comments)
		if starts[i+1] {
			all.before[i+1], all.beside[i+1], waiting = waiting, comment, nil
		} else { // inside a long value
			waiting = append(withoutEmpty(waiting), withoutEmpty([]string{comment})...)
		}
	}
	all.before[all.end] = waiting
	return root, all
}

func trailingComment(line string, comments map[string]bool) string {
	for i, r := range line {
		if r == '#' && comments[strings.TrimSpace(line[i:])] {
			return strings.Repeat(" ", utf8.RuneCountInString(line[:i])) + line[i:]
		}
	}
	return ""
}

func withoutEmpty(lines []string) []string {
	return slices.DeleteFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" })
}

func (n notes) forget(removed []*yaml.Node) {
	for _, top := range removed {
		visit(top, func(node *yaml.Node) {
			delete(n.before, node.Line)
			delete(n.beside, node.Line)
		})
	}
}

// keep drops the comments that are not wanted.
func (n notes) keep(wanted func(comment string) bool) {
	isUnwanted := func(line string) bool { return strings.TrimSpace(line) != "" && !wanted(strings.TrimSpace(line)) }
	for at, lines := range n.before {
		n.before[at] = slices.DeleteFunc(lines, isUnwanted)
	}
	maps.DeleteFunc(n.beside, func(_ int, comment string) bool { return isUnwanted(comment) })
}

// write returns the nodes as text, with each note at the line of the node that it was with.
func (n notes) write(root *yaml.Node) (string, error) {
	var plain strings.Builder
	encoder := yaml.NewEncoder(&plain)
	encoder.SetIndent(2)
	if err := errors.Join(encoder.Encode(root), encoder.Close()); err != nil {
		return "", err
	}
	again, err := decodeStrictly(plain.String())
	if err != nil { // such as an alias whose anchor has gone
		return "", errTangled
	}
	origins := map[int]int{}
	trace(root, again[0].Content[0], origins)
	n.rehome(origins)

	var text strings.Builder
	lines := append(strings.Split(strings.TrimSuffix(plain.String(), "\n"), "\n"), "")
	origins[len(lines)] = n.end
	depth := math.MaxInt // that a comment may have, so as not to become a line of a block of text
	for i, line := range lines {
		origin, isStart := origins[i+1]
		for _, note := range n.before[origin] {
			text.WriteString(note[max(0, indentOf(note)-depth):] + "\n")
		}
		if comment := n.beside[origin]; comment != "" {
			line += " " + comment[min(indentOf(comment), utf8.RuneCountInString(line)+1):]
		}
		text.WriteString(line + "\n")
		delete(n.before, origin)
		delete(n.beside, origin)
		if opensBlock.MatchString(line) {
			depth = indentOf(line)
		} else if isStart {
			depth = math.MaxInt
		}
	}
	return strings.Trim(text.String(), "\n") + "\n", nil
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// trace notes, for each new line, the old line of the first value on it.
func trace(old, written *yaml.Node, origins map[int]int) {
	if origins[written.Line] == 0 && (len(old.Content) == 0 || old.Style == yaml.FlowStyle) {
		origins[written.Line] = old.Line
	}
	for i := range min(len(old.Content), len(written.Content)) {
		trace(old.Content[i], written.Content[i], origins)
	}
}

// rehome hands the notes of lines that have gone to the next line that has not.
func (n notes) rehome(origins map[int]int) {
	stays := map[int]bool{n.end: true}
	for _, origin := range origins {
		stays[origin] = true
	}
	var waiting []string
	for line := 1; line <= n.end; line++ {
		if stays[line] {
			n.before[line], waiting = append(waiting, n.before[line]...), nil
		} else {
			waiting = slices.Concat(waiting, n.before[line], withoutEmpty([]string{n.beside[line]}))
		}
	}
}
