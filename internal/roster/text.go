package roster

import (
	"encoding/csv"
	"errors"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"worksheets/internal/diag"
)

// separators are in order of priority. Commas and colons come late, since names and titles hold them.
const (
	separators     = "\t;|,:；，："
	rareSeparators = "|:；，："
)

// readText reads data as a table, or as a name on each line.
func readText(name string, data []byte, form Form) (*table, error) {
	file, err := diag.Decode(name, data, `save it as "CSV UTF-8", or give the xlsx file`)
	if err != nil {
		return nil, err
	}
	t, separator, err := splitAtBestSeparator(file, form)
	if (separator == ',' || err != nil) && isPlainList(file, form) {
		t, err = readPlainList(file)
	}
	if err == nil && !form.isEveryRowPupil() {
		err = t.splitAlignedColumns()
	}
	return t, err
}

// columnGap matches a run of spaces, or a dash between spaces, that separates two cells. One after a list marker or a comma does not match.
var columnGap = regexp.MustCompile(`([\pL\pM\pN]|\pL[.)])(?: {2,}| [-–—] )([\pL\pN])`)

// splitAlignedColumns splits the rows of a one-column table at each columnGap, if most of its lines have one.
// A list whose every line is two words of a name is unchanged, unless they are headers, and so is one with quotes or a
// header of one cell. It fails if the rows differ in width, since spaces do not show which cell is empty.
func (t *table) splitAlignedColumns() error {
	if slices.ContainsFunc(t.rows, func(r row) bool { return len(r.cells) > 1 }) || strings.Contains(t.file.Text, `"`) {
		return nil
	}
	aligned, lines := &table{file: t.file}, t.file.Lines()
	for _, r := range t.rows {
		line := lines[r.at.Line-1]
		for columnGap.MatchString(line) { // matches overlap at a cell of one character
			line = columnGap.ReplaceAllString(line, "$1\t$2")
		}
		cells := strings.Split(strings.TrimSpace(line), "\t")
		aligned.add(cells[:min(len(cells), MostColumns)], r.at.Line)
	}
	hasOtherCells := func(r row) bool {
		return len(r.cells) > 2 || len(r.cells) == 2 && slices.ContainsFunc(r.cells, func(cell string) bool {
			return hasSpace(cell) || !isLikeAName(cell)
		})
	}
	isSplit := most(aligned.rows, func(r row) bool { return len(r.cells) > 1 })
	headerWidth := aligned.measureHeaderWidth(Form{})
	if !isSplit || headerWidth == 1 || headerWidth == 0 && !most(aligned.rows, hasOtherCells) {
		return nil
	}
	firstIndex := max(aligned.findHeader(Form{}), slices.IndexFunc(aligned.rows, func(r row) bool { return len(r.cells) > 1 }))
	first := aligned.rows[firstIndex]
	for _, r := range aligned.rows[firstIndex:] {
		if len(r.cells) != len(first.cells) {
			return r.at.Errorf("row %d does not have the %d columns of row %d, and spaces do not show which is missing or extra",
				r.at.Line, len(first.cells), first.at.Line).WithHint("separate the columns with commas, or leave only a name on each line")
		}
	}
	t.rows = aligned.rows
	return nil
}

// readPlainList returns a table with each line of file as one cell.
func readPlainList(file *diag.File) (*table, error) {
	t := &table{file: file}
	for i, line := range file.Lines() {
		if t.add([]string{line}, i+1); t.isFull() {
			return nil, TooLong(diag.Place{File: file, Line: i + 1})
		}
	}
	return t, nil
}

// splitAtBestSeparator splits file at the separator that gives the widest header or, failing that, splits the most lines.
// One of rareSeparators qualifies only if it gives a header of several cells, or is in over half of the lines.
func splitAtBestSeparator(file *diag.File, form Form) (best *table, bestSeparator rune, err error) {
	lines := listFilledLines(file)
	var bestScore []int
	for _, separator := range separators {
		lineCount := countSplitLines(lines, separator)
		if lineCount == 0 && separator != ',' {
			continue
		}
		isRare := strings.ContainsRune(rareSeparators, separator)
		t, err := split(file, separator)
		if err != nil && isRare {
			continue
		} else if err != nil {
			return nil, separator, err
		}
		headerWidth := t.measureHeaderWidth(form)
		if isRare && headerWidth < 2 && 2*lineCount <= len(lines) {
			continue
		}
		if score := []int{headerWidth, lineCount}; slices.Compare(score, bestScore) > 0 {
			best, bestSeparator, bestScore = t, separator, score
		}
	}
	return best, bestSeparator, nil
}

func listFilledLines(file *diag.File) []string {
	return slices.DeleteFunc(slices.Clone(file.Lines()), func(line string) bool { return strings.TrimSpace(line) == "" })
}

// countSplitLines counts the lines that hold separator. A comma that a space follows is not counted.
func countSplitLines(lines []string, separator rune) (count int) {
	for _, line := range lines {
		if strings.ContainsRune(line, separator) && (separator != ',' || tightComma.MatchString(line)) {
			count++
		}
	}
	return count
}

// unsplitCell matches a cell that is still several cells, unlike "Surname, Forename" or "Name:".
var unsplitCell = regexp.MustCompile(`[;|；，]|[,:：]\S`)

// measureHeaderWidth counts the filled cells of the header that hold no further separator. It is 0 with no header.
func (t *table) measureHeaderWidth(form Form) (width int) {
	if at := t.findHeader(form); at >= 0 {
		for _, cell := range t.rows[at].cells {
			if cell != "" && !unsplitCell.MatchString(cell) {
				width++
			}
		}
	}
	return width
}

// tightComma is how a program parts cells. A person writes "Martin, Zoë".
var tightComma = regexp.MustCompile(`,\S`)

// isPlainList reports whether a file is a name on each line, commas and all.
func isPlainList(file *diag.File, form Form) bool {
	if !strings.EqualFold(filepath.Ext(file.Name), ".txt") || strings.ContainsAny(file.Text, "\t;") {
		return false
	}
	lines := listFilledLines(file)
	if most(lines, hasCellCommas) && !form.isEveryRowPupil() {
		return false
	}
	if form.Name != nil {
		return len(form.Name) == 1 && form.Name[0].Number <= 1 && form.Group == nil && !tightComma.MatchString(file.Text)
	}
	isHeader := func(line string) bool {
		return strings.Contains(line, ",") && readHeader(strings.Split(line, ",")).score() > weakScore
	}
	return !slices.ContainsFunc(lines[:min(len(lines), maxRowsAbove)], isHeader) && !most(lines, tightComma.MatchString)
}

func split(file *diag.File, separator rune) (*table, error) {
	reader := csv.NewReader(strings.NewReader(file.Text))
	reader.Comma, reader.TrimLeadingSpace = separator, separator != '\t'
	reader.LazyQuotes, reader.FieldsPerRecord = true, -1
	t := &table{file: file}
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return t, nil
		} else if err != nil {
			return nil, diag.Place{File: file}.Errorf("%s", err)
		}
		line, _ := reader.FieldPos(0)
		at := diag.Place{File: file, Line: line}
		if reader.InputOffset() == int64(len(file.Text)) && swallowsLines(file, line, cells) {
			return nil, at.Errorf("a quotation mark on this line is never closed").WithHint("close it, or remove it")
		}
		if line > 1 || !strings.HasPrefix(file.Text, "sep=") { // Excel's note of the separator
			t.add(cells[:min(len(cells), MostColumns)], line)
		}
		if t.isFull() {
			return nil, TooLong(at)
		}
	}
}

// swallowsLines reports whether the last record ran on to the end of the file inside quotes.
func swallowsLines(file *diag.File, line int, cells []string) bool {
	quotes := strings.Count(strings.Join(file.Lines()[line-1:], "\n"), `"`)
	return quotes%2 == 1 && strings.Contains(strings.TrimSpace(cells[len(cells)-1]), "\n")
}
