package app

import (
	"errors"
	"io/fs"
	"maps"
	"sync/atomic"
	"testing/fstest"
	"time"
)

// Project is a config, and the only files that it can name.
type Project struct {
	Name  string            `json:"name"`
	Text  string            `json:"text"`
	Files map[string]string `json:"files"` // the id of each path's content
}

func (p Project) equals(other Project) bool {
	return p.Name == other.Name && p.Text == other.Text && maps.Equal(p.Files, other.Files)
}

// given is a file system of just these paths, whatever their form.
type given map[string]*fstest.MapFile

func (g given) Open(name string) (fs.File, error) {
	if g[name] == nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return fstest.MapFS{"file": g[name]}.Open("file")
}

var errForgotten = errors.New("a file must be sent again")

// mostFiles is how many are remembered beyond those of the request in hand.
const mostFiles = 32

// arrivals stands in for a clock, so that a file that is replaced is seen to have changed.
var arrivals atomic.Int64

func (e *Engine) open(r Request) (given, error) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if e.files == nil || r.Data != nil && len(e.files) > mostFiles {
		e.files = map[string]*fstest.MapFile{}
	}
	for id, data := range r.Data {
		if e.files[id] == nil {
			e.files[id] = &fstest.MapFile{Data: data, ModTime: time.Unix(arrivals.Add(1), 0)}
		}
	}
	files := given{}
	for path, id := range r.Project.Files {
		if e.files[id] == nil {
			return nil, errForgotten
		}
		files[path] = e.files[id]
	}
	files[r.Project.Name] = &fstest.MapFile{Data: []byte(r.Project.Text)}
	return files, nil
}
