package terminal

import (
	"os"

	"golang.org/x/sys/windows"
)

// suspend does nothing, since Windows has no job control.
func suspend() {}

// EnableEscapes has the console obey escape sequences, which it can since Windows 10.
// An older one counts as a dumb terminal.
func EnableEscapes() {
	const obey = windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING
	for _, console := range []windows.Handle{windows.Stdout, windows.Stderr} {
		var mode uint32
		if windows.GetConsoleMode(console, &mode) == nil && windows.SetConsoleMode(console, mode|obey) != nil {
			os.Setenv("TERM", "dumb")
		}
	}
}
