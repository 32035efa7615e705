package config

import (
	"slices"
	"strings"

	"worksheets/internal/generate"
	"worksheets/internal/render/page"
	"worksheets/templates"
)

// KeyMode says where the answers go.
type KeyMode string

// The places for the key.
const (
	SeparateKey KeyMode = "separate"
	NoKey       KeyMode = "none"
	AppendedKey KeyMode = "appended"
)

// Options are the settings of a whole worksheet.
type Options struct {
	Name, Title, Instructions, Footer, Description Text
	Versions, PuzzleSets                           int
	Roster                                         *Roster
	Key                                            KeyMode
	Explain, Slides, Split, Duplex, Cover          bool
	PerPage, KeyPerPage                            int
	Paper                                          page.Size
	Landscape                                      *bool // nil keeps a paper size as it was written
	Logo                                           Text
}

// settings is everything that a worksheet, a section or a group can set.
type settings struct {
	generate.Request
	Count *int
	Options
	sections, groups, roster, template, style, language *node
}

func defaultSettings() settings {
	return settings{Request: generate.DefaultRequest(), Key: SeparateKey, Paper: defaultPaper}
}

const (
	mostPerPage = 200
	mostSets    = 26
)

// sectionKeys are those that a section takes besides the puzzle keys.
var sectionKeys = []key[settings]{
	one("title", "the config's title, else \"Magic squares\"", printedText, func(s *settings, v Text) { s.Title = v },
		"The heading. It may hold `{pupil}`, `{version}`, `{page}` and `{pages}`, as may `instructions` and `footer`.").
		shown(aboutWords, "Title").upFront(),
	one("instructions", "", printedText, func(s *settings, v Text) { s.Instructions = v },
		"Your own words, printed above the built-in rules.").
		shown(aboutWords, "Instructions"),
	one("per_page", "what reads well", wholeNumber(1, mostPerPage), func(s *settings, v int) { s.PerPage = v },
		"Grids on a page. A page holds fewer where the built-in rules, the boxes of numbers, wide numbers or large print need the space.").
		shown(aboutPrinting, "Puzzles on a page"),
}

var nameKey = one("name", "from its own title, else `worksheet-N`", plainText, func(s *settings, v Text) { s.Name = v },
	"The file name: NAME.pdf and NAME-key.pdf. Changing it changes the puzzles.").
	shown(aboutPrinting, "File name")

// sheetKeys are the rest of those that a worksheet takes.
var sheetKeys = []key[settings]{
	one("footer", "the config's title", printedText, func(s *settings, v Text) { s.Footer = v },
		"Text at the foot of every page of a sheet.").
		shown(aboutWords, "Footer"),
	one("description", "", plainText, func(s *settings, v Text) { s.Description = v },
		"One line about the worksheet, such as its ages, for the site and the app. It is not printed.").
		shown(aboutWords, "Description"),
	one("sections", "", nested(Schema{Type: "array", Items: &Schema{Ref: "#/definitions/section"}}), func(s *settings, v *node) { s.sections = v },
		"A list of puzzle settings, each with an optional `title`, `instructions` and `per_page`. Puzzles are numbered straight through.").
		shown(aboutPuzzles, "Sections"),
	one("versions", "1", wholeNumber(1, MostPuzzles), func(s *settings, v int) { s.Versions = v },
		"That many different sheets, labelled A, B, C. Excludes `roster`.").
		shown(aboutPrinting, "Different versions"),
	one("roster", "", nested(rosterSchema), func(s *settings, v *node) { s.roster = v },
		"A class list: a CSV, TSV, xlsx, ods or text file, a list of names, or [a form](#rosters) that says how to read a file. Every pupil gets a named sheet.").
		excluding("versions").
		shown(aboutClass, "Class list"),
	one("puzzle_sets", "one for each pupil", wholeNumber(1, mostSets), func(s *settings, v int) { s.PuzzleSets = v },
		"With a roster, each group shares this many sets of puzzles, dealt in turn down the list. A sheet shows its set's letter, and the key prints each set once.").
		shown(aboutClass, "Sets of puzzles to share", "1", "One, for quick marking", "2", "Two, so that neighbours differ"),
	one("groups", "", nested(Schema{Type: "object", Others: &Schema{Ref: "#/definitions/group"}}), func(s *settings, v *node) { s.groups = v },
		"Puzzle settings, a `template` and a `style` for each `group` in the roster. With no roster, one sheet for each group. Only the key prints a group's name.").
		shown(aboutClass, "Groups"),
	one("key", "`separate`", oneOf(SeparateKey, NoKey, AppendedKey), func(s *settings, v KeyMode) { s.Key = v },
		"`separate`, `none`, or `appended` after the last sheet, on a fresh leaf.").
		shown(aboutKey, "Answer key", "separate", "In a file of its own", "appended", "After the sheets"),
	one("explain", "`false`", yesOrNo, func(s *settings, v bool) { s.Explain = v },
		"The key shows the reasoning, step by step.").
		shown(aboutKey, "Working on the key").upFront(),
	one("slides", "`false`", yesOrNo, func(s *settings, v bool) { s.Slides = v },
		"Also writes NAME-slides.pdf, 16:9, for the front of the class: each puzzle, then one step a page. It counts as a key, and with a roster needs `puzzle_sets`.").
		shown(aboutKey, "Slides of the working"),
	one("split", "`false`", yesOrNo, func(s *settings, v bool) { s.Split = v },
		"One file for each pupil or version, under NAME/, in place of the joint PDF.").
		shown(aboutPrinting, "A file for each sheet"),
	one("duplex", "`false`", yesOrNo, func(s *settings, v bool) { s.Duplex = v },
		"Every sheet starts on a fresh leaf, for two-sided printing.").
		shown(aboutPrinting, "Two-sided"),
	one("cover", "`false`", yesOrNo, func(s *settings, v bool) { s.Cover = v },
		"A title page. Titled sections then start new pages, and pages have no name and date lines.").
		shown(aboutPrinting, "Cover page"),
	one("key_per_page", "what reads well", wholeNumber(1, mostPerPage), func(s *settings, v int) { s.KeyPerPage = v },
		"Grids on a page of the key. With `explain` or large print it is the most, since steps and large numbers take the space that they need.").
		shown(aboutKey, "Answers on a page"),
	one("paper", "`a4`", typed(paperSchema, ParsePaper), func(s *settings, v page.Size) { s.Paper = v },
		"`a3`, `a4`, `a5`, `letter`, `legal`, or a size such as `6x9in` or `170x240mm`.").
		shown(aboutPrinting, "Paper").upFront(),
	one("orientation", "`portrait`", oneOf("portrait", "landscape"), func(s *settings, v string) { s.Landscape = new(v == "landscape") },
		"`portrait` or `landscape`.").
		shown(aboutPrinting, "Orientation"),
	one("language", "`en`", nested(languageSchema), func(s *settings, v *node) { s.language = v },
		"The language of the built-in text: `"+strings.Join(templates.Languages(), "`, `")+"`, or [a file](templates.md#languages) of your own.").
		shown(aboutWords, "Language", "en", "English", "de", "Deutsch", "es", "Español", "fr", "Français", "pt", "Português", "zh", "中文"),
	one("template", "`classic`", nested(templateSchema), func(s *settings, v *node) { s.template = v },
		"`"+strings.Join(templates.Names(), "`, `")+"`, or a template file of your own.").
		shown(aboutLook, "Look").upFront(),
	one("style", "", nested(Schema{Type: "object", Ref: "#/definitions/style"}), func(s *settings, v *node) { s.style = v },
		"Single settings that override the template's.").shown(aboutLook, "Style"),
	one("logo", "", filePath, func(s *settings, v Text) { s.Logo = v },
		"A PNG or JPEG, printed beside the title.").
		shown(aboutLook, "Logo"),
}

// The keys that each place in a config takes.
var (
	inSection   = slices.Concat(puzzleKeys, sectionKeys)
	inGroup     = slices.Concat(puzzleKeys, []key[settings]{*find(sheetKeys, "template"), *find(sheetKeys, "style")})
	inDefaults  = slices.Concat(inSection, sheetKeys)
	inWorksheet = slices.Concat([]key[settings]{nameKey}, inDefaults)
)

// homeOf says where a key belongs, if it belongs anywhere.
func homeOf(name string) string {
	switch {
	case name == "name":
		return "in a worksheet"
	case find(inDefaults, name) != nil:
		return "in a worksheet, or under `defaults`"
	case find(topKeys, name) != nil:
		return "at the top of the config, with no indent"
	case find(styleKeys, name) != nil:
		return "under `style`"
	case name == extendsKey.name:
		return "in a template or language file; a worksheet says `template`"
	}
	return ""
}
