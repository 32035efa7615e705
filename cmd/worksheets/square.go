package main

import (
	"bufio"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"worksheets/internal/config"
	"worksheets/internal/generate"
	"worksheets/internal/generate/magic"
	"worksheets/internal/generate/number"
)

func squareCommand() *cli.Command {
	method := choiceFlag("method", "the `CONSTRUCTION`", magic.Methods...)
	method.Value = string(magic.Classic)
	return &cli.Command{
		Name: "square", Usage: "print one verified magic square", ArgsUsage: "ORDER",
		Description: "Example: worksheets square 4 --total 2026 --format csv",
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "offset", Usage: "add `NUMBER` to every cell"},
			&cli.StringFlag{Name: "total", Usage: "make every line add up to `NUMBER`"},
			method,
			&cli.StringFlag{Name: "seed", Usage: "any `TEXT`, for --method random", Value: config.DefaultSeed},
			choiceFlag("format", "the `FORMAT`", "text", "csv", "json"),
			&cli.BoolFlag{Name: "batch", Usage: "read ORDER TOTAL pairs from standard input, as in UVa 10087", DisableDefaultText: true},
		},
		Action: runSquare,
	}
}

func runSquare(c *cli.Context) error {
	request := generate.DefaultRequest()
	request.Method = magic.Method(c.String("method"))
	rng := rand.New(rand.NewChaCha8(sha256.Sum256([]byte(c.String("seed")))))
	out := bufio.NewWriterSize(os.Stdout, 1<<16)
	if c.Bool("batch") {
		if c.NArg() > 0 || slices.ContainsFunc([]string{"offset", "total", "format", "method", "seed"}, c.IsSet) {
			return usagef("--batch takes no order and no other option")
		}
		return cmp.Or(answerBatch(os.Stdin, out, request, rng), out.Flush())
	}

	order, err := strconv.Atoi(c.Args().First())
	if err != nil && !errors.Is(err, strconv.ErrRange) || c.NArg() > 1 {
		return usagef("square takes one order, such as `worksheets square 5`")
	}
	offset, offsetErr := numberFlag(c, "offset")
	total, totalErr := numberFlag(c, "total")
	switch err := cmp.Or(offsetErr, totalErr); {
	case err != nil:
		return err
	case offset != nil && total != nil:
		return usagef("give --offset or --total, not both")
	case c.IsSet("seed") && request.Method != magic.Random:
		return usagef("--seed needs --method random")
	case offset != nil:
		request.Offset = new(number.Only(*offset))
	case total != nil:
		request.Total = new(number.Only(*total))
	}
	request.Order = order
	square, notation, err := generate.Square(request, rng)
	if err != nil {
		return err
	}
	printSquare(out, square, notation, c.String("format"))
	return out.Flush()
}

func printSquare(out *bufio.Writer, square magic.Square, notation number.Notation, format string) {
	switch format {
	case "csv":
		rowFormat{between: ",", end: "\n"}.print(out, square, notation)
	case "json":
		fmt.Fprintf(out, `{"order": %d, "total": %q, "square": [`+"\n", square.Order, notation.Exact(square.Sum(0)))
		rowFormat{start: `["`, between: `", "`, end: `"]`, betweenRows: ",\n"}.print(out, square, notation)
		fmt.Fprintln(out, "]}")
	default:
		printAligned(out, square, notation)
	}
}

func printAligned(out *bufio.Writer, square magic.Square, notation number.Notation) {
	widest := []int64{slices.Min(square.Cells), slices.Max(square.Cells)}
	if notation.HasFractions() || notation.Kind != number.Sum {
		widest = square.Cells
	}
	format := rowFormat{between: " ", end: "\n", typed: true}
	for _, cell := range widest {
		text := notation.Typed(cell)
		format.width = max(format.width, len(text))
		if strings.Contains(text, " ") {
			format.between = "  " // so that it can be read again
		}
	}
	format.print(out, square, notation)
}

// rowFormat says how to print a square. Write errors surface when the writer is flushed.
type rowFormat struct {
	start, between, end, betweenRows string
	width                            int
	typed                            bool // for people, not programs
}

func (f rowFormat) print(out *bufio.Writer, square magic.Square, notation number.Notation) {
	var line []byte
	write := notation.Exact
	if f.typed {
		write = notation.Typed
	}
	for row := range slices.Chunk(square.Cells, square.Order) {
		line = append(line, f.start...)
		for i, cell := range row {
			if i > 0 {
				line = append(line, f.between...)
			}
			text := write(cell)
			for range f.width - len(text) {
				line = append(line, ' ')
			}
			line = append(line, text...)
		}
		_, _ = out.Write(append(line, f.end...))
		line = append(line[:0], f.betweenRows...)
	}
}

// answerBatch solves UVa 10087, "The Tajmahal of ++Y2k".
func answerBatch(in io.Reader, out *bufio.Writer, request generate.Request, rng *rand.Rand) error {
	words := bufio.NewScanner(in)
	words.Split(bufio.ScanWords)
	for pair := 1; words.Scan(); pair++ {
		order, orderErr := strconv.Atoi(words.Text())
		words.Scan()
		total, err := number.Parse(words.Text())
		if _, whole := total.Int(); orderErr != nil || err != nil || !whole || order < 1 || order > magic.MaxOrder {
			return fmt.Errorf("pair %d is not an order from 1 to %d and a whole total of at most 15 digits", pair, magic.MaxOrder)
		}
		request.Order, request.Total = order, new(number.Only(total))
		square, notation, err := generate.Square(request, rng)
		if _, impossible := errors.AsType[*generate.Refusal](err); impossible {
			fmt.Fprintln(out, "You can't be like Shahjahan!")
		} else if err != nil {
			return err
		} else {
			rowFormat{between: " ", end: "\n", width: 10}.print(out, square, notation)
		}
		fmt.Fprintln(out)
	}
	return words.Err()
}
