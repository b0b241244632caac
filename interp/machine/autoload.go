package machine

import "gridlisp/interp/value"

// LoadGroup says which use of a name makes the library load its definition.
type LoadGroup uint8

// The groups.
const (
	LoadOperator LoadGroup = iota // as a function or macro
	LoadVariable
	LoadOther // any other Kind of meaning
)

func groupOf(kind Kind) LoadGroup {
	switch kind {
	case Macro, "source":
		return LoadOperator
	case SymbolMacro:
		return LoadVariable
	}
	return LoadOther
}

// SetAutoloader has load called with the name of each of the library's symbols, when that
// or its SETF function is first used in each way. It keeps start-up flat as the prelude grows.
func (in *Interp) SetAutoloader(load func(name string, group LoadGroup)) { in.autoload = load }

func (in *Interp) load(s *value.Symbol, group LoadGroup) {
	if !s.Is(value.Sought<<group) && in.autoload != nil {
		in.seek(s, group)
	}
}

func (in *Interp) seek(s *value.Symbol, group LoadGroup) {
	s.Flags |= value.Sought << group
	if !s.Is(value.LibrarySetf) && !in.belongsToLibrary(s) {
		return
	}
	// An interrupt waits, or it would leave half a definition behind.
	in.unstoppable++
	defer func() { in.unstoppable-- }()
	in.autoload(s.Name, group)
}

func (in *Interp) belongsToLibrary(s *value.Symbol) bool {
	return s.Home == in.Packages.Lisp || s.Home == in.Packages.Library
}

// AsLibrary runs body in the library's view and package.
func (in *Interp) AsLibrary(body func()) {
	mark := in.Bind(in.LibraryMode, value.T)
	in.Bind(in.currentPackage, value.Of(in.Packages.Library))
	body()
	in.Unbind(mark)
}
