package objects

import (
	"cmp"
	"slices"

	"gridlisp/interp/value"
)

// A test is a compiled type specifier.
type test func(Value) bool

func always(Value) bool { return true }
func never(Value) bool  { return false }

// deepestType bounds the nesting of a specifier, and so a DEFTYPE that uses itself.
const deepestType = 500

// typeCompiler compiles one level of a specifier.
type typeCompiler struct {
	*objectSystem
	library bool // whose meanings the names have
	depth   int
	// sampleSet is set by SUBTYPEP, to learn what the specifier can tell apart.
	sampleSet *sampleSet
}

func (o *objectSystem) compileType(spec Value, library bool) test {
	return typeCompiler{objectSystem: o, library: library}.compile(spec)
}

// expand replaces a name defined by DEFTYPE, at the head of spec, until there is none.
func (c typeCompiler) expand(spec Value) Value {
	for range deepestType - c.depth {
		form := spec
		if !form.IsCons() {
			form = value.List(spec)
		}
		if !value.Car(form).IsSymbol() {
			return spec
		}
		expander := c.meaning(value.Car(form), typeMeaning, c.library)
		if expander.IsNil() {
			return spec
		}
		spec = c.in.Call(expander, form, value.Nil)
	}
	panic(value.Errorf("error", "the type %v never stops expanding", spec).
		Hinting("a DEFTYPE cannot use itself; write a function, and use (satisfies function)"))
}

func (c typeCompiler) compile(spec Value) test {
	c.in.Poll()
	c.depth++
	spec = c.expand(spec)
	if class, ok := value.As[*value.Class](spec); ok {
		return c.classTest(class)
	}
	head, args := spec, []Value(nil)
	if spec.IsCons() {
		head, args = value.Car(spec), value.Slice(value.Cdr(spec))
	}
	if !head.IsSymbol() {
		panic(malformedType(spec))
	}
	name := c.standardName(head)
	if spec.IsCons() {
		if t := c.combination(name, spec, args); t != nil {
			return t
		}
	} else if t := c.atomic(name); t != nil {
		return t
	}
	for _, family := range []func(string, typeArguments) test{c.numberType, c.arrayType, c.consType} {
		if t := family(name, typeArguments{c.objectSystem, spec, args}); t != nil {
			return t
		}
	}
	class := c.findClass(head, c.library)
	switch {
	case class == nil:
		panic(cmp.Or(c.in.Unsupported(head), unknownType(head)))
	case len(args) > 0 && class != c.function:
		panic(malformedType(spec))
	}
	return c.classTest(class)
}

func malformedType(spec Value) *value.Fault {
	return value.Errorf("error", "%v is not a type specifier", spec)
}

func unknownType(name Value) *value.Fault {
	fault := value.Errorf("error", "there is no type called %v", name)
	if value.SymbolName(name) == "QUOTE" {
		fault.Hinting("this type is not evaluated, so write it without a quote")
	}
	return fault
}

func (c typeCompiler) classTest(class *value.Class) test {
	o := c.objectSystem
	return func(v Value) bool { return o.classOf(v).Inherits(class) }
}

// atomic compiles the standard names that take no arguments and are not classes.
func (c typeCompiler) atomic(name string) test {
	switch name {
	case "T":
		return always
	case "NIL":
		return never
	case "ATOM":
		return func(v Value) bool { return !v.IsCons() }
	case "BOOLEAN":
		return c.memberTest([]Value{value.Nil, value.T})
	case "KEYWORD":
		return Value.IsKeyword
	case "COMPILED-FUNCTION":
		return c.classTest(c.function)
	case "STANDARD-CHAR":
		return charTest(func(r rune) bool { return r == '\n' || ' ' <= r && r <= '~' })
	case "BASE-CHAR":
		return c.classTest(c.character)
	case "EXTENDED-CHAR":
		return never
	}
	return nil
}

func charTest(holds func(rune) bool) test {
	return func(v Value) bool {
		r, ok := v.AsChar()
		return ok && holds(r)
	}
}

// combination compiles the specifiers that are always lists.
func (c typeCompiler) combination(name string, spec Value, args []Value) test {
	if len(args) != 1 && (name == "NOT" || name == "EQL" || name == "SATISFIES") {
		panic(malformedType(spec))
	}
	switch name {
	case "AND", "OR":
		parts, decisive := make([]test, len(args)), name == "OR"
		for i, arg := range args {
			parts[i] = c.compile(arg)
		}
		return func(v Value) bool {
			for _, part := range parts {
				if part(v) == decisive {
					return decisive
				}
			}
			return !decisive
		}
	case "NOT":
		part := c.compile(args[0])
		return func(v Value) bool { return !part(v) }
	case "MEMBER", "EQL":
		return c.memberTest(args)
	case "SATISFIES":
		return c.predicateTest(c.in.Symbol(args[0]).Value())
	}
	return nil
}

func (c typeCompiler) memberTest(members []Value) test {
	c.sampleSet.noteObjects(members...)
	return func(v Value) bool {
		return slices.ContainsFunc(members, func(member Value) bool { return value.Eql(member, v) })
	}
}

func (c typeCompiler) predicateTest(name Value) test {
	if c.sampleSet != nil {
		return c.sampleSet.guesses.about(name)
	}
	if c.library {
		name = c.in.FindLibraryFunction(name)
	}
	return func(v Value) bool { return !c.in.Call(name, v).IsNil() }
}

func (c typeCompiler) consType(name string, args typeArguments) test {
	if name != "CONS" {
		return nil
	}
	args.atMost(2)
	var parts [2]test
	for i := range parts {
		inner := c
		inner.sampleSet = c.sampleSet.part(i)
		parts[i] = inner.compile(args.at(i).Or(value.T))
	}
	return func(v Value) bool {
		cell, ok := v.AsCons()
		return ok && parts[0](cell.Car) && parts[1](cell.Cdr)
	}
}

// typeArguments are what follows the head of a specifier.
type typeArguments struct {
	*objectSystem
	spec  Value
	items []Value
}

// at returns an argument, or Missing if it is left out or is *.
func (a typeArguments) at(i int) Value {
	if i >= len(a.items) || a.standardName(a.items[i]) == "*" {
		return value.Missing
	}
	return a.items[i]
}

func (a typeArguments) atMost(n int) {
	a.require(len(a.items) <= n)
}

func (a typeArguments) require(wellFormed bool) {
	if !wellFormed {
		panic(malformedType(a.spec))
	}
}

// size returns an argument that must be a count, or -1 if it is unspecified.
func (a typeArguments) size(i int) int {
	if a.at(i).IsMissing() {
		return -1
	}
	n, ok := a.at(i).AsFixnum()
	a.require(ok && n >= 0)
	return n
}
