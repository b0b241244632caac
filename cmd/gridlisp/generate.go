package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/urfave/cli/v3"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/puzzlefile"
	"gridlisp/builtins/puzzles"
)

// generating makes grids, no two alike.
type generating struct {
	inputs
	flow.GenerateOptions
	width, height int
	format        string
	made          map[string]bool
}

func newGenerateCommand() *cli.Command {
	command := &cli.Command{
		Name:      "generate",
		ArgsUsage: "WxH",
		Usage:     "Print a new Flow grid with exactly one solution",
		UsageText: `  gridlisp generate 7x7
  gridlisp generate 9x9 --bridges 2 --count 20 --seed 1 > homework.lisp`,
	}
	g := &generating{made: map[string]bool{}}
	g.timeout = timeLimit(puzzles.DefaultTimeout)
	addFlags(command,
		&cli.IntFlag{Name: "colors", Destination: &g.Colors, HideDefault: true, Usage: "use exactly `N` colours"},
		&cli.IntFlag{Name: "bridges", Destination: &g.Bridges, Usage: "include `N` bridges"},
		&cli.Uint64Flag{Name: "seed", Destination: &g.Seed, HideDefault: true, Usage: "the same `N` gives the same grids; without it, each run differs"},
		&cli.GenericFlag{Name: "timeout", Value: &g.timeout, Usage: "the `TIME` allowed for each grid; 0 for no limit"},
		&cli.IntFlag{Name: "count", Value: 1, Usage: "print `N` different grids"})
	addChoice(command, &g.format, "to", "the format to write: `lisp|text` (default lisp)", "lisp", "text")
	command.Action = func(context.Context, *cli.Command) error {
		count := command.Int("count")
		if err := g.setSize(command.Args().Slice()); err != nil {
			return err
		}
		if count < 1 || g.Colors < 0 || g.Bridges < 0 {
			return errors.New("--count must be 1 or more, and --colors and --bridges cannot be negative")
		}
		if !command.IsSet("seed") {
			g.Seed = rand.Uint64()
		}
		ctx, stop := interruptible()
		defer stop()
		return runBatch(ctx, count, 1, func() task { return g.next })
	}
	return command
}

func (g *generating) setSize(args []string) error {
	if len(args) != 1 {
		return errors.New("generate needs one size, such as 7x7")
	}
	across, down, found := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(args[0]), "x")
	if !found {
		down = across
	}
	g.width, _ = strconv.Atoi(across)
	g.height, _ = strconv.Atoi(down)
	if g.width < 1 || g.height < 1 {
		return fmt.Errorf("%q is not a size, such as 7x7", args[0])
	}
	_, err := flow.NewGrid(g.width, g.height)
	return err
}

func (g *generating) next(ctx context.Context, i int, buffer []byte) outcome {
	const mostRepeats = 100
	ctx, cancel := g.limited(ctx)
	defer cancel()
	if i > 0 {
		buffer = append(buffer, '\n')
	}
	for range mostRepeats {
		grid, err := flow.Generate(ctx, g.width, g.height, g.GenerateOptions)
		g.Seed++
		if ctx.Err() != nil {
			return outcome{err: fmt.Errorf("found no grid within the time limit of %v", &g.timeout), status: exitFailed, isLast: true}
		} else if err != nil {
			return outcome{err: err, status: exitBadInput, isLast: true}
		}
		if text := g.spell(grid); !g.made[text] {
			g.made[text] = true
			return outcome{output: append(buffer, text...)}
		}
	}
	return outcome{err: fmt.Errorf("found only %d different grids of that kind", i), status: exitFailed, isLast: true}
}

func (g *generating) spell(grid flow.Grid) string {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	if g.format != "text" {
		return puzzles.Literal(grid)
	}
	named := puzzlefile.Numbered(grid)
	if len(named.Names) <= len(letters) {
		named.Names = strings.Split(letters, "")[:len(named.Names)]
	}
	return puzzlefile.Text(puzzlefile.Puzzle{Grid: named})
}
