//go:build linux

package main

import (
	"context"
	"encoding/base64"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"github.com/chromedp/chromedp"

	"worksheets/internal/batch"
	"worksheets/internal/server"
)

// timeChanges presses "New puzzles" in a page, and times each press until both new pages are showing.
// It returns the median, and the longest that the page's own thread went without a turn.
const timeChanges = `(async () => {
	const until = async (holds) => { while (!holds()) await new Promise((go) => setTimeout(go)); };
	const shown = () => !document.querySelector(".busy") && document.querySelector(".page img")?.src;
	await until(shown);
	let stall = 0, last = performance.now();
	setInterval(() => { stall = Math.max(stall, performance.now() - last); last = performance.now(); });
	const times = [];
	while (times.length < %d) {
		const before = shown(), start = performance.now();
		document.getElementById("shuffle").click();
		await until(() => shown() && shown() !== before);
		await new Promise(requestAnimationFrame);
		times.push(performance.now() - start);
	}
	return [times.sort((a, b) => a - b)[times.length >> 1], stall];
})()`

func (b bench) app() {
	check(exec.Command("web/build.sh", filepath.Join(b.folder, "app")).Run())
	static := httptest.NewServer(http.FileServer(http.Dir(filepath.Join(b.folder, "app"))))
	defer static.Close()
	native := httptest.NewServer(server.App(batch.Options{Jobs: runtime.GOMAXPROCS(0)}))
	defer native.Close()

	fmt.Println("\n| a change to | one sheet, native | in the browser | 30 sheets, native | in the browser | longest stall |")
	fmt.Println("|---|---|---|---|---|---|")
	for _, settings := range appSettings {
		row, stall := "| `"+settings+"` |", 0.0
		for _, versions := range []int{1, 30} {
			config := fmt.Appendf(nil, "worksheets: [{%s, versions: %d}]", settings, versions)
			for _, url := range []string{native.URL, static.URL} {
				times := timeInChromium(url + "/#config=" + base64.RawURLEncoding.EncodeToString(config) + ".end")
				row, stall = row+fmt.Sprintf(" %.0f ms |", times[0]), max(stall, times[1])
			}
		}
		fmt.Printf("%s %.0f ms |\n", row, stall)
	}
}

var appSettings = []string{
	"order: 4", "order: 6, difficulty: hard, explain: true", "order: 6, difficulty: expert",
	"order: 4, kind: algebra, difficulty: expert", "order: 20, difficulty: medium, count: 1",
	"order: 5, task: [check, mend, swap, find-x], start: 1..20", "order: 7, task: construct, start: 1..20",
	"order: 8, calculations: all", "order: 4, step: 1/12, slides: true", "order: 4, blanks: 8, show_numbers: tiles",
}

func timeInChromium(url string) []float64 {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	defer stopBrowser()
	ctx, closeTab := chromedp.NewContext(ctx)
	defer closeTab()
	check(chromedp.Do(ctx, chromedp.EmulateViewport(1280, 800), chromedp.Navigate(url)))
	times, err := chromedp.Run(ctx, chromedp.Evaluate[[]float64](fmt.Sprintf(timeChanges, *runs), chromedp.EvalAwaitPromise))
	check(err)
	return times
}
