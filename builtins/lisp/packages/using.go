package packages

import (
	"slices"

	"gridlisp/interp/value"
)

func (r *registry) usersOf(p *value.Package) []*value.Package {
	return slices.DeleteFunc(slices.Clone(r.All), func(other *value.Package) bool { return !slices.Contains(other.Uses, p) })
}

func (r *registry) liveOnes(designators Value) (packages []*value.Package) {
	for _, designator := range oneOrMany(designators) {
		packages = append(packages, r.live(designator))
	}
	return packages
}

// inheriting checks that p can inherit the symbols, and returns what settles
// their conflicts with the library's names. Nothing changes until that is called.
func (r *registry) inheriting(p *value.Package, symbols []*value.Symbol) (settle func()) {
	var winners []*value.Symbol
	for _, s := range symbols {
		switch old, _ := p.Find(s.Name); {
		case old == nil || old == s || slices.Contains(p.Shadowing, old):
		case r.yields(old, p):
			winners = append(winners, s)
		case r.yields(s, p):
			winners = append(winners, old)
		default:
			panic(conflict(p, old, s))
		}
	}
	return func() {
		for _, s := range winners {
			shadowingImport(p, s)
		}
	}
}

// yields reports whether s gives way in p to any other symbol of its name.
func (r *registry) yields(s *value.Symbol, p *value.Package) bool {
	return s.Home == r.Library && p != r.Library
}

func conflict(p *value.Package, old, s *value.Symbol) *value.Fault {
	return packageFault(value.Of(p), "the package %s already has a symbol called %s, which is not %v", p.Name, old.Name, s.Value()).
		Hinting("merely reading a name makes a symbol; UNINTERN removes the old one, and SHADOWING-IMPORT replaces it")
}

func (r *registry) use(p, used *value.Package) {
	if used == r.Keyword || p == r.Keyword {
		panic(packageFault(value.Of(p), "the package KEYWORD can neither use another nor be used"))
	}
	if p != used && !slices.Contains(p.Uses, used) {
		r.inheriting(r.mustBeUsers(p), sorted(used.External))()
		p.Uses = append(p.Uses, used)
	}
}

func (r *registry) installUsing() {
	each := func(change func(p, used *value.Package)) func(others, designator Value) Value {
		return func(others, designator Value) Value {
			p := r.live(designator)
			for _, used := range r.liveOnes(others) {
				change(p, used)
			}
			return value.T
		}
	}
	r.in.Define("(use-package packages &optional package)", "Let PACKAGE reach the exported symbols of PACKAGES without a prefix. Return T.", each(r.use))
	r.in.Define("(unuse-package packages &optional package)", "Undo USE-PACKAGE. Return T.",
		each(func(p, used *value.Package) { p.Uses = without(r.mustBeUsers(p).Uses, used) }))
}
