package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"gridlisp/builtins/binding"
	"gridlisp/builtins/flow"
	"gridlisp/builtins/flow/formats"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/puzzlefile"
	"gridlisp/cmd/gridlisp/internal/batch"
	"gridlisp/cmd/gridlisp/internal/options"
	"gridlisp/cmd/gridlisp/internal/process"
	"gridlisp/cmd/gridlisp/internal/puzzles"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/machine"
)

func newConvertCommand(l *options.Global) *cobra.Command {
	command := &cobra.Command{
		Use:   "convert --to lisp|text|url FILE...",
		Short: "Rewrite puzzles in the exchange format, as text or as addresses",
		Long: `Rewrite puzzles on standard output. Lisp is the exchange format, which any Common Lisp
can load. Text is bare rows: . is empty, + is a bridge, and a blank line parts puzzles.
A URL is an address at puzz.link, where cells may stay empty; a grid that only then
has a solution is refused, unless you say --no-fill.`,
		Example: `  gridlisp convert --to lisp levels.csv > levels.lisp
  gridlisp convert --to text flow-grid-examples`,
		Args: options.NeedsFiles,
	}
	in := puzzles.NewLoader(command, l)
	var format string
	options.AddChoice(command, &format, "to", "the format to write: `lisp|text|url`", "lisp", "text", "url")
	command.Flags().BoolVar(&in.Rules.NoFill, "no-fill", false, "write an address even if that changes whether the grid is solvable")
	command.RunE = func(_ *cobra.Command, files []string) error {
		if format == "" {
			return errors.New("convert needs --to lisp, --to text or --to url")
		} else if in.Rules.NoFill && format != "url" {
			return errors.New("--no-fill goes only with --to url")
		}
		ctx, stop := process.Interruptible()
		defer stop()
		write := func(_ context.Context, p *binding.Entry) (string, error) {
			return puzzlefile.Write(p.Puzzle, p.Title())
		}
		between := "\n"
		switch format {
		case "lisp":
			write = newLispWriter(l)
		case "url":
			write, between = newAddressWriter(in), ""
		}
		entries, gap := in.Load(ctx, files), ""
		return batch.Run(ctx, len(entries), 1, func() batch.Task {
			return puzzles.EachPuzzle(entries, func(ctx context.Context, e puzzles.Input, buffer []byte) batch.Outcome {
				text, err := write(ctx, e.Entry)
				if err != nil {
					return batch.Refused(buffer, fmt.Errorf("%s:%d: %w", e.File, e.Line, err))
				}
				buffer, gap = append(append(buffer, gap...), text...), between
				return batch.Outcome{Output: buffer}
			})
		})
	}
	return command
}

func newAddressWriter(in *puzzles.Loader) func(context.Context, *binding.Entry) (string, error) {
	solver := &grid.Solver{MaxMemory: in.SolverMemory()}
	return func(ctx context.Context, e *binding.Entry) (string, error) {
		p, ok := e.Puzzle.(*flow.Puzzle)
		if !ok {
			return "", errors.New("an address holds only a Flow grid; use --to text for this puzzle")
		}
		address, err := formats.Address(p)
		ctx, cancel := in.Limited(ctx)
		defer cancel()
		if err != nil || !p.Fills(p.Rules.Options) || p.Solve(ctx, solver).Status == grid.Solved {
			return address + "\n", err
		} else if p.Rules.NoFill = true; p.Solve(ctx, solver).Status == grid.Unsolvable {
			return address + "\n", nil
		}
		return "", errors.New("an address lets cells stay empty, which could give this grid a solution; none was found that fills it, so say --no-fill if you mean that")
	}
}

func newLispWriter(l *options.Global) func(context.Context, *binding.Entry) (string, error) {
	in := session.NewInterp(machine.Config{MaxMemory: int64(l.MaxMemory), Restricted: true})
	var definitions binding.Definitions
	return func(ctx context.Context, p *binding.Entry) (text string, err error) {
		if !p.IsGrid() {
			return "", errors.New("the exchange format holds only Flow grids; use --to text for this puzzle")
		}
		err = in.Run(ctx, func() { text = definitions.Of(in, p.Value(in)) })
		return text, err
	}
}
