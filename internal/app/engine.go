// Package app is the engine behind the page, the same in the server and in a browser. It
// keeps nothing that a request cannot bring again, so it may be restarted at any time.
package app

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"testing/fstest"

	"worksheets/internal/batch"
	"worksheets/internal/config"
)

// Request is one call from the page.
type Request struct {
	Action  string            `json:"action"` // decode, read, build, page, pdf or zip
	Project Project           `json:"project"`
	Data    map[string][]byte `json:"data"`  // files by their ids, sent only to decode or after Forgotten
	Edit    *config.Edit      `json:"edit"`  // to make before reading
	Names   []string          `json:"names"` // as the last report gave it
	File    int               `json:"file"`
	Page    int               `json:"page"`
}

// Reply is bytes and their media type.
type Reply struct {
	Type string
	Body []byte
}

// The types of the replies that are not results.
const (
	Failure   = "text/plain; charset=utf-8"
	Forgotten = "application/x-forgotten" // the request must come again with its Data
)

// Engine answers requests. It is safe for concurrent use.
type Engine struct {
	options batch.Options

	mutex  sync.Mutex
	files  map[string]*fstest.MapFile // by id
	builds []*build                   // the newest last
}

// New returns an Engine that builds with the given options.
func New(options batch.Options) *Engine {
	options.Assets = new(batch.Assets)
	return &Engine{options: options}
}

// Call answers a Request in JSON.
func (e *Engine) Call(ctx context.Context, request []byte) Reply {
	var r Request
	if err := json.Unmarshal(request, &r); err != nil {
		return Reply{Failure, []byte(err.Error())}
	}
	reply, err := e.answer(ctx, r)
	if errors.Is(err, errForgotten) {
		return Reply{Type: Forgotten}
	} else if err != nil {
		return Reply{Failure, []byte(err.Error())}
	}
	return reply
}

func (e *Engine) answer(ctx context.Context, r Request) (Reply, error) {
	if r.Action == "read" {
		return asJSON(read(r.Project.Text, r.Edit))
	}
	if r.Action == "decode" {
		text, err := config.Read(given{r.Project.Name: {Data: r.Data[r.Project.Name]}}, r.Project.Name)
		return asJSON(reading{Text: text}, err)
	}
	files, err := e.open(r)
	if err != nil {
		return Reply{}, err
	}
	b := e.build(ctx, r.Project, files)
	switch {
	case ctx.Err() != nil:
		return Reply{}, ctx.Err()
	case r.Action == "build":
		return asJSON(b.report(r.Names))
	case b.err != nil:
		return Reply{}, b.err
	case r.Action == "page":
		return b.picture(r.File, r.Page)
	case r.Action == "pdf":
		return b.pdf(ctx, r.File)
	case r.Action == "zip":
		return b.zip(ctx)
	}
	return Reply{}, fmt.Errorf("there is no action %q", r.Action)
}

func asJSON[T reading | report](value T, err error) (Reply, error) {
	body, jsonErr := json.Marshal(value)
	return Reply{"application/json", body}, cmp.Or(err, jsonErr)
}

// reading is a config's text and its form, which is missing if only the YAML can show it.
type reading struct {
	Text string        `json:"text"`
	Form *config.Block `json:"form,omitempty"`
}

func read(text string, edit *config.Edit) (reading, error) {
	document, ok := config.Open(text)
	if ok && edit != nil {
		edited, err := document.Apply(*edit)
		if err != nil {
			return reading{}, err
		}
		return read(edited, nil)
	}
	if ok {
		if form, fits := document.Form(); fits {
			return reading{text, &form}, nil
		}
	}
	return reading{Text: text}, nil
}
