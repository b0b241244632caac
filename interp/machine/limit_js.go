package machine

import "gridlisp/interp/turns"

// mostCalls keeps a runaway recursion within the memory that a phone grants a page.
const mostCalls = 150_000

// A limitWord reads as zero after so many looks at it, since here no other goroutine can run to make it so.
type limitWord struct {
	address       uintptr
	looks, rounds int
}

// The calls of one round must fit on the engine's stack, which may be under 500 KB.
const looksPerRound, roundsPerTurn = 200, 16

func (w *limitWord) Store(address uintptr) { w.address = address }

func (w *limitWord) Load() uintptr {
	if w.looks++; w.looks > looksPerRound {
		return 0
	}
	return w.address
}

func (w *limitWord) giveWay() {
	turns.Descend()
	if w.looks, w.rounds = 0, (w.rounds+1)%roundsPerTurn; w.rounds == 0 {
		turns.GiveWay()
	}
}
