package solver

import (
	"container/heap"
	"math/rand/v2"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/flow/internal/graph"
)

// A router joins the pairs without trying to fill the grid, by negotiation: each colour in turn takes its cheapest
// path, where a node costs more if another path is on it, and more each time it is fought over.
// It is quick when there is room to spare, and never proves anything.
type router struct {
	cover
	random    *rand.Rand
	routes    [][]graph.Arc // by colour
	occupants []int32       // by node: how many routes pass through it
	history   []int32       // by node: what past contests have added to its cost
	queue     []int         // the colours to be looked at in this round
	rounds    int
	contested bool // some route of this round has had to share a node

	cost    []int64     // by node, if reached: from the start of the current route
	came    []graph.Arc // by node, if reached: the way back to that start
	reached []int32     // by node: the last search that reached it
	number  int32       // of the current search
	open    candidates
}

// maxRounds ends a negotiation that is getting nowhere.
const maxRounds = 100

func newRouter(gr *graph.Graph) *router {
	n := gr.Nodes()
	return &router{
		cover: newCover(gr), random: rand.New(rand.NewPCG(0, 0)), routes: make([][]graph.Arc, len(gr.Ends)),
		occupants: make([]int32, n), history: make([]int32, n), contested: true,
		cost: make([]int64, n), came: make([]graph.Arc, n), reached: make([]int32, n),
	}
}

// search works until the meter reaches about limit. If it returns found, the cover joins every pair, without loops.
func (r *router) search(m *graph.Meter, limit int64) progress {
	for m.Steps < limit {
		switch {
		case len(r.queue) > 0:
			r.reroute(r.queue[0], m)
			r.queue = r.queue[1:]
		case r.contested && r.rounds == maxRounds:
			r.startAfresh()
		case r.contested:
			r.queue, r.contested = r.random.Perm(len(r.routes)), false
			r.rounds++
		default:
			clear(r.used)
			for _, route := range r.routes {
				for _, a := range route {
					r.used[a.Edge] = true
				}
			}
			return found
		}
	}
	return paused
}

// startAfresh makes the next search find different routes.
func (r *router) startAfresh() {
	clear(r.routes)
	clear(r.occupants)
	for node := range r.history {
		r.history[node] = r.random.Int32N(3)
	}
	r.rounds, r.contested = 0, true
}

func (r *router) reroute(color int, m *graph.Meter) {
	route := r.routes[color]
	for _, a := range route {
		r.occupants[a.To]--
	}
	route = r.cheapest(r.Ends[color], route[:0], m)
	for _, a := range route {
		if r.occupants[a.To]++; r.occupants[a.To] > 1 {
			r.history[a.To]++
			r.contested = true
		}
	}
	r.routes[color] = route
}

// cheapest appends the arcs of the cheapest path between two endpoints, found by A*. There must be a path.
func (r *router) cheapest(ends [2]int32, route []graph.Arc, m *graph.Meter) []graph.Arc {
	start, goal := ends[0], ends[1]
	crowding := 32 + 8*int64(r.rounds)
	r.number++
	r.reached[start], r.cost[start] = r.number, 0
	r.open = append(r.open[:0], candidate{node: start})
	for r.reached[goal] != r.number {
		m.Spend(3 * graph.StepsPerNode)
		node := r.open[0].node
		r.open.dropFirst()
		for _, a := range r.From(node) {
			if r.reached[a.To] == r.number || r.Colors[a.To] > board.Empty && a.To != goal {
				continue
			}
			cost := r.cost[node] + int64(1+r.history[a.To])*(1+crowding*int64(r.occupants[a.To]))
			r.reached[a.To], r.cost[a.To], r.came[a.To] = r.number, cost, graph.Arc{Edge: a.Edge, To: node}
			left := r.Shape.Distance(r.Points[a.To], r.Points[goal])
			r.open.add(candidate{cost + int64(left), int32(left), a.To})
		}
	}
	for node := goal; node != start; node = r.came[node].To {
		route = append(route, r.came[node])
	}
	return route
}

// A candidate is a node that A* has reached but not left.
type candidate struct {
	estimate   int64
	left, node int32
}

// candidates is a heap, with the most promising first.
type candidates []candidate

func (c candidates) Len() int      { return len(c) }
func (c candidates) Swap(i, j int) { c[i], c[j] = c[j], c[i] }
func (c candidates) Less(i, j int) bool {
	return c[i].estimate < c[j].estimate || c[i].estimate == c[j].estimate && c[i].left < c[j].left
}

// Push and Pop only complete heap.Interface: add and dropFirst do their work without allocating.
func (c *candidates) Push(x any) { *c = append(*c, x.(candidate)) }
func (c *candidates) Pop() any   { *c = (*c)[:len(*c)-1]; return nil }

func (c *candidates) add(x candidate) {
	*c = append(*c, x)
	heap.Fix(c, len(*c)-1)
}

func (c *candidates) dropFirst() { heap.Pop(c) }
