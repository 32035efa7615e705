package config

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"worksheets/internal/diag"
	"worksheets/internal/generate/number"
	"worksheets/internal/render"
)

// Text is a user's words and where they were written.
type Text struct {
	Value string
	At    diag.Place
}

// word returns a single value, without stray spaces.
func (n *node) word() (string, error) {
	switch {
	case n.shape == mapping && n.flow:
		return "", n.Errorf("YAML reads `{…}` as settings, not as text").WithHint("put the whole value in quotes")
	case n.shape == list && n.flow:
		return "", n.Errorf("this takes one value, not a list").WithHint("if the brackets are part of the text, put the whole value in quotes")
	case n.shape != scalar:
		return "", n.Errorf("this takes one value, written after the colon")
	}
	return strings.TrimSpace(n.text), nil
}

// curlyQuotes round a value can only be meant as quotes, unless it is text to print.
const curlyQuotes = "“”„«»‘’"

// typed makes a syntax from a function of a single value's text.
func typed[T any](schema Schema, parse func(string) (T, error)) syntax[T] {
	return syntax[T]{func(n *node) (value T, err error) {
		word, err := n.word()
		if err != nil {
			return value, err
		}
		return parse(strings.Trim(word, curlyQuotes))
	}, schema}
}

func mistake(format string, args ...any) *diag.Error { return diag.Place{}.Errorf(format, args...) }

func wholeNumber(low, high int) syntax[int] {
	schema := Schema{Type: "integer", Minimum: &low, Maximum: &high}
	return typed(schema, func(word string) (int, error) {
		if r, err := number.ParseRange(word); err == nil && r.Drawn {
			return 0, mistake("only `offset`, `start`, `total` and `numbers` take a range").WithHint("%s", listFor(r))
		}
		value, err := number.Parse(word)
		if n, whole := value.Int(); err == nil && whole && int64(low) <= n && n <= int64(high) {
			return int(n), nil
		}
		problem := mistake("this must be a whole number from %d to %d, not `%s`", low, high, word)
		if side, _, crossed := strings.Cut(strings.ReplaceAll(word, "×", "x"), "x"); crossed {
			problem.Hint = "write just `" + strings.TrimSpace(side) + "`"
		} else if strings.Contains(word, ", ") {
			problem.Hint = "a list goes in brackets: [" + word + "]"
		}
		return 0, problem
	})
}

func listFor(r number.Range) string {
	var values []string
	for v := r.Low; v.Rat().Cmp(r.High.Rat()) <= 0; v = v.Next() {
		if len(values) == mostOptions {
			return "give one number, or a list such as [3, 4, 5]"
		}
		values = append(values, v.String())
	}
	return "for each of them, write the list [" + strings.Join(values, ", ") + "]"
}

// oneOf takes any of the words in any case, with a space or `_` for a hyphen.
func oneOf[T ~string](words ...T) syntax[T] {
	known := make([]string, len(words))
	for i, word := range words {
		known[i] = string(word)
	}
	return typed(Schema{Enum: known}, func(word string) (T, error) {
		plain := strings.NewReplacer(" ", "-", "_", "-").Replace(strings.ToLower(word))
		if slices.Contains(known, plain) {
			return T(plain), nil
		}
		problem := mistake("`%s` is not one of %s", word, strings.Join(known, ", "))
		if meant := nearest(plain, known); meant != "" {
			problem.Hint = fmt.Sprintf("did you mean `%s`?", meant)
		}
		return "", problem
	})
}

var yesOrNo = typed(Schema{AnyOf: []Schema{{Type: "boolean"}, {Enum: []string{"yes", "no"}, aliases: []string{"true", "false", "on", "off", "y", "n"}}}}, parseYesOrNo)

func parseYesOrNo(word string) (bool, error) {
	switch strings.ToLower(word) {
	case "true", "yes", "on", "y":
		return true, nil
	case "false", "no", "off", "n":
		return false, nil
	}
	return false, mistake("this must be `true` or `false`, not `%s`", word)
}

const mostCharacters = 5000

var (
	textSchema  = Schema{AnyOf: []Schema{{Type: "string"}, {Type: "number"}}}
	cutOff      = regexp.MustCompile(`^ +(#\S.*)`)
	placeholder = regexp.MustCompile(`\{(\pL+)\}`)
)

var plainText = syntax[Text]{func(n *node) (Text, error) {
	word, err := n.word()
	if err != nil {
		return Text{}, err
	}
	if len([]rune(word)) > mostCharacters {
		return Text{}, n.Errorf("this text is longer than the limit of %d characters", mostCharacters)
	}
	if n.bare && strings.Contains(n.File.Line(n.Line), "#") {
		if lost := cutOff.FindStringSubmatch(n.rest()); lost != nil {
			return Text{}, n.Errorf("`#` starts a comment, so `%s` would be left out", lost[1]).
				WithHint("put the whole text in quotes or, for a comment, put a space after the `#`")
		}
	}
	return Text{norm.NFC.String(word), n.Place}, nil
}, textSchema}

var printedText = syntax[Text]{func(n *node) (Text, error) {
	text, err := plainText.parse(n)
	for _, found := range placeholder.FindAllStringSubmatch(text.Value, -1) {
		if !slices.Contains(render.Placeholders, found[1]) {
			return text, n.Errorf("`%s` is not a placeholder", found[0]).WithHint("the placeholders are {%s}", strings.Join(render.Placeholders, "}, {"))
		}
	}
	return text, err
}, textSchema}

// filePath is relative to the file that names it. A backslash separates folders on
// every system, so that a config written on Windows also builds in CI.
var filePath = syntax[Text]{func(n *node) (Text, error) {
	word, err := n.word()
	if strings.ContainsFunc(n.text, func(r rune) bool { return !unicode.IsGraphic(r) }) && strings.Contains(n.File.Line(n.Line), `\`) {
		err = n.Errorf("this is not the path that it looks like").WithHint("%s", backslashCure(`'lists\new.csv'`))
	}
	path := filepath.FromSlash(strings.ReplaceAll(strings.Trim(word, curlyQuotes), `\`, "/"))
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(n.File.Name), path)
	}
	return Text{filepath.ToSlash(path), n.Place}, err
}, Schema{Type: "string", control: fileControl}}

// listOf takes a list as one value. A single item needs no brackets.
func listOf[T any](item syntax[T]) syntax[[]T] {
	return syntax[[]T]{func(n *node) ([]T, error) {
		items := n.items
		if n.shape != list {
			items = []*node{n}
		}
		values := make([]T, len(items))
		var problems diag.List
		for i, n := range items {
			var err error
			values[i], err = item.parse(n)
			problems.Add(n.Place, err)
		}
		return values, problems.Err()
	}, Schema{AnyOf: []Schema{item.schema, {Type: "array", Items: &item.schema}}}}
}

// setOf is a list that must hold something.
func setOf[T any](item syntax[T]) syntax[[]T] {
	items := listOf(item)
	return syntax[[]T]{func(n *node) ([]T, error) {
		if n.shape == list && len(n.items) == 0 {
			return nil, checkList(n)
		}
		return items.parse(n)
	}, items.schema}
}

// nested keeps a value that holds keys of its own, to be read in its turn.
func nested(schema Schema) syntax[*node] {
	schema.control = cmp.Or(schema.control, blockControl)
	return syntax[*node]{func(n *node) (*node, error) { return n, nil }, schema}
}
