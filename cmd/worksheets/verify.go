package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"worksheets/internal/diag"
	"worksheets/internal/generate"
	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/number"
)

// mostGridMiB holds a square of the largest order with cells of 15 digits.
const mostGridMiB = 80

func gridFlags() []cli.Flag {
	return []cli.Flag{
		choiceFlag("kind", "the `KIND` of square", number.Sum, number.Product),
		choiceFlag("format", "the `FORMAT`", "text", "json"),
	}
}

// readGrid reads the file that the command names, or standard input.
func readGrid(c *cli.Context) (magic.Grid, error) {
	if err := atMostArguments(c, 1); err != nil {
		return magic.Grid{}, err
	}
	var data []byte
	var err error
	name := c.Args().First()
	if name == "" || name == "-" {
		name = "standard input"
		data, err = diag.ReadAll(os.Stdin, name, mostGridMiB)
	} else {
		data, err = diag.ReadFile(disk{}, filepath.ToSlash(name), mostGridMiB)
	}
	if err != nil {
		return magic.Grid{}, err
	}
	file, err := diag.Decode(name, data, "save it again with the encoding set to UTF-8")
	if err != nil {
		return magic.Grid{}, err
	}
	grid, err := magic.ParseGrid(file.Text)
	if err != nil {
		return grid, diag.Place{File: file}.Errorf("%s", err)
	}
	return grid, nil
}

func verifyCommand() *cli.Command {
	return &cli.Command{
		Name: "verify", Usage: "say whether a complete grid is magic", ArgsUsage: "[FILE]",
		Description: "Example: worksheets square 5 | worksheets verify",
		Flags:       gridFlags(),
		Action:      runVerify,
	}
}

type verification struct {
	Magic    bool              `json:"magic"`
	Total    string            `json:"total"`
	Faults   []magic.Fault     `json:"faults"`
	Repeated string            `json:"repeated,omitempty"`
	Letters  map[string]string `json:"letters,omitempty"`
}

func runVerify(c *cli.Context) error {
	grid, err := readGrid(c)
	if err != nil {
		return err
	}
	report, err := magic.Inspect(grid, number.Kind(c.String("kind")))
	if err != nil {
		return err
	}
	settled, letters, err := generate.Settle(grid, nil)
	if err != nil {
		return err
	}
	if letters != nil {
		if withValues, err := magic.Inspect(settled, number.Sum); err == nil && withValues.Faults == nil {
			report = withValues
		} else {
			letters = nil
		}
	}
	v := verification{len(report.Faults) == 0, report.Total, append([]magic.Fault{}, report.Faults...), report.Repeated, valuesOf(letters)}
	if c.String("format") == "json" {
		err = json.NewEncoder(os.Stdout).Encode(v)
	} else {
		v.print(letters)
	}
	if err == nil && !v.Magic {
		return errNo
	}
	return err
}

func (v verification) print(letters []generate.Letter) {
	for _, letter := range letters {
		fmt.Printf("Only if %s.\n", letter)
	}
	if v.Magic {
		fmt.Printf("Magic: every row, every column and both diagonals make %s.\n", v.Total)
	} else {
		fmt.Printf("Not magic. The commonest total is %s, but:\n", v.Total)
	}
	for _, fault := range v.Faults {
		fmt.Printf("  %s makes %s\n", fault.Line, fault.Makes)
	}
	if v.Repeated != "" {
		fmt.Printf("Numbers repeat: %s is there more than once.\n", v.Repeated)
	}
}

func valuesOf(letters []generate.Letter) map[string]string {
	values := map[string]string{}
	for _, letter := range letters {
		values[letter.Name] = letter.Value.String()
	}
	return values
}
