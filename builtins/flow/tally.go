package flow

import (
	"encoding/binary"
	"math"
	"math/big"
)

// A tally counts solutions without listing them. It settles the cells in reading order, and all that the rest of
// the grid can know of the settled part is its frontier. So it keeps only a number for each frontier: in how many
// ways the settled part can produce it. Past the last cell, only the empty frontier is left.
type tally struct {
	grid     Grid // turned so that its rows are the short side
	fill     bool
	maxBytes int // for the frontiers at one cell
	settled  int
	ways     map[string]*big.Int // by frontier; nil once there are too many
}

// A frontier has a slot for the edge that leads down out of each column, and a last one for the edge into the
// next cell from the west. Each slot is two bytes, and holds a strand.
type frontier []byte

// A strand says what lies at the far end of the fragment of path in a slot:
// another slot, as its index plus 1, or an endpoint, as firstColor plus its colour.
type strand uint16

const (
	noStrand   strand = 0
	firstColor strand = 1 << 11 // above every slot, as the short side of a grid is at most 1024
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

func newTally(g Grid, options Options, maxBytes int) *tally {
	if g.Width > g.Height {
		turned := Grid{g.Height, g.Width, make([]Cell, len(g.Cells))}
		for i, cell := range g.Cells {
			turned.Cells[i%g.Width*g.Height+i/g.Width] = cell
		}
		g = turned
	}
	t := &tally{grid: g, fill: !options.NoFill, maxBytes: maxBytes}
	if g.Colors() <= int(math.MaxUint16-firstColor) {
		t.ways = map[string]*big.Int{string(make(frontier, 2*(g.Width+1))): big.NewInt(1)}
	}
	return t
}

func (t *tally) tooLarge() bool { return t.ways == nil }

// advance settles cells until the meter reaches about limit. It returns the number of solutions, or nil if it is not done.
func (t *tally) advance(m *meter, limit int64) *big.Int {
	for ; t.settled < len(t.grid.Cells); t.settled++ {
		if t.tooLarge() || m.steps >= limit {
			return nil
		}
		t.ways = t.settleNext(m)
	}
	total := new(big.Int)
	for _, n := range t.ways {
		total.Add(total, n)
	}
	return total
}

func (t *tally) settleNext(m *meter) map[string]*big.Int {
	const bytesPerEntry = 128
	p, width := t.grid.Shape().Point(t.settled), t.grid.Width
	next, f := map[string]*big.Int{}, make(frontier, 2*(width+1))
	for before, n := range t.ways {
		m.spend(int64(40 + width))
		for out := range east | south + 1 {
			if out&east != 0 && p.X == width-1 || out&south != 0 && p.Y == t.grid.Height-1 {
				continue
			}
			if copy(f, before); !t.pass(f, p, out) {
				continue
			}
			if sum := next[string(f)]; sum != nil {
				sum.Add(sum, n)
			} else {
				next[string(f)] = new(big.Int).Set(n)
			}
		}
	}
	if len(next)*(len(f)+bytesPerEntry) > t.maxBytes {
		return nil
	}
	return next
}

// pass moves a frontier past the cell at p, given the cell's east and south edges. It reports whether the rules allow that.
func (t *tally) pass(f frontier, p Point, out shape) bool {
	cell, column, side := t.grid.At(p), p.X, t.grid.Width
	above, before := f.at(column), f.at(side)
	if cell == Bridge {
		return (above != noStrand) == (out&south != 0) && (before != noStrand) == (out&east != 0) && (!t.fill || out == east|south)
	}
	if above == slotStrand(side) {
		return false // the fragment would close into a loop
	}
	ends := make([]strand, 0, 5) // of what meets in this cell
	if cell != Empty {
		ends = append(ends, firstColor+strand(cell))
	}
	for _, way := range [...]struct {
		slot int
		edge shape
	}{{column, south}, {side, east}} {
		if s := f.at(way.slot); s != noStrand {
			ends = append(ends, s)
			f.put(way.slot, noStrand)
		}
		if out&way.edge != 0 {
			ends = append(ends, slotStrand(way.slot))
		}
	}
	return len(ends) == 2 && f.tie(ends[0], ends[1]) || len(ends) == 0 && !t.fill
}
