package match

import (
	"slices"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Combiner is a function of two arguments, as REDUCE takes.
type Combiner struct {
	in       *machine.Interp
	function Value
	folding  fixnumOperation
}

// A fixnumOperation is one of the library's functions that a Combiner can apply to small integers without a call.
type fixnumOperation int

const (
	sum fixnumOperation = iota
	product
	greatest
	least
)

var foldingNames = [...]string{sum: "+", product: "*", greatest: "MAX", least: "MIN"}

// Combiner interprets a function that combines elements.
func (o *Options) Combiner(designator Value) Combiner {
	function := o.Function(designator)
	known := slices.IndexFunc(o.foldings[:], func(name *value.Symbol) bool { return name.LibraryFunction == function })
	return Combiner{o.in, function, fixnumOperation(known)}
}

// Combine calls the function.
func (c *Combiner) Combine(a, b Value) Value {
	// What is no fixnum reads as a number outside this range.
	if x, y := a.KnownFixnum(), b.KnownFixnum(); x == int(int32(x)) && y == int(int32(y)) {
		switch c.folding {
		case sum:
			return value.Fixnum(x + y)
		case product:
			return value.Int(x * y)
		case greatest:
			return value.Fixnum(max(x, y))
		case least:
			return value.Fixnum(min(x, y))
		}
	}
	return c.in.Call(c.function, a, b)
}
