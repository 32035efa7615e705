//go:build !js

package roster

import (
	"worksheets/internal/workbook"
	"worksheets/internal/workbook/decoder"
)

func decodeWorkbook(data []byte) (workbook.Result, error) { return decoder.Decode(data), nil }
