package machine

import (
	"unsafe"

	"gridlisp/interp/value"
)

// A Frame holds one call's arguments and variables, in slots numbered from 0.
// A caller evaluates arguments into unused slots of its own frame, and there
// the callee's frame begins, so a call copies and allocates nothing. Slots are
// not checked against bounds: the compiler counts how many a function needs,
// and a call checks once that they fit.
type Frame struct{ base *Value }

// A header lies just below slot 0.
type header struct {
	calling                  *Step // that made the call; nil if Go code did
	function, link, position Value
}

const (
	functionSlot = -3
	linkSlot     = -2
	positionSlot = -1
	HeaderSlots  = 4
	slotBytes    = 8
)

func (f Frame) slot(i int) *Value {
	return (*Value)(unsafe.Add(unsafe.Pointer(f.base), i*slotBytes))
}
func (f Frame) get(i int) Value     { return *f.slot(i) }
func (f Frame) set(i int, v Value)  { *f.slot(i) = v }
func (f Frame) at(i int) Frame      { return Frame{f.slot(i)} }
func (f Frame) slots(n int) []Value { return unsafe.Slice(f.base, n) }

func (f Frame) markMissing(from, to int) {
	for ; from < to; from++ {
		f.set(from, value.Missing)
	}
}

// end returns the address just past n slots.
func (f Frame) end(n int) uintptr { return uintptr(unsafe.Pointer(f.base)) + uintptr(n)*slotBytes }

// extent returns how many slots the call may be using.
func (f Frame) extent() int { return max(f.function().size, f.count()) }

func (f Frame) function() *Function { return KnownFunction(f.get(functionSlot)) }

func (f Frame) position() value.Position {
	n, _ := f.get(positionSlot).AsFixnum()
	return value.Position(n)
}

func (f Frame) header() *header { return (*header)(unsafe.Pointer(f.slot(-HeaderSlots))) }

// setHeader stores the words together, which lets Go check its write barrier once.
func (f Frame) setHeader(function, link, position Value) {
	h := f.header()
	h.function, h.link, h.position = function, link, position
}

func (f Frame) setHeaderFor(calling *Step, function, link, position Value) {
	h := f.header()
	h.calling, h.function, h.link, h.position = calling, function, link, position
}

func (f Frame) callingStep() *Step { return f.header().calling }

// link packs how many slots back the caller's frame is, and the argument count.
// The distance is 0 for the first frame of a chunk.
func link(distance, count int) Value { return value.Fixnum(distance<<32 | count) }

func (f Frame) distance() int { return int(f.get(linkSlot).Bits()>>32) & (1<<30 - 1) }
func (f Frame) count() int    { return int(uint32(f.get(linkSlot).Bits())) }

// A chunk is a piece of the stack. Frames never move; a call that does not fit
// goes on in the next chunk.
type chunk struct {
	slots      []Value
	number     int
	below      *chunk
	spare      *chunk
	caller     Frame // in the chunk below
	depthBelow int   // calls in the chunks below, or -1 until counted
}

const (
	firstChunkSlots = 1 << 13
	chunkSlots      = 1 << 16
	// slack keeps a header's worth of room past the limit, so that a pointer to
	// a frame with no slots still points into its chunk.
	slack = 2 * HeaderSlots

	// MaxCallDepth is how many calls may be in progress. Calls to functions
	// written in Go count a quarter each.
	MaxCallDepth = mostCalls
	// handlerDepth is the extra room given to handlers once the stack is exhausted.
	handlerDepth = 50_000
)

type stack struct {
	frame Frame // of the running function
	// limit is the address that no frame may pass. Another goroutine sets it to
	// zero to get attention, so one comparison in each call does both jobs.
	limit     limitWord
	chunk     *chunk
	exhausted bool
	failing   bool // a backtrace is being made, which may go past the limits
}

// setFrame needs no write barrier, since the chunk keeps its frames alive.
func (s *stack) setFrame(f Frame) {
	*(*uintptr)(unsafe.Pointer(&s.frame)) = uintptr(unsafe.Pointer(f.base))
}

func (c *chunk) first() Frame { return Frame{&c.slots[HeaderSlots]} }
func (c *chunk) end() uintptr { return Frame{&c.slots[0]}.end(len(c.slots) - slack) }

func (in *Interp) startStack() {
	in.begin, in.tailLogs = (*Interp).execute, map[Frame]*tailLog{}
	in.useChunk(&chunk{slots: make([]Value, firstChunkSlots)})
	in.frame = in.chunk.first()
	in.frame.setHeader((&Function{Template: &Template{IsThunk: true}}).Value(), link(0, 0), value.Fixnum(0))
}

func (in *Interp) useChunk(c *chunk) {
	in.chunk = c
	if c.spare != nil {
		c.spare.spare = nil
	}
	in.resetLimit()
}

// callerOf returns the frame that called f, which lies in c, and its chunk.
// The chunk is nil below the first frame.
func callerOf(f Frame, c *chunk) (Frame, *chunk) {
	if distance := f.distance(); distance > 0 {
		return f.at(-distance), c
	}
	return c.caller, c.below
}

// nextChunk switches to a chunk with room for a frame of that size, and returns the frame.
func (in *Interp) nextChunk(caller Frame, size int) Frame {
	next := in.chunk.spare
	if next == nil || next.first().end(size) > next.end() {
		in.frame = caller
		in.checkDepth()
		slots := make([]Value, max(chunkSlots, 2*size))
		next = &chunk{slots: slots, number: in.chunk.number + 1, below: in.chunk}
		in.chunk.spare = next
	}
	next.caller, next.depthBelow = caller, -1
	in.useChunk(next)
	return next.first()
}

// checkDepth runs only when the stack grows, so calls need not count themselves.
func (in *Interp) checkDepth() {
	depth := depthAt(in.frame, in.chunk) / 4
	switch {
	case depth <= MaxCallDepth:
		in.exhausted = false
	case !in.exhausted:
		in.exhausted = true
		panic(value.Errorf("storage-condition", "the stack is exhausted: calls are nested more than %d deep", MaxCallDepth).
			Hinting("does the recursion have a base case, and does each call come closer to it?"))
	case depth > MaxCallDepth+2*handlerDepth:
		panic(&Error{Message: "the stack is exhausted"})
	case depth > MaxCallDepth+handlerDepth && !in.failing:
		in.Fail(value.Nil, "the stack is exhausted, and so is the room kept for handlers", "")
	}
}

// depthAt counts the calls up to f in quarters.
func depthAt(f Frame, c *chunk) int {
	depth := 0
	for inside := c; inside == c; f, inside = callerOf(f, c) {
		if depth++; !f.function().IsNative {
			depth += 3
		}
	}
	if c.depthBelow < 0 {
		c.depthBelow = depthAt(c.caller, c.below)
	}
	return depth + c.depthBelow
}

// runInChunk runs the call in g, the first frame of the current chunk. Deep
// chunks get a goroutine each, so no Go stack comes near its fatal limit.
func (in *Interp) runInChunk(g Frame) (result Value) {
	run := func(g Frame) Value { return in.finish(g, in.enter(g), true) }
	if in.chunk.number < 2 {
		return run(g)
	}
	done := make(chan any)
	go func() {
		var thrown any
		result, thrown = attempt(run, g)
		done <- thrown
	}()
	if thrown := <-done; thrown != nil {
		panic(thrown)
	}
	return result
}
