//go:build unix

package tests

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"
)

func TestTerminalWarnsOfWhatIsTypedAndLoaded(t *testing.T) {
	folder := t.TempDir()
	file := filepath.Join(folder, "maze.lisp")
	if err := os.WriteFile(file, []byte("(defun f () (later 1) (later))\n(defun later (x) x)\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	u := sitDown(t, folder, withEnv("NO_COLOR=1"))
	u.enter("(defun size (maze) (lenght maze))", "warning: there is no function called LENGHT")
	u.await("did you mean LENGTH?")
	u.await("SIZE\n")
	u.enter("(load "+strconv.Quote(file)+")", "maze.lisp:1:23: warning: LATER takes 1 argument, but got 0")
	u.await("T\n")
}
