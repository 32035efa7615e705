package batch

import (
	"errors"
	"io/fs"
	"sync"

	"worksheets/internal/config"
	"worksheets/internal/diag"
	"worksheets/internal/render/page"
	"worksheets/internal/render/text"
	"worksheets/internal/roster"
)

// MostFileMiB is the limit of the largest kind of file that a config can name, a font.
const MostFileMiB = 64

const mostLogoMiB = 20

// Assets remembers the files that configs name, so that each is read once until it changes.
// It is safe for concurrent use, and the zero Assets is ready.
type Assets struct {
	rosters memo[roster.Roster]
	fonts   memo[*text.Font]
	logos   memo[*page.Image]
}

// mostRemembered bounds a memo that sees a file through many changes.
const mostRemembered = 32

type memo[T any] struct {
	mutex sync.Mutex
	known map[edition]func() (T, error)
}

// edition is a file as it is now, and a way to read it.
type edition struct {
	path, way      string
	size, modified int64
}

func (m *memo[T]) load(p *planner, path config.Text, way string, mostMiB int64, parse func([]byte) (T, error)) (value T) {
	if path.Value == "" {
		return value
	}
	files, key := p.files, edition{path: path.Value, way: way, size: -1}
	if info, err := fs.Stat(files, path.Value); err == nil {
		key.size, key.modified = info.Size(), info.ModTime().UnixNano()
	}
	m.mutex.Lock()
	if m.known == nil || len(m.known) > mostRemembered {
		m.known = map[edition]func() (T, error){}
	}
	read := m.known[key]
	if read == nil {
		read = sync.OnceValues(func() (none T, err error) {
			data, err := diag.ReadFile(files, path.Value, mostMiB)
			if err != nil {
				return none, err
			}
			return parse(data)
		})
		m.known[key] = read
	}
	m.mutex.Unlock()
	value, err := read()
	if errors.Is(err, roster.ErrDecoderUnavailable) { // transient, so the next build retries
		m.mutex.Lock()
		delete(m.known, key)
		m.mutex.Unlock()
	}
	p.problems.Add(path.At, err)
	return value
}
