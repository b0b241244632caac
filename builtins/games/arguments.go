package games

import (
	"slices"
	"strings"

	"gridlisp/builtins/grid"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// nameIndex returns which of the names a symbol has, in any letter case, or -1.
func nameIndex(v Value, names []string) int {
	return slices.IndexFunc(names, func(name string) bool { return v.IsSymbol() && strings.EqualFold(value.SymbolName(v), name) })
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

func optionalCount(v Value) int {
	if !v.IsTrue() {
		return 0
	}
	return value.MustIndex(v)
}

// solverFor leaves most of the memory alone: the collector needs as much again, and Lisp's own data need room too.
func solverFor(in *machine.Interp, rules grid.Rules) *grid.Solver {
	return &grid.Solver{Rules: rules, MaxMemory: int(in.Config.MaxMemory / 4)}
}

// seedOf takes a seed from Lisp's random numbers if none is given.
func seedOf(in *machine.Interp, seed Value) uint64 {
	if !seed.IsTrue() {
		seed = in.CallLibrary("random", value.Fixnum(value.MaxFixnum))
	}
	return uint64(value.MustFixnum(seed))
}

// rulesOf takes a :FILL argument. Without one, or with :PUZZLE, the puzzle decides.
func rulesOf(fill Value) grid.Rules {
	if fill.IsMissing() || nameIndex(fill, []string{"puzzle"}) == 0 {
		return grid.Rules{}
	}
	return grid.Rules{NoFill: fill.IsNil(), Fill: !fill.IsNil()}
}

// withOptions returns the rules as changed by those of SOLVE's keywords that are given. Prune is a list of names.
func withOptions(rules grid.Rules, fill, prune, order Value) grid.Rules {
	if !fill.IsMissing() {
		chosen := rulesOf(fill)
		rules.Fill, rules.NoFill = chosen.Fill, chosen.NoFill
	}
	if !prune.IsMissing() {
		rules.Unpruned = grid.AllPruning
		for name := range value.Elements(prune) {
			rules.Unpruned &^= grid.PruningNamed(strings.ToLower(value.SymbolName(name)))
		}
	}
	if !order.IsMissing() {
		rules.FixedOrder = nameIndex(order, []string{"fixed"}) == 0
	}
	return rules
}
