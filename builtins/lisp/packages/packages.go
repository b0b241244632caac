// Package packages holds the functions that make, find and change packages.
//
// Name conflicts are errors, as the standard says, with one exception that lets
// the user's names win: a symbol of the user's silently shadows one of GRIDLISP.
package packages

import (
	"maps"
	"slices"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = value.Value

// registry is the packages of one interpreter.
type registry struct {
	*value.Packages
	in      *machine.Interp
	current *value.Symbol
}

// Install defines the package's builtins.
func Install(in *machine.Interp) {
	r := &registry{Packages: in.Packages, in: in, current: in.Variable("*package*")}
	r.installRegistry()
	r.installInquiry()
	r.installSymbols()
	r.installUsing()
	r.installLocalNicknames()
	r.installForeign()
}

func packageFault(about Value, format string, args ...any) *value.Fault {
	return value.Errorf("package-error", format, args...).With("package", about)
}

// find returns the package that a designator is or names, or nil.
func (r *registry) find(designator Value) *value.Package {
	if p, ok := value.As[*value.Package](designator); ok {
		return p
	}
	current, _ := value.As[*value.Package](r.current.Binding)
	return r.FindFrom(current, value.MustName(designator))
}

// existing is find for a package that there must be, though it may have been deleted.
func (r *registry) existing(designator Value) *value.Package {
	p := r.find(designator)
	if p == nil && value.IsForeignPackage(value.MustName(designator)) {
		panic(packageFault(designator, "the package %s belongs to another Lisp, and is left out of gridlisp", value.MustName(designator)))
	} else if p == nil {
		panic(packageFault(designator, "there is no package called %s", value.MustName(designator)))
	}
	return p
}

// live is existing for a package that is still in use. Missing means the current one.
func (r *registry) live(designator Value) *value.Package {
	p := r.existing(designator.Or(r.current.Binding.Or(value.Nil)))
	if p.Name == "" {
		panic(packageFault(value.Of(p), "that package has been deleted"))
	}
	return p
}

// mustBeUsers refuses to take anything away from the packages that gridlisp is made of.
func (r *registry) mustBeUsers(p *value.Package) *value.Package {
	if p == r.Lisp || p == r.Keyword || p == r.Library {
		panic(packageFault(value.Of(p), "the package %s is part of gridlisp, and cannot be changed in that way", p.Name))
	}
	return p
}

// oneOrMany returns the elements of a list, or else the one thing that v is.
func oneOrMany(v Value) []Value {
	if v.IsList() {
		return value.Slice(v)
	}
	return []Value{v}
}

func without[T comparable](items []T, item T) []T {
	return slices.DeleteFunc(items, func(other T) bool { return other == item })
}

// freeNames returns a name and its nicknames, which no package but owner may have.
func (r *registry) freeNames(name, nicknames Value, owner *value.Package) (names []string) {
	for _, designator := range append([]Value{name}, value.Slice(nicknames.Or(value.Nil))...) {
		text := value.MustName(designator)
		if text == "" {
			panic(packageFault(designator, "a package's name cannot be empty"))
		}
		if other := r.Find(text); other != nil && other != owner {
			panic(packageFault(value.Of(other), "there is already a package called %s", text))
		}
		if !slices.Contains(names, text) {
			names = append(names, text)
		}
	}
	return names
}

func (r *registry) installRegistry() {
	r.in.Define("(make-package name &key nicknames use)", "Return a new package called NAME, which uses the packages in USE. DEFPACKAGE is handier.",
		func(name, nicknames, use Value) Value {
			names, used := r.freeNames(name, nicknames, nil), r.liveOnes(use.Or(value.Nil))
			p := &value.Package{Name: names[0], Nicknames: names[1:], Internal: map[string]*value.Symbol{}, External: map[string]*value.Symbol{}}
			for _, other := range used {
				r.use(p, other)
			}
			r.All = append(r.All, p)
			return value.Of(p)
		})
	r.in.Define("(rename-package package name &optional nicknames)", "Give PACKAGE a new NAME and NICKNAMES in place of its old ones, and return it.",
		func(designator, name, nicknames Value) Value {
			p := r.mustBeUsers(r.live(designator))
			if named, ok := value.As[*value.Package](name); ok {
				name = value.String(named.Name)
			}
			names := r.freeNames(name, nicknames, p)
			p.Name, p.Nicknames = names[0], names[1:]
			return value.Of(p)
		})
	r.in.Define("(delete-package package)", "Remove PACKAGE, which no other may be using. Return NIL if it was removed already.",
		func(designator Value) bool { return r.remove(r.mustBeUsers(r.existing(designator))) })
	r.in.Define("(find-package name)", `Return the package that has NAME as its name or nickname, or NIL.
  (package-name (find-package :cl)) => "COMMON-LISP"`, func(name Value) Value {
		if p := r.find(name); p != nil {
			return value.Of(p)
		}
		return value.Nil
	})
	r.in.Define("(%existing-package name)", "Return the package called NAME, which there must be.",
		func(name Value) Value { return value.Of(r.live(name)) })
	r.in.Define("(%package-error package message)", "Signal a PACKAGE-ERROR about PACKAGE.",
		func(about, message Value) Value { panic(packageFault(about, "%s", value.MustString(message))) })
	r.in.Define("(list-all-packages)", "Return a list of every package.", func() Value { return value.ListOfObjects(r.All) })
}

func (r *registry) remove(p *value.Package) bool {
	if p.Name == "" {
		return false
	}
	if users := r.usersOf(p); len(users) > 0 {
		panic(packageFault(value.Of(p), "the package %s cannot be deleted while %s uses it", p.Name, users[0].Name))
	}
	if p == r.User {
		panic(packageFault(value.Of(p), "the package %s cannot be deleted", p.Name))
	}
	if r.current.Binding == value.Of(p) {
		r.current.Binding = value.Of(r.User)
	}
	for _, s := range append(sorted(p.Internal), sorted(p.External)...) {
		drop(p, s)
	}
	for _, other := range r.All {
		maps.DeleteFunc(other.LocalNicknames, func(_ string, target *value.Package) bool { return target == p })
	}
	p.Name, p.Nicknames, p.Uses, r.All = "", nil, nil, without(r.All, p)
	return true
}

func (r *registry) installInquiry() {
	r.in.Define("(packagep object)", "Return true if OBJECT is a package.", value.Is[*value.Package])
	r.in.Define("(package-name package)", "Return the name of PACKAGE as a string, or NIL if it has been deleted.",
		func(p Value) Value { return value.StringOrNil(r.existing(p).Name) })
	r.in.Define("(package-nicknames package)", `Return the other names of PACKAGE.
  (package-nicknames :common-lisp) => ("CL")`, func(p Value) Value { return value.ListOf(r.existing(p).Nicknames, value.String) })
	r.in.Define("(package-use-list package)", "Return the packages that PACKAGE uses.",
		func(p Value) Value { return value.ListOfObjects(r.existing(p).Uses) })
	r.in.Define("(package-used-by-list package)", "Return the packages that use PACKAGE.",
		func(p Value) Value { return value.ListOfObjects(r.usersOf(r.existing(p))) })
	r.in.Define("(package-shadowing-symbols package)", "Return the symbols of PACKAGE that hide those it would inherit.",
		func(p Value) Value { return value.ListOf(r.existing(p).Shadowing, (*value.Symbol).Value) })
}
