package main

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"worksheets/internal/render"
	"worksheets/internal/testkit"
)

func textOf(t *testing.T, folder, file string) string {
	t.Helper()
	return testkit.Output(t, "pdftotext", "-layout", filepath.Join(folder, file), "-")
}

func classOf(pupils int, groups ...string) string {
	class := "name,group\n"
	for i := range pupils {
		class += fmt.Sprintf("Pupil %c%c,%s\n", 'A'+i/26, 'a'+i%26, groups[i%len(groups)])
	}
	return class
}

func TestAClassThatSharesSetsHasAOnePageKey(t *testing.T) {
	folder := project(t, "class.csv", classOf(29, "core", "stretch")+"Zed Large,support\n", defaultConfig,
		"worksheets: [{name: w, roster: class.csv, puzzle_sets: 1, groups: {support: {template: large-print}, core: {order: 4}, stretch: {order: 5}}}]")
	run(t, folder, "build")
	m, err := testkit.ReadManifest(filepath.Join(folder, "out"))
	testkit.Must(t, err)
	testkit.Must(t, m.Prove())
	key, codes := textOf(t, folder, "out/w-key.pdf"), map[string]bool{}
	for _, sheet := range m.Worksheets[0].Sheets {
		codes[sheet.Code] = strings.Count(key, sheet.Code) == 1
	}
	if len(codes) != 3 || strings.Contains(fmt.Sprint(codes), "false") || strings.Count(key, "\f") != 1 || strings.Contains(key, "Pupil") {
		t.Errorf("the codes are %v, and the key is %s", codes, key)
	}
	heights := regexp.MustCompile(`yMin="([\d.]+)" xMax="[\d.]+" yMax="([\d.]+)">Fill<`).
		FindAllStringSubmatch(testkit.Output(t, "pdftotext", "-bbox", filepath.Join(folder, "out/w.pdf"), "-"), -1)
	large := 0
	for _, box := range heights {
		var top, bottom float64
		if _, err := fmt.Sscan(box[1]+" "+box[2], &top, &bottom); err == nil && bottom-top > 18 {
			large++
		}
	}
	if len(heights) != 30 || large != 1 {
		t.Errorf("%d of %d sheets are in large print", large, len(heights))
	}
}

func TestSetsAreDealtInTurnAndTheirSlidesHaveNoNames(t *testing.T) {
	folder := project(t, defaultConfig, "worksheets: [{name: w, title: '{pupil} {version}', roster: [Quillon, Bo, Cy], puzzle_sets: 2, slides: true, explain: true, count: 1}]")
	run(t, folder, "build")
	if sheets := regexp.MustCompile(`Sheet \w`).FindAllString(textOf(t, folder, "out/w.pdf"), -1); fmt.Sprint(sheets) != "[Sheet A Sheet B Sheet A]" {
		t.Error(sheets)
	}
	if slides := textOf(t, folder, "out/w-slides.pdf") + testkit.Output(t, "qpdf", "--json", filepath.Join(folder, "out/w-slides.pdf")) +
		contents(t, folder)["/out/w-slides.pdf"]; strings.Contains(slides, "Quillon") || !strings.Contains(slides, "Sheet B") {
		t.Error("the slides name a pupil, or lack a set")
	}
	run(t, folder, "build", "--pupil", "Cy")
	if key := textOf(t, folder, "out/w/Cy-key.pdf"); !strings.Contains(key, "Sheet A") || !strings.Contains(key, "1. ") {
		t.Error(key)
	}
}

func TestAKeyHasTheRowsOfItsSheet(t *testing.T) {
	folder := project(t, defaultConfig, "worksheets: [{name: w, order: 4}]")
	run(t, folder, "build")
	rows := func(file string) (counts []int) {
		for line := range strings.Lines(textOf(t, folder, file)) {
			if count := strings.Count(line, "Total"); count > 0 {
				counts = append(counts, count)
			}
		}
		return counts
	}
	if sheet, key := fmt.Sprint(rows("out/w.pdf")), fmt.Sprint(rows("out/w-key.pdf")); sheet != "[2 2 2]" || key != sheet {
		t.Errorf("the sheet has the rows %s, and the key %s", sheet, key)
	}
}

func TestTheDepartmentExample(t *testing.T) {
	out := t.TempDir()
	run(t, top+"/examples/department", "build", "--out", out, "infants.yaml", "juniors.yaml")
	for file, want := range map[string]string{"make-the-total.pdf": "Each line must make the total → ↓", "homework.pdf": "add up to the total shown"} {
		if text := textOf(t, out, file); !strings.Contains(text, want) || !strings.Contains(text, "Mathematics department") || !strings.Contains(text, "Class") {
			t.Errorf("%s says %s", file, text)
		}
	}
}

func TestIncludedDefaultsAreInherited(t *testing.T) {
	folder := project(t, "a.yaml", "defaults: {offset: 5, order: 4, footer: First, style: {header: [score]}}", "b.yaml", "include: a.yaml\ndefaults: {footer: Second}",
		defaultConfig, "include: [a.yaml, b.yaml]\ndefaults: {kind: product, style: {text_size: 12}}\nworksheets: [{name: w}]")
	run(t, folder, "build")
	p := testkit.CheckBuild(t, filepath.Join(folder, "out")).Worksheets[0].Sheets[0].Puzzles[0]
	if text := textOf(t, folder, "out/w.pdf"); p.Kind != "product" || len(p.Givens) != 4 || !strings.Contains(text, "Second") || !strings.Contains(text, "Score") {
		t.Errorf("%+v: %s", p, text)
	}
}

func TestAMistakeInASharedFileIsShownThere(t *testing.T) {
	const include, template, language = "include: x.yaml\nworksheets: [{}]", "worksheets: [{template: x.yaml}]", "worksheets: [{language: x.yaml}]"
	for _, c := range [][3]string{
		{include, "defaults:\n  order: 2", "x.yaml:2:10"},
		{include, "include: worksheets.yaml", "worksheets.yaml → x.yaml → worksheets.yaml"},
		{include, "title: T", "no `defaults` to include"},
		{template, "extends: x.yaml", "x.yaml → x.yaml"},
		{template, "extends: gone.yaml", "x.yaml:1:10"},
		{language, "extends: x.yaml", "x.yaml → x.yaml"},
		{language, "extends: en\npage: Page", "x.yaml:2:7: this phrase lacks `{page}`"},
		{language, "extends: en\nname: 'Name of {pupil}'", "nothing to put in `{pupil}`"},
		{language, "extends: en\ntotl: Sum", "did you mean `total`?"},
		{language, "extends: en\ntotal:", "`total` has no value"},
		{language, "extends: en\ntotal: 😀", "x.yaml:2:8: no font has"},
		{language, "tag: cy\ntotal: Cyfanswm", "this language lacks"},
	} {
		refused(t, command(project(t, defaultConfig, c[0], "x.yaml", c[1]), "check"), c[2])
	}
}

func TestAWholeLanguageOfYourOwn(t *testing.T) {
	english, err := os.ReadFile(top + "/templates/languages/en.yaml")
	testkit.Must(t, err)
	folder := project(t, "cy.yaml", "tag: cy\n"+strings.Replace(string(english), `"Total"`, "Cyfanswm", 1),
		defaultConfig, "worksheets: [{name: w, language: cy.yaml, instructions: ≤ ≥ ≠ √ → ↓ ✓ ✗ □ ☐ ★ ✂}]")
	run(t, folder, "build")
	text := strings.Join(strings.Fields(textOf(t, folder, "out/w.pdf")), "")
	if !strings.Contains(text, "Cyfanswm") || !strings.Contains(text, "≤≥≠√→↓✓✗□☐★✂") ||
		!strings.Contains(testkit.Output(t, "qpdf", "--json", filepath.Join(folder, "out/w.pdf")), `"/Lang": "u:cy"`) {
		t.Error(text)
	}
}

func TestAPhotographedLogoIsTurned(t *testing.T) {
	var photo bytes.Buffer
	testkit.Must(t, jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 40, 20)), nil))
	const quarterTurn = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	logo, err := render.NewLogo([]byte(photo.String()[:2] + quarterTurn + photo.String()[2:]))
	if testkit.Must(t, err); logo.Pixels.Width != 20 || logo.Pixels.Height != 40 {
		t.Errorf("it is %v", logo.Pixels)
	}
}
