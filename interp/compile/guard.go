package compile

import (
	"slices"
	"strings"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Guarded code is the user's, but is safe from code that is loaded after it, as an assignment's
// tests must be from a submission. In it, a name that the library has keeps the library's meaning.
type guard struct {
	isOpen   bool                    // what is evaluated now is guarded
	macros   map[Value]bool          // the expanders that guarded code has defined
	standIns map[*value.Symbol]Value // the functions that guarded code gets for these names

	isExpanding bool // a trusted macro is at work on guarded code
	untrusted   int  // how many expansions of guarded code later code has had a hand in
}

// Guard runs body, and guards the code that it evaluates. That code calls standIns in place of the functions they are named for.
func (in *Frontend) Guard(standIns map[*value.Symbol]Value, body func()) {
	in.guard = guard{isOpen: true, macros: map[Value]bool{}, standIns: standIns}
	defer func() { in.guard.isOpen = false }()
	body()
}

// TrustMacro counts the expansions of a macro as guarded code.
func (in *Frontend) TrustMacro(expander Value) { in.guard.macros[expander] = true }

func (c compiler) guards(name Value) bool {
	return c.guarded && machine.IsLibraryOperator(c.in.Interp, c.in.Cell(name))
}

// trusts reports whether what a macro or setf expander makes of a form is as safe as the code around it. If not, it notes that.
func (c compiler) trusts(expander, form Value) bool {
	if !c.guarded || c.in.guard.isOpen || c.in.guard.macros[expander] || form.IsSymbol() && c.scope.find(variables, form) != nil {
		return true
	}
	if form.IsCons() {
		if local, library := c.viewOf(form, value.Car(form)); local != nil || library {
			return true
		}
	}
	c.in.guard.untrusted++
	return false
}

// forSymbolMacro returns the compiler for what a symbol stands for.
func (c compiler) forSymbolMacro(name Value) compiler {
	if c.trusts(value.Missing, name) {
		return c
	}
	return c.unguarded(name)
}

// unguarded returns the compiler for an untrusted expansion, which sees only the local names that the form mentions.
func (c compiler) unguarded(form Value) compiler {
	mentioned := map[Value]bool{}
	for pending := []Value{form}; len(pending) > 0; {
		part := pending[len(pending)-1]
		if pending = pending[:len(pending)-1]; part.IsCons() && !mentioned[part] {
			pending = append(pending, value.Car(part), value.Cdr(part))
		}
		mentioned[part] = true
	}
	mentioned[value.Nil] = mentioned[c.in.Name("return")]
	c.guarded, c.scope = false, c.scope.only(mentioned)
	return c
}

func (s *scope) only(names map[Value]bool) *scope {
	if s == nil {
		return nil
	}
	kept := *s
	if kept.outer = s.outer.only(names); !names[s.name] {
		return kept.outer
	}
	return &kept
}

// bindsForOthers reports whether guarded code binds a name like *limit*, which later code may yet declare special.
func (c compiler) bindsForOthers(s *value.Symbol) bool {
	return c.guarded && len(s.Name) > 2 && s.Name[0] == '*' && strings.HasSuffix(s.Name, "*")
}

// pinFunctions gives the library's meaning to a symbol that a guarded call takes as a function or strategy.
// It would otherwise be looked up when it is used, in the user's view.
func (c compiler) pinFunctions(operator Value, args []Value) {
	if !c.guards(operator) || c.in.FindLibraryFunction(operator).IsNil() {
		return
	}
	signature := machine.KnownFunction(c.in.FindLibraryFunction(operator)).Signature()
	required, _, _ := strings.Cut(signature, "&")
	parameters := strings.Fields(strings.Trim(required, "()"))[1:]
	for i, arg := range args {
		role := ""
		if i < len(parameters) {
			role = parameters[i]
		} else if i > len(parameters) && args[i-1].IsKeyword() && strings.Contains(strings.ToLower(signature), "&key") {
			role = ":" + value.SymbolName(args[i-1])
		}
		switch strings.ToLower(role) {
		case "function", "predicate", ":test", ":test-not", ":key", ":heuristic", ":on-expand":
			args[i] = c.pinned(arg)
		case ":strategy":
			if name := c.quotedSymbol(arg); c.in.MeaningIn(c.in.Symbol(name), "strategy", true).IsTrue() {
				args[i] = c.in.Keyword(strings.ToLower(value.SymbolName(name)))
				if c.in.guard.isOpen {
					c.in.CallLibrary("warn", value.String("~(:strategy '~a is the library's; write :~:*~a for that, or (submitted '~:*~a) for the submission's~)"), name)
				}
			}
		}
	}
}

// pinned puts #'equal for 'equal. A computed name may be later code's choice, so it is pinned only if it is a standard one.
func (c compiler) pinned(arg Value) Value {
	in := c.in
	if name := c.quotedSymbol(arg); in.FindLibraryFunction(name).IsTrue() {
		return in.LibraryCall("function", name)
	}
	if arg.IsCons() && slices.Contains([]Value{in.Name("quote"), in.function, in.lambda}, value.Car(arg)) {
		return arg
	}
	pin := in.NewFunction(value.Nil, "(pin designator)", func(designator Value) Value {
		if s, ok := designator.AsSymbol(); ok && s.Home == in.Packages.Lisp && in.FindLibraryFunction(designator).IsTrue() {
			return in.FindLibraryFunction(designator)
		}
		return designator
	})
	return value.List(in.funcall, value.List(in.Name("quote"), pin.Value()), arg)
}

// quotedSymbol returns X for 'X, and otherwise NIL.
func (c compiler) quotedSymbol(form Value) Value {
	if hasLength(form, 2, 2) && value.Car(form) == c.in.Name("quote") && second(form).IsSymbol() {
		return second(form)
	}
	return value.Nil
}
