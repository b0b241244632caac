package sequences

import (
	"gridlisp/builtins/lisp/arrays"
	"gridlisp/builtins/lisp/lists"
	"gridlisp/interp/value"
)

// resultType is what a type specifier says about a sequence to be made.
type resultType struct {
	specifier Value
	isList    bool
	element   value.Element
	// The least and the greatest length.
	least, most int
	// unusual is set if the fields above may allow more than the specifier does.
	unusual bool
}

// resultType interprets a specifier. The standard ones need no help from the
// type system, which therefore need not be loaded.
func (l *library) resultType(specifier Value) resultType {
	if t, ok := l.standardType(specifier); ok {
		return t
	}
	if t, ok := l.standardType(l.in.CallLibrary("%expand-type", specifier)); ok {
		return t
	}
	for _, name := range []string{"list", "string", "bit-vector", "vector"} {
		if l.in.CallLibrary("subtypep", specifier, l.in.Name(name)).IsTrue() {
			t, _ := l.standardType(l.in.Name(name))
			t.specifier, t.unusual = specifier, true
			return t
		}
	}
	panic(value.TypeError(specifier, "(member list vector string)").Needs("a type of sequence, such as LIST, VECTOR or STRING"))
}

func (l *library) standardType(specifier Value) (resultType, bool) {
	t := resultType{specifier: specifier, most: toTheEnd}
	name, parameters := arrays.SplitType(l.in, specifier)
	switch name {
	case "LIST", "CONS", "NULL":
		t.isList, t.unusual = true, !parameters.IsNil()
		if name == "CONS" {
			t.least = 1
		} else if name == "NULL" {
			t.most = 0
		}
		return t, true
	case "STRING", "SIMPLE-STRING", "BASE-STRING", "SIMPLE-BASE-STRING":
		t.element = value.CharElement
	case "BIT-VECTOR", "SIMPLE-BIT-VECTOR":
		t.element = value.BitElement
	case "SIMPLE-VECTOR":
	case "VECTOR", "ARRAY", "SIMPLE-ARRAY":
		if parameters.IsCons() {
			t.element = arrays.Upgrade(l.in, value.Car(parameters))
		}
		parameters = value.Cdr(parameters)
		if dimensions := value.Car(parameters); name != "VECTOR" {
			if dimensions != value.Fixnum(1) && !(dimensions.IsCons() && value.Cdr(dimensions).IsNil()) {
				return t, false
			}
			if parameters = dimensions; !dimensions.IsCons() {
				parameters = value.Nil
			}
		}
	default:
		return t, false
	}
	if size, ok := value.Car(parameters).AsFixnum(); ok {
		t.least, t.most = size, size
	}
	return t, true
}

// build returns a sequence of the type with n elements, which store puts in place.
func (l *library) build(t resultType, n int, store func(span)) Value {
	var sequence Value
	if t.isList {
		sequence = lists.Make(l.in, n, value.Nil)
	} else {
		sequence = arrays.New(l.in, t.element, n).Value()
	}
	store(whole(sequence))
	return l.conforming(t, sequence, n)
}

// conforming returns a sequence of n elements, which must be of the type.
func (l *library) conforming(t resultType, sequence Value, n int) Value {
	if n < t.least || n > t.most || t.unusual && l.in.CallLibrary("typep", sequence, t.specifier).IsNil() {
		panic(value.TypeError(sequence, "sequence").With("expected-type", t.specifier).
			Needs("its result to be of type %s", l.in.Brief(t.specifier)))
	}
	return sequence
}

func (l *library) installBuilding() {
	l.in.Define("(make-sequence type size &key initial-element)", `Return a new sequence of TYPE with SIZE elements.
  (make-sequence 'list 3 :initial-element 0) => (0 0 0)`,
		func(specifier, size, item Value) Value {
			t := l.resultType(specifier)
			return l.build(t, value.MustIndex(size), func(s span) {
				if !item.IsMissing() {
					fill(s.sequence, item, value.Missing, value.Missing)
				}
			})
		})
	l.in.Define("(concatenate type &rest sequences)", `Return a new sequence of TYPE with the elements of all the SEQUENCES.
  (concatenate 'string "grid" "lisp") => "gridlisp"
  (concatenate 'list '(1 2) #(3)) => (1 2 3)`,
		func(args []Value) Value { return l.concatenate(l.resultType(args[0]), args[1:]...) })
	l.in.Define("(%coerce-sequence sequence type)", "Return a copy of SEQUENCE that is of TYPE.",
		func(sequence, specifier Value) Value { return l.concatenate(l.resultType(specifier), sequence) })
}

func (l *library) concatenate(t resultType, sequences ...Value) Value {
	n := 0
	for _, sequence := range sequences {
		n += length(sequence)
	}
	return l.build(t, n, func(result span) {
		to := result.forward()
		for _, sequence := range sequences {
			source := whole(sequence)
			if result.vector != nil && source.vector != nil && source.vector.Element == t.element {
				to.index += copy(to.items[to.index+1:], source.vector.Items)
				continue
			}
			from := source.forward()
			for place := from.next(); place != nil; place = from.next() {
				*to.next() = result.check(*place)
			}
		}
	})
}
