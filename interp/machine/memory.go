package machine

import (
	"context"
	"errors"
	"runtime"
	"runtime/metrics"
	"sync/atomic"
	"time"

	"gridlisp/interp/value"
)

// ErrMemory ends a restricted Run that goes over Config.MaxMemory.
var ErrMemory = errors.New("the memory limit was reached")

const (
	heapInterval = 20 * time.Millisecond
	// largeRequest is the size from which Reserve measures the heap.
	largeRequest = 1 << 20
	// scrubGrowth is how much the heap grows before the stack is scrubbed.
	scrubGrowth = 8 << 20
	// headroom is how far past the limit handlers, and the user at the prompt,
	// may go while they let go of what filled the heap.
	headroom = 64 << 20
)

type heapWatch struct {
	heapIsFull atomic.Bool // perhaps only of garbage
	overdrawn  atomic.Bool // the limit has been signalled, and the heap is still full

	heapHasGrown atomic.Bool // during this Run
	scrubDue     atomic.Bool

	stacksAreLarge atomic.Bool
	nextStackCheck time.Time
}

// HeapBytes returns the size of the whole process's heap, garbage included.
func HeapBytes() int64 { return readMetric("/memory/classes/heap/objects:bytes") }

func readMetric(name string) int64 {
	sample := []metrics.Sample{{Name: name}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

// comfortable is the most that may stay in use after a collection. Any nearer
// the limit, the program would do little but collect.
func (in *Interp) comfortable() int64 { return in.Config.MaxMemory - in.Config.MaxMemory/8 }

func (in *Interp) watchHeap(ctx context.Context) {
	ticker := time.NewTicker(heapInterval)
	defer ticker.Stop()
	for scrubbedAt := int64(0); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		in.watchGoStack()
		used, limit := HeapBytes(), in.Config.MaxMemory
		if scrubbedAt = min(scrubbedAt, used); used > scrubbedAt+scrubGrowth {
			scrubbedAt = used
			in.heapHasGrown.Store(true)
			in.scrubDue.Store(true)
			in.alert()
		}
		if used < in.comfortable() {
			in.overdrawn.Store(false)
		} else if in.overdrawn.Load() {
			limit += headroom
		}
		if used > limit {
			in.heapIsFull.Store(true)
			in.alert()
		}
	}
}

func (in *Interp) checkHeap(step *Step, entering bool) {
	if in.scrubDue.Swap(false) {
		in.scrub(step, entering, false)
	}
	if !in.heapIsFull.Swap(false) || in.failing && !in.Config.Restricted {
		return
	}
	in.scrub(step, entering, true)
	runtime.GC()
	in.heapIsFull.Store(false)
	switch used := HeapBytes(); {
	case used < in.comfortable():
		in.overdrawn.Store(false)
	case !in.overdrawn.Swap(true):
		in.runOutOfMemory()
	case used > in.Config.MaxMemory+headroom/2:
		in.Fail(value.Nil, "out of memory, and so is the room kept for handlers", "")
	}
}

// Reserve signals an error unless that many more bytes fit under the memory
// limit. A builtin calls it before an allocation whose size the user chose.
// The size is a float so that a product of dimensions cannot overflow. Like a call, it may lose the last Values.
func (in *Interp) Reserve(bytes float64) {
	limit := float64(in.Config.MaxMemory)
	if bytes < largeRequest || bytes+float64(HeapBytes()) <= limit {
		return
	}
	if bytes > limit {
		panic(value.Errorf("storage-condition", "that is too large: it needs %.0f MB, and the memory limit is %d MB",
			bytes/(1<<20), in.Config.MaxMemory>>20).Hinting("--max-memory raises the limit"))
	}
	in.values = in.values[:0]
	in.scrub(nil, false, true)
	if runtime.GC(); bytes+float64(HeapBytes()) > limit {
		in.overdrawn.Store(true)
		in.runOutOfMemory()
	}
}

func (in *Interp) runOutOfMemory() {
	if in.Config.Restricted && in.running != nil {
		in.running.cancel(ErrMemory)
		in.StopIfCancelled()
	}
	panic(value.Errorf("heap-exhausted-error", "out of memory: the limit of %d MB was reached", in.Config.MaxMemory>>20).
		Hinting("--max-memory raises the limit"))
}
