package flow

import (
	"math/rand/v2"
	"slices"
)

// A weave is a division of a grid into paths, from which a puzzle is made by keeping only their ends.
//
// Invariants: each node is on exactly one thread; no thread ends on a bridge; and, unless mayTouch,
// no thread runs beside itself or crosses itself. A thread that did would nearly always allow a second solution.
type weave struct {
	*graph                   // of the grid without endpoints
	twin     map[int32]int32 // by lane of a bridge: its other lane
	threads  [][]int32       // each a list of nodes; a single node is a thread, though it cannot be part of a puzzle
	owner    []int32         // by node: the index of its thread
	mayTouch bool
	tension  int // how much straight threads are favoured; too much makes dull puzzles
	shortest int // the fewest nodes that a thread should have
	short    int // how many threads have fewer
	random   *rand.Rand
}

// newWeave returns the finest weave of a grid of bridges and empty cells, or nil if the bridges and warps allow none.
func newWeave(gr *graph, shortest int, random *rand.Rand, m *meter) *weave {
	w := &weave{graph: gr, twin: map[int32]int32{}, owner: make([]int32, gr.nodes()), shortest: shortest, random: random}
	across := map[Point]int32{}
	for node, p := range gr.points {
		if first, ok := across[p]; ok {
			w.twin[first], w.twin[int32(node)] = int32(node), first
		} else if gr.colors[node] == Bridge {
			across[p] = int32(node)
		}
	}
	forced := newCover(gr)
	degrees := make([]int, gr.nodes())
	for e, edge := range gr.edges {
		m.spend(1)
		if forced.used[e] = !w.mayCut(edge[0], edge[1]); forced.used[e] {
			degrees[edge[0]]++
			degrees[edge[1]]++
		}
	}
	if slices.Max(degrees) > 2 {
		return nil
	}
	covered := 0
	for node := range int32(gr.nodes()) {
		m.spend(2 * stepsPerNode)
		if degrees[node] < 2 {
			thread := []int32{node}
			if forced.walk(node, func(a arc) { thread = append(thread, a.to) }) >= node {
				w.add(thread)
				covered += len(thread)
			}
		}
	}
	if covered < gr.nodes() { // the rest form loops
		return nil
	}
	return w
}

// mayCut keeps threads whole over bridges and, where there are few, through warps, which would else be mere ornament.
func (w *weave) mayCut(a, b int32) bool {
	warps := len(w.shape.Features().Warps)
	areFew := 0 < warps && 3*warps <= w.shape.Width+w.shape.Height
	return w.colors[a] != Bridge && w.colors[b] != Bridge && !(areFew && isWarp(w.shape, w.points[a], w.points[b]))
}

func (w *weave) isShort(nodes int) int {
	if 0 < nodes && nodes < w.shortest {
		return 1
	}
	return 0
}

func (w *weave) add(thread []int32) {
	w.threads = append(w.threads, nil)
	w.set(int32(len(w.threads)-1), thread)
}

func (w *weave) set(t int32, thread []int32) {
	w.short += w.isShort(len(thread)) - w.isShort(len(w.threads[t]))
	w.threads[t] = thread
	for _, node := range thread {
		w.owner[node] = t
	}
}

func (w *weave) remove(t int32) {
	last := int32(len(w.threads) - 1)
	moved := w.threads[last]
	w.set(last, nil)
	if t != last {
		w.set(t, moved)
	}
	w.threads = w.threads[:last]
}

// tug tries to extend one end of a thread onto a neighbouring thread, and to take over that thread from there to one
// of its ends. When that is all of it the two merge, which is allowed only while there are more than wanted, or to
// be rid of a short one.
func (w *weave) tug(t int32, wanted int, m *meter) {
	m.spend(4 * stepsPerNode)
	thread := w.eitherWay(t)
	end := thread[len(thread)-1]
	arcs := w.from(end)
	onto := arcs[w.random.IntN(len(arcs))].to
	other := w.owner[onto]
	if other == t || w.colors[onto] == Bridge {
		return
	}
	victim := w.eitherWay(other)
	m.spend(int64(len(thread)+len(victim)) / 4)
	at := slices.Index(victim, onto)
	left, taken := victim[:at:at], victim[at:]
	shortBefore := w.isShort(len(thread)) + w.isShort(len(victim))
	shortAfter := w.isShort(len(thread)+len(taken)) + w.isShort(len(left))
	switch {
	case at > 0 && !w.mayCut(left[at-1], onto):
	case len(w.threads) <= wanted && at == 0 && shortBefore == 0:
	case len(w.threads) <= wanted && shortAfter > shortBefore && w.random.IntN(16) > 0:
	case at > 0 && !w.tensionAllows(thread, victim, at):
	case !w.mayTouch && w.contacts(taken, t) > 1:
	default:
		w.set(t, append(thread, taken...))
		if w.set(other, left); at == 0 {
			w.remove(other)
		}
	}
}

// tensionAllows decides by chance whether thread may take victim[at:], favouring threads whose ends are far apart.
// Those have little slack for a second solution to take up: without this, few large weaves make a puzzle.
func (w *weave) tensionAllows(thread, victim []int32, at int) bool {
	span := func(a, b int32) float64 { return float64(1 + w.shape.Distance(w.points[a], w.points[b])) }
	last := victim[len(victim)-1]
	gain := span(thread[0], last) * span(victim[0], victim[at-1]) / (span(thread[0], thread[len(thread)-1]) * span(victim[0], last))
	chance := 1.0
	for range w.tension {
		chance *= gain
	}
	return w.random.Float64() < chance
}

// eitherWay returns a thread, after reversing it half of the time.
func (w *weave) eitherWay(t int32) []int32 {
	if w.random.IntN(2) == 0 {
		slices.Reverse(w.threads[t])
	}
	return w.threads[t]
}

// contacts counts, up to 2, the places where the nodes meet thread t.
func (w *weave) contacts(nodes []int32, t int32) int {
	n := 0
	for _, node := range nodes {
		for _, a := range w.from(node) {
			if w.owner[a.to] == t {
				n++
			}
		}
		if w.colors[node] == Bridge && w.owner[w.twin[node]] == t {
			n++
		}
		if n >= 2 {
			break
		}
	}
	return n
}

// split cuts a thread in two just before the given place, and reports whether that was allowed.
func (w *weave) split(t int32, at int) bool {
	thread := w.threads[t]
	if min(at, len(thread)-at) < w.shortest || !w.mayCut(thread[at-1], thread[at]) {
		return false
	}
	w.set(t, thread[:at:at])
	w.add(thread[at:])
	return true
}

// settle changes the weave at random until it has the wanted number of threads, none of them short.
// It reports false if the meter reaches limit first.
func (w *weave) settle(wanted int, m *meter, limit int64) bool {
	for len(w.threads) != wanted || w.short > 0 {
		if m.steps >= limit {
			return false
		}
		node := w.random.IntN(w.nodes())
		if t := w.owner[node]; len(w.threads) < wanted {
			w.split(t, slices.Index(w.threads[t], int32(node)))
		}
		// Short threads are few but need the most attention.
		t := w.random.IntN(len(w.threads))
		for tries := 0; tries < 8 && len(w.threads) <= wanted && w.isShort(len(w.threads[t])) == 0; tries++ {
			t = w.random.IntN(len(w.threads))
		}
		w.tug(int32(t), wanted, m)
	}
	return true
}

// stir tugs at random on the threads that the nodes are on, for long enough to change them all.
func (w *weave) stir(nodes []int32, wanted int, m *meter) {
	for range 100 * len(nodes) {
		w.tug(w.owner[nodes[w.random.IntN(len(nodes))]], wanted, m)
	}
}

// solution returns the threads as paths, numbered and directed as Solve would.
func (w *weave) solution(m *meter) []Path {
	var paths []Path
	for node, t := range w.owner {
		m.spend(stepsPerNode)
		thread := w.threads[t]
		if thread[0] > thread[len(thread)-1] {
			slices.Reverse(thread)
		}
		if thread[0] == int32(node) {
			path := Path{Cell(len(paths) + 1), make([]Point, len(thread))}
			for i, n := range thread {
				path.Points[i] = w.points[n]
			}
			paths = append(paths, path)
		}
	}
	return paths
}
