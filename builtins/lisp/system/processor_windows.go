package system

import (
	"time"

	"golang.org/x/sys/windows"
)

// ProcessorTime returns how much the process has used.
func ProcessorTime(start time.Time) time.Duration {
	const unit = 100 * time.Nanosecond
	var created, ended, kernel, user windows.Filetime
	if windows.GetProcessTimes(windows.CurrentProcess(), &created, &ended, &kernel, &user) != nil {
		return time.Since(start)
	}
	span := func(t windows.Filetime) time.Duration {
		return (time.Duration(t.HighDateTime)<<32 | time.Duration(t.LowDateTime)) * unit
	}
	return span(kernel) + span(user)
}
