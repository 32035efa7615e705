package solve

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"worksheets/internal/generate/magic"
)

// The fixed efforts of the two searches: each is about a second's work.
const (
	backtrackEffort = 150_000_000
	annealEffort    = 30_000_000
)

// search tries ways to put the listed numbers in the gaps.
type search struct {
	Clues
	square  magic.Square
	through []magic.LineSet // for each cell; 0 once it is filled
	lack    []int64         // for each line
	open    []int           // for each line, its count of gaps
	unused  []int64         // rising
	answers []magic.Square
	effort  int
}

// newSearch fails if the numbers cannot be shared evenly among the rows.
func newSearch(clues Clues) (*search, bool) {
	order := clues.Givens.Order
	s := &search{
		Clues: clues, square: clues.Givens.Scaled(0, 1), through: make([]magic.LineSet, order*order),
		open: make([]int, magic.Lines(order)), unused: slices.Clone(clues.Numbers), effort: backtrackEffort,
	}
	var everything int64
	for _, value := range slices.Concat(clues.Givens.Cells, clues.Numbers) {
		everything += value
	}
	total := everything / int64(order)
	for line := range magic.Lines(order) {
		s.lack = append(s.lack, total-clues.Givens.Sum(line))
	}
	for _, cell := range clues.Gaps {
		s.through[cell] = magic.Through(order, cell)
		s.shift(s.through[cell], 0, 1)
	}
	for line, lack := range s.lack {
		if s.open[line] == 0 && lack != 0 {
			return nil, false
		}
	}
	return s, total*int64(order) == everything && (!clues.TotalShown || total == clues.Total)
}

func (s *search) shift(lines magic.LineSet, lack int64, open int) {
	for ; lines != 0; lines &= lines - 1 {
		s.lack[lowestLine(lines)] += lack
		s.open[lowestLine(lines)] += open
	}
}

func (s *search) record() {
	if len(s.answers) == 0 || !slices.Equal(s.answers[0].Cells, s.square.Cells) {
		s.answers = append(s.answers, s.square.Scaled(0, 1))
	}
}

func (s *search) backtrack() {
	if len(s.unused) == 0 {
		s.record()
		return
	}
	s.effort -= len(s.Gaps) + len(s.unused)
	cell := s.tightestGap()
	lines := s.through[cell]
	low, high := s.bounds(lines)
	s.through[cell] = 0
	i, _ := slices.BinarySearch(s.unused, low)
	for ; i < len(s.unused) && s.unused[i] <= high && len(s.answers) < 2 && s.effort > 0; i++ {
		value := s.unused[i]
		if i > 0 && value == s.unused[i-1] {
			continue
		}
		s.square.Cells[cell] = value
		s.unused = slices.Delete(s.unused, i, i+1)
		s.shift(lines, -value, -1)
		s.backtrack()
		s.shift(lines, value, 1)
		s.unused = slices.Insert(s.unused, i, value)
	}
	s.through[cell] = lines
}

// tightestGap is a gap on the line with the fewest gaps, and on the most lines.
func (s *search) tightestGap() int {
	best, bestScore := 0, 1<<30
	for _, cell := range s.Gaps {
		for lines := s.through[cell]; lines != 0; lines &= lines - 1 {
			if score := 8*s.open[lowestLine(lines)] - bits.OnesCount64(uint64(s.through[cell])); score < bestScore {
				best, bestScore = cell, score
			}
		}
	}
	return best
}

// bounds limits a gap to what the other gaps of its lines could make up for.
func (s *search) bounds(lines magic.LineSet) (low, high int64) {
	last := len(s.unused) - 1
	low, high = s.unused[0], s.unused[last]
	for ; lines != 0; lines &= lines - 1 {
		line := lowestLine(lines)
		least, most := s.lack[line], s.lack[line]
		for i := range s.open[line] - 1 {
			least, most = least-s.unused[last-i], most-s.unused[i]
		}
		low, high = max(low, least), min(high, most)
	}
	return low, high
}

// anneal fills every gap and then exchanges numbers, mostly near neighbours,
// to bring the lines to the total.
func (s *search) anneal() {
	rng := rand.New(rand.NewPCG(1, 1))
	holders := slices.Clone(s.Gaps) // the cell of each of the Numbers
	rng.Shuffle(len(holders), func(i, j int) { holders[i], holders[j] = holders[j], holders[i] })
	for i, cell := range holders {
		s.square.Cells[cell] = s.Numbers[i]
		s.shift(s.through[cell], -s.Numbers[i], 0)
	}
	last := len(holders) - 1
	spacing := max(1, (s.Numbers[last]-s.Numbers[0])/int64(last))
	miss := s.miss(1<<len(s.lack) - 1)
	for step := 0; step < annealEffort && len(s.answers) < 2; step++ {
		i := rng.IntN(last)
		j := min(last, i+1+rng.IntN(1+rng.IntN(1+rng.IntN(last))))
		a, b, change := holders[i], holders[j], s.Numbers[j]-s.Numbers[i]
		touched := s.through[a] ^ s.through[b]
		before := s.miss(touched)
		s.shift(s.through[a], -change, 0)
		s.shift(s.through[b], change, 0)
		// The worse an exchange makes things, the less often it is kept.
		worse := s.miss(touched) - before
		if worse > spacing*int64(bits.TrailingZeros64(rng.Uint64())/s.chill(step)) {
			s.shift(s.through[a], change, 0)
			s.shift(s.through[b], -change, 0)
			continue
		}
		holders[i], holders[j] = b, a
		s.square.Cells[a], s.square.Cells[b] = s.Numbers[j], s.Numbers[i]
		if miss += worse; miss == 0 {
			s.record()
		}
	}
}

// chill rises in cycles, so that a search that has frozen gets another start.
func (s *search) chill(step int) int { return 1 + step/(2000*len(s.Gaps))%4 }

func (s *search) miss(lines magic.LineSet) (miss int64) {
	for ; lines != 0; lines &= lines - 1 {
		lack := s.lack[lowestLine(lines)]
		miss += max(lack, -lack)
	}
	return miss
}
