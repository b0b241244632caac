package flow

import (
	"math/rand/v2"
	"testing"

	"gridlisp/builtins/grid"
)

// countPlainly counts solutions with no pruning, drawing one colour after another.
func countPlainly(s *State) (count int) {
	gaps := s.Gaps()
	if s.Solved() {
		return 1
	}
	for d := range grid.Direction(4) {
		if len(gaps) == 0 {
			break
		}
		if next := s.after(grid.Move{Piece: int(gaps[0].Color), Verb: int(d)}); next != nil {
			count += countPlainly(next)
		}
	}
	return count
}

func TestSuccessorsReachEverySolutionOnce(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	solvable := 0
	for i := range 2000 {
		g, _ := NewGrid(3+dice.IntN(2), 3+dice.IntN(2))
		colors, options := 1+dice.IntN(3), Options{NoFill: i%4 == 0}
		for n, place := range dice.Perm(len(g.Cells))[:2*colors+dice.IntN(2)] {
			if g.Cells[place] = Cell(n/2 + 1); n == 2*colors {
				g.Cells[place] = Bridge
			}
		}
		start := Numbered(g).Start(options).(*State)
		found := 0
		var explore func(*State)
		explore = func(s *State) {
			if s.Solved() {
				found++
				moves := s.Follow(nil).Moves()
				if err := start.Follow(moves).Check(); err != nil || start.Estimate(t.Context()) > len(moves) {
					t.Fatalf("%v: %v; estimate %d, moves %d", g, err, start.Estimate(t.Context()), len(moves))
				}
			}
			for _, next := range s.fewestWays(func() {}) {
				explore(next)
			}
		}
		explore(start)
		if want := countPlainly(start); found != want {
			t.Fatalf("%v %+v: found %d solutions, want %d", g, options, found, want)
		}
		solvable += min(found, 1)
	}
	if solvable < 200 {
		t.Errorf("only %d grids had a solution", solvable)
	}
}
