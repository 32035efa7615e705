package generate

import (
	"maps"
	"slices"

	"worksheets/internal/generate/solve"
	"worksheets/internal/testkit"
)

// pupil is a slow and literal reading of the documented levels, for puzzles
// whose numbers are all different.
type pupil struct {
	n          int
	lines      [][]int
	cells      map[int]int64
	options    map[int][]int64 // by gap; nil lists if no numbers are printed
	unused     []int64
	total      int64
	totalKnown bool
}

func newPupil(c solve.Clues) *pupil {
	p := &pupil{
		n: c.Givens.Order, lines: testkit.Lines(c.Givens.Order), cells: map[int]int64{}, options: map[int][]int64{},
		unused: slices.Clone(c.Numbers), total: c.Total, totalKnown: c.TotalShown,
	}
	for cell, value := range c.Givens.Cells {
		if slices.Contains(c.Gaps, cell) {
			p.options[cell] = slices.Clone(c.Numbers)
		} else {
			p.cells[cell] = value
		}
	}
	return p
}

func except(values []int64, v int64) []int64 {
	return slices.DeleteFunc(slices.Clone(values), func(w int64) bool { return w == v })
}

func (p *pupil) write(cell int, value int64) {
	if cell == solve.TheTotal {
		p.total, p.totalKnown = value, true
		return
	}
	p.cells[cell], p.unused = value, except(p.unused, value)
	delete(p.options, cell)
	for gap, options := range p.options {
		p.options[gap] = except(options, value)
	}
}

func (p *pupil) read(line int) (sum int64, gaps []int) {
	for _, cell := range p.lines[line] {
		if value, known := p.cells[cell]; known {
			sum += value
		} else {
			gaps = append(gaps, cell)
		}
	}
	return sum, gaps
}

// ways lists every way to complete a line, with a number for each of its gaps in turn.
func (p *pupil) ways(line int) (ways [][]int64) {
	sum, gaps := p.read(line)
	var try func(chosen []int64, lack int64)
	try = func(chosen []int64, lack int64) {
		if len(chosen) == len(gaps) {
			if lack == 0 {
				ways = append(ways, slices.Clone(chosen))
			}
			return
		}
		for _, v := range p.options[gaps[len(chosen)]] {
			if !slices.Contains(chosen, v) {
				try(append(chosen, v), lack-v)
			}
		}
	}
	try(nil, p.total-sum)
	return ways
}

// work keeps in a line's gaps what some way uses, and crosses off elsewhere what every way does.
func (p *pupil) work(line int) (learnt bool) {
	_, gaps := p.read(line)
	ways := p.ways(line)
	for gap, options := range p.options {
		at := slices.Index(gaps, gap)
		p.options[gap] = slices.DeleteFunc(slices.Clone(options), func(v int64) bool {
			if at >= 0 {
				return !slices.ContainsFunc(ways, func(way []int64) bool { return way[at] == v })
			}
			return gaps != nil && !slices.ContainsFunc(ways, func(way []int64) bool { return !slices.Contains(way, v) })
		})
		learnt = learnt || len(p.options[gap]) < len(options)
	}
	return learnt
}

func (p *pupil) places(value int64) (gaps []int) {
	for gap, options := range p.options {
		if slices.Contains(options, value) {
			gaps = append(gaps, gap)
		}
	}
	return gaps
}

// deduce returns the one unknown that some lines leave, if they leave just one.
func (p *pupil) deduce(times map[int]int64) (cell int, value int64, ok bool) {
	unknowns, constant := map[int]int64{}, int64(0)
	for line, k := range times {
		sum, gaps := p.read(line)
		constant -= k * sum
		for _, gap := range gaps {
			unknowns[gap] += k
		}
		if p.totalKnown {
			constant += k * p.total
		} else {
			unknowns[solve.TheTotal] -= k
		}
	}
	maps.DeleteFunc(unknowns, func(_ int, k int64) bool { return k == 0 })
	for cell, k := range unknowns {
		return cell, constant / k, len(unknowns) == 1 && constant%k == 0
	}
	return 0, 0, false
}

// combine tries every way to add and take away up to most more lines.
func (p *pupil) combine(times map[int]int64, from, most int) bool {
	if cell, value, ok := p.deduce(times); ok {
		p.write(cell, value)
		return true
	}
	for line := from; line < len(p.lines) && most > 0; line++ {
		for _, k := range []int64{1, -1}[:min(2, len(times)+1)] {
			times[line] = k
			if p.combine(times, line+1, most-1) {
				return true
			}
			delete(times, line)
		}
	}
	return false
}

// centreRule returns what "total = 3 × centre" gives.
func (p *pupil) centreRule() (cell int, value int64, ok bool) {
	centre, known := p.cells[4]
	switch {
	case p.n != 3 || known && p.totalKnown:
		return 0, 0, false
	case known:
		return solve.TheTotal, 3 * centre, true
	case p.totalKnown:
		return 4, p.total / 3, true
	}
	for line := range p.lines {
		if sum, gaps := p.read(line); slices.Equal(gaps, []int{4}) {
			return 4, sum / 2, true
		}
	}
	return 0, 0, false
}

func (p *pupil) sharedTotal() int64 {
	var everything int64
	for _, value := range slices.AppendSeq(slices.Clone(p.unused), maps.Values(p.cells)) {
		everything += value
	}
	return everything / int64(p.n)
}

func (p *pupil) useNumbers(mostGaps int) bool {
	if len(p.unused) == 0 {
		return false
	}
	if !p.totalKnown {
		p.write(solve.TheTotal, p.sharedTotal())
		return true
	}
	for _, value := range p.unused {
		places := p.places(value)
		for _, gap := range places {
			if len(places) == 1 || len(p.options[gap]) == 1 {
				p.write(gap, value)
				return true
			}
		}
	}
	learnt := false
	for line := range p.lines {
		if _, gaps := p.read(line); len(gaps) <= mostGaps {
			learnt = p.work(line) || learnt
		}
	}
	return learnt
}

// finishes reports whether a level up to hard is enough.
func (p *pupil) finishes(level solve.Level) bool {
	for len(p.options) > 0 {
		if p.combine(map[int]int64{}, 0, 1) {
			continue
		}
		if level == solve.Easy {
			return false
		}
		if cell, value, ok := p.centreRule(); ok {
			p.write(cell, value)
		} else if !p.useNumbers(int(level)) && !p.combine(map[int]int64{}, 0, 2*int(level-solve.Easy)) {
			return false
		}
	}
	return true
}
