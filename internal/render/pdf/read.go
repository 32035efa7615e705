package pdf

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// object is a dictionary, perhaps with a stream. gofpdf writes no other kind.
type object struct {
	number  int
	entries []entry
	stream  []byte
}

// entry keeps its value as it was written.
type entry struct{ key, value string }

func (o *object) get(key string) string {
	for _, e := range o.entries {
		if e.key == key {
			return e.value
		}
	}
	return ""
}

// set removes the key if the value is empty.
func (o *object) set(key, value string) {
	o.entries = slices.DeleteFunc(o.entries, func(e entry) bool { return e.key == key })
	if value != "" {
		o.entries = append(o.entries, entry{key, value})
	}
}

func (o *object) dictionary() []byte {
	body := []byte("<<")
	for _, e := range o.entries {
		body = append(append(append(body, e.key...), ' '), e.value...)
	}
	return append(body, ">>"...)
}

// reader reads a file that has a plain cross-reference table. Its first error ends the input.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) fail(format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf("gofpdf wrote an unexpected file, so please report this: "+format, args...)
	}
	r.rest = nil
}

const (
	whiteSpace = " \n\r\t"
	delimiters = whiteSpace + "/()<>[]"
)

func (r *reader) take(token string) (found bool) {
	r.rest, found = bytes.CutPrefix(bytes.TrimLeft(r.rest, whiteSpace), []byte(token))
	return found
}

func (r *reader) expect(token string) {
	if !r.take(token) {
		r.fail("no %q at %.20q", token, r.rest)
	}
}

// word reads a name, a number or a keyword.
func (r *reader) word() (word []byte) {
	r.rest = bytes.TrimLeft(r.rest, whiteSpace)
	end := 1 + bytes.IndexAny(r.rest[min(1, len(r.rest)):], delimiters)
	if end == 0 || r.rest[0] != '/' && strings.IndexByte(delimiters, r.rest[0]) >= 0 {
		r.fail("no value at %.20q", r.rest)
		return nil
	}
	word, r.rest = r.rest[:end], r.rest[end:]
	return word
}

func (r *reader) integer(digits string) int {
	n, err := strconv.Atoi(digits)
	if err != nil || n < 0 {
		r.fail("%q is not a count", digits)
	}
	return max(0, n)
}

func (r *reader) skipValue() {
	switch {
	case r.take("<<"):
		r.entries()
	case r.take("["):
		for r.err == nil && !r.take("]") {
			r.skipValue()
		}
	case r.take("("):
		r.skipString()
	default:
		r.word()
		r.take("0 R")
	}
}

func (r *reader) skipString() {
	for i, depth := 0, 1; i < len(r.rest); i++ {
		switch r.rest[i] {
		case '\\':
			i++
		case '(':
			depth++
		case ')':
			depth--
		}
		if depth == 0 {
			r.rest = r.rest[i+1:]
			return
		}
	}
	r.fail("a string never ends")
}

// entries reads the rest of a dictionary.
func (r *reader) entries() (entries []entry) {
	for r.err == nil && !r.take(">>") {
		key := r.word()
		start := r.rest
		r.skipValue()
		entries = append(entries, entry{string(key), string(bytes.TrimSpace(start[:len(start)-len(r.rest)]))})
	}
	return entries
}

// file reads every object, into its number's place, and the trailer.
func (r *reader) file() (objects map[int]*object, trailer *object) {
	objects = map[int]*object{}
	r.expect("%PDF-")
	r.word()
	for r.err == nil && !r.take("xref") {
		o := &object{number: r.integer(string(r.word()))}
		r.expect("0 obj")
		r.expect("<<")
		o.entries = r.entries()
		if r.take("stream\n") {
			length := min(r.integer(o.get("/Length")), len(r.rest))
			o.stream, r.rest = r.rest[:length], r.rest[length:]
			r.expect("endstream")
		}
		r.expect("endobj")
		objects[o.number] = o
	}
	_, r.rest, _ = bytes.Cut(r.rest, []byte("trailer"))
	r.expect("<<")
	trailer = &object{entries: r.entries()}
	if size := r.integer(trailer.get("/Size")); size != len(objects)+1 {
		r.fail("it has %d objects, and its trailer says %d", len(objects), size-1)
	}
	return objects, trailer
}
