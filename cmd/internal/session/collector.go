package session

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Lisp programs make garbage fast, and Go would collect a small heap after every
// few megabytes. The command lets the heap grow by a fixed amount instead, plus
// twice what is in use while that is little, and half of it once memory matters more than time.
// An embedding program makes its own choice.
const (
	leastGrowth = 32 << 20
	// Go's first collection comes at this size times the percentage.
	startingHeap = 4 << 20
)

// TuneCollector sets the whole process's collector so, unless GOGC says otherwise.
func TuneCollector() {
	if os.Getenv("GOGC") == "" {
		retune(0)
	}
}

// retune sets the growth to allow, and arranges to run again after the next collection.
func retune(live uint64) {
	debug.SetGCPercent(100 * int(leastGrowth+max(min(2*live, leastGrowth*3/2), live/2)) / int(max(live, startingHeap)))
	runtime.AddCleanup(new([64]byte), func(struct{}) {
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(sample)
		retune(sample[0].Value.Uint64())
	}, struct{}{})
}
