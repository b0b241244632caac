package search

import (
	"context"
	"fmt"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/puzzles"
	"gridlisp/builtins/search/internal/partial"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A gridGame is what the states of one Flow grid share.
type gridGame struct {
	in       *machine.Interp
	grid     puzzles.Grid
	options  flow.Options
	keywords [4]Value  // by direction
	recent   flow.Cell // the colour that was last looked up
}

// A gridState is a Flow grid with some of its paths drawn.
type gridState struct {
	value.Header
	*gridGame
	drawn *partial.State // see position
}

func newGridState(in *machine.Interp, grid puzzles.Grid, options flow.Options) *gridState {
	game := &gridGame{in: in, grid: grid, options: options, recent: 1}
	for d, name := range directionNames() {
		game.keywords[d] = in.Keyword(name)
	}
	return &gridState{gridGame: game}
}

// position builds the first state only on demand, since the native solver has no use for it.
func (s *gridState) position() *partial.State {
	if s.drawn == nil {
		s.drawn = partial.Start(s.grid.Grid, s.options)
	}
	return s.drawn
}

func (*gridState) TypeName() string { return "FLOW-STATE" }

// PrintedForm is how the printer shows the state.
func (s *gridState) PrintedForm(bool) string {
	return fmt.Sprintf("#<FLOW-STATE %d unjoined, %d free>", len(s.position().Gaps()), len(s.position().FreeCells()))
}

func (s *gridState) isGoal() bool     { return s.position().Solved() }
func (s *gridState) estimate() int    { return s.position().Estimate() }
func (s *gridState) key() Value       { return listOf(s.position().Key(), value.Fixnum) }
func (s *gridState) costsAlike() bool { return !s.options.NoFill }
func (s *gridState) view() View       { return View{Grid: &s.grid, Paths: s.position().Paths()} }

// action returns a move as (color direction).
func (g *gridGame) action(move partial.Move) Value {
	return value.List(g.grid.Element(move.Color), g.keywords[move.Direction])
}

func (s *gridState) successors() Value {
	return listOf(s.position().Successors(s.in.Poll), func(next *partial.State) Value {
		return successor(s.action(next.Last), &gridState{gridGame: s.gridGame, drawn: next})
	})
}

func (s *gridState) after(action Value) (Value, Value) {
	move, ok := s.toMove(action)
	if !ok {
		panic(value.TypeError(action, "(cons t (cons (member :up :right :down :left) null))").
			Needs("a list of one of the grid's colours and :UP, :RIGHT, :DOWN or :LEFT"))
	}
	if next := s.position().After(move); next != nil {
		return done(s.in, &gridState{gridGame: s.gridGame, drawn: next})
	}
	return value.Of(s), s.in.Keyword("failed")
}

func (s *gridState) solve(ctx context.Context, maxNodes int) verdict {
	solver := flow.Solver{MaxSteps: int64(maxNodes)}
	r := solver.Solve(ctx, s.grid.Grid, s.options)
	steps := int(r.Stats.Steps)
	return verdict{status: r.Status.String(), actions: listOf(partial.Moves(r.Paths), s.action), optimal: s.costsAlike(),
		reason: r.Reason, expanded: steps, generated: steps}
}

// installGridStates defines what a heuristic can ask of a Flow state.
func installGridStates(in *machine.Interp) {
	grid := func(v Value) *gridState {
		s, ok := mustState(in, v).(*gridState)
		if !ok {
			panic(notAState(v, "a state of Flow"))
		}
		return s
	}
	in.Define("(state-colors state)", `Return the colours that are not yet joined in a Flow STATE.
  (state-colors (start-state '((0) ((1 0 1) (2 0 2))))) => (1 2)`, func(v Value) Value {
		s := grid(v)
		return listOf(s.position().Gaps(), func(gap partial.Gap) Value { return s.grid.Element(gap.Color) })
	})
	in.Define("(state-heads state)", `Return the point that each unfinished path has reached in a Flow STATE, in the order of STATE-COLORS.
  (state-heads (apply-action '((0) ((1 0 1))) '(1 :right))) => (#S(POINT :X 1 :Y 0))`, func(s Value) Value {
		return listOf(grid(s).position().Gaps(), func(gap partial.Gap) Value { return pointValue(in, gap.Head) })
	})
	in.Define("(state-goals state)", `Return the point that each unfinished path must reach in a Flow STATE, in the order of STATE-COLORS.
  (state-goals (start-state '((0) ((1 0 1))))) => (#S(POINT :X 2 :Y 0))`, func(s Value) Value {
		return listOf(grid(s).position().Gaps(), func(gap partial.Gap) Value { return pointValue(in, gap.Goal) })
	})
	in.Define("(state-free-cells state)", `Return the points that no path covers in a Flow STATE. A bridge appears once for each way that is not crossed.
  (state-free-cells (start-state '((0) ((1 0 1))))) => (#S(POINT :X 1 :Y 0))`,
		func(s Value) Value { return pointList(in, grid(s).position().FreeCells()) })
	in.Define("(state-paths state)", `Return what is drawn in a Flow STATE, as a list of (COLOR POINT...).
  (state-paths (start-state '((0) ((1 0 1))))) => ((1 #S(POINT :X 0 :Y 0)))`,
		func(s Value) Value { return pathList(in, grid(s).view()) })
	in.Define("(state-grid state)", `Return a Flow STATE as a fresh grid, with its paths filled in.
  (state-grid (apply-action '((0) ((1 0 0 1))) '(1 :right))) => ((0) ((1 1 0 1)))`,
		func(s Value) Value { return filledGrid(grid(s).view()) })
	in.Define("(%drawn-paths start actions)", "", func(start, actions Value) Value {
		return pathList(in, answerView(mustState(in, start), actions))
	})
	in.Define("(%drawn-grid start actions)", "", func(start, actions Value) Value {
		return filledGrid(answerView(mustState(in, start), actions))
	})
}

func pathList(in *machine.Interp, v View) Value {
	return listOf(v.Paths, func(path flow.Path) Value {
		return value.NewCons(v.Grid.Element(path.Color), pointList(in, path.Points))
	})
}

func filledGrid(v View) Value {
	if v.Grid == nil {
		return value.Nil
	}
	return v.Grid.Filled(v.Paths).Value()
}
