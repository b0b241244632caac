package interp

import "gridlisp/interp/value"

// A step is one operation of a compiled function. The steps form a graph, in
// which IF, LET, PROGN, GO and RETURN-FROM are only edges.
//
// A step that makes a value stores it in slot to and goes on to next. A test
// goes to next if it holds, and else to other.
type step struct {
	op          opcode
	count       uint8 // of a list's elements
	a, b, c, d  int32 // slots of the operands, unless the opcode says otherwise; b may be noSlot
	to          int32
	constant    Value // stands for a missing b
	next, other *step

	unfused *step
	site    *site
	symbol  *value.Symbol
	global  *globalFunction
	field   slotAccess
	code    code
}

const noSlot = -1

// second loads both candidates, which lets Go choose without a branch.
func (s *step) second(f frame) Value {
	b, constant := f.get(int(s.b)), s.constant
	if s.b == noSlot {
		b = constant
	}
	return b
}

// put stores the step's value, and returns the step to go on to.
func (s *step) put(f frame, v Value) *step {
	f.set(int(s.to), v)
	return s.next
}

func (s *step) choose(holds bool) *step {
	if holds {
		return s.next
	}
	return s.other
}

type opcode uint8

const (
	opLabel opcode = iota // stands for next until the graph is finished
	opMove
	opCode     // runs a closure, as every rarer form does
	opCall     // the callee's frame begins at slot c
	opTailCall // the same; goes to other to leave the call to its own caller
	opReturn
	opLeave // goes to the exitPoint that its code returns
	opGlobal
	opSetGlobal
	opFunction
	opUnbox
	opSetBox
	opNthValue
	opOr
	opPop   // the car of a goes to slot to, and its cdr to c; goes to other if a is NIL
	opCount // an opOffset, and a test that its result is less than b plus the number c

	// Primitives handle the common case of a standard function, and call it for the rest.
	opOffset // adds the constant d
	opAdd
	opSubtract
	opMultiply
	opDivide
	opQuotient
	opRemainder
	opShift
	opAnd
	opInclusiveOr
	opExclusiveOr
	opAbs
	opMin
	opMax
	opCons
	opList
	opCar
	opCdr
	opNth
	opMember
	opAssoc
	opSetCar
	opSetCdr
	opLength
	opElement
	opSetElement
	opCell
	opSetCell
	opField
	opSetField

	// The rest make no value. They are tests, or always go on to next.
	opNull
	opMissing
	opPoll
	opCaptures
	opBind
	opUnbind
	opEq
	opEql
	opEqual
	opConsp
	opListp
	opEndp
	opSymbolp
	opNumberp
	opSameChar
	opEven
	opLess
	opSame
	opGreater
	opBetween
	opWithin
)
