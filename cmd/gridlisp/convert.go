package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"gridlisp/builtins/binding"
	"gridlisp/builtins/flow"
	"gridlisp/builtins/flow/formats"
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
A URL is an address at puzz.link, where cells may stay empty.`,
		Example: `  gridlisp convert --to lisp levels.csv > levels.lisp
  gridlisp convert --to text flow-grid-examples`,
		Args: options.NeedsFiles,
	}
	in := puzzles.NewLoader(command, l)
	var format string
	options.AddChoice(command, &format, "to", "the format to write: `lisp|text|url`", "lisp", "text", "url")
	command.RunE = func(_ *cobra.Command, files []string) error {
		if format == "" {
			return errors.New("convert needs --to lisp, --to text or --to url")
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
			write, between = writeAddress, ""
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

func writeAddress(_ context.Context, p *binding.Entry) (string, error) {
	puzzle, ok := p.Puzzle.(*flow.Puzzle)
	if !ok {
		return "", errors.New("an address holds only a Flow grid; use --to text for this puzzle")
	}
	address, err := formats.Address(puzzle)
	return address + "\n", err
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
