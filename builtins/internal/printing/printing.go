package printing

import "gridlisp/interp"

// Install defines the package's builtins.
func Install(in *interp.Interp) {}
