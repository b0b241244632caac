// Package objects is types, structures, classes and generic functions: the part
// of them that must be fast. Their macros, and conditions, are in prelude/objects.
//
// A type specifier is compiled to a Go predicate. SUBTYPEP runs two such
// predicates on one sample of each kind of object that they could tell apart.
//
// A generic function remembers, for each combination of its arguments' classes,
// one ordinary function that does the whole call, and jumps to it.
//
// Classes and types are meanings of names, so the user's hide the library's.
package objects

import (
	"strings"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = value.Value

// The kinds of meaning that this package gives to names.
const (
	classMeaning     machine.Kind = "class"
	typeMeaning      machine.Kind = "type" // a DEFTYPE's expander, a macro's function
	structureMeaning machine.Kind = "structure"
)

// objectSystem is one interpreter's object system.
type objectSystem struct {
	in *machine.Interp
	commonClasses
	builtIn  map[string]*value.Class // by the name of their symbol
	classes  []*value.Class
	generics []*generic
	// structures has the latest DEFSTRUCT of each class.
	structures map[*value.Class]*structure
	// typeEpoch counts definitions of types, which make compiled tests stale.
	typeEpoch  int
	namedTests map[Value]test
	// The library's generic functions that Go consults, once they are loaded.
	printObject, allocateInstance, initializeInstance, sharedInitialize *generic
}

// Install defines the package's builtins.
func Install(in *machine.Interp) {
	o := &objectSystem{in: in, typeEpoch: 1, structures: map[*value.Class]*structure{}, namedTests: map[Value]test{}}
	o.installClasses()
	o.installTypes()
	o.installSubtypep()
	o.installDeclaredTypes()
	o.installStructures()
	o.installGenerics()
	o.installMethods()
	o.installDefclass()
	o.installSlots()
	o.installInstances()
	o.installConditions()
}

// meaning is a name's meaning for the library's code, or for the running code.
func (o *objectSystem) meaning(name Value, kind machine.Kind, library bool) Value {
	if library {
		return o.in.MeaningIn(o.in.Cell(name), kind, true)
	}
	return o.in.Meaning(name, kind)
}

// defineType makes name mean one kind of type, in place of any other.
func (o *objectSystem) defineType(name Value, kind machine.Kind, meaning Value) {
	for _, other := range []machine.Kind{classMeaning, typeMeaning, structureMeaning} {
		if !o.in.Meaning(name, other).IsNil() {
			o.in.SetMeaning(name, other, value.Nil)
		}
	}
	o.in.SetMeaning(name, kind, meaning)
	o.typeEpoch++
	clear(o.namedTests)
}

// standardName returns the name of a symbol of COMMON-LISP, and "" for anything else.
func (o *objectSystem) standardName(v Value) string {
	if v.IsSymbol() && o.in.Symbol(v).Home == o.in.Packages.Lisp {
		return value.SymbolName(v)
	}
	return ""
}

// form returns a list that starts with the library's symbol of that name.
func (o *objectSystem) form(operator string, args ...Value) Value {
	return value.NewCons(o.in.Name(operator), value.List(args...))
}

// listed prints items for a message.
func (o *objectSystem) listed(items []Value) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = o.in.Brief(item)
	}
	return strings.Join(words, " ")
}

func second(list Value) Value { return value.Car(value.Cdr(list)) }

// getf returns the value of key in a property list, or Missing.
func getf(plist, key Value) Value {
	for ; plist.IsCons(); plist = value.Cdr(value.Cdr(plist)) {
		if value.Car(plist) == key {
			return second(plist)
		}
	}
	return value.Missing
}

func programError(format string, args ...any) *value.Fault {
	return value.Errorf("program-error", format, args...)
}
