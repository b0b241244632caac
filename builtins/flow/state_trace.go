package flow

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"gridlisp/builtins/flow/internal/graph"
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
			if cell := cells[s.Shape.Index(p)]; cell != path.Color && cell != Bridge {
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

// A tracer knows which free nodes each colour has in a filled grid.
type tracer struct {
	*State
	owner   []Cell     // by node; Empty once a path has covered it
	owned   [][]node   // by colour, its free cells
	crosses [][][]node // by colour, each run of lanes with that colour at both ends
}

func newTracer(s *State, cells []Cell) *tracer {
	t := &tracer{s, make([]Cell, s.Nodes()), make([][]node, len(s.heads)), make([][][]node, len(s.heads))}
	cellAt := func(at node) Cell { return cells[s.Shape.Index(s.Points[at])] }
	for at := range node(s.Nodes()) {
		color := cellAt(at)
		if color <= Empty {
			continue
		}
		if s.isFree(at) {
			t.owner[at], t.owned[color-1] = color, append(t.owned[color-1], at)
		}
		for verb, next := range s.beside[at] {
			var run []node
			for ; next != nowhere && s.Colors[next] == Bridge; next = s.beside[next][verb] {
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

func (t *tracer) give(nodes []node, owner Cell) {
	for _, at := range nodes {
		t.owner[at] = owner
	}
}

// waysFrom returns the neighbours of a node that a colour has yet to cover.
func (t *tracer) waysFrom(at node, color int) (ways []node) {
	for _, a := range t.From(at) {
		if t.owner[a.To] == Cell(color+1) {
			ways = append(ways, a.To)
		}
	}
	return ways
}

// trace returns the points of a colour's path beyond its head.
func (t *tracer) trace(ctx context.Context, color int) (points []Point, ok bool) {
	head, goal, left := t.heads[color], t.Ends[color][1], len(t.owned[color])
	if head == goal {
		return nil, left == 0
	}
	t.owner[goal] = Cell(color + 1)
	for head != goal {
		ways := t.waysFrom(head, color)
		if left > 0 {
			ways = slices.DeleteFunc(ways, func(at node) bool { return at == goal })
		}
		if len(ways) == 0 {
			return nil, false
		} else if len(ways) > 1 {
			rest, ok := t.search(ctx, color, head, t.optionalRuns(color, head))
			return append(points, rest...), ok
		}
		head, t.owner[ways[0]], points = ways[0], Empty, append(points, t.Points[ways[0]])
		if t.Colors[head] == Empty {
			left--
		}
	}
	return points, true
}

// optionalRuns returns the runs of lanes that a path might leave uncrossed, since the cells at their ends have other ways.
func (t *tracer) optionalRuns(color int, head node) [][]node {
	needsIt := func(a graph.Arc) bool {
		return t.Colors[a.To] != Bridge && a.To != head && t.owner[a.To] != Empty &&
			len(t.waysFrom(a.To, color)) <= t.Degree(a.To) && !slices.Contains(t.beside[a.To], head)
	}
	return slices.DeleteFunc(slices.Clone(t.crosses[color]), func(run []node) bool {
		return t.fill || t.owner[run[0]] == Empty || slices.ContainsFunc(t.From(run[0]), needsIt) || slices.ContainsFunc(t.From(run[len(run)-1]), needsIt)
	})
}

// search tries each ambiguous run both crossed and uncrossed.
func (t *tracer) search(ctx context.Context, color int, head node, ambiguous [][]node) ([]Point, bool) {
	if len(ambiguous) == 0 {
		return t.solveAlone(ctx, color, head)
	}
	points, ok := t.search(ctx, color, head, ambiguous[1:])
	if !ok && ctx.Err() == nil {
		t.give(ambiguous[0], Empty)
		points, ok = t.search(ctx, color, head, ambiguous[1:])
		t.give(ambiguous[0], Cell(color+1))
	}
	return points, ok
}

func (t *tracer) solveAlone(ctx context.Context, color int, head node) ([]Point, bool) {
	nodes := slices.DeleteFunc(slices.Concat(t.owned[color], slices.Concat(t.crosses[color]...)), func(at node) bool { return t.owner[at] == Empty })
	ends := [2]node{head, t.Ends[color][1]}
	corner, far := t.bounds(append(nodes, ends[:]...))
	alone := t.subgrid(nodes, [][2]node{ends}, corner, far)
	result := Solve(ctx, alone, Options{})
	if result.Status != Solved {
		return nil, false
	}
	points := result.Paths[0].Points
	for i, p := range points {
		points[i] = Point{X: p.X + corner.X, Y: p.Y + corner.Y}
	}
	if points[0] != t.Points[head] {
		slices.Reverse(points)
	}
	return points[1:], true
}

// Offer returns whole paths as an answer from this state, in the order and direction of its own.
// It fails if they do not solve the grid, or do not go on from what is drawn.
func (s *State) Offer(paths []Path) (grid.Plan, error) {
	a := &Answer{s.puzzle, slices.Clone(paths)}
	if err := a.Check(); err != nil {
		return nil, err
	}
	slices.SortFunc(a.Paths, func(a, b Path) int { return cmp.Compare(a.Color, b.Color) })
	for i, drawn := range s.Paths() {
		points := &a.Paths[i].Points
		if (*points)[0] != drawn.Points[0] {
			*points = slices.Clone(*points)
			slices.Reverse(*points)
		}
		for k, p := range drawn.Points {
			if (*points)[k] != p {
				return nil, fmt.Errorf("the path of colour %s does not follow what is already drawn at %v", s.puzzle.Name(drawn.Color), p)
			}
		}
	}
	return a, nil
}
