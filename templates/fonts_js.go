package templates

import (
	"embed"
	"syscall/js"
)

//go:embed fonts/NotoSans-*.ttf
var fonts embed.FS

// Font returns a built-in font by its file's name. In a browser, those of other
// scripts are fetched by the worker's fetchFont, the first time that they are needed.
func Font(name string) ([]byte, error) {
	if data, err := fonts.ReadFile("fonts/" + name); err == nil {
		return data, nil
	}
	fetched := js.Global().Call("fetchFont", name)
	data := make([]byte, fetched.Length())
	js.CopyBytesToGo(data, fetched)
	return data, nil
}
