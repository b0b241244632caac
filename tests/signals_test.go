//go:build unix

package tests

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
)

// startPiped starts the command, and waits for the first line that it prints.
func startPiped(t *testing.T, input string, args ...string) (command *exec.Cmd, output io.ReadCloser, rest *bufio.Reader, errors *strings.Builder) {
	command, errors = exec.CommandContext(t.Context(), binary(t), args...), new(strings.Builder)
	command.Stdin, command.Stderr = strings.NewReader(input), errors
	output, _ = command.StdoutPipe()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	rest = bufio.NewReader(output)
	if _, err := rest.ReadString('\n'); err != nil {
		t.Fatal(err, errors)
	}
	return command, output, rest, errors
}

const endlessStrategy = "(defstrategy second-try (problem) (if (eql (grid-width problem) 3) (loop) nil))"

func TestInterruptEndsWithStatus130(t *testing.T) {
	strategy := t.TempDir() + "/strategy.lisp"
	os.WriteFile(strategy, []byte(endlessStrategy), 0o600)
	for want, args := range map[string][]string{
		"tidy": {"-e", `(unwind-protect (progn (write-line "ready") (finish-output) (loop)) (princ "tidy"))`},
		"":     {"solve", "-l", strategy, "--strategy", "second-try", "-"},
	} {
		command, _, rest, errors := startPiped(t, "AA\n\nA.A\n", args...)
		command.Process.Signal(os.Interrupt)
		last, _ := io.ReadAll(rest)
		command.Wait()
		if command.ProcessState.ExitCode() != 130 || strings.TrimSpace(string(last)) != want || !strings.Contains(errors.String(), "interrupted") {
			t.Errorf("%v: %v, with %q and %q", args, command.ProcessState, last, errors)
		}
	}
}

func TestRequestToEndLosesNothing(t *testing.T) {
	const script = `(write-line "ready") (finish-output) (princ "buffered ")
	  (with-open-file (log "log" :direction :output :if-exists :append :if-does-not-exist :create)
	    (princ "begun" log)
	    (with-open-file (out "kept" :direction :output :if-exists :supersede)
	      (unwind-protect (progn (open "there" :direction :output) (loop)) (princ "tidy"))))`
	binary(t)
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP} {
		t.Chdir(t.TempDir())
		os.WriteFile("kept", []byte("old"), 0o600)
		os.WriteFile("script", []byte(script), 0o600)
		command, _, rest, _ := startPiped(t, "", "script")
		for os.Remove("there") != nil {
			time.Sleep(time.Millisecond)
		}
		command.Process.Signal(signal)
		last, _ := io.ReadAll(rest)
		command.Wait()
		log, _ := os.ReadFile("log")
		kept, _ := os.ReadFile("kept")
		files, _ := os.ReadDir(".")
		got := fmt.Sprintf("%d %s %s %s %d", command.ProcessState.ExitCode()-128, last, log, kept, len(files))
		if want := fmt.Sprintf("%d buffered tidy begun old 3", signal); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestInterruptedMarkingPrintsTheRowsThatAreDone(t *testing.T) {
	binary(t)
	t.Chdir(t.TempDir())
	os.WriteFile("tests.lisp", []byte("(deftest one () (check (f)))"), 0o600)
	os.WriteFile("quick.lisp", []byte("(defun f () t)"), 0o600)
	os.WriteFile("endless.lisp", []byte("(loop)"), 0o600)
	command, _, rest, _ := startPiped(t, "", "grade", "--timeout", "0", "tests.lisp", "quick.lisp", "quick.lisp", "endless.lisp")
	rest.ReadString('\n')
	rest.ReadString('\n')
	command.Process.Signal(os.Interrupt)
	last, _ := io.ReadAll(rest)
	if command.Wait(); command.ProcessState.ExitCode() != 130 || !strings.HasPrefix(string(last), "\n2 submissions: mean 1.0") {
		t.Errorf("%v, with %q", command.ProcessState, last)
	}
}

func TestClosedPipeEndsQuietly(t *testing.T) {
	for _, args := range [][]string{{"-e", "(loop (print 'more))"}, {"solve", "-"}} {
		command, output, _, errors := startPiped(t, strings.Repeat("3 1\nA.A\n", 50_000), args...)
		output.Close()
		if err := command.Wait(); err != nil || errors.Len() > 0 {
			t.Errorf("%v: %v, with %q", args, err, errors)
		}
	}
}

func TestLongWorkShowsProgressOnATerminal(t *testing.T) {
	folder := t.TempDir()
	os.WriteFile(folder+"/strategy.lisp", []byte(endlessStrategy), 0o600)
	os.WriteFile(folder+"/grids.txt", []byte("AA\n\nA.A\n"), 0o600)
	command := exec.CommandContext(t.Context(), binary(t), "solve", "-l", "strategy.lisp", "--strategy", "second-try", "grids.txt")
	command.Dir = folder
	terminal, err := pty.Start(command)
	if err != nil {
		t.Skip("no terminal:", err)
	}
	defer command.Wait()
	defer terminal.Close()
	for screen, seen := bufio.NewReader(terminal), ""; !strings.Contains(seen, "1 of 2 done"); {
		more, err := screen.ReadString(',')
		if seen += more; err != nil {
			t.Fatalf("no progress line in %q", seen)
		}
	}
}
