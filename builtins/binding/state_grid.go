package binding

import (
	"gridlisp/builtins/binding/lispdata"
	"gridlisp/builtins/flow"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// installGridStates defines what a heuristic can ask of a Flow state.
func installGridStates(in *machine.Interp) {
	drawn := func(v Value) *flow.State {
		_, position := stateOf[*flow.State](in, v, "Flow")
		return position
	}
	in.Define("(state-colors state)", `Return the colours that are not yet joined in a Flow STATE.
  (state-colors (start-state '((0) ((1 0 1) (2 0 2))))) => (1 2)`, func(v Value) Value {
		s, position := stateOf[*flow.State](in, v, "Flow")
		return value.ListOf(position.Gaps(), func(gap flow.Gap) Value { return colorsOf(s).list.Element(gap.Color) })
	})
	in.Define("(state-heads state)", `Return the point that each unfinished path has reached in a Flow STATE, in the order of STATE-COLORS.
  (state-heads (apply-action '((0) ((1 0 1))) '(1 :right))) => (#S(POINT :X 1 :Y 0))`, func(s Value) Value {
		return value.ListOf(drawn(s).Gaps(), func(gap flow.Gap) Value { return lispdata.FromPoint(in, gap.Head) })
	})
	in.Define("(state-goals state)", `Return the point that each unfinished path must reach in a Flow STATE, in the order of STATE-COLORS.
  (state-goals (start-state '((0) ((1 0 1))))) => (#S(POINT :X 2 :Y 0))`, func(s Value) Value {
		return value.ListOf(drawn(s).Gaps(), func(gap flow.Gap) Value { return lispdata.FromPoint(in, gap.Goal) })
	})
	in.Define("(state-free-cells state)", `Return the points that no path covers in a Flow STATE. A bridge appears once for each way that is not crossed.
  (state-free-cells (start-state '((0) ((1 0 1))))) => (#S(POINT :X 1 :Y 0))`,
		func(s Value) Value { return lispdata.FromPoints(in, drawn(s).FreeCells()) })
	in.Define("(state-paths state)", `Return what is drawn in a Flow STATE, as a list of (COLOR POINT...).
  (state-paths (start-state '((0) ((1 0 1))))) => ((1 #S(POINT :X 0 :Y 0)))`,
		func(s Value) Value { paths := drawn(s).Paths(); return colorsOf(mustState(in, s)).fromPaths(paths) })
	in.Define("(state-grid state)", `Return a Flow STATE as a fresh grid, with its paths filled in.
  (state-grid (apply-action '((0) ((1 0 0 1))) '(1 :right))) => ((0) ((1 1 0 1)))`,
		func(s Value) Value {
			paths := drawn(s).Paths()
			return colorsOf(mustState(in, s)).list.Filled(paths).Value(in)
		})
	in.Define("(%pruning-names)", "", func() Value { return value.ListOf(flow.PruningNames(), in.Keyword) })
	in.Define("(%answer-paths answer)", "", func(v Value) Value {
		if a, ok := mustAnswer(v).Plan.(*flow.Answer); ok {
			return colorsOf(mustAnswer(v).from).fromPaths(a.Paths)
		}
		return value.Nil
	})
	in.Define("(%answer-grid answer)", "", func(v Value) Value {
		if a, ok := mustAnswer(v).Plan.(*flow.Answer); ok {
			return colorsOf(mustAnswer(v).from).list.Filled(a.Paths).Value(in)
		}
		return value.Nil
	})
}

// withRules returns the same position under the rules that SOLVE's keywords give. They concern only Flow.
func withRules(s *state, fill, prune, order Value) *state {
	puzzle, isGrid := s.puzzle.(*flow.Puzzle)
	if !isGrid {
		return s
	}
	rules := withOptions(puzzle.Rules, fill, prune, order)
	if rules == puzzle.Rules {
		return s
	}
	g := newGame(s.in, puzzle.Under(rules), s.notation)
	if s == s.start {
		return g.start
	}
	return &state{game: g, position: s.current().(*flow.State).Under(rules)}
}
