// Package server serves the app and the preview on loopback.
package server

import (
	"cmp"
	"context"
	"io"
	"io/fs"
	"net/http"
	"net/netip"
	"net/url"
	"path"
	"strings"
	"sync"

	"worksheets/configs"
	"worksheets/internal/app"
	"worksheets/internal/batch"
	"worksheets/web"
)

// mostRequestMiB holds several of the largest files that a config can name.
const mostRequestMiB = 4 * batch.MostFileMiB

// App serves the app with the native engine. It opens no file.
func App(options batch.Options) http.Handler {
	routes := pageRoutes("index.html", options)
	routes.HandleFunc("GET /catalogue.json", func(w http.ResponseWriter, _ *http.Request) {
		data, err := app.Catalogue("server")
		respond(w, app.Reply{Type: "application/json", Body: data}, err)
	})
	for _, preset := range configs.All() {
		picture := sync.OnceValues(func() ([]byte, error) { return app.Picture(context.Background(), preset) })
		routes.HandleFunc("GET /presets/"+preset.Name+".svg", func(w http.ResponseWriter, _ *http.Request) {
			data, err := picture()
			respond(w, app.Reply{Type: "image/svg+xml", Body: data}, err)
		})
	}
	return guarded(routes)
}

// types are stated, since Windows may have been told that scripts are plain text.
var types = map[string]string{".html": "text/html; charset=utf-8", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

func pageRoutes(home string, options batch.Options) *http.ServeMux {
	routes, engine := http.NewServeMux(), app.New(options)
	routes.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), home)
		data, err := fs.ReadFile(web.Page(), name)
		if err != nil {
			http.NotFound(w, r)
			return
		}
		respond(w, app.Reply{Type: types[path.Ext(name)], Body: data}, nil)
	})
	routes.HandleFunc("POST /engine", func(w http.ResponseWriter, r *http.Request) {
		request, err := io.ReadAll(http.MaxBytesReader(w, r.Body, mostRequestMiB<<20))
		respond(w, engine.Call(r.Context(), request), err)
	})
	return routes
}

func respond(w http.ResponseWriter, reply app.Reply, err error) {
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", reply.Type)
	_, _ = w.Write(reply.Body) // fails only if the browser has gone
}

// guarded answers only its own page, addressed to loopback. A page elsewhere could otherwise
// post to it, or point a name of its own at this machine and read names and answers.
func guarded(routes http.Handler) http.Handler {
	routes = http.NewCrossOriginProtection().Handler(routes)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !isLoopback(r.Host) {
			http.Error(w, "this answers only at localhost", http.StatusForbidden)
			return
		}
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		w.Header().Set("Content-Security-Policy", "frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		routes.ServeHTTP(w, r)
	})
}

func isLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	address, err := netip.ParseAddr(name)
	return strings.EqualFold(name, "localhost") || err == nil && address.IsLoopback()
}
