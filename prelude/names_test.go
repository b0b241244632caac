package prelude

import (
	"testing"

	"gridlisp/builtins"
	"gridlisp/interp"
)

// The library has one namespace, in which a second definition would silently replace the first.
func TestNoOperatorIsDefinedTwice(t *testing.T) {
	in := interp.New(interp.Config{})
	builtins.Install(in)
	seen := map[string]bool{}
	for _, d := range definitions() {
		if d.definer == "defun" || d.definer == "defmacro" {
			if seen[d.name] || !in.FindLibraryFunction(nameFrom(in, d.name)).IsNil() {
				t.Errorf("%s is defined twice", d.name)
			}
			seen[d.name] = true
		}
	}
}
