package lists

import (
	"slices"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func installProperties(in *machine.Interp) {
	in.Define("(getf plist key &optional default)", `Return the value after KEY in PLIST, a list of keys and values by turns, or else DEFAULT.
  (getf '(:x 1 :y 2) :y) => 2`, Getf)
	in.Define("(get-properties plist keys)",
		"Find the first key of PLIST that is among KEYS. Return it, its value, and PLIST from there on.",
		func(plist, keys Value) Value {
			wanted := value.Slice(keys)
			for rest := plist; !rest.IsNil(); rest = value.Cdr(value.Cdr(rest)) {
				in.Poll()
				if !startsWithPair(rest) {
					panic(notProperties(plist, rest))
				}
				if slices.Contains(wanted, value.Car(rest)) {
					return in.Values(value.Car(rest), value.Car(value.Cdr(rest)), rest)
				}
			}
			return in.Values(value.Nil, value.Nil, value.Nil)
		})
	in.Define("(%put-property plist key value)", "Return PLIST, changed or extended to give KEY that VALUE.", PutProperty)
	in.Define("(%remove-property plist key)", "Return PLIST with KEY cut out, and whether it was there.",
		func(plist, key Value) Value {
			switch found, previous := findProperty(plist, key); {
			case found == nil:
				return in.Values(plist, value.Nil)
			case previous == nil:
				plist = value.Cdr(found.Cdr)
			default:
				previous.Cdr = value.Cdr(found.Cdr)
			}
			return in.Values(plist, value.T)
		})
}

// Getf returns the value of a key in a property list, or else fallback, or NIL if that is Missing.
func Getf(plist, key, fallback Value) Value {
	if found, _ := findProperty(plist, key); found != nil {
		return found.Cdr.KnownCons().Car
	}
	return fallback.Or(value.Nil)
}

// PutProperty returns a property list, changed or extended to give a key a value.
func PutProperty(plist, key, v Value) Value {
	found, _ := findProperty(plist, key)
	if found == nil {
		return value.NewCons(key, value.NewCons(v, plist))
	}
	value.MustCons(found.Cdr).Car = v
	return plist
}

// findProperty returns the cons that holds the key, or nil, and the cons before it.
func findProperty(plist, key Value) (found, previous *value.Cons) {
	for rest, pairs := plist, 1; !rest.IsNil(); rest, pairs = previous.Cdr, pairs+1 {
		if pairs == value.SuspiciouslyLong {
			value.ListLength(plist)
		}
		if !startsWithPair(rest) {
			panic(notProperties(plist, rest))
		}
		c := rest.KnownCons()
		if c.Car == key {
			return c, previous
		}
		previous = c.Cdr.KnownCons()
	}
	return nil, nil
}

func startsWithPair(rest Value) bool { return rest.IsCons() && rest.KnownCons().Cdr.IsCons() }

func notProperties(plist, rest Value) *value.Fault {
	return value.TypeError(plist, "(cons t cons)").With("datum", rest).Needs("a list of keys and values by turns")
}
