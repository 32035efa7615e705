//go:build js

// Command engine is the app's engine as WebAssembly. It gives its worker one function, callEngine.
package main

import (
	"context"
	"syscall/js"

	"worksheets/internal/app"
	"worksheets/internal/batch"
	"worksheets/internal/release"
)

func main() {
	engine := app.New(batch.Options{Release: release.Version})
	js.Global().Set("callEngine", js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		reply := engine.Call(context.Background(), []byte(arguments[0].String()))
		body := js.Global().Get("Uint8Array").New(len(reply.Body))
		js.CopyBytesToJS(body, reply.Body)
		return map[string]any{"type": reply.Type, "body": body}
	}))
	select {}
}
