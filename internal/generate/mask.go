package generate

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/solve"
)

// masker chooses the gaps of one puzzle at a time.
type masker struct {
	Spec
	rng     *rand.Rand
	solver  solve.Solver
	answer  magic.Square
	clues   solve.Clues
	numbers []int64 // the hidden numbers, rising
	through []magic.LineSet
	choices []int
	load    [2 * MaxOrder]int        // gaps in each row, then each column
	misses  [MaxOrder * MaxOrder]int // how often hiding each cell has made the puzzle too hard
	effort  int                      // solver runs so far
	posed
}

const missesPerRound = 10

// rounds is how long one square is worked on before another is drawn. A small one has so few
// ways to be masked that it often has none at all.
func (m *masker) rounds() int {
	if m.Order <= 4 {
		return 8
	}
	return 60
}

// hide blanks exactly Blanks cells of the square, so that the puzzle needs Level and
// nothing harder. It reports false if this try found no way.
func (m *masker) hide() bool {
	if m.Level == solve.Easy {
		return m.hideLastGaps()
	}
	clear(m.misses[:])
	var restored []int
	for range m.rounds() {
		if m.round(restored) {
			return true
		}
		restored = m.backOff()
	}
	return false
}

// vary changes a few gaps of the puzzle that hide has made, or reports false.
func (m *masker) vary() bool {
	const tries = 12
	before := slices.Clone(m.clues.Gaps)
	for range tries {
		if m.round(m.backOff()) && !slices.Equal(m.clues.Gaps, before) {
			return true
		}
	}
	return false
}

// round hides the cells that were just put back last, or they would lead straight to where it was before.
func (m *masker) round(restored []int) bool {
	return (m.grow(m.givensBut(restored)) || m.grow(restored)) && m.shrink()
}

// givensBut lists the other givens at random, but those that have missed least often first.
func (m *masker) givensBut(unwanted []int) []int {
	cells := slices.DeleteFunc(m.rng.Perm(len(m.answer.Cells)), func(cell int) bool {
		return slices.Contains(m.clues.Gaps, cell) || slices.Contains(unwanted, cell)
	})
	slices.SortStableFunc(cells, func(a, b int) int { return m.misses[a] - m.misses[b] })
	return cells
}

// backOff leaves a dead end by putting two cells back.
func (m *masker) backOff() (restored []int) {
	for range min(2, len(m.clues.Gaps)) {
		cell := m.clues.Gaps[m.rng.IntN(len(m.clues.Gaps))]
		m.restore(cell)
		restored = append(restored, cell)
	}
	return restored
}

func (m *masker) start(square magic.Square) {
	m.answer, m.numbers, m.posed = square, m.numbers[:0], posed{}
	m.effort++
	clear(m.load[:])
	m.clues = m.Spec.clues(square, append(m.clues.Givens.Cells[:0], square.Cells...), m.clues.Gaps[:0])
}

// hideLastGaps builds an easy puzzle backwards. Each new gap lies on a line that
// has none yet, so a pupil can fill it first and be left with the puzzle before.
func (m *masker) hideLastGaps() bool {
	n := m.Order
	fresh := magic.LineSet(1)<<magic.Lines(n) - 1
	var kept magic.LineSet // a full line to read a hidden total from
	if !m.TotalShown {
		kept = 1 << m.rng.IntN(int(magic.Lines(n)))
	}
	fresh &^= kept
	if len(m.through) != n*n {
		m.through = make([]magic.LineSet, n*n)
		for cell := range m.through {
			m.through[cell] = magic.Through(n, cell)
		}
	}
	for left := m.Blanks; left > 0; left-- {
		// Every later gap needs a fresh line of its own.
		spare := bits.OnesCount64(uint64(fresh)) - left
		choices := m.choices[:0]
		for cell, lines := range m.through {
			if spent := bits.OnesCount64(uint64(lines & fresh)); spent > 0 && spent <= spare+1 && lines&kept == 0 {
				choices = append(choices, cell)
			}
		}
		if m.choices = choices; len(choices) == 0 {
			return false
		}
		cell := choices[m.roomy(choices, n/2+1)]
		m.blank(cell)
		fresh &^= m.through[cell]
	}
	return true
}

// roomy returns the index of the least crowded of a few cells drawn at random,
// which keeps the gaps spread and any pattern possible.
func (m *masker) roomy(cells []int, draws int) int {
	best := m.rng.IntN(len(cells))
	for range draws - 1 {
		if i := m.rng.IntN(len(cells)); m.crowding(cells[i]) < m.crowding(cells[best]) {
			best = i
		}
	}
	return best
}

func (m *masker) crowd(cell, by int) {
	m.load[cell/m.Order] += by
	m.load[m.Order+cell%m.Order] += by
}

func (m *masker) crowding(cell int) int {
	return m.load[cell/m.Order] + m.load[m.Order+cell%m.Order]
}

// grow hides cells in turn while the puzzle stays within the level, until it
// has enough gaps and needs the level.
func (m *masker) grow(cells []int) bool {
	misses := 0
	for _, cell := range cells {
		if misses == missesPerRound {
			break
		}
		m.blank(cell)
		switch outcome := m.grade(m.Level); {
		case !outcome.Solved:
			m.restore(cell)
			m.misses[cell]++
			misses++
		case outcome.Level == m.Level && len(m.clues.Gaps) >= m.Blanks:
			return true
		}
	}
	return false
}

// shrink puts cells back while the level below stays stuck, until Blanks are left.
func (m *masker) shrink() bool {
	if len(m.clues.Gaps) == m.Blanks {
		return true
	}
	gaps := slices.Clone(m.clues.Gaps)
	m.rng.Shuffle(len(gaps), func(i, j int) { gaps[i], gaps[j] = gaps[j], gaps[i] })
	for _, cell := range gaps {
		if len(m.clues.Gaps) == m.Blanks {
			break
		}
		if m.restore(cell); m.grade(m.Level - 1).Solved {
			m.blank(cell)
		}
	}
	return len(m.clues.Gaps) == m.Blanks && m.grade(m.Level).Solved
}

func (m *masker) grade(most solve.Level) solve.Outcome {
	m.effort++
	if m.NumbersShown {
		m.clues.Numbers = m.numbers
	}
	return m.solver.Grade(m.clues, most)
}

// blank and restore keep the gaps in reading order, so that the solver takes the
// same path here as on the printed puzzle.
func (m *masker) blank(cell int) {
	m.clues.Givens.Cells[cell] = 0
	m.clues.Gaps = insertSorted(m.clues.Gaps, cell)
	m.numbers = insertSorted(m.numbers, m.answer.Cells[cell])
	m.crowd(cell, 1)
}

func (m *masker) restore(cell int) {
	m.clues.Givens.Cells[cell] = m.answer.Cells[cell]
	m.clues.Gaps = deleteSorted(m.clues.Gaps, cell)
	m.numbers = deleteSorted(m.numbers, m.answer.Cells[cell])
	m.crowd(cell, -1)
}

func insertSorted[T int | int64](sorted []T, v T) []T {
	i, _ := slices.BinarySearch(sorted, v)
	return slices.Insert(sorted, i, v)
}

func deleteSorted[T int | int64](sorted []T, v T) []T {
	i, _ := slices.BinarySearch(sorted, v)
	return slices.Delete(sorted, i, i+1)
}
