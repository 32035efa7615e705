package batch

import (
	"cmp"
	"context"

	"worksheets/internal/board"
	"worksheets/internal/generate"
	"worksheets/internal/render"
)

// explain works out the keys that show their steps, and the slides, once for each set of puzzles.
func (w *Worksheet) explain(ctx context.Context, jobs int, result Result) error {
	var work []func()
	shared := map[*Sheet]*Made{}
	for _, s := range w.Sheets {
		made, set := result[s], cmp.Or(s.set, s)
		if first := shared[set]; first != nil {
			made.explained, made.slides = first.explained, first.slides
			continue
		}
		if s.KeyFile != nil || s.SlidesFile != nil {
			shared[set] = made
		}
		if w.config.Explain && s.KeyFile != nil {
			made.explained = make([]board.Board, len(made.Puzzles))
			for i, puzzle := range made.Puzzles {
				work = append(work, func() { made.explained[i] = puzzle.Explained(w.Design.Language) })
			}
		}
		if s.SlidesFile != nil {
			made.slides = make([][]board.Board, len(made.Puzzles))
			for i, puzzle := range made.Puzzles {
				work = append(work, func() { made.slides[i] = puzzle.Slides(w.Design.Language) })
			}
		}
	}
	return each(ctx, jobs, len(work), func(i int) error {
		work[i]()
		return nil
	})
}

func (w *Worksheet) answers(made *Made, from, to int) []board.Board {
	if made.explained != nil {
		return made.explained[from:to]
	}
	boards := make([]board.Board, to-from)
	for i, p := range made.Puzzles[from:to] {
		boards[i] = p.Key(w.Design.Language)
	}
	return boards
}

// compose says what a file prints of a sheet.
func (f *File) compose(s *Sheet, made *Made) render.Sheet {
	w, parts := f.Worksheet, s.parts(made.Puzzles)
	sheet := render.Sheet{Owner: s.Owner, Code: made.Code, Slides: made.slides, Design: s.design}
	sheet.Rules = w.introduce(parts, made.Puzzles, s.design)
	for i, p := range parts {
		written := w.config.Sections[p.section]
		section := render.Section{Index: p.section, Count: len(p.puzzles), PerPage: written.PerPage, Lesson: p.lesson, Rules: p.stated}
		if i == 0 || parts[i-1].section != p.section {
			section.Title, section.Instructions = written.Title.Value, written.Instructions.Value
		}
		if f.Parts&render.Puzzles != 0 || f.mirrorsSheets() {
			section.Questions = questions(p.puzzles, p.rules, s.design)
		}
		if f.Parts&render.Key != 0 {
			section.Answers = w.answers(made, p.first, p.first+len(p.puzzles))
		}
		sheet.Sections = append(sheet.Sections, section)
	}
	return sheet
}

// mostMirrored is the most answers for which a key tries to take the rows of its sheets.
const mostMirrored = 200

// mirrorsSheets is true of a key that is short enough to spare the room.
func (f *File) mirrorsSheets() bool {
	printed := f.Sheets
	if f.Worksheet.sets != nil {
		printed = f.Worksheet.sets
	}
	return f.Parts == render.Key && !f.Worksheet.config.Explain && len(printed) <= mostMirrored && countOfSheets(printed) <= mostMirrored
}

func questions(puzzles []generate.Puzzle, among generate.Rules, d *render.Design) []board.Board {
	boards := make([]board.Board, len(puzzles))
	for i, p := range puzzles {
		boards[i] = p.Sheet(d.Language, among)
		if d.CutLines {
			boards[i].Note = generate.RulesOf(p).Text(d.Language)
		}
	}
	return boards
}

// alphabet gathers the characters that any of the worksheet's files can print.
func (w *Worksheet) alphabet() string {
	var texts []string
	for _, s := range w.Sheets {
		texts = append(texts, s.Pupil, s.Group)
	}
	for _, section := range w.config.Sections {
		texts = append(texts, section.Title.Value, section.Instructions.Value)
	}
	return render.Alphabet(&w.Design, texts...)
}
