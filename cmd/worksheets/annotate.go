package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"worksheets/internal/diag"
)

var (
	escapeMessage  = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	escapeProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// mostAnnotations is how many errors GitHub shows for one step.
const mostAnnotations = 10

// annotate makes GitHub Actions show each mistake on its line of the file.
func annotate(problems diag.List) {
	for _, p := range problems[:min(len(problems), mostAnnotations)] {
		where := ""
		if p.Place.File != nil {
			where = fmt.Sprintf(" file=%s,line=%d,col=%d", escapeProperty.Replace(inRepository(p.Place.File.Name)), max(1, p.Place.Line), max(1, p.Place.Column))
		}
		fmt.Printf("::error%s::%s\n", where, escapeMessage.Replace(strings.TrimSpace(p.Message+"\n"+p.Hint)))
	}
}

// inRepository gives a path from the top of the checkout, wherever the command was run.
func inRepository(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		if relative, err := filepath.Rel(os.Getenv("GITHUB_WORKSPACE"), full); err == nil {
			path = relative
		}
	}
	return filepath.ToSlash(path)
}
