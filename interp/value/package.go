package value

import (
	_ "embed"
	"maps"
	"slices"
	"strings"
)

// Package maps names to symbols.
type Package struct {
	Header
	Name               string // empty once deleted
	Nicknames          []string
	LocalNicknames     map[string]*Package // what other packages are called while this one is current
	Uses               []*Package
	Internal, External map[string]*Symbol
	Shadowing          []*Symbol
	IsForeign          bool // see Packages.Foreign

	isKeyword bool
}

func (*Package) TypeName() string { return "PACKAGE" }

// Access is how a symbol is reached from a package.
type Access uint8

// The ways of access.
const (
	Inaccessible Access = iota
	InternalAccess
	ExternalAccess
	InheritedAccess
)

// Find returns the symbol that name reaches, or nil.
func (p *Package) Find(name string) (*Symbol, Access) {
	if s := p.External[name]; s != nil {
		return s, ExternalAccess
	}
	if s := p.Internal[name]; s != nil {
		return s, InternalAccess
	}
	for _, used := range p.Uses {
		if s := used.External[name]; s != nil {
			return s, InheritedAccess
		}
	}
	return nil, Inaccessible
}

// Intern returns the symbol that name reaches, making it if need be.
func (p *Package) Intern(name string) *Symbol {
	if s, _ := p.Find(name); s != nil {
		return s
	}
	s := NewSymbol(name)
	s.Home = p
	if p.isKeyword {
		s.Binding, s.Flags = s.self, Constant|LibraryVariable
		p.External[name] = s
	} else {
		p.Internal[name] = s
	}
	return s
}

// Export makes a symbol external, without looking for conflicts.
func (p *Package) Export(s *Symbol) {
	delete(p.Internal, s.Name)
	p.External[s.Name] = s
}

// Packages are the packages of one interpreter.
type Packages struct {
	All                          []*Package
	Lisp, Keyword, Library, User *Package
	// Imitated are the library's symbols that stand in for those of other Lisps.
	Imitated map[string]*Symbol

	nilRecord, tRecord *Symbol
}

// standardNames are the 978 symbols of COMMON-LISP.
//
//go:embed standard-names.txt
var standardNames string

// NewPackages returns COMMON-LISP, KEYWORD, GRIDLISP and COMMON-LISP-USER.
func NewPackages() *Packages {
	ps := &Packages{}
	ps.Lisp = ps.Add("COMMON-LISP", "CL")
	ps.Lisp.External = make(map[string]*Symbol, 1000)
	for name := range strings.FieldsSeq(standardNames) {
		s := NewSymbol(name)
		s.Home, ps.Lisp.External[name] = ps.Lisp, s
	}
	ps.nilRecord, ps.tRecord = ps.Lisp.External["NIL"], ps.Lisp.External["T"]
	for s, self := range map[*Symbol]Value{ps.nilRecord: Nil, ps.tRecord: T} {
		s.self, s.Binding, s.Flags = self, self, Constant|LibraryVariable
	}
	ps.Keyword = ps.Add("KEYWORD")
	ps.Keyword.isKeyword = true
	ps.Library = ps.Add("GRIDLISP")
	ps.Library.Uses = []*Package{ps.Lisp}
	ps.User = ps.Add("COMMON-LISP-USER", "CL-USER")
	ps.User.Uses = []*Package{ps.Lisp, ps.Library}
	return ps
}

// Add makes an empty package.
func (ps *Packages) Add(name string, nicknames ...string) *Package {
	p := &Package{Name: name, Nicknames: nicknames, Internal: map[string]*Symbol{}, External: map[string]*Symbol{}}
	ps.All = append(ps.All, p)
	return p
}

// Find returns the package with that name or nickname, or nil.
func (ps *Packages) Find(name string) *Package {
	for _, p := range ps.All {
		if p.Name == name || slices.Contains(p.Nicknames, name) {
			return p
		}
	}
	return nil
}

// FindFrom is Find that heeds the local nicknames of a package, which may be nil.
func (ps *Packages) FindFrom(current *Package, name string) *Package {
	if current != nil && current.LocalNicknames[name] != nil {
		return current.LocalNicknames[name]
	}
	return ps.Find(name)
}

// NameFor returns the name that means another package while p is current.
func (p *Package) NameFor(other *Package) string {
	if len(p.LocalNicknames) == 0 {
		return other.Name
	}
	for _, name := range slices.Concat(slices.Sorted(maps.Keys(p.LocalNicknames)), []string{other.Name}, other.Nicknames) {
		if meant := p.LocalNicknames[name]; meant == other || meant == nil {
			return name
		}
	}
	return other.Name
}

// Symbol returns the record of the symbol that v must be, NIL and T included.
func (ps *Packages) Symbol(v Value) *Symbol {
	if s, ok := v.AsSymbol(); ok {
		return s
	}
	switch v {
	case Nil:
		return ps.nilRecord
	case T:
		return ps.tRecord
	}
	panic(TypeError(v, "symbol"))
}
