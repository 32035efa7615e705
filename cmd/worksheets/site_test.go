package main

import (
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"worksheets/internal/testkit"
)

func TestTheSiteHoldsNoNameAndNoAnswer(t *testing.T) {
	// Every cell of these squares is a number of six digits that is in no other.
	const open = "seed: hush-hush\nworksheets:\n" +
		"  - {name: plain, offset: 731000, count: 1, explain: true, groups: {slowcoaches: {}}}\n" +
		"  - {name: booklet, offset: 842000, count: 1, key: appended}\n"
	folder := project(t, "open.yaml", open, defaultConfig, open+"  - {name: class, title: '{pupil}', roster: [Quillon Zarbanda]}")
	run(t, folder, "site")
	run(t, folder, "build", "open.yaml")

	secrets := []string{"Quillon", "Zarbanda", "hush-hush", "slowcoaches", "nswers"}
	var givens []string
	for _, w := range testkit.CheckBuild(t, filepath.Join(folder, "out")).Worksheets {
		p := w.Sheets[0].Puzzles[0]
		for cell, given := range slices.Concat(p.Givens...) {
			if given == "" {
				secrets = append(secrets, slices.Concat(p.Solution...)[cell])
			} else {
				givens = append(givens, given)
			}
		}
	}
	files, everything := contents(t, filepath.Join(folder, "site")), ""
	for name, data := range files {
		path := filepath.Join(folder, "site", name)
		if strings.HasSuffix(name, ".pdf") {
			data = testkit.Output(t, "pdftotext", path, "-") + testkit.Output(t, "qpdf", "--json", path)
		}
		everything += name + data
	}
	for _, secret := range secrets {
		if strings.Contains(everything, secret) {
			t.Errorf("the site holds %q", secret)
		}
	}
	for _, given := range givens {
		if !strings.Contains(everything, given) {
			t.Errorf("the search does not even find the given %s", given)
		}
	}
	want := []string{"", "/.worksheets-site", "/booklet.pdf", "/booklet.svg", "/index.html", "/plain.pdf", "/plain.svg"}
	if got := slices.Sorted(maps.Keys(files)); !slices.Equal(got, want) {
		t.Errorf("the site is %v", got)
	}
}

func TestNothingOfAPrivateConfigIsPublished(t *testing.T) {
	folder := project(t, "private.yaml", "title: Catch-up for Quillon\nworksheets: [{name: extra, roster: [Quillon]}]",
		"open.yaml", "worksheets: [{name: booklet, key: appended}]")
	run(t, folder, "site", "private.yaml", "open.yaml", "--keys")
	files := contents(t, filepath.Join(folder, "site"))
	for name, data := range files {
		if strings.Contains(data, "Quillon") {
			t.Errorf("%s names the pupil", name)
		}
	}
	sheet := testkit.Output(t, "pdftotext", filepath.Join(folder, "site/booklet.pdf"), "-")
	if strings.Contains(sheet, "answers") || !strings.Contains(files["/index.html"], `"./booklet-key.pdf"`) {
		t.Errorf("the answers are not behind a link of their own; the sheet reads\n%s", sheet)
	}
}

func TestTheSiteInABrowser(t *testing.T) {
	b := newBrowser(t)
	const hostile = `</title><script>window.ran = true</script> & "more"`
	folder := project(t, defaultConfig, fmt.Sprintf(`title: Year 5 maths
worksheets:
  - {title: Starting out, template: playful}
  - {title: %q, order: 4, difficulty: medium}
  - {name: "Zoë's week (1)", title: 幻方, language: zh, versions: 3, split: true, orientation: landscape}`, hostile))
	run(t, folder, "site", "--keys", "--out", "school/maths")
	server := httptest.NewServer(http.FileServer(http.Dir(folder)))
	defer server.Close()

	for _, base := range []string{"file://" + filepath.ToSlash(folder), server.URL} {
		for _, width := range []int64{360, 1280} {
			b.open(base+"/school/maths/index.html", width)
			b.expect(fitsAndLoads)
			b.expect(fmt.Sprintf(`!window.ran && document.querySelectorAll("h2")[1].textContent === %q`, hostile))
			b.expect(fmt.Sprintf(`performance.getEntriesByType("resource").every(r => r.name.startsWith(%q))`, base+"/school/maths/"))
			b.checkAccess()
			b.photograph(fmt.Sprint("site-", width))
		}
	}
	links := strings.Fields(b.text(`[...document.querySelectorAll("li a")].map(a => a.href).join(" ")`))
	for _, link := range links {
		if status, body := get(t, link, ""); status != http.StatusOK || !strings.HasPrefix(body, "%PDF") {
			t.Errorf("%s gives %d", link, status)
		}
	}
	if len(links) != 8 {
		t.Errorf("got the links %v, want 8", links)
	}
}

func TestTheSiteShelvesConfigsAndNamesItsLinks(t *testing.T) {
	b := newBrowser(t)
	folder := project(t, "a.yaml", "title: Infants\nworksheets: [{title: One, description: Ages 5 to 7}, {title: Two}]", "b.yaml", "title: Juniors\nworksheets: [{title: Three}]")
	run(t, folder, "site", "a.yaml", "b.yaml")
	b.open("file://"+filepath.ToSlash(folder)+"/site/index.html", 1280)
	b.checkAccess()
	outline := b.text(`[...document.querySelectorAll("h1, h2, h3, .description, a")].map(e => e.tagName + " " + e.textContent.replace(/ \d+ kB/, "")).join("|")`)
	if outline != "H1 Magic squares|H2 Infants|H3 One|P Ages 5 to 7|A One: PDF|H3 Two|A Two: PDF|H2 Juniors|H3 Three|A Three: PDF" {
		t.Error(outline)
	}
}
