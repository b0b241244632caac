package main

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"gridlisp/builtins/grid/picture"
)

func newSolveCommand(l *limits) *cobra.Command {
	command := &cobra.Command{
		Use:   "solve FILE...",
		Short: "Solve every Flow grid and GameLand map in the files",
		Long: `Solve every Flow grid and GameLand map in the files, in order, and draw the answers.
A file may be Lisp or text; - is standard input.

The exit status is 0 if all are solved, 1 if one is unsolvable or out of time,
and 2 if a file does not load or a puzzle is malformed.`,
		Example: `  gridlisp solve flow-grid-examples
  gridlisp solve --json --timeout 5s levels.txt
  gridlisp solve --output answer.png puzzle.txt
  gridlisp solve -l my-search.lisp --strategy my-search map.txt`,
		Args: needsFiles,
	}
	s := newSolving(command, l)
	asJSON := command.Flags().Bool("json", false, "print one line of JSON for each puzzle")
	strategy := command.Flags().String("strategy", "", "search with the strategy `NAME`, such as bfs or astar, one puzzle at a time")
	output := command.Flags().StringP("output", "o", "", "also draw each answer in `FILE`, a .svg, .png or .gif, numbered if there are several")
	libraries := addLibraries(command)
	addPruning(command, &s.rules)
	command.RunE = func(_ *cobra.Command, files []string) error {
		pictures, err := newAlbum("--output", *output)
		if err != nil {
			return err
		}
		ctx, stop := interruptible()
		defer stop()
		newSolver, err := s.chooseSolver(ctx, *strategy, *libraries)
		if err != nil {
			return err
		}
		entries := s.load(ctx, files)
		if pictures != nil {
			pictures.number(entries)
		}
		return runBatch(ctx, len(entries), s.jobs, func() task {
			solve, style := newSolver(), picture.StyleOf(os.Stdout)
			return eachPuzzle(entries, func(ctx context.Context, e entry, buffer []byte) outcome {
				a, err := solve(ctx, e.Entry)
				if err != nil {
					return badInput(buffer, err)
				}
				if *asJSON {
					buffer = appendJSON(buffer, &a)
				} else {
					buffer = appendAnswer(buffer, &a, style)
				}
				if pictures != nil {
					if err := pictures.save(ctx, e.Entry, a.scene()); err != nil {
						return badInput(buffer, err)
					}
				}
				return outcome{output: buffer, status: a.exitStatus()}
			})
		})
	}
	return command
}
