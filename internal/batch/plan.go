// Package batch turns configs into an ordered plan with seeds and file names, and
// runs it. It holds the only worker pool.
package batch

import (
	"slices"

	"worksheets/internal/config"
	"worksheets/internal/generate"
	"worksheets/internal/render"
	"worksheets/internal/render/page"
)

// Options are what the command line says, which wins over a config.
type Options struct {
	Seed      *string
	Paper     *page.Size
	Worksheet string // only this one
	Pupil     string // only this pupil's sheet
	Public    bool   // leave out what must not be published: rosters, and keys unless Keys
	Keys      bool
	Jobs      int
	Release   string
	Assets    *Assets               // shared with other plans; may be nil
	Progress  func(done, total int) // called from any goroutine; may be nil
}

// Plan is everything that a build will make. Nothing in it changes once NewPlan has returned it.
type Plan struct {
	Title      string
	Puzzles    int
	Worksheets []*Worksheet
	Private    []string  // the worksheets that Options.Public left out
	Readings   []Reading // of each worksheet that has a roster
	Inputs     []string  // the configs and every file that they name

	options Options
}

// Worksheet is one worksheet's sheets and files.
type Worksheet struct {
	Name                    string
	Description, Collection string // the latter is its config's title
	Design                  render.Design
	Sheets                  []*Sheet
	Files                   []*File

	config *config.Worksheet
	parent *config.Config
	lots   []*lot
	sets   []*Sheet // that its pupils share, if they do
}

// Sheet is one pupil's or version's share of a worksheet.
type Sheet struct {
	render.Owner
	Label                     string
	File, KeyFile, SlidesFile *File // nil if this build does not print it

	identity string   // what its puzzles depend on
	lots     [][]*lot // by section
	design   *render.Design
	set      *Sheet // whose puzzles it has, if they are shared
}

// lot is some puzzles with the same settings.
type lot struct {
	config.Lot
	group     *config.Group
	generator *generate.Generator
	identity  string
	scarce    bool // its puzzles might run out
}

func countOf(lots ...[]*lot) (puzzles int) {
	for _, l := range slices.Concat(lots...) {
		puzzles += l.Count
	}
	return puzzles
}

// IsReprint reports whether the plan is of one pupil's sheets.
func (p Plan) IsReprint() bool { return p.options.Pupil != "" }

// Files lists every PDF of the plan, in order.
func (p Plan) Files() []*File {
	var files []*File
	for _, w := range p.Worksheets {
		files = append(files, w.Files...)
	}
	return files
}

func countOfSheets(sheets []*Sheet) (puzzles int) {
	for _, s := range sheets {
		puzzles += countOf(s.lots...)
	}
	return puzzles
}
