package number

import (
	"strings"
	"testing"
)

func mustParse(t *testing.T, text string) Value {
	t.Helper()
	v, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"010": "10", "−3": "-3", "+ 4": "4", "0,4": "2/5", ".5": "1/2", "0,125": "1/8", "1.000": "1",
		"3 / 4": "3/4", "-1 1/4": "-5/4", "1¼": "5/4", "½": "1/2", "１２": "12",
	} {
		if got := mustParse(t, text).Rat().RatString(); got != want {
			t.Errorf("%q is %s, want %s", text, got, want)
		}
	}
	for text, want := range map[string]string{
		"": "not a number", "-": "not a number", "1e3": "not a number", "2²": "not a number", "1/0": "divides by zero",
		"1,000": "thousands or a decimal", "9223372036854775808": "15 digits", "0.0000000000000001": "15 digits",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestNumbersPrintAsTheyWereWritten(t *testing.T) {
	for _, c := range []struct {
		step, value    string
		style          Fractions
		printed, exact string
	}{
		{"1", "-3", Lowest, "−3", "-3"},
		{"0.25", "-0.5", Lowest, "−0,50", "-0.50"},
		{"0.1", "2", Lowest, "2,0", "2.0"},
		{"1/12", "15/12", Lowest, "5/4", "5/4"},
		{"1/12", "-15/12", Mixed, "−1\u20071/4", "-5/4"},
		{"1/12", "1", SameDenominator, "12/12", "1"},
		{"1/4", "0.5", SameDenominator, "2/4", "1/2"},
	} {
		value := mustParse(t, c.value)
		n, _ := Sums(c.style, mustParse(t, c.step), value)
		code, err := n.Encode(value)
		printed := strings.Replace(n.Printed(code, ","), FractionSlash, "/", 1)
		if err != nil || printed != c.printed || n.Exact(code) != c.exact {
			t.Errorf("%+v: got %q, %q, %v", c, printed, n.Exact(code), err)
		}
	}
}

func TestEncodingsPreserveAddition(t *testing.T) {
	n, err := Products(3, Whole(12), Whole(35))
	a, _ := n.Encode(Whole(12))
	b, _ := n.Encode(Whole(35))
	if err != nil || n.Exact(a+b) != "420" || n.Exact(a-b) != "12/35" {
		t.Errorf("got %s and %s, %v", n.Exact(a+b), n.Exact(a-b), err)
	}
	if got := Expressions("a", "b").Exact(Expression(3, 1) - Expression(1, 2)); got != "2a-b" {
		t.Errorf("got %s, want 2a-b", got)
	}
}

func FuzzParseRange(f *testing.F) {
	for _, seed := range []string{"1..20", "−1 1/2 .. 0,75", "1¼", "999999999999999"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		r, err := ParseRange(text)
		if err != nil {
			return
		}
		again, err := ParseRange(r.String())
		if err != nil || again.Low.Rat().Cmp(r.Low.Rat()) != 0 || again.High.Rat().Cmp(r.High.Rat()) != 0 {
			t.Errorf("%q prints as %q, which reads as %v, %v", text, r, again, err)
		}
	})
}

func FuzzParseTerm(f *testing.F) {
	for _, seed := range []string{"2x + 1", "a−b−c", "x/2", "-0.5n - 1 1/2", "3 × y"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		const short = 12 // so that no sum passes the limit of a number
		term, ok := ParseTerm(text)
		if !ok || len(term.Letters()) == 0 || len(text) > short || strings.ContainsAny(text, "olｏｌ") {
			return
		}
		if again, ok := ParseTerm(term.String()); !ok || again.String() != term.String() {
			t.Errorf("%q is read as %s, and that as %s", text, term, again)
		}
	})
}

func TestParseTermExpandsBrackets(t *testing.T) {
	for text, expected := range map[string]string{
		"2(a+b)": "2a+2b", "3 (a − b)": "3a-3b", "-(x-1)": "-x+1", "(2x+4)/2": "x+2", "a - 2×(b - 1) + 3": "a-2b+5", "x+(-3)": "x-3",
		"3(x+1)/2": "3x/2+3/2", "+x": "x", "x(a+b)": "", "(a+b)2": "", "2(a+b": "", "a+b)": "", "x+()": "", "x+( )": "", "((x))": "", "x+": "", "x--1": "", "(3)": "",
	} {
		if term, ok := ParseTerm(text); ok != (expected != "") || ok && term.String() != expected {
			t.Errorf("%q is %v (%t), expected %q", text, term, ok, expected)
		}
	}
}

func TestProductsPrintAsTheyWereWritten(t *testing.T) {
	for text, expected := range map[string]string{"0.4": "0,4", "2/5": "2/5", "4": "4"} {
		value := mustParse(t, text)
		notation, err := Products(3, value, Whole(10))
		if actual := notation.Printed(notation.encodeProduct(value), ","); err != nil || actual != expected {
			t.Errorf("%s prints as %s with the error %v, expected %s", text, actual, err, expected)
		}
	}
}
