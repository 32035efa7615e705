package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"worksheets/internal/config"
	"worksheets/internal/generate"
	"worksheets/internal/generate/number"
	"worksheets/internal/generate/solve"
	"worksheets/internal/wording"
)

func solveCommand() *cli.Command {
	return &cli.Command{
		Name: "solve", Usage: "count a puzzle's answers, and explain it if it has one", ArgsUsage: "[FILE]",
		Description: "A gap is _, . or ?, a lone letter or an empty field. A cell may be such as 2x+1.\nExample: worksheets solve puzzle.txt --total 34 --numbers 1..16",
		Flags: append(gridFlags(),
			&cli.StringFlag{Name: "total", Usage: "every line makes `NUMBER`"},
			&cli.StringFlag{Name: "numbers", Usage: "the square uses each of a `LIST` once: 1..16, or 2,4,6,..."}),
		Action: runSolve,
	}
}

type solution struct {
	Solutions  solve.Solutions   `json:"solutions"`
	Solution   [][]string        `json:"solution"`
	Letters    map[string]string `json:"letters,omitempty"`
	Example    [][]string        `json:"example,omitempty"`
	Difficulty *string           `json:"difficulty"`
	Steps      []string          `json:"steps"`
	Reason     string            `json:"reason,omitempty"`
}

func runSolve(c *cli.Context) error {
	total, totalErr := numberFlag(c, "total")
	numbers, numbersErr := numbersFlag(c)
	if err := cmp.Or(totalErr, numbersErr); err != nil {
		return err
	}
	grid, err := readGrid(c)
	if err != nil {
		return err
	}
	verdict, err := generate.Judge(generate.Question{Grid: grid, Kind: number.Kind(c.String("kind")), Total: total, Numbers: numbers})
	if refusal, ok := errors.AsType[*generate.Refusal](err); ok && refusal.Hint != "" {
		return fmt.Errorf("%w; %s", err, refusal.Hint)
	} else if err != nil {
		return err
	}
	s, err := describe(verdict)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(os.Stdout)
	if c.String("format") == "json" {
		err = json.NewEncoder(out).Encode(s)
	} else {
		s.print(out, verdict)
	}
	if err := cmp.Or(err, out.Flush()); err != nil || s.Solutions == solve.One {
		return err
	}
	return errNo
}

func numbersFlag(c *cli.Context) ([]number.Range, error) {
	numbers, err := number.ParseList(c.String("numbers"))
	if err != nil {
		return nil, usagef("--numbers: %w", err)
	}
	if c.IsSet("numbers") && numbers == nil {
		return nil, usagef("--numbers is empty")
	}
	return numbers, nil
}

func describe(v generate.Verdict) (solution, error) {
	s := solution{Solutions: v.Solutions, Steps: []string{}, Reason: v.Reason}
	if v.Answer.Order == 0 {
		return s, nil
	}
	s.Letters = v.ListLetterValues()
	for row := range slices.Chunk(v.Answer.Cells, v.Answer.Order) {
		var cells []string
		for _, cell := range row {
			cells = append(cells, v.Notation.Exact(cell))
		}
		s.Solution = append(s.Solution, cells)
	}
	if v.Solutions == solve.Several {
		s.Example, s.Solution = s.Solution, nil
		return s, nil
	}
	if v.Level == 0 {
		s.Reason = "it is beyond expert: a search found the answer, so there are no steps"
		return s, nil
	}
	english, err := config.BuiltInLanguage("en")
	if err == nil {
		s.Difficulty, s.Steps = new(v.Level.String()), wording.Texts(v.ListSteps(english))
	}
	return s, err
}

func (s solution) print(out *bufio.Writer, v generate.Verdict) {
	switch {
	case s.Solutions == solve.None:
		fmt.Fprintf(out, "No answer: %s.\n", s.Reason)
		return
	case s.Solutions == solve.Several:
		fmt.Fprintf(out, "Several answers: %s.\n", s.Reason)
		if s.Example == nil {
			return
		}
		fmt.Fprintf(out, "Here is one.\n\n")
	case s.Solutions == solve.Unknown:
		fmt.Fprintf(out, "Not settled: %s.\n", s.Reason)
		return
	case s.Difficulty == nil:
		fmt.Fprintf(out, "One answer, but %s.\n\n", s.Reason)
	default:
		fmt.Fprintf(out, "One answer. Level: %s.\n\n", *s.Difficulty)
	}
	for _, name := range slices.Sorted(maps.Keys(s.Letters)) {
		fmt.Fprintf(out, "%s = %s\n", name, s.Letters[name])
	}
	if len(s.Letters) > 0 {
		fmt.Fprintln(out)
	}
	printAligned(out, v.Answer, v.Notation)
	for i, step := range s.Steps {
		if i == 0 {
			fmt.Fprintln(out, "\nColumns are A, B, C… from the left, and rows 1, 2, 3… from the top.")
		}
		fmt.Fprintf(out, "%d. %s\n", i+1, step)
	}
}
