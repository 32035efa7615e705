package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/urfave/cli/v2"

	"worksheets/configs"
	"worksheets/internal/config"
)

const schemaFile = "worksheets.schema.json"

func initCommand() *cli.Command {
	return &cli.Command{
		Name: "init", Usage: "write a " + defaultConfig + " to start from", ArgsUsage: "[PRESET]",
		Description: "Example: worksheets init fractions",
		Flags:       []cli.Flag{&cli.BoolFlag{Name: "list", Usage: "name the presets", DisableDefaultText: true}},
		Action:      runInit,
	}
}

func runInit(c *cli.Context) error {
	if err := atMostArguments(c, 1); err != nil {
		return err
	}
	if c.Bool("list") {
		for _, preset := range configs.All() {
			fmt.Printf("%-16s %s\n", preset.Name, preset.Summary)
		}
		return nil
	}
	name := configs.Default
	if c.Args().Present() {
		name = strings.TrimSuffix(strings.ToLower(c.Args().First()), ".yaml")
	}
	preset, ok := configs.Find(name)
	if !ok {
		return fmt.Errorf("there is no preset called %q; `worksheets init --list` names them", name)
	}
	schema, err := config.JSONSchema()
	if err != nil {
		return err
	}
	err = create(defaultConfig, "# yaml-language-server: $schema="+schemaFile+"\n"+preset.Text)
	if errors.Is(err, fs.ErrExist) {
		return errors.New(defaultConfig + " already exists, and was left as it is; move it, or run init in another folder")
	} else if err != nil {
		return err
	}
	if err := create(schemaFile, string(schema)); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	fmt.Println(defaultConfig)
	say("Edit it if you like, then run `worksheets build`.")
	return nil
}

// create never writes over a file, and leaves no half-written one.
func create(name, text string) error {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(name))
	}
	return nil
}
