package pdf

import (
	"slices"
	"strconv"
	"strings"
	"sync"
)

// finisher compresses gofpdf's file, and adds what gofpdf has no call for. It changes nothing that is drawn.
type finisher struct {
	reader
	objects map[int]*object
}

func (d *drawing) finish(raw []byte) ([]byte, error) {
	f := finisher{rest: raw}
	var trailer *object
	f.objects, trailer = f.file()
	catalog := f.follow(trailer, "/Root")
	pages := f.markPages(f.follow(catalog, "/Pages"), len(d.tree.pages))
	f.mendFonts(d.fonts.used)
	if catalog.get("/Outlines") != "" {
		f.countBookmarks(f.follow(catalog, "/Outlines"))
	}
	metadata := f.ofType("/Metadata")
	if len(metadata) != 1 {
		f.fail("it has %d streams of metadata", len(metadata))
	}
	if f.err != nil {
		return nil, f.err
	}

	// The pages take about as long to compress as the structure.
	var compressing sync.WaitGroup
	objects := f.ofType("")
	compressing.Go(func() {
		for _, o := range objects {
			o.compress()
		}
	})
	w := newWriter(len(objects))
	structure := d.tree.write(w, pages)
	compressing.Wait()

	catalog.set("/StructTreeRoot", reference(structure))
	catalog.set("/MarkInfo", "<</Marked true>>")
	catalog.set("/Metadata", reference(metadata[0].number))
	catalog.set("/Lang", "("+d.language+")")
	catalog.set("/ViewerPreferences", formatViewerPreferences(d.isDuplex))
	catalog.set("/Names", "") // an empty list of attachments
	for _, o := range objects {
		if o.stream != nil {
			w.stream(o)
		} else {
			w.object(o.number, o.dictionary())
		}
	}
	return w.close(trailer), nil
}

// formatViewerPreferences returns the ViewerPreferences dictionary. Unless isDuplex is set it requests one-sided
// printing, because a printer that defaults to two-sided would print two pupils' pages on one sheet of paper.
func formatViewerPreferences(isDuplex bool) string {
	entries := "/PrintScaling/None/DisplayDocTitle true"
	if !isDuplex {
		entries += "/Duplex/Simplex"
	}
	return "<<" + entries + ">>"
}

// ofType returns, in order, the objects whose type starts so.
func (f *finisher) ofType(start string) (found []*object) {
	for number := 1; number <= len(f.objects); number++ {
		if o := f.object(number); strings.HasPrefix(o.get("/Type"), start) {
			found = append(found, o)
		}
	}
	return found
}

func (f *finisher) object(number int) *object {
	if f.objects[number] == nil {
		f.fail("there is no object %d", number)
		return new(object)
	}
	return f.objects[number]
}

// all returns the objects that an entry refers to, alone or in an array.
func (f *finisher) all(o *object, key string) (found []*object) {
	for words := range slices.Chunk(strings.Fields(strings.Trim(o.get(key), "[]")), len("n0R")) {
		found = append(found, f.object(f.integer(words[0])))
	}
	return found
}

func (f *finisher) follow(o *object, key string) *object {
	found := f.all(o, key)
	if len(found) != 1 {
		f.fail("%s of object %d is %q", key, o.number, o.get(key))
		return new(object)
	}
	return found[0]
}

// markPages ties each page to the structure, and returns their objects' numbers.
func (f *finisher) markPages(root *object, count int) (numbers []int) {
	for i, page := range f.all(root, "/Kids") {
		page.set("/StructParents", strconv.Itoa(i))
		page.set("/Tabs", "/S")
		numbers = append(numbers, page.number)
	}
	if len(numbers) != count {
		f.fail("it has %d pages of %d", len(numbers), count)
	}
	return numbers
}

func (f *finisher) mendFonts(fonts []*usedFont) {
	for _, o := range f.ofType("/Font") {
		if o.get("/Subtype") != "/Type0" {
			continue
		}
		i := slices.IndexFunc(fonts, func(font *usedFont) bool { return o.get("/BaseFont") == "/utf8"+font.family })
		if i < 0 {
			f.fail("the font %s was not asked for", o.get("/BaseFont"))
			return
		}
		name, descendant := fonts[i].subsetName(), f.follow(o, "/DescendantFonts")
		o.set("/BaseFont", name)
		descendant.set("/BaseFont", name)
		f.follow(descendant, "/FontDescriptor").set("/FontName", name)
		f.follow(o, "/ToUnicode").stream = fonts[i].toUnicode()
	}
}

// countBookmarks gives each entry the count of those under it, which all start open.
func (f *finisher) countBookmarks(parent *object) (count int) {
	for child := f.all(parent, "/First"); child != nil; child = f.all(child[0], "/Next") {
		count += 1 + f.countBookmarks(child[0])
	}
	parent.set("/Count", strings.TrimPrefix(strconv.Itoa(count), "0"))
	return count
}
