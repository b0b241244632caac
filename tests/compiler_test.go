package tests

import "testing"

func TestCompilerAgreesWithPlainInterpreter(t *testing.T) {
	if got := newSession().answer(`(progn (load "properties/compiler.lisp") (check-compiler 3000))`); got != "3000\n" {
		t.Errorf("the results differ for %s", got)
	}
}
