package graph

import (
	"math/rand/v2"
	"slices"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/grid"
)

// A PathCover is a division of a grid into paths, from which a puzzle is made by keeping only their ends.
//
// Invariants: each node is on exactly one path; no path ends on a bridge; and, unless MayTouch,
// no path runs beside itself or crosses itself. A path that did would nearly always allow a second solution.
type PathCover struct {
	*Graph                       // of the grid without endpoints
	twin         map[int32]int32 // by lane of a bridge: its other lane
	paths        [][]int32       // each a list of nodes; a single node is a path, though it cannot be part of a puzzle
	owner        []int32         // by node: the index of its path
	MayTouch     bool
	Straightness int // how much straight paths are favoured; too much makes dull puzzles
	shortest     int // the fewest nodes that a path should have
	short        int // how many paths have fewer
	random       *rand.Rand
}

// NewPathCover returns the finest path cover of a grid of bridges and empty cells, or nil if the bridges and warps allow none.
func NewPathCover(gr *Graph, shortest int, random *rand.Rand, m *Meter) *PathCover {
	w := &PathCover{Graph: gr, twin: map[int32]int32{}, owner: make([]int32, gr.Nodes()), shortest: shortest, random: random}
	across := map[grid.Point]int32{}
	for node, p := range gr.Points {
		if first, ok := across[p]; ok {
			w.twin[first], w.twin[int32(node)] = int32(node), first
		} else if gr.Colors[node] == board.Bridge {
			across[p] = int32(node)
		}
	}
	forced := make([]bool, len(gr.Edges))
	degrees := make([]int, gr.Nodes())
	for e, edge := range gr.Edges {
		m.Spend(1)
		if forced[e] = !w.mayCut(edge[0], edge[1]); forced[e] {
			degrees[edge[0]]++
			degrees[edge[1]]++
		}
	}
	if slices.Max(degrees) > 2 {
		return nil
	}
	covered := 0
	for node := range int32(gr.Nodes()) {
		m.Spend(2 * StepsPerNode)
		if degrees[node] < 2 {
			path := []int32{node}
			if gr.Walk(forced, node, func(a Arc) { path = append(path, a.To) }) >= node {
				w.add(path)
				covered += len(path)
			}
		}
	}
	if covered < gr.Nodes() { // the rest form loops
		return nil
	}
	return w
}

// mayCut keeps paths whole over bridges and, where there are few, through warps, which would else be mere ornament.
func (c *PathCover) mayCut(a, b int32) bool {
	warps := len(c.Shape.Features().Warps)
	areFew := 0 < warps && 3*warps <= c.Shape.Width+c.Shape.Height
	return c.Colors[a] != board.Bridge && c.Colors[b] != board.Bridge && !(areFew && board.IsWarp(c.Shape, c.Points[a], c.Points[b]))
}

func (c *PathCover) shortCount(nodes int) int {
	if 0 < nodes && nodes < c.shortest {
		return 1
	}
	return 0
}

func (c *PathCover) add(path []int32) {
	c.paths = append(c.paths, nil)
	c.set(int32(len(c.paths)-1), path)
}

func (c *PathCover) set(t int32, path []int32) {
	c.short += c.shortCount(len(path)) - c.shortCount(len(c.paths[t]))
	c.paths[t] = path
	for _, node := range path {
		c.owner[node] = t
	}
}

func (c *PathCover) remove(t int32) {
	last := int32(len(c.paths) - 1)
	moved := c.paths[last]
	c.set(last, nil)
	if t != last {
		c.set(t, moved)
	}
	c.paths = c.paths[:last]
}

// extend tries to extend one end of a path onto a neighbouring path, and to take over that path from there to one
// of its ends. When that is all of it the two merge, which is allowed only while there are more than wanted, or to
// be rid of a short one.
func (c *PathCover) extend(t int32, wanted int, m *Meter) {
	m.Spend(4 * StepsPerNode)
	path := c.maybeReversed(t)
	end := path[len(path)-1]
	arcs := c.From(end)
	onto := arcs[c.random.IntN(len(arcs))].To
	other := c.owner[onto]
	if other == t || c.Colors[onto] == board.Bridge {
		return
	}
	neighbor := c.maybeReversed(other)
	m.Spend(int64(len(path)+len(neighbor)) / 4)
	at := slices.Index(neighbor, onto)
	left, taken := neighbor[:at:at], neighbor[at:]
	shortBefore := c.shortCount(len(path)) + c.shortCount(len(neighbor))
	shortAfter := c.shortCount(len(path)+len(taken)) + c.shortCount(len(left))
	switch {
	case at > 0 && !c.mayCut(left[at-1], onto):
	case len(c.paths) <= wanted && at == 0 && shortBefore == 0:
	case len(c.paths) <= wanted && shortAfter > shortBefore && c.random.IntN(16) > 0:
	case at > 0 && !c.isStraightEnough(path, neighbor, at):
	case !c.MayTouch && c.contacts(taken, t) > 1:
	default:
		c.set(t, append(path, taken...))
		if c.set(other, left); at == 0 {
			c.remove(other)
		}
	}
}

// isStraightEnough decides by chance whether path may take neighbor[at:], favouring paths whose ends are far apart.
// Those have little slack for a second solution to take up: without this, few large path covers make a puzzle.
func (c *PathCover) isStraightEnough(path, neighbor []int32, at int) bool {
	span := func(a, b int32) float64 { return float64(1 + c.Shape.Distance(c.Points[a], c.Points[b])) }
	last := neighbor[len(neighbor)-1]
	gain := span(path[0], last) * span(neighbor[0], neighbor[at-1]) / (span(path[0], path[len(path)-1]) * span(neighbor[0], last))
	chance := 1.0
	for range c.Straightness {
		chance *= gain
	}
	return c.random.Float64() < chance
}

// maybeReversed returns a path, after reversing it half of the time.
func (c *PathCover) maybeReversed(t int32) []int32 {
	if c.random.IntN(2) == 0 {
		slices.Reverse(c.paths[t])
	}
	return c.paths[t]
}

// contacts counts, up to 2, the places where the nodes meet path t.
func (c *PathCover) contacts(nodes []int32, t int32) int {
	n := 0
	for _, node := range nodes {
		for _, a := range c.From(node) {
			if c.owner[a.To] == t {
				n++
			}
		}
		if c.Colors[node] == board.Bridge && c.owner[c.twin[node]] == t {
			n++
		}
		if n >= 2 {
			break
		}
	}
	return n
}

// split cuts a path in two just before the given place, and reports whether that was allowed.
func (c *PathCover) split(t int32, at int) bool {
	path := c.paths[t]
	if min(at, len(path)-at) < c.shortest || !c.mayCut(path[at-1], path[at]) {
		return false
	}
	c.set(t, path[:at:at])
	c.add(path[at:])
	return true
}

// Converge changes the path cover at random until it has the wanted number of paths, none of them short.
// It reports false if the meter reaches limit first.
func (c *PathCover) Converge(wanted int, m *Meter, limit int64) bool {
	for len(c.paths) != wanted || c.short > 0 {
		if m.Steps >= limit {
			return false
		}
		node := c.random.IntN(c.Nodes())
		if t := c.owner[node]; len(c.paths) < wanted {
			c.split(t, slices.Index(c.paths[t], int32(node)))
		}
		// Short paths are few but need the most attention.
		t := c.random.IntN(len(c.paths))
		for tries := 0; tries < 8 && len(c.paths) <= wanted && c.shortCount(len(c.paths[t])) == 0; tries++ {
			t = c.random.IntN(len(c.paths))
		}
		c.extend(int32(t), wanted, m)
	}
	return true
}

// Perturb extends at random the paths that the nodes are on, for long enough to change them all.
func (c *PathCover) Perturb(nodes []int32, wanted int, m *Meter) {
	for range 100 * len(nodes) {
		c.extend(c.owner[nodes[c.random.IntN(len(nodes))]], wanted, m)
	}
}

// Solution returns the paths by their cells, numbered and directed as Solve would.
func (c *PathCover) Solution(m *Meter) []board.Path {
	var solution []board.Path
	for node, t := range c.owner {
		m.Spend(StepsPerNode)
		path := c.paths[t]
		if path[0] > path[len(path)-1] {
			slices.Reverse(path)
		}
		if path[0] == int32(node) {
			points := make([]grid.Point, len(path))
			for i, n := range path {
				points[i] = c.Points[n]
			}
			solution = append(solution, board.Path{Color: board.Cell(len(solution) + 1), Points: points})
		}
	}
	return solution
}
