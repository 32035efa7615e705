package batch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"worksheets/internal/config"
	"worksheets/internal/diag"
	"worksheets/internal/fold"
	"worksheets/internal/generate"
	"worksheets/internal/render"
)

// planner makes a Plan, and collects the mistakes on the way.
type planner struct {
	Plan
	files        fs.FS
	assets       *Assets
	problems     diag.List
	nearestPupil string // a hint, if Options.Pupil is close to somebody
}

// quickLook is how many puzzles are worth making only to find more mistakes.
const quickLook = 2000

// NewPlan reads the configs and all that they name. Even with an error, the Plan lists its Inputs.
func NewPlan(ctx context.Context, files fs.FS, paths []string, options Options) (Plan, error) {
	p := &planner{options: options, files: files}
	p.assets = cmp.Or(options.Assets, new(Assets))
	err := p.plan(ctx, p.load(paths))
	return p.Plan, err
}

func (p *planner) load(paths []string) (all []*Worksheet) {
	taken := fileNames{}
	for _, path := range paths {
		c, problems := config.Load(p.files, path)
		p.problems = append(p.problems, problems...)
		p.Inputs = append(p.Inputs, c.Inputs...)
		for i, settings := range c.Worksheets {
			all = append(all, &Worksheet{Name: p.name(settings, i, taken), config: settings, parent: c})
		}
	}
	return all
}

func (p *planner) plan(ctx context.Context, all []*Worksheet) error {
	for _, w := range called(p.options.Worksheet, all) {
		switch {
		case p.options.Public && w.config.Roster != nil:
			p.Private = append(p.Private, w.Name)
		case p.IsReprint() && w.config.Roster == nil:
		default:
			p.add(w)
		}
		if p.Puzzles > config.MostPuzzles {
			return p.problems.Err()
		}
	}
	if err := p.prepare(ctx); err != nil {
		return err
	}
	if len(p.problems) == 0 {
		return p.checkNotEmpty(all)
	}
	if p.Puzzles <= quickLook {
		_, err := p.Run(ctx, func(Document) error { return nil })
		p.problems.Add(diag.Place{}, err)
	}
	return p.problems.Err()
}

// called returns the worksheet of that name or else those of that title. Nothing calls all of them.
func called(word string, all []*Worksheet) []*Worksheet {
	if word == "" {
		return all
	}
	var titled []*Worksheet
	wanted := fold.Case(word)
	for _, w := range all {
		if fold.Case(w.Name) == wanted {
			return []*Worksheet{w}
		}
		if fold.Case(cmp.Or(w.config.Title.Value, w.parent.Title.Value)) == wanted {
			titled = append(titled, w)
		}
	}
	return titled
}

func (p *planner) checkNotEmpty(all []*Worksheet) error {
	var names []string
	for _, w := range all {
		names = append(names, w.Name)
	}
	switch o := p.options; {
	case len(p.Worksheets) > 0:
		return nil
	case len(p.Private) > 0:
		return errors.New("there is nothing to publish: a worksheet with a roster is never put on a site; use `versions` in its place")
	case called(o.Worksheet, all) == nil:
		return fmt.Errorf("there is no worksheet called %q; there are: %s", o.Worksheet, strings.Join(names, ", "))
	default:
		return fmt.Errorf("no roster has a pupil called %q; give the whole name, as it is printed%s", o.Pupil, p.nearestPupil)
	}
}

// add plans a worksheet. One with mistakes gets no files, but its lots are still checked.
func (p *planner) add(w *Worksheet) {
	before := len(p.problems)
	w.Design = p.design(w.config, w.parent)
	w.Description, w.Collection = w.config.Description.Value, render.Plain(w.parent.Title.Value)
	sound := p.planSheets(w)
	if sound && len(p.problems) == before {
		p.planFiles(w)
		w.Design.Alphabet = w.alphabet()
	}
	p.Title = cmp.Or(p.Title, render.Plain(w.parent.Title.Value)) // never that of a config that is left out
	p.Worksheets = append(p.Worksheets, w)
}

// prepare makes a generator for every lot, and drops the worksheets that cannot be built.
func (p *planner) prepare(ctx context.Context) error {
	var lots []*lot
	for _, w := range p.Worksheets {
		lots = append(lots, w.lots...)
	}
	refusals := make([]error, len(lots))
	err := each(ctx, p.options.Jobs, len(lots), func(i int) error {
		generator, refusal := generate.New(lots[i].Request)
		if refusal == nil {
			lots[i].generator, lots[i].identity = generator, generator.Identity()
		}
		refusals[i] = lots[i].Explain(refusal)
		return nil
	})
	for i, refusal := range refusals {
		p.problems.Add(lots[i].At.First(), refusal)
	}
	p.Worksheets = slices.DeleteFunc(p.Worksheets, func(w *Worksheet) bool {
		if w.Files == nil || slices.ContainsFunc(w.lots, func(l *lot) bool { return l.generator == nil }) {
			return true
		}
		w.namePupils()
		w.enableShifts()
		shortage := w.rehearse(ctx, p.options.Jobs)
		p.problems.Add(w.config.At.First(), shortage)
		return shortage != nil
	})
	return cmp.Or(err, ctx.Err())
}
