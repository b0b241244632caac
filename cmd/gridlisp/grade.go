package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"gridlisp/builtins/lisp/teaching"
	"gridlisp/cmd/gridlisp/internal/batch"
	"gridlisp/cmd/gridlisp/internal/marking"
	"gridlisp/cmd/gridlisp/internal/options"
	"gridlisp/cmd/gridlisp/internal/process"
	"gridlisp/cmd/gridlisp/internal/puzzles"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/machine"
)

// gradeMemory is each submission's heap, unless the user says otherwise. Several may fill theirs at once.
const gradeMemory = 1 << 30

type grading struct {
	*options.Global
	timeout       options.TimeLimit
	jobs          int
	asCSV, asJSON bool
}

func newGradeCommand(l *options.Global) *cobra.Command {
	g := &grading{Global: l, timeout: options.TimeLimit(10 * time.Second), jobs: runtime.GOMAXPROCS(0)}
	command := &cobra.Command{
		Use:   "grade ASSIGNMENT SUBMISSION...",
		Short: "Mark submissions with an assignment's tests",
		Long: `Run the tests in ASSIGNMENT on each SUBMISSION, and print a row of marks for each.
A submission is a file, or a folder with a main.lisp. It runs restricted and alone, with
1GB unless --max-memory says otherwise. For a single submission, the failures are shown too.

The exit status is 0 whatever the marks are, and 2 if the assignment is broken.`,
		Example: `  gridlisp grade assignment.lisp my-answers.lisp
  gridlisp grade --csv assignment.lisp handed-in/* > marks.csv`,
	}
	flags := command.Flags()
	flags.BoolVar(&g.asCSV, "csv", false, "print a spreadsheet, with a column for each test")
	flags.BoolVar(&g.asJSON, "json", false, "print a line for each submission, in the shape of Gradescope's results.json")
	flags.Var(&g.timeout, "timeout", "the processor `TIME` allowed for loading a submission, and for each test; 0 for no limit")
	flags.VarP(options.Number(&g.jobs), "jobs", "j", "mark `N` submissions at once")
	command.RunE = func(_ *cobra.Command, files []string) error {
		if !command.Flags().Changed("max-memory") {
			l.MaxMemory = gradeMemory
		}
		switch {
		case len(files) < 2:
			return errors.New("grade needs an assignment, and then one or more submissions")
		case g.asCSV && g.asJSON:
			return errors.New("give --csv or --json, but not both")
		case g.jobs < 1:
			return errors.New("--jobs must be 1 or more")
		case marking.IsWorker():
			return marking.Work(g.rules())
		}
		ctx, stop := process.Interruptible()
		defer stop()
		a, err := g.examine(ctx, files[0])
		if err = cmp.Or(context.Cause(ctx), err); err != nil {
			return process.Refuse(err)
		}
		return g.mark(ctx, a, files[1:])
	}
	return command
}

func (g *grading) rules() marking.Rules {
	return marking.Rules{Timeout: time.Duration(g.timeout), Repeatable: g.asJSON, NewInterp: func(output io.Writer) *machine.Interp {
		config := g.InterpConfig(nil, output)
		config.Stderr, config.Restricted = output, true
		return session.NewInterp(config)
	}}
}

func (g *grading) examine(ctx context.Context, file string) (*marking.Assignment, error) {
	data, folder, err := puzzles.ReadInput(ctx, file)
	if err != nil {
		return nil, err
	}
	a := &marking.Assignment{File: file, Folder: []byte(folder), Text: data}
	err = a.Examine(ctx, g.rules(), os.Stderr)
	if failure, ok := errors.AsType[*machine.Error](err); err != nil && (!ok || failure.Place.Line == 0) {
		err = fmt.Errorf("%s: %s", file, teaching.Explain(err))
	}
	for _, test := range a.Tests {
		if g.asCSV && slices.Contains(marking.CSVColumns, test.Name) {
			return nil, fmt.Errorf("%s: the test %s has the name of another column; rename it", file, test.Name)
		}
	}
	return a, err
}

func (g *grading) mark(ctx context.Context, a *marking.Assignment, submissions []string) error {
	table := marking.NewTable(submissions)
	header, appendRow := table.Header(), table.AppendRow
	if g.asCSV {
		header, appendRow = a.CSVHeader(), func(out []byte, m *marking.Marks) []byte { return m.AppendCSV(out) }
	} else if g.asJSON {
		header, appendRow = nil, func(out []byte, m *marking.Marks) []byte { return m.AppendJSON(out) }
	}
	os.Stdout.Write(header) // the rows will meet any error too
	class := make([]*marking.Marks, len(submissions))
	// More workers than cores would gain nothing, and slow the searches that a test gives a :TIMEOUT.
	err := batch.Run(ctx, len(submissions), min(g.jobs, runtime.GOMAXPROCS(0)), func() batch.Task {
		return func(ctx context.Context, i int, buffer []byte) batch.Outcome {
			m, err := a.Mark(ctx, submissions[i])
			if err != nil {
				return batch.Refused(buffer, err)
			}
			class[i] = m
			return batch.Outcome{Output: appendRow(buffer, m), Err: m.Unread}
		}
	})
	if !g.asCSV && !g.asJSON {
		os.Stdout.Write(marking.Summary(slices.DeleteFunc(class, func(m *marking.Marks) bool { return m == nil })))
	}
	return err
}
