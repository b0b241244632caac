package compile

import (
	"strings"

	"gridlisp/interp/machine"
	"gridlisp/interp/turns"
	"gridlisp/interp/value"
)

// A node is an analysed form.
type node interface {
	emit(g *generator, k continuation) *machine.Step
}

// A unit is what is compiled in one go: a top-level form, or a function that one defines.
type unit struct {
	in           *Frontend
	library      bool
	specials     int               // how many the user had declared when the code was written
	globalSafety Value             // as it was then
	dependent    machine.Dependent // the function, if it can be compiled afresh

	once map[*value.Cons]*onceNode // by their LOAD-TIME-VALUE forms
	// lacksDefinition says that a macro failed for want of a function or variable, which may yet come.
	lacksDefinition bool
}

// A compiler knows where a form stands. It is passed by value, so each form's is its own.
type compiler struct {
	*unit
	scope              *scope
	lambda             *lambdaNode
	form               Value          // the one being analysed
	written            Value          // the innermost form that has a position
	at                 value.Position // of that
	path               *FormPath      // nil unless the code is under review
	safety             Value          // NIL unless the code around it has declared one
	situations         Situations     // of a top-level form of a file
	depth              int32
	cleanups           int16 // how many UNWIND-PROTECTs have the form among their clean-up forms
	listsOnlyArguments bool  // the listing is to know only of arguments
}

// maxNesting is how deep forms may nest, counting each expansion of a macro.
const maxNesting = 20_000

func (in *Frontend) newUnit() *unit {
	return &unit{in: in, library: in.InLibrary(), specials: len(in.specialSince), globalSafety: in.safety.Binding}
}

func (in *Frontend) newCompiler(at value.Position) compiler {
	return compiler{unit: in.newUnit(), at: at}
}

func (c compiler) locate(form Value) compiler {
	if c.form = form; c.library {
		c.at = 0
	} else if at := c.in.Sources.PositionOf(form); at != 0 {
		c.written, c.at = form, at
	}
	return c
}

func (c compiler) inside(form Value) compiler {
	c.in.Poll()
	turns.Descend()
	c = c.locate(form)
	c.path = c.path.enter(form)
	if c.depth++; c.depth > maxNesting {
		fault := value.Errorf("storage-condition", "the code is nested more than %d deep", maxNesting).
			Hinting("does a macro expand into itself without end?")
		fault.At = c.at
		panic(fault)
	}
	return c
}

// analyze turns a form into a node. A malformed form becomes a node that
// signals the error, so the rest of its function still works.
func (c compiler) analyze(form Value) (n node) {
	if !form.IsCons() && !form.IsSymbol() {
		return constantNode{form}
	}
	c = c.inside(form)
	fault := machine.FaultOf(c.in.Interp, func() { n = c.analyzeForm(form) })
	if fault != nil {
		fault.At = c.at
		c.noteFault(fault)
		n = failingNode(func() { panic(fault) })
	}
	return c.listed(form, n)
}

// operandsOf analyses forms whose values are all needed at once. A variable among
// them can be read in place, unless a later form sets it.
func (c compiler) operandsOf(forms ...Value) []node {
	nodes := make([]node, len(forms))
	for i, form := range forms {
		nodes[i] = c.analyze(form)
	}
	for i, n := range nodes {
		nodes[i] = notingChanges(n)
	}
	return nodes
}

// notingChanges marks a variable that has been set since it was read.
func notingChanges(n node) node {
	switch n := n.(type) {
	case localNode:
		n.changes = n.assignments != n.seen
		return n
	case checkNode:
		n.form = notingChanges(n.form)
		return n
	}
	return n
}

func (c compiler) analyzeForm(form Value) node {
	c.noteForm(form)
	if form.IsSymbol() {
		return c.analyzeVariable(form)
	}
	if special := c.in.specialFormOf(form); special != nil {
		return special.analyzeForm(c, form)
	}
	switch operator := value.Car(form); {
	case operator == c.in.lambda:
		return c.analyzeFunction([]Value{form})
	case operator == c.in.declare:
		panic(malformed("%v is out of place", form).Hinting("declarations come first in the body of a DEFUN, LET or the like"))
	case operator.IsCons() && value.Car(operator) == c.in.lambda:
		return c.analyzeFuncall(operator, c.argumentsOf(form))
	case !operator.IsSymbol():
		panic(notAnOperator(form))
	}
	if macro := c.macroOf(form); !macro.IsNil() {
		return c.unlessTaken(form, c.analyzeExpansion(macro, form))
	}
	return c.analyzeCall(form)
}

func (c compiler) argumentsOf(form Value) []Value {
	if !value.IsProperList(form) {
		panic(malformed("%v is not a proper list, so it cannot be evaluated", form).
			Hinting("if it is data, put a quote before it"))
	}
	return value.Slice(value.Cdr(form))
}

func notAnOperator(form Value) *value.Fault {
	operator := value.Car(form)
	fault := malformed("%v stands where the name of a function should", operator)
	if operator.IsCons() && value.Car(operator).IsSymbol() && value.Car(operator).IsTrue() {
		return fault.Hinting("is there a pair of parentheses too many? If the list is data, put a quote before it")
	}
	if hasLength(form, 3, 3) && second(form).IsSymbol() && strings.Trim(value.SymbolName(second(form)), "+-*/<=>") == "" {
		return fault.Hinting("the operator comes first, as in (%s 1 2)", value.SymbolName(second(form)))
	}
	return fault.Hinting("a list is evaluated as a call; if this one is data, put a quote before it")
}

func malformed(format string, args ...any) *value.Fault {
	return value.Errorf("program-error", format, args...)
}

// A failingNode signals an error that was found while compiling.
type failingNode func()

func (n failingNode) emit(g *generator, k continuation) *machine.Step {
	return g.run(k, func(machine.Frame) Value { n(); return value.Nil })
}

func hasLength(list Value, least, most int) bool {
	length, end := value.Measure(list)
	return end.IsNil() && least <= length && length <= most
}

func second(list Value) Value { return value.Car(value.Cdr(list)) }

// elementsOf returns the parts of a list that a special form needs, such as its bindings.
func elementsOf(list Value, what string) []Value {
	if !value.IsProperList(list) {
		panic(malformed("expected a list of %s, but got %v", what, list))
	}
	return value.Slice(list)
}
