// Command worksheets turns a YAML config into magic-square puzzle PDFs and answer keys.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/urfave/cli/v2"

	"worksheets/internal/diag"
	"worksheets/internal/release"
)

// The exit codes.
const (
	exitNo    = 1 // the input is wrong, or the answer is no
	exitUsage = 2
)

// errNo is an answer of no that has already been printed as the result.
var errNo = errors.New("no")

// usageError is a mistake on the command line.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// Garbage is left to gather, which gives a build speed, until the memory in use nears a limit.
const (
	garbagePercent = 400
	usualMemory    = 540 << 20
)

func main() {
	debug.SetGCPercent(garbagePercent)
	debug.SetMemoryLimit(usualMemory)
	app := newApp()
	os.Exit(report(app.Run(flagsFirst(app, os.Args))))
}

func newApp() *cli.App {
	asUsage := func(_ *cli.Context, err error, _ bool) error { return usageError{err} }
	app := &cli.App{
		Name:        "worksheets",
		Usage:       "make magic-square puzzle sheets and their answer keys",
		UsageText:   "worksheets COMMAND [options]",
		Description: "Start with: worksheets app\nOr, with a config file: worksheets init && worksheets build",
		Version:     release.Version,
		Commands: []*cli.Command{
			appCommand(), initCommand(), buildCommand(), checkCommand(), previewCommand(), siteCommand(),
			squareCommand(), verifyCommand(), solveCommand(), schemaCommand(), completionCommand(),
		},
		OnUsageError:   asUsage,
		ExitErrHandler: func(*cli.Context, error) {}, // report decides the exit code
		Action: func(c *cli.Context) error {
			if c.Args().Present() {
				return usagef("there is no command %q. %s", c.Args().First(), cli.SuggestCommand(c.App.Commands, c.Args().First()))
			}
			return cli.ShowAppHelp(c)
		},
	}
	for _, command := range app.Commands {
		command.OnUsageError, command.HideHelpCommand = asUsage, true
	}
	return app
}

// report prints an error and returns the exit code.
func report(err error) int {
	_, isUsage := errors.AsType[usageError](err)
	_, isUnknownTopic := errors.AsType[cli.ExitCoder](err)
	problems, hasPlaces := errors.AsType[diag.List](err)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errNo):
	case isUsage || isUnknownTopic:
		say("worksheets: %v\nRun `worksheets --help` for the commands, or `worksheets COMMAND --help` for one.", err)
		return exitUsage
	case errors.Is(err, context.Canceled):
		say("worksheets: interrupted; nothing was changed")
	case hasPlaces:
		say("%v", err)
		if os.Getenv("GITHUB_ACTIONS") == "true" {
			annotate(problems)
		}
	default:
		say("worksheets: %v", err)
	}
	return exitNo
}

// say prints a message, as opposed to a result.
func say(format string, args ...any) { fmt.Fprintf(os.Stderr, format+"\n", args...) }
