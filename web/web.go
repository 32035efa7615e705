// Package web embeds the app's page.
package web

import (
	"embed"
	"io/fs"
)

//go:embed page
var files embed.FS

// Page holds the HTML, styles and scripts of the app and the preview.
func Page() fs.FS {
	page, _ := fs.Sub(files, "page") // fails only on a malformed path
	return page
}
