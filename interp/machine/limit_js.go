package machine

import "gridlisp/interp/turns"

// A limitWord reads as zero after so many looks at it, since here no other goroutine can run
// to make it so. The calls between two turns must fit on the engine's stack.
type limitWord struct {
	address uintptr
	looks   int
}

const looksPerTurn = 2000

func (w *limitWord) Store(address uintptr) { w.address = address }

func (w *limitWord) Load() uintptr {
	if w.looks++; w.looks > looksPerTurn {
		return 0
	}
	return w.address
}

func (w *limitWord) giveWay() {
	w.looks = 0
	turns.GiveWay()
}
