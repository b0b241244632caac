package main

import (
	"context"
	"fmt"

	"gridlisp/builtins/games"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/grid/text"

	"github.com/spf13/cobra"
)

func newCheckCommand(l *limits) *cobra.Command {
	command := &cobra.Command{
		Use:   "check FILE...",
		Short: "Say whether each puzzle is well formed, and has no, one or several solutions",
		Long: `Say of each puzzle whether it is well formed, and has no, one or several solutions.
A Flow grid of up to 1,024 cells is also rated easy, medium or hard.

The exit status is 0 if all have a solution, 1 if one has none or is out of time,
and 2 if a file does not load or a puzzle is malformed.`,
		Example: "  gridlisp check my-grids.lisp",
		Args:    needsFiles,
	}
	s := newSolving(command, l)
	command.RunE = func(_ *cobra.Command, files []string) error {
		ctx, stop := interruptible()
		defer stop()
		entries := s.load(ctx, files)
		return runBatch(ctx, len(entries), s.jobs, func() task {
			solve := s.newNativeSolver()
			return func(ctx context.Context, i int, buffer []byte) outcome {
				e := entries[i]
				if e.Entry != nil && e.err != nil {
					buffer = fmt.Appendf(buffer, "%s:%d: malformed\n", text.Printable(e.File), e.Line)
				}
				if e.err != nil {
					return badInput(buffer, e.err)
				}
				verdict, status := s.judge(ctx, e.Entry, solve)
				return outcome{output: fmt.Appendf(appendHeading(buffer, e.Entry), "well formed, %s\n", verdict), status: status}
			}
		})
	}
	return command
}

// judge solves a puzzle before it counts, since solving is quicker and gives reasons.
func (s *solving) judge(ctx context.Context, p *games.Entry, solve solver) (verdict string, status int) {
	counter, canCount := p.Puzzle.(grid.Counter)
	if canCount {
		var cancel context.CancelFunc
		ctx, cancel = s.limited(ctx)
		defer cancel()
	}
	a, err := solve(ctx, p)
	switch {
	case err != nil:
		return err.Error(), exitBadInput
	case a.Status == grid.Unsolvable && a.Reason != "":
		return "no solution: " + a.Reason, exitFailed
	case a.Status == grid.Unsolvable:
		return "no solution", exitFailed
	case a.Status != grid.Solved || !canCount:
		return a.words(), a.exitStatus()
	}
	switch count, err := counter.Count(ctx, 2, &grid.Solver{Rules: s.rules, MaxMemory: s.solverMemory()}); {
	case err != nil:
		return "solvable, but the count is unknown: the search ran out of time or gave up", exitFailed
	case count.Int64() == 1:
		return "one solution" + s.rating(ctx, p.Puzzle), exitOK
	}
	return "several solutions" + s.rating(ctx, p.Puzzle), exitOK
}

// rating returns a puzzle's difficulty after a comma, if it has one.
func (s *solving) rating(ctx context.Context, p grid.Puzzle) string {
	if rated, ok := p.(grid.Rated); ok {
		if word := rated.Rating(ctx, s.rules); word != "" {
			return ", " + word
		}
	}
	return ""
}
