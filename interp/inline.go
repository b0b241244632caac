package interp

import "gridlisp/interp/value"

// The commonest functions are compiled in place. Such code handles the common
// case and leaves the rest, errors included, to the function itself. When the
// user redefines one of them, the code that uses it is compiled afresh.

// An inliner returns the code for a call, or nil if it has none for those arguments.
type inliner func(call *inlineCall) code

// An inlineCall is a call that is offered to an inliner.
type inlineCall struct {
	*site
	*callNode
	g    *generator
	mode mode
}

func (c *inlineCall) arg(i int) operand { return c.g.operand(c.args[i]) }

// constant returns the value of an argument if it is known already, or Missing.
func (c *inlineCall) constant(i int) Value {
	if constant, ok := c.args[i].(constantNode); ok {
		return constant.value
	}
	return value.Missing
}

func (n *callNode) inline(g *generator, m mode) code {
	fn := n.callee()
	if fn == nil || !fn.native {
		return nil
	}
	call := &inlineCall{g.newSite(n, m), n, g, m}
	if fn.inline != nil {
		return fn.inline(call)
	}
	name := n.builtin()
	for _, family := range []func(*inlineCall, string) code{inlineArithmetic, inlineComparison, inlineList, inlinePredicate, inlineArray} {
		if inlined := family(call, name); inlined != nil {
			return inlined
		}
	}
	return nil
}

func inlineList(c *inlineCall, name string) code {
	s := c.site
	switch count := len(c.args); {
	case count == 1 && (name == "CAR" || name == "FIRST"):
		x := c.arg(0)
		return func(f frame) Value {
			list := x.get(f)
			if list.IsCons() {
				return list.KnownCons().Car
			} else if list.IsNil() {
				return list
			}
			return s.fallBack(f, list)
		}
	case count == 1 && (name == "CDR" || name == "REST"):
		x := c.arg(0)
		return func(f frame) Value {
			list := x.get(f)
			if list.IsCons() {
				return list.KnownCons().Cdr
			} else if list.IsNil() {
				return list
			}
			return s.fallBack(f, list)
		}
	case count == 1 && (name == "CADR" || name == "SECOND"):
		return c.element(1)
	case count == 1 && (name == "CADDR" || name == "THIRD"):
		return c.element(2)
	case count == 2 && name == "CONS":
		x, y := c.arg(0), c.arg(1)
		return func(f frame) Value { return value.NewCons(x.get(f), y.get(f)) }
	case count == 1 && name == "LIST":
		x := c.arg(0)
		return func(f frame) Value { return value.NewCons(x.get(f), value.Nil) }
	case count == 2 && name == "LIST":
		x, y := c.arg(0), c.arg(1)
		return func(f frame) Value { return value.NewCons(x.get(f), value.NewCons(y.get(f), value.Nil)) }
	case count == 2 && (name == "SETF CAR" || name == "SETF FIRST" || name == "SETF CDR" || name == "SETF REST"):
		x, y, isCar := c.arg(0), c.arg(1), name == "SETF CAR" || name == "SETF FIRST"
		return func(f frame) Value {
			item, list := x.get(f), y.get(f)
			if !list.IsCons() {
				return s.fallBack(f, item, list)
			} else if isCar {
				list.KnownCons().Car = item
			} else {
				list.KnownCons().Cdr = item
			}
			return item
		}
	case count == 1 && name == "VALUES":
		return c.args[0].generate(c.g, oneValue)
	}
	return nil
}

func (c *inlineCall) element(n int) code {
	s, x := c.site, c.arg(0)
	return func(f frame) Value {
		list := x.get(f)
		for i, rest := n, list; rest.IsCons(); i, rest = i-1, rest.KnownCons().Cdr {
			if i == 0 {
				return rest.KnownCons().Car
			}
		}
		return s.fallBack(f, list)
	}
}

func inlinePredicate(c *inlineCall, name string) code {
	s := c.site
	if len(c.args) == 2 && (name == "EQ" || name == "EQL") {
		x := c.arg(0)
		if k := c.constant(1); !k.IsMissing() && !k.MayBeBoxedNumber() {
			return func(f frame) Value { return value.Bool(x.get(f) == k) }
		}
		y := c.arg(1)
		if name == "EQ" {
			return func(f frame) Value { return value.Bool(x.get(f) == y.get(f)) }
		}
		return func(f frame) Value { return value.Bool(value.Eql(x.get(f), y.get(f))) }
	}
	if len(c.args) != 1 {
		return nil
	}
	switch name {
	case "NOT", "NULL":
		x := c.arg(0)
		return func(f frame) Value { return value.Bool(x.get(f).IsNil()) }
	case "CONSP", "ATOM":
		x, wanted := c.arg(0), name == "CONSP"
		return func(f frame) Value { return value.Bool(x.get(f).IsCons() == wanted) }
	case "LISTP":
		x := c.arg(0)
		return func(f frame) Value { return value.Bool(x.get(f).IsList()) }
	case "SYMBOLP":
		x := c.arg(0)
		return func(f frame) Value { return value.Bool(x.get(f).IsSymbol()) }
	case "ENDP":
		x := c.arg(0)
		return func(f frame) Value {
			list := x.get(f)
			if list.IsList() {
				return value.Bool(list.IsNil())
			}
			return s.fallBack(f, list)
		}
	}
	return nil
}

func inlineArray(c *inlineCall, name string) code {
	s := c.site
	switch count := len(c.args); {
	case count == 2 && (name == "AREF" || name == "SVREF" || name == "CHAR" || name == "ELT"):
		x, y, kind := c.arg(0), c.arg(1), vectorKindFor(name)
		return func(f frame) Value {
			vector, i := x.get(f), y.get(f)
			if _, place := vectorPlace(vector, i, kind); place != nil {
				return *place
			}
			return s.fallBack(f, vector, i)
		}
	case count == 3 && (name == "SETF AREF" || name == "SETF SVREF"):
		v, x, y, kind := c.arg(0), c.arg(1), c.arg(2), vectorKindFor(name[len("SETF "):])
		return func(f frame) Value {
			item, vector, i := v.get(f), x.get(f), y.get(f)
			if a, place := vectorPlace(vector, i, kind); place != nil && a.Admits(item) {
				*place = item
				return item
			}
			return s.fallBack(f, item, vector, i)
		}
	case count == 3 && name == "AREF":
		x, y, z := c.arg(0), c.arg(1), c.arg(2)
		return func(f frame) Value {
			matrix, row, column := x.get(f), y.get(f), z.get(f)
			if _, place := matrixPlace(matrix, row, column); place != nil {
				return *place
			}
			return s.fallBack(f, matrix, row, column)
		}
	case count == 4 && name == "SETF AREF":
		v, x, y, z := c.arg(0), c.arg(1), c.arg(2), c.arg(3)
		return func(f frame) Value {
			item, matrix, row, column := v.get(f), x.get(f), y.get(f), z.get(f)
			if a, place := matrixPlace(matrix, row, column); place != nil && a.Admits(item) {
				*place = item
				return item
			}
			return s.fallBack(f, item, matrix, row, column)
		}
	}
	return nil
}

// elementSet has a bit for each element type that an accessor takes.
type elementSet uint8

func vectorKindFor(accessor string) elementSet {
	switch accessor {
	case "SVREF":
		return 1 << value.AnyElement
	case "CHAR":
		return 1 << value.CharElement
	}
	return ^elementSet(0)
}

func vectorPlace(vector, index Value, kinds elementSet) (*value.Array, *Value) {
	a, ok := vector.AsArray()
	if i := index.Index(); ok && i < uint(len(a.Items)) && a.Shape == nil && kinds>>a.Element&1 != 0 {
		return a, &a.Items[i]
	}
	return nil, nil
}

func matrixPlace(matrix, row, column Value) (*value.Array, *Value) {
	if a, ok := matrix.AsArray(); ok && a.Shape != nil && a.Shape.DisplacedTo == nil {
		if d, i, j := a.Shape.Dimensions, row.Index(), column.Index(); len(d) == 2 && i < uint(d[0]) && j < uint(d[1]) {
			return a, &a.Items[i*uint(d[1])+j]
		}
	}
	return nil, nil
}

func (slot slotAccess) inlineReader(c *inlineCall) code {
	if len(c.args) != 1 {
		return nil
	}
	s, x := c.site, c.arg(0)
	return func(f frame) Value {
		v := x.get(f)
		if instance, ok := v.AsStruct(); ok && instance.Class.Inherits(slot.class) {
			return *instance.Slot(slot.index)
		}
		return s.fallBack(f, v)
	}
}

func (slot slotAccess) inlineWriter(c *inlineCall) code {
	if len(c.args) != 2 {
		return nil
	}
	s, x, y := c.site, c.arg(0), c.arg(1)
	return func(f frame) Value {
		item, v := x.get(f), y.get(f)
		if instance, ok := v.AsStruct(); ok && instance.Class.Inherits(slot.class) {
			*instance.Slot(slot.index) = item
			return item
		}
		return s.fallBack(f, item, v)
	}
}
