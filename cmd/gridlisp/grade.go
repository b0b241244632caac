package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"gridlisp/builtins/marking"
	"gridlisp/cmd/gridlisp/internal/batch"
	"gridlisp/cmd/gridlisp/internal/options"
	"gridlisp/cmd/gridlisp/internal/process"
	"gridlisp/cmd/gridlisp/internal/puzzles"
	"gridlisp/cmd/gridlisp/internal/worker"
	"gridlisp/interp/machine"
	"gridlisp/prelude"
)

type grading struct {
	*options.Global
	command       *cobra.Command
	timeout       options.TimeLimit
	jobs          int
	only          []string
	sort          string
	asCSV, asJSON bool
	failure       int // the exit status if a test fails
}

func newGrading(l *options.Global, command *cobra.Command) *grading {
	return &grading{Global: l, command: command, timeout: options.TimeLimit(marking.DefaultTimeout), jobs: runtime.GOMAXPROCS(0)}
}

func newGradeCommand(l *options.Global) *cobra.Command {
	command := &cobra.Command{
		Use:   "grade ASSIGNMENT SUBMISSION...",
		Short: "Mark submissions with an assignment's tests",
		Long: `Run the tests in ASSIGNMENT on each SUBMISSION, and print a row of marks for each.
A submission is a file, or a folder with a main.lisp or just one Lisp file. It runs restricted and
alone, with 1GB unless --max-memory says otherwise. For a single submission, the failures are shown too.

The exit status is 0 whatever the marks are, and 2 if the assignment is broken or a submission is missing.`,
		Example: `  gridlisp grade assignment.lisp my-answers.lisp
  gridlisp grade --csv assignment.lisp handed-in/* > marks.csv`,
	}
	g, flags := newGrading(l, command), command.Flags()
	flags.BoolVar(&g.asCSV, "csv", false, "print a spreadsheet, with a column for each test")
	flags.BoolVar(&g.asJSON, "json", false, "print a line for each submission, in the shape of Gradescope's results.json")
	flags.StringArrayVar(&g.only, "test", nil, "run only the test `NAME`; may be repeated")
	flags.StringVar(&g.sort, "sort", "", "order the rows by the measure `NAME`, the least first")
	flags.Var(&g.timeout, "timeout", "the processor `TIME` allowed for each form of a submission, and for each test; 0 for no limit")
	flags.VarP(options.Number(&g.jobs), "jobs", "j", "mark `N` submissions at once")
	command.RunE = func(_ *cobra.Command, files []string) error {
		switch {
		case len(files) < 2:
			return errors.New("grade needs an assignment, and then one or more submissions")
		case g.asCSV && g.asJSON:
			return errors.New("give --csv or --json, but not both")
		case g.jobs < 1:
			return errors.New("--jobs must be 1 or more")
		case worker.IsWorker():
			return worker.Serve(g.rules())
		}
		ctx, stop := process.Interruptible()
		defer stop()
		a, err := g.examine(ctx, files[0])
		return g.mark(ctx, a, err, files[1:])
	}
	return command
}

func (g *grading) rules() marking.Rules {
	config := g.InterpConfig(nil, nil)
	if !g.command.Flags().Changed("max-memory") {
		config.MaxMemory = marking.DefaultMemory
	}
	return marking.Rules{New: prelude.New, Config: config, Timeout: time.Duration(g.timeout),
		Only: g.only, Repeatable: g.asJSON, Delegate: worker.Delegate}
}

func (g *grading) examine(ctx context.Context, file string) (*marking.Assignment, error) {
	data, folder, err := puzzles.ReadInput(ctx, file)
	if err != nil {
		return new(marking.Assignment), err
	}
	a, err := marking.Examine(ctx, g.rules(), marking.Source{File: []byte(file), Folder: []byte(folder), Text: data})
	if err != nil {
		return a, err
	}
	seen := map[string]bool{}
	for _, name := range (marking.CSV{Tests: a.Tests, Measures: a.Columns()}).Columns() {
		if g.asCSV && seen[name] {
			return a, fmt.Errorf("%s: the test or measure %s has the name of another column; rename it", file, name)
		}
		seen[name] = true
	}
	if i := slices.IndexFunc(a.Measures, func(name string) bool { return strings.EqualFold(name, g.sort) }); i >= 0 {
		g.sort = a.Measures[i]
	} else if g.sort != "" && !slices.Contains(a.Measures, "") {
		return a, fmt.Errorf("%s: there is no measure called %s", file, g.sort)
	}
	return a, nil
}

// expandPatterns does what a shell has left undone, as those of Windows do.
func expandPatterns(names []string) (all []string) {
	for _, name := range names {
		matches, _ := filepath.Glob(name)
		matches = slices.DeleteFunc(matches, func(match string) bool { return strings.HasPrefix(filepath.Base(match), ".") })
		if _, err := os.Stat(name); err == nil || len(matches) == 0 {
			matches = []string{name}
		}
		all = append(all, matches...)
	}
	return all
}

func (g *grading) layout(a *marking.Assignment, submissions []string, class []*marking.Marks) marking.Layout {
	if g.asCSV {
		return marking.CSV{Tests: a.Tests, Measures: a.Columns(class...)}
	} else if g.asJSON {
		return marking.JSON{Measures: a.Columns(class...)}
	}
	return marking.NewTable(submissions, a.Columns(class...))
}

// mark prints the marks, or else why the assignment is broken.
func (g *grading) mark(ctx context.Context, a *marking.Assignment, broken error, submissions []string) error {
	fmt.Fprint(os.Stderr, a.Printed)
	if submissions = expandPatterns(submissions); broken != nil {
		why := []marking.Failure{{Text: "The assignment is broken. Please tell your teacher.\n" + machine.Visible(broken.Error())}}
		for i := 0; i < len(submissions) && g.asJSON && ctx.Err() == nil; i++ {
			fmt.Print(marking.JSON{}.Row(&marking.Marks{Submission: submissions[i], Faults: why}))
		}
		return process.Refuse(cmp.Or(context.Cause(ctx), broken))
	}
	// The rows come as they are ready, unless their order or their columns depend on all of them.
	layout, waits := g.layout(a, submissions, nil), g.sort != "" || slices.Contains(a.Measures, "")
	if !waits {
		fmt.Print(layout.Header()) // the rows will meet any error too
	}
	class := make([]*marking.Marks, len(submissions))
	// More workers than cores would gain nothing, and slow the searches that a test gives a :TIMEOUT.
	err := batch.Run(ctx, len(submissions), min(g.jobs, runtime.GOMAXPROCS(0)), func() batch.Task {
		return func(ctx context.Context, i int, buffer []byte) (o batch.Outcome) {
			m, err := a.Mark(ctx, submissions[i])
			if err != nil {
				return batch.Refused(buffer, err)
			}
			if class[i] = m; !waits {
				o.Output = append(buffer, layout.Row(m)...)
			}
			if slices.ContainsFunc(m.Results, func(r marking.Result) bool { return !r.Passed }) {
				o.Status = g.failure
			}
			return o
		}
	})
	class = slices.DeleteFunc(class, func(m *marking.Marks) bool { return m == nil })
	var rest strings.Builder
	if waits {
		marking.Rank(class, g.sort)
		layout = g.layout(a, submissions, class)
		rest.WriteString(layout.Header())
		for _, m := range class {
			rest.WriteString(layout.Row(m))
		}
	}
	if !g.asCSV && !g.asJSON {
		rest.WriteString(marking.Summary(class))
	}
	if _, failure := os.Stdout.WriteString(rest.String()); failure != nil && waits {
		return failure
	}
	return err
}
