//go:build unix

package tests

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
)

// What a terminal sends.
const (
	ctrlC, ctrlD, ctrlR, ctrlZ = "\x03", "\x04", "\x12", "\x1a"
	up, left, home, del        = "\x1b[A", "\x1b[D", "\x1b[H", "\x1b[3~"
)

// editing is what the editor writes when it is ready for keys.
const editing = "\x1b[?2004h"

var escapeSequence = regexp.MustCompile("\x1b\\[[0-9;?]*[@-~]")

// A user sits at a pseudo-terminal that runs gridlisp.
type user struct {
	t       *testing.T
	command *exec.Cmd
	device  *os.File
	output  chan string
	seen    string // all the output so far
	unread  string // the output since the last thing awaited
}

// sitDown starts gridlisp in a folder that is its home too. The setup may change the command and the window.
func sitDown(t *testing.T, folder string, setup ...func(*exec.Cmd, *pty.Winsize)) *user {
	t.Helper()
	u := &user{t: t, command: exec.Command(binary(t)), output: make(chan string, 1<<16)}
	u.command.Dir = folder
	u.command.Env = []string{"TERM=xterm", "HOME=" + folder, "XDG_STATE_HOME=" + folder}
	window := &pty.Winsize{Cols: 80, Rows: 24}
	for _, change := range setup {
		change(u.command, window)
	}
	var err error
	if u.device, err = pty.StartWithSize(u.command, window); err != nil {
		t.Skip("no pseudo-terminal:", err)
	}
	t.Cleanup(func() {
		u.command.Process.Kill()
		u.device.Close()
		u.command.Wait()
	})
	go func() {
		defer close(u.output)
		for data := make([]byte, 4096); ; {
			n, err := u.device.Read(data)
			if err != nil {
				return
			}
			u.output <- string(data[:n])
		}
	}()
	return u
}

func withEnv(setting string) func(*exec.Cmd, *pty.Winsize) {
	return func(c *exec.Cmd, _ *pty.Winsize) { c.Env = append(c.Env, setting) }
}

func withArgs(args ...string) func(*exec.Cmd, *pty.Winsize) {
	return func(c *exec.Cmd, _ *pty.Winsize) { c.Args = append(c.Args, args...) }
}

func withColumns(columns uint16) func(*exec.Cmd, *pty.Winsize) {
	return func(_ *exec.Cmd, w *pty.Winsize) { w.Cols = columns }
}

// receive waits for more output, and reports whether the terminal is still open.
func (u *user) receive(awaited string) bool {
	u.t.Helper()
	select {
	case text, ok := <-u.output:
		text = strings.ReplaceAll(text, "\r", "")
		u.seen, u.unread = u.seen+text, u.unread+text
		return ok
	case <-time.After(time.Minute):
		u.t.Fatalf("waited in vain for %q after %q", awaited, u.unread)
		return false
	}
}

// await reads up to the end of some output, and returns what it has read, without escape sequences.
func (u *user) await(text string) string {
	u.t.Helper()
	for !strings.Contains(u.unread, text) {
		if !u.receive(text) {
			u.t.Fatalf("gridlisp ended without %q after %q", text, u.unread)
		}
	}
	before, after, _ := strings.Cut(u.unread, text)
	u.unread = after
	return escapeSequence.ReplaceAllString(before+text, "")
}

func (u *user) press(keys ...string) {
	for _, key := range keys {
		u.device.WriteString(key)
	}
}

// atPrompt waits for the editor, and presses keys.
func (u *user) atPrompt(keys ...string) {
	u.t.Helper()
	u.await(editing)
	u.press(keys...)
}

// enter types a line at the prompt, and waits for some output after the editor has finished.
func (u *user) enter(keys, result string) {
	u.t.Helper()
	u.atPrompt(keys, "\r")
	u.await("\x1b[?2004l")
	u.await(result)
}

func (u *user) awaitExit(status int) {
	u.t.Helper()
	for u.receive("the end") {
	}
	u.command.Wait()
	if got := u.command.ProcessState.ExitCode(); got != status {
		u.t.Errorf("exit status %d, want %d, after %q", got, status, u.unread)
	}
}

func pasted(text string) string { return "\x1b[200~" + text + "\x1b[201~" }
