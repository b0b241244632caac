package objects

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// nextMethodUse says what a method's code needs of the next method, so that it pays
// for no more: NIL for nothing, :CALL if it only calls it, and :FUNCTION if it may
// want it as a value. Any macro of the user's may.
func (w *objectSystem) nextMethodUse(code Value) Value {
	var calls, refers bool
	seen := map[Value]bool{}
	var scan func(code Value, isOperator bool, depth int)
	scan = func(code Value, isOperator bool, depth int) {
		if s, ok := code.AsSymbol(); ok {
			named := s.Name == "CALL-NEXT-METHOD" || s.Name == "NEXT-METHOD-P"
			calls = calls || named
			refers = refers || named && !isOperator || s.Is(value.Overridden) && !w.in.Meaning(code, machine.Macro).IsNil()
		}
		for rest := code; rest.IsCons() && !seen[rest]; rest = value.Cdr(rest) {
			seen[rest] = true
			scan(value.Car(rest), rest == code, value.Deeper(depth))
		}
	}
	switch scan(code, false, 0); {
	case refers:
		return w.in.Keyword("function")
	case calls:
		return w.in.Keyword("call")
	}
	return value.Nil
}
