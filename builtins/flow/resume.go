package flow

import (
	"context"
	"slices"

	"gridlisp/builtins/grid"
)

// Solve finishes the paths that are drawn, under the state's own rules. The verdict's
// Answer has the paths whole, and its Cost is that of the moves that remain.
func (s *State) Solve(ctx context.Context, with *grid.Solver) grid.Verdict {
	drawn, rules := s.Paths(), Options{Fill: s.fill, NoFill: !s.fill}
	v := s.puzzle.verdict(ctx, solverOf(with).resume(ctx, s.puzzle.Grid, drawn, rules), rules)
	if v.Status == Solved {
		v.Cost -= float64(scene{Paths: drawn}.Steps())
	}
	return v
}

// resume is Solve for a solution that starts with some paths, one for each colour in order. They keep the rules,
// and each runs from either endpoint of its colour, as does the result. One that is empty has not been begun.
//
// What is left of a grid is a grid too, with holes where the paths lie and endpoints where they stop.
func (s *Solver) resume(ctx context.Context, g Grid, drawn []Path, options Options) Result {
	r := newRemainder(g)
	paths := slices.Clone(drawn)
	for i := range paths {
		if !r.lay(&paths[i]) {
			return Result{Status: Unsolvable, Stats: Stats{Stage: "proof"}}
		}
	}
	result := s.Solve(ctx, r.grid(), g.settled(options))
	if result.Status != Solved {
		return result
	}
	for i, rest := range result.Paths {
		path := &paths[r.open[i]-1]
		if head := len(path.Points) - 1; rest.Points[0] != path.Points[head] {
			slices.Reverse(rest.Points)
		}
		path.Points = append(path.Points, rest.Points[1:]...)
	}
	if result.Paths, result.Err = paths, Check(g, paths, options); result.Err != nil {
		return Result{Err: wrongSolution("resumed", result.Err)}
	}
	return result
}

// A remainder is a grid from which drawn paths are being taken away.
type remainder struct {
	whole  Grid
	pairs  []pair
	cells  []Cell
	closed map[grid.Edge]bool // the steps off a bridge along a lane that is used
	open   []Cell             // by colour of the remainder, from 0: the colour of the whole
	drawn  map[Point]lanes    // of the bridges
}

func newRemainder(g Grid) *remainder {
	var c census
	_ = c.take(g)
	return &remainder{whole: g, pairs: c.pairs, cells: slices.Clone(g.Cells), closed: map[grid.Edge]bool{}, drawn: map[Point]lanes{}}
}

// lay takes a path away. One that stops on a bridge is first led off it, and lay reports whether that was possible.
func (r *remainder) lay(path *Path) bool {
	g, ends := r.whole, r.pairs[path.Color-1].ends
	if path.Points = slices.Clone(path.Points); len(path.Points) == 0 {
		path.Points = []Point{ends[0]}
	}
	goal := ends[1]
	if path.Points[0] == goal {
		goal = ends[0]
	}
	for i := 0; ; i++ {
		at, isHead := path.Points[i], i == len(path.Points)-1
		switch cell := r.cells[g.index(at)]; {
		case at == goal:
			r.cells[g.index(at)] = Hole
			return true
		case g.At(at) == Bridge:
			way, _ := g.Shape().Toward(path.Points[i-1], at)
			next, ok := g.Shape().Step(at, way)
			if !ok || !r.cross(path.Points[i-1], at, next, laneOf(way)) {
				return false
			}
			if isHead {
				path.Points = append(path.Points, next)
			}
		case i > 0 && cell != Empty:
			return false
		case isHead:
			r.open = append(r.open, path.Color)
			r.cells[g.index(at)], r.cells[g.index(goal)] = Cell(len(r.open)), Cell(len(r.open))
			return true
		default:
			r.cells[g.index(at)] = Hole
		}
	}
}

// cross uses a lane of a bridge. What is left is a cell that can be passed only the other way.
func (r *remainder) cross(before, bridge, after Point, lane lanes) bool {
	if r.drawn[bridge]&lane != 0 {
		return false
	}
	r.closed[grid.Edge{bridge, before}], r.closed[grid.Edge{bridge, after}] = true, true
	r.cells[r.whole.index(bridge)] = Empty
	if r.drawn[bridge] |= lane; r.drawn[bridge] == bothLanes {
		r.cells[r.whole.index(bridge)] = Hole
	}
	return true
}

func (r *remainder) grid() Grid {
	g, shape := r.whole, r.whole.Shape()
	g.Cells = r.cells
	features := shape.Features()
	features.Walls = slices.Clone(features.Walls)
	for step := range r.closed {
		if _, isBeside := shape.Beside(step[0], step[1]); isBeside {
			features.Walls = append(features.Walls, step)
		}
	}
	features.Warps = slices.DeleteFunc(slices.Clone(features.Warps), func(e grid.Edge) bool {
		return g.At(e[0]) == Hole || g.At(e[1]) == Hole || r.closed[e] || r.closed[grid.Edge{e[1], e[0]}]
	})
	g, _ = g.Shaped(features) // they fitted the whole
	return g
}
