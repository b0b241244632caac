package solver

import "gridlisp/builtins/flow/internal/graph"

// A stretcher solves loose grids, where clause learning is lost in choices. It routes the pairs, covers the other
// nodes by matching, and splices the resulting loops into the paths. Matching may have to break into the routes, and
// so join the wrong endpoints; it mends that where it can, and otherwise starts again, from other routes or
// from the same ones after they have widened.
type stretcher struct {
	*router
	widener  *widener
	matcher  *matcher
	attempts int
	end      []int32 // by node on a path: the endpoint that the path was walked from
	place    []int32 // by node on a path: its distance from that endpoint
	farEnd   []int32 // by endpoint
}

// The attempts go round in a cycle: some from new routes, then some from the last of those, ever more widened.
const (
	routings, widenings     = 3, 20
	perturbationsPerRouting = 8
)

func newStretcher(gr *graph.Graph) *stretcher {
	r, n := newRouter(gr), gr.Nodes()
	return &stretcher{router: r, widener: newWidener(gr), matcher: newMatcher(r.cover),
		end: make([]int32, n), place: make([]int32, n), farEnd: make([]int32, n)}
}

func (s *stretcher) search(m *graph.Meter, limit int64) progress {
	for ; m.Steps < limit; s.attempts++ {
		perturbations := 0
		if s.attempts%(routings+widenings) < routings {
			if s.router.search(m, limit) != found {
				break
			}
			s.widener.start(s.cover, m)
			s.startAfresh()
			perturbations = perturbationsPerRouting
		} else {
			s.widener.widen(s.random, m)
			copy(s.used, s.widener.used)
		}
		if s.fill(perturbations, m) {
			return found
		}
	}
	return paused
}

// fill tries to make a solution of paths that leave some nodes bare.
func (s *stretcher) fill(perturbations int, m *graph.Meter) bool {
	if _, ok := s.matcher.complete(m); !ok {
		return false
	}
	for ; ; perturbations-- {
		loops := s.loopExits(s.splice(m), m)
		if solved := s.rejoin(m) && len(loops) == 0; solved || perturbations == 0 {
			return solved
		}
		s.perturb(s.random, m)
	}
}

// rejoin swaps the tails of two paths wherever that joins another pair. It reports whether all pairs are joined.
func (s *stretcher) rejoin(m *graph.Meter) bool {
	clear(s.place)
	for _, ends := range s.Ends {
		s.label(ends[0], m)
		s.label(ends[1], m)
	}
	for changed := true; changed; {
		changed = false
		for _, square := range s.Squares {
			m.Spend(1)
			a, b, ok := s.facing(square)
			if !ok || s.place[a[0]] == 0 || s.place[b[0]] == 0 || s.end[a[0]] == s.end[b[0]] {
				continue
			}
			a0, a1 := s.endsBeyond(a)
			b0, b1 := s.endsBeyond(b)
			if s.Colors[a0] == s.Colors[b0] || s.Colors[a1] == s.Colors[b1] {
				s.flip(square)
				s.label(a0, m)
				s.label(a1, m)
				changed = true
			}
		}
	}
	for _, ends := range s.Ends {
		if s.farEnd[ends[0]] != ends[1] {
			return false
		}
	}
	return true
}

func (s *stretcher) label(start int32, m *graph.Meter) {
	place := int32(1)
	s.end[start], s.place[start] = start, place
	last := s.Walk(s.used, start, func(a graph.Arc) {
		m.Spend(2)
		place++
		s.end[a.To], s.place[a.To] = start, place
	})
	s.farEnd[start], s.farEnd[last] = last, start
}

// endsBeyond returns the endpoints that the two nodes of an edge on a path lead to, away from each other.
func (s *stretcher) endsBeyond(edge [2]int32) (int32, int32) {
	start := s.end[edge[0]]
	if s.place[edge[0]] < s.place[edge[1]] {
		return start, s.farEnd[start]
	}
	return s.farEnd[start], start
}

// A relaxation solves a grid as if it need not be filled. If even that is impossible, so is filling it, on any shape.
// Otherwise it gives its paths to a stretcher, whose own router may never find any, and withdraws.
type relaxation struct {
	*learner
	stretcher *stretcher
}

func (s *relaxation) search(m *graph.Meter, limit int64) progress {
	outcome := s.learner.search(m, limit)
	if outcome != found {
		return outcome
	}
	s.stretcher.widener.start(s.cover, m)
	s.stretcher.attempts = routings
	return withdrawn
}
