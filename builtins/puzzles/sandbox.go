package puzzles

import "gridlisp/interp"

// A Sandbox makes a complete interpreter, in which an untrusted file is evaluated.
type Sandbox func(interp.Config) *interp.Interp

// SetSandbox tells LOAD-GRIDS how to make its restricted interpreters.
func SetSandbox(in *interp.Interp, sandbox Sandbox) { *interp.State[Sandbox](in) = sandbox }
