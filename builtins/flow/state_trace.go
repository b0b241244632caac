package flow

import (
	"context"
	"fmt"
	"slices"

	"gridlisp/builtins/grid"
)

// Trace finds the paths in a filled grid, going on from those that are drawn: for each colour, one that covers
// exactly its cells. The cells must be the puzzle's own wherever that is not Empty.
//
// A path is followed for as long as it has one way on. Where it runs beside itself, what
// is left of its colour is cut out as a puzzle of one pair, and given to the solver.
func (s *State) Trace(ctx context.Context, cells []Cell) ([]Path, error) {
	paths := s.Paths()
	for _, path := range paths {
		for _, p := range path.Points {
			if cell := cells[s.shape.Index(p)]; cell != path.Color && cell != Bridge {
				return nil, fmt.Errorf("%v is already drawn in colour %s", p, s.puzzle.Name(path.Color))
			}
		}
	}
	t := newTracer(s, cells)
	for color := range paths {
		rest, ok := t.trace(ctx, color)
		if !ok {
			return nil, fmt.Errorf("no one path joins the endpoints of colour %s through all of its cells", s.puzzle.Name(Cell(color+1)))
		}
		paths[color].Points = append(paths[color].Points, rest...)
	}
	return paths, nil
}

// A tracer knows which free spots each colour has in a filled grid.
type tracer struct {
	*State
	owner   []Cell     // by spot; Empty once a path has covered it
	owned   [][]spot   // by colour, its free cells
	crosses [][][]spot // by colour, each run of lanes with that colour at both ends
}

func newTracer(s *State, cells []Cell) *tracer {
	t := &tracer{s, make([]Cell, s.nodes()), make([][]spot, len(s.heads)), make([][][]spot, len(s.heads))}
	cellAt := func(at spot) Cell { return cells[s.shape.Index(s.points[at])] }
	for at := range spot(s.nodes()) {
		color := cellAt(at)
		if color <= Empty {
			continue
		}
		if s.isFree(at) {
			t.owner[at], t.owned[color-1] = color, append(t.owned[color-1], at)
		}
		for verb, next := range s.beside[at] {
			var run []spot
			for ; next != nowhere && s.colors[next] == Bridge; next = s.beside[next][verb] {
				if s.isFree(next) {
					run = append(run, next)
				}
			}
			if run != nil && next > at && cellAt(next) == color {
				t.crosses[color-1] = append(t.crosses[color-1], run)
				t.give(run, color)
			}
		}
	}
	return t
}

func (t *tracer) give(spots []spot, owner Cell) {
	for _, at := range spots {
		t.owner[at] = owner
	}
}

// waysFrom returns the neighbours of a spot that a colour has yet to cover.
func (t *tracer) waysFrom(at spot, color int) (ways []spot) {
	for _, a := range t.from(at) {
		if t.owner[a.to] == Cell(color+1) {
			ways = append(ways, a.to)
		}
	}
	return ways
}

// trace returns the points of a colour's path beyond its head.
func (t *tracer) trace(ctx context.Context, color int) (points []Point, ok bool) {
	head, goal, left := t.heads[color], t.ends[color][1], len(t.owned[color])
	if head == goal {
		return nil, left == 0
	}
	t.owner[goal] = Cell(color + 1)
	for head != goal {
		ways := t.waysFrom(head, color)
		if left > 0 {
			ways = slices.DeleteFunc(ways, func(at spot) bool { return at == goal })
		}
		if len(ways) == 0 {
			return nil, false
		} else if len(ways) > 1 {
			rest, ok := t.search(ctx, color, head, t.doubtfulRuns(color, head))
			return append(points, rest...), ok
		}
		head, t.owner[ways[0]], points = ways[0], Empty, append(points, t.points[ways[0]])
		if t.colors[head] == Empty {
			left--
		}
	}
	return points, true
}

// doubtfulRuns returns the runs of lanes that a path might leave uncrossed, since the cells at their ends have other ways.
func (t *tracer) doubtfulRuns(color int, head spot) [][]spot {
	needsIt := func(a arc) bool {
		return t.colors[a.to] != Bridge && a.to != head && t.owner[a.to] != Empty &&
			len(t.waysFrom(a.to, color)) <= t.degree(a.to) && !slices.Contains(t.beside[a.to], head)
	}
	return slices.DeleteFunc(slices.Clone(t.crosses[color]), func(run []spot) bool {
		return t.fill || t.owner[run[0]] == Empty || slices.ContainsFunc(t.from(run[0]), needsIt) || slices.ContainsFunc(t.from(run[len(run)-1]), needsIt)
	})
}

// search tries each doubtful run both crossed and uncrossed.
func (t *tracer) search(ctx context.Context, color int, head spot, doubtful [][]spot) ([]Point, bool) {
	if len(doubtful) == 0 {
		return t.solveAlone(ctx, color, head)
	}
	points, ok := t.search(ctx, color, head, doubtful[1:])
	if !ok && ctx.Err() == nil {
		t.give(doubtful[0], Empty)
		points, ok = t.search(ctx, color, head, doubtful[1:])
		t.give(doubtful[0], Cell(color+1))
	}
	return points, ok
}

func (t *tracer) solveAlone(ctx context.Context, color int, head spot) ([]Point, bool) {
	spots := slices.DeleteFunc(slices.Concat(t.owned[color], slices.Concat(t.crosses[color]...)), func(at spot) bool { return t.owner[at] == Empty })
	alone, corner := t.cutOut(append(spots, head, t.ends[color][1]))
	result := Solve(ctx, alone, Options{})
	if result.Status != Solved {
		return nil, false
	}
	points := result.Paths[0].Points
	for i, p := range points {
		points[i] = Point{X: p.X + corner.X, Y: p.Y + corner.Y}
	}
	if points[0] != t.points[head] {
		slices.Reverse(points)
	}
	return points[1:], true
}

// cutOut returns a grid that has just these spots, the last two as its endpoints, and where its top left corner lies.
func (b *board) cutOut(spots []spot) (Grid, Point) {
	kept, low, high := map[spot]bool{}, b.points[spots[0]], b.points[spots[0]]
	for _, at := range spots {
		p := b.points[at]
		kept[at], low, high = true, Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	features := grid.Features{Hex: b.shape.IsHex()}
	if features.Hex {
		low.X &^= 1 // so that the same columns are the higher ones
	}
	g, _ := NewGrid(high.X-low.X+1, high.Y-low.Y+1)
	g.Cells = slices.Repeat([]Cell{Hole}, len(g.Cells))
	moved := func(p Point) Point { return Point{X: p.X - low.X, Y: p.Y - low.Y} }
	open := make([]uint8, len(g.Cells)) // by cell, a bit for each direction in which it is joined
	for i, at := range spots {
		p, cell := moved(b.points[at]), Empty
		if i >= len(spots)-2 {
			cell = 1
		} else if g.At(p) == Empty { // the other lane is kept too
			cell = Bridge
		}
		g.Set(p, cell)
		for verb, d := range b.shape.Directions() {
			if next := b.beside[at][verb]; kept[next] {
				open[g.index(p)] |= 1 << d
				if b.shape.HasWarp(b.points[at], d) && d < d.Opposite() {
					features.Warps = append(features.Warps, grid.Edge{p, moved(b.points[next])})
				}
			}
		}
	}
	for _, at := range spots {
		p := moved(b.points[at])
		for _, d := range b.shape.Directions() {
			if q := p.Step(d); g.Contains(q) && g.At(q) != Hole && open[g.index(p)]>>d&1 == 0 {
				features.Walls = append(features.Walls, grid.Edge{p, q})
			}
		}
	}
	g, _ = g.Shaped(features) // they are all taken from a shape that had them
	return g, low
}
