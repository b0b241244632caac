package flow

import (
	"context"
	"fmt"
	"slices"

	"gridlisp/builtins/flow/internal/drawing"
	"gridlisp/builtins/grid"
)

// Solve finishes the paths that are drawn, under the state's own rules. The verdict's
// Answer has the paths whole, and its Cost is that of the moves that remain.
func (s *State) Solve(ctx context.Context, with *grid.Solver) grid.Verdict {
	drawn := s.Paths()
	v := s.puzzle.verdict(ctx, s.puzzle.resume(ctx, solverOf(with), drawn))
	if v.Status == Solved {
		v.Cost -= float64(drawing.Scene{Paths: drawn}.Steps())
	}
	return v
}

// resume is Solve for a solution that starts with some paths, one for each colour in order. They keep the rules,
// and each runs from either endpoint of its colour, as does the result. One that is empty has not been begun.
//
// What is left of a grid is a grid too, with holes where the paths lie and endpoints where they stop.
func (p *Puzzle) resume(ctx context.Context, with *Solver, drawn []Path) Result {
	s, paths := p.Start().(*State), slices.Clone(drawn)
	var open []*Path
	var pairs [][2]node
	for i := range paths {
		head, goal, ok := s.takePath(&paths[i])
		if !ok {
			return Result{Status: Unsolvable, Stats: Stats{Stage: "proof"}}
		} else if head != goal {
			open, pairs = append(open, &paths[i]), append(pairs, [2]node{head, goal})
		}
	}
	free := slices.DeleteFunc(s.AllNodes(), func(at node) bool { return !s.isFree(at) })
	result := with.Solve(ctx, s.subgrid(free, pairs, Point{}, Point{X: p.Width - 1, Y: p.Height - 1}), p.Resolved(p.Rules.Options))
	if result.Status != Solved {
		return result
	}
	for i, rest := range result.Paths {
		if rest.Points[0] != open[i].Head() {
			slices.Reverse(rest.Points)
		}
		open[i].Points = append(open[i].Points, rest.Points[1:]...)
	}
	if result.Paths, result.Err = paths, Check(p.Grid, paths, p.Rules.Options); result.Err != nil {
		return Result{Err: fmt.Errorf("internal error: the resumed search gave a wrong solution: %w", result.Err)}
	}
	return result
}

// takePath takes the nodes of a path, and returns its head and its goal. A path that stops on a bridge is first led off it,
// and lay reports whether that was possible.
func (s *State) takePath(path *Path) (head, goal node, ok bool) {
	head, goal = s.Ends[path.Color-1][0], s.Ends[path.Color-1][1]
	if path.Points = slices.Clone(path.Points); len(path.Points) == 0 {
		path.Points = []Point{s.Points[head]}
	} else if path.Points[0] == s.Points[goal] {
		head, goal = goal, head
	}
	for i, verb := 1, 0; i < len(path.Points) || s.Colors[head] == Bridge; i++ {
		if i < len(path.Points) {
			verb = verbOf(s.Shape, path.Points[i-1], path.Points[i])
		}
		if head = s.beside[head][verb]; s.isFree(head) {
			s.take(head)
		} else if head != goal {
			return head, goal, false
		}
		if i == len(path.Points) {
			path.Points = append(path.Points, s.Points[head])
		}
	}
	return head, goal, true
}
