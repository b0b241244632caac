package main

import (
	"context"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/urfave/cli/v3"
)

const version = "1.0.0"

// limits are the flags that every command takes.
type limits struct {
	safe      bool
	maxMemory byteSize
}

func newRootCommand() *cli.Command {
	l := &limits{maxMemory: 4 << 30}
	var steps []step
	var interactive bool
	return &cli.Command{
		Name:      "gridlisp",
		ArgsUsage: "[FILE [ARG...]]",
		Usage:     "A small Common Lisp for Flow puzzles and GameLand maps",
		Description: `gridlisp is a small Common Lisp for Flow puzzles and GameLand maps.

With no arguments it gives you a prompt. With a FILE it runs that script,
which finds the ARGs in *args*. Flags go before the FILE.`,
		UsageText: `  gridlisp
  gridlisp homework.lisp
  gridlisp -l flow-grid-examples -e '(length (grids))'
  gridlisp solve flow-grid-examples`,
		Version:      fullVersion(),
		StopOnNthArg: new(1),
		Action: func(_ context.Context, command *cli.Command) error {
			args := command.Args().Slice()
			if len(args) > 0 {
				if err := mistypedCommand(command, args[0]); err != nil {
					return err
				}
				steps, args = append(steps, step{file: args[0]}), args[1:]
			}
			s := newSession(l, args)
			return s.end(s.run(steps, interactive || len(steps) == 0))
		},
		Flags: []cli.Flag{
			&cli.GenericFlag{Name: "eval", Aliases: []string{"e"}, Local: true, Usage: "evaluate `FORM` and print its values; repeatable",
				Value: eachValue(func(text string) error {
					steps = append(steps, step{forms: text})
					return nil
				})},
			&cli.GenericFlag{Name: "load", Aliases: []string{"l"}, Local: true, Usage: "load `FILE`; repeatable, in order with -e",
				Value: eachValue(func(file string) error {
					steps = append(steps, step{file: file})
					return nil
				})},
			&cli.BoolFlag{Name: "interactive", Aliases: []string{"i"}, Local: true, Destination: &interactive, Usage: "stay at the prompt afterwards"},
			&cli.BoolFlag{Name: "safe", Destination: &l.safe, Usage: "run scripts and -l files in restricted mode, where they cannot change files"},
			&cli.GenericFlag{Name: "max-memory", Value: &l.maxMemory, Usage: "limit the heap to `SIZE`, such as 512MB"},
		},
		Commands: []*cli.Command{newSolveCommand(l), newCheckCommand(l), newConvertCommand(l), newGenerateCommand(),
			newCompareCommand(l), newPlayCommand(l), newLearnCommand(l), newDocCommand(l)},
	}
}

// mistypedCommand returns an error if a word names no file, and is nearly a subcommand.
func mistypedCommand(root *cli.Command, word string) error {
	if word == "" || strings.ContainsAny(word, `./\`) || exists(word) || exists(word+".lisp") {
		return nil
	}
	for _, command := range root.VisibleCommands() {
		if strings.HasPrefix(command.Name, word) || isWithin(2, strings.ToLower(word), command.Name) {
			return fmt.Errorf("there is no command or file called %q; did you mean %q?", word, command.Name)
		}
	}
	return nil
}

// isWithin reports whether that many slips of one letter turn a into b.
func isWithin(slips int, a, b string) bool {
	switch {
	case slips < 0 || a == "" || b == "":
		return len(a)+len(b) <= slips
	case a[0] == b[0]:
		return isWithin(slips, a[1:], b[1:])
	}
	return isWithin(slips-1, a[1:], b) || isWithin(slips-1, a, b[1:]) || isWithin(slips-1, a[1:], b[1:])
}

func exists(file string) bool {
	_, err := os.Stat(file)
	return err == nil
}

// fullVersion adds the commit that the program was built from, if that is known.
func fullVersion() string {
	const shortCommit = 7
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return fmt.Sprintf("%s (%.*s)", version, shortCommit, setting.Value)
			}
		}
	}
	return version
}
