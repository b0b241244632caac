// Package turns lets long work share the one thread of WebAssembly.
//
// Nothing pre-empts a goroutine there. Unless it gives way, no timer fires, so no deadline or
// memory limit is noticed, and the browser cannot deliver a request to stop. Giving way also
// empties the engine's call stack, which is far smaller than Go's, so deep recursion needs it too.
// On other platforms all this compiles to nothing.
package turns

import (
	"context"
	"runtime"
	"time"
	"unsafe"
)

// needed says whether this platform depends on [GiveWay].
const needed = runtime.GOOS == "js"

// longestTurn is how long the browser's events may have to wait. Each pause for them costs a few milliseconds.
const longestTurn = 40 * time.Millisecond

var turnBegan time.Time // of the process's only thread

// GiveWay lets other goroutines run, and now and then the browser.
func GiveWay() {
	if !needed {
		return
	}
	if time.Since(turnBegan) < longestTurn {
		runtime.Gosched()
		return
	}
	time.Sleep(time.Millisecond) // Go returns to the browser only when every goroutine waits
	turnBegan = time.Now()
}

// Err is ctx.Err for a loop that can run long.
func Err(ctx context.Context) error {
	if needed && time.Since(turnBegan) >= longestTurn {
		GiveWay()
	}
	return ctx.Err()
}

// Descend belongs in a recursion that can go thousands deep. It gives way each time that Go's stack has grown a little.
func Descend() {
	if needed {
		descend()
	}
}

var stackMark uintptr

func descend() {
	const little = 8 << 10
	var marker byte
	if here := uintptr(unsafe.Pointer(&marker)); max(here, stackMark)-min(here, stackMark) > little {
		GiveWay()
		stackMark = uintptr(unsafe.Pointer(&marker))
	}
}
