package server

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"worksheets/internal/batch"
	"worksheets/internal/testkit"
)

func TestOnlyItsOwnPageIsAnsweredAndOnlyOnLoopback(t *testing.T) {
	const read = `{"action": "read", "project": {"text": "seed: a"}}`
	preview := Preview(testkit.Files("w.yaml", "worksheets: [{}]", "private.txt", "x"), "w.yaml", batch.Options{})
	for _, handler := range []http.Handler{App(batch.Options{}), preview} {
		for _, c := range []struct {
			method, url, origin string
			want                int
		}{
			{"GET", "http://localhost:8034/", "", 200}, {"GET", "http://[::1]:8034/viewer.js", "", 200},
			{"POST", "http://127.0.0.1:1/engine", "http://127.0.0.1:1", 200}, {"POST", "http://127.0.0.1:1/engine", "http://127.0.0.1:2", 403},
			{"POST", "http://localhost/changes", "https://school.example", 403}, {"GET", "http://localhost.example/", "", 403},
			{"GET", "http://localhost/w.yaml", "", 404}, {"GET", "http://localhost/private.txt", "", 404}, {"GET", "http://localhost/..%2fweb.go", "", 404},
		} {
			request, response := httptest.NewRequest(c.method, c.url, strings.NewReader(read)), httptest.NewRecorder()
			request.Header.Set("Origin", c.origin)
			if handler.ServeHTTP(response, request); response.Code != c.want {
				t.Errorf("%+v gives %d", c, response.Code)
			}
		}
	}
}

func TestThePreviewSendsOnlyWhatTheConfigNamesAndThePageLacks(t *testing.T) {
	files := testkit.Files("w.yaml", "worksheets: [{roster: a.txt, logo: b.png}]", "a.txt", "Al", "b.png", "x", "private.txt", "x")
	first := awaitChange(t.Context(), files, "w.yaml", snapshot{})
	files["a.txt"].Data = []byte("Al\nBo")
	second := awaitChange(t.Context(), files, "w.yaml", first)
	if len(first.Data) != 2 || len(second.Data) != 1 || string(second.Data[second.Project.Files["a.txt"]]) != "Al\nBo" {
		t.Errorf("got %+v, and then %+v", first, second)
	}
}
