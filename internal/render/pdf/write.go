package pdf

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"strconv"
	"sync"

	"github.com/klauspost/compress/zlib"
)

// writer makes a compressed file, with object streams and a cross-reference stream.
type writer struct {
	pieces [][]byte
	size   int
	places []place // by object number

	pending       []int // objects for the next object stream
	index, bodies []byte
}

// place is an offset in the file, or the number of an object stream and an index in it.
type place struct {
	kind  uint8
	index uint16
	at    uint32
}

// The kinds of place.
const (
	inFile   = 1
	inStream = 2
)

const (
	compression      = 5
	objectsPerStream = 4000
)

// packer takes a megabyte, so streams share them.
type packer struct {
	*zlib.Writer
	packed bytes.Buffer
}

var packers = sync.Pool{New: func() any {
	compressor, _ := zlib.NewWriterLevel(nil, compression) // fails only on a level out of range
	return &packer{Writer: compressor}
}}

func newWriter(objects int) *writer {
	w := &writer{places: make([]place, 1+objects)}
	w.places[0].index = math.MaxUint16
	w.add([]byte("%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"))
	return w
}

// reserve returns the first of so many new object numbers.
func (w *writer) reserve(count int) (first int) {
	first = len(w.places)
	w.places = append(w.places, make([]place, count)...)
	return first
}

func appendReference(text []byte, number int) []byte {
	return append(strconv.AppendInt(text, int64(number), 10), " 0 R"...)
}

func reference(number int) string { return string(appendReference(nil, number)) }

func (w *writer) object(number int, body []byte) {
	w.pending = append(w.pending, number)
	w.index = append(strconv.AppendInt(w.index, int64(number), 10), ' ')
	w.index = append(strconv.AppendInt(w.index, int64(len(w.bodies)), 10), ' ')
	w.bodies = append(w.bodies, body...)
	if len(w.pending) == objectsPerStream {
		w.flush()
	}
}

func (w *writer) flush() {
	number := w.reserve(1)
	for i, member := range w.pending {
		w.places[member] = place{inStream, uint16(i), uint32(number)}
	}
	entries := []entry{{"/Type", "/ObjStm"}, {"/N", strconv.Itoa(len(w.pending))}, {"/First", strconv.Itoa(len(w.index))}}
	w.index = append(w.index, w.bodies...)
	w.stream(&object{number, entries, w.index})
	w.pending, w.index, w.bodies = w.pending[:0], w.index[:0], w.bodies[:0]
}

// compress leaves alone a stream that has a filter, and the metadata, which simple tools must be able to read.
func (o *object) compress() {
	if o.stream == nil || o.get("/Filter") != "" || o.get("/Type") == "/Metadata" {
		return
	}
	p := packers.Get().(*packer)
	defer packers.Put(p)
	p.packed.Reset()
	p.Reset(&p.packed)
	_, _ = p.Write(o.stream) // a buffer takes everything
	_ = p.Close()
	o.stream = bytes.Clone(p.packed.Bytes())
	o.set("/Filter", "/FlateDecode")
}

func (w *writer) stream(o *object) {
	o.compress()
	o.set("/Length", strconv.Itoa(len(o.stream)))
	w.places[o.number] = place{kind: inFile, at: uint32(w.size)}
	w.add(fmt.Appendf(nil, "%d 0 obj\n%s\nstream\n", o.number, o.dictionary()), o.stream, []byte("\nendstream\nendobj\n"))
}

func (w *writer) add(pieces ...[]byte) {
	for _, piece := range pieces {
		w.pieces = append(w.pieces, piece)
		w.size += len(piece)
	}
}

// close ends the file with its table, in which each row is its difference from the one above.
func (w *writer) close(trailer *object) []byte {
	const fromAbove = 2 // PNG's name for that
	if len(w.pending) > 0 {
		w.flush()
	}
	start := w.size
	trailer.number = w.reserve(1)
	w.places[trailer.number] = place{kind: inFile, at: uint32(start)}
	var above [7]byte
	trailer.stream = make([]byte, 0, len(w.places)*(1+len(above)))
	for _, p := range w.places {
		row := [len(above)]byte{p.kind}
		binary.BigEndian.PutUint32(row[1:], p.at)
		binary.BigEndian.PutUint16(row[5:], p.index)
		trailer.stream = append(trailer.stream, fromAbove)
		for i := range row {
			trailer.stream = append(trailer.stream, row[i]-above[i])
		}
		above = row
	}
	trailer.set("/Type", "/XRef")
	trailer.set("/Size", strconv.Itoa(len(w.places)))
	trailer.set("/W", "[1 4 2]")
	trailer.set("/DecodeParms", "<</Predictor 12/Columns 7>>")
	w.stream(trailer)
	w.add(fmt.Appendf(nil, "%s%d\n%%%%EOF\n", endMark, start))
	return bytes.Join(w.pieces, nil)
}
