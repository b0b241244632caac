package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"gridlisp/builtins/binding/lispdata"
	"gridlisp/builtins/grid"
	"gridlisp/cmd/gridlisp/internal/fullscreen"
	"gridlisp/cmd/gridlisp/internal/options"
	"gridlisp/cmd/gridlisp/internal/process"
	"gridlisp/cmd/gridlisp/internal/puzzles"
	"gridlisp/cmd/internal/play"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/machine"
)

func newPlayCommand(l *options.Global) *cobra.Command {
	command := &cobra.Command{
		Use:   "play [FILE]",
		Short: "Play a Flow grid or a GameLand map by keyboard",
		Long: `Play the first GameLand map in FILE, or else its first Flow grid.
Without a file, play the walkthrough's map.

On a grid, join each pair of endpoints. Going back along a path undraws it.

` + play.FlowKeys + "\nAmong hexagons: " + play.HexKeys + `

On a map, fetch the gold, g, and bring it back to where you started, which H marks.

` + play.MapKeys,
		Example: `  gridlisp play
  gridlisp play map.txt
  gridlisp play --number 3 my-grids.lisp`,
		Args: options.TakesOneAtMost,
	}
	var which int
	command.Flags().Var(options.Number(&which), "number", "play puzzle `N` of the file, counting from 1")
	in := &puzzles.Loader{Global: l, Timeout: puzzles.DefaultTimeout}
	options.AddRules(command, &in.Rules)
	command.RunE = func(_ *cobra.Command, files []string) error {
		if len(files) > 0 && files[0] == options.StdinName {
			return errors.New("play reads its keys from standard input, so the puzzle must be in a file")
		}
		ctx, stop := process.Interruptible()
		defer stop()
		p, err := choosePuzzle(ctx, in, files, which)
		if err = cmp.Or(context.Cause(ctx), err); err != nil {
			return process.Refuse(err)
		}
		if game := play.New(p, grid.Solver{MaxMemory: l.SolverMemory()}); game != nil {
			return fullscreen.Run(ctx, game, os.Stdin, os.Stdout)
		}
		return fmt.Errorf("play has no keys for the game %s", p.Game())
	}
	return command
}

// choosePuzzle returns the puzzle with that number or, given 0, the usual one.
func choosePuzzle(ctx context.Context, in *puzzles.Loader, files []string, which int) (p grid.Puzzle, err error) {
	if len(files) == 0 {
		lisp := session.NewInterp(machine.Config{})
		err = lisp.Run(ctx, func() { p = lispdata.ToMap(lisp, lisp.CallLibrary("read1")) })
		return p, err
	}
	entries := in.Load(ctx, files)
	if which == 0 {
		which = 1 + max(slices.IndexFunc(entries, func(e puzzles.Input) bool { return e.Failure == nil && e.Puzzle.Game() == "gameland" }), 0)
	}
	if which > len(entries) {
		return nil, fmt.Errorf("%s has no puzzle %d: it has %d", files[0], which, len(entries))
	}
	if e := entries[which-1]; e.Failure != nil {
		return nil, e.Failure
	}
	return entries[which-1].Puzzle, nil
}
