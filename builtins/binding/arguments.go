package binding

import (
	"strings"

	"gridlisp/builtins/binding/lispdata"
	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// optionalChoice returns which of the names a keyword has, or -1 if none is given.
func optionalChoice(v Value, names []string) int {
	i := lispdata.NameIndex(v, names)
	if i < 0 && v.IsTrue() {
		listed := ":" + strings.Join(names, " :")
		panic(value.TypeError(v, "(member "+listed+")").Needs("one of %s", strings.ToUpper(listed)))
	}
	return i
}

func stringsOf(list Value) (texts []string) {
	for item := range value.Elements(list) {
		texts = append(texts, value.MustString(item))
	}
	return texts
}

func optionalCount(v Value) int {
	if !v.IsTrue() {
		return 0
	}
	return value.MustIndex(v)
}

// solverFor leaves most of the memory alone: the collector needs as much again, and Lisp's own data need room too.
func solverFor(in *machine.Interp) *grid.Solver {
	return &grid.Solver{MaxMemory: int(in.Config.MaxMemory / 4)}
}

// seedOf takes a seed from Lisp's random numbers if none is given.
func seedOf(in *machine.Interp, seed Value) uint64 {
	if !seed.IsTrue() {
		seed = in.CallLibrary("random", value.Fixnum(value.MaxFixnum))
	}
	return uint64(value.MustFixnum(seed))
}

// optionsFor takes a :FILL argument. Without one, or with :PUZZLE, the puzzle decides.
func optionsFor(fill Value) flow.Options {
	if fill.IsMissing() || lispdata.NameIndex(fill, []string{"puzzle"}) == 0 {
		return flow.Options{}
	}
	return flow.Options{NoFill: fill.IsNil(), Fill: !fill.IsNil()}
}

// withOptions returns the rules as changed by those of SOLVE's keywords that are given. Prune is a list of names.
func withOptions(rules flow.Rules, fill, prune, order Value) flow.Rules {
	if !fill.IsMissing() {
		rules.Options = optionsFor(fill)
	}
	if !prune.IsMissing() {
		rules.Unpruned = flow.AllPruning
		for name := range value.Elements(prune) {
			rules.Unpruned &^= flow.PruningNamed(strings.ToLower(value.SymbolName(name)))
		}
	}
	if !order.IsMissing() {
		rules.FixedOrder = lispdata.NameIndex(order, []string{"fixed"}) == 0
	}
	return rules
}
