package config

import (
	"fmt"
	"regexp"
	"sort"
	"strings"
	"unicode/utf8"

	"worksheets/internal/diag"
)

// This file explains what word processors, web pages and habit put into YAML.

var (
	opensBlock = regexp.MustCompile(`^([ -]*)[^#]*: +[|>][-+\d]* *(#.*)?$`)
	gridBlock  = regexp.MustCompile(`(?m)^([ -]*grid: +\|)([-+]? *(?:#.*)?)$`)
)

// withGridsAsTyped tells YAML that the rows of a grid start just right of its key. It would
// otherwise measure that from the first row, which may start with a space or a tab.
func withGridsAsTyped(text string) string { return gridBlock.ReplaceAllString(text, "${1}1${2}") }

// lookalikes are characters that stand where YAML needs a space, a dash or a colon. Each pattern marks one.
var lookalikes = []struct {
	pattern    *regexp.Regexp
	name, cure string
}{
	{regexp.MustCompile(`^[ -]*(?:\w+: *)?([^\P{Zs} ])`), "a non-breaking or wide space", "delete the spaces here, and type them again with the space bar"},
	{regexp.MustCompile(`^ *([‐-―−•·－])[ \p{Zs}]`), "not the keyboard's dash", "delete it, and type `-`"},
	{regexp.MustCompile(`^[ -]*\w+(：)`), "a wide colon", "delete it, and type `:` and a space"},
}

// blameLookalikes replaces the mistakes of a file that has lookalikes, since they make YAML misread all of it.
func blameLookalikes(problems diag.List) (blamed diag.List) {
	found := map[*diag.File]diag.List{}
	for _, problem := range problems {
		file := problem.Place.File
		if _, searched := found[file]; !searched && file != nil {
			found[file] = findLookalikes(file)
			blamed = append(blamed, found[file]...)
		}
		if found[file] == nil {
			blamed = append(blamed, problem)
		}
	}
	return blamed
}

// findLookalikes returns a mistake for each line that has one, outside blocks of text.
func findLookalikes(file *diag.File) (problems diag.List) {
	blockIndent := -1
	for i, line := range file.Lines() {
		indent := indentOf(line)
		if blockIndent >= 0 && (indent > blockIndent || indent == len(line)) {
			continue
		}
		blockIndent = -1
		if parts := opensBlock.FindStringSubmatch(line); parts != nil {
			blockIndent = len(parts[1])
		}
		for _, l := range lookalikes {
			if at := l.pattern.FindStringSubmatchIndex(line); at != nil {
				character, _ := utf8.DecodeRuneInString(line[at[2]:])
				place := diag.Place{File: file, Line: i + 1, Column: 1 + utf8.RuneCountInString(line[:at[2]])}
				problems = append(problems, place.Errorf("`%c` (%U) is %s", character, character, l.name).WithHint("%s", l.cure))
				break
			}
		}
	}
	return problems
}

var (
	errorPrefix   = regexp.MustCompile(`^yaml: (line \d+: )?`)
	unquotedValue = regexp.MustCompile("^\\s*(?:- )?(\\w+): +([{@`%*!&\"'].*|[^\\[].*:(?: .*)?)$")
	tabIndent     = regexp.MustCompile(`^[ -]*\t`)
	curlyValue    = regexp.MustCompile(`(\w+): +[“„«‘](.*)[”“»’]`)
	escapedValue  = regexp.MustCompile(`(\w+): +"([^"]*\\[^"]*)"`)
	questionValue = regexp.MustCompile(`[{,] *(\w+): +([^,{}\[\]"']*\?[^,{}]*)`)
)

// syntaxError finds the line itself, because the library's is often wrong or
// missing: it is the first at which the file, cut off there, has the same fault.
func syntaxError(file *diag.File, err error) *diag.Error {
	if strings.HasPrefix(file.Text, `{\rtf`) {
		return diag.Place{File: file, Line: 1}.Errorf("this file was saved as rich text").
			WithHint("save it as plain text; in TextEdit, choose Format > Make Plain Text")
	}
	fault := func(err error) string { return errorPrefix.ReplaceAllString(err.Error(), "") }
	lines := file.Lines()
	at := sort.Search(len(lines)-1, func(i int) bool {
		_, cut := decodeAll(strings.Join(lines[:i+1], "\n") + "\n")
		return cut != nil && fault(cut) == fault(err)
	})
	problem := diag.Place{File: file, Line: at + 1}.Errorf("this line cannot be read as YAML (%s)", fault(err))
	return problem.WithHint("%s", cureFor(lines[at]))
}

func cureFor(line string) string {
	if tabIndent.MatchString(line) {
		return "line it up with spaces, not tabs"
	}
	if parts := curlyValue.FindStringSubmatch(line); parts != nil {
		return fmt.Sprintf("YAML does not take curly quotes (“ ”) for quotes, so type straight ones: %s: %q", parts[1], parts[2])
	}
	if parts := escapedValue.FindStringSubmatch(line); parts != nil {
		return backslashCure(parts[1] + ": '" + strings.ReplaceAll(parts[2], "'", "''") + "'")
	}
	if parts := questionValue.FindStringSubmatch(line); parts != nil {
		return fmt.Sprintf("inside { }, text with a `?` goes in quotes: %s: %q", parts[1], strings.TrimSpace(parts[2]))
	}
	if parts := unquotedValue.FindStringSubmatch(line); parts != nil {
		return fmt.Sprintf("if the value is text, put all of it in quotes: %s: %q", parts[1], parts[2])
	}
	return "line up the keys of one block, put a space after each colon and dash, and close every bracket and quote"
}

func backslashCure(example string) string {
	return "between double quotes a backslash (\\) starts a code, so use single quotes: " + example
}
