// Package workbook defines the decoded form of a spreadsheet file, and the limits on decoding one.
// It is separate from package decoder so that the WebAssembly engine can use these types without linking excelize.
package workbook

// The limits on a workbook.
const (
	MaxUnpackedBytes = 64 << 20  // of the archive's entries, and also of the text of all cells
	MaxCells         = 5_000_000 // in all sheets, including the empty cells to the left of a filled one
	MaxRows          = 20_020    // visible rows of a sheet; decoding stops one row later
	MaxRepeatedRows  = 100_000   // filled rows that an ods file stores as repetitions of another, in all sheets
	MaxColumns       = 256       // further columns are ignored
)

// Sheet is a visible sheet. Row numbers start at 1, and column indexes at 0.
type Sheet struct {
	Name          string
	Rows          []Row // the non-empty rows, in ascending order
	Merges        []Merge
	HiddenColumns []int
}

// Row holds the displayed text of a row's cells.
type Row struct {
	Number int
	Cells  []string
	Hidden bool
	// UncalculatedColumns lists the cells that hold a formula but not its result. Their text is empty.
	UncalculatedColumns []int
}

// Merge is the first column of a merged range that spans several rows.
type Merge struct {
	Column, FirstRow, LastRow int
}

// Result is the outcome of decoding a file: its visible sheets, or a Failure.
// It is plain data, so that it can pass between WebAssembly modules as JSON.
type Result struct {
	Sheets  []Sheet
	Failure *Failure
}

// Failure explains to the user why a file was not decoded.
type Failure struct {
	Message, Hint string
}
