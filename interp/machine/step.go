package machine

import (
	"gridlisp/interp/value"
	"math"
)

// A Step is one operation of a compiled function. The steps form a graph, in
// which IF, LET, PROGN, GO and RETURN-FROM are only edges.
//
// A Step that makes a value stores it in slot to and goes on to next. A test
// goes to next if it holds, and else to other.
type Step struct {
	Op          Opcode
	Count       uint8 // of a list's elements
	NoSingles   bool  // its arithmetic must leave single floats to Unfused
	A, B, C, D  int32 // slots of the operands, unless the opcode says otherwise; b may be NoSlot
	To          int32
	Constant    Value // stands for a missing b
	Next, Other *Step
	Fixnums     Range // that its arithmetic may yield at once

	Unfused *Step
	Site    *Site
	Symbol  *value.Symbol
	Global  *GlobalFunction
	Field   slotAccess
	Code    Code
	Type    *Type
	Note    *Note // nil in the library's code
}

const NoSlot = -1

func (s *Step) first(f Frame) Value { return f.get(int(s.A)) }

// second loads both candidates, which lets Go choose without a branch.
func (s *Step) second(f Frame) Value {
	b, constant := f.get(int(s.B)), s.Constant
	if s.B == NoSlot {
		b = constant
	}
	return b
}

// put stores the step's value, and returns the step to go on to.
func (s *Step) put(f Frame, v Value) *Step {
	f.set(int(s.To), v)
	return s.Next
}

func (s *Step) choose(holds bool) *Step {
	if holds {
		return s.Next
	}
	return s.Other
}

type Opcode uint8

const (
	OpLabel Opcode = iota // stands for next until the graph is finished
	OpForm                // a label where a form that the user wrote begins
	OpMove
	OpCode     // runs a closure, as every rarer form does
	OpCall     // the callee's frame begins at slot c
	OpTailCall // the same; goes to other to leave the call to its own caller
	OpReturn
	OpLeave // goes to the exitPoint that its code returns
	OpGlobal
	OpSetGlobal
	OpFunction
	OpUnbox
	OpSetBox
	OpNthValue
	OpOr
	OpSupplied // a, unless it is missing; then goes to other
	OpPop      // the car of a goes to slot to, and its cdr to c; goes to other if a is NIL
	OpCount    // an OpOffset, and a test that its result is less than b plus the number c
	OpLink     // b becomes the cdr of the cons in a, and then goes to slot to; goes to other if a is NIL

	// Primitives handle the common case of a standard function, and call it for the rest.
	OpOffset // adds the constant d
	OpAdd
	OpSubtract
	OpMultiply
	OpDivide
	OpQuotient
	OpRemainder
	OpShift
	OpAnd
	OpInclusiveOr
	OpExclusiveOr
	OpAbs
	OpMin
	OpMax
	OpCons
	OpList
	OpCar
	OpCdr
	OpPath // takes cars and cdrs, as the bits of d say from the lowest, down to a last 1
	OpNth
	OpMember
	OpAssoc
	OpSetCar
	OpSetCdr
	OpSetNth
	OpGetHash
	OpLength
	OpElement
	OpSetElement
	OpCell
	OpSetCell
	OpField
	opSetField

	// The rest make no value. They are tests, or always go on to next.
	OpNull
	OpMissing
	OpPoll
	OpCaptures
	OpBind
	OpCheck // runs its code, unless a is plainly of its type
	OpEq
	OpEql
	OpEqual
	OpConsp
	OpListp
	OpEndp
	OpSymbolp
	OpNumberp
	OpVectorp
	OpSameChar
	OpEven
	OpLess
	OpSame
	OpGreater
	OpBetween
	OpWithin

	OpUnbind Opcode = math.MaxUint8 // see execute
)
