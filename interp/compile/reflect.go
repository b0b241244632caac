package compile

import (
	"gridlisp/interp/value"
)

// What the library's code walker and DESCRIBE ask of the compiler.

// EnvironmentWithin returns the environment of the body of a MACROLET or SYMBOL-MACROLET form. Other forms change none.
func (in *Frontend) EnvironmentWithin(form, environment Value) Value {
	special := in.specialFormOf(form)
	if special == nil || special.open == nil {
		return environment
	}
	inner, _ := special.open(in.compilerIn(environment), special.arguments(form))
	return inner.scope.environment()
}

// Shadow returns an environment in which variables, and the functions of some FLET definitions, hide macros.
func (in *Frontend) Shadow(environment, names, definitions Value) Value {
	c := in.compilerIn(environment)
	for name := range value.Elements(names) {
		c.scope = c.scope.withVariable(variables, name, &variable{})
	}
	for definition := range value.Elements(definitions) {
		c.scope = c.scope.withVariable(operators, c.localName(definition), &variable{})
	}
	return c.scope.environment()
}

// Captured returns a list of (name value) for the user's variables that a closure holds.
func (in *Frontend) Captured(function Value) Value {
	var held value.ListBuilder
	fn := in.Function(function)
	if l, isUsers := fn.Layout().(*layout); isUsers && fn.IsClosure() {
		for i, v := range l.lambda.captures {
			if now := *fn.Captured(i); v.name.IsTrue() && isUsersName(in, v.name) {
				if v.boxed() {
					now = value.Car(now)
				}
				held.Add(value.List(v.name, now))
			}
		}
	}
	return held.List()
}

// IsLexical reports whether a name is a local variable or symbol macro in the environment that a macro was given.
func (in *Frontend) IsLexical(name, environment Value) bool {
	local := in.compilerIn(environment).scope.find(variables, name)
	return local != nil && (local.variable != nil || !local.expansion.IsMissing())
}
