package pdf

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"worksheets/internal/render/page"
	"worksheets/internal/render/text"
)

// tag is a type of structure element: a page.Role, or firstHeading and the levels below it.
type tag uint8

const (
	documentTag = tag(page.Logo) + 1 + iota
	firstHeading
)

func (t tag) String() string {
	return [...]string{
		page.Paragraph: "/P", page.Table: "/Table", page.Row: "/TR", page.Cell: "/TD", page.List: "/L",
		page.Caption: "/Caption", page.Item: "/LI", page.ItemLabel: "/Lbl", page.ItemBody: "/LBody", page.Logo: "/Figure",
		documentTag: "/Document", firstHeading: "/H1", "/H2", "/H3",
	}[t]
}

// element is small, since a long file has millions.
type element struct {
	tag    tag
	parent int32
	end    int32 // the index after its last descendant
	mark   int32 // of its marked content, on its page
}

const (
	treeRoot        = -1
	documentElement = 0
	unmarked        = -1
)

// tree is a document's structure, each element before its descendants.
type tree struct {
	elements  []element
	pages     []int          // the first element of each
	marks     int32          // on this page
	headings  []page.Role    // that the next heading may stand under
	extras    map[int]string // further entries of a few elements
	logoText  string
	pageCount int
}

func newTree(doc page.Document) *tree {
	document := element{tag: documentTag, parent: treeRoot, mark: unmarked}
	return &tree{elements: []element{document}, extras: map[int]string{}, logoText: doc.LogoText, pageCount: doc.Count}
}

func (t *tree) nextPage() {
	if len(t.pages) == sampledPages { // growing bit by bit would copy a long file's elements many times
		t.elements = slices.Grow(t.elements, len(t.elements)*t.pageCount/sampledPages)
	}
	t.pages, t.marks = append(t.pages, len(t.elements)), 0
}

const sampledPages = 10

func (t *tree) open(g *page.Group, parent int) (index int) {
	index = len(t.elements)
	e := element{tag: t.tagOf(g.Role), parent: int32(parent), mark: unmarked}
	if len(g.Groups) == 0 {
		e.mark = t.marks
		t.marks++
	}
	if g.Role == page.Logo {
		t.extras[index] = "/Alt" + hexString(t.logoText)
	} else if hasRightToLeft(g.Texts) { // which the page has in the order that it is seen
		var words strings.Builder
		for _, line := range g.Texts {
			words.WriteString(line.Line.Text)
		}
		t.extras[index] = "/ActualText" + hexString(text.Spoken(words.String()))
	}
	t.elements = append(t.elements, e)
	return index
}

func (t *tree) close(index int) { t.elements[index].end = int32(len(t.elements)) }

// tagOf numbers headings so that no level is skipped.
func (t *tree) tagOf(role page.Role) tag {
	if role < page.Title || role > page.Subheading {
		return tag(role)
	}
	t.headings = append(slices.DeleteFunc(t.headings, func(above page.Role) bool { return above >= role }), role)
	return firstHeading + tag(len(t.headings)-1)
}

func hasRightToLeft(texts []page.Text) bool {
	for i := range texts {
		if slices.ContainsFunc(texts[i].Line.Runs, func(run text.Run) bool { return run.RightToLeft }) {
			return true
		}
	}
	return false
}

// write adds the tree's objects, given those of the pages, and returns its root.
func (t *tree) write(w *writer, pages []int) (root int) {
	t.close(documentElement)
	root = w.reserve(1 + len(t.elements) + len(pages))
	first, firstList := root+1, root+1+len(t.elements)
	w.object(first, t.appendElement(nil, documentElement, first, 0))
	bounds := append(slices.Clone(t.pages), len(t.elements))
	var body, marked, lists []byte
	for index, page := range pages {
		marked = append(marked[:0], '[')
		for i := bounds[index]; i < bounds[index+1]; i++ {
			body = t.appendElement(body[:0], i, first, page)
			w.object(first+i, body)
			if t.elements[i].mark != unmarked {
				marked = append(appendReference(marked, first+i), ' ')
			}
		}
		// Beside the elements that it lists, this compresses to little.
		w.object(firstList+index, append(marked, ']'))
		lists = fmt.Appendf(lists, "%d %s ", index, reference(firstList+index))
	}
	w.object(root, fmt.Appendf(nil, "<</Type/StructTreeRoot/K %s/ParentTree<</Nums[%s]>>>>", reference(first), lists))
	return root
}

// appendElement takes the numbers of the first element's object, which follows the root's, and of the page's.
func (t *tree) appendElement(body []byte, index, first, page int) []byte {
	e := t.elements[index]
	body = append(append(body, "<</S"...), e.tag.String()...)
	body = appendReference(append(body, "/P "...), first+int(e.parent))
	if e.mark != unmarked {
		body = appendReference(append(body, "/Pg "...), page)
		body = strconv.AppendInt(append(body, "/K "...), int64(e.mark), 10)
	} else {
		body = append(body, "/K["...)
		for child := index + 1; child < int(e.end); child = int(t.elements[child].end) {
			body = append(appendReference(body, first+child), ' ')
		}
		body = append(body, ']')
	}
	return append(append(body, t.extras[index]...), ">>"...)
}
