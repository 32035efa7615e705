package magic

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"worksheets/internal/testkit"
)

func checkNormal(t *testing.T, s Square) {
	t.Helper()
	for i, cell := range slices.Sorted(slices.Values(s.Cells)) {
		if cell != int64(i+1) {
			t.Fatalf("order %d does not hold 1..n²", s.Order)
		}
	}
	if n := int64(s.Order); !testkit.IsMagic(s.Order, s.Cells, n*(n*n+1)/2) {
		t.Fatalf("order %d is not magic", s.Order)
	}
}

func TestEveryMethodIsMagicAtEveryOrderItServes(t *testing.T) {
	served := map[Method]int{Random: 29, Classic: 99, Siamese: 50, SiameseLeft: 50, DoublyEven: 25, Strachey: 24, StracheyCentre: 24, StracheyRows: 24}
	for _, method := range Methods {
		t.Run(string(method), func(t *testing.T) {
			count := 0
			for order := 1; order <= 100; order++ {
				if method.Serves(order) == nil {
					checkNormal(t, method.Build(order, rand.New(rand.NewPCG(1, 1))))
					count++
				}
			}
			if count != served[method] {
				t.Errorf("serves %d orders, want %d", count, served[method])
			}
		})
	}
}

func TestConstructionsGiveTheTextbookSquares(t *testing.T) {
	for method, firstRows := range map[Method][]int64{
		Siamese:     {17, 24, 1, 8, 15, 23, 5, 7, 14, 16},
		SiameseLeft: {15, 8, 1, 24, 17, 16, 14, 7, 5, 23},
		DoublyEven:  {16, 2, 3, 13, 5, 11, 10, 8},
		Strachey:    {35, 1, 6, 26, 19, 24, 3, 32, 7, 21, 23, 25},
	} {
		if got := method.Build(len(firstRows)/2, nil).Cells[:len(firstRows)]; !slices.Equal(got, firstRows) {
			t.Errorf("%s starts %v, want %v", method, got, firstRows)
		}
	}
}

func TestEnumeration(t *testing.T) {
	for order, want := range map[int]int{3: 8, 4: 7040} {
		seen := map[string]bool{}
		for _, s := range Essential(order) {
			for symmetry := range Symmetries {
				checkNormal(t, s.Turned(symmetry))
				seen[fmt.Sprint(s.Turned(symmetry).Cells)] = true
			}
		}
		if len(seen) != want || Symmetries*len(Essential(order)) != want {
			t.Errorf("order %d has %d different squares of %d, want %d", order, len(seen), Symmetries*len(Essential(order)), want)
		}
	}
}

func TestRandomSquaresAreNotTurnsOfEachOther(t *testing.T) {
	for _, order := range []int{5, 6} {
		rng, seen := rand.New(rand.NewPCG(2, 2)), map[string]bool{}
		for range 1000 {
			s := Random.Build(order, rng)
			for symmetry := range Symmetries {
				seen[fmt.Sprint(s.Turned(symmetry).Cells)] = true
			}
		}
		if len(seen) != 8000 {
			t.Errorf("order %d: %d different turns, want 8000", order, len(seen))
		}
	}
}

func TestVerificationCatchesWhatTutorialsMiss(t *testing.T) {
	for name, cells := range map[string][]int64{
		"first diagonal":  {1, 6, 8, 5, 7, 3, 9, 2, 4},
		"second diagonal": {1, 8, 6, 5, 3, 7, 9, 4, 2},
		"set of numbers":  {5, 5, 5, 5, 5, 5, 5, 5, 5},
	} {
		if (Square{3, cells}).VerifySpaced(0, 1) == nil {
			t.Errorf("a wrong %s passed", name)
		}
	}
	if err := Siamese.Build(3, nil).Scaled(-5, 1).VerifySpaced(-5, 1); err != nil {
		t.Errorf("a total of 0 failed: %v", err)
	}
}

func TestGridsAsPeopleTypeThem(t *testing.T) {
	const want = "[0.8 0 0.6 0 0.5 0.7 0 0 0] [1 3 6 7 8]"
	for _, text := range []string{
		"0.8 _ 0.6\n? 0.5 0.7\n. . .",
		"\n  0,8   __  0,6\r\n_ 0,5 0,7\r\n_ _ _\r\n\r\n",
		"0.8,,0.6\n,0.5,0.7\n,,\n",
		"0.8, _, 0.6,\n_, 0.5, 0.7,\n_, _, _,\n",
		"0.8,_,0.6\n_,0.5,0.7\n_,_,_\n,,\n,,\n",
		"0,8;;0,6\r;0,5;0,7\r;;\r",
		"0.8\t\t0.6\n\t0.5\t0.7\n\t\t\n",
		"\"0,8\",,\"0,6\"\n,\"0,5\",\"0,7\"\n,,",
	} {
		if g, err := ParseGrid(text); err != nil || fmt.Sprint(g.Cells, g.Gaps) != want {
			t.Errorf("%q: got %v %v, %v", text, g.Cells, g.Gaps, err)
		}
	}
	for text, message := range map[string]string{"": "empty", "1 2\n3": "row 2 is 1 wide", "1 xx\n3 4": "row 1, column 2: `xx`"} {
		if _, err := ParseGrid(text); err == nil || !strings.Contains(err.Error(), message) {
			t.Errorf("%q: got %v, want %q", text, err, message)
		}
	}
}

func FuzzParseGrid(f *testing.F) {
	for _, seed := range []string{"8 1 6\n3 5 7\n4 9 2", "1/2;_\n;0,5", "2x + 1, _\nx/2, a-b", "\"1\",\n\t,"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, err := ParseGrid(text)
		if err == nil && len(g.Givens())+len(g.Gaps) != g.Order*g.Order {
			t.Errorf("%q is not square", text)
		}
	})
}

func TestGridsAsPeopleDrawThem(t *testing.T) {
	want, err := ParseGrid("_ 9 4\n7 5 3\n6 1 _")
	testkit.Must(t, err)
	for _, text := range []string{
		"_ | 9 | 4\n7 | 5 | 3\n6 | 1 | _",
		"  | 9 | 4\n7 | 5 | 3\n6 | 1 |",
		"|   | 9 | 4 |\n|---|:-:|--:|\n| 7 | 5 | 3 |\n| 6 | 1 | \\_ |\n",
		"\n| A | B | C |\n| - | - | - |\n| ? | 9 | 4 |\n| 7 | 5 | 3 |\n| 6 | 1 | ? |",
		"+---+---+---+\n|   | 9 | 4 |\n+---+---+---+\n| 7 | 5 | 3 |\n+---+---+---+\n| 6 | 1 |   |\n+---+---+---+",
		"_，9，4\n7，5，3\n6，1，_",
		`{"order": 3, "square": [["", "9", "4"], ["7", "5", "3"], ["6", "1", ""]]}`,
	} {
		if got, err := ParseGrid(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	if _, err := ParseGrid("2 _ 1 1/2\n_ _ _\n_ _ _"); err == nil || !strings.Contains(err.Error(), "put commas") {
		t.Errorf("got %v", err)
	}
}

func TestParseGridReadsDrawnGaps(t *testing.T) {
	grid, err := ParseGrid("..... … 5\n?? □ 5,05\n4,9 — -4,8")
	if expected := []int{0, 1, 3, 4, 7}; err != nil || !slices.Equal(grid.Gaps, expected) || grid.Cells[8].String() != "-4.8" {
		t.Errorf("the grid is %v with the error %v, expected the gaps %v", grid, err, expected)
	}
}

func TestParseGridReadsBrackets(t *testing.T) {
	grid, err := ParseGrid("(-3) ( ) [ ]\n(a) (−4) (B)\n1 2 ()")
	if err != nil || !slices.Equal(grid.Gaps, []int{1, 2, 8}) || grid.Cells[4].String() != "-4" || grid.GapNames[3]+grid.GapNames[5] != "aB" {
		t.Errorf("the grid is %v with the error %v", grid, err)
	}
	if _, err := ParseGrid("(3) 1 2\n1 2 3\n1 2 3"); err == nil {
		t.Error("(3) was read, expected an error since it may be 3 or -3")
	}
}
