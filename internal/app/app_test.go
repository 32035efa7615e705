package app

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"worksheets/configs"
	"worksheets/internal/batch"
)

// reported builds a config, with files given as name and text in turn.
func reported(t *testing.T, text string, files ...string) (r report) {
	t.Helper()
	request := Request{Action: "build", Project: Project{"w.yaml", text, map[string]string{}}, Data: map[string][]byte{}}
	for file := range slices.Chunk(files, 2) {
		request.Project.Files[file[0]], request.Data[file[0]] = file[0], []byte(file[1])
	}
	body, err := json.Marshal(request)
	reply := New(batch.Options{}).Call(t.Context(), body)
	if err := errors.Join(err, json.Unmarshal(reply.Body, &r)); err != nil {
		t.Fatalf("%v: %s", err, reply.Body)
	}
	return r
}

func TestNoNameIsInACopyThatLeavesThePage(t *testing.T) {
	for _, text := range []string{
		"worksheets: [{roster: [Amara Okafor, 王芳], title: Catch-up for AMARA, name: okafor-1, footer: 给王芳的, groups: {Amara: {}}}]",
		"seed: amara\ndefaults:\n  roster:\n    - Amara\nworksheets: [{sections: [{instructions: 'Go, Ámara!'}]}]",
		"worksheets: [{roster: {file: Amara.csv, name: [Okafor], skip: [王芳]}}]",
		"worksheets: [{title: For Amara, roster: {file: class.csv, keep: [Amara Okafor]}}]",
		"title: 'Okafor’s {pupil}'\nworksheets: [{roster: class.csv, logo: amara.png}]",
		"worksheets:\n  - order: 3 # Amara\n    # roster: [Okafor]\n    pupils: [王芳]\n    count: Amara\n    template: Okafor",
		"roster: [Amara]\nworksheets: [Okafor, {sections: [{roster: [王芳]}], groups: {a: [Amara]}, style: {Amara: 1}}]",
		"class: &c [Amara]\nworksheets: [{roster: *c, title: {Okafor: 1}}]",
	} {
		r := reported(t, text, "class.csv", "name\nAmara Okafor")
		if copies := strings.ToLower(fmt.Sprint(*r.Link, *r.Stored)); regexp.MustCompile("mara|okafor|王").MatchString(copies) || r.Link.LeftOut == nil {
			t.Errorf("%s\ngives %s", text, copies)
		}
	}
	if r := reported(t, "worksheets: [{roster: [Amara"); r.Stored != nil || r.Link != nil || r.Problems[0].Line != 1 {
		t.Errorf("got %+v", r)
	}
}

func TestACopyOfAPresetIsThePreset(t *testing.T) {
	for _, preset := range configs.All() {
		r := reported(t, preset.Text)
		if r.Stored.Text != preset.Text || r.Link.LeftOut != nil || strings.Contains(r.Link.Text, "#") || preset.Title == "" {
			t.Errorf("%s is stored as\n%s\nand linked as %+v", preset.Name, r.Stored.Text, r.Link)
		}
		if linked := reported(t, r.Link.Text); r.View == nil || !reflect.DeepEqual(linked.View, r.View) {
			t.Errorf("the link of %s opens as %+v", preset.Name, linked)
		}
	}
}

func TestAMistakeIsAtItsField(t *testing.T) {
	for text, want := range map[string]string{
		"worksheets: [{}, {name: b, sections: [{order: [3, 99]}]}]": "worksheets/1/sections/0/order/1",
		"defaults:\n  style: {margin: 3}\nworksheets: [{}]":         "defaults/style/margin",
		"worksheets:\n  - kind: product\n    step: 2":               "worksheets/0/step",
		"worksheets: [{roster: class.csv}]":                         "worksheets/0/roster",
		"worksheets: [{logo: /etc/hostname}]":                       "worksheets/0/logo",
	} {
		if r := reported(t, text, "class.csv", "Mia,Berg"); len(r.Problems) != 1 || strings.Join(r.Problems[0].Path, "/") != want || r.View != nil {
			t.Errorf("%s gives %+v", text, r.Problems)
		}
	}
}

func TestEveryPageStandsBesideItsOwnAnswers(t *testing.T) {
	v := reported(t, "worksheets: [{roster: [Al, Bo, Cy], count: 2, per_page: 1, key_per_page: 4}, {order: 6, difficulty: hard, explain: true}]").View
	seen := map[[2]int]bool{}
	for _, s := range v.Spreads {
		seen[[2]int{s.Sheet.File, s.Sheet.Page}], seen[[2]int{s.Key.File, s.Key.Page}] = true, true
	}
	pages := 0
	for _, f := range v.Files {
		pages += f.Pages
	}
	key := func(pupil int) viewedPage { return *v.Spreads[v.Worksheets[0].Within[pupil].Spread].Key }
	if al, bo, cy := key(0), key(1), key(2); len(seen) != pages || al.Top != 0 || al.Bottom != bo.Top || bo.Page != 0 || cy.Page != 1 {
		t.Errorf("%d of %d pages are shown; the keys are %+v, %+v and %+v", len(seen), pages, al, bo, cy)
	}
}

func TestOnlyThePuzzlesThatAreShownAreCounted(t *testing.T) {
	const text = "worksheets: [{roster: [Al, Bo, Cy], puzzle_sets: 2, count: 2, slides: true}, {count: 5}]"
	for pupil, want := range map[string]int{"": 11, "Al": 2} {
		b := New(batch.Options{Pupil: pupil}).build(t.Context(), Project{Name: "w"}, given{"w": {Data: []byte(text)}})
		if got := b.view().Puzzles; got != want || b.err != nil {
			t.Errorf("for %q it counts %d, want %d; %v", pupil, got, want, b.err)
		}
	}
}

func TestARestartedEngineAsksForItsFiles(t *testing.T) {
	const request = `{"action": "page", "page": %d, "project": {"name": "w", "text": "worksheets: [{roster: a.txt}]", "files": {"a.txt": "1"}}%s}`
	engine := New(batch.Options{})
	for _, c := range []struct {
		page       int
		data, want string
	}{{0, "", Forgotten}, {0, `, "data": {"1": "QWw="}`, "image/svg+xml"}, {0, "", "image/svg+xml"}, {1, "", Failure}} {
		if reply := engine.Call(t.Context(), fmt.Appendf(nil, request, c.page, c.data)); reply.Type != c.want {
			t.Errorf("%+v gives %s: %.80s", c, reply.Type, reply.Body)
		}
	}
}

func TestANameStaysPrivateAfterItsPupilHasGoneButAHalfTypedOneDoesNot(t *testing.T) {
	var earlier []string
	for _, c := range []struct {
		roster string
		isKept bool
	}{{"Th", true}, {"The", false}, {"Theo Week", true}, {"Theo, Amara", false}, {"Bo", false}} {
		text := "seed: week-1\nworksheets: [{title: For the great Amara, roster: [" + c.roster + "]}]"
		b := New(batch.Options{}).build(t.Context(), Project{Name: "w", Text: text}, given{"w": {Data: []byte(text)}})
		r, err := b.report(earlier)
		if earlier = r.Names; err != nil || strings.Contains(r.Stored.Text, "great") != c.isKept || !strings.Contains(r.Link.Text, "week-1") {
			t.Errorf("with %s it stores %s, %v", c.roster, r.Stored.Text, err)
		}
	}
}

func FuzzCall(f *testing.F) {
	for _, action := range []string{"read", "decode", "build", "page", "pdf", "zip"} {
		seed, err := json.Marshal(Request{Action: action, Project: Project{"w.yaml", "worksheets: [{task: check, count: 1}]", nil}, File: 1})
		if err != nil {
			f.Fatal(err)
		}
		f.Add(seed)
	}
	engine := New(batch.Options{})
	f.Fuzz(func(t *testing.T, request []byte) {
		if reply := engine.Call(t.Context(), request); reply.Type != Forgotten && len(reply.Body) == 0 {
			t.Errorf("%s has no answer", request)
		}
	})
}

func TestANameThatIsTypedAfterItsPupilHasGoneStaysPrivate(t *testing.T) {
	before := reported(t, "worksheets: [{roster: [Zoe Quill, Tom Core]}]")
	const text = "worksheets: [{title: For Zoe, groups: {core: {}, stretch: {}}}]"
	r, err := New(batch.Options{}).build(t.Context(), Project{Name: "w", Text: text}, given{"w": {Data: []byte(text)}}).report(before.Names)
	if copies := r.Link.Text + r.Stored.Text; err != nil || strings.Contains(copies, "Zoe") || strings.Count(copies, "core") != 2 {
		t.Errorf("got %s, %v", copies, err)
	}
}
