// Package streams is Lisp's input and output: streams, files and pathnames.
//
// A stream offers up to four ends, for reading and writing characters and
// bytes, and the builtins work on those ends alone. Every use of the file system
// goes through a fileAccess (access.go), which enforces the restricted mode, and a
// file that is overwritten is replaced only once the new one is whole (replace.go).
package streams

import "gridlisp/interp/machine"

// Install defines the package's builtins.
func Install(in *machine.Interp) {
	installStandard(in)
	installQueries(in)
	installCharacterInput(in)
	installCharacterOutput(in)
	installSequences(in)
	installStrings(in)
	installComposites(in)
	installPathnames(in)
	installOpen(in)
	installFiles(in)
}
