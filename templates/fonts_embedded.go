//go:build !js

package templates

import "embed"

//go:embed fonts/*.ttf
var fonts embed.FS

// Font returns a built-in font by its file's name.
func Font(name string) ([]byte, error) { return fonts.ReadFile("fonts/" + name) }
