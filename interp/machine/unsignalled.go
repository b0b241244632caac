package machine

import (
	"slices"

	"gridlisp/interp/value"
)

// What follows words an error before the code that would signal it has run.

// Unsignalled returns the message and hint of a fault.
func (in *Interp) Unsignalled(fault *value.Fault) *Error {
	return &Error{Message: in.describeFault(fault), Hint: fault.Hint}
}

// NativeParameters returns what a function written in Go says that it accepts.
func (in *Interp) NativeParameters(fn *Function) Parameters {
	p := in.parseSignature(fn.Signature())
	p.OtherKeys = p.OtherKeys || fn.Owner() != nil // any method may add keywords
	return p
}

// Refusal returns the fault that calling the function of that name on the values of some
// forms is sure to meet, or nil.
func (in *Interp) Refusal(name Value, p Parameters, forms []Value) *value.Fault {
	positional := p.Required + p.Optional
	if len(forms) < p.Required || len(forms) > positional && !p.Unbounded() {
		return p.wrongCount(&Function{Callable: value.Callable{Name: name}}, len(forms))
	}
	pairs := forms[min(positional, len(forms)):]
	if !p.HasKeys {
		return nil
	}
	if len(pairs)%2 != 0 {
		return unpairedKeyword(name, pairs[len(pairs)-1])
	}
	var unknown *value.Fault
	for pair := range slices.Chunk(pairs, 2) {
		switch key := pair[0]; {
		case p.OtherKeys || key == in.allowOtherKeys || key.IsCons() || key.IsSymbol() && !key.IsKeyword():
			return nil
		case p.KeyNumber(key) < 0 && unknown == nil:
			unknown = unknownKeyword(name, key)
		}
	}
	return unknown
}

func unpairedKeyword(name any, key Value) *value.Fault {
	return value.Errorf("program-error", "%v takes keywords in pairs, but %v has no partner", name, key)
}

func unknownKeyword(name any, key Value) *value.Fault {
	return value.Errorf("program-error", "%v has no keyword %v", name, key)
}
