package gameland

import (
	"math/bits"
	"slices"
)

// A world is what a plan has done to the map and the inventory. Steps that change neither share one.
type world struct {
	Inventory
	blasted int32      // dynamite used
	needed  int32      // a lower bound on the dynamite still to be used
	cleared []int32    // the cells of obstacles removed and dynamite taken, in rising order
	removed cellFilter // the obstacles among them
	signature
}

// A signature is enough of a world to rule out most cases of dominance quickly.
type signature struct {
	walls cellFilter // the walls blasted
	taken cellFilter // the dynamite picked up
}

// mayDominate rules out a world that has blasted a wall that other has not, or has left
// dynamite that other took: it would be short of dynamite.
func (o signature) mayDominate(other signature) bool {
	return o.walls&^other.walls|other.taken&^o.taken == 0
}

// A cellFilter is a Bloom filter of cells, in one word. A bit that one filter has and another
// lacks shows a cell that the one set has and the other lacks.
type cellFilter uint64

func filterOf(cell int32) cellFilter { return 1 << (uint32(cell) * 0x9E3779B1 >> 26) }

// beyond returns a lower bound on the number of cells that s has and other lacks.
func (s cellFilter) beyond(other cellFilter) int32 {
	return int32(bits.OnesCount64(uint64(s &^ other)))
}

// pieceAt returns what lies on a cell of m in this world. A tool or gold that is already held counts as blank.
func (w *world) pieceAt(m *Map, cell int32) Piece {
	piece := m.Cells[cell]
	if piece == Blank || piece == Water {
		return piece
	}
	if _, gone := slices.BinarySearch(w.cleared, cell); gone || piece.IsItem() && w.With(piece) == w.Inventory {
		return Blank
	}
	return piece
}

// becomeAfter makes w the world that follows from before when the player enters a cell
// that holds piece. It reuses the storage of w.
func (w *world) becomeAfter(before *world, cell int32, piece Piece) {
	cleared := append(w.cleared[:0], before.cleared...)
	*w = *before
	w.Inventory, w.cleared = w.With(piece), cleared
	if piece.IsObstacle() || piece == Dynamite {
		i, _ := slices.BinarySearch(cleared, cell)
		w.cleared = slices.Insert(cleared, i, cell)
	}
	if piece.IsObstacle() {
		w.removed |= filterOf(cell)
		if !w.hasToolFor(piece) {
			w.Dynamite--
			w.blasted++
		}
	}
	switch piece {
	case Wall:
		w.walls |= filterOf(cell)
	case Dynamite:
		w.taken |= filterOf(cell)
	}
}

// dominates reports whether a player in w can follow every route that is open to one in
// other, with at most slack more actions. Each obstacle that only the other has removed
// costs an action, and a dynamite too if there is no tool for it. Each dynamite that only
// the other can still pick up has to be in hand already.
func (w *world) dominates(other *world, slack int32, m *Map) bool {
	if abilitiesOf(other.Inventory, false)&^abilitiesOf(w.Inventory, true) != 0 || other.removed.beyond(w.removed) > slack {
		return false
	}
	spare := w.Dynamite - other.Dynamite
	mine, theirs := w.cleared, other.cleared
	for spare >= 0 && slack >= 0 {
		switch {
		case len(mine) == 0 && len(theirs) == 0:
			return true
		case len(theirs) == 0 || len(mine) > 0 && mine[0] < theirs[0]:
			if m.Cells[mine[0]] == Dynamite {
				spare--
			}
			mine = mine[1:]
		case len(mine) == 0 || theirs[0] < mine[0]:
			if piece := m.Cells[theirs[0]]; piece.IsObstacle() {
				slack--
				if !w.hasToolFor(piece) {
					spare--
				}
			}
			theirs = theirs[1:]
		default:
			mine, theirs = mine[1:], theirs[1:]
		}
	}
	return false
}
