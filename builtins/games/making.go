package games

import (
	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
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

	in.Define("(generate-grid width height &key colors bridges seed)", `Return a new grid with exactly one solution, and that many COLORS and BRIDGES.
The same SEED gives the same grid.
  (count-solutions (generate-grid 5 5 :seed 1)) => 1`,
		func(width, height, colors, bridges, seed Value) Value {
			if !seed.IsTrue() {
				seed = in.CallLibrary("random", value.Fixnum(value.MaxFixnum))
			}
			options := flow.GenerateOptions{Colors: optionalCount(colors), Bridges: optionalCount(bridges), Seed: uint64(value.MustFixnum(seed))}
			g, err := flow.Generate(in.Context(), value.MustIndex(width), value.MustIndex(height), options)
			signalIf(in, err)
			return fromNamed(flow.Numbered(g)).Value(in)
		})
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
