package app

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"slices"
	"sync"
	"time"

	"worksheets/internal/batch"
	"worksheets/internal/render/svg"
)

// build is a project that has been run.
type build struct {
	project Project
	files   given
	plan    batch.Plan
	result  batch.Result
	err     error

	mutex     sync.Mutex // a document draws one page at a time
	documents []batch.Document
}

// keptBuilds lets the last good pages be turned while newer ones are tried.
const keptBuilds = 2

func (e *Engine) build(ctx context.Context, project Project, files given) *build {
	e.mutex.Lock()
	kept := e.builds
	e.mutex.Unlock()
	if i := slices.IndexFunc(kept, func(b *build) bool { return b.project.equals(project) }); i >= 0 {
		return kept[i]
	}
	b := &build{project: project, files: files}
	b.err = b.run(ctx, e.options)
	if b.err == nil {
		e.mutex.Lock()
		defer e.mutex.Unlock()
		e.builds = append(slices.Clone(e.builds[max(0, len(e.builds)+1-keptBuilds):]), b)
	}
	return b
}

func (b *build) run(ctx context.Context, options batch.Options) (err error) {
	if b.plan, err = batch.NewPlan(ctx, b.files, []string{b.project.Name}, options); err != nil {
		return err
	}
	indexes := b.fileIndexes()
	b.documents = make([]batch.Document, len(indexes))
	b.result, err = b.plan.Run(ctx, func(doc batch.Document) error {
		b.documents[indexes[doc.File]] = doc
		return nil
	})
	return err
}

func (b *build) fileIndexes() map[*batch.File]int {
	indexes := map[*batch.File]int{}
	for i, f := range b.plan.Files() {
		indexes[f] = i
	}
	return indexes
}

var errNoSuchPage = errors.New("there is no such page")

func (b *build) picture(file, page int) (Reply, error) {
	if file < 0 || file >= len(b.documents) || page < 0 || page >= b.documents[file].Pages.Count {
		return Reply{}, errNoSuchPage
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return Reply{"image/svg+xml", svg.Encode(b.documents[file].Pages, page)}, nil
}

func (b *build) pdf(ctx context.Context, file int) (Reply, error) {
	if file < 0 || file >= len(b.documents) {
		return Reply{}, errNoSuchPage
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	data, err := b.documents[file].PDF(ctx)
	return Reply{"application/pdf", data}, err
}

// zipDate is the first that a zip can hold, so that the same project gives the same bytes.
var zipDate = time.Date(1980, time.January, 2, 0, 0, 0, 0, time.UTC)

// zip holds the PDFs, and the config with the files that it names, ready for `worksheets build`.
func (b *build) zip(ctx context.Context) (Reply, error) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	add := func(name string, content []byte) error {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Modified: zipDate})
		if err == nil {
			_, err = entry.Write(content)
		}
		return err
	}
	for i, doc := range b.documents {
		file, err := b.pdf(ctx, i)
		if err := cmp.Or(err, add(doc.Path, file.Body)); err != nil {
			return Reply{}, err
		}
	}
	for _, input := range slices.Compact(slices.Sorted(slices.Values(b.plan.Inputs))) {
		if file := b.files[input]; file != nil && fs.ValidPath(input) {
			if err := add(input, file.Data); err != nil {
				return Reply{}, err
			}
		}
	}
	err := archive.Close()
	return Reply{"application/zip", data.Bytes()}, err
}
