package gameland

import (
	"math/bits"
	"slices"

	"gridlisp/builtins/grid"
)

// A keyLayout packs the states of one map into few words. From the lowest bits up come the pose, the dynamite in hand
// and the cells that are cleared; the tools and the gold follow from those. The cells get a bit each if that
// fits in the first word, and are otherwise listed by number, since a search seldom clears many.
type keyLayout struct {
	numbers           []int32 // by cell, from 1 among those that can ever be cleared
	dynamiteAt, setAt int     // the bits where those parts start
	numberWidth       int     // 0 if the cells get a bit each
}

func newKeyLayout(m *Map) keyLayout {
	k := keyLayout{numbers: make([]int32, len(m.Cells)), dynamiteAt: bits.Len(uint(pose(len(m.Cells), 0)))}
	count, sticks := 0, int(m.Player.Dynamite)
	canBlast := sticks > 0 || slices.Contains(m.Cells, Dynamite)
	for cell, piece := range m.Cells {
		if piece == Dynamite {
			sticks++
		}
		if piece.IsItem() || piece.IsObstacle() && (piece != Wall || canBlast) {
			count++
			k.numbers[cell] = int32(count)
		}
	}
	if k.setAt = k.dynamiteAt + bits.Len(uint(sticks)); k.setAt+count > grid.KeyBits {
		k.numberWidth = bits.Len(uint(count))
	}
	return k
}

// A key has the bits of the pose clear.
type key struct {
	first int
	more  []int
}

func (k *keyLayout) keyOf(s *situation) key {
	words, used := append(make([]int, 0, 8), int(s.held.Dynamite)<<k.dynamiteAt), k.setAt
	for _, cell := range s.cleared {
		number := int(k.numbers[cell])
		if k.numberWidth == 0 {
			words[0] |= 1 << (k.setAt + number - 1)
			continue
		}
		if used+k.numberWidth > grid.KeyBits {
			words, used = append(words, 0), 0
		}
		words[len(words)-1] |= number << used
		used += k.numberWidth
	}
	return key{words[0], append([]int(nil), words[1:]...)}
}
