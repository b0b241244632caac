package machine

import "gridlisp/interp/value"

// A name has two meanings of each kind: the library's and the user's. The
// user's code sees the user's if there is one, and else the library's; the
// library's code sees only its own. Which view applies, and which meaning a
// definition sets, depends on whose code is being loaded or compiled: see
// InLibrary. At run time the view is the user's.

// Kind is a kind of meaning. The library may invent others, such as "class".
type Kind string

// The kinds that the kernel consults. Macros and compiler macros are functions
// of a form and an environment; a symbol macro is a list of its expansion; the types are those proclaimed.
const (
	Macro         Kind = "macro"
	CompilerMacro Kind = "compiler-macro"
	SymbolMacro   Kind = "symbol-macro"
	VariableType  Kind = "variable-type"
	FunctionType  Kind = "function-type"
	Inlining      Kind = "inlining"
)

type meaning struct {
	kind          Kind
	user, library Value // user is Missing until the user sets it
}

// meanings is what the kernel keeps in Symbol.Meanings.
type meanings struct {
	entries           []meaning
	setf              *value.Symbol // holds the function (SETF name)
	isSpecialOperator bool
	variableDoc       string
	dependents        []Dependent // compiled with this operator's present meaning built in
}

func meaningsOf(s *value.Symbol) *meanings {
	if s.Meanings == nil {
		s.Meanings = &meanings{}
	}
	return s.Meanings.(*meanings)
}

// InLibrary reports whether the code being loaded or compiled is the library's.
func (in *Interp) InLibrary() bool { return !in.LibraryMode.Binding.IsNil() }

// Meaning returns the meaning of a symbol or (SETF symbol) in the present view, or NIL.
func (in *Interp) Meaning(name Value, kind Kind) Value {
	return in.MeaningIn(in.Cell(name), kind, in.InLibrary())
}

// MeaningIn is Meaning for a name's Cell, in the library's view or the user's.
func (in *Interp) MeaningIn(s *value.Symbol, kind Kind, library bool) Value {
	if in.load(s, groupOf(kind)); s.Meanings == nil {
		return value.Nil
	}
	for _, entry := range meaningsOf(s).entries {
		if entry.kind != kind {
			continue
		}
		if library {
			return entry.library
		}
		if entry.user.IsMissing() && s.Is(value.Overridden) && kind.belongsToOperator() {
			return value.Nil
		}
		return entry.user.Or(entry.library)
	}
	return value.Nil
}

// belongsToOperator reports whether the library's meaning of this kind goes out
// of the user's view along with the library's function or macro.
func (k Kind) belongsToOperator() bool {
	return k == Macro || k == CompilerMacro || k == "setf-expander" || k == "source"
}

// SetMeaning gives a name a meaning in the present view. NIL removes it.
func (in *Interp) SetMeaning(name Value, kind Kind, v Value) {
	s := in.Cell(name)
	if kind == Macro && !v.IsNil() {
		in.setFunction(name, s, value.Nil)
	}
	in.setMeaning(s, kind, v)
	if kind == Macro || kind == SymbolMacro || kind == "setf-expander" {
		InvalidateDependents(s, NewExpansion)
	}
}

func (in *Interp) setMeaning(s *value.Symbol, kind Kind, v Value) {
	m := meaningsOf(s)
	i := 0
	for i < len(m.entries) && m.entries[i].kind != kind {
		i++
	}
	if i == len(m.entries) {
		m.entries = append(m.entries, meaning{kind: kind, user: value.Missing})
	}
	if in.InLibrary() {
		m.entries[i].library = v
	} else {
		m.entries[i].user = v
	}
}

// IsFunctionName reports whether v is a symbol or (SETF symbol).
func (in *Interp) IsFunctionName(v Value) bool {
	if length, end := value.Measure(v); length == 2 && end.IsNil() {
		return value.Car(v) == in.setf && value.Car(value.Cdr(v)).IsSymbol()
	}
	return v.IsSymbol()
}

// Cell returns the record that holds the meanings of a function name.
func (in *Interp) Cell(name Value) *value.Symbol {
	if name.IsSymbol() {
		return in.Symbol(name)
	}
	if !in.IsFunctionName(name) {
		panic(value.TypeError(name, "(or symbol (cons (eql setf) (cons symbol null)))").Needs("a function's name"))
	}
	base := in.Symbol(value.Car(value.Cdr(name)))
	m := meaningsOf(base)
	if m.setf == nil {
		if m.setf = value.NewSymbol(base.Name); in.belongsToLibrary(base) {
			m.setf.Flags = value.LibrarySetf
		}
	}
	return m.setf
}

// FindFunction returns the function that a name has in the present view, or NIL.
func (in *Interp) FindFunction(name Value) Value { return in.functionIn(in.Cell(name), in.InLibrary()) }

// FindLibraryFunction returns the library's function of that name, or NIL.
func (in *Interp) FindLibraryFunction(name Value) Value { return in.functionIn(in.Cell(name), true) }

func (in *Interp) functionIn(s *value.Symbol, library bool) Value {
	in.load(s, LoadOperator)
	return *functionCell(s, library)
}

func functionCell(s *value.Symbol, library bool) *Value {
	if library {
		return &s.LibraryFunction
	}
	return &s.Function
}

// LibraryFunction returns the function that the library must have under that name.
func (in *Interp) LibraryFunction(name string) Value {
	fn := in.FindLibraryFunction(in.Name(name))
	if fn.IsNil() {
		panic(in.UndefinedFunction(in.Name(name)))
	}
	return fn
}

// Function returns the function that a designator must be or name.
func (in *Interp) Function(designator Value) *Function {
	if fn, ok := AsFunction(designator); ok {
		return fn
	}
	if !designator.IsSymbol() {
		fault := value.TypeError(designator, "(or function symbol)").Needs("a function")
		if designator.IsCons() && (value.Car(designator) == in.Name("lambda") || value.Car(designator) == in.Name("function")) {
			fault.Hinting("that is a list; take away the quote before it to get a function")
		}
		panic(fault)
	}
	if in.Designated != nil {
		if fn := in.Designated(designator); fn != nil {
			return fn
		}
	}
	fn, ok := AsFunction(in.FindFunction(designator))
	if !ok {
		return in.Function(in.Mend(in.UndefinedFunction(designator), in.definer(designator)))
	}
	return fn
}

// definer returns what STORE-VALUE does for an undefined function.
func (in *Interp) definer(name Value) func(Value) {
	return func(v Value) { in.SetFunction(name, in.Function(v).Value()) }
}

// SetFunction defines a name as a function in the present view, in place of any
// function or macro. NIL leaves it undefined.
func (in *Interp) SetFunction(name, function Value) {
	s := in.Cell(name)
	old := in.FindFunction(name)
	// Macros write the standard names, and mark their calls only once the user has taken one.
	expands := !in.Meaning(name, Macro).IsNil() || isLibrarys(old) && (s.Home == in.Packages.Lisp || s.Is(value.LibrarySetf))
	in.setFunction(name, s, function)
	switch {
	case expands:
		in.setMeaning(s, Macro, value.Nil)
		InvalidateDependents(s, NewExpansion)
	case isLibrarys(old) || isLibrarys(function):
		InvalidateDependents(s, NewSteps)
	}
}

// isLibrarys reports whether v is a function that the library wrote or made, as it does a structure's accessors.
func isLibrarys(v Value) bool {
	fn, ok := AsFunction(v)
	return ok && fn.IsLibrary
}

func (in *Interp) setFunction(name Value, s *value.Symbol, function Value) {
	if in.InLibrary() {
		s.LibraryFunction = function
		if !s.Is(value.Overridden) {
			s.Function = function
		}
		return
	}
	if in.IsSpecialOperator(name) {
		panic(value.Errorf("program-error", "%v is a special operator, which cannot be redefined", name))
	}
	standard := s.Home == in.Packages.Lisp && !s.Is(value.Overridden) && IsLibraryOperator(in, s)
	s.Flags |= value.Overridden
	s.Function = function
	if standard {
		in.CallLibrary("warn", value.String("your ~(~a~) replaces the standard one, in your code only"), name)
	}
}

// SwapFunction puts a stand-in in the place of a name's function, as TRACE does,
// without counting as a definition. The library goes on calling its own standard functions.
func (in *Interp) SwapFunction(name, standIn Value) {
	s, standIn := in.Cell(name), in.Function(standIn).Value()
	if s.LibraryFunction == s.Function && s.Home == in.Packages.Library {
		s.LibraryFunction = standIn
	}
	s.Function = standIn
	InvalidateDependents(s, NewSteps)
}

// IsLibraryOperator reports whether the library has a function or macro of that name.
func IsLibraryOperator(in *Interp, s *value.Symbol) bool {
	return !in.functionIn(s, true).IsNil() || !in.MeaningIn(s, Macro, true).IsNil()
}

// IsSpecialOperator reports whether the kernel itself compiles forms that start with name.
func (in *Interp) IsSpecialOperator(name Value) bool {
	s, ok := name.AsSymbol()
	return ok && s.Meanings != nil && meaningsOf(s).isSpecialOperator
}

// DeclareSpecialOperator reserves a name for the compiler, and returns its symbol.
func DeclareSpecialOperator(in *Interp, name string) Value {
	s := in.publicName(name)
	meaningsOf(s).isSpecialOperator = true
	return s.Value()
}
