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
	"gridlisp/builtins/grid/play"
	"gridlisp/builtins/grid/tiles"
	"gridlisp/cmd/gridlisp/internal/fullscreen"
	"gridlisp/cmd/gridlisp/internal/options"
	"gridlisp/cmd/gridlisp/internal/process"
	"gridlisp/cmd/gridlisp/internal/puzzles"
	"gridlisp/cmd/internal/session"
	"gridlisp/examples"
	"gridlisp/interp/machine"
)

func newPlayCommand(l *options.Global) *cobra.Command {
	command := &cobra.Command{
		Use:   "play [FILE]",
		Short: "Play a Flow grid, a GameLand map or a level by keyboard",
		Long: `Play the first map or level in FILE, or else its first Flow grid. The screen lists the keys.
Without a file, play the walkthrough's map, or a level of a built-in --game.

On a grid, join each pair of endpoints. Going back along a path undraws it.
On a map, fetch the gold, g, and bring it back to where you started, which H marks.`,
		Example: `  gridlisp play
  gridlisp play --game sokoban
  gridlisp play --number 3 my-grids.lisp`,
		Args: options.TakesOneAtMost,
	}
	var which int
	command.Flags().Var(options.Number(&which), "number", "play puzzle `N` of the file, counting from 1")
	in := &puzzles.Loader{Global: l, Timeout: puzzles.DefaultTimeout}
	options.AddRules(command, &in.Rules)
	in.AddGame(command)
	command.RunE = func(_ *cobra.Command, files []string) error {
		if len(files) > 0 && files[0] == options.StdinName {
			return errors.New("play reads its keys from standard input, so the puzzle must be in a file")
		}
		ctx, stop := process.Interruptible()
		defer stop()
		if _, err := in.NewStrategyRunner(ctx, nil); err != nil {
			return err
		}
		p, err := choosePuzzle(ctx, in, files, which)
		if err = cmp.Or(context.Cause(ctx), err); err != nil {
			return process.Refuse(err)
		}
		playable, ok := p.(play.Playable)
		if !ok {
			return fmt.Errorf("play has no keys for the game %s", p.Game())
		}
		game, err := playable.Play(ctx, grid.Solver{MaxMemory: l.SolverMemory()})
		if err != nil {
			return process.Refuse(err)
		}
		return fullscreen.Run(ctx, game, os.Stdin, os.Stdout)
	}
	return command
}

// choosePuzzle returns the puzzle with that number or, given 0, the usual one.
func choosePuzzle(ctx context.Context, in *puzzles.Loader, files []string, which int) (p grid.Puzzle, err error) {
	if len(files) == 0 && in.Game.Legend != nil {
		files = []string{"levels/" + in.Game.Name + ".txt"}
		if _, isBuiltIn := examples.Find(files[0]); !isBuiltIn && !puzzles.Exists(files[0]) {
			return nil, fmt.Errorf("play needs a FILE of levels, since none of %s are built in", in.Game.Name)
		}
	} else if len(files) == 0 {
		lisp := session.NewInterp(machine.Config{})
		err = lisp.Run(ctx, func() { p = lispdata.ToMap(lisp, lisp.CallLibrary("read1")) })
		return p, err
	}
	entries := in.Load(ctx, files)
	isMap := func(e puzzles.Input) bool {
		if e.Failure != nil {
			return in.Game.Legend != nil // a faulty level is reported, not passed over
		}
		_, ok := e.Puzzle.(tiles.Editable)
		return ok
	}
	which = cmp.Or(which, 1+max(slices.IndexFunc(entries, isMap), 0))
	if which > len(entries) {
		return nil, fmt.Errorf("%s has no puzzle %d: it has %d", files[0], which, len(entries))
	}
	if e := entries[which-1]; e.Failure != nil {
		return nil, e.Failure
	}
	return entries[which-1].Puzzle, nil
}
