//go:build linux

package main

import (
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
)

//go:embed grids.typ
var grids string

// typst returns a command that sets, as a sheet and a key, the puzzles that another has made.
func (b bench) typst(build string) string {
	b.run(build)
	check(os.Rename(filepath.Join(b.folder, "out", "manifest.json"), filepath.Join(b.folder, "manifest.json")))
	b.write("grids.typ", grids)
	fonts, err := filepath.Abs("templates/fonts")
	check(err)
	compile := func(cells string) string {
		const flags = "--pdf-standard ua-1 --ignore-system-fonts"
		return fmt.Sprintf("typst compile %s --font-path %q --input cells=%s grids.typ out/%[3]s.pdf", flags, fonts, cells)
	}
	return compile("givens") + " | " + compile("solution") // a pipe runs both at once
}
