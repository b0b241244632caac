// Package match gives the list and sequence functions one meaning for :key,
// :test and :test-not, and for their -IF and -IF-NOT forms.
//
// It recognises the library's own equalities, orders and commonest keys, and
// applies them in Go without a Lisp call.
package match

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = value.Value

// Options turns the arguments of a builtin into keys, tests and orders.
type Options struct {
	in                                     *machine.Interp
	equalities                             [value.TestEqualp + 1]*value.Symbol
	foldings                               [len(foldingNames)]*value.Symbol
	car, first, second, cdr, less, greater *value.Symbol
	sameString, sameNumber                 *value.Symbol
}

// NewOptions returns the Options of an interpreter.
func NewOptions(in *machine.Interp) *Options {
	named := func(name string) *value.Symbol { return in.Symbol(in.Name(name)) }
	o := &Options{in: in, car: named("CAR"), first: named("FIRST"), second: named("SECOND"), cdr: named("CDR"),
		less: named("<"), greater: named(">"), sameString: named("STRING="), sameNumber: named("=")}
	for test := range o.equalities {
		o.equalities[test] = named(value.Test(test).String())
	}
	for i, name := range foldingNames {
		o.foldings[i] = named(name)
	}
	return o
}

// Function returns the function that a designator must be or name.
func (o *Options) Function(designator Value) Value {
	if _, ok := designator.AsCallable(); ok {
		return designator
	}
	return o.in.Function(designator).Value()
}

// Equality returns the standard test that a function is, if it is one.
func (o *Options) Equality(function Value) (value.Test, bool) {
	for test, name := range o.equalities {
		if function == name.LibraryFunction {
			return value.Test(test), true
		}
	}
	return 0, false
}

// Key picks out the part of an element that counts.
type Key struct {
	options  *Options
	function Value // NIL for the element itself
}

// Key interprets a :key argument.
func (o *Options) Key(designator Value) Key {
	if !designator.IsTrue() {
		return Key{}
	}
	return Key{o, o.Function(designator)}
}

// Of returns the element's key.
func (k Key) Of(element Value) Value {
	if k.options == nil {
		return element
	}
	return k.options.applyKey(k.function, element)
}

func (o *Options) applyKey(function, element Value) Value {
	if c, ok := element.AsCons(); ok {
		switch function {
		case o.car.LibraryFunction, o.first.LibraryFunction:
			return c.Car
		case o.cdr.LibraryFunction:
			return c.Cdr
		case o.second.LibraryFunction:
			if next, ok := c.Cdr.AsCons(); ok {
				return next.Car
			}
		}
	} else if fn, ok := machine.AsFunction(function); ok {
		if key, ok := fn.ReadSlot(element); ok {
			return key
		}
	}
	return o.in.Call(function, element)
}

// Test says whether two keys match.
type Test struct {
	in         *machine.Interp
	function   Value // NIL if equality does the work
	equality   value.Test
	negated    bool
	isEqualFor func(Value) bool // if set, the function is EQUAL for two such keys
}

// Test interprets the :test and :test-not arguments.
func (o *Options) Test(test, testNot Value) Test {
	if test.IsMissing() && testNot.IsMissing() {
		return Test{in: o.in, equality: value.TestEql}
	}
	if !test.IsMissing() && !testNot.IsMissing() {
		panic(value.Errorf("program-error", "give either :TEST or :TEST-NOT, not both"))
	}
	if test.IsMissing() {
		return Test{in: o.in, function: o.Function(testNot), negated: true}
	}
	function := o.Function(test)
	if equality, ok := o.Equality(function); ok {
		return Test{in: o.in, equality: equality}
	}
	t := Test{in: o.in, function: function}
	switch function {
	case o.sameString.LibraryFunction:
		t.isEqualFor = Value.IsString
	case o.sameNumber.LibraryFunction:
		t.isEqualFor = Value.IsFixnum
	}
	return t
}

// Holds reports whether a and b match.
func (t *Test) Holds(a, b Value) bool {
	if t.function.IsNil() {
		return t.equality.Holds(a, b)
	} else if t.isEqualFor != nil && t.isEqualFor(a) && t.isEqualFor(b) {
		return value.Equal(a, b)
	}
	return t.in.Call(t.function, a, b).IsNil() == t.negated
}

// Equality returns the standard test that t is, if it is one; then keys can be hashed.
func (t *Test) Equality() (value.Test, bool) { return t.equality, t.function.IsNil() }

// isIdentityFor reports whether the only thing that matches item is item itself.
func (t *Test) isIdentityFor(item Value) bool {
	if !t.function.IsNil() {
		return false
	}
	if item.IsFixnum() || item.IsChar() {
		return t.equality != value.TestEqualp
	}
	if item.IsSymbol() {
		return true
	}
	return t.equality <= value.TestEql && !item.MayBeBoxedNumber()
}

// Order compares elements for sorting.
type Order struct {
	Key           Key
	in            *machine.Interp
	predicate     Value
	less, greater bool // the predicate is < or >
}

// Order interprets a sorting function's predicate and :key.
func (o *Options) Order(predicate, key Value) Order {
	function := o.Function(predicate)
	return Order{o.Key(key), o.in, function, function == o.less.LibraryFunction, function == o.greater.LibraryFunction}
}

// Precedes reports whether the key a must come before the key b.
func (o *Order) Precedes(a, b Value) bool {
	if o.less || o.greater {
		x, aIsFixnum := a.AsFixnum()
		y, bIsFixnum := b.AsFixnum()
		if aIsFixnum && bIsFixnum {
			return x != y && x < y == o.less
		}
	}
	return !o.in.Call(o.predicate, a, b).IsNil()
}
