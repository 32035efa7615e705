package render

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"worksheets/internal/board"
	"worksheets/internal/render/page"
	"worksheets/internal/render/text"
	"worksheets/internal/testkit"
	"worksheets/internal/wording"
)

func design() *Design {
	black := page.Color{Visible: true}
	return &Design{
		Margins: Margins{40, 40, 40, 40}, TitleSize: 20, LineSpacing: 1.4, TextSize: 11, SmallSize: 8, CellSize: 32,
		Color: black, AccentColor: black, LineColor: black, LineWidth: 0.5, BorderWidth: 1.5,
		Fonts: text.NewFamily(nil, nil, nil), Paper: page.Size{Width: 595, Height: 842}, Title: "Title",
		Language: &wording.Language{Gap: "gap", Code: "{code}", KeyTitle: "{title}"},
	}
}

// boards have a gap in their first cell.
func boards(count, order int) []board.Board {
	b := board.Board{
		Measures: &board.Measures{Order: order, Widest: []string{"00"}, Totals: []string{"00"}},
		Cells:    slices.Repeat([]board.Cell{{Text: "7"}}, order*order), TotalName: "Total", Total: board.Cell{Text: "21"},
	}
	b.Cells[0] = board.Cell{Role: board.Gap}
	return slices.Repeat([]board.Board{b}, count)
}

func laid(t *testing.T, section Section, parts Parts) Layout {
	t.Helper()
	layout, err := Lay(design(), []Sheet{{Lone: true, Code: "B2", Sections: []Section{section}}}, parts)
	testkit.Must(t, err)
	return layout
}

func spoken(groups []page.Group) (words []string) {
	for _, g := range groups {
		for _, line := range g.Texts {
			words = append(words, line.Line.Text)
		}
		words = append(words, spoken(g.Groups)...)
	}
	return words
}

func TestALaterPageSaysOnlyItsPuzzles(t *testing.T) {
	layout := laid(t, Section{Questions: boards(2, 3), PerPage: 1}, Puzzles)
	second := layout.Draw(1)
	if got := strings.Join(spoken(second.Content), "|"); got != "2|Total| |21|gap|7|7|7|7|7|7|7|7" || len(second.Asides) != 2 {
		t.Errorf("it says %s, with %d asides", got, len(second.Asides))
	}
}

func TestAQuotaIsKeptOrTheMostThatFitsIsNamed(t *testing.T) {
	var pages []int
	for _, spot := range laid(t, Section{Questions: boards(5, 4), PerPage: 2}, Puzzles).Sheets[0].Spots {
		pages = append(pages, spot.Page)
	}
	if !slices.Equal(pages, []int{0, 0, 1, 1, 2}) {
		t.Errorf("got the pages %v", pages)
	}
	_, err := Lay(design(), []Sheet{{Code: "B2", Sections: []Section{{Questions: boards(40, 9), PerPage: 40}}}}, Puzzles)
	if misfit, _ := errors.AsType[*Misfit](err); misfit == nil || !strings.Contains(misfit.Hint, "`per_page: 4`") {
		t.Errorf("got %#v", err)
	}
}

func TestPlacingChangesNothing(t *testing.T) {
	d := design()
	c := &composer{Design: d, typesetter: newTypesetter(d), width: 500}
	var p passage
	p.add(0, boards(20, 5), func(b *board.Board) block { return c.questionBlock(&Sheet{}, b, c.sheetLook(), 1) })
	r, err := c.newRun(frame{gap: 10}, []passage{p})
	testkit.Must(t, err)
	small, large := candidate{level: 0, columns: 9}, candidate{level: 2, columns: 1}
	first, between, again := r.place(small), r.place(large), r.place(small)
	if !reflect.DeepEqual(first, again) || between.pages <= first.pages {
		t.Errorf("got %d, %d and %d pages", first.pages, between.pages, again.pages)
	}
}

func TestALongExplanationRunsOnWhole(t *testing.T) {
	answers := boards(1, 3)
	for i := range 200 {
		answers[0].Steps = append(answers[0].Steps, wording.Step{Text: "step" + strconv.Itoa(i)})
	}
	layout := laid(t, Section{Answers: answers}, Key)
	var said []string
	for index := range layout.Count {
		said = append(said, spoken(layout.Draw(index).Content)...)
	}
	said = slices.DeleteFunc(said, func(words string) bool { return !strings.HasPrefix(words, "step") })
	if !slices.Equal(said, wording.Texts(answers[0].Steps)) || layout.Count < 3 || layout.Keys[0].Spots[0] != (Spot{0, layout.Count - 1, 0, 842}) {
		t.Errorf("%d pages hold %v", layout.Count, said)
	}
}

func TestAHashInAStepIsNotTakenForAFraction(t *testing.T) {
	answers := boards(1, 3)
	answers[0].Steps = []wording.Step{{Text: "Row #2: 11\u20444 − 1\u20442 = #9\u20444."}}
	heard := strings.Join(spoken(laid(t, Section{Answers: answers}, Key).Draw(0).Content), "")
	if want := "Row #2: 11/4 − 1/2 = #9/4."; !strings.HasSuffix(heard, want) {
		t.Errorf("got %q, want it to end with %q", heard, want)
	}
}

func TestMarksLightALineAndPointTheWay(t *testing.T) {
	marked := boards(1, 4)
	marked[0].Marks = []board.Mark{{From: 3, To: 12}, {From: 0, To: 1, IsArrow: true}}
	p := laid(t, Section{Questions: marked}, Puzzles).Draw(0)
	frame, lit, shaft := p.Borders[0], p.Borders[1:], p.Rules[len(p.Rules)-3]
	cell := frame.Width / 4
	if len(lit) != 4 || math.Abs(lit[1].X-frame.X-2*cell)+math.Abs(lit[1].Y-frame.Y-cell) > 0.01 {
		t.Errorf("in %v, these are lit: %v", frame, lit)
	}
	if border := frame.X + cell; shaft.Y1 != shaft.Y2 || shaft.X1 > border || shaft.X2 < border {
		t.Errorf("the arrow is %v", shaft)
	}
}

func TestAWrappedParagraphIsHeardAsItWasWritten(t *testing.T) {
	words := strings.Repeat("Be well-behaved, 每行每列的和都相等. ", 20) + "Go."
	heard := spoken(laid(t, Section{Questions: boards(1, 3), Instructions: words}, Puzzles).Draw(0).Content)
	if !strings.Contains(strings.Join(heard, ""), words) {
		t.Errorf("got %q", heard)
	}
}
