package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strconv"

	"github.com/urfave/cli/v3"

	"gridlisp/cmd/gridlisp/internal/learn"
)

func newLearnCommand(l *limits) *cli.Command {
	var list, reset bool
	command := &cli.Command{
		Name:      "learn",
		ArgsUsage: "[LESSON]",
		Usage:     "Learn Lisp in short interactive lessons",
		Description: `Learn teaches Lisp at the prompt, from a first call to a search strategy of your own.
It starts at the first lesson that you have not finished, or at the number LESSON.`,
		UsageText: `  gridlisp learn
  gridlisp learn --list
  gridlisp learn 8`,
		ArgValidator: takesOneAtMost,
		Action: func(_ context.Context, command *cli.Command) error {
			args := command.Args().Slice()
			number := 0
			if len(args) > 0 {
				if number, _ = strconv.Atoi(args[0]); number < 1 {
					return fmt.Errorf("%q is not the number of a lesson; --list shows them", args[0])
				}
			}
			var progress learn.Progress
			if folder, err := stateFolder(); err == nil {
				progress = learn.Progress(filepath.Join(folder, "lessons.json"))
			}
			if reset {
				return progress.Reset()
			}
			s := newSession(l, nil)
			return s.end(s.teach(progress, number, list))
		},
	}
	addFlags(command,
		&cli.BoolFlag{Name: "list", Destination: &list, Usage: "list the lessons, and mark the finished ones"},
		&cli.BoolFlag{Name: "reset", Destination: &reset, Usage: "forget which lessons are finished"})
	return command
}

func (s *session) teach(progress learn.Progress, number int, onlyList bool) error {
	var tutor *learn.Tutor
	var refusal error
	err := s.do(func() {
		if tutor = learn.NewTutor(s.Interp, progress, wantsColor(os.Stdout)); onlyList {
			tutor.List()
		} else {
			refusal = tutor.Start(number)
		}
	})
	if err = cmp.Or(err, refusal); err != nil || onlyList {
		return err
	}
	return s.converse(dialogue{prompt: tutor.Prompt, intercept: tutor.Obey, observe: tutor.Observe, finished: tutor.Over})
}
