package main

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"worksheets/configs"
)

// completionCommand prints scripts that hold all their words. The library's own
// completion calls the program back, and can run the command that is being typed.
func completionCommand() *cli.Command {
	return &cli.Command{
		Name: "completion", Usage: "print a script that completes commands in bash, zsh, fish or powershell", ArgsUsage: "SHELL",
		Description: "Example: source <(worksheets completion bash)",
		Action: func(c *cli.Context) error {
			shell, known := shells[c.Args().First()]
			if !known || c.NArg() > 1 {
				return usagef("completion takes one of bash, zsh, fish, powershell")
			}
			var names []string
			var cases strings.Builder
			for _, command := range c.App.Commands {
				names = append(names, command.Name)
				fmt.Fprintf(&cases, shell.command, command.Name, strings.Join(completions(command), " "))
			}
			_, err := fmt.Printf(shell.script, strings.Join(names, " "), cases.String())
			return err
		},
	}
}

func completions(command *cli.Command) []string {
	words := []string{"--help"}
	for _, flag := range command.Flags {
		if name := flag.Names()[0]; name != "help" {
			words = append(words, "--"+name)
		}
	}
	switch command.Name {
	case "init":
		for _, preset := range configs.All() {
			words = append(words, preset.Name)
		}
	case "completion":
		words = append(words, "bash", "zsh", "fish", "powershell")
	}
	return words
}

const bashScript = `_worksheets() {
  local words="%s"
  if [ "$COMP_CWORD" -gt 1 ]; then
    case "${COMP_WORDS[1]}" in
%s    esac
    case "${COMP_WORDS[1]}:${COMP_WORDS[COMP_CWORD]}" in
      init:* | completion:* | *:-*) ;;
      *) words= ;;
    esac
  fi
  COMPREPLY=($(compgen -W "$words" -- "${COMP_WORDS[COMP_CWORD]}"))
}
complete -o default -F _worksheets worksheets
`

const bashCase = "      %s) words=\"%s\" ;;\n"

// shells holds a format for each script, given the commands and their cases, and one for each case.
var shells = map[string]struct{ script, command string }{
	"bash": {bashScript, bashCase},
	"zsh":  {"autoload -U +X compinit bashcompinit\n(( $+functions[compdef] )) || compinit\nbashcompinit\n" + bashScript, bashCase},
	"fish": {
		"complete -c worksheets -f -n __fish_use_subcommand -a '%s'\n%s",
		"complete -c worksheets -n '__fish_seen_subcommand_from %s' -a '%s'\n",
	},
	"powershell": {`Register-ArgumentCompleter -Native -CommandName worksheets -ScriptBlock {
  param($word, $line)
  $words = '%s'
  switch ("$($line.CommandElements[1])") {
%s  }
  $words.Split(' ') | Where-Object { $_.StartsWith($word) }
}
`, "    '%s' { $words = '%s' }\n"},
}
