package compile

import (
	"cmp"
	"slices"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A body is a list of forms with what may come before them.
type body struct {
	forms, declarations []Value
	doc                 Value
	specials            []Value
	unset               []Value // variables that a macro binds to a placeholder, which need not have their type
	types, ftypes       []declaredType
	inlining            []declaredType // each is INLINE or NOTINLINE
	safety              Value          // NIL unless it is declared
}

type declaredType struct{ name, spec Value }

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
			for _, specifier := range elementsOf(value.Cdr(first), "declarations") {
				in.addDeclaration(&b, specifier)
			}
		} else if first.IsString() && allowDoc && b.doc.IsNil() && len(forms) > 1 {
			b.doc = first
		} else {
			break
		}
	}
	b.forms = forms
	return b
}

func (in *Frontend) addDeclaration(b *body, specifier Value) {
	if !specifier.IsCons() {
		return
	}
	parts := elementsOf(specifier, "variables")
	declare := func(list *[]declaredType, specAndNames []Value) {
		for i := 1; i < len(specAndNames); i++ {
			*list = append(*list, declaredType{specAndNames[i], specAndNames[0]})
		}
	}
	switch in.standardName(parts[0]) {
	case "SPECIAL":
		b.specials = append(b.specials, parts[1:]...)
	case "%UNSET":
		b.unset = append(b.unset, parts[1:]...)
	case "TYPE":
		declare(&b.types, parts[1:])
	case "FTYPE":
		declare(&b.ftypes, parts[1:])
	case "OPTIMIZE":
		for _, quality := range parts[1:] {
			if in.standardName(quality) == "SAFETY" {
				b.safety = value.Fixnum(3)
			} else if hasLength(quality, 2, 2) && in.standardName(value.Car(quality)) == "SAFETY" {
				b.safety = second(quality)
			}
		}
	case "INLINE", "NOTINLINE":
		declare(&b.inlining, parts)
	case "IGNORE", "IGNORABLE", "DYNAMIC-EXTENT", "DECLARATION":
	default:
		if _, isType := in.CompileType(parts[0]); isType {
			declare(&b.types, parts)
		}
	}
}

// standardName returns the name of a standard or library symbol, and "" for anything else.
func (in *Frontend) standardName(v Value) string {
	if s, ok := v.AsSymbol(); ok && (s.Home == in.Packages.Lisp || s.Home == in.Packages.Library) {
		return s.Name
	}
	return ""
}

// Proclaim makes a declaration hold everywhere. Its safety lasts until the end of the file.
func (in *Frontend) Proclaim(specifier Value) Value {
	var b body
	in.addDeclaration(&b, value.List(value.Slice(specifier)...))
	for _, name := range b.specials {
		in.CallLibrary("%declare-special", name)
	}
	for kind, types := range map[machine.Kind][]declaredType{machine.VariableType: b.types, machine.FunctionType: b.ftypes, machine.Inlining: b.inlining} {
		for _, t := range types {
			in.SetMeaning(t.name, kind, t.spec)
		}
	}
	in.safety.Binding = cmp.Or(b.safety, in.safety.Binding)
	return in.Values()
}

// declaring returns the compiler for a body's forms.
func (c compiler) declaring(b body) compiler {
	for _, name := range b.specials {
		if s := c.scope.find(variables, name); s == nil || s.variable != nil || !s.expansion.IsMissing() {
			c.scope = c.scope.withVariable(variables, name, nil)
		}
	}
	for _, t := range b.types {
		c.scope = c.scope.withMacro(freeTypes, t.name, t.spec)
	}
	for _, t := range b.inlining {
		c.scope = c.scope.withMacro(inlining, t.name, t.spec)
	}
	c.safety = cmp.Or(b.safety, c.safety)
	return c
}

// typesOf returns the types that a variable's value must have when it is set, or else when it is read.
func (c compiler) typesOf(name Value, isSet bool) (specs []Value) {
	s := c.scope
	for ; s != nil && (s.space != variables || s.name != name); s = s.outer {
		if s.name == name && (s.space == freeTypes || s.space == boundTypes && isSet) {
			specs = append(specs, s.expansion)
		}
	}
	if isSet && (s == nil || s.variable == nil) {
		return append(specs, c.proclaimed(name, machine.VariableType))
	}
	return specs
}

// proclaimed returns the type of a global variable or function, which is T unless it has been proclaimed.
func (c compiler) proclaimed(name Value, kind machine.Kind) Value {
	if c.library || !c.in.IsFunctionName(name) || c.in.Cell(name).Meanings == nil {
		return value.T
	}
	return cmp.Or(c.in.Meaning(name, kind), value.T)
}

// isNotInline reports whether a function is declared NOTINLINE here, so that its compiler macro must not be used.
func (c compiler) isNotInline(name Value) bool {
	if local := c.scope.find(inlining, name); local != nil {
		return c.in.standardName(local.expansion) == "NOTINLINE"
	}
	return c.in.standardName(c.proclaimed(name, machine.Inlining)) == "NOTINLINE"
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
