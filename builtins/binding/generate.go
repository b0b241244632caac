package binding

import (
	"gridlisp/builtins/binding/lispdata"
	"gridlisp/builtins/flow"
	"gridlisp/builtins/gameland"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func installGenerators(in *machine.Interp) {
	in.Define("(count-solutions grid &key limit fill)", `Return how many sets of paths solve GRID, counting no further than LIMIT.
With FILL false, cells may stay empty.
  (count-solutions '((0) ((1 0 1) (2 0 2)))) => 1
  (count-solutions '((0) ((1 0) (0 1))) :fill nil) => 2`,
		func(grid, limit, fill Value) Value {
			g, most := lispdata.ToGrid(in, grid), optionalCount(limit)
			if limit.IsTrue() && most == 0 {
				return value.Fixnum(0)
			}
			count, err := flow.Numbered(g.Grid).Under(flow.Rules{Options: optionsFor(fill)}).Count(in.Context(), most, solverFor(in))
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
				Hex:        optionalChoice(tiling, lispdata.TilingNames) == 1,
				Difficulty: flow.Difficulty(1 + optionalChoice(difficulty, flow.Difficulties)),
			})
			signalIf(in, err)
			return lispdata.FromNamed(flow.Numbered(g)).Value(in)
		})

	in.Define("(generate-map width height &key seed)", `Return a new GameLand board that can be won, but only with each of its tools.
The same SEED gives the same board.
  (nth-value 1 (solve (generate-map 21 10 :seed 1))) => :SOLVED`,
		func(width, height, seed Value) Value {
			m, err := gameland.Generate(in.Context(), value.MustIndex(width), value.MustIndex(height), seedOf(in, seed))
			signalIf(in, err)
			return lispdata.FromMap(in, m)
		})
	in.Define("(grid-difficulty grid)", `Return :EASY if GRID needs no guess from someone who makes every forced move, :MEDIUM if it
needs one or two, and else :HARD. For a grid with no solution, those are the guesses that show it.
  (grid-difficulty '((0) ((1 0 1) (2 0 2)))) => :EASY`,
		func(grid Value) Value {
			difficulty, err := flow.Rate(in.Context(), lispdata.ToGrid(in, grid).Grid, flow.Options{})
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
			return lispdata.FromNamed(flow.Numbered(g)).Value(in)
		})
}

func placePair(g flow.Grid, color flow.Cell, pair Value) {
	refuse := func(format string, args ...any) {
		panic(value.Errorf("simple-error", "pair %d, %v, "+format, append([]any{int(color), pair}, args...)...))
	}
	ends, ok := lispdata.ToEdge(pair)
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
