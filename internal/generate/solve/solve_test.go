package solve

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"worksheets/internal/generate/magic"
)

// puzzle reads a grid with `_` for its gaps. It lists the missing ones of 1 to n² if numbered.
func puzzle(grid string, total int64, numbered bool) Clues {
	words := strings.Fields(strings.ReplaceAll(grid, "/", " "))
	clues := Clues{Givens: magic.Square{Order: strings.Count(grid, "/") + 1}, Total: total, TotalShown: total != 0}
	for cell, word := range words {
		value, err := strconv.ParseInt(word, 10, 64)
		if err != nil {
			clues.Gaps = append(clues.Gaps, cell)
		}
		clues.Givens.Cells = append(clues.Givens.Cells, value)
	}
	for n := range int64(len(words)) {
		if numbered && !slices.Contains(clues.Givens.Cells, n+1) {
			clues.Numbers = append(clues.Numbers, n+1)
		}
	}
	return clues
}

func TestEachPuzzleNeedsItsRule(t *testing.T) {
	for _, c := range []struct {
		clues Clues
		rule  Rule
	}{
		{puzzle("8 1 6/3 _ 7/4 9 _", 15, false), LastGap},
		{puzzle("8 1 6/3 _ 7/4 9 _", 0, false), FullLine},
		{puzzle("8 1 _/_ _ _/_ _ _", 15, false), Centre},
		{puzzle("16 _ _ 13/5 11 10 8/9 7 6 12/4 _ _ 1", 34, true), Pair},
	} {
		var solver Solver
		outcome, steps := solver.Grade(c.clues, Expert), Explain(c.clues)
		filled := solver.Filled()
		if !outcome.Solved || outcome.Level != c.rule.Level() || filled.Verify(filled.Sum(0)) != nil {
			t.Errorf("%v gives %+v and %v", c.clues, outcome, filled)
		}
		if !slices.ContainsFunc(steps, func(s Step) bool { return s.Rule == c.rule }) {
			t.Errorf("rule %d is not among %+v", c.rule, steps)
		}
		if c.rule.Level() > Easy && solver.Grade(c.clues, c.rule.Level()-1).Solved {
			t.Errorf("the level below solves %v", c.clues)
		}
	}
}

func TestTheRulesNeverGuessOrPassAWrongLine(t *testing.T) {
	var solver Solver
	if twoAnswers := puzzle("16 _ _ 13/5 11 10 8/9 7 6 12/4 _ _ 1", 34, false); solver.Grade(twoAnswers, Expert).Solved || Explain(twoAnswers) != nil {
		t.Error("a puzzle with many answers was solved")
	}
	if outcome := solver.Grade(puzzle("8 1 6/3 _ 7/4 8 2", 15, false), Expert); outcome.Solved || outcome.Clash.Kind != WrongTotal {
		t.Errorf("a wrong grid gives %+v", outcome)
	}
}
