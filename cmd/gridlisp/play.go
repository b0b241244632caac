package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"gridlisp/builtins/games"
	"gridlisp/builtins/grid"
	"gridlisp/cmd/gridlisp/internal/arcade"
	"gridlisp/cmd/internal/play"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/machine"
)

func newPlayCommand(l *limits) *cobra.Command {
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
		Args: takesOneAtMost,
	}
	var which int
	var rules grid.Rules
	command.Flags().Var(number(&which), "number", "play puzzle `N` of the file, counting from 1")
	addRules(command, &rules)
	in := &inputs{limits: l, timeout: defaultTimeout}
	command.RunE = func(_ *cobra.Command, files []string) error {
		if len(files) > 0 && files[0] == stdinName {
			return errors.New("play reads its keys from standard input, so the puzzle must be in a file")
		}
		ctx, stop := interruptible()
		defer stop()
		p, err := in.choose(ctx, files, which)
		if err = cmp.Or(context.Cause(ctx), err); err != nil {
			return refuse(err)
		}
		if game := play.New(p, grid.Solver{Rules: rules, MaxMemory: l.solverMemory()}); game != nil {
			return arcade.Run(ctx, game, os.Stdin, os.Stdout)
		}
		return fmt.Errorf("play has no keys for the game %s", p.Game())
	}
	return command
}

// choose returns the puzzle with that number or, given 0, the usual one.
func (in *inputs) choose(ctx context.Context, files []string, which int) (p grid.Puzzle, err error) {
	if len(files) == 0 {
		lisp := session.NewInterp(machine.Config{})
		err = lisp.Run(ctx, func() { p = games.ToMap(lisp, lisp.CallLibrary("read1")) })
		return p, err
	}
	entries := in.load(ctx, files)
	if which == 0 {
		which = 1 + max(slices.IndexFunc(entries, func(e entry) bool { return e.err == nil && e.Puzzle.Game() == "gameland" }), 0)
	}
	if which > len(entries) {
		return nil, fmt.Errorf("%s has no puzzle %d: it has %d", files[0], which, len(entries))
	}
	if e := entries[which-1]; e.err != nil {
		return nil, e.err
	}
	return entries[which-1].Puzzle, nil
}
