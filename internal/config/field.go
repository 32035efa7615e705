package config

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"worksheets/internal/wording"
)

// topic is the part of the app's form that a key stands in. A key that has none is about puzzles.
type topic int

const (
	aboutWords topic = iota - 1
	aboutPuzzles
	aboutClass
	aboutKey
	aboutPrinting
	aboutLook
)

func (t topic) String() string {
	return [...]string{"Words and language", "Numbers and clues", "Class", "Answer key", "Printing", "Logo and style"}[t-aboutWords]
}

// look is how a key stands in the app's form. A key needs none of it to appear there.
type look struct {
	topic       topic
	label       string
	valueLabels []string // the label of "*" is a format for every other value
	isCommon    bool
}

// Control is what a form edits a key with.
type Control string

const (
	textControl   Control = "text"
	linesControl  Control = "lines"
	choiceControl Control = "choice"
	fileControl   Control = "file"
	blockControl  Control = "block" // holds keys of its own
)

// Field is a key, as a form shows it.
type Field struct {
	Key      string   `json:"key"`
	Label    string   `json:"label"`
	Topic    string   `json:"topic"`
	Help     string   `json:"help"`
	Fallback string   `json:"fallback"`
	Control  Control  `json:"control"`
	Options  []Option `json:"options,omitempty"` // for text, only suggestions
	IsList   bool     `json:"isList"`
	IsCommon bool     `json:"isCommon"`
}

// Option is a value and its label.
type Option struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

// Fields lists the fields of each kind of Block.
var Fields = sync.OnceValue(func() map[string][]Field {
	return map[string][]Field{
		"top": fieldsOf(topKeys), "defaults": fieldsOf(inDefaults), "worksheet": fieldsOf(inWorksheet),
		"section": fieldsOf(inSection), "group": fieldsOf(inGroup), "roster": fieldsOf(rosterKeys), "style": fieldsOf(styleKeys),
	}
})

func fieldsOf[S any](keys []key[S]) (fields []Field) {
	for _, k := range slices.SortedStableFunc(slices.Values(keys), func(a, b key[S]) int { return int(a.topic - b.topic) }) {
		fields = append(fields, k.field(keys))
	}
	return fields
}

// Code matches what a message or a meaning quotes from a config.
var Code = regexp.MustCompile("`([^`]*)`")

var markdownLink = regexp.MustCompile(`\[([^]]*)]\([\w.]*#[\w-]*\)`)

func (k key[S]) field(siblings []key[S]) Field {
	f := Field{Key: k.name, Label: cmp.Or(k.label, inWords(k.name)), Topic: k.topic.String(), IsCommon: k.isCommon}
	single := k.schema
	f.IsList = len(single.AnyOf) == 2 && single.AnyOf[1].Items != nil
	if f.IsList {
		single = single.AnyOf[0]
	}
	values, isClosed := single.values()
	f.Control = cmp.Or(k.schema.control, single.control, textControl)
	if isClosed {
		f.Control = choiceControl
	}
	if f.Control == textControl {
		values = nil
		for pair := range slices.Chunk(k.valueLabels, 2) {
			values = append(values, pair[0])
		}
	}
	for _, value := range values {
		f.Options = append(f.Options, Option{value, k.labelOf(value)})
	}
	f.Help = Code.ReplaceAllStringFunc(markdownLink.ReplaceAllString(k.meaning, "$1"), func(code string) string {
		code = strings.Trim(code, "`")
		if other := find(siblings, code); other != nil && other.name != k.name {
			code = cmp.Or(other.label, inWords(code))
		}
		return "“" + code + "”"
	})
	f.Fallback = strings.Trim(k.fallback, "`\"")
	if f.Control == choiceControl && slices.Contains(values, f.Fallback) {
		f.Fallback = k.labelOf(f.Fallback)
	} else if strings.Contains(f.Fallback, " ") {
		f.Fallback = "Automatic"
	}
	return f
}

// mostOptions is the longest range of numbers that is offered one by one, in a form or a hint.
const mostOptions = 20

// values lists the words that a schema names, and reports whether it takes no others.
func (s Schema) values() (values []string, isClosed bool) {
	switch {
	case s.Type == "boolean":
		return []string{"true", "false"}, true
	case s.Type == "integer" && *s.Maximum-*s.Minimum < mostOptions:
		for n := *s.Minimum; n <= *s.Maximum; n++ {
			values = append(values, strconv.Itoa(n))
		}
		return values, true
	case s.Enum != nil:
		return slices.DeleteFunc(slices.Clone(s.Enum), func(word string) bool { return word == "yes" || word == "no" }), true
	}
	isClosed = s.AnyOf != nil
	for _, one := range s.AnyOf {
		more, closed := one.values()
		values, isClosed = append(values, more...), isClosed && closed
	}
	return values, isClosed
}

func (l look) labelOf(value string) string {
	for pair := range slices.Chunk(append([]string{"true", "Yes", "false", "No"}, l.valueLabels...), 2) {
		switch pair[0] {
		case value:
			return pair[1]
		case "*":
			return fmt.Sprintf(pair[1], value)
		}
	}
	return inWords(value)
}

func inWords(name string) string {
	return wording.Capitalised(strings.NewReplacer("_", " ", "-", " ").Replace(name))
}

// FieldNear finds the nearest block around a path that takes a key, and returns the key's field and path.
func FieldNear(at Path, name string) (Field, Path, bool) {
	for length := len(at); length > 0; length-- {
		kind := map[string]string{"defaults": "defaults", "roster": "roster", "style": "style"}[at[length-1]]
		if length > 1 && kind == "" {
			kind = map[string]string{"worksheets": "worksheet", "sections": "section", "groups": "group"}[at[length-2]]
		}
		if i := slices.IndexFunc(Fields()[kind], func(f Field) bool { return f.Key == name }); i >= 0 {
			return Fields()[kind][i], at[:length].with(name), true
		}
	}
	return Field{}, nil, false
}

var (
	rosterForm  = regexp.MustCompile(`^\{file: .*?, (\w+: .*)\}$`)
	byNumber    = regexp.MustCompile(`name: (\[[\d, ]+])`)
	rosterWords = strings.NewReplacer("name: ", "names under the heading ", "group: ", "groups in ", "sheet: ", "the sheet ",
		"skip: []", "keep every row as it is", "skip: ", "leave out ", "keep: ", "keep ",
		"duplicates: merge", "merge repeated pupils", "duplicates: keep", "keep repeated pupils", "[", "", "]", "")
)

// Says words a setting as the form shows it.
func (f Field) Says(value string) string {
	if i := slices.IndexFunc(f.Options, func(o Option) bool { return o.Value == value }); i >= 0 {
		value = f.Options[i].Label
	} else if value == "[]" {
		value = "none"
	} else if form := rosterForm.FindStringSubmatch(value); form != nil {
		return wording.Capitalised(rosterWords.Replace(byNumber.ReplaceAllString(form[1], "names in column $1")))
	}
	return f.Label + ": " + value
}
