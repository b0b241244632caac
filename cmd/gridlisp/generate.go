package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gridlisp/builtins/binding"
	"gridlisp/builtins/flow"
	"gridlisp/builtins/gameland"
	"gridlisp/cmd/gridlisp/internal/batch"
	"gridlisp/cmd/gridlisp/internal/options"
	"gridlisp/cmd/gridlisp/internal/process"
	"gridlisp/cmd/gridlisp/internal/puzzles"
	"gridlisp/cmd/internal/session"
	"gridlisp/interp/machine"
)

// generating makes grids, no two alike.
type generating struct {
	puzzles.Loader
	flow.GenerateOptions
	width, height int
	format        string
	mapSize       string // if a map is wanted
	made          map[string]bool
	lisp          *machine.Interp // writes the exchange format
}

func newGenerateCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "generate WxH",
		Short: "Print a new Flow grid with exactly one solution, or a GameLand map",
		Example: `  gridlisp generate 7x7
  gridlisp generate 9x9 --bridges 2 --count 20 --seed 1 > homework.lisp
  gridlisp generate 8x8 --tiling hex --holes 4 --difficulty hard
  gridlisp generate --map 21x10 > island.txt`,
	}
	g := &generating{made: map[string]bool{}}
	g.Timeout = puzzles.DefaultTimeout
	count, flags := 1, command.Flags()
	flags.Var(options.Number(&g.Colors), "colors", "use exactly `N` colours")
	flags.Var(options.Number(&g.Bridges), "bridges", "include `N` bridges")
	flags.Var(options.Number(&g.Walls), "walls", "include `N` walls")
	flags.Var(options.Number(&g.Holes), "holes", "leave `N` cells out")
	flags.Var(options.Number(&g.Warps), "warps", "join the two ends of `N` rows or columns")
	var tiling, difficulty string
	options.AddChoice(command, &tiling, "tiling", "the shape of the cells: `square|hex`", "square", "hex")
	options.AddChoice(command, &difficulty, "difficulty", "how much guessing it takes: `easy|medium|hard`", flow.Difficulties...)
	flags.Var(options.Number(&g.Seed), "seed", "the same `N` gives the same grids; without it, each run differs")
	flags.Var(&g.Timeout, "timeout", "the `TIME` allowed for each grid; 0 for no limit")
	flags.Var(options.Number(&count), "count", "print `N` different grids")
	flags.StringVar(&g.mapSize, "map", "", "print a GameLand map of size `WxH` instead, which can be won with its tools")
	options.AddChoice(command, &g.format, "to", "the format to write: `lisp|text` (default lisp)", "lisp", "text")
	command.RunE = func(_ *cobra.Command, args []string) error {
		if g.mapSize != "" {
			if err := checkMapFlags(flags, g.format); err != nil {
				return err
			}
			args = append(args, g.mapSize)
		}
		if err := g.setSize(args); err != nil {
			return err
		}
		g.Hex, g.Difficulty = tiling == "hex", flow.Difficulty(1+slices.Index(flow.Difficulties, difficulty))
		if g.format == "text" && (g.Hex || g.Walls > 0 || g.Warps > 0) {
			return errors.New("text cannot hold walls, warps or hexagons; use --to lisp")
		}
		if count < 1 {
			return errors.New("--count must be 1 or more")
		}
		if !flags.Changed("seed") {
			g.Seed = rand.Uint64()
		}
		g.lisp = session.NewInterp(machine.Config{})
		ctx, stop := process.Interruptible()
		defer stop()
		return batch.Run(ctx, count, 1, func() batch.Task { return g.next })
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
	if g.mapSize != "" {
		return nil
	}
	_, err := flow.NewGrid(g.width, g.height)
	return err
}

func (g *generating) next(ctx context.Context, i int, buffer []byte) batch.Outcome {
	const mostRepeats = 100
	ctx, cancel := g.Limited(ctx)
	defer cancel()
	if i > 0 {
		buffer = append(buffer, '\n')
	}
	for range mostRepeats {
		text, err := g.make(ctx)
		g.Seed++
		if ctx.Err() != nil {
			return batch.Outcome{Err: fmt.Errorf("found no grid within the time limit of %v", &g.Timeout), Status: process.Failed, IsLast: true}
		} else if err != nil {
			return batch.Outcome{Err: err, Status: process.BadInput, IsLast: true}
		}
		if !g.made[text] {
			g.made[text] = true
			return batch.Outcome{Output: append(buffer, text...)}
		}
	}
	return batch.Outcome{Err: fmt.Errorf("found only %d different grids of that kind", i), Status: process.Failed, IsLast: true}
}

func (g *generating) make(ctx context.Context) (string, error) {
	if g.mapSize != "" {
		return generateMap(ctx, g.width, g.height, g.Seed)
	}
	grid, err := flow.Generate(ctx, g.width, g.height, g.GenerateOptions)
	if err != nil {
		return "", err
	}
	return g.spell(ctx, grid)
}

func (g *generating) spell(ctx context.Context, grid flow.Grid) (text string, err error) {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	if g.format != "text" {
		err = g.lisp.Run(ctx, func() { text = binding.Literal(g.lisp, grid) })
		return text, err
	}
	named := flow.Numbered(grid)
	if len(named.Names) <= len(letters) {
		named.Names = strings.Split(letters, "")[:len(named.Names)]
	}
	return named.Text(), nil
}

// checkMapFlags refuses the flags of generate that mean nothing for a map.
func checkMapFlags(flags *pflag.FlagSet, format string) (err error) {
	if format == "lisp" {
		return errors.New("a map is written only as text, so --map cannot go with --to lisp")
	}
	flags.Visit(func(flag *pflag.Flag) {
		if !slices.Contains([]string{"map", "seed", "count", "to", "timeout", "max-memory", "safe"}, flag.Name) {
			err = fmt.Errorf("--%s cannot go with --map", flag.Name)
		}
	})
	return err
}

func generateMap(ctx context.Context, width, height int, seed uint64) (string, error) {
	m, err := gameland.Generate(ctx, width, height, seed)
	if err != nil {
		return "", err
	}
	return m.Text(), nil
}
