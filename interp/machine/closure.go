package machine

import "gridlisp/interp/value"

// A ClosureMaker makes the closures of a lambdaNode in the frame around it.
type ClosureMaker struct {
	Name     Value
	Template *Template
	Slots    []int
}

func (m ClosureMaker) Allocate() *Function {
	var fn *Function
	const few = 3
	if len(m.Slots) <= few {
		together := &struct {
			Function
			room [few]Value
		}{}
		fn = &together.Function
		fn.captured = together.room[:len(m.Slots)]
	} else {
		fn = &Function{captured: make([]Value, len(m.Slots))}
	}
	fn.Name, fn.Template = m.Name, m.Template
	return fn
}

func (m ClosureMaker) capture(fn *Function, f Frame) {
	for i, slot := range m.Slots {
		fn.captured[i] = f.get(slot)
	}
}

// ClosureCode makes a closure, which takes its variables from the running frame.
func ClosureCode(m ClosureMaker) Code {
	return func(f Frame) Value {
		fn := m.Allocate()
		m.capture(fn, f)
		return fn.Value()
	}
}

// LabelsCode puts closures in the slots from first. They may capture one another, so all exist before any captures.
func LabelsCode(first int, makers []ClosureMaker) Code {
	return func(f Frame) Value {
		for i := range makers {
			f.set(first+i, makers[i].Allocate().Value())
		}
		for i := range makers {
			makers[i].capture(KnownFunction(f.get(first+i)), f)
		}
		return value.Nil
	}
}
