package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"gridlisp/builtins/games"
	"gridlisp/builtins/grid"
	"gridlisp/builtins/puzzlefile"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/machine"
)

func newConvertCommand(l *limits) *cobra.Command {
	command := &cobra.Command{
		Use:   "convert --to lisp|text|url FILE...",
		Short: "Rewrite puzzles in the exchange format, as text or as addresses",
		Long: `Rewrite puzzles on standard output. Lisp is the exchange format, which any Common Lisp
can load. Text is bare rows: . is empty, + is a bridge, and a blank line parts puzzles.
A URL is an address at puzz.link, where cells may stay empty.`,
		Example: `  gridlisp convert --to lisp levels.csv > levels.lisp
  gridlisp convert --to text flow-grid-examples`,
		Args: needsFiles,
	}
	in := newInputs(command, l)
	var format string
	addChoice(command, &format, "to", "the format to write: `lisp|text|url`", "lisp", "text", "url")
	command.RunE = func(_ *cobra.Command, files []string) error {
		if format == "" {
			return errors.New("convert needs --to lisp, --to text or --to url")
		}
		ctx, stop := interruptible()
		defer stop()
		write := func(_ context.Context, p *games.Entry) (string, error) { return puzzlefile.Write(p.Puzzle, p.Title()) }
		between := "\n"
		switch format {
		case "lisp":
			write = newLispWriter(l)
		case "url":
			write, between = writeAddress, ""
		}
		entries, gap := in.load(ctx, files), ""
		return runBatch(ctx, len(entries), 1, func() task {
			return eachPuzzle(entries, func(ctx context.Context, e entry, buffer []byte) outcome {
				text, err := write(ctx, e.Entry)
				if err != nil {
					return badInput(buffer, fmt.Errorf("%s:%d: %w", e.File, e.Line, err))
				}
				buffer, gap = append(append(buffer, gap...), text...), between
				return outcome{output: buffer}
			})
		})
	}
	return command
}

func writeAddress(_ context.Context, p *games.Entry) (string, error) {
	addressed, ok := p.Puzzle.(grid.Addressed)
	if !ok {
		return "", errors.New("an address holds only a Flow grid; use --to text for this puzzle")
	}
	address, err := addressed.Address()
	return address + "\n", err
}

func newLispWriter(l *limits) func(context.Context, *games.Entry) (string, error) {
	in := session.NewInterp(machine.Config{MaxMemory: int64(l.maxMemory), Restricted: true})
	var definitions games.Definitions
	return func(ctx context.Context, p *games.Entry) (text string, err error) {
		if !p.IsGrid() {
			return "", errors.New("the exchange format holds only Flow grids; use --to text for this puzzle")
		}
		err = in.Run(ctx, func() { text = definitions.Of(in, p.Value(in)) })
		return text, err
	}
}
