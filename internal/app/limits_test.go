package app

import (
	"strings"
	"testing"
)

func TestInputPastALimitIsRefusedByName(t *testing.T) {
	const mebibyte = 1 << 20
	bomb := "a: &a [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]\n"
	for name := 'b'; name < 'j'; name++ {
		bomb += string(name) + ": &" + string(name) + " [" + strings.Repeat("*"+string(name-1)+", ", 10) + "]\n"
	}
	for _, c := range []struct{ config, file, want string }{
		{"worksheets: [{count: 50001, versions: 2}]", "", "100,000"},
		{"worksheets: [{start: 1000000000000000}]", "", "15 digits"},
		{"worksheets: [{}]\n#" + strings.Repeat("x", mebibyte), "", "1 MiB"},
		{bomb, "", "million"},
		{"worksheets: " + strings.Repeat("[", 9000) + strings.Repeat("]", 9000), "", "100 deep"},
		{"worksheets: [{title: " + strings.Repeat("x", 5001) + "}]", "", "5000 characters"},
		{"worksheets: [{paper: 51x8in}]", "", "50"},
		{"worksheets: [{roster: f.txt}]", strings.Repeat("x", 201), "200"},
		{"worksheets: [{roster: f.txt}]", strings.Repeat("Al\n", 20_001), "20,000"},
		{"worksheets: [{roster: f.txt}]", strings.Repeat("x", 16*mebibyte+1), "16 MiB"},
		{"worksheets: [{logo: f.txt}]", strings.Repeat("x", 20*mebibyte+1), "20 MiB"},
	} {
		r := reported(t, c.config, "f.txt", c.file)
		if r.View != nil || len(r.Problems) == 0 || !strings.Contains(r.Problems[0].Text, c.want) {
			t.Errorf("%.60s gives %.300v, want %s", c.config, r.Problems, c.want)
		}
	}
}
