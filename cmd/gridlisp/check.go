package main

import (
	"context"
	"fmt"

	"github.com/urfave/cli/v3"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/puzzles"
)

func newCheckCommand(l *limits) *cli.Command {
	command := &cli.Command{
		Name:      "check",
		ArgsUsage: "FILE...",
		Usage:     "Say whether each puzzle is well formed, and has no, one or several solutions",
		Description: `Say of each puzzle whether it is well formed, and has no, one or several solutions.

The exit status is 0 if all have a solution, 1 if one has none or is out of time,
and 2 if a file does not load or a puzzle is malformed.`,
		UsageText:    "  gridlisp check my-grids.lisp",
		ArgValidator: needsFiles,
	}
	s := newSolving(command, l)
	command.Action = func(context.Context, *cli.Command) error {
		files := command.Args().Slice()
		ctx, stop := interruptible()
		defer stop()
		entries := s.load(ctx, files)
		return runBatch(ctx, len(entries), s.jobs, func() task {
			solve := s.newNativeSolver()
			return func(ctx context.Context, i int, buffer []byte) outcome {
				e := entries[i]
				if e.Puzzle != nil && e.err != nil {
					buffer = fmt.Appendf(buffer, "%s:%d: malformed\n", e.File, e.Line)
				}
				if e.err != nil {
					return badInput(buffer, e.err)
				}
				verdict, status := s.judge(ctx, e.Puzzle, solve)
				return outcome{output: fmt.Appendf(appendHeading(buffer, e.Puzzle), "well formed, %s\n", verdict), status: status}
			}
		})
	}
	return command
}

// judge solves a puzzle before it counts, since solving is quicker and gives reasons.
func (s *solving) judge(ctx context.Context, p *puzzles.Puzzle, solve solver) (verdict string, status int) {
	if p.Map == nil {
		var cancel context.CancelFunc
		ctx, cancel = s.limited(ctx)
		defer cancel()
	}
	a, err := solve(ctx, p)
	switch {
	case err != nil:
		return err.Error(), exitBadInput
	case a.status == unsolvable && a.reason != "":
		return "no solution: " + a.reason, exitFailed
	case a.status == unsolvable:
		return "no solution", exitFailed
	case a.status != solved || p.Map != nil:
		return string(appendVerdict(nil, &a)), a.exitStatus()
	}
	switch count, err := flow.Count(ctx, p.Grid.Grid, 2, flow.Options{NoFill: s.noFill}); {
	case err != nil:
		return "solvable, but the count is unknown: the search ran out of time or gave up", exitFailed
	case count.Int64() == 1:
		return "one solution", exitOK
	}
	return "several solutions", exitOK
}
