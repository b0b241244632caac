package machine

import (
	"maps"
	"strings"

	"gridlisp/interp/value"
)

// Seal keeps the user's code from now on from changing what the library does. The library's
// private names are out of its reach, since it gets a package without them.
func (in *Interp) Seal() {
	library := in.Packages.Library
	own := *library
	own.External, own.Uses = maps.Clone(library.External), []*value.Package{{External: maps.Clone(in.Packages.Lisp.External)}}
	library.Internal, in.veiled = map[string]*value.Symbol{}, &own
	for _, name := range []string{"QUASIQUOTE", "UNQUOTE", "UNQUOTE-SPLICING"} { // the reader writes these
		library.Internal[name] = own.Internal[name]
	}
	in.sealed = true
}

// IsSealed reports whether Seal has been called.
func (in *Interp) IsSealed() bool { return in.sealed }

// veils reports whether the library's meanings of a kind are hidden, since they are code that spells out private names.
func (in *Interp) veils(kind Kind) bool {
	return in.sealed && strings.HasSuffix(string(kind), "source")
}

// unveil gives the library's package its private names, until the function that it returns is called.
func (in *Interp) unveil() (veil func()) {
	library, own := in.Packages.Library, in.veiled
	*library, *own, in.veiled = *own, *library, nil
	return func() { *library, *own, in.veiled = *own, *library, own }
}
