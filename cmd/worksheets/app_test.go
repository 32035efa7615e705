package main

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/xuri/excelize/v2"

	"worksheets/internal/testkit"
	"worksheets/internal/workbook/workbooktest"
)

// staticHost serves the output of web/build.sh under a sub-path.
type staticHost struct {
	url            string
	requestedPaths sync.Map
	decoderHandler atomic.Pointer[http.HandlerFunc] // if set, it answers the requests for workbook.wasm
}

func startStaticHost(t *testing.T) *staticHost {
	t.Helper()
	directory, host := t.TempDir(), &staticHost{}
	testkit.Output(t, "bash", top+"/web/build.sh", filepath.Join(directory, "school/maths app"))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host.requestedPaths.Store(r.URL.Path, true)
		handler := http.FileServer(http.Dir(directory))
		if override := host.decoderHandler.Load(); override != nil && strings.HasSuffix(r.URL.Path, "/workbook.wasm") {
			handler = override
		}
		handler.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	host.url = server.URL + "/school/maths%20app/"
	return host
}

// findRequests returns the matches of pattern in the paths that have been requested.
func (h *staticHost) findRequests(pattern string) (matches []string) {
	for path := range h.requestedPaths.Range {
		matches = append(matches, regexp.MustCompile(pattern).FindAllString(fmt.Sprint(path), -1)...)
	}
	return matches
}

func TestTheAppInABrowser(t *testing.T) {
	testkit.Need(t, "chromium")
	native, _ := startServer(t, t.TempDir(), "app", "--no-open", "--port", "0")
	host := startStaticHost(t)
	scenarios := []func(tab, string){
		presetToPDF, mistakeAndCure, yamlAndLink, untrustedLink, longBuild, importTextRoster, classFromAWorkbook,
	}
	for _, engine := range [][2]string{{"native", native}, {"wasm", host.url}} {
		t.Run(engine[0], func(t *testing.T) {
			for _, use := range scenarios {
				if fetched := host.findRequests(`fonts/.*|workbook\.wasm`); fetched != nil {
					t.Errorf("%v was fetched before it was needed", fetched)
				}
				b := newBrowser(t)
				checkOrigins := b.watchRequests(engine[1])
				use(b, engine[1])
				checkOrigins()
			}
		})
	}
	if fonts := host.findRequests(`fonts/.*`); !slices.Equal(fonts, []string{"fonts/DroidSansFallback.ttf"}) {
		t.Errorf("for a Chinese name it fetched %v", fonts)
	}
	t.Run("ods", func(t *testing.T) { importODSRoster(newBrowser(t), host.url) })
	t.Run("questions", func(t *testing.T) { resolveRosterQuestions(newBrowser(t), host.url) })
	t.Run("decoder", func(t *testing.T) { retryDecoderFetch(newBrowser(t), host) })
	t.Run("size", func(t *testing.T) {
		checkGzippedSize(t, host.url+"engine.wasm", 5_500_000)
		checkGzippedSize(t, host.url+"workbook.wasm", 3_500_000)
	})
}

func checkGzippedSize(t *testing.T, url string, maxBytes int) {
	t.Helper()
	status, module := get(t, url, "")
	var compressed bytes.Buffer
	writer := gzip.NewWriter(&compressed)
	_, err := io.WriteString(writer, module)
	testkit.Must(t, errors.Join(err, writer.Close()))
	t.Logf("%s is %d bytes gzipped, and %d uncompressed", url, compressed.Len(), len(module))
	if status != http.StatusOK || compressed.Len() > maxBytes {
		t.Errorf("got status %d and %d bytes, expected at most %d", status, compressed.Len(), maxBytes)
	}
}

const rosterPickerID = "at/worksheets/0/roster/file"

// saveWorkbook writes rows to a temporary xlsx file, and returns its path.
func saveWorkbook(t *testing.T, rows [][]string) string {
	t.Helper()
	book, path := excelize.NewFile(), filepath.Join(t.TempDir(), "5B.xlsx")
	for i, row := range rows {
		testkit.Must(t, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row))
	}
	testkit.Must(t, book.SaveAs(path))
	return path
}

func importTextRoster(b tab, url string) {
	b.pick(url, "starter")
	b.click("#pupils")
	b.choose(rosterPickerID, filepath.Join(project(b.t, "class.csv", "name\nMia Berglund"), "class.csv"))
	b.has(".page img", "Mia Berglund")
}

func importODSRoster(b tab, url string) {
	data := workbooktest.BuildODSTable(b.t, "Surname,Forename\nBerglund,Mia\nHayward,Zoë")
	b.pick(url, "starter")
	b.click("#pupils")
	b.choose(rosterPickerID, filepath.Join(project(b.t, "class.ods", string(data)), "class.ods"))
	b.has(".pupils li", "Zoë Hayward")
	b.has(".page img", "Mia Berglund")
}

// resolveRosterQuestions answers with a message's button and with the form's fields.
func resolveRosterQuestions(b tab, url string) {
	data := workbooktest.BuildXLSX(b.t,
		workbooktest.XLSXSheet{Attributes: `name="Staff"`, Content: workbooktest.FormatXLSXRows("Name\nCy Dean\nDi Lund")},
		workbooktest.XLSXSheet{Attributes: `name="5B"`, Content: workbooktest.FormatXLSXRows(
			"Name,ID,Role\nAl Lim,1,Cook\nMia Berglund,2,Pupil\nZoë Hayward,3,Pupil\nMia Berglund,2,Pupil")})
	b.pick(url, "starter")
	b.click("#pupils")
	b.choose(rosterPickerID, filepath.Join(project(b.t, "school.xlsx", string(data)), "school.xlsx"))
	b.has(".problem", "whether the class is on the sheet")
	b.fill("at/worksheets/0/roster/sheet", "5B")
	b.has(".problem", "“Al Lim”, may not be a pupil")
	b.checkAccess()
	b.photograph("roster-question")
	b.click(".problem .cure")
	b.has(".problem", "may be the same pupil")
	b.fill("at/worksheets/0/roster/duplicates", "merge")
	b.has(".note", "Read 2 pupils from school.xlsx, sheet “5B”")
	b.has(".page img", "Mia Berglund")
}

// retryDecoderFetch makes the request for workbook.wasm fail in several ways, and then succeed, for the same file.
func retryDecoderFetch(b tab, host *staticHost) {
	path := saveWorkbook(b.t, [][]string{{"Name"}, {"Mia Berglund"}})
	b.pick(host.url, "starter")
	b.click("#pupils")
	for _, respond := range []http.HandlerFunc{
		http.NotFound,
		func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<html>Sign in to the network") },
		func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
	} {
		var requested atomic.Bool
		host.decoderHandler.Store(new(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			requested.Store(true)
			respond(w, r)
		})))
		b.choose(rosterPickerID, path)
		eventually(b.t, "a request for workbook.wasm", requested.Load)
		b.settle()
		b.has(".problem", "could not be downloaded; check your connection, and choose the file again")
	}
	host.decoderHandler.Store(nil)
	b.choose(rosterPickerID, path)
	b.has(".page img", "Mia Berglund")
}

// watchRequests returns a check that the page has asked only its own folder, and with no fragment.
func (b tab) watchRequests(base string) func() {
	var mutex sync.Mutex
	var urls []string
	events := chromedp.Events(b.ctx, network.RequestWillBeSent)
	go func() {
		for event, err := range events {
			if err == nil {
				mutex.Lock()
				urls = append(urls, event.Request.URL)
				mutex.Unlock()
			}
		}
	}()
	return func() {
		mutex.Lock()
		defer mutex.Unlock()
		isForeign := func(url string) bool { return !strings.HasPrefix(url, base) && !strings.HasPrefix(url, "blob:") }
		if len(urls) == 0 || slices.ContainsFunc(urls, isForeign) {
			b.t.Errorf("the page asked for %v", urls)
		}
	}
}

func (b tab) pick(url, preset string) {
	b.t.Helper()
	b.open(url, 1280)
	b.click("#preset-" + preset + " .pick")
	b.settle()
}

// checkZip builds the config in the app's zip, and compares every PDF.
func (b tab) checkZip(pdfs int) {
	b.t.Helper()
	b.click("#download-zip")
	data, folder := b.downloaded("worksheets.zip"), b.t.TempDir()
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	testkit.Must(b.t, err)
	testkit.Must(b.t, os.CopyFS(folder, archive))
	zipped := contents(b.t, folder)
	run(b.t, folder, "build")
	for name, built := range contents(b.t, filepath.Join(folder, "out")) {
		if filepath.Ext(name) == ".pdf" && zipped[name] == built {
			pdfs--
		}
	}
	if pdfs != 0 {
		b.t.Errorf("%d of the zip's PDFs are missing, or are not those of `build`", pdfs)
	}
}

// presetToPDF uses only the keyboard.
func presetToPDF(b tab, url string) {
	tabTo := func(selector string) {
		for i := 0; b.text(fmt.Sprintf("String(document.activeElement.matches(%q))", selector)) != "true"; i++ {
			if b.do(chromedp.KeyEvent(kb.Tab)); i > 100 {
				b.t.Fatalf("the keyboard never reaches %s", selector)
			}
		}
	}
	folder := b.t.TempDir()
	run(b.t, folder, "init", "starter")
	run(b.t, folder, "build")
	built := contents(b.t, filepath.Join(folder, "out"))

	b.open(url, 1280)
	b.has("h1", "A class set")
	b.expect(fitsAndLoads)
	b.photograph("gallery")
	b.checkAccess()
	tabTo("#preset-starter .pick")
	b.do(chromedp.KeyEvent(kb.Enter), chromedp.KeyEvent(kb.Enter))
	sheet := b.downloaded("practice.pdf")
	b.do(chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent(kb.Enter))
	if sheet != built["/practice.pdf"] || b.downloaded("practice-key.pdf") != built["/practice-key.pdf"] {
		b.t.Error("the PDFs are not those of `build`")
	}
	for _, width := range []int64{360, 768, 1280} {
		b.do(chromedp.EmulateViewport(width, 800))
		b.expect(`document.documentElement.scrollWidth <= innerWidth && document.querySelectorAll(".page img").length === 2`)
		b.photograph(fmt.Sprint("app-", width))
		b.checkAccess()
	}
	tabTo(`[id="at/worksheets/0/count"]`)
	b.do(chromedp.KeyEvent("12"))
	b.has(".status", "24 puzzles")
	tabTo(`[id="at/worksheets/0/sections:fold"] summary`)
	b.do(chromedp.KeyEvent(kb.Enter), chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent(kb.Enter))
	b.has(".status", "48 puzzles")
}

func mistakeAndCure(b tab, url string) {
	b.pick(url, "starter")
	good := b.text(`document.querySelector(".page img").alt`)
	b.fill("at/worksheets/0/difficulty", "expert")
	b.has(`[id="at/worksheets/0/difficulty:problems"]`, "Size 3 × 3 has no expert puzzles. Try Size: 4 × 4")
	b.has(".page img", good)
	b.checkAccess()
	b.click("#download")
	b.has("#notice", "Put right")
	b.click(".problem .cure")
	b.expect(`!document.querySelector(".problem, .busy")`)
	b.has(".status", "3 puzzles")
	b.click("#undo")
	b.has(".stale", "1 thing to put right")
}

func (b tab) leaks(names ...string) {
	b.t.Helper()
	b.click("#link")
	b.has("#address", "#config=")
	_, encoded, _ := strings.Cut(b.text("address.value"), "=")
	link, err := base64.RawURLEncoding.DecodeString(strings.TrimSuffix(encoded, ".end"))
	testkit.Must(b.t, err)
	kept := string(link) + b.text(`Promise.all([indexedDB.databases(), caches.keys()]).then(more =>
		JSON.stringify([localStorage, sessionStorage, document.cookie, location.href, history.state, more]))`)
	for _, name := range names {
		if strings.Contains(strings.ToLower(kept), strings.ToLower(name)) || !strings.Contains(kept, "leftOut") {
			b.t.Errorf("%s is kept in %s", name, kept)
		}
	}
}

func yamlAndLink(b tab, url string) {
	const typed = "# My note\nworksheets:\n  - name: quiz   # for Friday\n    title: Für Amara\n\n    order: 4\n    roster: [Amara Okafor, Ben]\n"
	b.open(url, 1280)
	b.expect("document.querySelector('.pick')")
	b.choose("open", filepath.Join(project(b.t, "mine.yaml", "\ufeff"+strings.ReplaceAll(typed, "\n", "\r\n")), "mine.yaml"))
	b.has(".page img", "Amara Okafor")
	b.fill("at/worksheets/0/order", "5")
	b.click("#as-yaml")
	edited := strings.Replace(typed, "order: 4", "order: 5", 1)
	b.has("#yaml", edited)
	b.checkAccess()
	b.fill("yaml", edited+"    # roster: [Cyrus]\n    pupils: [Dafydd]\n")
	b.has("#yaml-problems", "did you mean `roster`?")
	b.leaks("Amara", "Okafor", "Ben", "Cyrus", "Dafydd")

	const plain = "seed: é\nworksheets:\n  - name: quiz\n    order: 5\n"
	b.fill("yaml", plain)
	b.click("#save")
	if saved := b.downloaded(defaultConfig); saved != plain {
		b.t.Errorf("it saved %q", saved)
	}
	b.click("#shuffle")
	b.expect(`!yaml.value.includes("é")`)
	b.click("#download")
	sheet := b.downloaded("quiz.pdf")
	b.click("#link")
	b.has("#address", "#config=")
	link, colleague := b.text("address.value"), newBrowser(b.t)
	b.do(chromedp.Reload())
	colleague.open(link, 1280)
	for _, again := range []tab{b, colleague} {
		again.click("#download")
		if again.downloaded("quiz.pdf") != sheet {
			b.t.Error("a reload or a link gave another sheet")
		}
	}
}

func untrustedLink(b tab, url string) {
	const hostile = `<img src=x onerror="window.ran=1">`
	secret := filepath.Join(project(b.t, "class.csv", "Secret Name"), "class.csv")
	for config, want := range map[string]string{
		fmt.Sprintf("worksheets: [{title: '%s', groups: {'%[1]s': {}, b: {}}}]", hostile): hostile,
		fmt.Sprintf("worksheets: [{roster: '%s'}]", secret):                               "There is no file",
		"worksheets: [{count: 100000, versions: 9}]":                                      "limit of 100,000",
	} {
		b.open(url+"#config="+base64.RawURLEncoding.EncodeToString([]byte(config))+".end", 1280)
		b.has("#settings", want)
		b.settle()
		b.expect(`!window.ran && !document.body.innerText.includes("Secret Name") && localStorage.length === 0`)
	}
	b.open(url+"#config=c2VlZDogYQ", 1280)
	b.has("#notice", "damaged")
}

// longBuild would take hours, so the correction shows only if it is stopped.
func longBuild(b tab, url string) {
	b.pick(url, "starter")
	b.click("#as-yaml")
	b.fill("yaml", "worksheets: [{order: 6, difficulty: hard, blanks: max, count: 90000}]")
	b.text(`document.getElementById("as-form").click(); ""`)
	b.has(`[id="at/worksheets/0/count"]`, "90000")
	b.has(".busy", "Building")
	b.fill("at/worksheets/0/count", "2")
	b.has(".status", "2 puzzles")
}

func classFromAWorkbook(b tab, url string) {
	path := saveWorkbook(b.t, [][]string{
		{"Etunimi", "Sukunimi", "Taso"}, {"Mia", "Berglund", "core"}, {"Zoë", "Hayward", "stretch"}, {"芳", "王", "core"},
	})
	logo, err := filepath.Abs(top + "/examples/school-style/logo.png")
	testkit.Must(b.t, err)

	b.pick(url, "class-set")
	b.click("#pupils")
	b.choose("at/worksheets/0/roster/file", path)
	b.has(".problem", "cannot tell which column holds the names")
	b.checkAccess()
	b.fill("at/worksheets/0/roster/name", "Etunimi")
	b.click(`[id="at/worksheets/0/roster/name:add"]`)
	b.fill("at/worksheets/0/roster/name+1", "Sukunimi")
	b.fill("at/worksheets/0/roster/group", "Taso")
	b.has(".pupils li", "Zoë Haywardstretch")
	b.fill("search", "hayw")
	b.has(".page img", "Key: Magic squares · Ages 7 to 11, Zoë Hayward")
	b.choose("open", logo)
	b.expect(`sessionStorage.worksheets.includes("logo.png")`)
	b.checkAccess()
	b.checkZip(2)
	b.leaks("Berglund", "Hayward", "王", "5B.xlsx")

	b.do(chromedp.Reload())
	b.has("#notice", "does not keep the class list")
	b.settle()
	b.click("#pupils")
	b.fill("at/worksheets/0/roster", "name\tgroup\nAl\tcore\nBo\tsupport")
	b.has(".page img", "Al · core")
	b.fill("at/worksheets/0/count", "2")
	b.has(".status", "4 puzzles")
	b.fill("at/worksheets/0/roster", "name,group\nCy,core")
	b.has(".page img", "Cy · core")
	b.click("#undo")
	b.has(".status", "4 puzzles")
	b.choose("at/worksheets/0/roster/file", path)
	b.has(".problem", "cannot tell which column holds the names")
	b.click(`[id="at/worksheets/0:more:Logo%20and%20style"] summary`)
	b.choose("at/worksheets/0/logo", path)
	b.has(".problem", "not a whole PNG")
	b.settle()
	b.expect(`!localStorage.worksheets.includes("UEsDB")`) // how a workbook starts, in base64
	b.click("#undo")
	b.click("#undo")
	b.has(".status", "4 puzzles")
	b.checkZip(2)
}
