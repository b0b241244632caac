package lists

import (
	"gridlisp/interp"
	"gridlisp/interp/value"
)

func installProperties(in *interp.Interp) {
	in.Define("(getf plist key &optional default)", `Return the value after KEY in PLIST, a list of keys and values by turns, or else DEFAULT.
  (getf '(:x 1 :y 2) :y) => 2`, Getf)
	in.Define("(get-properties plist keys)",
		"Find the first key of PLIST that is among KEYS. Return it, its value, and PLIST from there on.",
		func(plist, keys Value) Value {
			found, _ := findProperty(plist, value.Slice(keys)...)
			if found == nil {
				return in.Values(value.Nil, value.Nil, value.Nil)
			}
			return in.Values(found.Car, value.Car(found.Cdr), found.Value())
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
		return value.Car(found.Cdr)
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

// findProperty returns the cons that holds the first of the keys, or nil, and the cons before it.
func findProperty(plist Value, keys ...Value) (found, previous *value.Cons) {
	atKey := true
	for c := range conses(plist) {
		if !atKey {
			previous, atKey = c, true
			continue
		}
		if !c.Cdr.IsCons() {
			panic(value.TypeError(plist, "(cons t cons)").With("datum", c.Value()).Needs("a list of keys and values by turns"))
		}
		for _, key := range keys {
			if c.Car == key {
				return c, previous
			}
		}
		atKey = false
	}
	return nil, nil
}
