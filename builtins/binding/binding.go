// Package binding is the games as Lisp sees them. Their states, answers and pictures come
// through the interfaces of package grid, so a new game needs nothing here. Flow's grids and
// GameLand's boards are also plain Lisp data, which package lispdata converts and examines.
//
// A text file is parsed by package puzzlefile. A Lisp file is code: it is evaluated in a restricted
// interpreter of its own (loader.go), and only plain data is copied out (transfer.go).
package binding

import (
	"gridlisp/builtins/binding/levels"
	"gridlisp/builtins/binding/lispdata"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = value.Value

// Install defines the package's builtins.
func Install(in *machine.Interp) {
	lispdata.Install(in)
	levels.Install(in)
	installFiles(in)
	installGenerators(in)
	installWalkthrough(in)
	installStates(in)
	installBoardStates(in)
	installGridStates(in)
	installAnswers(in)
	installTable(in)
	installPictures(in)
	installRecordings(in)
}

// signalIf makes a Lisp error of err, unless an interrupt or a limit has caused it.
func signalIf(in *machine.Interp, err error) {
	if err != nil {
		stopIfCancelled(in)
		panic(value.Errorf("simple-error", "%s", err.Error()))
	}
}

func stopIfCancelled(in *machine.Interp) {
	if in.Context().Err() != nil {
		in.StopIfCancelled()
	}
}
