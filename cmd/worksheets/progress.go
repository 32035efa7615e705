package main

import (
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// longWork is how long a build runs before it gets a progress bar.
const longWork = 500 * time.Millisecond

// progressBar appears only on a terminal, and only for long work. Its errors are
// let pass, since a bar that cannot be drawn must not fail a build.
type progressBar struct {
	wanted bool
	start  time.Time
	mutex  sync.Mutex
	bar    *progressbar.ProgressBar
}

func newProgressBar(quiet bool) *progressBar {
	return &progressBar{wanted: !quiet && term.IsTerminal(int(os.Stderr.Fd())), start: time.Now()}
}

func (p *progressBar) show(done, total int) {
	if !p.wanted || time.Since(p.start) < longWork {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.bar == nil {
		p.bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionThrottle(100*time.Millisecond),
			progressbar.OptionSetPredictTime(false), progressbar.OptionClearOnFinish())
	}
	_ = p.bar.Set(done)
}

func (p *progressBar) clear() {
	if p.bar != nil {
		_ = p.bar.Finish()
	}
}
