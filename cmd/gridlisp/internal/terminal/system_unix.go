//go:build unix

package terminal

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

// suspend stops the job as Ctrl-Z does, and returns when it goes on. Without job
// control the signal is ignored, and nothing would ever end the wait.
func suspend() {
	const maxWait = 200 * time.Millisecond
	resumed := make(chan os.Signal, 1)
	signal.Notify(resumed, syscall.SIGCONT)
	defer signal.Stop(resumed)
	syscall.Kill(0, syscall.SIGTSTP)
	select {
	case <-resumed:
	case <-time.After(maxWait):
	}
}

// EnableEscapes does nothing, since terminals here obey escape sequences unasked.
func EnableEscapes() {}
