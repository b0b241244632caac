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

// forExpansion returns the compiler for what a global macro makes of a form. Where a macro
// is not to be trusted, its code is not guarded, and sees only the local names that the form mentions.
func (c compiler) forExpansion(macro, form Value) compiler {
	if !c.guarded || c.in.guard.isOpen || c.in.guard.macros[macro] {
		return c
	}
	if form.IsSymbol() && c.scope.find(variables, form) != nil {
		return c
	}
	if form.IsCons() {
		if local, library := c.viewOf(form, value.Car(form)); local != nil || library {
			return c
		}
	}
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

// pinFunctions puts #'equal for 'equal where a guarded call takes a function, since a symbol would be looked up when it is used.
func (c compiler) pinFunctions(operator Value, args []Value) {
	takesFunction := func(word string) bool {
		return slices.Contains([]string{"function", "predicate", "test", "test-not", "key", "heuristic", "on-expand"}, strings.ToLower(word))
	}
	if !c.guards(operator) || c.in.FindLibraryFunction(operator).IsNil() {
		return
	}
	required, _, _ := strings.Cut(machine.KnownFunction(c.in.FindLibraryFunction(operator)).Signature(), "&")
	parameters := strings.Fields(strings.Trim(required, "()"))[1:]
	for i, arg := range args {
		isQuoted := hasLength(arg, 2, 2) && value.Car(arg) == c.in.Name("quote") && second(arg).IsSymbol()
		if isQuoted && !c.in.FindLibraryFunction(second(arg)).IsNil() &&
			(i < len(parameters) && takesFunction(parameters[i]) || i > 0 && args[i-1].IsKeyword() && takesFunction(value.SymbolName(args[i-1]))) {
			args[i] = c.in.LibraryCall("function", second(arg))
		}
	}
}
