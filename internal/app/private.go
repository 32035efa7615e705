package app

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"worksheets/configs"
	"worksheets/internal/config"
	"worksheets/internal/fold"
)

// names holds the words of pupils' names, folded.
type names map[string]bool

var nameWord = regexp.MustCompile(`[\pL\pM]{2,}`)

func (n names) add(name string) {
	for _, word := range nameWord.FindAllString(name, -1) {
		n[fold.Name(word)] = true
	}
}

// longestRun is the longest name that is sought inside text with no spaces, as in Chinese or Thai.
const longestRun = 24

// areIn passes over short words in small letters, so that a pupil called An does not cost every "an".
func (n names) areIn(text string) bool {
	return slices.ContainsFunc(nameWord.FindAllString(text, -1), func(word string) bool {
		if strings.ContainsFunc(word, isCaseless) {
			return n.areInRun([]rune(fold.Name(word)))
		}
		return n[fold.Name(word)] && (len(word) > len("an") || word != strings.ToLower(word))
	})
}

func (n names) areInRun(letters []rune) bool {
	for start := range letters {
		for end := start + 2; end <= min(len(letters), start+longestRun); end++ {
			if n[string(letters[start:end])] {
				return true
			}
		}
	}
	return false
}

// recall adds names that were seen before, whose pupils may have gone since. It passes
// over one that is a stage in typing or deleting a present name, as "The" is of "Theo".
func (n names) recall(earlier []string) {
	present, stages := maps.Clone(n), names{}
	for name := range present {
		for end := range name {
			stages[name[:end]] = true
		}
	}
	for _, word := range earlier {
		isStage := stages[word]
		for end := range word {
			isStage = isStage || present[word[:end]]
		}
		if !isStage {
			n[word] = true
		}
	}
}

func isCaseless(r rune) bool { return unicode.Is(unicode.Lo, r) }

// presetWords holds the presets' comments, keys and values, which are certain to name nobody.
var presetWords = sync.OnceValue(func() map[string]bool {
	words := map[string]bool{}
	for _, preset := range configs.All() {
		for line := range strings.Lines(preset.Text) {
			setting, comment, _ := strings.Cut(line, "#")
			key, value, _ := strings.Cut(setting, ": ")
			for _, word := range []string{"#" + comment, key, value} {
				words[strings.TrimSpace(word)] = true
			}
		}
	}
	return words
})

// share adds the copies of a config that the page may store, and put in a link.
func (r *report) share(document config.Document, earlier []string) error {
	known := names{}
	for _, name := range document.Names() {
		known.add(name)
	}
	for _, c := range r.Classes {
		for _, pupil := range c.Pupils {
			known.add(pupil[0])
		}
	}
	known.recall(earlier)
	r.Names = slices.Sorted(maps.Keys(known))
	sharing := config.Sharing{
		IsHarmless: func(comment string) bool { return presetWords()[comment] },
		HasName:    func(text string) bool { return !presetWords()[text] && known.areIn(text) },
	}
	link, linkErr := document.Share(sharing)
	sharing.ForThisDevice = true
	stored, storedErr := document.Share(sharing)
	r.Link, r.Stored = &link, &stored
	return cmp.Or(linkErr, storedErr)
}
