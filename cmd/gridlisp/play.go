package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/urfave/cli/v3"

	"gridlisp/builtins/gameland"
	"gridlisp/builtins/puzzles"
	"gridlisp/cmd/gridlisp/internal/play"
	"gridlisp/interp/machine"
)

func newPlayCommand(l *limits) *cli.Command {
	command := &cli.Command{
		Name:      "play",
		ArgsUsage: "[FILE]",
		Usage:     "Play a GameLand map by keyboard",
		Description: `Play the first GameLand map in FILE, or else the walkthrough's map.
Fetch the gold, g, and bring it back to where you started, which H marks.

` + play.Keys,
		UsageText: `  gridlisp play
  gridlisp play map.txt`,
		ArgValidator: takesOneAtMost,
	}
	in := &inputs{limits: l, timeout: timeLimit(puzzles.DefaultTimeout)}
	command.Action = func(context.Context, *cli.Command) error {
		files := command.Args().Slice()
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
		err = play.Run(ctx, m, gameland.Options{MaxMemory: int(min(planMemory, l.maxMemory/2))}, os.Stdin, os.Stdout)
		if errors.Is(err, context.Canceled) {
			return errInterrupted
		}
		return err
	}
	return command
}

// firstMap returns the first map in the files or, if there are no files, the walkthrough's.
func (in *inputs) firstMap(ctx context.Context, files []string) (m *gameland.Map, err error) {
	if len(files) == 0 {
		lisp := newInterp(machine.Config{})
		err = lisp.Run(ctx, func() { m = puzzles.ToMap(lisp, lisp.CallLibrary("read1")) })
		return m, err
	}
	for _, e := range in.load(ctx, files) {
		if e.err != nil {
			return nil, e.err
		} else if e.Map != nil {
			return e.Map, nil
		}
	}
	return nil, fmt.Errorf("%s has Flow grids, but play needs a GameLand map", files[0])
}
