//go:build unix

package tests

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestTerminalIndentsAndEditsEarlierLines(t *testing.T) {
	u := sitDown(t, t.TempDir(), withEnv("NO_COLOR=1"))
	u.await("Welcome")
	u.atPrompt("(defun twice (x\r")
	u.await("2 parentheses are open")
	u.press("\x7f)\r")
	u.await("1 parenthesis is open")
	u.press("(* 2 x))", up, home, strings.Repeat(del, 12), "(defun double\r")
	u.await(" (x)\n    (* 2 x))\n")
	u.await("DOUBLE\n")
	u.enter("(double 21)", "42\n")
	u.enter("(list * ** + /)", "(42 DOUBLE (DOUBLE 21) (42))\n")
}

func TestTerminalHistoryKeepsWholeForms(t *testing.T) {
	folder := t.TempDir()
	u := sitDown(t, folder)
	u.enter("(+ 100 ; a comment\r23)", "123\n")
	u.enter("(length \"a\rb\")", "3\n")
	u.enter(up+up, "123\n")
	u.enter("'last", "LAST\n")
	u.atPrompt(ctrlD)
	u.awaitExit(0)
	if info, err := os.Stat(filepath.Join(folder, "gridlisp", "history")); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the history file is %v, %v", info, err)
	}

	u = sitDown(t, folder)
	u.enter(up+up+left+"0", "330\n")
	u.enter(ctrlR+"LENG", "3\n")
	u.enter("(+ 1"+ctrlR+"last"+ctrlC+" 1)", "2\n")
}

func TestTerminalWarnsOnceOfALostHistory(t *testing.T) {
	folder := t.TempDir()
	os.WriteFile(filepath.Join(folder, "gridlisp"), nil, 0o600)
	u := sitDown(t, folder)
	u.enter("'one", "ONE\n")
	u.enter("'two", "TWO\n")
	u.enter(up+up, "ONE\n")
	if warnings := strings.Count(u.seen, "history cannot be saved"); warnings != 1 {
		t.Errorf("%d warnings in %q", warnings, u.seen)
	}
}

func TestTerminalCompletes(t *testing.T) {
	folder := t.TempDir()
	os.Mkdir(filepath.Join(folder, "homework"), 0o700)
	os.WriteFile(filepath.Join(folder, "homework", "Week one.lisp"), []byte("(defun my-answer () 42)"), 0o600)
	u := sitDown(t, folder)
	u.enter("(load \"homew\twee\t\")", "T\n")
	u.enter("(my-anser)", "no function")
	u.enter("(MY-AN\t)", "42\n")
	u.enter("(let ((distance 7)) dista\t)", "7\n")
	u.enter("(cl:string-upc\t 'a)", "\"A\"\n")
	u.atPrompt("(multiple-v\t")
	u.await("multiple-value-list")
	u.press(ctrlC)
	u.atPrompt("(nthcdr \t")
	u.await("(nthcdr n list)")
}

func TestTerminalTakesALongPaste(t *testing.T) {
	var program strings.Builder
	for i := range 200 {
		fmt.Fprintf(&program, "(defun f%d (x) ; :-(\r\n\t(list x\t%d))\r\n", i, i)
	}
	program.WriteString("(car 1)\r\n(f199 (length \"a\r\n\tb\"))\r\n")
	u := sitDown(t, t.TempDir())
	u.atPrompt(pasted(program.String()))
	u.await("CAR needs a list")
	u.await("(4 199)\n")
}

func TestTerminalTakesAnUnmarkedPaste(t *testing.T) {
	u := sitDown(t, t.TempDir())
	u.atPrompt("(let ((nthc 1))\r\n\t(list nthc\t\"a\r\nb\"))\r\n'done\r\n")
	u.await("(1 \"a\nb\")\n")
	u.await("DONE\n")
}

func TestTerminalSurvivesWithItsDefinitions(t *testing.T) {
	u := sitDown(t, t.TempDir(), withArgs("--max-memory", "300MB"))
	u.enter("(defun deep (n) (1+ (deep n)))", "DEEP\n")
	u.enter("(defvar *kept* 42)", "*KEPT*\n")
	u.enter("(progn (print 'looping) (loop))", "LOOPING")
	u.press(ctrlC)
	u.await("interrupted")
	u.await("(loop))\n")
	u.atPrompt("(setf *kept*\r", "0", ctrlC)
	u.enter("(deep 1)", "stack is exhausted")
	u.enter("(loop collect (make-array 100000))", "out of memory")
	u.enter("(car *kept*)", "  (car *kept*)\n")
	u.enter(")", "closes nothing")
	u.enter("'#1=(a . #1#)", "#1=(A . #1#)\n")
	u.enter("(make-list 100000)", "...)\n")
	u.enter("*kept*", "42\n")
}

func TestTerminalSharesItsInputWithPrograms(t *testing.T) {
	u := sitDown(t, t.TempDir())
	u.enter(`(progn (princ "Name? ") (reverse (read-line)))`, "Name? ")
	u.enter("(ac"+left+"b", `"cba("`)
	u.enter("(read)", "")
	u.enter("12 unread", "12\n")
	u.enter("(read-line nil nil :end)", "")
	u.atPrompt(ctrlD)
	u.await(":END\n")
	u.enter("(loop (ignore-errors (read-line)))", "")
	u.atPrompt("half", ctrlC)
	u.await("interrupted")
	u.enter("(list (read-line) (read-line))", "")
	u.atPrompt(pasted("a\nb\n"))
	u.await(`("a" "b")`)
}

func TestTerminalEndsOnlyWhenAsked(t *testing.T) {
	u := sitDown(t, t.TempDir())
	u.atPrompt(del, "\x00", ctrlC)
	u.atPrompt("(+ 1 2", ctrlZ) // nothing here controls jobs
	u.enter("9"+left+ctrlD+")", "3\n")
	u.atPrompt(ctrlD)
	u.awaitExit(0)

	u = sitDown(t, t.TempDir())
	u.atPrompt("(quit 3)\r")
	u.awaitExit(3)
}

func TestTerminalKeepsUnfinishedOutput(t *testing.T) {
	u := sitDown(t, t.TempDir())
	u.enter(`(progn (princ "out") (values))`, "out\n")
	u.enter(`(progn (princ "err" *error-output*) 1)`, "err\n1\n")
	u.enter(`(progn (princ "before") (car 1))`, "before\n")
}

func TestTerminalLaysOutAndDrawsResults(t *testing.T) {
	u := sitDown(t, t.TempDir(), withEnv("NO_COLOR=1"))
	u.enter("(make-array '(2 3))", "#2A((0 0 0)\n    (0 0 0))\n")
	u.enter(`(load "flow-grid-examples")`, "T\n")
	u.enter("(solve (first (grids)))", "│")
	u.enter("(car 1)", "CAR needs")
	if colour := regexp.MustCompile("\x1b\\[[0-9;]*m").FindString(u.seen); colour != "" {
		t.Errorf("%q in spite of NO_COLOR", colour)
	}
}

func TestTerminalOfAnyWidth(t *testing.T) {
	for _, columns := range []uint16{0, 1, 5, 12} {
		u := sitDown(t, t.TempDir(), withColumns(columns))
		u.atPrompt("(make-d\t")
		u.await("make")
		u.press(ctrlC)
		u.enter(`(length "日本語のテキスト")`+strings.Repeat(left, 7)+"x", "9\n")
	}
}

func TestTerminalThatIsDumbGetsPlainText(t *testing.T) {
	u := sitDown(t, t.TempDir(), withEnv("TERM=dumb"))
	u.await("> ")
	u.press("(progn (print (+ 1\n22)) (loop))\n")
	u.await("23")
	u.press(ctrlC)
	u.await("interrupted\n")
	u.await("^\n> ")
	u.press("(car 1)\n")
	u.await("CAR needs")
	u.await("\n> ")
	u.press(ctrlD)
	u.awaitExit(0)
	if strings.Contains(u.seen, "\x1b") {
		t.Errorf("escape sequences in %q", u.seen)
	}
}
