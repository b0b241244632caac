package lispdata

import (
	"gridlisp/builtins/grid"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Points makes and reads an interpreter's points quickly, since a game's rules do so at every node.
type Points struct {
	in    *machine.Interp
	class *value.Class // known once one is made
}

// PointsOf returns an interpreter's Points.
func PointsOf(in *machine.Interp) *Points {
	points := machine.State[Points](in)
	points.in = in
	return points
}

type pointLayout struct {
	value.Struct
	x, y Value
}

// Make returns a fresh Lisp POINT.
func (ps *Points) Make(p grid.Point) Value {
	if ps.class == nil {
		model, _ := ps.in.CallLibrary("make-point").AsStruct()
		ps.class = model.Class
	}
	return (&pointLayout{value.Struct{Class: ps.class}, value.Fixnum(p.X), value.Fixnum(p.Y)}).Value()
}

// Must is MustPoint.
func (ps *Points) Must(v Value) grid.Point {
	if s, ok := v.AsStruct(); ok && s.Class == ps.class && value.BothFixnums(*s.Slot(0), *s.Slot(1)) {
		return grid.Point{X: s.Slot(0).KnownFixnum(), Y: s.Slot(1).KnownFixnum()}
	}
	return MustPoint(v)
}

// FromPoint returns a fresh Lisp POINT.
func FromPoint(in *machine.Interp, p grid.Point) Value { return PointsOf(in).Make(p) }

func FromPoints(in *machine.Interp, points []grid.Point) Value {
	return value.ListOf(points, PointsOf(in).Make)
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
