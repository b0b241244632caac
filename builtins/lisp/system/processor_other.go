//go:build !unix

package system

import "time"

// processorTime falls back on the clock.
func processorTime(start time.Time) time.Duration { return time.Since(start) }
