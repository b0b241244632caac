package interp

import "gridlisp/interp/value"

// A globalFunction is a function name, in the library's view or the user's.
type globalFunction struct {
	in   *Interp
	name Value
	cell *Value
	at   value.Position
}

func (c compiler) functionNamed(form, name Value) node {
	local, library := c.viewOf(form, name)
	if local != nil && local.variable == nil {
		panic(malformed("%v is a macro, so it cannot be used as a function", name))
	}
	if local != nil {
		return c.use(local.variable)
	}
	s := c.in.cell(name)
	c.dependOn(s)
	c.in.load(s, LoadOperator)
	return &globalFunction{c.in, name, functionCell(s, library), c.at}
}

func (n *globalFunction) get() Value {
	if n.cell.IsNil() {
		n.undefined()
	}
	return *n.cell
}

func (n *globalFunction) undefined() {
	fault := n.in.UndefinedFunction(n.name)
	fault.At = n.at
	panic(fault)
}

func (n *globalFunction) emit(g *generator, k continuation) *step {
	return g.produce(&step{op: opFunction, global: n}, k)
}

type callNode struct {
	function node
	args     []node
	at       value.Position
}

func (c compiler) analyzeCall(form Value) node {
	args := c.argumentsOf(form)
	n := &callNode{function: c.functionNamed(form, value.Car(form)), at: c.at}
	if global, ok := n.function.(*globalFunction); ok {
		if n.builtin() == "FUNCALL" && len(args) > 0 {
			return c.analyzeFuncall(args[0], args[1:])
		}
		if rewritten := c.rewrite(global, form); rewritten != form {
			return c.analyze(rewritten)
		}
	}
	n.args = c.operandsOf(args...)
	return n
}

// rewrite applies the function's compiler macro. That is only an offer, so one that fails is ignored.
func (c compiler) rewrite(global *globalFunction, form Value) Value {
	// What is compiled during an expansion is a macro's own code. It gains nothing,
	// and may be this very compiler macro.
	if c.in.expansions > 0 {
		return form
	}
	s := c.in.Symbol(global.name)
	macro := c.in.meaningIn(s, CompilerMacro, global.cell == &s.LibraryFunction)
	if macro.IsNil() {
		return form
	}
	if rewritten, failure := c.tryMacro(macro, form); failure == nil {
		return rewritten
	}
	return form
}

// analyzeFuncall makes a LET of a call to a LAMBDA that is written in place.
func (c compiler) analyzeFuncall(function Value, args []Value) node {
	lambda := function
	if hasLength(lambda, 2, 2) && value.Car(lambda) == c.in.function {
		lambda = second(lambda)
	}
	if !c.in.isPlainLambda(lambda, len(args)) {
		operands := c.operandsOf(append([]Value{function}, args...)...)
		return &callNode{operands[0], operands[1:], c.at}
	}
	b := c.binderFor(c.in.parseBody(c.argumentsOf(lambda)[1:], true))
	b.bindAll(value.Slice(second(lambda)), c.operandsOf(args...))
	return b.finish()
}

func (in *Interp) isPlainLambda(form Value, count int) bool {
	if !form.IsCons() || value.Car(form) != in.lambda || !value.Cdr(form).IsCons() || !hasLength(second(form), count, count) {
		return false
	}
	for parameter := range value.Elements(second(form)) {
		if in.sectionOf(parameter) != "" {
			return false
		}
	}
	return true
}

// callee returns the function that the call would reach now, if it is a global one.
// One that is held under another's name does not count, since that may change at any moment.
func (n *callNode) callee() *Function {
	global, ok := n.function.(*globalFunction)
	if !ok || global.cell.IsNil() || !value.Equal(knownFunction(*global.cell).Name, global.name) {
		return nil
	}
	return knownFunction(*global.cell)
}

// builtin returns the name of the standard function that is called, or "".
func (n *callNode) builtin() string {
	fn := n.callee()
	if fn == nil || !fn.library || !fn.native {
		return ""
	}
	name, prefix := fn.Name, ""
	if name.IsCons() && value.Cdr(name).IsCons() {
		name, prefix = second(name), "SETF "
	}
	if s, ok := name.AsSymbol(); ok && s.Home == n.function.(*globalFunction).in.Packages.Lisp {
		return prefix + s.Name
	}
	return ""
}

// keepsCaller reports whether the call leaves its caller's frame for backtraces
// even in tail position. A library function that calls nothing in its place can afford to.
func (n *callNode) keepsCaller(g *generator) bool {
	fn := n.callee()
	return fn != nil && fn.library && (fn.native || !g.library) && fn.owner == nil && n.builtin() != "APPLY"
}
