// Package config reads YAML configs, templates and languages into checked values
// that remember their place in the file. It alone imports the YAML library.
package config

import (
	"cmp"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"worksheets/internal/diag"
	"worksheets/internal/fold"
)

// DefaultSeed is the seed of a config that names none.
const DefaultSeed = "worksheets"

// Config is one file.
type Config struct {
	Title, Seed Text
	Worksheets  []*Worksheet
	Inputs      []string // this file and every file that it names

	defaults, list *node
	included       []Text
}

// Places says where each key's value was written.
type Places map[string]diag.Place

// First returns the place of the first of the keys that was written, or else the
// place of the settings that lack them.
func (p Places) First(keys ...string) diag.Place {
	for _, key := range keys {
		if place, ok := p[key]; ok {
			return place
		}
	}
	return p[""]
}

// Worksheet is one entry of `worksheets`, with what it inherits.
type Worksheet struct {
	Options
	OwnTitle bool // the title is not inherited
	Template Template
	Language Language
	At       Places
	Sections []Section
	Groups   []*Group

	base layer
}

// Section is one entry of `sections`, or all of a worksheet that has none.
type Section struct {
	Title, Instructions Text
	PerPage             int
	At                  Places

	own        layer
	isImplicit bool // it stands for a worksheet that has no `sections`
}

// Group is one entry of `groups`.
type Group struct {
	Name     Text
	Template *Template // if it has a look of its own
	own      layer
}

var topKeys = []key[Config]{
	one("title", "", printedText, func(c *Config, v Text) { c.Title = v },
		"Heads the site, titles worksheets that have no title, and is the footer of the others.").
		shown(aboutWords, "Title of the whole set"),
	one("seed", "`"+DefaultSeed+"`", plainText, func(c *Config, v Text) { c.Seed = v },
		"Any text. The same seed gives the same puzzles, and another gives new ones.").
		shown(aboutPuzzles, "Seed, which picks the puzzles"),
	one("include", "", listOf(filePath), func(c *Config, v []Text) { c.included = v },
		"Config files whose `defaults` come before this file's, such as a department's. A later one wins.").
		shown(aboutPrinting, "Shared settings to include"),
	one("defaults", "", nested(Schema{Type: "object", Ref: "#/definitions/defaults"}), func(c *Config, v *node) { c.defaults = v },
		"Settings that every worksheet inherits."),
	one("worksheets", "", nested(Schema{Type: "array", Items: &Schema{Ref: "#/definitions/worksheet"}}), func(c *Config, v *node) { c.list = v },
		"The list of worksheets."),
}

type loader struct {
	files     fs.FS
	config    *Config
	problems  diag.List
	templates map[string]Template
	languages map[string]Language
	layers    map[layerKey]layer
	reading   []string // the files that led to the one in hand
}

func newLoader(files fs.FS, c *Config) *loader {
	return &loader{files: files, config: c, templates: map[string]Template{}, languages: map[string]Language{}, layers: map[layerKey]layer{}}
}

// Load reads a config. It returns as much as it could read along with every mistake,
// so that later stages can add theirs in the same run.
func Load(files fs.FS, path string) (*Config, diag.List) {
	c := &Config{Inputs: []string{path}, Seed: Text{Value: DefaultSeed}}
	data, err := diag.ReadFile(files, path, mostConfigMiB)
	if err != nil {
		return c, diag.List{mistake("%s", err)}
	}
	l := newLoader(files, c)
	l.reading = []string{filepath.ToSlash(filepath.Clean(path))}
	if root := parseYAML(path, data, &l.problems); root != nil {
		l.readTop(c, root)
	}
	return c, blameLookalikes(l.problems)
}

func (l *loader) readTop(c *Config, root *node) {
	lost := readInto(c, root, topKeys, &l.problems)
	defaults := l.defaults(c)
	if c.list == nil && !slices.Contains(lost, "worksheets") {
		l.problems.Add(root.Place, mistake("this config has no `worksheets`").WithHint("add the line `worksheets:` and, under it, `  - order: 4`"))
	}
	sections := 0
	for _, item := range l.items(c.list, "worksheets") {
		w := l.worksheet(item, defaults)
		sections += len(w.Sections) * max(1, len(w.Groups))
		if sections > MostPuzzles {
			l.problems.Add(item.Place, &TooMany{})
			c.Worksheets = nil
			break
		}
		c.Worksheets = append(c.Worksheets, w)
	}
}

// TooMany is the mistake of passing MostPuzzles, after which nothing more is planned.
type TooMany struct{ At diag.Place }

func (t *TooMany) Error() string { return t.Unwrap().Error() }

func (t *TooMany) Unwrap() error {
	return t.At.Errorf("this passes the limit of 100,000 puzzles in one build").
		WithHint("lists multiply, and every pupil or version gets them all: shorten them, lower `count`, or make several builds")
}

func (l *loader) items(n *node, name string) []*node {
	if n == nil {
		return nil
	}
	if len(n.items) == 0 {
		l.problems.Add(n.Place, mistake("`%s` is a list with at least one entry", name).WithHint("start each entry with a dash, as in `- order: 4`"))
	}
	return n.items
}

func (l *loader) worksheet(n *node, defaults []layer) *Worksheet {
	own := l.layer(n, inWorksheet, worksheetDepth)
	layers := append(slices.Clip(defaults), own)
	w := &Worksheet{OwnTitle: own.has("title")}
	for _, nearer := range layers {
		w.base = nearer.over(w.base)
	}
	s := w.base.settings()
	w.Options, w.At = s.Options, w.base.places(n.Place)

	if s.roster != nil {
		if class, err := readRoster(s.roster); err != nil {
			l.problems.Add(s.roster.Place, err)
			w.base.unsound = true
		} else {
			w.Roster = class
		}
	}

	w.Template, w.Language = l.styled(l.template(s.template), layers...), l.language(s.language)

	for _, item := range l.items(s.sections, "sections") {
		section := Section{own: l.layer(item, inSection, sectionDepth)}
		whole, written := section.own.over(w.base), section.own.settings()
		section.Title, section.Instructions = written.Title, written.Instructions
		section.PerPage, section.At = whole.settings().PerPage, whole.places(item.Place)
		w.Sections = append(w.Sections, section)
	}
	if w.Sections == nil {
		w.Sections = []Section{{PerPage: w.PerPage, At: w.At, isImplicit: true}}
	}
	l.readGroups(w, s.groups)
	l.noteInputs(w)
	l.checkClashes(w, own)
	l.checkPlaceholders(w)
	return w
}

func (l *loader) noteInputs(w *Worksheet) {
	paths := append(w.Template.fonts(), w.Logo)
	for _, group := range w.Groups {
		paths = append(paths, cmp.Or(group.Template, &w.Template).fonts()...)
	}
	if w.Roster != nil {
		paths = append(paths, w.Roster.Path)
	}
	for _, path := range paths {
		if path.Value != "" && !slices.Contains(l.config.Inputs, path.Value) {
			l.config.Inputs = append(l.config.Inputs, path.Value)
		}
	}
}

func (l *loader) readGroups(w *Worksheet, n *node) {
	if n == nil {
		return
	}
	if len(n.pairs) == 0 {
		l.problems.Add(n.Place, mistake("`groups` gives each group's name and its settings").WithHint("for example `support: {order: 3}`, without a dash"))
	}
	seen := map[string]string{}
	for _, p := range n.pairs {
		name, err := plainText.parse(p.key)
		folded := fold.Case(name.Value)
		if first, taken := seen[folded]; taken {
			err = mistake("the groups `%s` and `%s` have one name, since letter case does not count", first, name.Value).
				WithHint("rename one of them")
		}
		seen[folded] = name.Value
		l.problems.Add(p.key.Place, err)
		own := l.layer(p.value, inGroup, groupDepth)
		w.Groups = append(w.Groups, &Group{name, l.groupTemplate(w.Template, own), own})
	}
}

func (l *loader) checkClashes(w *Worksheet, own layer) {
	if w.Split && w.Key == AppendedKey {
		l.problems.Add(w.At["key"], mistake("`key: appended` with `split` would put the answers in a pupil's file").WithHint("use `key: separate`"))
	}
	if w.Slides && w.Roster != nil && w.PuzzleSets == 0 {
		l.problems.Add(w.At["slides"], mistake("`slides` are for the whole class, but with a `roster` every pupil has other puzzles").
			WithHint("add `puzzle_sets: 1`, or remove `slides`"))
	}
	if own.has("puzzle_sets") && w.Roster == nil && !w.base.unsound {
		l.problems.Add(w.At["puzzle_sets"], mistake("`puzzle_sets` has no pupils to share them").WithHint("add a `roster`, or write `versions` in its place"))
	}
	for name, set := range map[string]bool{"explain": w.Explain, "key_per_page": w.KeyPerPage > 0} {
		if set && w.Key == NoKey && own.has(name) {
			l.problems.Add(w.At[name], mistake("`%s` has nothing to do with `key: none`", name).WithHint("remove one of them"))
		}
	}
}

// checkPlaceholders refuses those that would print as nothing, in every text that the worksheet prints.
func (l *loader) checkPlaceholders(w *Worksheet) {
	if w.base.unsound || w.Roster != nil && w.PuzzleSets > 0 {
		return
	}
	idle := "{pupil}"
	problem := mistake("`{pupil}` has no name to print").WithHint("add a `roster` to every worksheet that prints this, or remove it")
	if w.Roster != nil {
		idle = "{version}"
		problem = mistake("`{version}` has no letter to print, since a `roster` gives each sheet a name").WithHint("write `{pupil}`, or remove it")
	}
	texts := []Text{w.Title, w.Instructions, w.Footer}
	if w.Title.Value == "" || w.Footer.Value == "" || w.Cover {
		texts = append(texts, l.config.Title)
	}
	for _, section := range w.Sections {
		texts = append(texts, section.Title, section.Instructions)
	}
	for _, text := range texts {
		if strings.Contains(text.Value, idle) {
			l.problems.Add(text.At, problem)
		}
	}
}

// Read returns a config's text.
func Read(files fs.FS, path string) (string, error) {
	data, err := diag.ReadFile(files, path, mostConfigMiB)
	if err != nil {
		return "", err
	}
	file, err := diag.Decode(path, data, saveAsUTF8)
	if err != nil {
		return "", err
	}
	return file.Text, nil
}
