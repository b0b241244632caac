package games

import (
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
		return value.ListOf(position.Gaps(), func(gap flow.Gap) Value { return s.list.Element(gap.Color) })
	})
	in.Define("(state-heads state)", `Return the point that each unfinished path has reached in a Flow STATE, in the order of STATE-COLORS.
  (state-heads (apply-action '((0) ((1 0 1))) '(1 :right))) => (#S(POINT :X 1 :Y 0))`, func(s Value) Value {
		return value.ListOf(drawn(s).Gaps(), func(gap flow.Gap) Value { return fromPoint(in, gap.Head) })
	})
	in.Define("(state-goals state)", `Return the point that each unfinished path must reach in a Flow STATE, in the order of STATE-COLORS.
  (state-goals (start-state '((0) ((1 0 1))))) => (#S(POINT :X 2 :Y 0))`, func(s Value) Value {
		return value.ListOf(drawn(s).Gaps(), func(gap flow.Gap) Value { return fromPoint(in, gap.Goal) })
	})
	in.Define("(state-free-cells state)", `Return the points that no path covers in a Flow STATE. A bridge appears once for each way that is not crossed.
  (state-free-cells (start-state '((0) ((1 0 1))))) => (#S(POINT :X 1 :Y 0))`,
		func(s Value) Value { return fromPoints(in, drawn(s).FreeCells()) })
	in.Define("(state-paths state)", `Return what is drawn in a Flow STATE, as a list of (COLOR POINT...).
  (state-paths (start-state '((0) ((1 0 1))))) => ((1 #S(POINT :X 0 :Y 0)))`,
		func(s Value) Value { paths := drawn(s).Paths(); return mustState(in, s).fromPaths(paths) })
	in.Define("(state-grid state)", `Return a Flow STATE as a fresh grid, with its paths filled in.
  (state-grid (apply-action '((0) ((1 0 0 1))) '(1 :right))) => ((0) ((1 1 0 1)))`,
		func(s Value) Value { paths := drawn(s).Paths(); return mustState(in, s).list.filled(paths).Value(in) })
	in.Define("(%answer-paths answer)", "", func(v Value) Value {
		if a := mustAnswer(v); a.list != nil {
			return a.fromPaths(a.Answer.(*flow.Answer).Paths)
		}
		return value.Nil
	})
	in.Define("(%answer-grid answer)", "", func(v Value) Value {
		if a := mustAnswer(v); a.list != nil {
			return a.list.filled(a.Answer.(*flow.Answer).Paths).Value(in)
		}
		return value.Nil
	})
}

func (g *game) fromPaths(paths []flow.Path) Value {
	return value.ListOf(paths, func(path flow.Path) Value {
		return value.NewCons(g.list.Element(path.Color), fromPoints(g.in, path.Points))
	})
}

// colorOf returns the colour that an element stands for. Answers mostly take the colours
// in order, so looking near the last one keeps a grid with very many of them quick.
func (g *game) colorOf(element Value) (color flow.Cell, ok bool) {
	for color = g.recent; color <= g.recent+1 && int(color) <= len(g.list.Elements); color++ {
		if ok = value.Equal(g.list.Element(color), element); ok {
			break
		}
	}
	if !ok {
		color, ok = g.list.Color(element)
	}
	g.recent = max(color, 1)
	return color, ok
}
