package batch

import (
	"cmp"
	"context"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"worksheets/internal/board"
	"worksheets/internal/diag"
	"worksheets/internal/generate"
	"worksheets/internal/render"
	"worksheets/internal/render/pdf"
)

// each runs work for every index below count, on up to jobs goroutines.
// Work writes only to its own slot, so results never depend on the order.
func each(ctx context.Context, jobs, count int, work func(i int) error) error {
	var next atomic.Int64
	workers, ctx := errgroup.WithContext(ctx)
	for range min(count, max(1, jobs)) {
		workers.Go(func() error {
			for i := next.Add(1) - 1; i < int64(count); i = next.Add(1) - 1 {
				if err := ctx.Err(); err != nil {
					return err
				}
				if err := work(int(i)); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return workers.Wait()
}

// progress counts a puzzle once when it is made, and once for each file that prints it.
type progress struct {
	report func(done, total int)
	done   atomic.Int64
	total  int
}

func (p *progress) add(puzzles int) {
	if p.report != nil {
		p.report(int(p.done.Add(int64(puzzles))), p.total)
	}
}

// Puzzles counts the puzzles that the file prints.
func (f *File) Puzzles() int { return countOfSheets(f.Sheets) }

// Result is what a run made of each sheet.
type Result map[*Sheet]*Made

// Made is a sheet's puzzles, and where they were printed.
type Made struct {
	Code       string
	Puzzles    []generate.Puzzle
	Sheet, Key render.Extent

	explained []board.Board
	slides    [][]board.Board
}

// mostInHand is how many puzzles' files are made at once. gofpdf holds a file several times over, uncompressed.
const mostInHand = 60_000

// Run makes the puzzles, lays out every file, and hands each to use, from any goroutine.
func (p Plan) Run(ctx context.Context, use func(Document) error) (Result, error) {
	files, done := p.Files(), &progress{report: p.options.Progress, total: p.Puzzles}
	for _, f := range files {
		done.total += f.Puzzles()
	}
	result := Result{}
	for _, w := range p.Worksheets {
		puzzles, err := w.deal(ctx, p.options.Jobs, done)
		if err != nil {
			return nil, err
		}
		for _, s := range w.Sheets {
			own := puzzles[cmp.Or(s.set, s)]
			result[s] = &Made{Code: code(own), Puzzles: own}
		}
		if err := w.explain(ctx, p.options.Jobs, result); err != nil {
			return nil, err
		}
	}

	misfits, encoder, room := make([]error, len(files)), new(pdf.Encoder), semaphore.NewWeighted(mostInHand)
	err := each(ctx, p.options.Jobs, len(files), func(i int) error {
		i = len(files) - 1 - i // a key takes longest and comes last, so start with it
		weight := min(mostInHand, int64(files[i].Puzzles()))
		if err := room.Acquire(ctx, weight); err != nil {
			return err
		}
		defer room.Release(weight)
		doc, misfit := files[i].lay(result, encoder)
		if misfit != nil {
			misfits[i] = misfit
			return nil
		}
		defer done.add(files[i].Puzzles())
		return use(doc)
	})
	var problems diag.List
	for _, misfit := range misfits {
		problems.Add(diag.Place{}, misfit)
	}
	return result, cmp.Or(err, problems.Err())
}
