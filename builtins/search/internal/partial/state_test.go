package partial

import (
	"math/rand/v2"
	"testing"

	"gridlisp/builtins/flow"
)

// countPlainly counts solutions with no pruning, drawing one colour after another.
func countPlainly(s *State) (count int) {
	gaps := s.Gaps()
	if s.Solved() {
		return 1
	}
	for d := range Direction(4) {
		if len(gaps) == 0 {
			break
		}
		if next := s.After(Move{gaps[0].Color, d}); next != nil {
			count += countPlainly(next)
		}
	}
	return count
}

func TestSuccessorsReachEverySolutionOnce(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	solvable := 0
	for i := range 2000 {
		grid, _ := flow.NewGrid(3+dice.IntN(2), 3+dice.IntN(2))
		colors, options := 1+dice.IntN(3), flow.Options{NoFill: i%4 == 0}
		for n, place := range dice.Perm(len(grid.Cells))[:2*colors+dice.IntN(2)] {
			if grid.Cells[place] = flow.Cell(n/2 + 1); n == 2*colors {
				grid.Cells[place] = flow.Bridge
			}
		}
		start := Start(grid, options)
		found := 0
		var explore func(*State)
		explore = func(s *State) {
			if s.Solved() {
				found++
				moves := Moves(s.Paths())
				if err := flow.Check(grid, Follow(grid, moves), options); err != nil || start.Estimate() > len(moves) {
					t.Fatalf("%v: %v; estimate %d, moves %d", grid, err, start.Estimate(), len(moves))
				}
			}
			for _, next := range s.Successors(func() {}) {
				explore(next)
			}
		}
		explore(start)
		if want := countPlainly(start); found != want {
			t.Fatalf("%v %+v: found %d solutions, want %d", grid, options, found, want)
		}
		solvable += min(found, 1)
	}
	if solvable < 200 {
		t.Errorf("only %d grids had a solution", solvable)
	}
}
