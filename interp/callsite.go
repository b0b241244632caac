package interp

import "gridlisp/interp/value"

// A globalFunction is a function name, in the library's view or the user's.
type globalFunction struct {
	in      *Interp
	name    Value
	cell    *Value
	library bool
	at      value.Position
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
	return &globalFunction{c.in, name, functionCell(s, library), library, c.at}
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

//go:noinline
func (n *globalFunction) generate(*generator, mode) code { return func(frame) Value { return n.get() } }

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
	n.args = c.operandsOf(args)
	return n
}

// rewrite applies the function's compiler macro. That is only an offer, so one that fails is ignored.
func (c compiler) rewrite(global *globalFunction, form Value) Value {
	// A compiler macro may call the function that it rewrites, and be compiled only now.
	if c.in.rewriting {
		return form
	}
	macro := c.in.meaningIn(c.in.Symbol(global.name), CompilerMacro, global.library)
	if macro.IsNil() {
		return form
	}
	c.in.rewriting = true
	defer func() { c.in.rewriting = false }()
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
		return &callNode{c.operand(function), c.operandsOf(args), c.at}
	}
	b := c.binderFor(c.in.parseBody(c.argumentsOf(lambda)[1:], true))
	b.bindAll(value.Slice(second(lambda)), c.operandsOf(args))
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
func (n *callNode) callee() *Function {
	if global, ok := n.function.(*globalFunction); ok && !global.cell.IsNil() {
		return knownFunction(*global.cell)
	}
	return nil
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

// negated returns the argument of a call to NOT.
func (n *callNode) negated() (node, bool) {
	if n == nil || len(n.args) != 1 || n.builtin() != "NOT" && n.builtin() != "NULL" {
		return nil, false
	}
	return n.args[0], true
}

// keepsCaller reports whether the call leaves its caller's frame for backtraces
// even in tail position. A library function that calls nothing in its place can afford to.
func (n *callNode) keepsCaller(g *generator) bool {
	fn := n.callee()
	return fn != nil && fn.library && (fn.native || !g.library) && fn.owner == nil && n.builtin() != "APPLY"
}

// A site is where a call's frame goes, and what its header holds.
type site struct {
	in             *Interp
	base, count    int
	link, position Value
	allValues      bool
	global         *globalFunction // nil if the function is computed
}

func (g *generator) newSite(n *callNode, m mode) *site {
	global, _ := n.function.(*globalFunction)
	base, count := g.next+headerSlots, len(n.args)
	g.release(g.reserve(headerSlots + count))
	return &site{g.in, base, count, link(base, count), value.Fixnum(int(n.at)), m != oneValue, global}
}

func (n *callNode) generate(g *generator, m mode) code {
	if m == tailCalls && n.keepsCaller(g) {
		m = allValues
	}
	if inlined := n.inline(g, m); inlined != nil {
		return inlined
	}
	s := g.newSite(n, m)
	var function operand
	if s.global == nil {
		function = g.operand(n.function)
	}
	defer g.release(g.reserve(headerSlots))
	args := make([]operand, len(n.args))
	for i, arg := range n.args {
		args[i] = g.operand(arg)
		g.reserve(1)
	}
	if m == tailCalls {
		return s.tailCall(function, args)
	}
	return s.call(function, args)
}

// The calls are written out in full, since one more Go call would slow them by a fifth.
//
//go:noinline
func (s *site) call(function operand, args []operand) code {
	in, cell := s.in, s.cell()
	return func(f frame) Value {
		g := f.at(s.base)
		var fn Value
		if cell == nil {
			fn = function.get(f)
		}
		for i, arg := range args {
			g.set(i, arg.get(f))
		}
		if cell != nil {
			fn = *cell
		}
		if !fn.IsCallable() {
			fn = s.designated(fn)
		}
		g.set(functionSlot, fn)
		g.set(linkSlot, s.link)
		g.set(positionSlot, s.position)
		in.frame = g
		var result Value
		if t := knownFunction(fn).template; t.arity == len(args) && g.end(t.size) <= in.limit.Load() {
			result = t.body(g)
		} else {
			result = in.enter(g)
		}
		if result.IsMarker() {
			result = in.finish(g, result, s.allValues)
		}
		in.frame = f
		return result
	}
}

// tailCall makes the present frame describe the call, for the caller to make.
//
//go:noinline
func (s *site) tailCall(function operand, args []operand) code {
	cell, hasPosition := s.cell(), s.position != value.Fixnum(0)
	return func(f frame) Value {
		g := f.at(s.base)
		var fn Value
		if cell == nil {
			fn = function.get(f)
		}
		for i, arg := range args {
			g.set(i, arg.get(f))
		}
		if cell != nil {
			fn = *cell
		}
		if !fn.IsCallable() {
			fn = s.designated(fn)
		}
		for i := range args {
			f.set(i, g.get(i))
		}
		f.set(functionSlot, fn)
		f.set(linkSlot, link(f.distance(), len(args)))
		if hasPosition {
			f.set(positionSlot, s.position)
		}
		return value.Marker(tailMarker)
	}
}

func (s *site) cell() *Value {
	if s.global == nil {
		return nil
	}
	return s.global.cell
}

// designated returns the function for a callee that is not one itself.
func (s *site) designated(designator Value) Value {
	if s.global != nil {
		return s.global.get()
	}
	if symbol, ok := designator.AsSymbol(); ok && !symbol.Function.IsNil() {
		return symbol.Function
	}
	at, _ := s.position.AsFixnum()
	return s.in.callAt(value.Position(at), func() Value { return s.in.Function(designator).Value() })
}

// fallBack makes the call that code compiled in place cannot handle itself.
func (s *site) fallBack(f frame, args ...Value) Value {
	in, g, fn := s.in, f.at(s.base), s.global.get()
	for i, arg := range args {
		g.set(i, arg)
	}
	g.set(functionSlot, fn)
	g.set(linkSlot, link(s.base, len(args)))
	g.set(positionSlot, s.position)
	result := in.finish(g, in.run(knownFunction(fn).template, g, len(args)), s.allValues)
	in.frame = f
	return result
}
