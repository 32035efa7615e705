package testkit

import (
	"cmp"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// frame is a square that is stroked on a page, and word is text by its centre.
// Both count from the top left corner.
type (
	frame struct{ x, y, side float64 }
	word  struct {
		x, y float64
		text string
	}
	printedPage struct {
		frames      []frame
		words, gaps []word
		next        *printedPage
	}
)

var (
	pageStream = regexp.MustCompile(`(?s)%% Contents for page (\d+)\n.*?\nendstream`)
	gapWord    = regexp.MustCompile(`^(gap|Lücke|hueco|lacuna|vide|空格)$`)
	strokedBox = regexp.MustCompile(`(?:[-\d.]+ ){4}re S\n|(?:[-\d.]+ ){2}m (?:[-\d.]+ |[lc] )+h S\n`)
	numeral    = regexp.MustCompile(`-?[\d.]+`)
	cellName   = regexp.MustCompile(`^[A-T]\d+$`)
	gapName    = regexp.MustCompile(`^[A-Za-z]$`)
	wordBox    = regexp.MustCompile(`<word (xMin=.*?)>(.*?)</word>`)
)

func numbersIn(text string) (numbers []float64) {
	for _, digits := range numeral.FindAllString(text, -1) {
		v, _ := strconv.ParseFloat(digits, 64)
		numbers = append(numbers, v)
	}
	return numbers
}

// readPDF takes the grids from the pages' drawing operators, and the text from poppler.
func readPDF(t testing.TB, path string) []printedPage {
	t.Helper()
	Output(t, "qpdf", "--check", path)
	var pages []printedPage
	streams := map[string]string{}
	for _, found := range pageStream.FindAllStringSubmatch(Output(t, "qpdf", "--qdf", "--normalize-content=n", path, "-"), -1) {
		streams[found[1]] = found[0]
	}
	for i, text := range strings.Split(Output(t, "pdftotext", "-bbox", path, "-"), "<page ")[1:] {
		var p printedPage
		for _, found := range wordBox.FindAllStringSubmatch(text, -1) {
			box := numbersIn(found[1])
			if w := (word{(box[0] + box[2]) / 2, (box[1] + box[3]) / 2, found[2]}); gapWord.MatchString(w.text) {
				p.gaps = append(p.gaps, w)
			} else if w.text != "/" {
				p.words = append(p.words, w)
			}
		}
		p.frames = frames(streams[strconv.Itoa(i+1)], numbersIn(strings.SplitN(text, ">", 2)[0])[1])
		pages = append(pages, p)
	}
	for i := 1; i < len(pages); i++ {
		pages[i-1].next = &pages[i]
	}
	return pages
}

func frames(content string, pageHeight float64) (squares []frame) {
	for _, path := range strokedBox.FindAllString(content, -1) {
		v := numbersIn(path)
		if len(v) == 4 {
			v[2], v[3] = v[0]+v[2], v[1]+v[3]
		}
		var xs, ys []float64
		for point := range slices.Chunk(v, 2) {
			xs, ys = append(xs, point[0]), append(ys, pageHeight-point[1])
		}
		f := frame{slices.Min(xs), slices.Min(ys), slices.Max(xs) - slices.Min(xs)}
		if math.Abs(slices.Max(ys)-f.y-f.side) < 0.05 {
			squares = append(squares, f)
		}
	}
	return squares
}

var plainSigns = strings.NewReplacer("−", "-", ",", ".", "\u00a0", "", "(", "", ")", "")

var signs = map[string]string{"+": "+", "−": "-", "×": "*", "·": "*", "÷": "/", ":": "/"}

// byCell sorts the words that are inside a frame into its cells.
func (f frame) byCell(words []word, order int) [][]word {
	cells, side := make([][]word, order*order), f.side/float64(order)
	for _, w := range words {
		if column, row := (w.x-f.x)/side, (w.y-f.y)/side; min(column, row) >= 0 && max(column, row) < float64(order) {
			cell := int(row)*order + int(column)
			cells[cell] = append(cells[cell], w)
		}
	}
	return cells
}

// read returns what stands in the middle of each cell, with a stacked fraction put together,
// and the calculation at its top or, under its name, in a list.
func (p printedPage) read(f frame, order int, expected []string) (cells, calculations []string) {
	side, gaps := f.side/float64(order), f.byCell(p.gaps, order)
	for cell, words := range f.byCell(p.words, order) {
		isHigh := len(words) > 0 && words[0].y < f.y+(float64(cell/order)+0.45)*side
		if isHigh && expected != nil && expression.MatchString(expected[cell]) {
			cells, calculations = append(cells, termOf(words)), append(calculations, "")
			continue
		}
		var top []word
		switch {
		case slices.ContainsFunc(words, word.isSign) && gaps[cell] != nil:
			top, words = words, nil
		case len(words) == 1 && cellName.MatchString(words[0].text):
			top, words = p.listed(words[0].text, f), nil
		case isHigh && len(words) == 1 && gapName.MatchString(words[0].text) && gaps[cell] != nil:
			words = nil
		}
		cells = append(cells, numberOf(words, f.y+(float64(cell/order)+0.5)*side, side/20))
		calculations = append(calculations, calculationOf(top))
	}
	return cells, calculations
}

func leftToRight(a, b word) int { return cmp.Compare(a.x, b.x) }

func (w word) isSign() bool { return signs[w.text] != "" }

// listed returns the words that follow a name in the first list below a grid, or on a later page.
func (p printedPage) listed(name string, f frame) []word {
	words := slices.SortedFunc(slices.Values(p.words), func(a, b word) int { return cmp.Compare(a.y, b.y) })
	labelIndex := slices.IndexFunc(words, func(w word) bool { return w.text == name+":" && w.y > f.y })
	if labelIndex < 0 {
		return p.next.listed(name, frame{})
	}
	label := words[labelIndex]
	words = slices.DeleteFunc(words, func(w word) bool { return w.x <= label.x || math.Abs(w.y-label.y) > 7 })
	slices.SortFunc(words, leftToRight)
	if next := slices.IndexFunc(words, func(w word) bool { return strings.HasSuffix(w.text, ":") }); next >= 0 {
		return words[:next]
	}
	return words
}

// calculationOf writes words as the manifest would.
func calculationOf(words []word) string {
	if words == nil {
		return ""
	}
	slices.SortFunc(words, leftToRight)
	at := 1 + slices.IndexFunc(words[1:], word.isSign)
	return numberOf(words[:at], words[at].y, 2) + " " + signs[words[at].text] + " " + numberOf(words[at+1:], words[at].y, 2)
}

// termOf reads such as 2x + 1, from the top of a cell.
func termOf(words []word) string {
	slices.SortFunc(words, leftToRight)
	if len(words) < 3 {
		return numberOf(words, words[0].y, 2)
	}
	return numberOf(words[:2], words[0].y, 2) + numberOf(words[2:], words[0].y, 2)
}

// numberOf reads a number whose middle is at y.
func numberOf(words []word, y, slack float64) string {
	var above, level, below string
	for _, w := range words {
		switch text := plainSigns.Replace(w.text); {
		case w.y < y-slack:
			above += text
		case w.y > y+slack:
			below += text
		default:
			level += text
		}
	}
	if above == "" {
		return level
	}
	digits, negative := strings.CutPrefix(level, "-")
	whole, value := exact("0"+digits+".0"), exact(above+"/"+below)
	if value == nil || whole == nil {
		return "?"
	}
	value.Add(value, whole)
	if negative {
		value.Neg(value)
	}
	return value.RatString()
}

var figureCaption = regexp.MustCompile(`^(Step|Schritt|Paso|Passo|Étape|第)`)

// skipFigures passes over the figures of an explanation, which have a caption, and the lit cells within them.
func (p *printedPage) skipFigures() {
	for len(p.frames) > 0 {
		f := p.frames[0]
		isCaption := func(w word) bool {
			return figureCaption.MatchString(w.text) && w.x > f.x-f.side*0.7 && w.x < f.x+f.side && w.y < f.y && w.y > f.y-50
		}
		if !slices.ContainsFunc(p.words, isCaption) {
			return
		}
		p.frames = p.frames[1:]
		isPart := func(g frame) bool { // it may be a step off the edge
			return g.side < f.side-1 && g.x > f.x-f.side/4 && g.x < f.x+f.side*1.1 && g.y > f.y-f.side/4 && g.y < f.y+f.side
		}
		for len(p.frames) > 0 && isPart(p.frames[0]) {
			p.frames = p.frames[1:]
		}
	}
}

// CheckBuild proves the build in a folder, and reads every grid and calculation back from its sheet and its key.
func CheckBuild(t testing.TB, folder string) Manifest {
	t.Helper()
	m, err := ReadManifest(folder)
	Must(t, err)
	Must(t, m.Prove())
	files := map[string][]printedPage{}
	expect := func(file string, number int, code string, rows, calculations [][]string) {
		t.Helper()
		if files[file] == nil {
			files[file] = readPDF(t, filepath.Join(folder, file))
		}
		p := &files[file][number-1]
		p.skipFigures()
		isCode := func(w word) bool { return strings.Contains(w.text, code) }
		isBook := len(files[file][0].gaps) == 0 && slices.ContainsFunc(files[file][0].words, isCode) // whose cover has its code
		if len(p.frames) == 0 || !isBook && !slices.ContainsFunc(p.words, isCode) {
			t.Fatalf("page %d of %s lacks a grid, or the code %s", number, file, code)
		}
		want := slices.Concat(rows...)
		cells, printed := p.read(p.frames[0], len(rows), want)
		if !slices.Equal(cells, want) {
			t.Fatalf("page %d of %s shows %q, want %q", number, file, cells, want)
		}
		if want := slices.Concat(calculations...); !slices.Equal(printed, want) && strings.Join(append(want, printed...), "") != "" {
			t.Fatalf("page %d of %s has the calculations %q, want %q", number, file, printed, want)
		}
		p.frames = p.frames[1:]
	}
	for _, w := range m.Worksheets {
		for _, s := range w.Sheets {
			for _, p := range s.Puzzles {
				expect(s.PDF, p.Page, s.Code, p.Givens, p.Calculations)
				if s.KeyPDF != "" {
					expect(s.KeyPDF, p.KeyPage, s.Code, p.Solution, nil)
				}
			}
		}
	}
	return m
}

// ReadSlides returns each slide's cells. It fails if the grid is not in the same place on all.
func ReadSlides(t testing.TB, path string, order int) (slides [][]string) {
	t.Helper()
	pages := readPDF(t, path)
	for i, p := range pages {
		if p.frames[0] != pages[0].frames[0] {
			t.Fatalf("the grid of slide %d has moved", i+1)
		}
		cells, _ := p.read(p.frames[0], order, nil)
		slides = append(slides, cells)
	}
	return slides
}
