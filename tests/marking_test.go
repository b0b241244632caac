package tests

import (
	"os"
	"testing"

	"gridlisp/builtins/marking"
	"gridlisp/interp/machine"
	"gridlisp/prelude"
)

const assignmentFolder = "../examples/assignment"

func examineExample(t testing.TB, only ...string) *marking.Assignment {
	file := assignmentFolder + "/assignment.lisp"
	text, _ := os.ReadFile(file)
	rules := marking.RulesFor(prelude.New(machine.Config{}))
	rules.Only, rules.Timeout = only, 0
	a, err := marking.Examine(t.Context(), rules, marking.Source{File: []byte(file), Folder: []byte(assignmentFolder), Text: text})
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestAFailureHasItsPlace(t *testing.T) {
	a := examineExample(t, "small-grids", "stays-dry")
	if test := a.Tests[0]; test.Points != 2 || test.Doc != "JOIN-UP solves 4x4 grids." {
		t.Errorf("got %+v", test)
	}
	submission := assignmentFolder + "/handed-in/shortcut.lisp"
	m, err := a.Mark(t.Context(), submission)
	if err != nil {
		t.Fatal(err)
	}
	if f := m.Results[0].Failures[0]; f.File != submission || f.Line != 5 {
		t.Errorf("got %+v", f)
	}
}

// BenchmarkMarking has a heuristic cross between the interpreters for each node.
func BenchmarkMarking(b *testing.B) {
	a := examineExample(b, "saves-half")
	for b.Loop() {
		a.Mark(b.Context(), assignmentFolder+"/handed-in/partial.lisp")
	}
}
