package search

import (
	"gridlisp/builtins/flow"
	"gridlisp/builtins/gameland"
	"gridlisp/builtins/puzzles"
	"gridlisp/builtins/search/internal/partial"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A View is what there is to draw: a Grid and its Paths, or a Map and its Plan.
type View struct {
	Grid  *puzzles.Grid
	Paths []flow.Path // in order of colour, each from its first endpoint; a state's may be unfinished

	Map  *gameland.Map // for a solution, the map before its plan; for a state, as it now stands
	Plan gameland.Plan // only for a solution
}

// ViewOf returns the view of a solution, a state, or a node's state. It reports false for
// anything else, and for those that belong to neither game. It must be called inside a Run.
func ViewOf(in *machine.Interp, v Value) (View, bool) {
	parts := in.AllValues(in.CallValues(in.LibraryFunction("%state-and-actions"), v))
	s, ok := value.As[state](parts[0])
	switch {
	case !ok:
		return View{}, false
	case len(parts) == 1:
		return s.view(), true
	}
	return answerView(s, parts[1]), true
}

// answerView returns the view of a state with the actions that follow it, which have been checked.
func answerView(start state, actions Value) (v View) {
	switch s := start.(type) {
	case *boardState:
		v.Map = s.Map()
		v.Plan, _ = s.toPlan(actions)
	case *gridState:
		v.Grid = &s.grid
		moves, _ := s.toMoves(actions)
		if s.drawn != nil { // a problem of the user's may start from a half-drawn grid
			moves = append(partial.Moves(s.drawn.Paths()), moves...)
		}
		v.Paths = partial.Follow(s.grid.Grid, moves)
	}
	return v
}
