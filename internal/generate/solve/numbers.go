package solve

import (
	"slices"
)

func (b *board) findOnlyNumber(m *move) bool {
	for gap := range b.open.all() {
		if b.options[gap].rest().empty() {
			m.gap = gap
			return true
		}
	}
	return false
}

func (b *board) fillOnlyNumber(gap int, step *Step) bool {
	switch {
	case !b.open.has(gap) || b.options[gap].size() > 1:
		return false
	case b.options[gap].empty():
		if step != nil {
			step.Cell = b.Gaps[gap]
		}
		return b.fail()
	}
	return b.fill(gap, b.numbers[b.options[gap].first()], step)
}

func (b *board) findOnlyPlace(m *move) bool {
	var once, twice set
	for gap := range b.open.all() {
		twice = twice.or(once.and(b.options[gap]))
		once = once.or(b.options[gap])
	}
	rare := b.unused.without(twice)
	if !rare.empty() {
		m.number = rare.first()
	}
	return !rare.empty()
}

func (b *board) fillOnlyPlace(number int, step *Step) bool {
	var places set
	for gap := range b.open.all() {
		if b.options[gap].has(number) {
			places = places.or(only(gap))
		}
	}
	switch {
	case !b.unused.has(number) || places.size() > 1:
		return false
	case places.empty():
		if step != nil {
			step.Value = b.numbers[number]
		}
		return b.fail()
	}
	return b.fill(places.first(), b.numbers[number], step)
}

// narrowLine keeps, in each gap of a line that has two or three, only the numbers that are part of
// some way to complete the line. A number that every way uses is crossed off for all other gaps.
func (b *board) narrowLine(m move, count int, step *Step) bool {
	gaps := b.gapsOn(m.line)
	if !b.totalKnown || gaps.size() != count {
		return false
	}
	lack := b.total - b.sums[m.line]
	if step != nil {
		step.Line, step.Amount, step.Gaps = m.line, lack, b.cellsOf(gaps)
	}
	fits := b.fitting(gaps, lack, step)
	if fits.inGap[0].empty() {
		return b.fail()
	}
	learnt := false
	for i, rest := 0, gaps; !rest.empty(); i, rest = i+1, rest.rest() {
		if m.unsaid&(1<<i) != 0 {
			continue
		}
		learnt = b.restrict(rest.first(), fits.inGap[i]) || learnt
		if step != nil {
			step.Narrowed = append(step.Narrowed, Options{b.Gaps[rest.first()], b.valuesOf(fits.inGap[i])})
		}
	}
	if m.unsaid&crossingOff == 0 && !fits.always.empty() {
		learnt = b.reserve(gaps, fits.always, step) || learnt
	}
	b.unsettled &^= 1 << m.line
	if m.settles {
		return b.fillOnlyNumber(m.gap, step)
	}
	return learnt
}

// reserve keeps numbers for some gaps. One that the box has twice may still go elsewhere too.
func (b *board) reserve(gaps, numbers set, step *Step) (learnt bool) {
	for number := range numbers.all() {
		if b.copies[number] > 1 {
			numbers = numbers.without(only(number))
		}
	}
	for gap := range b.open.without(gaps).all() {
		learnt = b.restrict(gap, b.options[gap].without(numbers)) || learnt
	}
	if step != nil {
		step.Reserved = b.valuesOf(numbers)
	}
	return learnt
}

// fits sums up the ways to complete a line.
type fits struct {
	inGap  [3]set
	always set
}

func (b *board) fitting(gaps set, lack int64, step *Step) fits {
	found := fits{always: b.unused}
	first, second := b.options[gaps.first()], b.options[gaps.rest().first()]
	if gaps.size() == 2 {
		b.addPairs(&found, first, second, lack, noThird, step)
		return found
	}
	for third := range b.options[gaps.rest().rest().first()].all() {
		b.addPairs(&found, first, second, lack-b.numbers[third], third, step)
	}
	return found
}

const noThird = -1

// addPairs finds the numbers of two sets that make lack together.
func (b *board) addPairs(found *fits, first, second set, lack int64, third int, step *Step) {
	for ; !first.empty(); first = first.rest() {
		x := first.first()
		y := b.indexOf(lack - b.numbers[x])
		if y < 0 || !second.has(y) || !b.enoughCopies(x, y, third) {
			continue
		}
		used := only(x).or(only(y))
		found.inGap[0], found.inGap[1] = found.inGap[0].or(only(x)), found.inGap[1].or(only(y))
		if third != noThird {
			found.inGap[2], used = found.inGap[2].or(only(third)), used.or(only(third))
		}
		found.always = found.always.and(used)
		if step != nil {
			b.noteFit(step, x, y, third)
		}
	}
}

func (b *board) enoughCopies(x, y, third int) bool {
	switch {
	case x == y && y == third:
		return b.copies[x] >= 3
	case x == y || x == third:
		return b.copies[x] >= 2
	case y == third:
		return b.copies[y] >= 2
	}
	return true
}

func (b *board) noteFit(step *Step, x, y, third int) {
	fit := []int64{b.numbers[x], b.numbers[y]}
	if third != noThird {
		fit = append(fit, b.numbers[third])
	}
	slices.Sort(fit)
	if i, found := slices.BinarySearchFunc(step.Fits, fit, slices.Compare); !found {
		step.Fits = slices.Insert(step.Fits, i, fit)
	}
}

func (b *board) valuesOf(numbers set) []int64 {
	var values []int64
	for number := range numbers.all() {
		values = append(values, b.numbers[number])
	}
	return values
}
