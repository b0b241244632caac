package format

import (
	"gridlisp/builtins/lisp/numbers"
	"gridlisp/interp/printer"
	"gridlisp/interp/value"
)

// arguments are what directives consume. Those that come from a list are drawn
// from it only as needed, since it may be dotted or circular.
type arguments struct {
	items []Value // those drawn so far, kept so that ~* can go back
	next  int
	first int   // where ~@* counts from
	rest  Value // those not yet drawn

	block    *printer.Items // does the drawing, in a logical block
	cutShort bool           // the block has ended its list with a dot or an ellipsis
	sublists *arguments     // what ~:^ tests, in a pass of ~:{
}

func listArguments(d *directive, list Value) *arguments {
	if !list.IsList() {
		panic(d.needs(list, "list", "a list"))
	}
	return &arguments{rest: list}
}

func (a *arguments) isEmpty() bool { return a.next == len(a.items) && a.rest.IsNil() }

func (a *arguments) count() int {
	undrawn, _ := value.Measure(a.rest)
	return len(a.items) - a.next + undrawn
}

// remaining returns the arguments that are left, without consuming them.
func (a *arguments) remaining() []Value {
	for range value.ListLength(a.rest) {
		a.draw()
	}
	return a.items[a.next:]
}

func (a *arguments) draw() {
	if a.block == nil {
		a.items, a.rest = append(a.items, value.Car(a.rest)), value.Cdr(a.rest)
		return
	}
	item, ok := a.block.Pop()
	if !ok {
		a.cutShort = true
		panic(a) // logicalBlock recovers
	}
	a.items, a.rest = append(a.items, item), a.block.Rest()
}

func (a *arguments) take(d *directive) Value {
	if a.isEmpty() {
		panic(d.fault("FORMAT has no argument left for %s", d))
	}
	if a.next == len(a.items) {
		a.draw()
	}
	a.next++
	return a.items[a.next-1]
}

func (a *arguments) moveTo(d *directive, index int) {
	if index < 0 {
		panic(d.fault("FORMAT cannot go back before its first argument for %s", d))
	}
	for a.next < index {
		a.take(d)
	}
	a.next = index
}

// jump is ~*.
func (a *arguments) jump(d *directive, ps parameters) {
	switch {
	case d.at:
		a.moveTo(d, a.first+ps.integer(0, 0))
	case d.colon:
		a.moveTo(d, a.next-ps.integer(0, 1))
	default:
		a.moveTo(d, a.next+ps.integer(0, 1))
	}
}

// parameters are the values of a directive's parameters; those left out are Missing.
type parameters []Value

// largestParameter keeps sums of parameters far from overflow.
const largestParameter = 1 << 24

func (a *arguments) parametersOf(d *directive) parameters {
	if len(d.parameters) == 0 {
		return nil
	}
	ps, kinds := make(parameters, len(d.parameters)), parameterKinds[d.letter]
	for i, parameter := range d.parameters {
		v := parameter.constant
		switch parameter.source {
		case '#':
			v = value.Fixnum(a.count())
		case 'V':
			if v = a.take(d); v.IsNil() {
				v = value.Missing
			}
		}
		if ps[i] = v; i < len(kinds) && !v.IsMissing() {
			ps[i] = d.checkParameter(v, kinds[i])
		}
	}
	return ps
}

func (d *directive) checkParameter(v Value, kind byte) Value {
	switch {
	case kind == 'c' && v.Kind() != value.KindChar:
		panic(d.fault("FORMAT needs a character, written as in '0, where %s has %v", d, v))
	case kind != 'i':
		return v
	case !numbers.IsInteger(v):
		panic(d.fault("FORMAT needs an integer where %s has %v", d, v))
	}
	switch n, ok := v.AsFixnum(); {
	case ok && n >= -largestParameter && (n <= largestParameter || d.letter == '{'):
		return v
	case numbers.ToBig(v).Sign() < 0:
		return value.Fixnum(-largestParameter)
	}
	panic(d.fault("FORMAT allows at most %d where %s has %v", largestParameter, d, v))
}

func (ps parameters) has(i int) bool { return i < len(ps) && !ps[i].IsMissing() }

func (ps parameters) integer(i, fallback int) int {
	if ps.has(i) {
		return value.MustFixnum(ps[i])
	}
	return fallback
}

func (ps parameters) char(i int, fallback rune) rune {
	if ps.has(i) {
		return value.MustChar(ps[i])
	}
	return fallback
}

// positive returns a parameter that must be above zero.
func (d *directive) positive(ps parameters, i, fallback int) int {
	n := ps.integer(i, fallback)
	if n < 1 {
		panic(d.fault("FORMAT needs an integer from 1 up where %s has %d", d, n))
	}
	return n
}

// needs is the fault of an argument of the wrong type.
func (d *directive) needs(v Value, expected, wanted string) *value.Fault {
	return value.TypeError(v, expected).Needs("%s for %s", wanted, d)
}
