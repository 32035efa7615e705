package server

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"strings"
	"time"

	"worksheets/internal/app"
	"worksheets/internal/batch"
	"worksheets/internal/config"
	"worksheets/internal/diag"
)

const pollInterval = 40 * time.Millisecond

// Preview serves the viewer, and hands it a config and the files that it names whenever they change.
// The page then has the engine build them, so its last good pages outlive this server.
func Preview(files fs.FS, path string, options batch.Options) http.Handler {
	routes := pageRoutes("preview.html", options)
	routes.HandleFunc("POST /changes", func(w http.ResponseWriter, r *http.Request) {
		var known snapshot
		if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, 1<<20)).Decode(&known); err != nil {
			respond(w, app.Reply{}, err)
			return
		}
		data, err := json.Marshal(awaitChange(r.Context(), files, path, known))
		respond(w, app.Reply{Type: "application/json", Body: data}, err)
	})
	return guarded(routes)
}

// snapshot is a project as it stands on disk. Data leaves out the files that the page has.
type snapshot struct {
	Version string            `json:"version"`
	Project app.Project       `json:"project"`
	Data    map[string][]byte `json:"data"`
	Problem string            `json:"problem"` // with reading a file
}

// awaitChange polls, which unlike file events survives editors that save by renaming.
func awaitChange(ctx context.Context, files fs.FS, path string, known snapshot) snapshot {
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	inputs, seen := []string{path}, ""
	for {
		if version := versionOf(files, inputs); version != seen {
			c, _ := config.Load(files, path) // the engine reports its mistakes
			inputs, seen = c.Inputs, version
			continue
		}
		if seen != known.Version {
			return take(files, inputs, seen, known)
		}
		select {
		case <-ctx.Done():
			return known
		case <-ticker.C:
		}
	}
}

func versionOf(files fs.FS, paths []string) string {
	var version strings.Builder
	for _, path := range paths {
		version.WriteString(path)
		if info, err := fs.Stat(files, path); err == nil {
			fmt.Fprintln(&version, "", info.Size(), info.ModTime().UnixNano())
		}
	}
	return version.String()
}

func take(files fs.FS, inputs []string, version string, known snapshot) snapshot {
	s := snapshot{Version: version, Project: app.Project{Name: inputs[0], Files: map[string]string{}}, Data: map[string][]byte{}}
	text, err := config.Read(files, inputs[0])
	if err != nil {
		s.Problem = err.Error()
	}
	s.Project.Text = text
	for _, path := range inputs[1:] {
		id := versionOf(files, []string{path})
		if known.Project.Files[path] != id {
			s.Data[id], err = diag.ReadFile(files, path, batch.MostFileMiB)
			if err != nil {
				s.Problem = cmp.Or(s.Problem, err.Error())
				continue
			}
		}
		s.Project.Files[path] = id
	}
	return s
}
