package packages

import (
	"maps"
	"slices"

	"gridlisp/interp/value"
)

// Local nicknames are no part of the standard, so their functions are exported by SB-EXT alone.
func (r *registry) installLocalNicknames() {
	define := func(signature, doc string, body any) {
		s := r.Symbol(r.in.Define(signature, doc, body).Name)
		delete(r.Library.External, s.Name)
		r.Library.Internal[s.Name] = s
	}
	define("(add-package-local-nickname nickname actual &optional package)", "Let NICKNAME stand for the package ACTUAL while PACKAGE is the current one.",
		func(nickname, actual, designator Value) Value {
			p, name, target := r.mustBeUsers(r.live(designator)), value.MustName(nickname), r.live(actual)
			if owner := r.Find(name); owner == r.Lisp || owner == r.Keyword || owner == p {
				panic(packageFault(value.Of(p), "%s cannot be a local nickname in the package %s", name, p.Name))
			}
			if old := p.LocalNicknames[name]; old != nil && old != target {
				panic(packageFault(value.Of(p), "%s already stands for %s in the package %s", name, old.Name, p.Name))
			}
			if p.LocalNicknames == nil {
				p.LocalNicknames = map[string]*value.Package{}
			}
			p.LocalNicknames[name] = target
			return value.Of(p)
		})
	define("(remove-package-local-nickname nickname &optional package)", "Undo ADD-PACKAGE-LOCAL-NICKNAME, and return whether there was such a NICKNAME.",
		func(nickname, designator Value) bool {
			known, name := r.live(designator).LocalNicknames, value.MustName(nickname)
			defer delete(known, name)
			return known[name] != nil
		})
	define("(package-local-nicknames package)", "Return a list of (nickname . package) for the local nicknames of PACKAGE.",
		func(designator Value) Value {
			known := r.live(designator).LocalNicknames
			return value.ListOf(slices.Sorted(maps.Keys(known)), func(name string) Value {
				return value.NewCons(value.String(name), value.Of(known[name]))
			})
		})
}
