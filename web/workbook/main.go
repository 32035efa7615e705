//go:build js

// Command workbook is the workbook decoder as WebAssembly. It defines one function in its worker, decodeWorkbook,
// which takes a file as a Uint8Array and returns a workbook.Result as JSON.
package main

import (
	"encoding/json"
	"syscall/js"

	"worksheets/internal/workbook/decoder"
)

func main() {
	js.Global().Set("decodeWorkbook", js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		data := make([]byte, arguments[0].Length())
		js.CopyBytesToGo(data, arguments[0])
		result, _ := json.Marshal(decoder.Decode(data)) // a Result holds only strings, integers and booleans
		return string(result)
	}))
	select {}
}
