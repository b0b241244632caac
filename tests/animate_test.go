package tests

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/creack/pty"
)

// animated runs ANIMATE on a terminal and returns what it wrote. It types the keys once the first frame is there.
func animated(t *testing.T, delay, keys string, env ...string) (output string, status int) {
	command := exec.CommandContext(t.Context(), binary(t), "-e", "(animate (solve '((0) ((1 0 0 1)))) :delay "+delay+")")
	command.Env = append(append(os.Environ(), "TERM=xterm", "NO_COLOR="), env...)
	terminal, err := pty.Start(command)
	if err != nil {
		t.Skip("no pseudo-terminal:", err)
	}
	defer terminal.Close()
	// A read ends in an error when the command closes its side.
	var screen bytes.Buffer
	io.CopyN(&screen, terminal, 1)
	terminal.WriteString(keys)
	io.Copy(&screen, terminal)
	command.Wait()
	return screen.String(), command.ProcessState.ExitCode()
}

func TestAnimateRedrawsInPlace(t *testing.T) {
	const rewind, colour = "\x1b[1A", "\x1b[38;5;"
	if got, _ := animated(t, "0", ""); strings.Count(got, rewind) != 4 || !strings.Contains(got, colour) {
		t.Errorf("on a terminal: %q", got)
	}
	if got, _ := animated(t, "0", "", "NO_COLOR=1"); !strings.Contains(got, "1─• · 1") || strings.Contains(got, colour) {
		t.Errorf("with NO_COLOR: %q", got)
	}
	if got, _ := animated(t, "1000", "", "TERM=dumb"); got != "1─────1\r\n" {
		t.Errorf("on a dumb terminal: %q", got)
	}
}

func TestAnimateCanBeInterrupted(t *testing.T) {
	if got, status := animated(t, "1000", "\x03"); status != 130 {
		t.Errorf("status %d after %q", status, got)
	}
}
