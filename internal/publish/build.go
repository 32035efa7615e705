package publish

import (
	"context"
	"os"
	"slices"

	"worksheets/internal/batch"
)

// Outcome is what Build, Check and Site return: the generated sheets, and the changes to the output directory.
type Outcome struct {
	Result batch.Result
	Changes
}

// output is a plan's PDFs, followed by other files.
type output struct {
	plan   batch.Plan
	names  []string
	sizes  []int // of the PDFs
	index  map[*batch.File]int
	result batch.Result
}

func newOutput(plan batch.Plan) *output {
	o := &output{plan: plan, index: map[*batch.File]int{}}
	for _, f := range plan.Files() {
		o.index[f] = o.add(f.Path)
	}
	o.sizes = make([]int, len(o.names))
	return o
}

// add names another file, and returns its index.
func (o *output) add(name string) int {
	o.names = append(o.names, name)
	return len(o.names) - 1
}

// encode is safe for concurrent use on different files.
func (o *output) encode(ctx context.Context, doc batch.Document, write func(int, []byte) error) error {
	index := o.index[doc.File] // first, since holding doc would keep its layout in memory
	data, err := doc.PDF(ctx)
	if err != nil {
		return err
	}
	o.sizes[index] = len(data)
	return write(index, data)
}

// run makes the PDFs and the manifest, passes each to write, and finds what they would do to the directory out.
func (o *output) run(ctx context.Context, out string, write func(int, []byte) error) (Changes, error) {
	var err error
	o.result, err = o.plan.Run(ctx, func(doc batch.Document) error { return o.encode(ctx, doc, write) })
	if err != nil {
		return Changes{}, err
	}
	if err := checkOutsideSite(out, o.names); err != nil { // again, in case a site was created during the run
		return Changes{}, err
	}
	manifestData, err := newManifest(o.plan, o.result).encodeWithChecksum()
	if err != nil {
		return Changes{}, err
	}
	if err := write(slices.Index(o.names, batch.ManifestName), manifestData); err != nil {
		return Changes{}, err
	}
	earlier := newHistory(os.DirFS(out))
	changes, err := earlier.compare(o.plan, o.result, out)
	if err != nil {
		return Changes{}, err
	}
	if file, isSuperseded := earlier.compareManifest(o.plan, o.result, manifestData); !isSuperseded {
		changes.addMovedFile(file)
	}
	if changes.Moved != nil {
		if err := changes.planArchive(out, o.plan.Inputs); err != nil {
			return Changes{}, err
		}
	}
	return changes, checkTargets(out, slices.Concat(changes.Removed, changes.Moved), o.plan.Inputs)
}

// Check does all that Build does, short of writing.
func Check(ctx context.Context, plan batch.Plan, out string) (Outcome, error) {
	o := newOutput(plan)
	o.add(batch.ManifestName)
	if err := checkOutsideSite(out, o.names); err != nil {
		return Outcome{}, err
	}
	if err := checkTargets(out, o.names, plan.Inputs); err != nil {
		return Outcome{}, err
	}
	changes, err := o.run(ctx, out, func(int, []byte) error { return nil })
	return Outcome{o.result, changes}, err
}

// Build writes a plan's PDFs and the manifest, or leaves the folder as it was.
func Build(ctx context.Context, plan batch.Plan, out string) (Outcome, error) {
	o := newOutput(plan)
	o.add(batch.ManifestName)
	if err := checkOutsideSite(out, o.names); err != nil { // before staging, which a kill would leave in the site
		return Outcome{}, err
	}
	s, err := openStage(ctx, out, o.names, plan.Inputs)
	if err != nil {
		return Outcome{}, err
	}
	defer s.close()
	changes, err := o.run(ctx, out, s.write)
	if err != nil {
		return Outcome{}, err
	}
	archiveMoves, err := s.stageArchive(changes)
	if err != nil {
		return Outcome{}, err
	}
	if err := ctx.Err(); err != nil {
		return Outcome{}, err
	}
	if err := s.commit(changes.Removed, archiveMoves...); err != nil {
		return Outcome{}, err
	}
	for _, expired := range changes.expiredArchives {
		s.pruneArchive(expired, statFiles(plan.Inputs))
	}
	return Outcome{o.result, changes}, nil
}
