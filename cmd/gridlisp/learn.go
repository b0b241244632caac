package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strconv"

	"github.com/spf13/cobra"

	"gridlisp/cmd/gridlisp/internal/options"
	"gridlisp/cmd/gridlisp/internal/process"
	"gridlisp/cmd/gridlisp/internal/repl"
	"gridlisp/cmd/internal/learn"
	"gridlisp/cmd/internal/session"
)

func newLearnCommand(l *options.Global) *cobra.Command {
	var list, reset bool
	command := &cobra.Command{
		Use:   "learn [LESSON]",
		Short: "Learn Lisp in short interactive lessons",
		Long: `Learn teaches Lisp at the prompt, from a first call to a search strategy of your own.
It starts at the first lesson that you have not finished, or at the number LESSON.`,
		Example: `  gridlisp learn
  gridlisp learn --list
  gridlisp learn 8`,
		Args: options.TakesOneAtMost,
		RunE: func(command *cobra.Command, args []string) error {
			number := 0
			if len(args) > 0 {
				if number, _ = strconv.Atoi(args[0]); number < 1 {
					return fmt.Errorf("%q is not the number of a lesson; --list shows them", args[0])
				}
			}
			var progress learn.Progress
			if folder, err := process.StateFolder(); err == nil {
				progress = learn.Progress(filepath.Join(folder, "lessons.json"))
			}
			if reset {
				return progress.Reset()
			}
			s := repl.NewTerminal(l, nil)
			return s.End(teach(s, progress, number, list))
		},
	}
	command.Flags().BoolVar(&list, "list", false, "list the lessons, and mark the finished ones")
	command.Flags().BoolVar(&reset, "reset", false, "forget which lessons are finished")
	return command
}

func teach(s *repl.Terminal, progress learn.Progress, number int, onlyList bool) error {
	var tutor *learn.Tutor
	var refusal error
	err := s.Do(func() {
		if tutor = learn.NewTutor(s.Interp, progress, process.WantsColor(os.Stdout)); onlyList {
			tutor.List()
		} else {
			refusal = tutor.Start(number)
		}
	})
	if err = cmp.Or(err, refusal); err != nil || onlyList {
		return err
	}
	return s.RunPrompt(session.Hooks{Prompt: tutor.Prompt, Intercept: tutor.Obey, Observe: tutor.Observe, Finished: tutor.Over})
}
