package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"gridlisp/builtins/binding"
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
				verdict, status := countSolutions(ctx, s, e.Entry, solve)
				return batch.Outcome{Output: fmt.Appendf(puzzles.AppendHeading(buffer, e.Entry), "well formed, %s\n", verdict), Status: status}
			}
		})
	}
	return command
}

// countSolutions solves a puzzle before it counts, since solving is quicker and gives reasons.
func countSolutions(ctx context.Context, s *puzzles.Solving, p *binding.Entry, solve puzzles.Solver) (verdict string, status int) {
	counter, canCount := p.Puzzle.(grid.Counter)
	if canCount {
		var cancel context.CancelFunc
		ctx, cancel = s.Limited(ctx)
		defer cancel()
	}
	a, err := solve(ctx, p)
	switch {
	case err != nil:
		return err.Error(), process.BadInput
	case a.Status == grid.Unsolvable && a.Reason != "":
		return "no solution: " + a.Reason, process.Failed
	case a.Status == grid.Unsolvable:
		return "no solution", process.Failed
	case a.Status != grid.Solved || !canCount:
		return a.Words(), a.ExitStatus()
	}
	switch count, err := counter.Count(ctx, 2, &grid.Solver{MaxMemory: s.SolverMemory()}); {
	case err != nil:
		return "solvable, but the count is unknown: the search ran out of time or gave up", process.Failed
	case count.Int64() == 1:
		return "one solution" + rating(ctx, p.Puzzle), process.OK
	}
	return "several solutions" + rating(ctx, p.Puzzle), process.OK
}

// rating returns a puzzle's difficulty after a comma, if it has one.
func rating(ctx context.Context, p grid.Puzzle) string {
	if rated, ok := p.(grid.Rated); ok {
		if word := rated.Rating(ctx); word != "" {
			return ", " + word
		}
	}
	return ""
}
