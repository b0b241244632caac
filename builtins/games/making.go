package games

import (
	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
	"strings"
)

func installMaking(in *machine.Interp) {
	in.Define("(count-solutions grid &key limit fill)", `Return how many sets of paths solve GRID, counting no further than LIMIT.
With FILL false, cells may stay empty.
  (count-solutions '((0) ((1 0 1) (2 0 2)))) => 1
  (count-solutions '((0) ((1 0) (0 1))) :fill nil) => 2`,
		func(grid, limit, fill Value) Value {
			g, most := toGrid(in, grid), optionalCount(limit)
			if limit.IsTrue() && most == 0 {
				return value.Fixnum(0)
			}
			count, err := flow.Numbered(g.Grid).Count(in.Context(), most, solverFor(in, rulesOf(fill)))
			signalIf(in, err)
			return value.FromBig(count)
		})

	in.Define("(generate-grid width height &key colors bridges seed tiling walls holes warps difficulty)",
		`Return a new grid with exactly one solution, and that many COLORS, BRIDGES, WALLS, HOLES and WARPS.
TILING is :SQUARE or :HEX, and DIFFICULTY is :EASY, :MEDIUM or :HARD. The same SEED gives the same grid.
  (count-solutions (generate-grid 5 5 :seed 1)) => 1
  (grid-difficulty (generate-grid 7 7 :tiling :hex :difficulty :hard)) => :HARD`,
		func(args []Value) Value {
			width, height, colors, bridges, seed := args[0], args[1], args[2], args[3], args[4]
			tiling, walls, holes, warps, difficulty := args[5], args[6], args[7], args[8], args[9]
			g, err := flow.Generate(in.Context(), value.MustIndex(width), value.MustIndex(height), flow.GenerateOptions{
				Colors: optionalCount(colors), Bridges: optionalCount(bridges), Seed: seedOf(in, seed),
				Holes: optionalCount(holes), Walls: optionalCount(walls), Warps: optionalCount(warps),
				Hex:        optionalChoice(tiling, tilingNames) == 1,
				Difficulty: flow.Difficulty(1 + optionalChoice(difficulty, flow.Difficulties)),
			})
			signalIf(in, err)
			return fromNamed(flow.Numbered(g)).Value(in)
		})

	in.Define("(grid-difficulty grid)", `Return :EASY if GRID needs no guess from someone who makes every forced move, :MEDIUM if it
needs one or two, and else :HARD. For a grid with no solution, those are the guesses that show it.
  (grid-difficulty '((0) ((1 0 1) (2 0 2)))) => :EASY`,
		func(grid Value) Value {
			difficulty, err := flow.Rate(in.Context(), toGrid(in, grid).Grid, flow.Options{})
			signalIf(in, err)
			return in.Keyword(difficulty.String())
		})

	in.Define("(grid-from-pairs width height pairs)", `Return a grid with 0 for an empty cell, and a colour, from 1, for each of PAIRS.
A pair is two endpoints, each a list (X Y) or a point, counting from 0.
  (grid-from-pairs 3 2 '(((0 0) (2 0)) ((0 1) (2 1)))) => ((0) ((1 0 1) (2 0 2)))`,
		func(width, height, pairs Value) Value {
			g, err := flow.NewGrid(value.MustIndex(width), value.MustIndex(height))
			signalIf(in, err)
			for i, pair := range value.Slice(pairs) {
				placePair(g, flow.Cell(i+1), pair)
			}
			return fromNamed(flow.Numbered(g)).Value(in)
		})
}

func placePair(g flow.Grid, color flow.Cell, pair Value) {
	refuse := func(format string, args ...any) {
		panic(value.Errorf("simple-error", "pair %d, %v, "+format, append([]any{int(color), pair}, args...)...))
	}
	ends, ok := toEdge(pair)
	if !ok {
		refuse("should be two cells, ((x y) (x y))")
	}
	for _, p := range ends {
		switch {
		case !g.Contains(p):
			refuse("is outside the grid, where x runs from 0 to %d and y from 0 to %d", g.Width-1, g.Height-1)
		case g.At(p) != flow.Empty:
			refuse("ends at (%d %d), which is already an end of pair %d", p.X, p.Y, int(g.At(p)))
		}
		g.Set(p, color)
	}
}

// optionalChoice returns which of the names a keyword has, or -1 if none is given.
func optionalChoice(v Value, names []string) int {
	i := nameIndex(v, names)
	if i < 0 && v.IsTrue() {
		listed := ":" + strings.Join(names, " :")
		panic(value.TypeError(v, "(member "+listed+")").Needs("one of %s", strings.ToUpper(listed)))
	}
	return i
}

// solverFor leaves most of the memory alone: the collector needs as much again, and Lisp's own data need room too.
func solverFor(in *machine.Interp, rules grid.Rules) *grid.Solver {
	return &grid.Solver{Rules: rules, MaxMemory: int(in.Config.MaxMemory / 4)}
}

func optionalCount(v Value) int {
	if !v.IsTrue() {
		return 0
	}
	return value.MustIndex(v)
}

func signalIf(in *machine.Interp, err error) {
	if err == nil {
		return
	}
	if in.Context().Err() != nil {
		in.StopIfCancelled()
	}
	panic(value.Errorf("simple-error", "%s", err.Error()))
}
