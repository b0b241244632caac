package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/text"
	"gridlisp/cmd/gridlisp/internal/batch"
	"gridlisp/cmd/gridlisp/internal/options"
	"gridlisp/cmd/gridlisp/internal/process"
	"gridlisp/cmd/gridlisp/internal/puzzles"
)

func newCheckCommand(l *options.Global) *cobra.Command {
	command := &cobra.Command{
		Use:   "check FILE...",
		Short: "Say whether each puzzle is well formed, and has no, one or several solutions",
		Long: `Say of each puzzle whether it is well formed, and has no, one or several solutions.
A Flow grid of up to 1,024 cells is also rated easy, medium or hard.

The exit status is 0 if all have a solution, 1 if one has none or is out of time,
and 2 if a file does not load or a puzzle is malformed.`,
		Example: "  gridlisp check my-grids.lisp",
		Args:    options.NeedsFiles,
	}
	s := puzzles.NewSolving(command, l)
	command.RunE = func(_ *cobra.Command, files []string) error {
		ctx, stop := process.Interruptible()
		defer stop()
		newSolver, err := s.ChooseSolver(ctx, "", nil)
		if err != nil {
			return err
		}
		entries := s.Load(ctx, files)
		return batch.Run(ctx, len(entries), s.Jobs, func() batch.Task {
			solve := newSolver()
			return func(ctx context.Context, i int, buffer []byte) batch.Outcome {
				e := entries[i]
				if e.Entry != nil && e.Failure != nil {
					buffer = fmt.Appendf(buffer, "%s:%d: malformed\n", text.Printable(e.File), e.Line)
				}
				if e.Failure != nil {
					return batch.Refused(buffer, e.Failure)
				}
				if _, canCount := e.Puzzle.(grid.Counter); canCount { // within the same time
					var cancel context.CancelFunc
					ctx, cancel = s.Limited(ctx)
					defer cancel()
				}
				a, err := solve(ctx, e.Entry)
				if err != nil {
					return batch.Refused(buffer, err)
				}
				verdict, status := countSolutions(ctx, a, s.SolverMemory())
				return batch.Outcome{Output: fmt.Appendf(puzzles.AppendHeading(buffer, e.Entry), "well formed, %s\n", verdict), Status: status}
			}
		})
	}
	return command
}

// countSolutions starts from an answer, since solving is quicker than counting and gives reasons.
func countSolutions(ctx context.Context, a puzzles.Answer, memory int) (verdict string, status int) {
	counter, canCount := a.Puzzle.(grid.Counter)
	switch {
	case a.Status == grid.Unsolvable && a.Reason != "":
		return "no solution: " + a.Reason, process.Failed
	case a.Status == grid.Unsolvable:
		return "no solution", process.Failed
	case a.Status != grid.Solved || !canCount:
		return a.Words(), a.ExitStatus()
	}
	count, err := counter.Count(ctx, 2, &grid.Solver{MaxMemory: memory})
	if err != nil {
		return "solvable, but the count is unknown: the search ran out of time or gave up", process.Failed
	} else if verdict = "several solutions"; count.Int64() == 1 {
		verdict = "one solution"
	}
	if rated, ok := a.Puzzle.(grid.Rated); ok {
		verdict = strings.TrimSuffix(verdict+", "+rated.Rating(ctx), ", ")
	}
	return verdict, process.OK
}
