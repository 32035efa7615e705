package batch

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"worksheets/internal/config"
	"worksheets/internal/diag"
	"worksheets/internal/fold"
	"worksheets/internal/render"
)

// ManifestName is the file that describes a build.
const ManifestName = "manifest.json"

// SlidesEnding follows a worksheet's name in the name of its slides.
const SlidesEnding = "-slides.pdf"

// File is one PDF.
type File struct {
	Path      string // within the output folder, with forward slashes
	Parts     render.Parts
	Worksheet *Worksheet
	Sheets    []*Sheet
}

// fileNames holds the names in one folder, folded, with the place that asked for each.
type fileNames map[string]diag.Place

// claim takes all the names or, if one is taken, none.
func (f fileNames) claim(at diag.Place, names ...string) (owner diag.Place, ok bool) {
	for _, name := range names {
		if owner, taken := f[fold.Case(name)]; taken {
			return owner, false
		}
	}
	for _, name := range names {
		f[fold.Case(name)] = at
	}
	return at, true
}

// deviceName matches what Windows keeps for devices, with any extension.
var deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)`)

const mostNameBytes = 120

// safeName makes text into a file name that is allowed, and harmless, on every system.
func safeName(text string) string {
	name := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.L, unicode.M, unicode.Nd) || strings.ContainsRune(" -_.,'’()+", r) {
			return r
		}
		return '_'
	}, text)
	name = strings.ToValidUTF8(name[:min(len(name), mostNameBytes)], "")
	name = strings.TrimRight(strings.TrimLeft(name, ". -"), ". ")
	if name == "" || deviceName.MatchString(name) {
		return "_" + name
	}
	return name
}

var (
	placeholders = regexp.MustCompile(`\{\pL+\}(['’]s\b)?|['’]`)
	notWords     = regexp.MustCompile(`[^\pL\pM\p{Nd}]+`)
)

func slug(title string) string {
	words := strings.Trim(notWords.ReplaceAllString(placeholders.ReplaceAllString(strings.ToLower(title), ""), "-"), "-")
	if words == "" {
		return ""
	}
	return safeName(words)
}

// name settles the name of a config's worksheet, and claims its files.
func (p *planner) name(w *config.Worksheet, index int, taken fileNames) string {
	name, at := strings.TrimSuffix(w.Name.Value, ".pdf"), w.At.First("name")
	if name != "" && name != safeName(name) {
		p.problems.Add(at, at.Errorf("`%s` cannot be a file name on every system", name).WithHint("try `name: %s`; `title` takes any text", cmp.Or(slug(name), "practice")))
	}
	if name == "" && w.OwnTitle {
		name, at = slug(w.Title.Value), w.Title.At
	}
	name = cmp.Or(name, fmt.Sprintf("worksheet-%d", index+1))
	files := []string{name, name + ".pdf", name + "-key.pdf", name + ".svg"}
	if w.Slides {
		files = append(files, name+SlidesEnding)
	}
	if owner, ok := taken.claim(at, files...); !ok {
		p.problems.Add(at, at.Errorf("the files of `%s` would overwrite those of the worksheet at %s", name, owner).WithHint("give one of them another `name`"))
	} else if fold.Case(name) == ManifestName || fold.Case(name) == "index.html" {
		p.problems.Add(at, at.Errorf("`%s` is the name of another file of the build", name).WithHint("choose another `name`"))
	}
	return name
}

func (p *planner) planFiles(w *Worksheet) {
	key := w.config.Key
	if p.options.Public && !p.options.Keys {
		key = config.NoKey
	} else if p.options.Public && key == config.AppendedKey {
		key = config.SeparateKey // the file that a child downloads never holds answers
	}
	if p.options.Pupil != "" {
		w.planReprint(p.options.Pupil, key != config.NoKey)
		for _, s := range w.Sheets {
			if name, asked := fold.Name(s.Pupil), fold.Name(p.options.Pupil); strings.Contains(name, asked) || levenshtein.ComputeDistance(name, asked) <= 2 {
				p.nearestPupil = fmt.Sprintf(", such as %q", s.Pupil)
			}
		}
		return
	}
	switch {
	case len(w.Sheets) == 0:
		return
	case w.config.Split:
		for i, stem := range w.sheetStems() {
			w.addFile(stem+".pdf", render.Puzzles, w.Sheets[i])
		}
	case key == config.AppendedKey:
		w.addFile(w.Name+".pdf", render.Puzzles|render.Key, w.Sheets...)
	default:
		w.addFile(w.Name+".pdf", render.Puzzles, w.Sheets...)
	}
	if key == config.SeparateKey {
		w.addFile(w.Name+"-key.pdf", render.Key, w.Sheets...)
	}
	if w.config.Slides && (p.options.Keys || !p.options.Public) {
		w.addFile(w.Name+SlidesEnding, render.Slides, w.Sheets...)
	}
}

// planReprint gives a pupil's sheet and key files of their own, so that the class's stay as they are.
func (w *Worksheet) planReprint(pupil string, withKey bool) {
	for i, stem := range w.sheetStems() {
		if s := w.Sheets[i]; fold.Name(s.Pupil) == fold.Name(pupil) {
			w.addFile(stem+".pdf", render.Puzzles, s)
			if withKey {
				w.addFile(stem+"-key.pdf", render.Key, s)
			}
		}
	}
}

// sheetStems returns a path of its own for each sheet, without the extension.
func (w *Worksheet) sheetStems() []string {
	stems, folder, uses := make([]string, len(w.Sheets)), fileNames{}, map[string]int{}
	for i, s := range w.Sheets {
		base := safeName(s.Label)
		for ok := false; !ok; {
			stem := base
			if uses[fold.Case(base)]++; uses[fold.Case(base)] > 1 {
				stem = fmt.Sprintf("%s-%d", base, uses[fold.Case(base)])
			}
			_, ok = folder.claim(diag.Place{}, stem, stem+"-key")
			stems[i] = w.Name + "/" + stem
		}
	}
	return stems
}

func (w *Worksheet) addFile(path string, parts render.Parts, sheets ...*Sheet) {
	file := &File{Path: path, Parts: parts, Worksheet: w, Sheets: sheets}
	w.Files = append(w.Files, file)
	for _, s := range sheets {
		if parts&render.Puzzles != 0 {
			s.File = file
		}
		if parts&render.Key != 0 {
			s.KeyFile = file
		}
		if parts == render.Slides {
			s.SlidesFile = file
		}
	}
}
