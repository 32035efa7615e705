package fold

import "testing"

func TestNamesThatAreTheSame(t *testing.T) {
	for _, pair := range [][2]string{
		{"Zoë", "ZOE"}, {"Zoe\u0308", "zoe"}, {"Mary Jane", "MaryJane"}, {"山田\u3000太郎", "山田太郎"}, {"Łucja Wróbel", "lucja wrobel"},
		{"O’Neill", "O'Neill"}, {"Søren", "Soren"}, {"Strauß", "STRAUSS"}, {"مُحَمَّد", "محمد"}, {"Νίκος", "ΝΙΚΟΣ"}, {"İpek", "ipek"},
	} {
		if Name(pair[0]) != Name(pair[1]) {
			t.Errorf("%q and %q differ", pair[0], pair[1])
		}
	}
}

func TestNamesThatDiffer(t *testing.T) {
	for _, pair := range [][2]string{{"Ana", "Anna"}, {"कुमार", "कमार"}, {"かな", "がな"}, {"Sam 1", "Sam 2"}} {
		if Name(pair[0]) == Name(pair[1]) {
			t.Errorf("%q and %q are the same", pair[0], pair[1])
		}
	}
}
