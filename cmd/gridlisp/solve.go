package main

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"gridlisp/builtins/grid/picture"
	"gridlisp/cmd/gridlisp/internal/batch"
	"gridlisp/cmd/gridlisp/internal/options"
	"gridlisp/cmd/gridlisp/internal/process"
	"gridlisp/cmd/gridlisp/internal/puzzles"
)

func newSolveCommand(l *options.Global) *cobra.Command {
	command := &cobra.Command{
		Use:   "solve FILE...",
		Short: "Solve every Flow grid, GameLand map or level in the files",
		Long: `Solve every Flow grid, GameLand map or level of a --game in the files, in order,
and draw the answers. A file may be Lisp or text; - is standard input.

The exit status is 0 if all are solved, 1 if one is unsolvable or out of time,
and 2 if a file does not load or a puzzle is malformed.`,
		Example: `  gridlisp solve flow-grid-examples
  gridlisp solve --json --timeout 5s levels.txt
  gridlisp solve --game sokoban levels/sokoban.txt
  gridlisp solve --output answer.png puzzle.txt
  gridlisp solve -l my-search.lisp --strategy my-search map.txt`,
		Args: options.NeedsFiles,
	}
	s := puzzles.NewSolving(command, l)
	asJSON := command.Flags().Bool("json", false, "print one line of JSON for each puzzle")
	strategy := command.Flags().String("strategy", "", "search with the strategy `NAME`, such as bfs or astar, one puzzle at a time")
	output := command.Flags().StringP("output", "o", "", "also draw each answer in `FILE`, a .svg, .png or .gif, numbered if there are several")
	libraries := options.AddLibraries(command)
	options.AddPruning(command, &s.Rules)
	command.RunE = func(_ *cobra.Command, files []string) error {
		pictures, err := puzzles.NewPictureFiles("--output", *output)
		if err != nil {
			return err
		}
		ctx, stop := process.Interruptible()
		defer stop()
		newSolver, err := s.ChooseSolver(ctx, *strategy, *libraries)
		if err != nil {
			return err
		}
		entries := s.Load(ctx, files)
		pictures.Number(entries)
		return batch.Run(ctx, len(entries), s.Jobs, func() batch.Task {
			solve, style := newSolver(), picture.StyleOf(os.Stdout)
			return puzzles.EachPuzzle(entries, func(ctx context.Context, e puzzles.Input, buffer []byte) batch.Outcome {
				a, err := solve(ctx, e.Entry)
				if err != nil {
					return batch.Refused(buffer, err)
				}
				if *asJSON {
					buffer = puzzles.AppendJSON(buffer, &a)
				} else {
					buffer = puzzles.AppendAnswer(buffer, &a, style)
				}
				if pictures != nil {
					if err := pictures.Save(ctx, e.Entry, a.Scene()); err != nil {
						return batch.Refused(buffer, err)
					}
				}
				return batch.Outcome{Output: buffer, Status: a.ExitStatus()}
			})
		})
	}
	return command
}
