//go:build unix

package tests

import "testing"

func (u *user) inDebugger(keys, result string) {
	u.t.Helper()
	u.await("debug> ")
	u.press(keys + "\r")
	u.await(result)
}

func TestTerminalBreaksAndSteps(t *testing.T) {
	u := sitDown(t, t.TempDir(), withEnv("NO_COLOR=1"))
	u.enter("(defun area (w h) (break) (list (* w h)))", "AREA\n")
	u.enter("(area 3 4)", ":abort leaves")
	u.inDebugger(":locals", "H = 4\n")
	u.inDebugger("(read1)", "~")
	u.inDebugger("(progn (print 'looping) (loop))", "LOOPING")
	u.press(ctrlC)
	u.await("interrupted\n")
	u.inDebugger("(setq h (+ h 6))", "10\n")
	u.inDebugger(":step", ":1:27: in (AREA 3 10)\n")
	u.inDebugger(":step", ":1:33: in (AREA 3 10)\n")
	u.inDebugger(":continue", "(30)\n")
	u.enter("(area 1 2)", ":abort leaves")
	u.inDebugger(":return 'left", "LEFT\n")
	u.enter("(area 1 2)", ":abort leaves")
	u.await("debug> ")
	u.press(ctrlD)
	u.enter("(+ 20 22)", "42\n")
}

func TestTerminalGoesOnAfterAnInterrupt(t *testing.T) {
	u := sitDown(t, t.TempDir(), withEnv("NO_COLOR=1"), withArgs("--debug"))
	u.enter("(defun spin (n) (print 'spinning) (finish-output) (let ((done nil)) (loop (when done (return n)) (when (< n 0) (setq done t)))))", "SPIN\n")
	u.enter("(spin 5)", "SPINNING")
	u.press(ctrlC)
	u.await("interrupted\n")
	u.await("in (SPIN 5)")
	u.inDebugger("(setq n (- n))", "-5\n")
	u.inDebugger(":continue", "-5\n")
	u.enter("(+ 20 22)", "42\n")
}

func TestTerminalLooksBackAtAnError(t *testing.T) {
	u := sitDown(t, t.TempDir(), withEnv("NO_COLOR=1"))
	u.enter("(defun f (x) (let ((y (* x 111))) (car y)))", "F\n")
	u.enter("(f 2)", "CAR needs a list")
	u.enter(":debug", "These calls have ended")
	u.inDebugger("(+ x y)", "224\n")
	u.inDebugger(":abort", "\n")
	u.enter("(+ 20 22)", "42\n")
}
