package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestThePreviewInABrowser(t *testing.T) {
	b := newBrowser(t)
	const good = "worksheets: [{name: class, order: 4, roster: class.txt, template: look.yaml}]"
	var class strings.Builder
	for i := range 260 {
		fmt.Fprintf(&class, "Child %d\n", i+1)
	}
	folder := project(t, defaultConfig, good, "class.txt", class.String()+"Zoë", "look.yaml", "extends: classic")
	url, stop := startServer(t, folder, "preview", "--port", "0")
	b.open(url, 1280)
	b.expect(fitsAndLoads + " && document.images.length === 2 && document.images[0].y === document.images[1].y")
	b.fill("search", "zoe")
	b.has("img", "Key: Magic squares, Zoë")
	b.has("figcaption", "class.pdf, page 261 of 261")
	b.photograph("preview-1280")
	b.checkAccess()
	b.click(".page")
	b.expect(`document.querySelector("dialog[open] img").width > 900`)
	b.do(chromedp.KeyEvent(kb.Escape))

	save(t, folder, "class.txt", "Ana\nBen\nZoë\nCy")
	b.has("figcaption", "page 3 of 4")
	before := b.text("document.images[0].src")
	save(t, folder, "look.yaml", "extends: playful")
	b.expect(fmt.Sprintf("document.images[0].src !== %q", before))

	// This would take hours, so the correction shows only if it is cancelled.
	save(t, folder, defaultConfig, "worksheets: [{order: 6, difficulty: hard, blanks: max, count: 90000}]")
	b.has(".busy", "Building")
	save(t, folder, defaultConfig, "worksheets: [{<b>ordr"+strings.Repeat(" and on", 30)+": 4}]")
	b.has("#problem", "<b>ordr")
	b.do(chromedp.EmulateViewport(640, 900))
	b.expect(fitsAndLoads + ` && problem.scrollWidth <= problem.clientWidth`)
	b.photograph("preview-640")

	stop()
	b.has("#problem", "has stopped")
	startServer(t, folder, "preview", "--port", strings.Trim(url[strings.LastIndex(url, ":"):], ":/"))
	b.has("#problem", "<b>ordr")
	b.has("img", "Zoë")
	b.click("#previous")
	b.has("img", "Sheet: Magic squares")
	b.fill("search", "Ana")
	b.has("img", "Key: Magic squares, Ana")
	save(t, folder, defaultConfig, good)
	b.expect(`problem.textContent === ""`)
}
