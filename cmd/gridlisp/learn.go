package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"gridlisp/cmd/gridlisp/internal/options"
	"gridlisp/cmd/gridlisp/internal/process"
	"gridlisp/cmd/gridlisp/internal/repl"
	"gridlisp/cmd/internal/learn"
	"gridlisp/interp/machine"
)

func newLearnCommand(l *options.Global) *cobra.Command {
	command := &cobra.Command{
		Use:   "learn [FILE|FOLDER] [LESSON]",
		Short: "Learn Lisp in short interactive lessons",
		Long: `Learn teaches Lisp at the prompt, from a first call to a game and a language of your own.
It starts at the first lesson that you have not finished, or at the number LESSON.
FILE is a lesson that a teacher has written, and FOLDER holds several.`,
		Example: `  gridlisp learn
  gridlisp learn 8
  gridlisp learn --verify my-lessons`,
	}
	list := command.Flags().Bool("list", false, "list the lessons, and mark the finished ones")
	reset := command.Flags().Bool("reset", false, "forget which lessons are finished")
	verify := command.Flags().Bool("verify", false, "play each exercise's :answer and :wrong answers, and report any that is misjudged")
	command.MarkFlagsMutuallyExclusive("list", "reset", "verify")
	command.RunE = func(_ *cobra.Command, paths []string) error {
		number := 0
		if last := len(paths) - 1; last >= 0 && strings.Trim(paths[last], "0123456789") == "" {
			if number, _ = strconv.Atoi(paths[last]); number < 1 {
				return fmt.Errorf("%q is not the number of a lesson; --list shows them", paths[last])
			}
			paths = paths[:last]
		}
		var progress learn.Progress
		if folder, err := process.StateFolder(); err == nil {
			progress = learn.Progress(filepath.Join(folder, "lessons.json"))
		}
		s := repl.NewTerminal(l, nil)
		var tutor *learn.Tutor
		var refusal error
		err := s.Do(func() {
			switch {
			case *verify:
				refusal = verifyLessons(s, learn.Lessons(s.Interp, paths...))
			case *reset:
				refusal = progress.Of(paths...).Reset(learn.Lessons(s.Interp, paths...))
			case *list:
				learn.NewTutor(s.Interp, progress, false, paths...).List()
			default:
				again := strings.Join(append([]string{"gridlisp learn"}, paths...), " ")
				tutor = learn.NewTutor(s.Interp, progress, process.WantsColor(os.Stdout), paths...)
				tutor.Way.Resume = `"` + again + `"`
				tutor.Way.Onward = `"` + again + " 1\" repeats the first.\nFrom here, run \"gridlisp\" and type (help)."
				refusal = tutor.Start(number)
			}
		})
		if err != nil {
			return s.End(process.Refuse(err))
		} else if refusal != nil || tutor == nil {
			return s.End(refusal)
		}
		return s.End(s.RunPrompt(tutor.Hooks()))
	}
	return command
}

func verifyLessons(s *repl.Terminal, lessons []learn.Lesson) (status error) {
	for _, lesson := range lessons {
		faults := lesson.Verify(s.Context(), s.Config)
		if s.StopIfCancelled(); len(faults) == 0 {
			fmt.Printf("%s: every answer is judged rightly\n", machine.Visible(lesson.Title))
		}
		for _, fault := range faults {
			process.Report(fault)
			status = process.Exit(process.Failed)
		}
	}
	return status
}
