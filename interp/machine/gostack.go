package machine

import (
	"runtime"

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

func (in *Interp) checkGoStack() {
	if in.stacksAreLarge.Swap(false) && !in.failing && runtime.Callers(mostGoFrames, make([]uintptr, 1)) > 0 {
		panic(value.Errorf("storage-condition", "the stack is exhausted by recursion through deeply nested data or code"))
	}
}
