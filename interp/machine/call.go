package machine

import "gridlisp/interp/value"

// Code is the body of a builtin, or anything else that runs in a frame.
type Code func(f Frame) Value

// Numbers of the markers that code may return in place of a value.
const (
	severalMarker = iota // the values are in Interp.values
	tailMarker           // the frame now describes the call to make next
	firstEscape          // this and the rest are exits from an enclosed body
)

// EscapeMarker is what an enclosed body returns to take the exit of that number.
func EscapeMarker(exit int) Value { return value.Marker(firstEscape + exit) }

// TailCallMarker is what a function returns to leave a call to its own caller.
func TailCallMarker() Value { return value.Marker(tailMarker) }

func isSeveral(v Value) bool { return v == value.Marker(severalMarker) }
func isTail(v Value) bool    { return v == value.Marker(tailMarker) }

// fits reports whether the stack has room for the call in g, and nothing asks for attention.
func (in *Interp) fits(t *Template, g Frame) bool { return g.end(t.size) <= in.limit.Load() }

// run makes the call whose header and count arguments are in g.
func (in *Interp) run(t *Template, g Frame, count int) Value {
	in.setFrame(g)
	switch {
	case !in.fits(t, g) || t.arity != count && !in.arranges(t, g):
		return in.enter(g)
	case t.entry != nil:
		return in.begin(in, g, t.entry)
	}
	return t.body(g)
}

// enter is the general way into the function in g. It compiles the function,
// attends to interrupts, grows the stack and sorts out the arguments.
func (in *Interp) enter(g Frame) Value {
	in.frame = g
	t, count := g.function().Template, g.count()
	if t.prepare != nil {
		in.prepare(t, g)
	}
	if size := max(t.size, count); g.end(size) > in.limit.Load() {
		if g.end(size) > in.chunk.end() {
			return in.enterNextChunk(g, size)
		}
		body := t.body
		in.arranges(t, g)
		in.pollAt(nil, true)
		return body(g)
	}
	if t.arity != count {
		in.arranges(t, g)
	}
	return t.body(g)
}

// prepare readies t from a frame that keeps the arguments in g safe meanwhile.
func (in *Interp) prepare(t *Template, g Frame) {
	fn := g.get(functionSlot)
	g.set(functionSlot, in.preparing.Value())
	t.prepare()
	g.set(functionSlot, fn)
}

func (in *Interp) enterNextChunk(g Frame, size int) Value {
	home := in.chunk
	caller, callerChunk := callerOf(g, home)
	if callerChunk != home {
		// A tail call outgrew its chunk's first frame, which stays as a stepping stone.
		caller = g
	}
	moved := in.nextChunk(caller, size)
	copy(moved.at(-HeaderSlots).slots(HeaderSlots+g.count()), g.at(-HeaderSlots).slots(HeaderSlots+g.count()))
	moved.set(linkSlot, link(0, g.count()))
	if caller == g {
		moved.header().calling = nil
	}
	result := in.runInChunk(moved)
	in.useChunk(home)
	return result
}

// finish makes the tail calls that a function left in g, and drops all values
// but the first unless the caller wants them.
func (in *Interp) finish(g Frame, result Value, allValues bool) Value {
	for isTail(result) {
		result = in.run(g.function().Template, g, g.count())
	}
	if !allValues {
		return in.Primary(result)
	}
	return result
}

// Call calls a function, or the one a symbol names, and returns its first value.
func (in *Interp) Call(function Value, args ...Value) Value {
	return in.call(function, args, false)
}

// CallValues is Call that keeps all the values; see Values.
func (in *Interp) CallValues(function Value, args ...Value) Value {
	return in.call(function, args, true)
}

// CallLibrary calls the library's function of that name, whatever the user has
// defined. For speed, look it up once with LibraryFunction.
func (in *Interp) CallLibrary(name string, args ...Value) Value {
	return in.Call(in.LibraryFunction(name), args...)
}

func (in *Interp) call(function Value, args []Value, allValues bool) Value {
	fn, ok := AsFunction(function)
	if !ok {
		fn = in.Function(function)
	}
	caller, home := in.frame, in.chunk
	distance := caller.extent() + HeaderSlots
	var g Frame
	if caller.end(distance+len(args)) <= home.end() {
		g = caller.at(distance)
	} else {
		g, distance = in.nextChunk(caller, len(args)), 0
	}
	g.setHeaderFor(nil, fn.Value(), link(distance, len(args)), value.Fixnum(0))
	for i, arg := range args {
		g.set(i, arg)
	}
	var result Value
	if t := fn.Template; distance > 0 && t.arity == len(args) && t.entry != nil && in.fits(t, g) {
		in.setFrame(g)
		result = in.begin(in, g, t.entry)
	} else if distance > 0 {
		result = in.run(fn.Template, g, len(args))
	} else {
		result = in.runInChunk(g)
		in.useChunk(home)
	}
	if result.IsMarker() {
		result = in.finish(g, result, allValues)
	}
	in.setFrame(caller)
	return result
}

// TailCall is CallValues that takes no stack. A builtin must return its result
// at once; args may be the builtin's own.
func (in *Interp) TailCall(function Value, args ...Value) Value {
	fn, f := in.Function(function), in.frame
	if f.end(len(args)) > in.chunk.end() {
		return in.CallValues(fn.Value(), args...)
	}
	for i, arg := range args {
		f.set(i, arg)
	}
	f.set(functionSlot, fn.Value())
	f.set(linkSlot, link(f.distance(), len(args)))
	return value.Marker(tailMarker)
}

// HandOver is TailCall with the arguments that the builtin was given, if it has only required ones and &REST.
func (in *Interp) HandOver(function Value) Value {
	in.frame.set(functionSlot, function)
	return value.Marker(tailMarker)
}

// Values returns a marker that stands for several values, or none. A builtin
// may return it; Primary and AllValues unpack it. It lasts until the next call,
// and must never be stored or passed as an argument.
func (in *Interp) Values(values ...Value) Value {
	if len(values) == 1 {
		return values[0]
	}
	if len(values) == 2 {
		return in.twoValues(values[0], values[1])
	}
	in.values = append(in.values[:0], values...)
	return value.Marker(severalMarker)
}

func (in *Interp) twoValues(first, second Value) Value {
	in.values = append(in.values[:0], first, second)
	return value.Marker(severalMarker)
}

func (in *Interp) nthValue(result Value, n int) Value {
	switch {
	case isSeveral(result) && n < len(in.values):
		return in.values[n]
	case isSeveral(result) || n > 0:
		return value.Nil
	}
	return result
}

// Primary returns the first value of a result, or NIL if it has none.
func (in *Interp) Primary(result Value) Value { return in.nthValue(result, 0) }

// AllValues returns the values of a result, in a fresh slice.
func (in *Interp) AllValues(result Value) []Value {
	if isSeveral(result) {
		return append([]Value(nil), in.values...)
	}
	return []Value{result}
}
