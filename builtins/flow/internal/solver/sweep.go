package solver

import (
	"math/bits"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/flow/internal/graph"
	"gridlisp/builtins/grid"
)

// The sweep looks only for taut solutions: those with no three edges in a 2x2 block, so that no path doubles back
// against itself. Nearly every published puzzle has one.
//
// In a taut solution the cell on the inside of a turn cannot join either of the turn's neighbours. Unless it is an
// endpoint it must therefore make the same turn, and so on along the diagonal. Turns come only in diagonal chains
// that start at an endpoint, a bridge, a hole or a wall, which leaves most cells no choice.
//
// The sweep visits the cells diagonal by diagonal, so that on reaching a cell its north and west edges are
// settled, and chooses its east and south edges. It backtracks when a cell has no shape left, a loop closes, or
// two colours meet. If it gets to the last cell, each has the right number of edges and there is no loop, so the
// edges form paths between endpoints of equal colour.

// A shape is the set of edges of a cell. The two that the sweep chooses are in the low bits.
type shape = uint8

const (
	east shape = 1 << iota
	south
	west
	north
)

// A shapeSet has bit s set for each shape s in it. So each of its four nibbles is a set of choices:
// the ways to go on east and south, for one way of being entered from west and north.
type shapeSet = uint16

const (
	wallShapes     shapeSet = 1 << 0
	bridgeShapes   shapeSet = 1 << (north | east | south | west)
	endpointShapes shapeSet = 1<<north | 1<<east | 1<<south | 1<<west
	straightShapes shapeSet = 1<<(north|south) | 1<<(east|west)

	northWest shapeSet = 1 << (north | west)
	northEast shapeSet = 1 << (north | east)
	southWest shapeSet = 1 << (south | west)
	southEast shapeSet = 1 << (south | east)
	anyTurn            = northWest | northEast | southWest | southEast

	anyChoice shapeSet = 0xf
	goingEast shapeSet = 1<<east | 1<<(east|south)
	goingDown shapeSet = 0x1111 * (1<<south | 1<<(east|south)) // in every nibble
	fromWest  shapeSet = anyChoice<<west | anyChoice<<(west|north)
	fromNorth shapeSet = anyChoice<<north | anyChoice<<(west|north)
)

// A site is a cell as the sweep sees it.
type site struct {
	shapes shapeSet // those it may take
	out    shape    // its east and south edges; meaningless until the sweep has passed it
	flags  uint8
}

// The flags of a site.
const (
	isBridge = 1 << 0
	broken   = 1 << 3 // the block with this site at its bottom left has a bridge or a wall, and may have any edges
)

// A fork is a choice still to be tried.
type fork struct {
	visited, joins int32 // the lengths to go back to
	choices        shapeSet
}

// A join records that the open ends from and to were joined, when their far ends were fromMate and toMate.
type join struct{ from, to, fromMate, toMate int32 }

// A sweep is a search for a taut solution. It can be paused, and reused without allocating.
type sweep struct {
	layout
	endpoints *board.Endpoints
	sites     []site
	turns     []shapeSet // by site; only for setting up

	// Invariant: if a fragment of path has an open end at site p, mate[p] is its other end. An untouched site is its
	// own mate. An end that has reached an endpoint is represented by len(sites) plus the colour.
	mate []int32

	visited int // order[:visited] have their shapes; -1 once every choice has failed
	joins   []join
	forks   []fork

	solution []board.Path // the memory of what paths returns
	points   []grid.Point
}

func (s *sweep) search(m *graph.Meter, limit int64) progress {
	outcome := paused
	for outcome == paused && m.Steps < limit {
		var left int64
		steps := min(limit-m.Steps, graph.StepsPerPoll)
		outcome, left = s.advance(steps)
		m.Spend(steps - left)
	}
	return outcome
}

// advance searches for at most the given number of steps, and returns those left.
func (s *sweep) advance(steps int64) (progress, int64) {
	if s.visited < 0 {
		return exhausted, steps
	}
	sites, order, stride := s.sites, s.order, int32(s.stride)
	firstStep := [4]int32{east: 1, south: stride, east | south: 1}
	for visited := s.visited; visited < len(order); visited++ {
		if steps--; steps < 0 {
			s.visited = visited
			return paused, 0
		}
		p := order[visited]
		choices := choicesAt(sites, p, stride)
		for {
			if choices != 0 {
				out := shape(bits.TrailingZeros16(choices)) & 3
				if rest := choices & (choices - 1); rest != 0 {
					s.forks = append(s.forks, fork{int32(visited), int32(len(s.joins)), rest})
				}
				sites[p].out = out
				if out == 0 || s.join(p, firstStep[out]) && (out != east|south || s.join(p, stride)) {
					break
				}
			}
			if len(s.forks) == 0 {
				s.visited = -1
				return exhausted, steps
			}
			visited, choices = s.backtrack()
			p = order[visited]
		}
	}
	return found, steps
}

// choicesAt returns the ways to go on from site p that suit both it and the site to its east.
func choicesAt(sites []site, p, stride int32) shapeSet {
	here, above := sites[p], sites[p-stride].out
	entered := (sites[p-1].out&east | above&south) << 2
	choices := here.shapes >> (entered & 15) & anyChoice

	// The east edge is the last one open in the block to the north-east, and the last way into the next site.
	nextNorth := sites[p-stride+1].out & south
	next := sites[p+1].shapes >> (nextNorth << 2)
	if next&anyChoice == 0 {
		choices &= goingEast
	}
	if next>>west&anyChoice == 0 {
		choices &^= goingEast
	}
	return choices & blockAllows[(above|nextNorth<<1|here.flags&broken)&15]
}

// blockAllows gives the choices that keep a block to two edges, from the set of its top, left and right edges.
var blockAllows = [2 * broken]shapeSet{
	anyChoice, anyChoice, anyChoice, anyChoice &^ goingEast,
	anyChoice, anyChoice &^ goingEast, anyChoice &^ goingEast, 0,
	anyChoice, anyChoice, anyChoice, anyChoice, anyChoice, anyChoice, anyChoice, anyChoice,
}

// join extends the fragment at site from by one step, and over any bridges. It refuses loops and mixed colours.
func (s *sweep) join(from, step int32) bool {
	if s.sites[from].flags&isBridge != 0 {
		return true // joined already, from the site before the bridge
	}
	to := from + step
	for s.sites[to].flags&isBridge != 0 {
		to += step
	}
	a, b := s.mate[from], s.mate[to]
	if a == to || int(min(a, b)) >= len(s.sites) && a != b {
		return false
	}
	s.mate[a], s.mate[b] = b, a
	s.joins = append(s.joins, join{from, to, a, b})
	return true
}

// backtrack returns to the latest fork.
func (s *sweep) backtrack() (visited int, choices shapeSet) {
	f := s.forks[len(s.forks)-1]
	s.forks = s.forks[:len(s.forks)-1]
	for i := len(s.joins) - 1; i >= int(f.joins); i-- {
		j := s.joins[i]
		s.mate[j.fromMate], s.mate[j.toMate] = j.from, j.to
	}
	s.joins = s.joins[:f.joins]
	return int(f.visited), f.choices
}
