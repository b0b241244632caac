// Package search is the Go half of SOLVE. The other half, with the problem protocol and
// the strategies, is Lisp, in prelude/search.
//
// Lisp gets from here what must be fast or must be trusted: queues and heaps, the states of
// the two games, the native solvers, the rules that judge an answer, and the clock. Go
// callers get [Solve] and [Try], which run the Lisp SOLVE, and [ViewOf], which says what to
// draw for a solution or a state.
package search

import (
	"slices"
	"strings"

	"gridlisp/builtins/puzzles"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = value.Value

// Install defines the package's builtins.
func Install(in *machine.Interp) {
	installQueues(in)
	installChildren(in)
	installStates(in)
	installBoardStates(in)
	installGridStates(in)
	installClock(in)
	installTable(in)
}

// directionNames are the keywords for a heading in GameLand and a step in Flow, in the order of both games.
func directionNames() []string { return []string{"UP", "RIGHT", "DOWN", "LEFT"} }

// nameIndex returns which of the names a symbol has, or -1.
func nameIndex(v Value, names []string) int {
	if !v.IsSymbol() {
		return -1
	}
	return slices.Index(names, value.SymbolName(v))
}

// named returns the choice that a symbol names.
func named[T interface{ Name() string }](v Value, choices []T) (choice T, ok bool) {
	for _, c := range choices {
		if v.IsSymbol() && strings.EqualFold(value.SymbolName(v), c.Name()) {
			return c, true
		}
	}
	return choice, false
}

// listOf returns a list of the items, each converted.
func listOf[T any](items []T, convert func(T) Value) (list Value) {
	for _, item := range slices.Backward(items) {
		list = value.NewCons(convert(item), list)
	}
	return list
}

// A point is a cell of either game.
type point interface{ ~struct{ X, Y int } }

func pointValue[P point](in *machine.Interp, p P) Value {
	at := struct{ X, Y int }(p)
	return puzzles.Point(in, at.X, at.Y)
}

func pointList[P point](in *machine.Interp, points []P) Value {
	return listOf(points, func(p P) Value { return pointValue(in, p) })
}
