package pdf

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"slices"
)

// A stamp is a comment before the file's last three lines, where it moves no object.
const (
	stampMark = "%worksheets "
	endMark   = "startxref\n"
)

// Stamped returns a file from Encode with a stamp, which Stamp reads back.
func Stamped(file, stamp []byte) []byte {
	end := bytes.LastIndex(file, []byte(endMark))
	line := fmt.Appendf(nil, "%s%s %08x\n", stampMark, base64.StdEncoding.EncodeToString(stamp), crc32.ChecksumIEEE(file))
	return slices.Insert(file, end, line...)
}

// Stamp returns a file's stamp, if it has one, and whether the file is just as it was written.
func Stamp(file []byte) (stamp []byte, intact bool) {
	start := bytes.LastIndex(file, []byte(stampMark))
	if start < 0 {
		return nil, false
	}
	line, rest, _ := bytes.Cut(file[start+len(stampMark):], []byte("\n"))
	encoded, checksum, _ := bytes.Cut(line, []byte(" "))
	stamp, err := base64.StdEncoding.AppendDecode(nil, encoded)
	if err != nil {
		return nil, false
	}
	actual := crc32.Update(crc32.ChecksumIEEE(file[:start]), crc32.IEEETable, rest)
	return stamp, string(checksum) == fmt.Sprintf("%08x", actual)
}
