package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"worksheets/internal/generate/number"
)

// flagsFirst moves a command's flags before its arguments, because the library
// silently takes any that follow an argument for more arguments.
func flagsFirst(app *cli.App, args []string) []string {
	if len(args) < 2 || app.Command(args[1]) == nil {
		return args
	}
	takesValue := func(arg string) bool {
		return slices.ContainsFunc(app.Command(args[1]).Flags, func(flag cli.Flag) bool {
			_, isSwitch := flag.(*cli.BoolFlag)
			return !isSwitch && slices.Contains(flag.Names(), strings.TrimLeft(arg, "-"))
		})
	}
	flags, plain := slices.Clone(args[:2]), []string{"--"}
	for i := 2; i < len(args); i++ {
		switch arg := args[i]; {
		case arg == "--":
			return slices.Concat(flags, plain, args[i+1:])
		case arg == "--help" || arg == "-h":
			return append(flags[:2], arg)
		case arg == "-" || !strings.HasPrefix(arg, "-"):
			plain = append(plain, arg)
		case takesValue(arg) && i+1 == len(args):
			return append(flags, arg) // for the library to say that its value is missing
		case takesValue(arg):
			flags, i = append(flags, arg, args[i+1]), i+1
		default:
			flags = append(flags, arg)
		}
	}
	return slices.Concat(flags, plain)
}

// wholeFlag reads a flag in base ten; the library's own integers read 010 as 8.
func wholeFlag(c *cli.Context, name string, low, high int) (int, error) {
	n, err := strconv.Atoi(c.String(name))
	if err != nil || n < low || n > high {
		return 0, usagef("--%s must be a whole number from %d to %d", name, low, high)
	}
	return n, nil
}

// numberFlag returns nil if the flag was not given.
func numberFlag(c *cli.Context, name string) (*number.Value, error) {
	if !c.IsSet(name) {
		return nil, nil
	}
	value, err := number.Parse(c.String(name))
	if errors.Is(err, number.ErrTooLarge) {
		return nil, fmt.Errorf("--%s: %w", name, err)
	} else if err != nil {
		return nil, usagef("--%s: %w", name, err)
	}
	return &value, nil
}

// choiceFlag takes one of some words, the first by default.
func choiceFlag[T ~string](name, usage string, choices ...T) *cli.StringFlag {
	words := make([]string, len(choices))
	for i, choice := range choices {
		words[i] = string(choice)
	}
	list := strings.Join(words, ", ")
	return &cli.StringFlag{Name: name, Usage: usage + ": " + list, Value: words[0], Action: func(c *cli.Context, word string) error {
		if !slices.Contains(words, strings.ToLower(word)) {
			return usagef("--%s must be one of %s", name, list)
		}
		return c.Set(name, strings.ToLower(word))
	}}
}

func atMostArguments(c *cli.Context, most int) error {
	if c.NArg() > most {
		return usagef("%s does not take %q", c.Command.Name, c.Args().Get(most))
	}
	return nil
}
