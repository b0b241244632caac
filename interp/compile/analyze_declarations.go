package compile

import (
	"slices"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A body is a list of forms with what may come before them. Of the
// declarations, only SPECIAL changes what code does.
type body struct {
	forms, declarations []Value
	doc                 Value
	specials            []Value
}

// ParseBody splits off the declarations at the start of a body, and the
// docstring, which is NIL if there is none or none is allowed.
func (in *Frontend) ParseBody(list Value, allowDoc bool) (forms, declarations, doc Value) {
	b := in.parseBody(elementsOf(list, "forms"), allowDoc)
	return value.List(b.forms...), value.List(b.declarations...), b.doc
}

func (in *Frontend) parseBody(forms []Value, allowDoc bool) (b body) {
	for ; len(forms) > 0; forms = forms[1:] {
		if first := forms[0]; first.IsCons() && value.Car(first) == in.declare {
			b.declarations = append(b.declarations, first)
			b.specials = append(b.specials, in.declaredSpecial(first)...)
		} else if first.IsString() && allowDoc && b.doc.IsNil() && len(forms) > 1 {
			b.doc = first
		} else {
			break
		}
	}
	b.forms = forms
	return b
}

func (in *Frontend) declaredSpecial(declaration Value) (names []Value) {
	for _, specifier := range elementsOf(value.Cdr(declaration), "declarations") {
		if specifier.IsCons() && value.Car(specifier) == in.special {
			names = append(names, elementsOf(value.Cdr(specifier), "variables")...)
		}
	}
	return names
}

// declaring returns the compiler for a body's forms.
func (c compiler) declaring(b body) compiler {
	for _, name := range b.specials {
		c.scope = c.scope.withVariable(variables, name, nil)
	}
	return c
}

func (c compiler) analyzeBody(b body) node { return c.declaring(b).sequence(b.forms) }

func (c compiler) openLocally(args []Value) (compiler, []Value) {
	b := c.in.parseBody(args, false)
	return c.declaring(b), b.forms
}

// DeclareVariable makes a symbol special everywhere, or constant, in the present view.
func (in *Frontend) DeclareVariable(name Value, constant bool) {
	s := in.VariableOf(name)
	if in.InLibrary() {
		s.Flags |= value.LibraryVariable
	} else {
		s.Flags |= value.UserVariable
		if !s.Is(value.Special) {
			in.specialSince[s] = len(in.specialSince)
		}
	}
	if constant && s.Is(value.Constant) {
		machine.InvalidateDependents(s, machine.NewExpansion) // they hold its old value
	}
	if s.Flags |= value.Special; constant {
		s.Flags |= value.Constant
	}
}

// isDeclared reports whether this code sees a symbol's global declaration. The
// library never sees the user's, and a function does not see those that came
// after it was defined, however late it is compiled.
func (c compiler) isDeclared(s *value.Symbol) bool {
	if s.Is(value.LibraryVariable) {
		return true
	}
	since, isUsers := c.in.specialSince[s]
	return !c.library && s.Is(value.Special) && (!isUsers || since < c.specials)
}

func (c compiler) isConstant(s *value.Symbol) bool { return s.Is(value.Constant) && c.isDeclared(s) }

// bindsDynamically checks that a name can be bound, and says how it will be.
func (c compiler) bindsDynamically(name Value, b body) bool {
	if !name.IsSymbol() {
		panic(malformed("%v cannot be the name of a variable", name))
	}
	s := c.in.VariableOf(name)
	if c.isConstant(s) {
		panic(malformed("%v is a constant, so it cannot be the name of a variable", name))
	}
	return c.isDeclared(s) || slices.Contains(b.specials, name)
}
