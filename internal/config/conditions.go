package config

import (
	"slices"

	"worksheets/internal/generate"
	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/number"
	"worksheets/internal/generate/solve"
)

// condition says when a key cannot apply.
type condition struct {
	cause  string // the key that makes it so, if one does
	reason string
	holds  func(s *settings, nearer depth) bool // nearer is by how much the key is nearer than its cause
}

const (
	gridReason   = "a grid holds what you wrote in it, and one with gaps is printed once, as it is"
	leftReason   = "with a calculation in every gap, nothing is left to reason out"
	methodReason = "a named method gives one fixed square"
)

func (s *settings) hasGaps() bool {
	return s.Grid != nil && len(s.Grid.Gaps)+len(s.Grid.GapNames) > 0 && s.Task != generate.Construct
}

// onlyAdds is true of the tasks that need plain sums.
func (s *settings) onlyAdds() bool {
	return s.Task == generate.Construct || s.Task == generate.FindX && !s.hasGaps()
}

func (s *settings) hasPoolAndMethod() bool {
	return s.Grid == nil && s.Numbers != nil && s.Method != magic.Random && s.Task != generate.Construct
}

func (s *settings) calculatesAll() bool {
	return s.Calculations == generate.InEveryGap && !s.hasGaps() && s.Kind != number.Algebra
}

var (
	gridHasGaps    = condition{"grid", gridReason, func(s *settings, _ depth) bool { return s.hasGaps() }}
	gridIsRepeated = condition{"grid", gridReason, func(s *settings, _ depth) bool { return s.hasGaps() && s.Count != nil && *s.Count > 1 }}
	gridIsGraded   = condition{"grid", gridReason, func(s *settings, nearer depth) bool { return s.hasGaps() && nearer != 0 }}
	gridOfLetters  = condition{"grid", gridReason, func(s *settings, _ depth) bool {
		return s.Grid != nil && s.Grid.Terms == nil && s.Kind == number.Algebra
	}}
	poolIsNearer   = condition{"numbers", methodReason, func(s *settings, nearer depth) bool { return s.hasPoolAndMethod() && nearer <= 0 }}
	methodIsNearer = condition{"method", methodReason, func(s *settings, nearer depth) bool { return s.hasPoolAndMethod() && nearer < 0 }}

	gridIsFilled = condition{"grid", "a grid with gaps is there to be filled", func(s *settings, _ depth) bool {
		return s.hasGaps() && s.Task != generate.Fill && (s.Task != generate.FindX || s.Grid.Terms == nil)
	}}
	taskHasNoGaps    = condition{"task", "only `fill` has a level and gaps to choose", func(s *settings, _ depth) bool { return s.Task != generate.Fill && !s.hasGaps() }}
	taskAdds         = condition{"task", "`find-x` and `construct` use sums of numbers", func(s *settings, _ depth) bool { return s.onlyAdds() && s.Kind != number.Sum }}
	taskCounts       = condition{"task", "a construction counts in even steps", func(s *settings, _ depth) bool { return s.Task == generate.Construct }}
	taskHasOneSquare = condition{"task", "a construction gives one square, unless `start` or `offset` is a range", func(s *settings, _ depth) bool {
		isDrawn := func(r *number.Range) bool { return r != nil && r.Drawn }
		return s.Task == generate.Construct && s.Count != nil && *s.Count > 1 && !slices.ContainsFunc([]*number.Range{s.Offset, s.Start, s.Total}, isDrawn)
	}}
	taskHasOwnSquare = condition{"task", "a construction makes its own square", taskCounts.holds}

	cellsAreLetters = condition{"kind", "algebra squares have no calculations", func(s *settings, _ depth) bool {
		return s.Kind == number.Algebra && s.Calculations != generate.Never
	}}
	noCalculations  = condition{"calculations", "there are none to use them", func(s *settings, _ depth) bool { return s.Calculations == generate.Never }}
	nothingIsLeft   = condition{"calculations", leftReason, func(s *settings, _ depth) bool { return s.calculatesAll() && s.Level != solve.Easy }}
	nothingIsListed = condition{"calculations", leftReason, func(s *settings, _ depth) bool {
		return s.calculatesAll() && (s.ShowNumbers == generate.Yes || s.ShowNumbers == generate.AsTiles)
	}}

	kindHasOwnNumbers = condition{"kind", "product and algebra squares choose their own numbers", func(s *settings, _ depth) bool {
		return s.Grid == nil && s.Kind != number.Sum && !s.onlyAdds()
	}}
	kindIgnoresNumbers = condition{"kind", kindHasOwnNumbers.reason + ", unless a product square has a list of them all", func(s *settings, nearer depth) bool {
		return kindHasOwnNumbers.holds(s, nearer) && (s.Kind != number.Product || !s.ListsNumbers() || nearer < 0)
	}}
	numbersAreListed = condition{"numbers", "a list gives all the numbers of the square", func(s *settings, _ depth) bool {
		return s.ListsNumbers() && s.Task != generate.Construct
	}}
	noLetters = condition{"", "only a square that is made with `kind: algebra` takes them", func(s *settings, _ depth) bool {
		return s.Kind != number.Algebra || s.Grid != nil || s.onlyAdds()
	}}
	noFractions = condition{"", "no number is written as a fraction, so add a step such as `step: 1/4`", func(s *settings, _ depth) bool {
		return s.Grid == nil && s.Fractions != number.Lowest && !s.writesFractions()
	}}
)

func (s *settings) writesFractions() bool {
	ranges := append([]number.Range{number.Only(s.Step)}, s.Numbers...)
	for _, r := range []*number.Range{s.Offset, s.Start, s.Total} {
		if r != nil {
			ranges = append(ranges, *r)
		}
	}
	return slices.ContainsFunc(ranges, func(r number.Range) bool { return r.Low.IsFraction() || r.High.IsFraction() })
}
