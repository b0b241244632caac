package machine

import (
	"unsafe"

	"gridlisp/interp/turns"
)

// mostCalls keeps a runaway recursion within the memory that a phone grants a page.
const mostCalls = 150_000

// A limitWord reads as zero after so many looks at it, since here no other goroutine can run to make it so.
type limitWord struct {
	address       uintptr
	looks, rounds int
	goStack       uintptr // how far it reached at the last turn
}

// The calls between two turns must fit on the engine's stack, which may be under 500 KB.
const (
	looksPerRound = 200
	roundsPerTurn = 16
	growthPerTurn = 8 << 10 // bytes of Go's stack
)

func (w *limitWord) Store(address uintptr) { w.address = address }

func (w *limitWord) Load() uintptr {
	if w.looks++; w.looks > looksPerRound {
		return 0
	}
	return w.address
}

func (w *limitWord) giveWay() {
	var marker byte
	here := uintptr(unsafe.Pointer(&marker))
	w.looks = 0
	if w.rounds++; w.rounds == roundsPerTurn || max(here, w.goStack)-min(here, w.goStack) > growthPerTurn {
		w.rounds, w.goStack = 0, here
		turns.GiveWay()
	}
}
