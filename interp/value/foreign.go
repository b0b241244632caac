package value

import (
	"slices"
	"strings"
)

// Programs written for SBCL or CLISP mention those Lisps' own packages, often in
// functions that are never called. So that such a file still loads, the packages
// come into being when they are mentioned, and have every name.

var foreignPrefixes = []string{"SB-", "UIOP/", "ASDF/", "QL-"}

// IsForeignPackage reports whether a name is that of such a package.
func IsForeignPackage(name string) bool {
	return name == "EXT" || slices.ContainsFunc(foreignPrefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}

// Foreign returns the symbol that packageName:name reads as, if the package
// belongs to another Lisp, and otherwise nil.
func (ps *Packages) Foreign(packageName, name string) *Symbol {
	p := ps.Find(packageName)
	if p == nil && IsForeignPackage(packageName) {
		p = ps.Add(packageName)
		p.IsForeign = true
	}
	if p == nil || !p.IsForeign {
		return nil
	}
	s, access := p.Find(name)
	if access == InheritedAccess {
		return s
	}
	if s == nil {
		s = ps.Imitated[name]
	}
	if s == nil {
		s = p.Intern(name)
	}
	p.Export(s)
	return s
}
