package lispdata

import (
	"gridlisp/builtins/grid"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// FromPoint returns a fresh Lisp POINT.
func FromPoint(in *machine.Interp, p grid.Point) Value {
	known := machine.State[pointClass](in)
	if known.class == nil {
		model, _ := in.CallLibrary("make-point").AsStruct()
		known.class = model.Class
	}
	point := value.NewStruct(known.class)
	*point.Slot(0), *point.Slot(1) = value.Fixnum(p.X), value.Fixnum(p.Y)
	return point.Value()
}

// pointClass saves a call of MAKE-POINT, since a heuristic asks for points at every node.
type pointClass struct{ class *value.Class }

func FromPoints(in *machine.Interp, points []grid.Point) Value {
	return value.ListOf(points, func(p grid.Point) Value { return FromPoint(in, p) })
}

func MustPoint(v Value) grid.Point {
	p, ok := ToPoint(v)
	if !ok {
		panic(value.TypeError(v, "point"))
	}
	return p
}

// ToPoint returns the coordinates of v, if it is a POINT or a list of two integers.
func ToPoint(v Value) (p grid.Point, ok bool) {
	x, y := slotOf(v, "X"), slotOf(v, "Y")
	if IsPair(v) {
		x, y = value.Car(v), value.Car(value.Cdr(v))
	}
	p.X, ok = x.AsFixnum()
	if ok {
		p.Y, ok = y.AsFixnum()
	}
	return p, ok
}

// ToEdge takes a list of two points.
func ToEdge(v Value) (edge grid.Edge, ok bool) {
	if !IsPair(v) {
		return edge, false
	}
	from, hasFrom := ToPoint(value.Car(v))
	to, hasTo := ToPoint(value.Car(value.Cdr(v)))
	return grid.Edge{from, to}, hasFrom && hasTo
}

func IsPair(v Value) bool {
	length, end := value.Measure(v)
	return length == 2 && end.IsNil()
}
