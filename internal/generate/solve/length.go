package solve

import "slices"

// About how many words, numbers and signs the English wording takes, never too few.
const (
	wordsInASum      = 11 // "Row 2 has 79: E2 = 111 − 79 = 32."
	wordsInASentence = 7  // "Only 8 is left for A1."
	wordsInAList     = 4  // "So A1 is 8 or 10.", besides its numbers
	wordsInATerm     = 2  // "+ B1"
	wordsForManyFits = 25 // which are not printed, and so must be worked out
)

// usualLengths is the words that each move of a Grade tends to bring, though an explanation leaves many out.
// They were fitted so that few short explanations are guessed long.
var usualLengths = [Eliminate + 1]int{Pair: 16, Triple: 32, Combine: 48, Suppose: 96}

// Length estimates how long steps take to follow, in words.
func Length(steps []Step) (words int) {
	for _, s := range steps {
		words += s.length()
	}
	return words
}

func (s Step) length() int {
	words := s.words() + len(s.Cites) + min(1, len(s.Cites))
	if s.Supposed {
		words += wordsInATerm
	}
	if s.Clash.Kind != NoClash {
		words += wordsInASentence
	}
	return words
}

func (s Step) words() int {
	switch {
	case s.FollowsOn:
		return wordsInASentence + 1
	case s.Rule == LastGap && len(s.Known) > MostSubtracted:
		return wordsInASum
	case s.Rule == LastGap:
		return wordsInASentence + wordsInATerm*len(s.Known)
	case s.Rule == Suppose, s.Rule == OnlyNumber, s.Rule == OnlyPlace:
		return wordsInASentence + wordsInAList*len(s.Refuted.Numbers)
	case s.Gaps != nil:
		return s.wordsOfNarrowing()
	}
	words := 2 * wordsInASum
	for _, term := range s.Terms {
		words += wordsInASum + wordsInATerm*len(term.Gaps)
	}
	return words
}

func (s Step) wordsOfNarrowing() int {
	words := wordsInAList + 1 + wordsInATerm*len(s.Gaps)*(1+len(s.Fits))
	for _, options := range s.Before {
		words += wordsInAList - 1 + len(options.Numbers)
	}
	for _, options := range slices.Concat(s.Excluded, s.Unsaid()) {
		words += wordsInAList + len(options.Numbers)
	}
	if s.Cell != NoCell {
		words += wordsInAList
	}
	if s.Reserved != nil {
		words += wordsInASentence + len(s.Reserved)
	}
	if s.Fits == nil && s.Clash.Kind == NoClash {
		words += wordsForManyFits
	}
	return words
}

// MostSubtracted is how many of a line's numbers are written out where there is more to explain.
const MostSubtracted = 3

// Unsaid returns what a step narrows beyond what its Fits and its Value say.
func (s Step) Unsaid() []Options {
	mentioned := slices.Compact(slices.Sorted(slices.Values(slices.Concat(s.Fits...))))
	return slices.DeleteFunc(slices.Clone(s.Narrowed), func(o Options) bool { return o.Cell == s.Cell || len(o.Numbers) == len(mentioned) })
}

// LongestTrial is the most steps that follow from any one supposition, its contradiction included.
func LongestTrial(steps []Step) (longest int) {
	run := 0
	for _, s := range steps {
		if s.Supposed && s.Rule != Suppose {
			run++
		} else {
			run = 0
		}
		longest = max(longest, run)
	}
	return longest
}
