package app

import (
	"cmp"

	"worksheets/internal/batch"
	"worksheets/internal/render"
)

// view lists a build's pages for the viewer, which asks for each when it is to be seen.
type view struct {
	Puzzles    int             `json:"puzzles"`
	Files      []viewedFile    `json:"files"`
	Worksheets []viewedChapter `json:"worksheets"`
	Spreads    []spread        `json:"spreads"`
}

type viewedFile struct {
	Path   string  `json:"path"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	Pages  int     `json:"pages"`
}

// viewedChapter is a worksheet, one of its sheets, or a chapter of that.
type viewedChapter struct {
	Title  string          `json:"title"`
	Spread int             `json:"spread"` // its first
	Within []viewedChapter `json:"within,omitempty"`
}

// spread is a page of a sheet, beside a page of its key.
type spread struct {
	Sheet viewedPage  `json:"sheet"`
	Key   *viewedPage `json:"key,omitempty"`
}

// viewedPage says, in shares of its height, what stretch of a page belongs to its spread.
type viewedPage struct {
	File   int     `json:"file"`
	Page   int     `json:"page"`
	Top    float64 `json:"top"`
	Bottom float64 `json:"bottom"`
}

func (b *build) view() *view {
	v, indexes := &view{}, b.fileIndexes()
	for _, doc := range b.documents {
		v.Files = append(v.Files, viewedFile{doc.Path, doc.Pages.Size.Width, doc.Pages.Size.Height, doc.Pages.Count})
		if doc.Parts&render.Puzzles != 0 {
			v.Puzzles += doc.Puzzles()
		}
	}
	for _, w := range b.plan.Worksheets {
		entry := viewedChapter{Title: render.Plain(w.Design.Title), Spread: len(v.Spreads)}
		if w.Description != "" {
			entry.Title += " · " + w.Description
		}
		for _, s := range w.Sheets {
			if s.File != nil {
				entry.Within = append(entry.Within, v.addSheet(w, s, b.result[s], indexes))
			}
		}
		if w.Sheets[0].Lone {
			entry.Within = entry.Within[0].Within
		}
		if slides := w.Sheets[0].SlidesFile; slides != nil {
			entry.Within = append(entry.Within, viewedChapter{Title: "Slides", Spread: len(v.Spreads)})
			for page := range v.Files[indexes[slides]].Pages {
				v.Spreads = append(v.Spreads, spread{Sheet: viewedPage{File: indexes[slides], Page: page, Bottom: 1}})
			}
		}
		v.Worksheets = append(v.Worksheets, entry)
	}
	return v
}

func (v *view) addSheet(w *batch.Worksheet, s *batch.Sheet, made *batch.Made, indexes map[*batch.File]int) viewedChapter {
	entry := viewedChapter{Title: cmp.Or(s.Pupil, "Sheet "+s.Label), Spread: len(v.Spreads)}
	if s.Group != "" {
		entry.Title += " · " + s.Group
	}
	chapters, done := made.Sheet.Chapters, 0
	for page := made.Sheet.First; page <= made.Sheet.Last; page++ {
		for ; len(chapters) > 0 && chapters[0].Page == page; chapters = chapters[1:] {
			if made.Sheet.Last > made.Sheet.First {
				entry.Within = append(entry.Within, viewedChapter{Title: chapters[0].Title, Spread: len(v.Spreads)})
			}
		}
		first := done
		for done < len(made.Puzzles) && made.Sheet.Spots[done].Page == page {
			done++
		}
		sheet := viewedPage{File: indexes[s.File], Page: page, Bottom: 1}
		if first == done || s.KeyFile == nil {
			v.Spreads = append(v.Spreads, spread{Sheet: sheet})
			continue
		}
		for _, key := range keyPages(made.Key.Spots[first], made.Key.Spots[done-1], w.Design.Paper.Height) {
			key.File = indexes[s.KeyFile]
			v.Spreads = append(v.Spreads, spread{sheet, &key})
		}
	}
	return entry
}

// keyPages returns the stretch of a key from one answer to another.
func keyPages(from, to render.Spot, height float64) (pages []viewedPage) {
	for page := from.Page; page <= to.LastPage; page++ {
		pages = append(pages, viewedPage{Page: page, Bottom: 1})
	}
	pages[0].Top, pages[len(pages)-1].Bottom = from.Top/height, to.Bottom/height
	return pages
}
