package main

import (
	"cmp"
	"os"

	"github.com/urfave/cli/v2"

	"worksheets/internal/config"
)

func schemaCommand() *cli.Command {
	return &cli.Command{
		Name: "schema", Usage: "print the config's JSON Schema, with which editors complete keys",
		Description: "Example: worksheets schema > " + schemaFile,
		Action: func(c *cli.Context) error {
			schema, err := config.JSONSchema()
			if err := cmp.Or(atMostArguments(c, 0), err); err != nil {
				return err
			}
			_, err = os.Stdout.Write(schema)
			return err
		},
	}
}
