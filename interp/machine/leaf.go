package machine

import "gridlisp/interp/value"

// A leaf is a builtin that returns one value, calls no Lisp, changes nothing and is soon done. So
// it needs no frame, unless it fails: then it is called again with one, which the error can blame.

// LeafCode returns the code for a step whose site calls a leaf with at least one argument.
func LeafCode(s *Step, leaf *Function) Code {
	in, args := s.Site.in, s.Site.Args
	a, b := args[0].Slot, args[len(args)-1]
	switch body := leaf.GoBody.(type) {
	case func(Value) bool:
		return func(f Frame) Value { in.leaf = s; return in.endLeaf(value.Bool(body(f.get(a)))) }
	case func(Value) Value:
		return func(f Frame) Value { in.leaf = s; return in.endLeaf(body(f.get(a))) }
	case func(Value, Value) Value:
		return func(f Frame) Value { in.leaf = s; return in.endLeaf(body(f.get(a), b.Get(f))) }
	case func(a, b, start1, end1, start2, end2 Value) Value:
		return func(f Frame) Value {
			in.leaf = s
			return in.endLeaf(body(f.get(a), b.Get(f), value.Missing, value.Missing, value.Missing, value.Missing))
		}
	}
	body := leaf.GoBody.(func([]Value) Value)
	return func(f Frame) Value {
		slots := f.at(s.Site.Base).slots(len(args))
		for i, arg := range args {
			slots[i] = arg.Get(f)
		}
		in.leaf = s
		return in.endLeaf(body(slots))
	}
}

func (in *Interp) endLeaf(result Value) Value {
	in.leaf = nil
	return result
}
