package packages

import (
	"maps"
	"slices"

	"gridlisp/interp/value"
)

// sorted returns a table's symbols by name, so that programs behave the same on every run.
func sorted(table map[string]*value.Symbol) (symbols []*value.Symbol) {
	for _, name := range slices.Sorted(maps.Keys(table)) {
		symbols = append(symbols, table[name])
	}
	return symbols
}

// present returns the symbol of that name that p holds itself, or nil.
func present(p *value.Package, name string) *value.Symbol {
	if s, access := p.Find(name); access != value.InheritedAccess {
		return s
	}
	return nil
}

// add makes s present in p, which holds no other symbol of its name.
func add(p *value.Package, s *value.Symbol) {
	if present(p, s.Name) == nil {
		p.Internal[s.Name] = s
	}
	if s.Home == nil {
		s.Home = p
	}
}

func drop(p *value.Package, s *value.Symbol) {
	delete(p.Internal, s.Name)
	delete(p.External, s.Name)
	if p.Shadowing = without(p.Shadowing, s); s.Home == p {
		s.Home = nil
	}
}

func shadowingImport(p *value.Package, s *value.Symbol) {
	if old := present(p, s.Name); old != nil && old != s {
		drop(p, old)
	}
	add(p, s)
	p.Shadowing = append(without(p.Shadowing, s), s)
}

func (r *registry) importSymbol(p *value.Package, s *value.Symbol) {
	switch old, _ := p.Find(s.Name); {
	case old == nil || old == s:
		add(p, s)
	case r.yields(old, p):
		shadowingImport(p, s)
	default:
		panic(conflict(p, old, s))
	}
}

func mustReach(p *value.Package, s *value.Symbol) {
	if found, _ := p.Find(s.Name); found != s {
		panic(packageFault(value.Of(p), "%v is not a symbol of the package %s", s.Value(), p.Name))
	}
}

func (r *registry) export(p *value.Package, s *value.Symbol) {
	mustReach(p, s)
	if p.External[s.Name] == s {
		return
	}
	var updates []func()
	for _, user := range r.usersOf(p) {
		updates = append(updates, r.inheriting(user, []*value.Symbol{s}))
	}
	for _, settle := range updates {
		settle()
	}
	p.Export(s)
}

func (r *registry) unexport(p *value.Package, s *value.Symbol) {
	if mustReach(r.mustBeUsers(p), s); p.External[s.Name] == s {
		delete(p.External, s.Name)
		p.Internal[s.Name] = s
	}
}

func (r *registry) unintern(p *value.Package, s *value.Symbol) bool {
	if present(p, s.Name) != s {
		return false
	}
	// Taking away a shadow may uncover a conflict.
	var uncovered *value.Symbol
	for _, used := range r.mustBeUsers(p).Uses {
		if other := used.External[s.Name]; other != nil && !r.yields(other, p) {
			if uncovered != nil && uncovered != other {
				panic(conflict(p, uncovered, other))
			}
			uncovered = other
		}
	}
	drop(p, s)
	return true
}

var accessNames = [...]string{value.InternalAccess: "INTERNAL", value.ExternalAccess: "EXTERNAL", value.InheritedAccess: "INHERITED"}

func (r *registry) status(access value.Access) Value {
	if access == value.Inaccessible {
		return value.Nil
	}
	return r.in.Keyword(accessNames[access])
}

// accessible returns a list of (symbol status package) for each symbol that p reaches.
func (r *registry) accessible(designator Value) Value {
	p := r.live(designator)
	all := map[string]*value.Symbol{}
	for _, used := range p.Uses {
		maps.Copy(all, used.External)
	}
	maps.Copy(all, p.Internal)
	maps.Copy(all, p.External)
	return value.ListOf(sorted(all), func(s *value.Symbol) Value {
		s, access := p.Find(s.Name)
		return value.List(s.Value(), r.status(access), value.Of(p))
	})
}

func (r *registry) installSymbols() {
	in := r.in
	in.Define("(intern name &optional package)", `Return the symbol that the string NAME stands for in PACKAGE, making it if need be.
The second value is as for FIND-SYMBOL. Names are in capitals, as the reader leaves them.
  (eq (intern "RED") 'red) => T`, func(name, designator Value) Value {
		p, text := r.live(designator), value.MustString(name)
		s, access := p.Find(text)
		if s == nil {
			s = p.Intern(text)
		}
		return in.Values(s.Value(), r.status(access))
	})
	in.Define("(find-symbol name &optional package)", `Return the symbol that the string NAME stands for in PACKAGE, and :INTERNAL, :EXTERNAL or
:INHERITED; or else NIL and NIL.
  (nth-value 1 (find-symbol "CAR" :cl)) => :EXTERNAL`, func(name, designator Value) Value {
		if s, access := r.live(designator).Find(value.MustString(name)); s != nil {
			return in.Values(s.Value(), r.status(access))
		}
		return in.Values(value.Nil, value.Nil)
	})
	in.Define("(unintern symbol &optional package)", "Remove SYMBOL from PACKAGE, and return whether it was there.",
		func(symbol, designator Value) bool { return r.unintern(r.live(designator), r.Symbol(symbol)) })
	in.Define("(shadow names &optional package)", "Give PACKAGE symbols of its own for NAMES, in place of any that it inherits. Return T.",
		func(names, designator Value) Value {
			p := r.mustBeUsers(r.live(designator))
			for _, name := range oneOrMany(names) {
				s := present(p, value.MustName(name))
				if s == nil {
					s = value.NewSymbol(value.MustName(name))
				}
				shadowingImport(p, s)
			}
			return value.T
		})
	in.Define("(%accessible-symbols package)", "Return a list of (symbol status package) for each symbol that PACKAGE reaches.", r.accessible)

	each := func(change func(*value.Package, *value.Symbol)) func(symbols, designator Value) Value {
		return func(symbols, designator Value) Value {
			p := r.live(designator)
			for _, symbol := range oneOrMany(symbols) {
				change(p, r.Symbol(symbol))
			}
			return value.T
		}
	}
	in.Define("(export symbols &optional package)", "Make SYMBOLS reachable from the packages that use PACKAGE. Return T.", each(r.export))
	in.Define("(unexport symbols &optional package)", "Undo EXPORT. Return T.", each(r.unexport))
	in.Define("(import symbols &optional package)", "Let PACKAGE reach SYMBOLS without a prefix. Return T.", each(r.importSymbol))
	in.Define("(shadowing-import symbols &optional package)", "Import SYMBOLS into PACKAGE, in place of any of the same names. Return T.",
		each(func(p *value.Package, s *value.Symbol) { shadowingImport(r.mustBeUsers(p), s) }))
}
