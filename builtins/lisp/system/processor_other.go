//go:build !unix && !windows

package system

import "time"

// ProcessorTime falls back on the clock.
func ProcessorTime(start time.Time) time.Duration { return time.Since(start) }
