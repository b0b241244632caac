package binding

import (
	"gridlisp/builtins/grid"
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
		// One allocation serves for all three conses.
		cells := &[3]value.Cons{{Car: s.action(way.move)}, {Car: value.Of(&state{game: s.game, position: way.next})}, {Car: value.Fixnum(1)}}
		cells[0].Cdr, cells[1].Cdr = cells[1].Value(), cells[2].Value()
		return cells[0].Value()
	})
}

// children returns the nodes that the successors would make, without making those.
func (s *state) children(parent *search.Node) (list Value) {
	ways := s.listSteps()
	cells := make([]value.Cons, len(ways))
	for i := len(ways) - 1; i >= 0; i-- {
		child := new(struct {
			node  search.Node
			state state
		})
		child.state.game, child.state.position = s.game, ways[i].next
		child.node.Follow(parent, s.action(ways[i].move), value.Of(&child.state), value.Fixnum(1))
		cells[i].Car, cells[i].Cdr = child.node.Value(), list
		list = cells[i].Value()
	}
	return list
}

// stateKey is an integer if it can be, which a table hashes and compares in one step, and otherwise a list of them.
func (s *state) stateKey() Value {
	key := s.current().AppendKey(s.key[:0])
	if cap(key) > cap(s.key) {
		s.key = key
	}
	if len(key) == 1 {
		return value.Fixnum(key[0])
	}
	return value.ListOf(key, value.Fixnum)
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
	in.Define("(%game-key state)", "", func(s Value) Value { return mustState(in, s).stateKey() })
	// It is %CHILDREN for the game's own successors.
	in.Define("(%game-children node stats)", "", func(node, stats Value) Value {
		parent := search.MustNode(node)
		search.StatsOf(stats).NoteStep(value.Fixnum(1))
		return mustState(in, parent.State()).children(parent)
	})
}
