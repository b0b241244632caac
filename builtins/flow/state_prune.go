package flow

import (
	"slices"

	"gridlisp/builtins/grid"
)

// A survey is the working memory of isViable.
type survey struct {
	region  []int32 // by spot: its connected region of free spots, from 1; or tip; or 0
	served  []bool  // by region: whether some path could run through it
	links   []int8  // by spot: how many more of its neighbours a path can join it to
	pending []spot
}

// tip marks the head or the goal of an unfinished path.
const tip = -1

// isViable reports whether s passes those that are in use of three tests, which every solvable state passes:
//
//   - cut-off: the head and the goal of each unfinished path are neighbours, or touch one region;
//
// and, when the grid must be filled,
//
//   - regions: each region touches both the head and the goal of some path;
//   - dead ends: each free spot has two neighbours by which a path could enter and leave. If it has
//     just two, the path must use both, and no spot may be joined to more than it can take.
func (s *State) isViable() bool {
	if s.pruning == 0 {
		return true
	}
	v := &s.survey
	v.region = zeroed(v.region, len(s.points))
	v.served, v.links = append(v.served[:0], true), v.links[:0]
	for range s.points {
		v.links = append(v.links, 2)
	}
	for color, head := range s.heads {
		if s.isOpen(color) {
			v.region[head], v.region[s.ends[color][1]] = tip, tip
			v.links[head], v.links[s.ends[color][1]] = 1, 1
		}
	}
	for at := range spot(len(s.points)) {
		if v.region[at] == 0 && s.isFree(at) && !s.floodRegion(at) {
			return false
		}
	}
	for color, head := range s.heads {
		if s.isOpen(color) && !s.canJoin(head, s.ends[color][1]) && s.pruning&grid.CutOff != 0 {
			return false
		}
	}
	return !s.fill || s.pruning&grid.Regions == 0 || !slices.Contains(v.served, false)
}

// floodRegion numbers the region around a free spot. It returns false at a spot that must be filled and cannot.
func (s *State) floodRegion(from spot) bool {
	v := &s.survey
	number := int32(len(v.served))
	v.served = append(v.served, false)
	v.region[from], v.pending = number, append(v.pending[:0], from)
	for i := 0; i < len(v.pending); i++ {
		exits := make([]spot, 0, 6)
		for _, next := range s.beside[v.pending[i]] {
			if s.isFree(next) && v.region[next] == 0 {
				v.region[next], v.pending = number, append(v.pending, next)
			}
			if next != nowhere && v.region[next] != 0 {
				exits = append(exits, next)
			}
		}
		if s.fill && s.pruning&grid.DeadEnds != 0 && v.isDeadEnd(exits) {
			return false
		}
	}
	return true
}

// isDeadEnd reports whether no path can pass through a spot with these exits. It links them if there are just two.
func (v *survey) isDeadEnd(exits []spot) bool {
	return len(exits) < 2 || len(exits) == 2 && !(v.link(exits[0]) && v.link(exits[1]))
}

// link notes a neighbour that must be joined to a spot, and reports whether there is room for it.
func (v *survey) link(at spot) bool {
	v.links[at]--
	return v.links[at] >= 0
}

// canJoin reports whether a path could run from head to goal, and notes the regions it could serve.
func (s *State) canJoin(head, goal spot) (can bool) {
	v := &s.survey
	for _, a := range s.beside[head] {
		can = can || a == goal
		for _, b := range s.beside[goal] {
			if s.isFree(a) && s.isFree(b) && v.region[a] == v.region[b] {
				v.served[v.region[a]], can = true, true
			}
		}
	}
	return can
}
