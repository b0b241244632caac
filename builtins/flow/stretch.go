package flow

// A stretcher solves loose grids, where clause learning drowns in choices. It routes the pairs, covers the other
// nodes by matching, and splices the resulting loops into the paths. Matching may have to break into the routes, and
// so join the wrong endpoints; it mends that where it can, and otherwise starts again, from other routes or
// from the same ones after they have swollen.
type stretcher struct {
	*router
	sweller  *sweller
	matcher  *matcher
	attempts int
	end      []int32 // by node on a path: the endpoint that the path was walked from
	place    []int32 // by node on a path: its distance from that endpoint
	farEnd   []int32 // by endpoint
}

// The attempts go round in a cycle: some from new routes, then some from the last of those, ever more swollen.
const (
	routings, swellings = 3, 20
	shakesPerRouting    = 8
)

func newStretcher(gr *graph) *stretcher {
	r, n := newRouter(gr), gr.nodes()
	return &stretcher{router: r, sweller: newSweller(gr), matcher: newMatcher(r.cover),
		end: make([]int32, n), place: make([]int32, n), farEnd: make([]int32, n)}
}

func (s *stretcher) search(m *meter, limit int64) progress {
	for ; m.steps < limit; s.attempts++ {
		shakes := 0
		if s.attempts%(routings+swellings) < routings {
			if s.router.search(m, limit) != found {
				break
			}
			s.sweller.start(s.cover, m)
			s.startAfresh()
			shakes = shakesPerRouting
		} else {
			s.sweller.swell(s.random, m)
			copy(s.used, s.sweller.used)
		}
		if s.fill(shakes, m) {
			return found
		}
	}
	return paused
}

// fill tries to make a solution of paths that leave some nodes bare.
func (s *stretcher) fill(shakes int, m *meter) bool {
	if _, ok := s.matcher.complete(m); !ok {
		return false
	}
	for ; ; shakes-- {
		loops := s.loopExits(s.splice(m), m)
		if solved := s.mend(m) && len(loops) == 0; solved || shakes == 0 {
			return solved
		}
		s.shake(s.random, m)
	}
}

// mend swaps the tails of two paths wherever that joins another pair. It reports whether all pairs are joined.
func (s *stretcher) mend(m *meter) bool {
	clear(s.place)
	for _, ends := range s.ends {
		s.label(ends[0], m)
		s.label(ends[1], m)
	}
	for changed := true; changed; {
		changed = false
		for _, square := range s.squares {
			m.spend(1)
			a, b, ok := s.facing(square)
			if !ok || s.place[a[0]] == 0 || s.place[b[0]] == 0 || s.end[a[0]] == s.end[b[0]] {
				continue
			}
			a0, a1 := s.endsBeyond(a)
			b0, b1 := s.endsBeyond(b)
			if s.colors[a0] == s.colors[b0] || s.colors[a1] == s.colors[b1] {
				s.flip(square)
				s.label(a0, m)
				s.label(a1, m)
				changed = true
			}
		}
	}
	for _, ends := range s.ends {
		if s.farEnd[ends[0]] != ends[1] {
			return false
		}
	}
	return true
}

func (s *stretcher) label(start int32, m *meter) {
	place := int32(1)
	s.end[start], s.place[start] = start, place
	last := s.walk(start, func(a arc) {
		m.spend(2)
		place++
		s.end[a.to], s.place[a.to] = start, place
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

// A scout solves a grid as if it need not be filled. If even that is impossible, so is filling it, on any shape.
// Otherwise it gives its paths to a stretcher, whose own router may never find any, and withdraws.
type scout struct {
	*learner
	stretcher *stretcher
}

func (s *scout) search(m *meter, limit int64) progress {
	outcome := s.learner.search(m, limit)
	if outcome != found {
		return outcome
	}
	s.stretcher.sweller.start(s.cover, m)
	s.stretcher.attempts = routings
	return withdrawn
}
