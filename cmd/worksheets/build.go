package main

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"

	"github.com/urfave/cli/v2"
	"golang.org/x/text/unicode/norm"

	"worksheets/internal/batch"
	"worksheets/internal/config"
	"worksheets/internal/diag"
	"worksheets/internal/publish"
	"worksheets/internal/release"
)

const defaultConfig = "worksheets.yaml"

func buildCommand() *cli.Command {
	return &cli.Command{
		Name: "build", Usage: "write the puzzle PDFs, their keys and manifest.json", ArgsUsage: "[CONFIG...]",
		Description: "Example: worksheets build year5.yaml --seed week-12 --out print",
		Flags:       buildFlags("out"),
		Action: func(c *cli.Context) error {
			return produce(c, product{
				write: publish.Build, also: batch.ManifestName, writes: true,
				wrote: "Wrote", removed: "Removed", moved: "Moved",
			})
		},
	}
}

func checkCommand() *cli.Command {
	return &cli.Command{
		Name: "check", Usage: "find every mistake in a config and list what build would write", ArgsUsage: "[CONFIG...]",
		Description: "Example: worksheets check year5.yaml",
		Flags:       buildFlags("out"),
		Action: func(c *cli.Context) error {
			return produce(c, product{
				write: publish.Check, also: batch.ManifestName,
				wrote: "No mistakes. A build would write", removed: "It would remove", moved: "It would move",
			})
		},
	}
}

func siteCommand() *cli.Command {
	return &cli.Command{
		Name: "site", Usage: "write a web page of the worksheets, with no names and no answers", ArgsUsage: "[CONFIG...]",
		Description: "Example: worksheets site --seed 2027-W09 --out public",
		Flags:       append(buildFlags("site"), &cli.BoolFlag{Name: "keys", Usage: "publish the answer keys too", DisableDefaultText: true}),
		Action: func(c *cli.Context) error {
			if c.IsSet("pupil") {
				return usagef("site never publishes a pupil's sheet; use `worksheets build --pupil`")
			}
			return produce(c, product{write: publish.Site, also: publish.IndexName, wrote: "Wrote", removed: "Removed", writes: true, public: true})
		},
	}
}

// planFlags are those that change what is made.
func planFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "seed", Usage: "any `TEXT`; another seed gives other puzzles"},
		&cli.StringFlag{Name: "paper", Usage: "a3, a4, a5, letter, legal, or a `SIZE` such as 6x9in"},
		&cli.StringFlag{Name: "worksheet", Usage: "only the worksheet with this `NAME` or title"},
		&cli.StringFlag{Name: "pupil", Usage: "reprint the sheet of the pupil called `NAME`, as a file of its own"},
		&cli.StringFlag{Name: "jobs", Usage: "use `N` processor cores", DefaultText: "all"},
	}
}

func buildFlags(out string) []cli.Flag {
	return append(planFlags(),
		&cli.StringFlag{Name: "out", Usage: "the folder `DIR` to write to", Value: out},
		&cli.BoolFlag{Name: "quiet", Usage: "print only mistakes and warnings", DisableDefaultText: true})
}

func planOptions(c *cli.Context) (options batch.Options, err error) {
	options = batch.Options{Worksheet: c.String("worksheet"), Pupil: c.String("pupil"), Keys: c.Bool("keys"), Jobs: runtime.GOMAXPROCS(0), Release: release.Version}
	for _, name := range []string{"out", "worksheet", "pupil", "seed"} {
		if c.IsSet(name) && strings.TrimSpace(c.String(name)) == "" {
			return options, usagef("--%s is empty", name)
		}
	}
	if c.IsSet("seed") {
		options.Seed = new(norm.NFC.String(strings.TrimSpace(c.String("seed"))))
	}
	if c.IsSet("paper") {
		size, err := config.ParsePaper(c.String("paper"))
		if err != nil {
			return options, usagef("--paper: %s", err)
		}
		options.Paper = &size
	}
	if c.IsSet("jobs") {
		options.Jobs, err = wholeFlag(c, "jobs", 1, 1024)
	}
	return options, err
}

// disk opens any path that the system does. Unlike os.DirFS it takes `..` and whole paths, which configs may name.
type disk struct{}

func (disk) Open(name string) (fs.File, error) { return os.Open(filepath.FromSlash(name)) }

func configPaths(c *cli.Context) ([]string, error) {
	if first := c.Args().First(); c.IsSet("pupil") && first != "" && !strings.ContainsAny(first, "./") {
		if _, err := os.Stat(first); err != nil {
			return nil, usagef("put a name with a space in quotes: --pupil %q", c.String("pupil")+" "+strings.Join(c.Args().Slice(), " "))
		}
	}
	if c.Args().Present() {
		return c.Args().Slice(), nil
	}
	if _, err := os.Stat(defaultConfig); errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("there is no " + defaultConfig + " in this folder" + diag.Lookalike(disk{}, defaultConfig) + "; `worksheets init` writes one")
	}
	return []string{defaultConfig}, nil
}

// interruptible lets a build clear up after an interrupt.
func interruptible(c *cli.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(c.Context, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}

// product is what tells build, check and site apart.
type product struct {
	write                 func(context.Context, batch.Plan, string) (publish.Outcome, error)
	also                  string // the file that it writes besides the PDFs
	wrote, removed, moved string // how it says so
	writes, public        bool
}

func produce(c *cli.Context, p product) error {
	options, optionsErr := planOptions(c)
	paths, pathsErr := configPaths(c)
	if err := cmp.Or(optionsErr, pathsErr); err != nil {
		return err
	}
	ctx, stop := interruptible(c)
	defer stop()
	// filepath.Join cleans the paths below out, so "link/.." has to be cleaned here too to mean the same directory.
	out := filepath.Clean(c.String("out"))
	if p.writes { // even if the config turns out to be wrong
		restored, err := publish.Restore(ctx, out)
		if err != nil {
			return err
		} else if restored {
			say("A build into %s had stopped halfway. The files from before it are back in place.", out)
		}
	}
	bar := newProgressBar(c.Bool("quiet"))
	options.Public, options.Progress = p.public, bar.show
	plan, err := batch.NewPlan(ctx, disk{}, paths, options)
	var outcome publish.Outcome
	if err == nil {
		outcome, err = p.write(ctx, plan, out)
	}
	bar.clear()
	if err != nil {
		return err
	}
	said := map[string]bool{}
	for _, reading := range plan.Readings {
		if text := reading.String(); !said[text] && (reading.Class.LeftOut != nil || !c.Bool("quiet")) {
			said[text] = true
			say("%s", text)
		}
	}
	for _, note := range plan.Notes(outcome.Result) {
		if note.IsWarning || !c.Bool("quiet") {
			say("%s", note.Text)
		}
	}
	for _, name := range plan.Private {
		say("Left out %s: it has a roster, and pupils' names are never published.", name)
	}
	if !c.Bool("quiet") {
		listFiles(plan.Files(), out, p)
	}
	warnOfChanges(outcome.Changes, out, p)
	return nil
}
