package graph

import (
	"math/rand/v2"
	"slices"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/grid"
)

// A PathCover is a division of a grid into paths, from which a puzzle is made by keeping only their ends.
//
// Invariants: each node is on exactly one path; no path ends on a bridge; and, unless mayTouch,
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
func (w *PathCover) mayCut(a, b int32) bool {
	warps := len(w.Shape.Features().Warps)
	areFew := 0 < warps && 3*warps <= w.Shape.Width+w.Shape.Height
	return w.Colors[a] != board.Bridge && w.Colors[b] != board.Bridge && !(areFew && board.IsWarp(w.Shape, w.Points[a], w.Points[b]))
}

func (w *PathCover) shortCount(nodes int) int {
	if 0 < nodes && nodes < w.shortest {
		return 1
	}
	return 0
}

func (w *PathCover) add(path []int32) {
	w.paths = append(w.paths, nil)
	w.set(int32(len(w.paths)-1), path)
}

func (w *PathCover) set(t int32, path []int32) {
	w.short += w.shortCount(len(path)) - w.shortCount(len(w.paths[t]))
	w.paths[t] = path
	for _, node := range path {
		w.owner[node] = t
	}
}

func (w *PathCover) remove(t int32) {
	last := int32(len(w.paths) - 1)
	moved := w.paths[last]
	w.set(last, nil)
	if t != last {
		w.set(t, moved)
	}
	w.paths = w.paths[:last]
}

// extend tries to extend one end of a path onto a neighbouring path, and to take over that path from there to one
// of its ends. When that is all of it the two merge, which is allowed only while there are more than wanted, or to
// be rid of a short one.
func (w *PathCover) extend(t int32, wanted int, m *Meter) {
	m.Spend(4 * StepsPerNode)
	path := w.maybeReversed(t)
	end := path[len(path)-1]
	arcs := w.From(end)
	onto := arcs[w.random.IntN(len(arcs))].To
	other := w.owner[onto]
	if other == t || w.Colors[onto] == board.Bridge {
		return
	}
	neighbor := w.maybeReversed(other)
	m.Spend(int64(len(path)+len(neighbor)) / 4)
	at := slices.Index(neighbor, onto)
	left, taken := neighbor[:at:at], neighbor[at:]
	shortBefore := w.shortCount(len(path)) + w.shortCount(len(neighbor))
	shortAfter := w.shortCount(len(path)+len(taken)) + w.shortCount(len(left))
	switch {
	case at > 0 && !w.mayCut(left[at-1], onto):
	case len(w.paths) <= wanted && at == 0 && shortBefore == 0:
	case len(w.paths) <= wanted && shortAfter > shortBefore && w.random.IntN(16) > 0:
	case at > 0 && !w.isStraightEnough(path, neighbor, at):
	case !w.MayTouch && w.contacts(taken, t) > 1:
	default:
		w.set(t, append(path, taken...))
		if w.set(other, left); at == 0 {
			w.remove(other)
		}
	}
}

// isStraightEnough decides by chance whether path may take neighbor[at:], favouring paths whose ends are far apart.
// Those have little slack for a second solution to take up: without this, few large path covers make a puzzle.
func (w *PathCover) isStraightEnough(path, neighbor []int32, at int) bool {
	span := func(a, b int32) float64 { return float64(1 + w.Shape.Distance(w.Points[a], w.Points[b])) }
	last := neighbor[len(neighbor)-1]
	gain := span(path[0], last) * span(neighbor[0], neighbor[at-1]) / (span(path[0], path[len(path)-1]) * span(neighbor[0], last))
	chance := 1.0
	for range w.Straightness {
		chance *= gain
	}
	return w.random.Float64() < chance
}

// maybeReversed returns a path, after reversing it half of the time.
func (w *PathCover) maybeReversed(t int32) []int32 {
	if w.random.IntN(2) == 0 {
		slices.Reverse(w.paths[t])
	}
	return w.paths[t]
}

// contacts counts, up to 2, the places where the nodes meet path t.
func (w *PathCover) contacts(nodes []int32, t int32) int {
	n := 0
	for _, node := range nodes {
		for _, a := range w.From(node) {
			if w.owner[a.To] == t {
				n++
			}
		}
		if w.Colors[node] == board.Bridge && w.owner[w.twin[node]] == t {
			n++
		}
		if n >= 2 {
			break
		}
	}
	return n
}

// split cuts a path in two just before the given place, and reports whether that was allowed.
func (w *PathCover) split(t int32, at int) bool {
	path := w.paths[t]
	if min(at, len(path)-at) < w.shortest || !w.mayCut(path[at-1], path[at]) {
		return false
	}
	w.set(t, path[:at:at])
	w.add(path[at:])
	return true
}

// Converge changes the path cover at random until it has the wanted number of paths, none of them short.
// It reports false if the meter reaches limit first.
func (w *PathCover) Converge(wanted int, m *Meter, limit int64) bool {
	for len(w.paths) != wanted || w.short > 0 {
		if m.Steps >= limit {
			return false
		}
		node := w.random.IntN(w.Nodes())
		if t := w.owner[node]; len(w.paths) < wanted {
			w.split(t, slices.Index(w.paths[t], int32(node)))
		}
		// Short paths are few but need the most attention.
		t := w.random.IntN(len(w.paths))
		for tries := 0; tries < 8 && len(w.paths) <= wanted && w.shortCount(len(w.paths[t])) == 0; tries++ {
			t = w.random.IntN(len(w.paths))
		}
		w.extend(int32(t), wanted, m)
	}
	return true
}

// Perturb extends at random the paths that the nodes are on, for long enough to change them all.
func (w *PathCover) Perturb(nodes []int32, wanted int, m *Meter) {
	for range 100 * len(nodes) {
		w.extend(w.owner[nodes[w.random.IntN(len(nodes))]], wanted, m)
	}
}

// Solution returns the paths as paths, numbered and directed as Solve would.
func (w *PathCover) Solution(m *Meter) []board.Path {
	var solution []board.Path
	for node, t := range w.owner {
		m.Spend(StepsPerNode)
		path := w.paths[t]
		if path[0] > path[len(path)-1] {
			slices.Reverse(path)
		}
		if path[0] == int32(node) {
			points := make([]grid.Point, len(path))
			for i, n := range path {
				points[i] = w.Points[n]
			}
			solution = append(solution, board.Path{Color: board.Cell(len(solution) + 1), Points: points})
		}
	}
	return solution
}
