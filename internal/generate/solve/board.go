package solve

import (
	"slices"
	"sync"

	"worksheets/internal/generate/magic"
)

// setting is the part of a puzzle that no step changes.
type setting struct {
	Clues
	order   int
	numbers []int64 // Clues.Numbers without repeats
	through [maxGaps]magic.LineSet
	onLine  [maxLines]set // the gaps

	// A hash table of numbers, by index + 1. The solver spends most of its time
	// looking here, and a map takes several times as long.
	buckets [1 << bucketBits]uint8
	next    [maxGaps]uint8
}

const bucketBits = 10

func bucket(value int64) uint64 { return uint64(value) * 0x9e3779b97f4a7c15 >> (64 - bucketBits) }

// indexOf returns the place of a value in numbers, or -1.
func (s *setting) indexOf(value int64) int {
	entry := s.buckets[bucket(value)]
	for entry != 0 && s.numbers[entry-1] != value {
		entry = s.next[entry-1]
	}
	return int(entry) - 1
}

func (s *setting) listed() bool { return len(s.numbers) > 0 }

// board is what the pupil knows so far.
type board struct {
	*setting
	progress
	values  [maxGaps]int64
	options [maxGaps]set // for each gap, the numbers that it may hold
	copies  [maxGaps]uint8
	sums    [maxLines]int64
}

// progress is the part of a board whose size does not depend on the puzzle.
type progress struct {
	total      int64
	totalKnown bool
	clash      Clash
	open       set              // gaps not yet filled
	unused     set              // numbers not yet crossed off
	withGaps   [4]magic.LineSet // the lines with 0, 1, 2 and 3 gaps
	unsettled  magic.LineSet    // lines whose gaps changed since they were last narrowed
}

// A search makes thousands of boards, and a small puzzle uses little of each.
var spareBoards = sync.Pool{New: func() any { return new(board) }}

// fork returns a board to try things on, until it is dropped.
func (b *board) fork() *board {
	f, gaps := spareBoards.Get().(*board), len(b.Gaps)
	f.setting, f.progress, f.copies = b.setting, b.progress, b.copies
	copy(f.values[:], b.values[:gaps])
	copy(f.options[:], b.options[:gaps])
	copy(f.sums[:], b.sums[:magic.Lines(b.order)])
	return f
}

func (b *board) drop() { spareBoards.Put(b) }

func (b *board) gapsOn(line magic.Line) set { return b.onLine[line].and(b.open) }

func (b *board) solved() bool { return b.open.empty() && b.totalKnown && !b.broken() }
func (b *board) broken() bool { return b.clash.Kind != NoClash }

// start sets up the board, unless the puzzle is too large for it.
func (s *Solver) start(clues Clues) bool {
	order := clues.Givens.Order
	if order > MaxOrder || len(clues.Gaps) > maxGaps {
		return false
	}
	b := &s.board
	b.setting = &s.setting
	b.Clues, b.order = clues, order
	b.totalKnown, b.clash, b.open = false, Clash{}, firstN(len(clues.Gaps))

	b.numbers = b.numbers[:0]
	clear(b.buckets[:])
	for i, value := range clues.Numbers {
		if i == 0 || value != clues.Numbers[i-1] {
			b.copies[len(b.numbers)], b.next[len(b.numbers)] = 0, b.buckets[bucket(value)]
			b.numbers = append(b.numbers, value)
			b.buckets[bucket(value)] = uint8(len(b.numbers))
		}
		b.copies[len(b.numbers)-1]++
	}
	b.unused = firstN(len(b.numbers))

	clear(b.onLine[:magic.Lines(order)])
	for gap, cell := range clues.Gaps {
		b.options[gap], b.through[gap] = b.unused, magic.Through(order, cell)
		for lines := b.through[gap]; lines != 0; lines &= lines - 1 {
			line := lowestLine(lines)
			b.onLine[line] = b.onLine[line].or(only(gap))
		}
	}
	b.withGaps, b.unsettled = [4]magic.LineSet{}, ^magic.LineSet(0)
	for line := range magic.Lines(order) {
		b.sums[line] = clues.Givens.Sum(line)
		b.file(line)
	}
	if clues.TotalShown {
		b.setTotal(clues.Total, nil)
	}
	return true
}

// file lists a line under its count of gaps, which has just been set or lowered by one.
func (b *board) file(line magic.Line) {
	count := b.gapsOn(line).size()
	if count < len(b.withGaps) {
		b.withGaps[count] |= 1 << line
	}
	if count+1 < len(b.withGaps) {
		b.withGaps[count+1] &^= 1 << line
	}
}

func (b *board) setTotal(total int64, step *Step) bool {
	if step != nil {
		step.Cell, step.Value = TheTotal, total
	}
	b.total, b.totalKnown = total, true
	b.checkFull(b.withGaps[0])
	return true
}

func (b *board) checkFull(lines magic.LineSet) {
	for ; lines != 0 && b.totalKnown; lines &= lines - 1 {
		if line := lowestLine(lines); b.sums[line] != b.total {
			b.clash = Clash{Kind: WrongTotal, Line: line, Value: b.sums[line], Total: b.total}
		}
	}
}

// fill writes a number in a gap and crosses it off.
func (b *board) fill(gap int, value int64, step *Step) bool {
	if step != nil {
		step.Cell, step.Value = b.Gaps[gap], value
	}
	b.open, b.values[gap] = b.open.without(only(gap)), value
	if b.listed() {
		number := b.indexOf(value)
		if number < 0 || !b.options[gap].has(number) {
			b.clash = Clash{NotFree, lowestLine(b.through[gap]), value, b.total, number >= 0, number >= 0 && !b.unused.has(number)}
			return true
		}
		b.crossOff(number)
	}
	for lines := b.through[gap]; lines != 0; lines &= lines - 1 {
		line := lowestLine(lines)
		b.sums[line] += value
		b.file(line)
	}
	b.unsettled |= b.through[gap]
	b.checkFull(b.through[gap] & b.withGaps[0])
	return true
}

func (b *board) crossOff(number int) {
	if b.copies[number]--; b.copies[number] > 0 {
		b.unsettled = ^magic.LineSet(0) // a line may have counted on two copies
		return
	}
	crossed := only(number)
	b.unused = b.unused.without(crossed)
	for gap := range b.open.all() {
		b.restrict(gap, b.options[gap].without(crossed))
	}
}

// restrict sets a gap's options and reports whether they changed.
func (b *board) restrict(gap int, options set) bool {
	if options == b.options[gap] {
		return false
	}
	b.options[gap] = options
	b.unsettled |= b.through[gap]
	return true
}

// fail records that nothing fits, which counts as something learnt.
func (b *board) fail() bool {
	b.clash.Kind = NothingFits
	return true
}

// known lists the numbers that stand on a line so far.
func (b *board) known(line magic.Line) []int64 {
	var numbers []int64
	for cell := range line.Cells(b.order) {
		switch gap := slices.Index(b.Gaps, cell); {
		case gap < 0:
			numbers = append(numbers, b.Givens.Cells[cell])
		case !b.open.has(gap):
			numbers = append(numbers, b.values[gap])
		}
	}
	return numbers
}

func (b *board) cellsOf(gaps set) (cells []int) {
	for gap := range gaps.all() {
		cells = append(cells, b.Gaps[gap])
	}
	return cells
}
