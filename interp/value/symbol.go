package value

// Symbol is the record of a symbol in one interpreter.
type Symbol struct {
	// Binding is the current global or dynamic value, or Missing.
	Binding Value
	// Function is what a call by this name runs, or NIL: the user's definition
	// if there is one, else LibraryFunction. The evaluator keeps both.
	Function, LibraryFunction Value

	Name  string
	Home  *Package // nil when uninterned
	Plist Value
	Flags SymbolFlags
	// Meanings belongs to the evaluator: macros, types and the like.
	Meanings any

	self, nameString Value
}

// SymbolFlags say how a symbol behaves as a variable or an operator.
type SymbolFlags uint16

// The flags.
const (
	Special         SymbolFlags = 1 << iota // bound dynamically in the user's code
	Constant                                // may be neither bound nor set
	LibraryVariable                         // the library declared it, and its code sees it so
	UserVariable                            // the user declared it
	Overridden                              // the user defined or removed the operator
	Shadowed                                // the user has bound the operator locally
	LibrarySetf                             // it holds the SETF function of one of the library's names
	Sought                                  // this flag and the higher ones note what the autoloader has been asked for
)

// NewSymbol returns a fresh uninterned symbol.
func NewSymbol(name string) *Symbol {
	s := &Symbol{Name: name, Binding: Missing}
	s.self = tagged(s, tagSymbol)
	return s
}

// Value returns the symbol as a Value.
func (s *Symbol) Value() Value { return s.self }

// NameString returns the symbol's name as a Lisp string, the same one each time.
func (s *Symbol) NameString() Value {
	if s.nameString.IsNil() {
		s.nameString = String(s.Name)
	}
	return s.nameString
}

// Is reports whether the symbol has any of the flags.
func (s *Symbol) Is(flags SymbolFlags) bool { return s.Flags&flags != 0 }

// IsSymbol reports whether v is a symbol, as NIL and T are.
func (v Value) IsSymbol() bool { return v.hasTag(tagSymbol) || v.IsNil() || v.isT() }

// IsKeyword reports whether v is a keyword.
func (v Value) IsKeyword() bool {
	s, ok := v.AsSymbol()
	return ok && s.Home != nil && s.Home.isKeyword
}

// SymbolName returns the name of the symbol that v must be.
func SymbolName(v Value) string {
	if s, ok := v.AsSymbol(); ok {
		return s.Name
	}
	switch v {
	case Nil:
		return "NIL"
	case T:
		return "T"
	}
	panic(TypeError(v, "symbol"))
}
