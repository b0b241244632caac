package arrays

import (
	"fmt"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func installAccess(in *machine.Interp) {
	// subscripted defines a reader and a writer for the arrays that must accepts.
	subscripted := func(name string, must func(Value) *value.Array, doc string) {
		in.Define("("+name+" array &rest subscripts)", doc, func(args []Value) Value {
			a := must(args[0])
			return a.All()[rowMajorIndex(a, args[1:])]
		})
		in.Define("((setf "+name+") new array &rest subscripts)", "Make NEW the element of ARRAY at the SUBSCRIPTS.",
			func(args []Value) Value {
				a := must(args[1])
				a.All()[rowMajorIndex(a, args[2:])] = a.Check(args[0])
				return args[0]
			})
	}
	subscripted("aref", mustArray, `Return the element of ARRAY at the SUBSCRIPTS, one for each dimension, counting from 0.
  (aref #(a b c) 1) => B
  (aref #2A((1 2) (3 4)) 1 0) => 3`)
	subscripted("bit", mustBits, "Like AREF, for an array of bits.")
	subscripted("sbit", mustBits, "Like AREF, for a simple array of bits.")

	indexed := func(name string, must func(Value) *value.Array, doc string) {
		in.Define("("+name+" array index)", doc, func(array, index Value) Value { return *place(must(array), index) })
		in.Define("((setf "+name+") new array index)", "Make NEW the element of ARRAY at INDEX.",
			func(item, array, index Value) Value {
				a := must(array)
				*place(a, index) = a.Check(item)
				return item
			})
	}
	indexed("svref", mustSimpleVector, `Like AREF, for a simple vector, such as VECTOR makes.
  (svref #(a b c) 2) => C`)
	indexed("row-major-aref", mustArray, `Return the element of ARRAY at INDEX, counting along each row in turn.
  (row-major-aref #2A((a b) (c d)) 2) => C`)

	in.Define("(array-row-major-index array &rest subscripts)", "Return the index that ROW-MAJOR-AREF takes for the element at the SUBSCRIPTS.",
		func(args []Value) Value { return value.Fixnum(rowMajorIndex(mustArray(args[0]), args[1:])) })
	in.Define("(array-in-bounds-p array &rest subscripts)", `Return true if ARRAY has an element at the SUBSCRIPTS.
  (array-in-bounds-p #2A((a b) (c d)) 0 -1) => NIL`,
		func(args []Value) Value { return value.Bool(inBounds(mustArray(args[0]), args[1:])) })
}

func mustArray(v Value) *value.Array {
	a, ok := v.AsArray()
	if !ok {
		panic(notAnArray(v))
	}
	return a
}

func notAnArray(v Value) *value.Fault {
	fault := value.TypeError(v, "array")
	if v.IsCons() {
		fault.Hinting("that is a list; NTH and ELT get the elements of a list")
	}
	return fault
}

func isSimpleVector(a *value.Array) bool {
	return a.Element == value.AnyElement && a.IsSimple() && a.IsVector()
}

func mustSimpleVector(v Value) *value.Array {
	a, ok := v.AsArray()
	if !ok || !isSimpleVector(a) {
		panic(value.TypeError(v, "simple-vector"))
	}
	return a
}

func place(a *value.Array, index Value) *Value {
	all := a.All()
	i, _ := index.AsFixnum() // anything else comes out of range
	if uint(i) >= uint(len(all)) {
		panic(BadIndex(index, len(all)))
	}
	return &all[i]
}

func rowMajorIndex(a *value.Array, subscripts []Value) int {
	dimensions, index := a.Dimensions(), 0
	checkRank(len(dimensions), subscripts)
	for axis, size := range dimensions {
		i, ok := subscripts[axis].AsFixnum()
		if !ok || uint(i) >= uint(size) {
			panic(badSubscript(a, axis, subscripts[axis]))
		}
		index = index*size + i
	}
	return index
}

func checkRank(rank int, subscripts []Value) {
	if len(subscripts) != rank {
		panic(value.Errorf("simple-error", "the array needs as many subscripts as it has dimensions, which is %d, but got %d", rank, len(subscripts)))
	}
}

func badSubscript(a *value.Array, axis int, subscript Value) *value.Fault {
	dimensions := a.Dimensions()
	fault := BadIndex(subscript, dimensions[axis])
	if len(dimensions) == 1 {
		return fault
	}
	shape := fmt.Sprint(dimensions[0])
	for _, d := range dimensions[1:] {
		shape += fmt.Sprint(" by ", d)
	}
	return fault.Needs("%s as subscript %d of a %s array", fault.Wanted, axis+1, shape)
}

func inBounds(a *value.Array, subscripts []Value) bool {
	dimensions := a.Dimensions()
	checkRank(len(dimensions), subscripts)
	for axis, subscript := range subscripts {
		i, isFixnum := subscript.AsFixnum()
		if _, isBignum := value.As[*value.Bignum](subscript); !isFixnum && !isBignum {
			panic(value.TypeError(subscript, "integer"))
		}
		if !isFixnum || i < 0 || i >= dimensions[axis] {
			return false
		}
	}
	return true
}
