// Package tables holds the functions on hash tables. The table itself is value.Table.
package tables

import (
	"gridlisp/builtins/lisp/internal/match"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = value.Value

// Install defines the package's builtins.
func Install(in *machine.Interp) {
	installMaking(in)
	installAccess(in)
	installInquiry(in)
}

func mustTable(v Value) *value.Table { return value.Must[*value.Table](v, "hash-table") }

func installMaking(in *machine.Interp) {
	options := match.NewOptions(in)
	in.Define("(make-hash-table &key test size rehash-size rehash-threshold hash-function weakness synchronized)",
		`Return an empty hash table. TEST is EQ, EQL (the default), EQUAL or EQUALP: use EQUAL for keys that
are lists or strings, and EQUALP for arrays or structures. The table grows as it needs to, whatever the sizes say.
Any other TEST needs a HASH-FUNCTION, which gives one integer for keys that are the same. The last two options have no effect.
  (hash-table-count (make-hash-table :test #'equal)) => 0`, func(test, size, _, _, hash, _, _ Value) Value {
			value.MustIndex(size.Or(value.Fixnum(0)))
			if test.IsMissing() {
				return value.Of(value.NewTable(value.TestEql))
			}
			function := test
			if test.IsSymbol() {
				function = in.FindLibraryFunction(test)
			}
			equality, ok := options.Equality(function)
			if !ok {
				return value.Of(value.NewCustomTable(customTest(in, test, hash)))
			}
			return value.Of(value.NewTable(equality))
		})
	in.Define("(sxhash object)", "Return an integer from 0 up that is the same for objects that are EQUAL.",
		func(object Value) Value { return value.Fixnum(value.Sxhash(object)) })
}

// customTest pairs a test with the hash function given, or the one that SB-EXT:DEFINE-HASH-TABLE-TEST noted.
func customTest(in *machine.Interp, test, hash Value) *value.CustomTest {
	name := test
	if fn, ok := machine.AsFunction(test); ok {
		name = fn.Name
	}
	if !hash.IsTrue() && name.IsSymbol() {
		hash = in.Meaning(name, "hash-function")
	}
	if !hash.IsTrue() {
		panic(value.TypeError(test, "(member eq eql equal equalp)").Needs("EQ, EQL, EQUAL or EQUALP as its test"))
	}
	same, hasher := in.Function(test).Value(), in.Function(hash).Value()
	return &value.CustomTest{
		Name: name,
		Same: func(a, b Value) bool { return !in.Call(same, a, b).IsNil() },
		Hash: func(key Value) Value { return in.Call(hasher, key) },
	}
}

func installAccess(in *machine.Interp) {
	in.Define("(gethash key table &optional default)", `Return the value of KEY in TABLE, or else DEFAULT, and whether KEY was there. SETF stores a value.
  (let ((ages (make-hash-table))) (setf (gethash 'cat ages) 3) (gethash 'cat ages)) => 3`,
		func(key, table, fallback Value) Value {
			if v, ok := mustTable(table).Get(key); ok {
				return in.Values(v, value.T)
			}
			return in.Values(fallback.Or(value.Nil), value.Nil)
		})
	in.Define("((setf gethash) new key table &optional default)", "Make NEW the value of KEY in TABLE.",
		func(v, key, table, _ Value) Value {
			mustTable(table).Put(key, v)
			return v
		})
	in.Define("(remhash key table)", "Remove KEY from TABLE. Return true if it was there.",
		func(key, table Value) bool { return mustTable(table).Remove(key) })
	in.Define("(clrhash table)", "Remove every key from TABLE, and return it.", func(table Value) Value {
		mustTable(table).Clear()
		return table
	})
	in.Define("(maphash function table)", `Call FUNCTION on each key of TABLE and its value, in the order in which the keys were added.
FUNCTION may remove keys or change values. Return NIL.`, func(designator, table Value) Value {
		function := in.Function(designator).Value()
		for key, v := range mustTable(table).All() {
			in.Call(function, key, v)
		}
		return value.Nil
	})
	in.Define("(%table-next table index)",
		"Return the index to go on from, a key and its value; or NIL if TABLE has no more. Start at 0.",
		func(table, index Value) Value {
			next, key, v, ok := mustTable(table).Next(value.MustIndex(index))
			if !ok {
				return in.Values(value.Nil, value.Nil, value.Nil)
			}
			return in.Values(value.Fixnum(next), key, v)
		})
}

func installInquiry(in *machine.Interp) {
	in.Define("(hash-table-p object)", "Return true if OBJECT is a hash table.", value.Is[*value.Table])
	define := func(name, doc string, property func(*value.Table) Value) {
		in.Define("("+name+" table)", doc, func(table Value) Value { return property(mustTable(table)) })
	}
	define("hash-table-count", "Return the number of keys in TABLE.",
		func(t *value.Table) Value { return value.Fixnum(t.Len()) })
	define("hash-table-size", "Return the number of keys that TABLE has room for before it grows.",
		func(t *value.Table) Value { return value.Fixnum(t.Cap()) })
	define("hash-table-test", "Return the name of the function by which TABLE compares keys.",
		func(t *value.Table) Value {
			if custom := t.Custom(); custom != nil {
				return custom.Name
			}
			return in.Name(t.Test().String())
		})
	define("hash-table-rehash-size", "Return the factor by which TABLE grows, which is always 2.0.",
		func(*value.Table) Value { return value.Single(2) })
	define("hash-table-rehash-threshold", "Return how full TABLE gets before it grows, which is always 1.0.",
		func(*value.Table) Value { return value.Single(1) })
}
