package prelude

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"reflect"

	"gridlisp/interp/value"
)

// Value is a Lisp object, which belongs to the interpreter that made it.
// The zero Value is NIL in all of them.
type Value struct {
	lisp *Lisp
	word value.Value
}

// Symbol is a symbol as Lisp code spells it, such as "north" or ":north".
type Symbol string

// Char is a character. A plain rune would be taken for an integer.
type Char rune

// IsNil reports whether v is NIL, which is both false and the empty list.
func (v Value) IsNil() bool { return v.word.IsNil() }

// String prints v as an error message would: cut short if it is long or circular.
// For the whole text, call PRIN1-TO-STRING.
func (v Value) String() (text string) {
	if v.IsNil() {
		return "NIL"
	}
	if err := v.lisp.in.Run(v.lisp.in.Context(), func() { text = v.lisp.in.Brief(v.word) }); err != nil {
		return fmt.Sprintf("#<unprintable: %v>", err)
	}
	return text
}

// Value converts Go data to Lisp:
//
//	nil, false            NIL
//	true                  T
//	integers, *big.Int    an integer
//	*big.Rat              a ratio
//	float32, float64      a single or a double float
//	string, Char, Symbol  a string, a character, a symbol
//	slices, arrays        a list
//	Value                 itself
func (l *Lisp) Value(data any) (Value, error) {
	return l.run(context.Background(), func() value.Value { return l.toLisp(data, 0) })
}

func (l *Lisp) toLisp(data any, depth int) value.Value {
	switch data := data.(type) {
	case nil:
		return value.Nil
	case Value:
		if data.lisp != l && !data.IsNil() {
			panic(value.Errorf("error", "the value belongs to another interpreter"))
		}
		return data.word
	case Char:
		return l.in.CallLibrary("code-char", value.Fixnum(int(data)))
	case Symbol:
		return l.in.Symbol(l.read(string(data))).Value()
	case *big.Int:
		return value.FromBig(new(big.Int).Set(data))
	case *big.Rat:
		return value.FromRat(new(big.Rat).Set(data))
	}
	switch v := reflect.ValueOf(data); {
	case v.Kind() == reflect.Bool:
		return value.Bool(v.Bool())
	case v.Kind() == reflect.String:
		return value.String(v.String())
	case v.CanInt():
		return value.Int(int(v.Int()))
	case v.CanUint():
		return value.FromBig(new(big.Int).SetUint64(v.Uint()))
	case v.CanFloat() && (math.IsNaN(v.Float()) || math.IsInf(v.Float(), 0)):
		panic(value.Errorf("error", "Lisp has no number for %g", v.Float()))
	case v.Kind() == reflect.Float32:
		return value.Single(float32(v.Float()))
	case v.Kind() == reflect.Float64:
		return value.Double(v.Float())
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		var list value.ListBuilder
		for i := range v.Len() {
			list.Add(l.toLisp(v.Index(i).Interface(), value.Deeper(depth)))
		}
		return list.List()
	}
	panic(value.Errorf("error", "Lisp has nothing for the Go type %s", reflect.TypeOf(data).String()))
}

// Go converts Lisp data to Go, the other way from [Lisp.Value]. NIL is nil, an
// integer is an int if it is a fixnum, and a list or vector is a []any. What has no
// counterpart, such as a structure, a function or a dotted list, stays a Value.
// A list or vector that contains itself is an error.
func (v Value) Go() (data any, err error) {
	if v.IsNil() {
		return nil, nil
	}
	err = v.lisp.in.Run(v.lisp.in.Context(), func() { data = v.lisp.toGo(v.word, 0) })
	return data, err
}

func (l *Lisp) toGo(v value.Value, depth int) any {
	l.in.Poll()
	switch v.Kind() {
	case value.KindFixnum:
		return value.MustFixnum(v)
	case value.KindChar:
		return Char(value.MustChar(v))
	case value.KindSingle:
		f, _ := v.AsSingle()
		return f
	case value.KindDouble:
		f, _ := v.AsDouble()
		return f
	case value.KindSymbol:
		if v == value.Nil {
			return nil
		} else if v == value.T {
			return true
		}
		return Symbol(value.MustString(l.in.CallLibrary("prin1-to-string", v)))
	case value.KindCons:
		if value.IsProperList(v) {
			return l.eachToGo(value.Slice(v), depth)
		}
	case value.KindArray:
		if text, ok := v.AsString(); ok {
			return text
		} else if array := value.MustArray(v); array.IsVector() {
			return l.eachToGo(array.Items, depth)
		}
	}
	switch number := v.Object().(type) {
	case *value.Bignum:
		return new(big.Int).Set(number.Int)
	case *value.Ratio:
		return new(big.Rat).Set(number.Rat)
	}
	return Value{l, v}
}

func (l *Lisp) eachToGo(items []value.Value, depth int) []any {
	converted := make([]any, len(items))
	for i, item := range items {
		converted[i] = l.toGo(item, value.Deeper(depth))
	}
	return converted
}
