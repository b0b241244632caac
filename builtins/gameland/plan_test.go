package gameland

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"gridlisp/builtins/grid"
)

// shortest is the length of a shortest plan by plain breadth-first search, or Hopeless.
func shortest(m *Map) int {
	seen := map[string]bool{}
	for length, layer := 0, []grid.State{m.Start()}; len(layer) > 0; length++ {
		var deeper []grid.State
		for _, s := range layer {
			if s.Solved() {
				return length
			}
			for verb := range m.Verbs() {
				next, ok := s.After(grid.Move{Verb: verb}).(*Position)
				if !ok {
					continue
				}
				key := fmt.Sprint(next.cleared, next.cell, int(next.heading), next.held.Dynamite)
				if !seen[key] {
					seen[key], deeper = true, append(deeper, next)
				}
			}
		}
		layer = deeper
	}
	return Hopeless
}

func randomMap(t *testing.T, dice *rand.Rand) *Map {
	width, height := 3+dice.IntN(4), 2+dice.IntN(3)
	const pieces = "     *******BB--~ddak"
	cells := make([]byte, width*height)
	for i := range cells {
		cells[i] = pieces[dice.IntN(len(pieces))]
	}
	places := dice.Perm(len(cells))
	cells[places[0]], cells[places[1]] = grid.Arrows[dice.IntN(4)], byte(Gold)
	var rows []string
	for y := range height {
		rows = append(rows, string(cells[y*width:][:width]))
	}
	return mustParse(t, strings.Join(rows, "/"))
}

func TestSolveAgreesWithBreadthFirstSearch(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for range 600 {
		m := randomMap(t, dice)
		// Some games are already under way, as they are when a player asks for a hint.
		for range dice.IntN(2) * 20 {
			m.Apply(Actions()[dice.IntN(6)])
		}
		want, got := shortest(m), Solve(t.Context(), m, Options{})
		if want == Hopeless && got.Status == Unsolvable {
			continue
		}
		if !got.Optimal || len(got.Plan) != want || m.Check(got.Plan) != nil {
			t.Fatalf("%q, %+v: got %+v, want %d actions", m.Rows(), m.Player, got, want)
		}
		if estimator, _ := NewEstimator(t.Context(), m); estimator.Estimate(m.Player, false) > want {
			t.Fatalf("%q: the estimate is above %d", m.Rows(), want)
		}
	}
}

const quarry = "v  ******  /d  **d***  /d  ****d** /d * *****g*/d   ****** "

func TestALimitNeverProvesAnything(t *testing.T) {
	m := mustParse(t, quarry)
	full := Solve(t.Context(), m, Options{})
	unproven := 0
	for nodes := 1; nodes < full.Expanded; nodes += full.Expanded / 20 {
		got := Solve(t.Context(), m, Options{MaxNodes: nodes})
		if got.Status == Unsolvable || got.Optimal || got.Status == Solved && m.Check(got.Plan) != nil {
			t.Fatalf("with %d nodes: %+v", nodes, got)
		}
		if got.Status == Solved {
			unproven++
		}
	}
	if !full.Optimal || unproven == 0 {
		t.Errorf("got %+v, and %d plans before the proof", full, unproven)
	}
	if got := Solve(t.Context(), m, Options{MaxMemory: 1000}); got.Status != Unknown {
		t.Errorf("with little memory: %+v", got)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if got := Solve(ctx, m, Options{}); got.Status != Unknown {
		t.Errorf("when cancelled: %+v", got)
	}
}
