package compile

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

type functionNode struct{ *machine.GlobalFunction }

func (c compiler) functionNamed(form, name Value) node {
	local, library := c.viewOf(form, name)
	if local != nil && local.variable == nil {
		panic(malformed("%v is a macro, so it cannot be used as a function", name))
	}
	if local != nil {
		return c.use(local.variable)
	}
	c.dependOn(c.in.Cell(name))
	c.expectPause(name)
	return functionNode{machine.NewGlobalFunction(c.in.Interp, name, library)}
}

func (n functionNode) emit(g *generator, k continuation) *machine.Step {
	return g.produce(&machine.Step{Op: machine.OpFunction, Global: n.GlobalFunction}, k)
}

type callNode struct {
	function node
	args     []node
	at       value.Position
}

func (c compiler) analyzeCall(form Value) node {
	args := c.argumentsOf(form)
	n := &callNode{function: c.functionNamed(form, value.Car(form)), at: c.at}
	if global, ok := n.function.(functionNode); ok {
		if n.builtin(c.in) == "FUNCALL" && len(args) > 0 {
			return c.analyzeFuncall(args[0], args[1:])
		}
		if rewritten := c.rewrite(global, form); rewritten != form {
			return c.analyze(rewritten)
		}
	}
	if _, isGlobal := n.function.(functionNode); isGlobal && c.in.Unsupported(value.Car(form)) != nil {
		// It may be a macro in its own Lisp, so its absence is reported before any fault of the arguments.
		c.path = nil
		n.args = c.operandsOf(args...)
		return sequenceNode{n.function, n}
	}
	n.args = c.operandsOf(args...)
	return n
}

// rewrite applies the function's compiler macro. That is only an offer, so one that fails is ignored.
func (c compiler) rewrite(global functionNode, form Value) Value {
	// What is compiled during an expansion is a macro's own code. It gains nothing,
	// and may be this very compiler macro.
	if c.in.expanding != nil {
		return form
	}
	s := c.in.Symbol(global.Name)
	macro := c.in.MeaningIn(s, machine.CompilerMacro, global.Cell == &s.LibraryFunction)
	if macro.IsNil() || c.isNotInline(global.Name) {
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

func (in *Frontend) isPlainLambda(form Value, count int) bool {
	if !form.IsCons() || value.Car(form) != in.lambda || !value.Cdr(form).IsCons() || !hasLength(second(form), count, count) {
		return false
	}
	for parameter := range value.Elements(second(form)) {
		if machine.SectionOf(parameter) != "" {
			return false
		}
	}
	return true
}

// callee returns the function that the call would reach now, if it is a global one.
// One that is held under another's name does not count, since that may change at any moment.
func (n *callNode) callee() *machine.Function {
	global, ok := n.function.(functionNode)
	if !ok || global.Cell.IsNil() || !value.Equal(machine.KnownFunction(*global.Cell).Name, global.Name) {
		return nil
	}
	return machine.KnownFunction(*global.Cell)
}

// builtin returns the name of the standard function that is called, or "".
func (n *callNode) builtin(in *Frontend) string {
	fn := n.callee()
	// A generic function or a constructor of the user's is native too, and may have a standard name.
	if fn == nil || !fn.IsNative || fn.Value() != in.FindLibraryFunction(fn.Name) {
		return ""
	}
	name, prefix := fn.Name, ""
	if name.IsCons() && value.Cdr(name).IsCons() {
		name, prefix = second(name), "SETF "
	}
	if s, ok := name.AsSymbol(); ok && s.Home == in.Packages.Lisp {
		return prefix + s.Name
	}
	return ""
}

// keepsCaller reports whether the call leaves its caller's frame for backtraces
// even in tail position. A library function that calls nothing in its place can afford to.
func (n *callNode) keepsCaller(g *generator) bool {
	fn := n.callee()
	if fn == nil || !fn.IsLibrary {
		return false
	}
	mayCallOn := fn.Owner() != nil || n.builtin(g.in) == "APPLY"
	return !mayCallOn && (fn.IsNative || !g.library)
}
