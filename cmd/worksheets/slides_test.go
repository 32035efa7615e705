package main

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"worksheets/internal/testkit"
)

func TestSlidesFillOneGridThatNeverMoves(t *testing.T) {
	folder := project(t, defaultConfig, "worksheets: [{name: w, order: 4, difficulty: expert, count: 2, slides: true}]")
	run(t, folder, "build")
	puzzles := testkit.CheckBuild(t, filepath.Join(folder, "out")).Worksheets[0].Sheets[0].Puzzles
	slides := testkit.ReadSlides(t, filepath.Join(folder, "out/w-slides.pdf"), 4)
	if info := testkit.Output(t, "pdfinfo", filepath.Join(folder, "out/w-slides.pdf")); !strings.Contains(info, "960 x 540") {
		t.Error(info)
	}
	for _, p := range puzzles {
		isFull := func(cells []string) bool { return slices.Equal(cells, slices.Concat(p.Solution...)) }
		if !slices.Equal(slides[0], slices.Concat(p.Givens...)) || slices.IndexFunc(slides, isFull) < empty(slides[0])/2 {
			t.Fatalf("the slides are %q", slides)
		}
		// A gap with one number pencilled in reads as filled, so several slides may seem full.
		slides = slides[slices.IndexFunc(slides, isFull):]
		for len(slides) > 0 && isFull(slides[0]) {
			slides = slides[1:]
		}
	}
	if len(slides) > 0 {
		t.Errorf("%d slides are left over", len(slides))
	}

	run(t, folder, "site")
	run(t, folder, "site", "--keys", "--out", "keyed")
	save(t, folder, defaultConfig, "worksheets: [{name: w}]")
	if said := run(t, folder, "build"); contents(t, folder)["/site/w-slides.pdf"] != "" || contents(t, folder)["/keyed/w-slides.pdf"] == "" ||
		contents(t, folder)["/out/w-slides.pdf"] != "" || contents(t, folder)["/out/replaced/1/w-slides.pdf"] == "" {
		t.Errorf("slides were published without keys, or outlived their sheet: %s", said)
	}
}
