package config

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"worksheets/internal/diag"
	"worksheets/internal/render/text"
	"worksheets/internal/testkit"
	"worksheets/templates"
)

// meaning describes what a config asks for, without the places.
func meaning(source string) (string, diag.List) {
	c, problems := Load(testkit.Files("test.yaml", source), "test.yaml")
	var parts []string
	for _, w := range c.Worksheets {
		parts = append(parts, fmt.Sprintln(w.Title.Value, w.Paper, w.Explain, w.Template.Style))
		groups := w.Groups
		if groups == nil {
			groups = []*Group{nil}
		}
		for _, group := range groups {
			for _, section := range w.Sections {
				lots, err := w.Lots(section, group, 1000)
				problems.Add(diag.Place{}, err)
				for _, l := range lots {
					parts = append(parts, fmt.Sprintln(l.Order, l.Kind, l.Step, l.Offset, l.Start, l.Total, l.Numbers, l.Level, l.Blanks.Ratio, l.Blanks.UpTo, l.Blanks.Count != nil, l.Method, l.Grid, l.Count))
				}
			}
		}
	}
	return strings.Join(parts, ""), problems
}

func worksheet(lines string) string {
	return "worksheets:\n  - " + strings.ReplaceAll(lines, "\n", "\n    ") + "\n"
}

func TestConfigsThatMeanTheSame(t *testing.T) {
	for _, pair := range [][2]string{
		{worksheet("blank_ratio: 40 %"), worksheet("blank_ratio: 0.4")},
		{worksheet("blank_ratio: 0,4"), worksheet("blank_ratio: 0.4")},
		{worksheet("blank_ratio: Up to 50 %"), worksheet("blank_ratio: up to 0.5")},
		{worksheet("paper: A5\ndifficulty: Easy\nexplain: yes"), worksheet("paper: 148 x 210 mm\ndifficulty: easy\nexplain: true")},
		{worksheet("offset: −3 .. 010"), worksheet("offset: -3..10")},
		{worksheet("offset: [0,5,-10]"), worksheet("offset: [0, 5, -10]")},
		{worksheet("title: 2027"), worksheet("title: '2027' # the year")},
		{"\ufeff---\r\nworksheets:\r\n- order: 4\r\n---\r\n", worksheet("order: 4")},
		{worksheet("grid: |\n  8 1 6\n  3 _ 7\n  4 9 2"), worksheet("grid: [[8, 1, 6], [3, null, 7], [4, 9, 2]]")},
		{worksheet("grid: |\n   2 16  9\n  16  9  2\n   9  2 16\ncount: 2"), worksheet("grid: [2 16 9, 16 9 2, 9 2 16]\ncount: 2")},
		{worksheet("grid: |\n  \t9\t4\n  7\t5\t3\n  6\t1\t"), worksheet("grid: [_ 9 4, 7 5 3, 6 1 _]")},
		{worksheet("paper: “a5”\nblank_ratio: ‘40%’"), worksheet("paper: a5\nblank_ratio: 40%")},
		{"defaults: &d {order: [3, 4]}\nworksheets: [{<<: *d, count: 2}]", worksheet("order: [3, 4]\ncount: 2")},

		// The nearest of keys that exclude each other wins, and what cannot apply is passed over.
		{"defaults: {offset: 5, blanks: 3}\n" + worksheet("start: 2\nblank_ratio: 0.5"), worksheet("start: 2\nblank_ratio: 0.5")},
		{"defaults: {offset: [1, 2], step: 3}\n" + worksheet("kind: algebra"), worksheet("kind: algebra")},
		{"defaults: {order: 5, total: 99, count: 4, blanks: 2}\n" + worksheet("grid: [8 1 6, 3 _ 7, 4 9 2]"), worksheet("grid: [8 1 6, 3 _ 7, 4 9 2]")},
		{worksheet("sections: [{order: 5, step: 2}]\ngroups: {g: {order: 4}}"), worksheet("order: 4\nstep: 2")},
		{"defaults: {style: {margin: 1in}}\n" + worksheet("style: {color: '#369'}"), worksheet("style: {margin: 72pt, color: '#336699'}")},
	} {
		got, gotProblems := meaning(pair[0])
		want, wantProblems := meaning(pair[1])
		if got != want || got == "" || gotProblems != nil || wantProblems != nil {
			t.Errorf("%q means\n%s%v\nbut %q means\n%s%v", pair[0], got, gotProblems, pair[1], want, wantProblems)
		}
	}
}

func TestMistakesNameThePlaceAndTheCure(t *testing.T) {
	for source, want := range map[string]string{
		"":                                      "1: this config has no `worksheets`",
		"order: 4\nworksheets: [{}]":            "1:1: .*in a worksheet, or under `defaults`",
		"worksheets:\n  order: 4":               "2:3: .*start each entry with a dash",
		"worksheets: [{}]\n---\nseed: x":        "2: .*second document",
		"worksheets:\n  - order: 4\n\tcount: 2": "3: .*not tabs",
		"worksheets:\n  - order: 4\n   count: 2\n\n\n": "3: .*line up the keys",
		"title: caf\xe9":                                                      "1: .*not UTF-8",
		worksheet("order:4"):                                                  "2:5: .*`order: 4`",
		worksheet("order: 3..5"):                                              `2:12: .*\[3, 4, 5\]`,
		worksheet("offset: 0-20"):                                             "2:13: .*`0..20`",
		worksheet("language: French"):                                         "2:15: .*did you mean `fr`",
		worksheet("title: For {pupil}"):                                       "2:12: .*add a `roster`",
		worksheet("kind: algebra\ngroups: {a: {step: 3}}"):                    "3:18: .*choose their own numbers",
		worksheet("numbers: 1..50\nmethod: [classic, random]"):                "3:5: .*one fixed square",
		worksheet("groups: {Straße: {}, STRASSE: {}}"):                        "2:26: .*have one name",
		worksheet("sections: [{title: 'For {pupil}'}]"):                       "2:24: .*add a `roster`",
		worksheet("roster: [Al]\nfooter: Set {version}"):                      "3:13: .*write `{pupil}`",
		"title: For {pupil}\n" + worksheet("title: Sums"):                     "1:8: .*add a `roster`",
		"defaults: {footer: 'For {pupil}'}\nworksheets: [{roster: [Al]}, {}]": "1:20: .*add a `roster`",
		worksheet("{order: 4, title: Ready?}"):                                "2: .*`\\?` goes in quotes: title: \"Ready\\?\"",
		worksheet("title: „Woche 1: Summen“"):                                 `2: .*curly quotes.*title: "Woche 1: Summen"`,
		worksheet(`logo: "D:\Uploads\a.png"`):                                 `2: .*backslash.*logo: 'D:\\Uploads\\a.png'`,
		worksheet(`logo: "art\new.png"`):                                      `2:11: .*backslash`,
		"worksheets:\n  - order: 4\n  \u00a0 count: 2":                        `3:3: .*U\+00A0.*space bar`,
		worksheet("order:\u00a04"):                                            `2:11: .*U\+00A0`,
		worksheet("order：4"):                                                  "2:10: .*wide colon",
		"worksheets:\n  — order: 4\n    count: 2":                             "2:3: `—` .*type `-`",
		worksheet("instructions: |\n  – Use a pencil.\norder: 2"):             "4:12: .*whole number",
		worksheet("order: 3.5"):                                               "2:12: .*whole number",
		worksheet("order: 3\norder: 4"):                                       "3:5: .*already set on line 2",
		worksheet("size: 4"):                                                  "2:5: .*did you mean `order`",
		worksheet("seed: x"):                                                  "2:5: .*at the top",
		worksheet("margin: 5mm"):                                              "2:5: .*under `style`",
		worksheet("blank_ratio: 40"):                                          "2:18: .*`blank_ratio: 40%`, or `blanks: 40`",
		worksheet("offset: [0,5, 1,5]"):                                       "2:.*decimal mark",
		worksheet("offset: 1\nstart: 2"):                                      "3:5: .*cannot be set beside `offset`",
		worksheet("kind: algebra\noffset: 1"):                                 "3:5: .*choose their own numbers",
		worksheet("fractions: mixed"):                                         "2:5: .*`step: 1/4`",
		worksheet("split: true\nkey: appended"):                               "3:10: .*`key: separate`",
		worksheet("order: 4\ntitle: {name}'s sheet"):                          `3: .*title: "{name}'s sheet"`,
		worksheet("title: {pupil}"):                                           "2:12: .*in quotes",
		worksheet("title: Hi {name}"):                                         "2:12: .*not a placeholder",
		worksheet("title: Class #3"):                                          "2:12: .*`#3` would be left out",
		worksheet("title: Week 1: sums"):                                      `2: .*title: "Week 1: sums"`,
		worksheet("style:\n  color: #336699"):                                 `3:7: .*color: "#336699"`,
		worksheet("style: {margin: 12}"):                                      "2:21: .*`12mm`",
		worksheet("template: playfull"):                                       "2:15: .*did you mean `playful`",
		worksheet("grid:\n  8 1 6\n  3 5 7\n  4 9 2"):                         "3:7: .*`grid: \\|`",
	} {
		if _, problems := meaning(source); len(problems) != 1 || !regexp.MustCompile("(?s)^test.yaml:"+want).MatchString(problems.Error()) {
			t.Errorf("%q gives\n%v\nwant %s", source, problems, want)
		}
	}
}

func TestTheLimitsThemselvesAreAllowed(t *testing.T) {
	source := "worksheets: [{count: 50000, order: [4, 20]}]\n#"
	c, problems := Load(testkit.Files("test.yaml", source+strings.Repeat("x", 1<<20-len(source))), "test.yaml")
	testkit.Must(t, problems.Err())
	if lots, err := c.Worksheets[0].Lots(c.Worksheets[0].Sections[0], nil, MostPuzzles); len(lots) != 2 || err != nil {
		t.Errorf("got %d lots, %v", len(lots), err)
	}
}

func TestATemplateFileExtendsABuiltInOne(t *testing.T) {
	files := testkit.Files("term/look/t.yaml", "text_size: 20\nextends: large-print\nfont: f.ttf",
		"term/test.yaml", worksheet(`template: look\t.yaml`+"\nstyle: {title_size: 40}"))
	c, problems := Load(files, "term/test.yaml")
	testkit.Must(t, problems.Err())
	if got := c.Worksheets[0].Template; got.TextSize != 20 || got.SmallSize != 18 || got.TitleSize != 40 || got.Font.Value != "term/look/f.ttf" {
		t.Errorf("got %+v", got)
	}
}

func TestEveryLanguageHasEveryPhrase(t *testing.T) {
	english, err := BuiltInLanguage("en")
	testkit.Must(t, err)
	placeholders := func(phrase string) []string {
		return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(phrase, -1))))
	}
	if codes := templates.Languages(); !slices.Equal(codes, []string{"de", "en", "es", "fr", "pt", "zh"}) {
		t.Errorf("the languages are %v", codes)
	}
	for _, code := range templates.Languages() {
		language, err := BuiltInLanguage(code)
		testkit.Must(t, err)
		for field, value := range reflect.ValueOf(*language).Fields() {
			key, phrase := field.Tag.Get("yaml"), value.String()
			if key == "-" {
				continue
			}
			want := placeholders(reflect.ValueOf(*english).FieldByIndex(field.Index).String())
			_, missing := text.NewFamily(nil, nil, nil).Missing(phrase)
			if phrase == "" && key != "space" || missing || !slices.Equal(placeholders(phrase), want) {
				t.Errorf("%s: `%s` is %q; it must be printable, with the placeholders %v", code, key, phrase, want)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("title: T\ndefaults: &d {paper: 6x9in, style: {margin: [1mm, 2mm, 3mm, 4mm]}}\nworksheets:\n- <<: *d\n  order: [3, 4]\n  offset: -1/2..3\n  groups: {a: {blanks: max}}")
	f.Add("worksheets:\n- roster: [A, B]\n  sections: [{grid: [[1, _], [~, 2]]}, {blank_ratio: up to 5%, kind: product}]")
	f.Add("include: [a.yaml]\nworksheets:\n- {task: [check, find-x], letters: n, puzzle_sets: 2, language: x.yaml, groups: {a: {template: t.yaml, style: {line_spacing: 2}}}}")
	f.Fuzz(func(t *testing.T, source string) {
		_, problems := meaning(source)
		for _, problem := range problems {
			if problem.Place.Line == 0 {
				t.Errorf("no position: %v", problem)
			}
		}
	})
}

func TestLoadReadsNumbersWithoutBrackets(t *testing.T) {
	for numbers, expected := range map[string]string{
		"-7、-5、-3、-1、1":  "[-7 -5 -3 -1 1]",
		"[1，2，3，4]":      "[1 2 3 4]",
		"2, 4, 6, 8..9":  "[2 4 6 8..9]",
		"0,5; 1; 1,5; 2": "[0.5 1 1.5 2]",
		"0,5..4,5":       "[0.5..4.5]",
		"1 1/2..9 1/2":   "[1 1/2..9 1/2]",
	} {
		loaded, problems := Load(testkit.Files("test.yaml", "worksheets:\n  - numbers: "+numbers), "test.yaml")
		testkit.Must(t, problems.Err())
		if actual := fmt.Sprint(loaded.Worksheets[0].base.settings().Numbers); actual != expected {
			t.Errorf("numbers: %s is %s, expected %s", numbers, actual, expected)
		}
	}
}
