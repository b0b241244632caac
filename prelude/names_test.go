package prelude

import (
	"slices"
	"strings"
	"testing"

	"gridlisp/builtins"
	"gridlisp/builtins/lisp/syntax"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// The library has one namespace, in which a second definition would silently replace the first.
func TestNoOperatorIsDefinedTwice(t *testing.T) {
	in := machine.New(machine.Config{})
	builtins.Install(in)
	seen := value.NewTable(value.TestEqual)
	for _, d := range theIndex().definitions {
		form := syntax.ReadLibrary(in, d.text())
		if name := value.Car(value.Cdr(form)); slices.Contains([]string{"DEFUN", "DEFMACRO"}, value.SymbolName(value.Car(form))) {
			if !seen.Put(name, value.T) || !in.FindLibraryFunction(name).IsNil() {
				t.Errorf("defined twice: %s", d.text())
			}
		}
	}
}

// The index only scans the text, so it could miss a function that a DEFSTRUCT or DEFCLASS makes.
func TestIndexFindsEveryFunction(t *testing.T) {
	x, plain, in := theIndex(), machine.New(machine.Config{}), New(machine.Config{})
	builtins.Install(plain)
	err := in.Run(t.Context(), func() {
		for _, d := range x.definitions {
			_, rest, _ := strings.Cut(d.text(), " ")
			name := in.Name(string(firstName([]byte(rest))))
			in.FindLibraryFunction(name)
			in.MeaningIn(in.Cell(name), "class", true)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, table := range []map[string]*value.Symbol{in.Packages.Lisp.External, in.Packages.Library.External, in.Packages.Library.Internal} {
		for name, s := range table {
			if !s.LibraryFunction.IsNil() && plain.FindLibraryFunction(plain.Name(name)).IsNil() && x.find(name, machine.LoadOperator) == nil {
				t.Errorf("%s is defined, but using it would not load it", name)
			}
		}
	}
}

func TestTheIndexHasRoom(t *testing.T) {
	used := 0
	for _, e := range theIndex().names {
		if e != 0 {
			used++
		}
	}
	if 2*used > slotCount {
		t.Errorf("%d of %d slots are used, so start-up is slow; double slotCount", used, slotCount)
	}
}
