// Command export writes the static app's page, catalogue and pictures into a folder, for build.sh.
package main

import (
	"context"
	"errors"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"

	"worksheets/configs"
	"worksheets/internal/app"
	"worksheets/web"
)

func main() {
	write := func(name string, data []byte, err error) {
		path := filepath.Join(os.Args[1], name)
		if err := errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, data, 0o666)); err != nil {
			log.Fatal(err)
		}
	}
	names, _ := fs.Glob(web.Page(), "*") // fails only on a malformed pattern
	for _, name := range names {
		if !strings.HasPrefix(name, "preview.") {
			data, err := fs.ReadFile(web.Page(), name)
			write(name, data, err)
		}
	}
	catalogue, err := app.Catalogue("worker")
	write("catalogue.json", catalogue, err)
	for _, preset := range configs.All() {
		picture, err := app.Picture(context.Background(), preset)
		write("presets/"+preset.Name+".svg", picture, err)
	}
}
