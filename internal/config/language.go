package config

import (
	"cmp"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"worksheets/internal/wording"
	"worksheets/templates"
)

// Language is the built-in text of a worksheet.
type Language struct {
	*wording.Language
	Own []Text // the phrases from a user's files, which the fonts may lack
}

const baseLanguage = "en"

var (
	builtInLanguage = oneOf(templates.Languages()...)
	languageSchema  = Schema{AnyOf: []Schema{builtInLanguage.schema, fileName}, control: choiceControl}
)

// BuiltInLanguage reads a language by its code.
func BuiltInLanguage(code string) (*wording.Language, error) {
	l := newLoader(nil, new(Config))
	return l.language(&node{shape: scalar, text: code}).Language, l.problems.Err()
}

// language reads the built-in language or the file that n names, each only once.
func (l *loader) language(n *node) Language {
	code, path := l.builtInOrFile(n, builtInLanguage, baseLanguage)
	id := cmp.Or(code, "./"+path.Value)
	read, known := l.languages[id]
	switch {
	case known:
	case code != "":
		read = Language{Language: &wording.Language{Tag: code}}
		for _, p := range l.embedded("languages/" + code).pairs {
			setPhrase(read.Language, p)
		}
	default:
		read = l.language(nil)
		l.within(path, func(root *node) { read = l.ownLanguage(root) })
	}
	l.languages[id] = read
	return read
}

// phraseFields gives each phrase's field in a wording.Language, by its name in a file.
var phraseFields = func() map[string][]int {
	fields := map[string][]int{}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[wording.Language]()) {
		if name := field.Tag.Get("yaml"); name != "-" {
			fields[name] = field.Index
		}
	}
	return fields
}()

func phrase(in *wording.Language, name string) reflect.Value {
	return reflect.ValueOf(in).Elem().FieldByIndex(phraseFields[name])
}

func setPhrase(in *wording.Language, p pair) {
	phrase(in, p.key.text).SetString(p.value.text)
	in.Alphabet += p.value.text + strings.ToUpper(p.value.text) // a sentence may start with any phrase
}

func (l *loader) ownLanguage(root *node) Language {
	base, missing := l.language(root.get("extends")), slices.Sorted(maps.Keys(phraseFields))
	own := Language{new(*base.Language), slices.Clone(base.Own)}
	for _, p := range root.pairs {
		missing = slices.DeleteFunc(missing, func(name string) bool { return name == p.key.text })
		switch p.key.text {
		case "extends":
		case "tag":
			tag, err := language.Parse(p.value.text)
			own.Tag = tag.String()
			if err != nil {
				l.problems.Add(p.value.Place, mistake("`%s` is not a language’s code, such as `cy` or `pt-BR`", p.value.text))
			}
		default:
			err := checkPhrase(p, l.language(nil).Language)
			l.problems.Add(p.value.Place, err)
			if err == nil {
				setPhrase(own.Language, p)
				own.Own = append(own.Own, Text{p.value.text, p.value.Place})
			}
		}
	}
	if root.get("tag") == nil {
		missing = append([]string{"tag"}, missing...)
	}
	if root.get("extends") == nil && len(missing) > 0 {
		const named = 5
		l.problems.Add(root.Place, mistake("this language lacks %d of its lines, such as `%s`", len(missing), strings.Join(missing[:min(named, len(missing))], "`, `")).
			WithHint("add them, or take them from another language with `extends: en`"))
	}
	return own
}

var inBraces = regexp.MustCompile(`\{[^{}]*\}`)

// checkPhrase demands the placeholders of the English phrase, since a step without one says something else.
func checkPhrase(p pair, english *wording.Language) error {
	if phraseFields[p.key.text] == nil {
		problem := p.key.Errorf("there is no phrase called `%s`", p.key.text)
		if meant := nearest(p.key.text, slices.Sorted(maps.Keys(phraseFields))); meant != "" {
			problem.Hint = "did you mean `" + meant + "`?"
		}
		return problem
	}
	if p.value.text == "" && p.value.shape <= scalar && p.key.text != "space" {
		return noValue(p)
	}
	if _, err := p.value.word(); err != nil {
		return err
	}
	if _, err := plainText.parse(p.value); err != nil && strings.TrimSpace(p.value.text) != "" {
		return err
	}
	if p.key.text == "decimal_mark" && !slices.Contains([]string{".", ",", "·"}, p.value.text) {
		return mistake("a decimal mark is \".\", \",\" or \"·\"")
	}
	return checkPlaceholdersOf(p.value, phrase(english, p.key.text).String())
}

func checkPlaceholdersOf(n *node, model string) error {
	for _, wanted := range inBraces.FindAllString(model, -1) {
		if !strings.Contains(n.text, wanted) {
			return n.Errorf("this phrase lacks `%s`", wanted).WithHint("in English it is “%s”", model)
		}
	}
	for _, written := range inBraces.FindAllString(n.text, -1) {
		if !strings.Contains(model, written) {
			return n.Errorf("this phrase has nothing to put in `%s`", written).WithHint("in English it is “%s”", model)
		}
	}
	return nil
}
