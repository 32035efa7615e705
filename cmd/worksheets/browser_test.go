package main

import (
	"bufio"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"worksheets/internal/testkit"
)

var screenshots = flag.String("screenshots", "", "save the browser tests' screenshots in this folder")

type tab struct {
	t         *testing.T
	ctx       context.Context
	downloads string
}

func newBrowser(t *testing.T) tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(testkit.Need(t, "chromium")), chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium refuses to start as root otherwise
	}
	ctx, stopTimer := context.WithTimeout(context.Background(), 3*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(func() { closeTab(); stopBrowser(); stopTimer() })
	b := tab{t, ctx, t.TempDir()}
	b.do()
	_, err := chromedp.CallBrowser(ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: b.downloads})
	testkit.Must(t, err)
	return b
}

func (b tab) open(url string, width int64) {
	b.t.Helper()
	testkit.Must(b.t, chromedp.Do(b.ctx, chromedp.EmulateViewport(width, 900), chromedp.Navigate(url)))
}

// expect waits for a JavaScript condition to hold.
func (b tab) expect(condition string) {
	b.t.Helper()
	// chromedp's own polling is forbidden by the app's content security policy.
	for deadline := time.Now().Add(45 * time.Second); ; time.Sleep(10 * time.Millisecond) {
		holds, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("!!("+condition+")"))
		if holds {
			return
		} else if time.Now().After(deadline) {
			b.t.Fatalf("%s: %v\n%s", condition, err, b.text(`document.body.innerText.replaceAll("\n", " ")`))
		}
	}
}

func (b tab) text(expression string) string {
	b.t.Helper()
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](expression, chromedp.EvalAwaitPromise))
	testkit.Must(b.t, err)
	return text
}

func (b tab) photograph(name string) {
	if *screenshots != "" {
		picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		testkit.Must(b.t, err)
		save(b.t, *screenshots, name+".png", string(picture))
	}
}

func get(t *testing.T, url, host string) (status int, body string) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	testkit.Must(t, err)
	request.Host = host
	response, err := http.DefaultClient.Do(request)
	testkit.Must(t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	testkit.Must(t, err)
	return response.StatusCode, string(data)
}

const fitsAndLoads = `document.documentElement.scrollWidth <= innerWidth && document.images.length > 0 &&
	[...document.images].every(i => i.getBoundingClientRect().top > innerHeight || i.naturalWidth > 0)`

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	testkit.Must(b.t, chromedp.Do(b.ctx, steps...))
}

// settle waits until the pages are those of the present settings.
func (b tab) settle() {
	b.t.Helper()
	b.expect(`document.querySelector(".status") && !document.querySelector(".busy")`)
}

func (b tab) has(selector, text string) {
	b.t.Helper()
	b.expect(fmt.Sprintf(`[...document.querySelectorAll(%q)].some(e => String(e.alt || e.value || e.textContent).includes(%q))`, selector, text))
}

// click waits for the engine, whose answer can move the target from under the pointer.
func (b tab) click(selector string) {
	b.t.Helper()
	b.expect(`!document.querySelector(".busy")`)
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

// fill replaces a control's value, as pasting or picking would.
func (b tab) fill(id, value string) {
	b.t.Helper()
	b.expect(fmt.Sprintf("document.getElementById(%q)", id))
	quoted, err := json.Marshal(value)
	testkit.Must(b.t, err)
	b.text(fmt.Sprintf(`{const e = document.getElementById(%q); e.focus(); e.value = %s; e.dispatchEvent(new Event("input")); ""}`, id, quoted))
}

func (b tab) choose(id string, paths ...string) {
	b.t.Helper()
	b.do(chromedp.SetUploadFiles(chromedp.CSS(fmt.Sprintf("[id=%q]", id)), paths))
}

// downloaded waits for a file, and takes it away.
func (b tab) downloaded(name string) string {
	b.t.Helper()
	path := filepath.Join(b.downloads, name)
	var data []byte
	eventually(b.t, "the download of "+name, func() bool {
		data, _ = os.ReadFile(path)
		return len(data) > 0
	})
	testkit.Must(b.t, os.Remove(path))
	return string(data)
}

// checkAccess runs axe-core, which `npm ci` installs in web.
func (b tab) checkAccess() {
	b.t.Helper()
	axe, err := os.ReadFile(top + "/web/node_modules/axe-core/axe.min.js")
	if err != nil && os.Getenv("CI") != "true" {
		b.t.Log("axe-core is not installed, so access was not checked")
		return
	}
	testkit.Must(b.t, err)
	const violations = `;axe.run().then(r => r.violations.map(v => v.id + ": " + v.nodes[0].html).join("\n"))`
	if found := b.text(string(axe) + violations); found != "" {
		b.t.Error(found)
	}
}

// startServer runs `app` or `preview`, and returns its address and a way to stop it.
func startServer(t *testing.T, folder string, args ...string) (url string, stop func()) {
	t.Helper()
	cmd := command(folder, args...)
	out, err := cmd.StdoutPipe()
	testkit.Must(t, err)
	testkit.Must(t, cmd.Start())
	stop = func() { _, _ = cmd.Process.Kill(), cmd.Wait() }
	t.Cleanup(stop)
	url, err = bufio.NewReader(out).ReadString('\n')
	if err != nil || !strings.HasPrefix(url, "http://127.0.0.1:") {
		t.Fatalf("got %q, %v", url, err)
	}
	return strings.TrimSpace(url), stop
}
