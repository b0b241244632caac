package solver

import (
	"cmp"
	"encoding/binary"
	"math"
	"math/big"
	"math/bits"
	"slices"

	"gridlisp/builtins/flow/internal/board"
	"gridlisp/builtins/flow/internal/graph"
	"gridlisp/builtins/grid"
)

// A rowCounter counts solutions without listing them. It settles the nodes row by row, and all that the rest of
// the grid can know of the settled part is its frontier. So it keeps only a number for each frontier: in how many
// ways the settled part can produce it. Past the last node, only the empty frontier is left.
type rowCounter struct {
	*graph.Graph
	fill     bool
	maxBytes int                 // for the frontiers at one node
	order    []int32             // the nodes that are still to be settled, along the grid's short side
	slots    []int16             // by edge: its slot, once one of its nodes is settled, or else -1
	spare    []int16             // the slots that hold no edge
	width    int                 // how many slots there are
	ways     map[string]*big.Int // by frontier; nil once there are too many
}

// A frontier has a slot for each edge that leads out of the settled part. Each slot is two bytes, and holds a strand.
type frontier []byte

// A strand says what lies at the far end of the fragment of path in a slot:
// another slot, as its index plus 1, or an endpoint, as firstColor plus its colour.
type strand uint16

const (
	noStrand   strand = 0
	firstColor strand = 1 << 11 // above every slot
)

func (f frontier) at(slot int) strand { return strand(binary.LittleEndian.Uint16(f[2*slot:])) }

func (f frontier) put(slot int, s strand) { binary.LittleEndian.PutUint16(f[2*slot:], uint16(s)) }

func slotStrand(slot int) strand { return strand(slot + 1) }

// tie makes two strands the ends of one fragment, and reports false if they are different colours.
func (f frontier) tie(a, b strand) bool {
	if a < firstColor {
		f.put(int(a-1), b)
	}
	if b < firstColor {
		f.put(int(b-1), a)
	}
	return min(a, b) < firstColor || a == b
}

func newRowCounter(gr *graph.Graph, options board.Options, maxBytes int) *rowCounter {
	t := &rowCounter{Graph: gr, fill: !options.NoFill, maxBytes: maxBytes}
	if len(gr.Ends) <= int(math.MaxUint16-firstColor) {
		t.ways = map[string]*big.Int{"": big.NewInt(1)}
	}
	return t
}

// arrange puts the nodes in order. That waits for the first turn, which most counters never get.
func (c *rowCounter) arrange(m *graph.Meter) {
	m.Spend(int64(c.Nodes()) * graph.StepsPerNode)
	place := c.Shape.Index
	if c.Shape.Width > c.Shape.Height {
		place = func(p grid.Point) int { return p.X*c.Shape.Height + p.Y }
	}
	c.order, c.slots = c.AllNodes(), slices.Repeat([]int16{-1}, len(c.Edges))
	slices.SortFunc(c.order, func(a, b int32) int { return cmp.Or(place(c.Points[a])-place(c.Points[b]), int(a-b)) })
}

func (c *rowCounter) tooLarge() bool { return c.ways == nil }

// advance settles nodes until the meter reaches about limit. It returns the number of solutions, or nil if it is not done.
func (c *rowCounter) advance(m *graph.Meter, limit int64) *big.Int {
	if c.order == nil {
		c.arrange(m)
	}
	for ; len(c.order) > 0; c.order = c.order[1:] {
		if c.tooLarge() || m.Steps >= limit {
			return nil
		}
		c.ways = c.addNode(c.order[0], m)
	}
	if c.tooLarge() {
		return nil
	}
	total := new(big.Int)
	for _, n := range c.ways {
		total.Add(total, n)
	}
	return total
}

// shift frees the slots of the edges that lead into a node, and then gives slots to those that lead on.
func (c *rowCounter) shift(node int32) (ins, outs []int) {
	for _, a := range c.From(node) {
		if slot := c.slots[a.Edge]; slot >= 0 {
			ins, c.spare = append(ins, int(slot)), append(c.spare, slot)
		}
	}
	for _, a := range c.From(node) {
		if c.slots[a.Edge] >= 0 {
			continue
		}
		if len(c.spare) == 0 {
			c.spare = append(c.spare, int16(c.width))
			c.width++
		}
		c.slots[a.Edge], c.spare = c.spare[len(c.spare)-1], c.spare[:len(c.spare)-1]
		outs = append(outs, int(c.slots[a.Edge]))
	}
	return ins, outs
}

// addNode returns the ways to reach each frontier past one more node.
func (c *rowCounter) addNode(node int32, m *graph.Meter) map[string]*big.Int {
	const bytesPerEntry = 128
	ins, outs := c.shift(node)
	if slotStrand(c.width) >= firstColor {
		return nil
	}
	next, open, f := map[string]*big.Int{}, make(frontier, 2*c.width), make(frontier, 2*c.width)
	for before, n := range c.ways {
		m.Spend(int64(40 + c.width))
		clear(open[copy(open, before):])
		arrived, ok := c.arrive(open, node, ins, make([]strand, 0, 8))
		for chosen := uint(0); ok && chosen < 1<<len(outs); chosen++ {
			if count := len(arrived) + bits.OnesCount(chosen); count != 2 && (count != 0 || c.fill) {
				continue
			}
			ends := arrived
			for rest := chosen; rest != 0; rest &= rest - 1 {
				ends = append(ends, slotStrand(outs[bits.TrailingZeros(rest)]))
			}
			if copy(f, open); len(ends) == 2 && !f.tie(ends[0], ends[1]) {
				continue
			}
			if sum := next[string(f)]; sum != nil {
				sum.Add(sum, n)
			} else {
				next[string(f)] = new(big.Int).Set(n)
			}
		}
		if len(next)*(len(f)+bytesPerEntry) > c.maxBytes {
			return nil
		}
	}
	return next
}

// arrive empties the slots that lead into a node, and appends the far ends of what meets there.
// It reports false if a fragment would close into a loop.
func (c *rowCounter) arrive(f frontier, node int32, ins []int, ends []strand) ([]strand, bool) {
	if color := c.Colors[node]; color > board.Empty {
		ends = append(ends, firstColor+strand(color))
	}
	for _, slot := range ins {
		if slices.Contains(ends, slotStrand(slot)) {
			return nil, false
		}
		if s := f.at(slot); s != noStrand {
			ends = append(ends, s)
			f.put(slot, noStrand)
		}
	}
	return ends, true
}

// A refuter shows that a narrow grid has no solution by counting them. That is quick where there are few colours and
// much room, which is where the learners are slowest to give up. If there are solutions it cannot name one, and withdraws.
type refuter struct {
	counter *rowCounter
	credit  int64 // steps given and not used; a row count cannot stop within a cell, so it may have to sit out some turns
}

const (
	maxRefutedSide  = 16 // the shorter one
	maxRefuterBytes = 32 << 20
	refuterDelay    = 1 << 16 // steps that it lets go by, since most grids are settled sooner
)

func (r *refuter) search(m *graph.Meter, limit int64) progress {
	if r.credit += limit - m.Steps; r.credit <= refuterDelay {
		return paused
	}
	before := m.Steps
	total := r.counter.advance(m, before+r.credit-refuterDelay)
	r.credit -= m.Steps - before
	switch {
	case total != nil && total.Sign() == 0:
		return exhausted
	case total != nil || r.counter.tooLarge():
		return withdrawn
	}
	return paused
}

func (*refuter) paths(*graph.Meter) []board.Path { return nil }
