package flow

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"gridlisp/builtins/flow/internal/tests/grids"
	"gridlisp/builtins/grid"
)

// canFinish searches without pruning.
func canFinish(s grid.State, verbs int) bool {
	gaps := s.(*State).Gaps()
	if len(gaps) == 0 {
		return s.Solved()
	}
	for verb := range verbs {
		if next := s.After(grid.Move{Piece: int(gaps[0].Color), Verb: verb}); next != s && canFinish(next, verbs) {
			return true
		}
	}
	return false
}

func TestSolvingFromAStateMatchesBruteForce(t *testing.T) {
	solved := 0
	for seed := range 1500 {
		p, random := Numbered(grids.SmallGrid(seed)), grids.Seeded(seed)
		if len(p.Names) == 0 {
			continue
		}
		s, verbs := p.Under(Rules{Options: grids.BothRules[seed/6%2]}).Start(), len(p.Verbs())
		for range random.IntN(10) {
			s = s.After(grid.Move{Piece: 1 + random.IntN(len(p.Names)), Verb: random.IntN(verbs)})
		}
		drawn, v := s.(*State).Paths(), s.(*State).Solve(t.Context(), new(grid.Solver))
		if v.Status == Unknown || (v.Status == Solved) != canFinish(s, verbs) {
			t.Fatalf("%v after %v: %+v", p, drawn, v)
		}
		if v.Status != Solved {
			continue
		}
		solved++
		for i, path := range v.Answer.(*Answer).Paths {
			if !slices.Equal(path.Points[:len(drawn[i].Points)], drawn[i].Points) {
				t.Fatalf("%v: %v does not go on from %v", p, path, drawn[i])
			}
		}
	}
	if solved < 200 {
		t.Errorf("only %d states could be finished", solved)
	}
}

func countByStates(s grid.State) (count int) {
	if s.Solved() {
		return 1
	}
	s.Successors(func() {}, func(_ grid.Move, next grid.State) { count += countByStates(next) })
	return count
}

func TestPruningLosesNoSolutionOfAnyShape(t *testing.T) {
	for seed := 0; seed < 3000; seed += 3 {
		g, rules := grids.SmallGrid(seed), grids.BothRules[seed%2]
		s := Numbered(g).Under(Rules{Options: rules}).Start().(*State)
		if want, got, back := grids.BruteCount(g, rules), countByStates(s), countByStates(reversed(s)); got != want || back != want {
			t.Fatalf("%v %+v %+v: %d solutions, but states find %d, and %d from the far ends", g, g.Shape().Features(), rules, want, got, back)
		}
	}
}

func newPlayer(p *Puzzle) *player { return &player{puzzle: p, paths: p.noPaths()} }

func TestHintsFinishAnyScribble(t *testing.T) {
	for seed := range 600 {
		p, random, rules := Numbered(grids.SmallGrid(seed)), grids.Seeded(seed), grids.BothRules[seed/6%2]
		if len(p.Names) == 0 || grids.BruteCount(p.Grid, rules) == 0 {
			continue
		}
		g := newPlayer(p.Under(Rules{Options: rules}))
		for range 40 {
			switch at := (Point{X: random.IntN(p.Width+2) - 1, Y: random.IntN(p.Height+2) - 1}); random.IntN(8) {
			case 0, 1, 2:
				g.grab(at)
			case 3:
				g.undo()
			default:
				g.dragTo(at)
			}
		}
		for hints := 0; !g.isSolved(); hints++ {
			advice := g.hint(t.Context())
			if !strings.Contains(advice, "colour") || hints > 100 {
				t.Fatalf("%v with %v: %+v", p, g.paths, advice)
			} else if strings.Contains(advice, "is wrong") {
				g.erase(g.cursor)
			}
		}
		if joined, bare := g.progress(); joined != len(p.Names) || bare != 0 {
			t.Fatalf("%v is solved with %d joined and %d bare", p, joined, bare)
		}
		for g.undo() {
		}
		if g.Scene(false).Steps() != 0 {
			t.Fatalf("%v: %v is left after undoing all", p, g.paths)
		}
	}
}

func TestAHintNamesTheWrongStep(t *testing.T) {
	g := newPlayer(Numbered(grids.Parse("A.. BB. A..")))
	g.grab(Point{X: 0, Y: 1})
	g.dragTo(Point{X: 1, Y: 1})
	g.grab(Point{X: 0, Y: 2})
	g.dragTo(Point{X: 2, Y: 2})
	if got := g.hint(t.Context()); got != "Hint: colour 1 goes up, to row 2, column 3." {
		t.Errorf("got %+v", got)
	}
	g = newPlayer(Numbered(grids.Parse("A..A B..B")))
	g.grab(Point{X: 3, Y: 1})
	g.dragTo(Point{X: 2, Y: 1})
	g.dragTo(Point{X: 2, Y: 0})
	if got := g.hint(t.Context()); !strings.Contains(got, "colour 2 is wrong") || g.cursor != (Point{X: 2, Y: 0}) {
		t.Errorf("got %+v", got)
	}
}

func TestTheMemoryLimitHolds(t *testing.T) {
	if got := (&Solver{MaxMemory: 1 << 20}).Solve(t.Context(), grids.StraightRows(500, 500), Options{}); !errors.Is(got.Err, ErrMemoryLimit) {
		t.Errorf("a large grid gave %v, %v", got.Status, got.Err)
	}
	if got := (&Solver{MaxMemory: 1 << 20}).Solve(t.Context(), grids.StraightRows(50, 50), Options{}); got.Status != Solved {
		t.Errorf("a small grid gave %v, %v", got.Status, got.Err)
	}
}
