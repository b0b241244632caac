package compile

import (
	"slices"

	"gridlisp/interp/value"
)

type namespace uint8

const (
	variables namespace = iota
	operators
	blocks
	tags
	// The expansion of these is a declared type. A bound one is declared where the variable is bound.
	boundTypes
	freeTypes
	inlining // its expansion is INLINE or NOTINLINE
)

// A scope is one lexical binding and, through outer, all those around it.
// Macros receive it as their environment.
type scope struct {
	value.Header
	outer *scope
	space namespace
	name  Value

	// A variable that has none of these is declared special.
	variable  *variable
	expansion Value // a macro's function or a symbol macro's form; else Missing
	target    *target
	tag       int // which of the target's tags
}

func (*scope) TypeName() string { return "ENVIRONMENT" }

func (s *scope) environment() Value {
	if s == nil {
		return value.Nil
	}
	return value.Of(s)
}

func (s *scope) find(space namespace, name Value) *scope {
	for s != nil && (s.space != space || s.name != name && (space != tags || !value.Eql(s.name, name))) {
		s = s.outer
	}
	return s
}

func (s *scope) withVariable(space namespace, name Value, v *variable) *scope {
	return &scope{outer: s, space: space, name: name, variable: v, expansion: value.Missing}
}

func (s *scope) withMacro(space namespace, name, expansion Value) *scope {
	return &scope{outer: s, space: space, name: name, expansion: expansion}
}

func (s *scope) withTarget(space namespace, name Value, t *target, tag int) *scope {
	return &scope{outer: s, space: space, name: name, target: t, tag: tag, expansion: value.Missing}
}

func (s *scope) livesInFrame() bool { return s.variable != nil || s.target != nil }

func (s *scope) needsFrame() bool {
	for s != nil && !s.livesInFrame() {
		s = s.outer
	}
	return s != nil
}

func (s *scope) macrosOnly() *scope {
	if s == nil {
		return nil
	}
	outer := s.outer.macrosOnly()
	if s.livesInFrame() {
		return outer
	}
	return outer.withMacro(s.space, s.name, s.expansion)
}

// A variable is a lexical variable, a local function or an exit point.
type variable struct {
	name              Value // NIL unless the user gave it one
	ftype             Value // of a local function
	owner             *lambdaNode
	uses, assignments int
	captured          bool
}

// boxed reports whether the variable lives in a cons that closures share.
// Closures can simply copy any other.
func (v *variable) boxed() bool { return v.captured && v.assignments > 0 }

func (c compiler) newVariable() *variable { return &variable{owner: c.lambda} }

// use returns a reference to v, and has each function between here and its owner capture it.
func (c compiler) use(v *variable) localNode {
	v.uses++
	for lambda := c.lambda; lambda != v.owner && !slices.Contains(lambda.captures, v); lambda = lambda.outer {
		v.captured = true
		lambda.captures = append(lambda.captures, v)
	}
	return localNode{variable: v, seen: v.assignments}
}
