// Package board describes what is printed of one question, as plain data. A task
// makes boards, and render draws them without knowing the task.
package board

import "worksheets/internal/wording"

// Role says what a cell is to the pupil.
type Role uint8

// The roles.
const (
	Given  Role = iota
	Gap         // has no text, so that nothing made from a sheet can hold an answer
	Answer      // shown on a key
)

// Cell is a number, or a place for one. Its text is that of number.Notation.Printed.
type Cell struct {
	Text string
	Role Role
}

// Board is a square with its caption and what goes under or beside it.
type Board struct {
	*Measures
	Cells  []Cell     // in reading order
	Notes  []string   // nil, or for each cell what is written small at its top
	Pencil [][]string // nil, or for each gap what it may hold
	Shaded []bool     // nil to shade the givens
	Marks  []Mark
	Sums   []Sum // nil, or one at the end of each magic.Line

	SumsAreOptional bool // they give way if the page is too small
	HasTiles        bool // the Tray is pieces to cut out

	Sign, Name string // after the question's number: a star, or such as "Example"
	TotalName  string
	Total      Cell
	Tray       []string // the numbers to cross off
	Prompt     Prompt
	Level      string // as a key says it, if there is one
	Note       string
	Steps      []wording.Step // which name rows and columns, so those are then labelled
	Figures    []Figure
}

// Sum is what a line makes.
type Sum struct {
	Name string // of the line, for a listener
	Cell
}

// Prompt is a short question under the grid, if it has Words.
type Prompt struct {
	Words string
	Cell
}

// Figure is the board as it stands at one of its steps.
type Figure struct {
	Step int
	Board
}

// Measures hold for every board of the same settings, so that whether a page fits never depends on the seed.
type Measures struct {
	Order          int
	Stacked        bool     // a number may be a stacked fraction
	Widest, Totals []string // of the cells and of the totals, with 0 for every digit and a point for the decimal mark
	WidestNotes    []string
}

// Mark draws attention to the straight way from one cell to another.
type Mark struct {
	From, To int
	IsArrow  bool // otherwise the way is lit
	IsBlock  bool // the cells are opposite corners of what is lit

	// An arrow that leaves the grid goes this far, and comes in at the opposite edge.
	Down, Across int
}
