package roster

import (
	"cmp"
	"strings"

	"worksheets/internal/diag"
)

// splitPackedRows splits a table that has a whole line of CSV in the only cell of each row, as a spreadsheet saves
// a file that it opened with the wrong separator. It returns any other table unchanged.
func (t *table) splitPackedRows(form Form) *table {
	var lines []string
	for _, r := range t.rows {
		if r.filled() > 1 {
			return t
		}
		lines = append(lines, cmp.Or(r.cells...))
	}
	if !most(lines, unsplitCell.MatchString) {
		return t
	}
	file, err := diag.Decode(t.file.Name, []byte(strings.Join(lines, "\n")), "")
	if err != nil {
		return t
	}
	unpacked, separator, err := splitAtBestSeparator(file, form)
	if err != nil {
		return t
	}
	if separator == ',' && (unpacked.measureHeaderWidth(form) < 2 || most(lines, isNamePair) && t.hasFullNameHeader(form)) {
		return t // names such as "Faure,Inès"
	}
	for i, r := range unpacked.rows {
		unpacked.rows[i].at = t.rows[r.at.Line-1].at
	}
	result := *t
	result.rows = unpacked.rows
	return &result
}

func isNamePair(line string) bool { return !hasCellCommas(line) }

func (t *table) hasFullNameHeader(form Form) bool {
	at := t.findHeader(form)
	return at >= 0 && readHeader(t.rows[at].cells)[fullName] != nil
}
