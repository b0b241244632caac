package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"gridlisp/builtins/gameland"
	"gridlisp/builtins/games"
	"gridlisp/cmd/gridlisp/internal/play"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/machine"
)

func newPlayCommand(l *limits) *cobra.Command {
	command := &cobra.Command{
		Use:   "play [FILE]",
		Short: "Play a GameLand map by keyboard",
		Long: `Play the first GameLand map in FILE, or else the walkthrough's map.
Fetch the gold, g, and bring it back to where you started, which H marks.

` + play.Keys,
		Example: `  gridlisp play
  gridlisp play map.txt`,
		Args: takesOneAtMost,
	}
	in := &inputs{limits: l, timeout: timeLimit(games.DefaultTimeout)}
	command.RunE = func(_ *cobra.Command, files []string) error {
		if len(files) > 0 && files[0] == stdinName {
			return errors.New("play reads its keys from standard input, so the map must be in a file")
		}
		ctx, stop := interruptible()
		defer stop()
		m, err := in.firstMap(ctx, files)
		if ctx.Err() != nil {
			return context.Cause(ctx)
		} else if err != nil {
			report(err)
			return exitWith(exitBadInput)
		}
		return play.Run(ctx, m, gameland.Options{MaxMemory: int(min(planMemory, l.maxMemory/2))}, os.Stdin, os.Stdout)
	}
	return command
}

// firstMap returns the first map in the files or, if there are no files, the walkthrough's.
func (in *inputs) firstMap(ctx context.Context, files []string) (m *gameland.Map, err error) {
	if len(files) == 0 {
		lisp := session.NewInterp(machine.Config{})
		err = lisp.Run(ctx, func() { m = games.ToMap(lisp, lisp.CallLibrary("read1")) })
		return m, err
	}
	for _, e := range in.load(ctx, files) {
		if e.err != nil {
			return nil, e.err
		} else if m, ok := e.Puzzle.(*gameland.Map); ok {
			return m, nil
		}
	}
	return nil, fmt.Errorf("%s has Flow grids, but play needs a GameLand map", files[0])
}
