package config

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"worksheets/internal/diag"
	"worksheets/internal/generate"
	"worksheets/templates"
)

// syntax is how one type of value is written.
type syntax[T any] struct {
	parse  func(*node) (T, error)
	schema Schema
}

// key declares a setting of an S. Parsing, inheritance, hints, the schema and the
// reference all come from it.
type key[S any] struct {
	name, fallback, meaning string
	schema                  Schema
	read                    func(*node) ([]choice[S], error)

	setting  generate.Setting // as the generator knows it
	excludes []string         // keys that cannot hold with this one: the nearer wins
	resets   []string         // keys that are not inherited past this one
	idleWhen []condition

	look // in the app's form
}

// shown gives a key its plain label, and any values theirs, as value and label in turn.
func (k key[S]) shown(topic topic, label string, valueLabels ...string) key[S] {
	k.topic, k.label, k.valueLabels = topic, label, valueLabels
	return k
}

// upFront marks one of the few common choices.
func (k key[S]) upFront() key[S] {
	k.isCommon = true
	return k
}

func (k key[S]) is(setting generate.Setting) key[S] {
	k.setting = setting
	return k
}

func (k key[S]) excluding(names ...string) key[S] {
	k.excludes = names
	return k
}

func (k key[S]) resetting(names ...string) key[S] {
	k.resets = names
	return k
}

func (k key[S]) unless(conditions ...condition) key[S] {
	k.idleWhen = conditions
	return k
}

// choice is one value of a key. A list gives several.
type choice[S any] struct {
	at  diag.Place
	set func(*S)
}

// one declares a key that takes a single value.
func one[S, T any](name, fallback string, s syntax[T], set func(*S, T), meaning string) key[S] {
	return key[S]{name: name, fallback: fallback, meaning: meaning, schema: s.schema, read: func(n *node) ([]choice[S], error) {
		value, err := s.parse(n)
		return []choice[S]{{n.Place, func(target *S) { set(target, value) }}}, err
	}}
}

// each declares a key that also takes a list, which means each of its values.
func each[S, T any](name, fallback string, s syntax[T], set func(*S, T), meaning string) key[S] {
	k := one(name, fallback, s, set, meaning)
	single := k.read
	k.schema = Schema{AnyOf: []Schema{s.schema, {Type: "array", Items: &s.schema}}}
	k.read = func(n *node) ([]choice[S], error) {
		if n.shape != list {
			return single(n)
		}
		if err := checkList(n); err != nil {
			return nil, err
		}
		var choices []choice[S]
		var problems diag.List
		for _, item := range n.items {
			read, err := single(item)
			choices = append(choices, read...)
			problems.Add(item.Place, err)
		}
		return choices, problems.Err()
	}
	return k
}

// checkList refuses `[0,3, 0,5]`, where some commas can only be decimal marks.
func checkList(n *node) error {
	if len(n.items) == 0 {
		return n.Errorf("this list is empty").WithHint("put a value in it, or remove the line")
	}
	var tight, spaced *node
	for i, item := range n.items[1:] {
		before := n.items[i]
		if item.Line != before.Line || item.Column > before.Column+before.Width+1 {
			spaced = item
		} else if strings.IndexAny(item.text, "0123456789") == 0 && strings.Trim(before.text, "-−0123456789") == "" {
			tight = before
		}
	}
	if tight != nil && spaced != nil {
		return tight.Errorf("this comma could be a decimal mark or could separate two values").
			WithHint("in a list, write decimals with a point, and put a space after every comma")
	}
	return nil
}

// entry is a key as it was written in one place.
type entry[S any] struct {
	*key[S]
	at      diag.Place // of the key
	value   *node
	choices []choice[S]
}

func find[S any](keys []key[S], name string) *key[S] {
	if i := slices.IndexFunc(keys, func(k key[S]) bool { return k.name == name }); i >= 0 {
		return &keys[i]
	}
	return nil
}

func names[S any](keys []key[S]) []string {
	all := make([]string, len(keys))
	for i, k := range keys {
		all[i] = k.name
	}
	return all
}

// readEntries reads the keys of a mapping. It also returns the names that it could
// not use, or for an unknown one the name that was probably meant.
func readEntries[S any](n *node, keys []key[S], problems *diag.List) (entries []entry[S], lost []string) {
	if n.shape != mapping && n.shape != empty {
		problem := n.Errorf("settings belong here, one `setting: value` on each line")
		if key, value, found := strings.Cut(strings.Fields(n.text + " x")[0], ":"); found {
			problem.Hint = "put a space after the colon: `" + key + ": " + value + "`"
		}
		if slices.Contains(templates.Names(), n.text) {
			problem.Hint = "did you mean `template: " + n.text + "`?"
		}
		problems.Add(n.Place, problem)
		return nil, names(keys)
	}
	for _, p := range n.pairs {
		k := find(keys, p.key.text)
		if k == nil {
			meant := nearest(p.key.text, names(keys))
			problems.Add(p.key.Place, unknownKey(p.key, meant, names(keys)))
			lost = append(lost, meant)
			continue
		}
		choices, err := k.read(p.value)
		if p.value.shape == empty && k.schema.Type != "object" {
			err = noValue(p)
		}
		if err != nil {
			problems.Add(p.value.Place, err)
			lost = append(lost, k.name)
		} else {
			entries = append(entries, entry[S]{k, p.key.Place, p.value, choices})
		}
	}
	return entries, lost
}

// readInto is readEntries for keys that take a single value, which it sets in target.
func readInto[S any](target *S, n *node, keys []key[S], problems *diag.List) (lost []string) {
	entries, lost := readEntries(n, keys, problems)
	for _, e := range entries {
		e.choices[0].set(target)
	}
	return lost
}

func noValue(p pair) error {
	problem := p.key.Errorf("`%s` has no value", p.key.text)
	if _, comment, found := strings.Cut(p.key.rest(), "#"); found && comment != "" && comment[0] != ' ' {
		return problem.WithHint("`#` starts a comment, so put the value in quotes: %s: \"#%s\"", p.key.text, strings.TrimSpace(comment))
	}
	return problem.WithHint("give it one, or remove the line")
}

func unknownKey(key *node, meant string, known []string) error {
	if home := homeOf(key.text); home != "" {
		return key.Errorf("`%s` does not belong here", key.text).WithHint("put it %s", home)
	}
	problem := key.Errorf("there is no setting called `%s`", key.text)
	if meant != "" {
		return problem.WithHint("did you mean `%s`?", meant)
	}
	return problem.WithHint("the settings here are %s", strings.Join(known, ", "))
}

// synonyms are words that teachers try for a key or a value, too unlike it to be found by spelling.
var synonyms = map[string]string{
	"size": "order", "level": "difficulty", "gaps": "blanks", "sum": "total", "ratio": "blank_ratio", "puzzles": "count",
	"answers": "key", "answer_key": "key", "pupils": "roster", "students": "roster", "class": "roster", "page_size": "paper",

	"no": "none", "false": "none", "yes": "separate", "true": "separate", "multiplication": "product", "addition": "sum",
	"english": "en", "chinese": "zh", "spanish": "es", "french": "fr", "german": "de", "portuguese": "pt",
}

// nearest returns the known word that is closest to a mistyped one, if any is close.
func nearest(word string, known []string) string {
	word = strings.ToLower(word)
	if slices.Contains(known, synonyms[word]) {
		return synonyms[word]
	}
	best, distance := "", 2+len(word)/4
	for _, candidate := range known {
		if len(word) > 2*len(candidate)+2 {
			continue
		}
		if d := levenshtein.ComputeDistance(word, candidate); d < distance {
			best, distance = candidate, d
		}
	}
	return best
}
