package config

import (
	"math/big"
	"regexp"
	"slices"
	"strings"

	"worksheets/internal/generate"
	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/number"
	"worksheets/internal/generate/solve"
)

// MostPuzzles is the limit of one build.
const MostPuzzles = 100_000

// puzzleKeys is in the order in which lists multiply: the first varies slowest.
var puzzleKeys = []key[settings]{
	each("task", "`fill`", oneOf(generate.Tasks...), func(s *settings, v generate.Task) { s.Task = v },
		"What the pupil does: `fill` the gaps, `check` whether a square is magic, `mend` one wrong number, find two that `swap` places, "+
			"`find-x` from expressions, or `construct` a square after a lesson in its `method`.").
		is(generate.Activity).unless(gridIsFilled).
		shown(aboutPuzzles, "What pupils do", "fill", "Fill the gaps", "check", "Check: is it magic?", "mend", "Mend one wrong number",
			"swap", "Find two swapped numbers", "find-x", "Find x", "construct", "Learn to build one").upFront(),
	each("order", "3", wholeNumber(generate.MinOrder, generate.MaxOrder), func(s *settings, v int) { s.Order = v },
		"Rows and columns in the square, from 3 to 20.").is(generate.Order).
		shown(aboutPuzzles, "Size", "*", "%[1]s × %[1]s").upFront(),
	each("kind", "`sum`", oneOf(number.Sum, number.Product, number.Algebra), func(s *settings, v number.Kind) { s.Kind = v },
		"`sum`; `product`, where lines multiply to one total; or `algebra`, with cells such as 2a + b. The last two come in orders 3 and 4 and choose their own numbers, unless `numbers` lists those of a product square.").
		is(generate.Kind).unless(gridOfLetters, taskAdds).
		shown(aboutPuzzles, "Kind of square", "sum", "Adding", "product", "Multiplying"),
	each("letters", "`ab`", typed(textSchema, parseLetters), func(s *settings, v [2]string) { s.Letters = v },
		"The letters of an algebra square: one, as in n + 3, or two, as in 2a + b.").
		unless(noLetters).
		shown(aboutPuzzles, "Letters for algebra", "n", "One: n", "x", "One: x", "ab", "Two: a and b", "xy", "Two: x and y"),
	each("step", "1", exactNumber, func(s *settings, v number.Value) { s.Step = v },
		"What the numbers go up in: the square holds 1 × step, 2 × step and so on, each plus the `offset`. `5` gives the five times table, `0.1` decimals, `1/8` fractions.").
		is(generate.Step).unless(kindHasOwnNumbers, numbersAreListed).
		shown(aboutPuzzles, "Numbers go up in", "1", "Ones", "5", "Fives", "0.1", "Tenths", "1/4", "Quarters").upFront(),
	each("offset", "0", numberOrRange, func(s *settings, v number.Range) { s.Offset = &v },
		"Added to every cell. A number, or a range such as `0..20`. Excludes `start`, `total` and `numbers`.").
		is(generate.Offset).unless(kindHasOwnNumbers).
		shown(aboutPuzzles, "Add to each cell", "0..20", "Any from 0 to 20", "100", "A hundred"),
	each("start", "", numberOrRange, func(s *settings, v number.Range) { s.Start = &v },
		"The smallest number, or a range for it. Excludes `offset`, `total` and `numbers`.").
		is(generate.Start).excluding("offset").unless(kindHasOwnNumbers).
		shown(aboutPuzzles, "Smallest number", "1..20", "Any from 1 to 20", "-10..-1", "Below zero").upFront(),
	each("total", "", numberOrRange, func(s *settings, v number.Range) { s.Total = &v },
		"The total of each line, or a range for it. A positive range never gives a negative cell.").
		is(generate.Total).excluding("offset", "start").unless(kindHasOwnNumbers, numbersAreListed).
		shown(aboutPuzzles, "Total of a line"),
	numbersKey().is(generate.Numbers).excluding("offset", "start").unless(kindIgnoresNumbers, methodIsNearer, taskCounts).
		shown(aboutPuzzles, "Take numbers from"),
	each("difficulty", "the gentlest that fits", oneOf(solve.LevelNames...), func(s *settings, v string) { s.Level = solve.LevelCalled(v) },
		"`easy`, `medium`, `hard`, `expert`, or `open`, which allows several answers.").
		is(generate.Level).unless(gridIsGraded, taskHasNoGaps, nothingIsLeft).
		shown(aboutPuzzles, "Level", "open", "Open: several answers").upFront(),
	each("blank_ratio", "", typed(textSchema, parseRatio), func(s *settings, v generate.Blanks) { s.Blanks = v },
		"The share of cells to hide: `0.4` or `40%`, rounded half up, at least one. `up to 50%` takes fewer where the order allows no more. Excludes `blanks`.").
		is(generate.BlankRatio).excluding("blanks").unless(gridHasGaps, taskHasNoGaps).
		shown(aboutPuzzles, "Share of gaps"),
	each("blanks", "suits the order and level", blankCount, func(s *settings, v generate.Blanks) { s.Blanks = v },
		"How many cells to hide, or `max`. `0` prints a full square, as a worked example, whatever the `difficulty`.").
		is(generate.BlankCount).unless(gridHasGaps, taskHasNoGaps).
		shown(aboutPuzzles, "Gaps", "0", "A worked example", "max", "As many as can be").upFront(),
	each("calculations", "`auto`", oneOf(generate.WhenNeeded, generate.InEveryGap, generate.Never), func(s *settings, v generate.Calculations) { s.Calculations = v },
		"A gap may carry a calculation, such as 7 × 8, whose result goes there. `auto`: only the blanks beyond what the level reaches. "+
			"`all`: every gap, and by default every cell, so that the square marks itself. `none`: refuse such blanks.").
		is(generate.Calculate).unless(gridHasGaps, taskHasNoGaps, cellsAreLetters).
		shown(aboutPuzzles, "Calculations in gaps", "auto", "When needed", "all", "In every gap"),
	one("operations", "`[add, subtract]`", setOf(oneOf(generate.Operations...)), func(s *settings, v []generate.Operation) { s.Operations = v },
		"What calculations use: any of `add`, `subtract`, `multiply` and `divide`, all on one sheet. No other operation is printed.").
		unless(gridHasGaps, taskHasNoGaps, cellsAreLetters, noCalculations).
		shown(aboutPuzzles, "Calculations use", "add", "Adding", "subtract", "Subtracting", "multiply", "Multiplying", "divide", "Dividing"),
	each("method", "`random`", oneOf(magic.Methods...), func(s *settings, v magic.Method) { s.Method = v },
		"`random`, or one fixed square: `classic`, `siamese`, `siamese-left`, `doubly-even`, `strachey`, `strachey-centre` or `strachey-rows`.").
		is(generate.Method).unless(kindHasOwnNumbers, poolIsNearer).
		shown(aboutPuzzles, "Square to start from"),
	each("fractions", "`mixed` if you type one, else `lowest`", oneOf(number.Lowest, number.Mixed, number.SameDenominator), func(s *settings, v number.Fractions) { s.Fractions = v },
		"How fractions print: `lowest` terms, `mixed` numbers, or `same-denominator`.").
		unless(kindHasOwnNumbers, noFractions).
		shown(aboutPuzzles, "Print fractions as", "lowest", "Lowest terms", "mixed", "Mixed numbers"),
	each("show_total", "`true`", yesOrNo, func(s *settings, v bool) { s.ShowTotal = v },
		"When `false`, the pupil has to find the total.").
		shown(aboutPuzzles, "Show the total"),
	each("show_numbers", "`auto`", yesNoOrAuto, func(s *settings, v generate.Choice) { s.ShowNumbers = v },
		"Print the missing numbers to cross off: `true`, `false`, `auto` for when the puzzle needs them, or `tiles` to cut out.").is(generate.ShowNumbers).unless(taskHasNoGaps, nothingIsListed).
		shown(aboutPuzzles, "List the missing numbers", "auto", "When needed", "tiles", "As tiles to cut out"),
	each("count", "6", wholeNumber(0, MostPuzzles), func(s *settings, v int) { s.Count = &v },
		"Puzzles for each combination of the lists. The default is 1 for a fixed `method`, a `grid` or `construct`. A section with 0 prints only its title and instructions.").
		is(generate.Count).unless(gridIsRepeated, taskHasOneSquare).
		shown(aboutPuzzles, "How many of each").upFront(),
	one("grid", "", ownGrid, func(s *settings, v magic.Grid) { s.Grid = &v },
		"Your own square, as a block of text or a list of rows. A full square is verified and masked. One with gaps (`_`, or a lone letter) is proved, graded and printed as it is. A cell may be such as `2x+1`.").
		is(generate.Grid).excluding("order", "step", "offset", "start", "method").resetting("total", "numbers").unless(taskHasOwnSquare).
		shown(aboutPuzzles, "Your own square"),
}

// numbersKey reads a list of ranges as each of them, and a list of plain numbers as all those of the square.
func numbersKey() key[settings] {
	const meaning = "A pool such as `1..50`, from which the square takes distinct multiples of `step`. Or a list of all the numbers of the square, to be arranged or beside a `grid`."
	k := each("numbers", "", numberOrRange, func(s *settings, v number.Range) { s.Numbers = []number.Range{v} }, meaning)
	pools, whole := k.read, one("numbers", "", listOf(numberList), func(s *settings, v [][]number.Range) { s.Numbers = slices.Concat(v...) }, meaning).read
	k.read = func(n *node) ([]choice[settings], error) {
		isList := n.shape == scalar && splitNumbers(n.text) != nil
		if isList || slices.ContainsFunc(n.items, func(item *node) bool { return !number.IsRange(item.text) }) {
			return whole(n)
		}
		return pools(n)
	}
	return k
}

// minListLength tells a list of numbers from one mistyped number, such as `1,000` or `1 - 9`.
const minListLength = 4

// splitNumbers returns the numbers of text if it is a list without brackets, as `solve --numbers` takes it, or nil.
func splitNumbers(text string) []number.Range {
	if numbers, err := number.ParseList(text); err == nil && len(numbers) >= minListLength {
		return numbers
	}
	return nil
}

var (
	numberOrRange = typed(textSchema, number.ParseRange)
	numberList    = typed(textSchema, func(word string) ([]number.Range, error) {
		if numbers := splitNumbers(word); numbers != nil {
			return numbers, nil
		}
		single, err := number.ParseRange(word)
		return []number.Range{single}, err
	})
	exactNumber = typed(textSchema, func(word string) (number.Value, error) {
		if number.IsRange(word) {
			return number.Value{}, mistake("only `offset`, `start`, `total` and `numbers` take a range").WithHint("give one number, or a list such as [2, 5, 10]")
		}
		return number.Parse(word)
	})
	yesNoOrAuto = typed(Schema{AnyOf: []Schema{yesOrNo.schema, {Enum: []string{"auto", "tiles"}}}}, func(word string) (generate.Choice, error) {
		switch yes, err := parseYesOrNo(word); {
		case strings.EqualFold(word, "auto"):
			return generate.Auto, nil
		case strings.EqualFold(word, "tiles"):
			return generate.AsTiles, nil
		case err != nil:
			return 0, mistake("this must be `true`, `false`, `auto` or `tiles`, not `%s`", word)
		case yes:
			return generate.Yes, nil
		}
		return generate.No, nil
	})
)

var lettersForm = regexp.MustCompile(`^([a-z])(?:[ ,]*(?:and +)?([a-z]))?$`)

func parseLetters(word string) ([2]string, error) {
	found := lettersForm.FindStringSubmatch(word)
	if found == nil || found[1] == found[2] {
		return [2]string{}, mistake("`%s` is not one small letter, or two different ones", word).WithHint("write `letters: n` or `letters: xy`")
	}
	return [2]string{found[1], found[2]}, nil
}

var cellCount = wholeNumber(0, generate.MaxOrder*generate.MaxOrder)

var blankCount = syntax[generate.Blanks]{func(n *node) (generate.Blanks, error) {
	if strings.EqualFold(strings.TrimSpace(n.text), "max") {
		return generate.MostBlanks(), nil
	}
	count, err := cellCount.parse(n)
	if _, ratioErr := parseRatio(n.text); err != nil && ratioErr == nil {
		err = mistake("`blanks` is a count of cells, or `max`").WithHint("for a share of the cells, write `blank_ratio: %s`", n.text)
	} else if parts := ratioForm.FindStringSubmatch(n.text); parts[1] != "" {
		err = mistake("`blanks` is a count of cells, or `max`").WithHint("only a share takes `up to`, as in `blank_ratio: up to 50%%`")
	}
	return generate.Blanks{Count: &count}, err
}, Schema{AnyOf: []Schema{cellCount.schema, {Enum: []string{"max"}}}}}

var ratioForm = regexp.MustCompile(`(?is)^(up[\s_-]*to\s*)?(.*?)[\s\p{Zs}]*([%％]?)$`)

func parseRatio(word string) (generate.Blanks, error) {
	parts := ratioForm.FindStringSubmatch(word)
	value, err := number.Parse(parts[2])
	if err != nil {
		return generate.Blanks{}, mistake("`%s` is not a share such as `0.4`, `40%%` or `up to 50%%`", word)
	}
	blanks := generate.Blanks{Ratio: value.Rat(), UpTo: parts[1] != "", Text: parts[2]}
	if parts[3] != "" {
		blanks.Ratio.Quo(blanks.Ratio, big.NewRat(100, 1))
		blanks.Text += "%"
	}
	switch above := blanks.Ratio.Cmp(big.NewRat(1, 1)) > 0; {
	case above && parts[3] == "":
		return blanks, mistake("`%s` could be a percentage or a count of cells", value).WithHint("write `blank_ratio: %s%%`, or `blanks: %s`", value, value)
	case above:
		return blanks, mistake("a share of the cells cannot be above 100%%")
	case value.Sign() <= 0:
		return blanks, mistake("a share of the cells must be above 0").WithHint("for a full square, write `blanks: 0`; in a list, write decimals with a point")
	}
	return blanks, nil
}

var ownGrid = syntax[magic.Grid]{func(n *node) (magic.Grid, error) {
	if n.shape == scalar && n.bare && !strings.Contains(n.text, "\n") {
		return magic.Grid{}, n.Errorf("YAML joins these rows into one line").WithHint("write `grid: |`, and then one row on each line below it")
	}
	if n.shape != list {
		return magic.ParseGrid(n.text)
	}
	var lines []string
	var rows [][]string
	for _, row := range n.items {
		if row.shape != list {
			lines = append(lines, row.text)
			continue
		}
		rows = append(rows, nil)
		for _, cell := range row.items {
			text := cell.text
			if cell.shape == list {
				return magic.Grid{}, cell.Errorf("a cell holds one number, or `_` for a gap")
			} else if cell.bare && (text == "~" || strings.EqualFold(text, "null")) {
				text = ""
			}
			rows[len(rows)-1] = append(rows[len(rows)-1], text)
		}
	}
	if lines != nil && rows != nil {
		return magic.Grid{}, n.Errorf("write all the rows the same way: each in brackets, or none")
	} else if lines != nil {
		return magic.ParseGrid(strings.Join(lines, "\n"))
	}
	return magic.GridOf(rows)
}, Schema{AnyOf: []Schema{{Type: "string"}, {Type: "array"}}, control: linesControl}}
