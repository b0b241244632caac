package binding

import (
	"gridlisp/builtins/grid"
	"gridlisp/builtins/lisp/lists"
	"gridlisp/builtins/search"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// scratch is a game's working memory, so that a search allocates only what it keeps.
type scratch struct {
	key     []int
	steps   []step
	poll    func()
	collect func(grid.Move, grid.State) // adds to steps
}

type step struct {
	move grid.Move
	next grid.State
}

func (s *scratch) addStep(move grid.Move, next grid.State) {
	s.steps = append(s.steps, step{move, next})
}

// listSteps returns the steps from s. They last until its game is next asked.
func (s *state) listSteps() []step {
	s.steps = s.steps[:0]
	s.current().Successors(s.poll, s.collect)
	steps := s.steps
	s.steps = steps[:0] // a poll may run Lisp that asks too
	return steps
}

// successors returns a list of (action state cost).
func (s *state) successors() Value {
	return value.ListOf(s.listSteps(), func(way step) Value {
		next := value.Of(&state{game: s.game, position: way.next})
		return value.Link([]value.Cons{{Car: s.action(way.move)}, {Car: next}, {Car: value.Fixnum(1)}}, value.Nil)
	})
}

// children is [search.Node.Children] without the successors in between. Any visits must go by the game's own keys.
func (s *state) children(parent *search.Node, stats *search.Stats, visits *search.Visits) Value {
	stats.NoteStep(value.Fixnum(1))
	var children lists.BlockBuilder
	cost := parent.CostAfter(value.Fixnum(1))
	for _, way := range s.listSteps() {
		if visits != nil && !visits.Record(s.keyOf(way.next), cost, false) {
			stats.NoteDropped()
			continue
		}
		child := new(struct {
			node  search.Node
			state state
		})
		child.state.game, child.state.position = s.game, way.next
		children.Add(child.node.Follow(parent, s.action(way.move), value.Of(&child.state), cost))
	}
	return children.List()
}

// keyOf is an integer if it can be, which a table hashes and compares in one step, and otherwise a list of them.
func (s *scratch) keyOf(position grid.State) Value {
	s.key = position.AppendKey(s.key[:0])
	if len(s.key) == 1 {
		return value.Fixnum(s.key[0])
	}
	return value.ListOf(s.key, value.Fixnum)
}

// installProtocol defines what the methods of the problem protocol do in a game.
func installProtocol(in *machine.Interp) {
	in.Define("(%game-goal-p state)", "", func(s Value) Value { return value.Bool(mustState(in, s).current().Solved()) })
	in.Define("(%game-successors state)", "", func(s Value) Value { return mustState(in, s).successors() })
	in.Define("(%game-estimate state)", "", func(s Value) Value {
		estimate := mustState(in, s).current().Estimate(in.Context())
		in.Poll()
		return value.Fixnum(estimate)
	})
	gameKey := in.Define("(%game-key state)", "", func(v Value) Value { s := mustState(in, v); return s.keyOf(s.current()) })
	// It is %CHILDREN for the game's own successors.
	in.Define("(%game-children node stats visits)", "", func(node, stats, v Value) Value {
		parent, visits := search.MustNode(node), search.VisitsOf(v, true)
		s := mustState(in, parent.State())
		if visits != nil && visits.Key != gameKey.Value() {
			return parent.Children(s.successors(), search.StatsOf(stats), visits)
		}
		return s.children(parent, search.StatsOf(stats), visits)
	})
}
