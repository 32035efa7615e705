package roster

import (
	"encoding/json"
	"syscall/js"

	"worksheets/internal/workbook"
)

// decodeWorkbook passes data to workbook.wasm, which the worker's loadWorkbookDecoder fetches on first use.
func decodeWorkbook(data []byte) (result workbook.Result, err error) {
	decode := js.Global().Call("loadWorkbookDecoder")
	if decode.IsUndefined() {
		return result, ErrDecoderUnavailable
	}
	input := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(input, data)
	err = json.Unmarshal([]byte(decode.Invoke(input).String()), &result)
	return result, err
}
