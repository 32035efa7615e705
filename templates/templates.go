// Package templates embeds the page templates, languages, fonts and web pages.
package templates

import (
	"embed"
	"io/fs"
	"path"
	"strings"
)

// Files holds NAME.yaml, languages/CODE.yaml and web/.
//
//go:embed *.yaml languages web
var Files embed.FS

// Names lists the built-in templates.
func Names() []string { return stems("*.yaml") }

// Languages lists the codes of the languages.
func Languages() []string { return stems("languages/*.yaml") }

func stems(pattern string) []string {
	names, _ := fs.Glob(Files, pattern) // fails only on a malformed pattern
	for i, name := range names {
		names[i] = strings.TrimSuffix(path.Base(name), ".yaml")
	}
	return names
}
