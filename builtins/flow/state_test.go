package flow

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gridlisp/builtins/flow/internal/tests/grids"
	"gridlisp/builtins/grid"
)

// finishPlainly yields the solved states that follow s, with no pruning, drawing one colour after another.
func finishPlainly(s *State, yield func(*State)) {
	if s.Solved() {
		yield(s)
	}
	if gaps := s.Gaps(); len(gaps) > 0 {
		for verb := range s.Shape.Directions() {
			if next := s.after(grid.Move{Piece: int(gaps[0].Color), Verb: verb}); next != nil {
				finishPlainly(next, yield)
			}
		}
	}
}

func smallPuzzle(dice *rand.Rand) *Puzzle {
	g := grids.Scattered(dice, 3+dice.IntN(2), 3+dice.IntN(2), 1+dice.IntN(3), dice.IntN(3))
	if dice.IntN(2) == 0 {
		g = grids.Misshapen(dice, g)
	}
	return Numbered(g)
}

func TestSuccessorsReachEverySolutionOnce(t *testing.T) {
	dice, solvable := grids.Seeded(3), 0
	for i := range 1000 {
		p := smallPuzzle(dice)
		rules := Rules{Options: Options{NoFill: i%4 == 0}, Unpruned: Pruning(dice.IntN(2) * dice.IntN(8)), FixedOrder: dice.IntN(3) == 0}
		start := p.Under(rules).Start().(*State)
		found, want := 0, 0
		var explore func(*State)
		explore = func(s *State) {
			if s.Solved() {
				found++
				moves := s.Follow(nil).Moves()
				if err := start.Follow(moves).Check(); err != nil || start.Estimate(t.Context()) > len(moves) {
					t.Fatalf("%v: %v; estimate %d, moves %d", p, err, start.Estimate(t.Context()), len(moves))
				}
			}
			for _, next := range s.fewestWays(func() {}) {
				explore(next)
			}
		}
		explore(start)
		if finishPlainly(start, func(*State) { want++ }); found != want {
			t.Fatalf("%v %+v: found %d solutions, want %d", p, rules, found, want)
		}
		solvable += min(found, 1)
	}
	if solvable < 200 {
		t.Errorf("only %d grids had a solution", solvable)
	}
}

func filledBy(g Grid, paths []Path) []Cell {
	g.Cells = slices.Clone(g.Cells)
	for _, path := range paths {
		for _, p := range path.Points {
			if g.At(p) == Empty {
				g.Set(p, path.Color)
			}
		}
	}
	return g.Cells
}

func TestAFilledGridIsTracedJustIfPathsMakeIt(t *testing.T) {
	dice, right, wrong := grids.Seeded(5), 0, 0
	for i := range 1500 {
		p := smallPuzzle(dice)
		s := p.Under(Rules{Options: Options{NoFill: i%2 == 0}}).Start().(*State)
		for range dice.IntN(2) * dice.IntN(8) {
			s = s.After(grid.Move{Piece: 1 + dice.IntN(len(s.heads)), Verb: dice.IntN(len(s.Shape.Directions()))}).(*State)
		}
		var fillings [][]Cell
		finishPlainly(s, func(end *State) { fillings = append(fillings, filledBy(p.Grid, end.Paths())) })
		for try := range min(len(fillings), 3) * 2 {
			cells := slices.Clone(fillings[dice.IntN(len(fillings))])
			if at := dice.IntN(len(cells)); try%2 == 0 && p.Cells[at] == Empty {
				cells[at] = Cell(dice.IntN(len(s.heads) + 1))
			}
			paths, err := s.Trace(t.Context(), cells)
			if err == nil {
				_, err = s.Offer(paths)
			}
			isRight := slices.ContainsFunc(fillings, func(other []Cell) bool { return slices.Equal(cells, other) })
			if isRight != (err == nil) || isRight && !slices.Equal(filledBy(p.Grid, paths), cells) {
				t.Fatalf("%v %v from %v, fill %v: %v gives %v, %v", p, p.Shape().Features(), s.Paths(), s.fill, cells, paths, err)
			} else if isRight {
				right++
			} else {
				wrong++
			}
		}
	}
	if right < 500 || wrong < 100 {
		t.Errorf("only %d right and %d wrong fillings", right, wrong)
	}
}
