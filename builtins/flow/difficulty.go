package flow

import (
	"context"
	"slices"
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
	defer catchInterruption(&err)
	return rate(g, options, &meter{ctx: ctx}), nil
}

func rate(g Grid, options Options, m *meter) Difficulty {
	r := rater{meter: m, fromBothEnds: true}
	switch r.play(startOf(g, options)); {
	case r.guesses == 0:
		return Easy
	case r.guesses < hardGuesses:
		return Medium
	}
	return Hard
}

// isForced reports whether a grid needs no guess even if each path is drawn from its first endpoint.
func isForced(g Grid, m *meter) bool {
	r := rater{meter: m}
	return r.play(startOf(g, Options{})) && r.guesses == 0
}

func startOf(g Grid, options Options) *State {
	return (&Puzzle{Grid: g}).Start(Options{Fill: options.Fill, NoFill: options.NoFill}).(*State)
}

type rater struct {
	*meter
	fromBothEnds bool
	guesses      int
}

// play reports whether the rating is over: s can be solved, or has taken enough guesses to be hard.
func (r *rater) play(s *State) bool {
	for !s.Solved() {
		ways := r.ways(s)
		if len(ways) != 1 {
			r.guesses += min(len(ways), 1)
			return r.guesses >= hardGuesses || slices.ContainsFunc(ways, r.play)
		}
		s, ways[0].before = ways[0], nil // the past would keep the square of the grid's size
	}
	return true
}

func (r *rater) ways(s *State) []*State {
	poll := func() { r.spend(int64(2 * s.nodes())) }
	ways := s.fewestWays(poll)
	if len(ways) > 1 && r.fromBothEnds {
		if back := turned(s).fewestWays(poll); len(back) < len(ways) {
			return back
		}
	}
	return ways
}

// turned returns what remains of a state, with each head and its goal exchanged.
func turned(s *State) *State {
	gr, b, other := *s.graph, *s.board, *s
	gr.ends, other.heads = slices.Clone(s.ends), slices.Clone(s.heads)
	for color, head := range s.heads {
		other.heads[color], gr.ends[color][1] = s.ends[color][1], head
	}
	b.graph, other.board = &gr, &b
	return &other
}
