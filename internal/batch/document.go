package batch

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"worksheets/internal/config"
	"worksheets/internal/diag"
	"worksheets/internal/render"
	"worksheets/internal/render/page"
	"worksheets/internal/render/pdf"
)

// Document is a file that has been laid out.
type Document struct {
	*File
	Pages page.Document

	record  Record
	encoder *pdf.Encoder
}

// Record is what a PDF says of itself, so that a later build knows its own files and what
// was handed out. It tells no more than the file's pages do: only a key has the seed.
type Record struct {
	Worksheet string          `json:"worksheet"`
	Path      string          `json:"path"` // a copy under another name is the teacher's own
	Release   string          `json:"release"`
	Seed      string          `json:"seed,omitempty"`
	IsKey     bool            `json:"key,omitempty"`
	Sheets    []RecordedSheet `json:"sheets"`
}

// RecordedSheet is one sheet of a Record.
type RecordedSheet struct {
	Label string `json:"label"` // empty in the slides of puzzle_sets
	Code  string `json:"code"`
	Page  int    `json:"page,omitempty"` // of its first puzzle; 0 in a file of answers alone
}

// PDF returns the file's bytes.
func (d Document) PDF(ctx context.Context) ([]byte, error) {
	stamp, stampErr := json.Marshal(d.record)
	data, encodeErr := d.encoder.Encode(d.Pages, ctx.Err) // the last use of d, whose layout is then freed early
	if err := cmp.Or(encodeErr, stampErr); err != nil {
		return nil, err
	}
	return pdf.Stamped(data, stamp), nil
}

// lay notes in result the pages of its own part of each sheet, and nothing else.
func (f *File) lay(result Result, encoder *pdf.Encoder) (Document, error) {
	sheets := make([]render.Sheet, len(f.Sheets))
	for i, s := range f.Sheets {
		sheets[i] = f.compose(s, result[s])
	}
	layout, err := render.Lay(&f.Worksheet.Design, sheets, f.Parts)
	if misfit, ok := errors.AsType[*render.Misfit](err); ok {
		at := f.Worksheet.config.Sections[misfit.Section].At.First(misfit.Key, "grid", "paper", "template")
		hint := strings.Replace(misfit.Hint, render.LargerPaper, f.Worksheet.paperFor(result), 1)
		return Document{}, &diag.Error{Place: at, Message: misfit.Message, Hint: hint}
	}
	for i, extent := range layout.Sheets {
		result[f.Sheets[i]].Sheet = extent
	}
	for i, extent := range layout.Keys {
		result[f.Sheets[i]].Key = extent
	}
	return Document{f, layout.Document, f.record(result), encoder}, err
}

// largerPapers ends with A2, A1 and A0.
var largerPapers = []string{"a4", "legal", "a3", "420x594mm", "594x841mm", "841x1189mm"}

// paperFor names the smallest paper that holds the sheets and their key, if there is one.
func (w *Worksheet) paperFor(result Result) string {
	var sheets []render.Sheet
	whole := File{Worksheet: w, Parts: render.Puzzles}
	if w.config.Key != config.NoKey {
		whole.Parts |= render.Key
	}
	tried := map[*lot]bool{} // a group's sheets are all alike
	for _, s := range w.Sheets {
		if first := slices.Concat(s.lots...)[0]; !tried[first] {
			tried[first] = true
			sheets = append(sheets, whole.compose(s, result[s]))
		}
	}
	for _, name := range largerPapers {
		design := w.Design
		size, _ := config.ParsePaper(name) // these are all sound
		design.Paper = oriented(size, w.config.Landscape)
		if size.Width*size.Height <= w.Design.Paper.Width*w.Design.Paper.Height {
			continue
		}
		if _, err := render.Lay(&design, sheets, whole.Parts); err == nil {
			return "`paper: " + name + "`"
		}
	}
	return render.LargerPaper
}

func (f *File) record(result Result) Record {
	design := &f.Worksheet.Design
	r := Record{Worksheet: f.Worksheet.Name, Path: f.Path, Release: design.Release, IsKey: f.Parts&render.Key != 0}
	if r.IsKey {
		r.Seed = design.Seed
	}
	if f.Parts == render.Slides && f.Worksheet.sets != nil { // they hold no names, seen or unseen
		isRecorded := map[string]bool{}
		for _, s := range f.Sheets {
			if code := result[s].Code; !isRecorded[code] {
				isRecorded[code] = true
				r.Sheets = append(r.Sheets, RecordedSheet{Code: code})
			}
		}
		return r
	}
	for _, s := range f.Sheets {
		sheet := RecordedSheet{Label: s.Label, Code: result[s].Code}
		if f.Parts&render.Puzzles != 0 {
			sheet.Page = result[s].Sheet.Spots[0].Page + 1
		}
		r.Sheets = append(r.Sheets, sheet)
	}
	return r
}
