package flow

import (
	"context"
	"slices"

	"gridlisp/builtins/flow/internal/graph"
)

// A Difficulty says how often a person who makes every forced move must still guess.
type Difficulty int

// The difficulties. The zero value stands for any.
const (
	Easy   Difficulty = iota + 1 // no guess
	Medium                       // fewer than hardGuesses
	Hard
)

const hardGuesses = 3

// Difficulties names Easy, Medium and Hard.
var Difficulties = []string{"easy", "medium", "hard"}

func (d Difficulty) String() string { return Difficulties[d-1] }

// Rate returns the difficulty of solving a grid, or of seeing that it has no solution.
// The error is a *GridError, or that of ctx.
//
// It plays the grid as a careful person would. A move is forced if it is the only one from some
// end of a path that [State.Successors] does not rule out. With none forced it guesses the
// likeliest move, and if that leads nowhere it goes back and tries the next.
func Rate(ctx context.Context, g Grid, options Options) (d Difficulty, err error) {
	if err := g.Validate(); err != nil {
		return 0, err
	}
	defer graph.CatchInterruption(&err)
	return rate(g, options, graph.NewMeter(ctx, 0)), nil
}

func rate(g Grid, options Options, m *graph.Meter) Difficulty {
	r := rater{Meter: m, fromBothEnds: true}
	switch r.play(startOf(g, options)); {
	case r.guesses == 0:
		return Easy
	case r.guesses < hardGuesses:
		return Medium
	}
	return Hard
}

// isForced reports whether a grid needs no guess even if each path is drawn from its first endpoint.
func isForced(g Grid, m *graph.Meter) bool {
	r := rater{Meter: m}
	return r.play(startOf(g, Options{})) && r.guesses == 0
}

func startOf(g Grid, options Options) *State {
	return (&Puzzle{Grid: g, Rules: Rules{Options: options}}).Start().(*State)
}

type rater struct {
	*graph.Meter
	fromBothEnds bool
	guesses      int
}

// play reports whether the rating is over: s can be solved, or has taken enough guesses to be hard.
func (r *rater) play(s *State) bool {
	for !s.Solved() {
		ways := r.ways(s)
		if len(ways) == 0 {
			return r.guesses >= hardGuesses
		} else if len(ways) > 1 {
			r.guesses++
			return r.guesses >= hardGuesses || slices.ContainsFunc(ways, r.play)
		}
		s, ways[0].before = ways[0], nil // the past would keep the square of the grid's size
	}
	return true
}

func (r *rater) ways(s *State) []*State {
	poll := func() { r.Spend(int64(2 * s.Nodes())) }
	ways := s.fewestWays(poll)
	if len(ways) > 1 && r.fromBothEnds {
		if back := reversed(s).fewestWays(poll); len(back) < len(ways) {
			return back
		}
	}
	return ways
}

// reversed returns what remains of a state, with each head and its goal exchanged.
func reversed(s *State) *State {
	gr, b, other := *s.Graph, *s.searchSpace, *s
	gr.Ends, other.heads = slices.Clone(s.Ends), slices.Clone(s.heads)
	for color, head := range s.heads {
		other.heads[color], gr.Ends[color][1] = s.Ends[color][1], head
	}
	b.Graph, other.searchSpace = &gr, &b
	return &other
}
