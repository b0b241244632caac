package gameland

import "encoding/binary"

// A dynamiteBound works out how much blasting a world still needs, and whether the dynamite
// could last. That depends only on which cells have been blasted, so it remembers its answers.
//
// It counts the fewest blasts to each cell, nearest first. A cell is within reach if that is
// no more than the dynamite in hand plus all that lies within reach. This is too kind to the player,
// who could not spend the same stick in two directions, so a world it gives up on is truly lost.
type dynamiteBound struct {
	m     *Map
	known map[string]int32
	bytes int
	work  int // cells flooded

	key         []byte
	marks       []uint8 // by cell
	near, later []int32 // the cells reached with this many blasts, and with one more
}

// The marks of a cell.
const (
	unseen = iota
	opened // blasted already, and not yet seen
	seen
)

// blastsNeeded returns a lower bound on the blasts with which w can still be won, or Hopeless.
// Once its work exceeds the allowance, it gives 0 for a world that it does not know.
func (q *dynamiteBound) blastsNeeded(w *world, allowance int) int32 {
	q.key = q.key[:0]
	for _, cell := range w.cleared {
		if piece := q.m.Cells[cell]; piece.IsObstacle() && !w.hasToolFor(piece) {
			q.key = binary.AppendUvarint(q.key, uint64(cell))
		}
	}
	q.key = binary.AppendUvarint(q.key, uint64(w.blasted)<<4|uint64(abilitiesOf(w.Inventory, true)&^hasGold))
	needed, ok := q.known[string(q.key)]
	if !ok && q.work <= allowance {
		// A tool within reach is as good as held, which may bring the other within reach.
		for tools, more := (Inventory{}), w.Inventory; ; {
			tools = more
			if needed, more = q.flood(w, tools); more == tools {
				break
			}
		}
		q.known[string(q.key)] = needed
		q.bytes += len(q.key) + 64
	}
	return needed
}

// flood returns the fewest blasts to the gold for a player with the tools, and the tools within reach.
func (q *dynamiteBound) flood(w *world, tools Inventory) (needed int32, found Inventory) {
	m := q.m
	q.work += len(m.Cells)
	clear(q.marks)
	for _, cell := range w.cleared {
		q.marks[cell] = opened
	}
	start := int32(m.Index(m.Player.At))
	q.marks[start], q.near = seen, append(q.near[:0], start)
	needed, found = Hopeless, tools
	if m.Player.Gold {
		needed = 0
	}
	supply := m.Player.Dynamite - w.blasted
	for blasts := int32(0); blasts == 0 || blasts <= supply && len(q.near) > 0; blasts++ {
		q.later = q.later[:0]
		for i := 0; i < len(q.near); i++ {
			switch piece := m.Cells[q.near[i]]; piece {
			case Dynamite:
				supply++
			case Gold:
				needed = blasts
			case Axe, Key:
				found = found.With(piece)
			}
			q.spread(m.Point(int(q.near[i])), tools)
		}
		q.near, q.later = q.later, q.near
	}
	return needed, found
}

// spread notes the unseen neighbours of a cell.
func (q *dynamiteBound) spread(from Point, tools Inventory) {
	for h := range Heading(4) {
		next := from.Step(h)
		piece := q.m.At(next)
		if piece == Water {
			continue
		}
		cell := int32(q.m.Index(next))
		switch mark := q.marks[cell]; {
		case mark == seen:
		case mark == unseen && piece.IsObstacle() && !tools.hasToolFor(piece):
			q.later = append(q.later, cell)
		default:
			q.near = append(q.near, cell)
		}
		q.marks[cell] = seen
	}
}
