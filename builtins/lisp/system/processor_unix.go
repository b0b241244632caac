//go:build unix

package system

import (
	"syscall"
	"time"
)

// ProcessorTime returns how much the process has used.
func ProcessorTime(start time.Time) time.Duration {
	var usage syscall.Rusage
	if syscall.Getrusage(syscall.RUSAGE_SELF, &usage) != nil {
		return time.Since(start)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
