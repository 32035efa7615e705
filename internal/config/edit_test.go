package config

import (
	"fmt"
	"strings"
	"testing"

	"worksheets/configs"
	"worksheets/internal/testkit"
)

func opened(t *testing.T, text string) Document {
	t.Helper()
	d, ok := Open(text)
	if !ok {
		t.Fatalf("cannot open\n%s", text)
	}
	return d
}

func edit(action, path string, values ...string) Edit {
	return Edit{Action: action, Path: strings.Split(path, "/"), Values: values, By: -1}
}

func TestAnEditChangesOnlyItsOwnLineOfAPreset(t *testing.T) {
	for _, preset := range configs.All() {
		got, err := opened(t, preset.Text).Apply(edit("set", "worksheets/0/footer", "Class #3: {page}"))
		testkit.Must(t, err)
		if got = strings.Replace(got, "    footer: 'Class #3: {page}'\n", "", 1); got != preset.Text {
			t.Errorf("%s became\n%s", preset.Name, got)
		}
	}
}

func TestEdits(t *testing.T) {
	const two = "worksheets:\n  # first\n  - order: 3  # small\n    offset: 1\n  # second\n  - {order: 4}\n"
	for _, c := range []struct {
		text string
		edit Edit
		want string
	}{
		{two, edit("set", "worksheets/0/order", "5", "", "6"), "- order: [5, 6] # small\n"},
		{two, edit("set", "worksheets/0/order"), "  # first\n              # small\n  - offset: 1\n"},
		{two, edit("set", "worksheets/0/start", "2"), "# small\n    start: 2\n  # second"},
		{two, edit("move", "worksheets/1"), "worksheets:\n  # second\n  - {order: 4}\n  # first\n  - order: 3  # small\n"},
		{two, edit("remove", "worksheets/0"), "worksheets:\n  # second\n  - {order: 4}\n"},
		{two, edit("add", "worksheets"), "  - name: worksheet-3\n    title: Worksheet 3\n"},
		{two, edit("add", "worksheets/0/sections"), "    sections:\n      - title: Part 1\n      - title: Part 2\n"},
		{two, edit("set", "worksheets/0/grid", "8 _ 6\n3 5 7"), "grid: |-\n      8 _ 6\n      3 5 7\n  # first\n  # small\n"},
		{two, edit("set", "defaults/style/color", "#336699"), "defaults:\n  style:\n    color: '#336699'\n"},
		{"", edit("add", "worksheets"), "- name: worksheet-1\n"},
		{"worksheets: [{groups: {Group 2: {}}}]", edit("add", "worksheets/0/groups"), "{Group 2: {}, Group 3: {}}"},
		{"worksheets: [{groups: {a: {}, b: {}}}]", edit("move", "worksheets/0/groups/1"), "{b: {}, a: {}}"},
		{"worksheets: [{groups: {a: {}}}]", edit("rename", "worksheets/0/groups/0", "b"), "{b: {}}"},
		{"worksheets: [{groups: {a: {}}}]", edit("remove", "worksheets/0/groups/0"), "[{}]"},
		{"worksheets: [{roster: a.csv}]", edit("set", "worksheets/0/roster/name", "1", "2"), "{file: a.csv, name: [1, 2]}"},
		{"worksheets: [{roster: {file: a.csv, name: 1}}]", edit("set", "worksheets/0/roster/name"), "{roster: a.csv}"},
		{"worksheets: [{versions: 2}]", edit("write", "worksheets/0/roster", "{file: a.csv, skip: []}"), "[{roster: {file: a.csv, skip: []}}]"},
		{"worksheets: [&a {order: 3}, *a]", edit("set", "worksheets/1/order", "4"), "[&a {order: 3}, {order: 4}]"},
		{"worksheets: [{order: &o 4}, {order: *o}]", edit("set", "worksheets/0/order", "5"), "[{order: 5}, {order: 4}]"},
		{"worksheets: [&a {order: 3}, *a]", edit("remove", "worksheets/0"), "[{order: 3}]"},
		{"title: >\n  a\n  b\nseed: 1\n", edit("set", "seed", "2"), "title: |\n  a b\nseed: 2\n"},
		{"worksheets: [&a {order: 3}, {<<: *a}]", edit("set", "worksheets/1/count", "2"), "{<<: *a, count: 2}"},
		{"title: |\n  a\n\n  # b\n\nseed: [\n  1, # one\n  2,\n] # two\n", edit("set", "title", "T"), "title: T\n\nseed: [1, 2]\n     # one\n  # two\n"},
		{"worksheets:\r\n- order: 3 # x\r\n", edit("set", "seed", "s"), "- order: 3 # x\nseed: s\n"},
	} {
		if got, err := opened(t, c.text).Apply(c.edit); err != nil || !strings.Contains(got, c.want) {
			t.Errorf("%v on %q gives %q, %v; want %q", c.edit, c.text, got, err, c.want)
		}
	}
}

func TestAnEditThatWouldBreakTheConfigIsRefused(t *testing.T) {
	d := opened(t, "worksheets: [&a {groups: {a: {}, b: {}}}, *a]")
	for _, e := range []Edit{edit("rename", "worksheets/0/groups/0", "b"), edit("set", "worksheets/7/order", "3"), {}} {
		if got, err := d.Apply(e); err == nil {
			t.Errorf("%v gives %s", e, got)
		}
	}
}

func TestTheFormHasEveryKeyWithAPlainLabel(t *testing.T) {
	for _, field := range Fields()["worksheet"] {
		if find(inWorksheet, field.Key) == nil || field.Help == "" || strings.ContainsAny(field.Label+field.Help+field.Fallback, "`") {
			t.Errorf("got %+v", field)
		}
	}
	later := one("border_shape", "`round`", oneOf("round", "star-shaped"), func(*settings, string) {}, "A key that has no look.").field(nil)
	if fmt.Sprint(later.Label, later.Control, later.Options, later.Fallback) != "Border shapechoice[{round Round} {star-shaped Star shaped}]Round" {
		t.Errorf("got %+v", later)
	}
}

func TestTheFormSaysWhatIsInheritedAndWhatIsIdle(t *testing.T) {
	top, _ := opened(t, "defaults: {offset: 0..9, count: 2}\nworksheets: [{title: T, sections: [{order: 3}, {order: 4, kind: product}]}]").Form()
	sheet := top.Blocks[1].Values
	product := top.Blocks[1].Blocks[1].Values
	if !sheet["start"].IsIdle || !sheet["order"].IsIdle || sheet["step"].IsIdle || !sheet["offset"].IsNotable || !product["step"].IsIdle {
		t.Errorf("got %+v", top)
	}
	if fmt.Sprint(product["count"].Inherited, product["title"].Inherited) != "[2] []" {
		t.Errorf("got %+v", product)
	}
}

func FuzzEdit(f *testing.F) {
	f.Add("worksheets:\n  - order: 3 # a\n    grid: |\n      1\n# b\n", "set", "worksheets/0/title", "x")
	f.Add("defaults: &d {roster: [A]}\nworksheets: [*d]", "add", "worksheets/0/groups", "")
	f.Fuzz(func(t *testing.T, text, action, path, value string) {
		if d, ok := Open(text); ok {
			d.Form()
			_, _ = d.Share(Sharing{HasName: func(string) bool { return false }, IsHarmless: func(string) bool { return true }})
			if edited, err := d.Apply(edit(action, path, value)); err == nil {
				if _, err := decodeAll(edited); err != nil {
					t.Errorf("%q became %q", text, edited)
				}
			}
		}
	})
}
