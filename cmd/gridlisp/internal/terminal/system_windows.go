package terminal

import (
	"os"

	"golang.org/x/sys/windows"
)

// suspend does nothing, since Windows has no job control.
func suspend() {}

// enableEscapes has the console obey escape sequences, which it can since Windows 10.
func enableEscapes(out *os.File) error {
	console := windows.Handle(out.Fd())
	var mode uint32
	if err := windows.GetConsoleMode(console, &mode); err != nil {
		return err
	}
	return windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
}
