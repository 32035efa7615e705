package config

import (
	"errors"
	"slices"
	"strings"

	"worksheets/internal/diag"
	"worksheets/internal/generate"
)

// Explain gives a generator's refusal the place of the key at fault, and a hint in the config's words.
func (l Lot) Explain(err error) error {
	refusal, ok := errors.AsType[*generate.Refusal](err)
	if !ok {
		return err
	}
	return l.BuildDiagnostic(refusal)
}

// BuildDiagnostic returns refusal at the position of the key at fault, with its suggested fixes as a hint.
func (l Lot) BuildDiagnostic(refusal *generate.Refusal) *diag.Error {
	var blamed []string
	for _, setting := range refusal.Settings {
		blamed = append(blamed, keyFor(setting).name)
	}
	ways := l.waysOut(refusal.Cures)
	if refusal.Hint != "" {
		ways = append([]string{refusal.Hint}, ways...)
	}
	hint := strings.Join(ways, ", or ")
	if strings.HasPrefix(hint, "`") {
		hint = "try " + hint
	}
	return &diag.Error{Place: l.At.First(blamed...), Message: refusal.Message, Hint: hint}
}

func keyFor(setting generate.Setting) key[settings] {
	return puzzleKeys[slices.IndexFunc(puzzleKeys, func(k key[settings]) bool { return k.setting == setting })]
}

// mostChanges is how many settings one way out may change.
const mostChanges = 4

// waysOut offers only the cures that work: each that does so alone, or else the first few that do so together.
func (l Lot) waysOut(cures []generate.Cure) (ways []string) {
	offered := map[generate.Cure]bool{}
	for _, cure := range cures {
		alike := generate.Cure{Setting: cure.Setting, After: cure.After}
		if !offered[alike] && (cure.Value == "" || follow(l.Request, cure, 1) != nil) {
			offered[alike] = true
			ways = append(ways, l.word(cure))
		}
	}
	for i := 0; i < len(cures) && ways == nil; i++ {
		var together []string
		for _, cure := range follow(l.Request, cures[i], mostChanges) {
			together = append(together, l.word(cure))
		}
		if together != nil {
			ways = []string{strings.Join(together, " and ")}
		}
	}
	return ways
}

// follow applies a cure, and the first cure of each refusal that it leads to. It returns them if r then works.
func follow(r generate.Request, cure generate.Cure, most int) (followed []generate.Cure) {
	changed := settings{Request: r}
	for range most {
		choices, err := keyFor(cure.Setting).read(&node{shape: scalar, text: cure.Value})
		if err != nil || cure.Value == "" {
			break
		}
		choices[0].set(&changed)
		followed = slices.DeleteFunc(followed, func(earlier generate.Cure) bool { return earlier.Setting == cure.Setting })
		followed = append(followed, cure)
		_, err = generate.New(changed.Request)
		if err == nil {
			return followed
		}
		next, ok := errors.AsType[*generate.Refusal](err)
		if !ok || next.Cures == nil {
			break
		}
		cure = next.Cures[0]
	}
	return nil
}

func (l Lot) word(cure generate.Cure) string {
	k := keyFor(cure.Setting)
	if cure.Value == "" {
		return cure.Before + "`" + k.name + "`" + cure.After
	}
	var text strings.Builder
	text.WriteString(cure.Before + "`" + k.name + ": " + cure.Value + "`")
	for _, other := range names(puzzleKeys) {
		if _, isSet := l.At[other]; isSet && slices.Contains(rivals(k.name), other) {
			text.WriteString(" in place of `" + other + "`")
		}
	}
	return text.String() + cure.After
}
