package roster

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"worksheets/internal/fold"
)

// Column names a column by its header or, if it has a Number, by that, counted from 1.
type Column struct {
	Header string
	Number int
}

// DuplicatePolicy is the treatment of rows that may repeat a pupil. The zero value raises a question.
type DuplicatePolicy string

// The values of `duplicates`.
const (
	MergeDuplicates DuplicatePolicy = "merge"
	KeepDuplicates  DuplicatePolicy = "keep"
)

// Form holds a config's settings for reading its roster. Every field is optional.
type Form struct {
	File       string   // as it was written, for hints
	Sheet      string   // of a workbook
	Name       []Column // joined in this order
	Group      *Column
	Skip       []string // the names or roles of rows that are not pupils; empty but not nil if every row is one
	Keep       []string // the names or roles of rows that are pupils, although they would raise a question
	Duplicates DuplicatePolicy
	Groups     []string // the names of the worksheet's groups
}

func (f Form) withSheet(name string) Form {
	f.Sheet = name
	return f
}

func (f Form) withName(columns ...Column) Form {
	f.Name = columns
	return f
}

func (f Form) withGroup(column Column) Form {
	f.Group = &column
	return f
}

// withSkip appends labels to Skip. With no labels, it turns a nil Skip into an empty one.
func (f Form) withSkip(labels ...string) Form {
	f.Skip = appendLabels(f.Skip, labels)
	return f
}

func (f Form) withKeep(labels ...string) Form {
	f.Keep = appendLabels(f.Keep, labels)
	return f
}

func (f Form) withDuplicates(policy DuplicatePolicy) Form {
	f.Duplicates = policy
	return f
}

// isEveryRowPupil reports whether the config has `skip: []`.
func (f Form) isEveryRowPupil() bool { return f.Skip != nil && len(f.Skip) == 0 }

// hasGroup reports whether name is one of Groups, in any letter case.
func (f Form) hasGroup(name string) bool {
	name = fold.Case(name)
	return slices.ContainsFunc(f.Groups, func(group string) bool { return fold.Case(group) == name })
}

// formatSetting returns the form as a `roster` key in YAML, between backticks.
func (f Form) formatSetting() string {
	settings := []string{"file: " + formatScalar(f.File)}
	if f.Sheet != "" {
		settings = append(settings, "sheet: "+formatScalar(f.Sheet))
	}
	if f.Name != nil {
		settings = append(settings, "name: "+formatList(f.Name, formatColumn))
	}
	if f.Group != nil {
		settings = append(settings, "group: "+formatColumn(*f.Group))
	}
	if f.Skip != nil {
		settings = append(settings, "skip: "+formatList(f.Skip, formatScalar))
	}
	if f.Keep != nil {
		settings = append(settings, "keep: "+formatList(f.Keep, formatScalar))
	}
	if f.Duplicates != "" {
		settings = append(settings, "duplicates: "+string(f.Duplicates))
	}
	return "`roster: {" + strings.Join(settings, ", ") + "}`"
}

func formatColumn(column Column) string {
	if column.Number > 0 {
		return strconv.Itoa(column.Number)
	}
	return formatScalar(column.Header)
}

func formatList[T any](items []T, formatItem func(T) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = formatItem(item)
	}
	return "[" + strings.Join(texts, ", ") + "]"
}

var (
	plainScalar = regexp.MustCompile(`^\pL[\pL\pM\d ._/-]*$`)
	// needsEscapes matches a backtick, which would end the setting in a hint, and the characters that YAML forbids.
	needsEscapes = regexp.MustCompile("[`\\pC]")
)

// formatScalar returns text as a YAML scalar that can stand inside brackets or braces.
func formatScalar(text string) string {
	switch {
	case plainScalar.MatchString(text) && !strings.EqualFold(text, "null"):
		return text
	case needsEscapes.MatchString(text):
		return strings.ReplaceAll(strconv.Quote(text), "`", `\x60`)
	}
	return "'" + strings.ReplaceAll(text, "'", "''") + "'"
}

// labelSet holds the entries of `skip` or `keep`, which match in any letter case, accents and spacing.
type labelSet map[string]bool

func newLabelSet(labels []string) labelSet {
	set := labelSet{}
	for _, label := range labels {
		set[fold.Name(label)] = true
	}
	return set
}

func (s labelSet) containsLabel(label string) bool { return len(s) > 0 && s[fold.Name(label)] }

// appendLabels returns a non-nil copy of labels, followed by the additions that it does not already match.
func appendLabels(labels, additions []string) []string {
	result, set := append([]string{}, labels...), newLabelSet(labels)
	for _, label := range additions {
		if key := fold.Name(label); !set[key] {
			result, set[key] = append(result, label), true
		}
	}
	return result
}
