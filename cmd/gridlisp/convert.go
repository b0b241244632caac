package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/urfave/cli/v3"

	"gridlisp/builtins/puzzlefile"
	"gridlisp/builtins/puzzles"
	"gridlisp/interp/machine"
)

func newConvertCommand(l *limits) *cli.Command {
	command := &cli.Command{
		Name:      "convert",
		ArgsUsage: "--to lisp|text FILE...",
		Usage:     "Rewrite puzzles in the exchange format or as text",
		Description: `Rewrite puzzles on standard output. Lisp is the exchange format, which any Common Lisp
can load. Text is bare rows: . is empty, + is a bridge, and a blank line parts puzzles.`,
		UsageText: `  gridlisp convert --to lisp levels.csv > levels.lisp
  gridlisp convert --to text flow-grid-examples`,
		ArgValidator: needsFiles,
	}
	in := newInputs(command, l)
	var format string
	addChoice(command, &format, "to", "the format to write: `lisp|text`", "lisp", "text")
	command.Action = func(context.Context, *cli.Command) error {
		files := command.Args().Slice()
		if format == "" {
			return errors.New("convert needs --to lisp or --to text")
		}
		ctx, stop := interruptible()
		defer stop()
		write := func(_ context.Context, p *puzzles.Puzzle) (string, error) { return puzzlefile.Text(*p.Puzzle), nil }
		if format == "lisp" {
			write = newLispWriter(l)
		}
		entries, gap := in.load(ctx, files), ""
		return runBatch(ctx, len(entries), 1, func() task {
			return eachPuzzle(entries, func(ctx context.Context, e entry, buffer []byte) outcome {
				text, err := write(ctx, e.Puzzle)
				if err != nil {
					return badInput(buffer, fmt.Errorf("%s:%d: %w", e.File, e.Line, err))
				}
				buffer, gap = append(append(buffer, gap...), text...), "\n"
				return outcome{output: buffer}
			})
		})
	}
	return command
}

func newLispWriter(l *limits) func(context.Context, *puzzles.Puzzle) (string, error) {
	in := newInterp(machine.Config{MaxMemory: int64(l.maxMemory), Restricted: true})
	var definitions puzzles.Definitions
	return func(ctx context.Context, p *puzzles.Puzzle) (text string, err error) {
		if p.Map != nil {
			return "", errors.New("this is a GameLand map, and the exchange format holds only Flow grids; use --to text")
		}
		err = in.Run(ctx, func() { text = definitions.Of(in, p.Value(in)) })
		return text, err
	}
}
