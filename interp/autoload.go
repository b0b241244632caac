package interp

import "gridlisp/interp/value"

// LoadGroup says which use of a name makes the library load its definition.
type LoadGroup uint8

// The groups.
const (
	LoadOperator LoadGroup = iota // as a function or macro
	LoadVariable
	LoadOther // any other Kind of meaning
	loadGroups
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

// Autoload has load run, as the library's code, when a symbol or (SETF symbol)
// is first used in that way. It keeps start-up flat as the prelude grows.
func (in *Interp) Autoload(name Value, group LoadGroup, load func()) {
	m := meaningsOf(in.cell(name))
	m.pending[group] = append(m.pending[group], load)
}

func (in *Interp) load(s *value.Symbol, group LoadGroup) {
	if s.Meanings != nil && meaningsOf(s).pending[group] != nil {
		in.loadPending(meaningsOf(s), group)
	}
}

func (in *Interp) loadPending(m *meanings, group LoadGroup) {
	pending := m.pending[group]
	m.pending[group] = nil
	// An interrupt waits, or it would leave half a definition behind.
	in.unstoppable++
	defer func() {
		in.unstoppable--
		if len(pending) > 0 {
			m.pending[group] = pending
		}
	}()
	for ; len(pending) > 0; pending = pending[1:] {
		in.AsLibrary(pending[0])
	}
}

// AsLibrary runs body in the library's view and package.
func (in *Interp) AsLibrary(body func()) {
	mark := in.Bind(in.libraryMode, value.T)
	in.Bind(in.currentPackage, value.Of(in.Packages.Library))
	body()
	in.Unbind(mark)
}
