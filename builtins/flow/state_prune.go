package flow

import "slices"

// A regionMap is the working memory of isViable.
type regionMap struct {
	region  []int32 // by node: its connected region of free nodes, from 1; or tip; or 0
	served  []bool  // by region: whether some path could run through it
	links   []int8  // by node: how many more of its neighbours a path can join it to
	pending []node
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
//   - dead ends: each free node has two neighbours by which a path could enter and leave. If it has
//     just two, the path must use both, and no node may be joined to more than it can take.
func (s *State) isViable() bool {
	if s.pruning == 0 {
		return true
	}
	v := &s.regions
	v.region = append(v.region[:0], make([]int32, len(s.Points))...)
	v.served, v.links = append(v.served[:0], true), v.links[:0]
	for range s.Points {
		v.links = append(v.links, 2)
	}
	for color, head := range s.heads {
		if s.isOpen(color) {
			v.region[head], v.region[s.Ends[color][1]] = tip, tip
			v.links[head], v.links[s.Ends[color][1]] = 1, 1
		}
	}
	for at := range node(len(s.Points)) {
		if v.region[at] == 0 && s.isFree(at) && !s.floodRegion(at) {
			return false
		}
	}
	for color, head := range s.heads {
		if s.isOpen(color) && !s.canJoin(head, s.Ends[color][1]) && s.pruning&CutOff != 0 {
			return false
		}
	}
	return !s.fill || s.pruning&Regions == 0 || !slices.Contains(v.served, false)
}

// floodRegion numbers the region around a free node. It returns false at a node that must be filled and cannot.
func (s *State) floodRegion(from node) bool {
	v := &s.regions
	number := int32(len(v.served))
	v.served = append(v.served, false)
	v.region[from], v.pending = number, append(v.pending[:0], from)
	for i := 0; i < len(v.pending); i++ {
		exits := make([]node, 0, 6)
		for _, next := range s.beside[v.pending[i]] {
			if s.isFree(next) && v.region[next] == 0 {
				v.region[next], v.pending = number, append(v.pending, next)
			}
			if next != nowhere && v.region[next] != 0 {
				exits = append(exits, next)
			}
		}
		if s.fill && s.pruning&DeadEnds != 0 && v.isDeadEnd(exits) {
			return false
		}
	}
	return true
}

// isDeadEnd reports whether no path can pass through a node with these exits. It links them if there are just two.
func (v *regionMap) isDeadEnd(exits []node) bool {
	return len(exits) < 2 || len(exits) == 2 && !(v.link(exits[0]) && v.link(exits[1]))
}

// link notes a neighbour that must be joined to a node, and reports whether there is room for it.
func (v *regionMap) link(at node) bool {
	v.links[at]--
	return v.links[at] >= 0
}

// canJoin reports whether a path could run from head to goal, and notes the regions it could serve.
func (s *State) canJoin(head, goal node) (can bool) {
	v := &s.regions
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

// Rules are the Options, and choices that shape only the Successors of a State and lose no solution.
type Rules struct {
	Options
	Unpruned   Pruning // the tests that are left out
	FixedOrder bool    // the first colour that is unfinished moves, not the one with the fewest ways on
}

// Pruning is a set of the tests by which a general search drops states that lead nowhere.
type Pruning uint8

// The tests, in the order of PruningNames.
const (
	DeadEnds Pruning = 1 << iota // a free cell that no path can pass through
	Regions                      // a region that no path can fill
	CutOff                       // a colour that cannot reach its goal

	AllPruning = DeadEnds | Regions | CutOff
)

// PruningNames names each test, in lower case.
func PruningNames() []string { return []string{"dead-ends", "regions", "cut-off"} }

// PruningNamed returns the test of that name, or the empty set.
func PruningNamed(name string) Pruning {
	if i := slices.Index(PruningNames(), name); i >= 0 {
		return 1 << i
	}
	return 0
}

// Names lists the tests in the set.
func (p Pruning) Names() []string {
	return slices.DeleteFunc(PruningNames(), func(name string) bool { return p&PruningNamed(name) == 0 })
}
