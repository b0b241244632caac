package main

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"gridlisp/builtins/lisp/system"
	"gridlisp/cmd/gridlisp/internal/options"
	"gridlisp/cmd/gridlisp/internal/puzzles"
	"gridlisp/cmd/gridlisp/internal/repl"
	"gridlisp/interp/reader"
)

func newRootCommand() *cobra.Command {
	l := &options.Global{MaxMemory: 4 << 30}
	var steps []repl.Step
	var interactive bool
	var timeout options.TimeLimit
	var looking repl.DebugFlags
	root := &cobra.Command{
		Use:   "gridlisp [FILE [ARG...]]",
		Short: "A small Common Lisp whose data are game grids",
		Long: `gridlisp is a small Common Lisp whose data are game grids:
Flow puzzles, GameLand maps and games of your own.

With no arguments it gives you a prompt. With a FILE it runs that script,
which finds the ARGs in *args*. Flags go before the FILE.`,
		Example: `  gridlisp
  gridlisp homework.lisp
  gridlisp -l flow-grid-examples -e '(length (grids))'
  gridlisp solve flow-grid-examples`,
		Version: fullVersion(),
		Args:    cobra.ArbitraryArgs,
		// Beside the subcommands, the first word may be a script.
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault),
		SilenceErrors:     true, // run reports them, and chooses the status
		SilenceUsage:      true,
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) > 0 {
				if err := mistypedCommand(command, args[0]); err != nil {
					return err
				}
				steps, args = append(steps, repl.Step{File: args[0]}), args[1:]
			}
			s := repl.NewTerminal(l, args)
			s.TimeLimit, s.Debugging = timeout, looking
			return s.End(s.RunSteps(steps, interactive || len(steps) == 0))
		},
	}
	flags := root.Flags()
	flags.SetInterspersed(false) // what follows a script is its own
	flags.FuncP("eval", "e", "evaluate `FORM` and print its values; repeatable", func(text string) error {
		steps = append(steps, repl.Step{Forms: text})
		return nil
	})
	flags.FuncP("load", "l", "load `FILE`; repeatable, in order with -e", func(file string) error {
		steps = append(steps, repl.Step{File: file})
		return nil
	})
	flags.BoolVarP(&interactive, "interactive", "i", false, "stay at the prompt afterwards")
	looking.AddTo(flags)
	flags.Var(&timeout, "timeout", "end a script, or an entry at the prompt, that runs for longer than `TIME`")
	root.PersistentFlags().BoolVar(&l.Safe, "safe", false, "run scripts and -l files in restricted mode, where they cannot change files")
	root.PersistentFlags().Func("allow-read", "let restricted code and puzzle files read below `DIR`; repeatable", func(folder string) error {
		if info, err := os.Stat(folder); err != nil || !info.IsDir() {
			return errors.New("there is no such folder")
		}
		l.AllowRead = append(l.AllowRead, folder)
		return nil
	})
	root.MarkPersistentFlagDirname("allow-read")
	root.PersistentFlags().Func("feature", "add `NAME` to *features*, so that code under #+NAME is read; repeatable", func(name string) error {
		l.Features = append(l.Features, strings.TrimPrefix(name, ":"))
		return nil
	})
	root.PersistentFlags().Var(&l.MaxMemory, "max-memory", "limit the heap to `SIZE`, such as 512MB")
	root.PersistentFlags().Func("encoding", "the `NAME` of the encoding of files and standard input, such as windows-1251 (default utf-8)", func(name string) (err error) {
		l.Encoding, err = reader.EncodingNamed(name)
		return err
	})
	root.SetFlagErrorFunc(options.SuggestFlag)
	root.AddCommand(newSolveCommand(l), newCheckCommand(l), newConvertCommand(l), newGenerateCommand(),
		newLintCommand(l), newCompareCommand(l), newTestCommand(l), newGradeCommand(l), newPlayCommand(l), newLearnCommand(l), newDocCommand(l),
		newLSPCommand(l))
	root.SetHelpCommand(&cobra.Command{Use: "help [COMMAND]", Short: "Explain a command", RunE: func(_ *cobra.Command, args []string) error {
		command, rest, _ := root.Find(args)
		if len(rest) > 0 {
			return fmt.Errorf("there is no command called %q", rest[0])
		}
		return command.Help()
	}})
	return root
}

// mistypedCommand returns an error if a word names no file, and is nearly a subcommand.
func mistypedCommand(root *cobra.Command, word string) error {
	if word == "" || strings.ContainsAny(word, `./\`) || puzzles.Exists(word) || puzzles.Exists(word+".lisp") {
		return nil
	}
	var names []string
	for _, command := range root.Commands() {
		names = append(names, command.Name())
	}
	if meant := options.Likeliest(word, names); meant != "" {
		return fmt.Errorf("there is no command or file called %q; did you mean %q?", word, meant)
	}
	return nil
}

// fullVersion adds the commit that the program was built from, if that is known.
func fullVersion() string {
	const shortCommit = 7
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return fmt.Sprintf("%s (%.*s)", system.Version, shortCommit, setting.Value)
			}
		}
	}
	return system.Version
}
