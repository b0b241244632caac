package machine

import (
	"runtime"
	"time"

	"gridlisp/interp/value"
)

// Lisp's calls, and each walk of data or code, have limits of their own. But deep
// walks can nest, as when a macro deep inside a form calls EVAL on another such
// form, and together they could overflow Go's stack, which is fatal. So once the
// process's stacks are large, the watch has the running goroutine measure its own.
const (
	largeStacks  = 256 << 20 // bytes
	mostGoFrames = 500_000
)

func (in *Interp) watchGoStack() {
	if readMetric("/memory/classes/heap/stacks:bytes") > largeStacks {
		in.stacksAreLarge.Store(true)
		in.alert()
	}
}

// checkGoStack rests after each walk for longer than that took, so that the program always gets on.
func (in *Interp) checkGoStack() {
	const restsPerWalk = 3
	if !in.stacksAreLarge.Swap(false) || in.failing || time.Now().Before(in.nextStackCheck) {
		return
	}
	start := time.Now()
	tooDeep := runtime.Callers(mostGoFrames, make([]uintptr, 1)) > 0
	in.nextStackCheck = time.Now().Add(restsPerWalk * time.Since(start))
	if tooDeep {
		panic(value.Errorf("storage-condition", "the stack is exhausted by recursion through deeply nested data or code"))
	}
}
