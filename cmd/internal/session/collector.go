package session

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Lisp programs make garbage fast, and Go would collect a small heap after every
// few megabytes. The command lets a small heap grow by a fixed amount instead, and
// a large one by one and a half times its size. An embedding program makes its own choice.
const (
	leastGrowth = 32 << 20
	// Go's first collection comes at this size times the percentage.
	startingHeap = 4 << 20
	// smallScript is more than a small script allocates.
	smallScript = 8 << 20
)

// TuneCollector sets the whole process's collector so, unless GOGC says otherwise.
//
// Touching that much fresh memory 4 KB at a time would take a tenth of a short program's time, and Go
// does not ask for larger pages. So this asks for them under an object that is never touched, and whose
// room the first collection hands to the program. A small script ends before that.
func TuneCollector() {
	if os.Getenv("GOGC") == "" {
		allowGrowth(0, leastGrowth+smallScript)
		preferHugePages(make([]byte, leastGrowth))
	}
}

// allowGrowth sets when the next collection comes, and arranges to run again after it.
func allowGrowth(live, growth uint64) {
	debug.SetGCPercent(int(100 * growth / max(live, startingHeap)))
	runtime.AddCleanup(new([64]byte), func(struct{}) {
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(sample)
		live := sample[0].Value.Uint64()
		allowGrowth(live, max(live+live/2, leastGrowth))
	}, struct{}{})
}
