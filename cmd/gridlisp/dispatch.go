package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"
)

// helpTemplate shows a command's UsageText as its examples.
const helpTemplate = `{{or .Description .Usage}}

Usage:
  {{.FullName}} [flags] {{.ArgsUsage}}{{if .VisibleCommands}}
  {{.FullName}} COMMAND

Commands:{{range .VisibleCommands}}
  {{.Name}}	{{.Usage}}{{end}}{{end}}{{if .UsageText}}

Examples:
{{.UsageText}}{{end}}

Flags:{{range .VisibleFlags}}
  {{.}}{{end}}{{range .VisiblePersistentFlags}}
  {{.}}{{end}}
`

// dispatch runs the command that the arguments ask for, and returns it with its error.
func dispatch(root *cli.Command, args []string) (*cli.Command, error) {
	root.CustomRootCommandHelpTemplate = helpTemplate
	for _, command := range root.Commands {
		command.CustomHelpTemplate, command.HideHelpCommand = helpTemplate, true
	}
	root.UseShortOptionHandling, root.EnableShellCompletion = true, true
	root.ConfigureShellCompletionCommand = func(completion *cli.Command) {
		completion.Hidden, completion.Usage = false, "Print a script that makes a shell complete gridlisp's commands"
	}
	root.OnUsageError = func(_ context.Context, command *cli.Command, err error, _ bool) error { return reword(command, err) }
	root.ExitErrHandler = func(context.Context, *cli.Command, error) {} // run chooses the status
	command, args := arrange(root, args)
	return command, root.Run(context.Background(), append([]string{root.Name}, args...))
}

// arrange finds the subcommand, if any, and puts the arguments as the parser needs
// them: the subcommand before all its flags, and a short flag apart from its value.
func arrange(root *cli.Command, args []string) (command *cli.Command, arranged []string) {
	command = root
	for ; len(args) > 0 && args[0] != "--"; args = args[1:] {
		arg := args[0]
		isFlag := len(arg) > 1 && arg[0] == '-'
		switch {
		case !isFlag && command == root && root.Command(arg) == nil:
			return root, append(arranged, args...) // a script, and its own arguments
		case !isFlag && command == root:
			command, arranged = root.Command(arg), slices.Insert(arranged, 0, arg)
		case isFlag && len(args) > 1 && takesValue(root, strings.TrimLeft(arg, "-")):
			arranged, args = append(arranged, arg, args[1]), args[1:]
		case isFlag && len(arg) > 2 && arg[2] != '=' && takesValue(root, arg[1:2]) && findFlag(root, arg[1:]) == nil:
			arranged = append(arranged, arg[:2], arg[2:])
		default:
			arranged = append(arranged, arg)
		}
	}
	return command, append(arranged, args...)
}

// findFlag looks in a command and its subcommands.
func findFlag(command *cli.Command, name string) cli.Flag {
	for _, c := range append([]*cli.Command{command}, command.Commands...) {
		for _, flag := range c.Flags {
			if slices.Contains(flag.Names(), name) {
				return flag
			}
		}
	}
	return nil
}

func takesValue(root *cli.Command, name string) bool {
	flag, ok := findFlag(root, name).(cli.DocGenerationFlag)
	return ok && flag.TakesValue()
}

// reword spells flags in the parser's complaints as the help does, and suggests one for a slip.
func reword(command *cli.Command, err error) error {
	name, isUnknown := strings.CutPrefix(err.Error(), "flag provided but not defined: -")
	if !isUnknown {
		complaint, _, isNumber := strings.Cut(err.Error(), "strconv.Parse")
		if isNumber && !strings.Contains(err.Error(), "ParseBool") {
			complaint += "give a whole number"
		}
		if before, flag, found := strings.Cut(complaint, " for flag -"); found {
			name, why, _ := strings.Cut(flag, ":")
			complaint = before + " for " + dashed(name) + ":" + why
		}
		return errors.New(strings.TrimSuffix(complaint, ": "))
	}
	for _, flag := range append(command.VisibleFlags(), command.VisiblePersistentFlags()...) {
		if known := flag.Names()[0]; len(name) > 2 && (strings.HasPrefix(known, name) || isWithin(2, name, known)) {
			return fmt.Errorf("%s has no flag %s; did you mean --%s?", command.Name, dashed(name), known)
		}
	}
	return fmt.Errorf("%s has no flag %s", command.Name, dashed(name))
}

func dashed(name string) string {
	if len(name) == 1 {
		return "-" + name
	}
	return "--" + name
}
