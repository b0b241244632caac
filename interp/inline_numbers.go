package interp

import "gridlisp/interp/value"

func bothFixnums(a, b Value) (x, y int, ok bool) {
	x, _ = a.AsFixnum()
	y, _ = b.AsFixnum()
	return x, y, (x-value.MinFixnum)|(y-value.MinFixnum) >= 0
}

func inlineArithmetic(c *inlineCall, name string) code {
	count := len(c.args)
	switch {
	case count > 2 && (name == "+" || name == "*"):
		left := &callNode{c.function, c.args[:count-1], c.at}
		return (&callNode{c.function, []node{left, c.args[count-1]}, c.at}).generate(c.g, oneValue)
	case count == 1 && name == "1+":
		return c.addConstant(1)
	case count == 1 && name == "1-":
		return c.addConstant(-1)
	case count == 1 && name == "ABS":
		s, x := c.site, c.arg(0)
		return func(f frame) Value {
			a := x.get(f)
			if n, ok := a.AsFixnum(); ok && n > value.MinFixnum {
				return value.Fixnum(max(n, -n))
			}
			return s.fallBack(f, a)
		}
	case count != 2:
		return nil
	}
	k, isConstant := c.constant(1).AsFixnum()
	switch {
	case name == "+" && isConstant:
		return c.addConstant(k)
	case name == "-" && isConstant:
		return c.addConstant(-k)
	}
	return c.binary(name)
}

func (c *inlineCall) addConstant(k int) code {
	s, x := c.site, c.arg(0)
	var rest []Value
	if len(c.args) == 2 {
		rest = []Value{c.constant(1)}
	}
	return func(f frame) Value {
		a := x.get(f)
		if n, ok := a.AsFixnum(); ok && value.FitsFixnum(n+k) {
			return value.Fixnum(n + k)
		} else if rest == nil {
			return s.fallBack(f, a)
		}
		return s.fallBack(f, a, rest[0])
	}
}

// halfWord bounds factors whose product is sure to be a fixnum.
const halfWord = 1 << 31

func (c *inlineCall) binary(name string) code {
	s := c.site
	switch name {
	case "+":
		x, y := c.arg(0), c.arg(1)
		return func(f frame) Value {
			a, b := x.get(f), y.get(f)
			if m, n, ok := bothFixnums(a, b); ok && value.FitsFixnum(m+n) {
				return value.Fixnum(m + n)
			}
			return s.fallBack(f, a, b)
		}
	case "-":
		x, y := c.arg(0), c.arg(1)
		return func(f frame) Value {
			a, b := x.get(f), y.get(f)
			if m, n, ok := bothFixnums(a, b); ok && value.FitsFixnum(m-n) {
				return value.Fixnum(m - n)
			}
			return s.fallBack(f, a, b)
		}
	case "*":
		x, y := c.arg(0), c.arg(1)
		return func(f frame) Value {
			a, b := x.get(f), y.get(f)
			if m, n, ok := bothFixnums(a, b); ok && max(m, -m, n, -n) < halfWord {
				return value.Fixnum(m * n)
			}
			return s.fallBack(f, a, b)
		}
	case "MIN", "MAX":
		x, y, greatest := c.arg(0), c.arg(1), name == "MAX"
		return func(f frame) Value {
			a, b := x.get(f), y.get(f)
			if m, n, ok := bothFixnums(a, b); !ok {
				return s.fallBack(f, a, b)
			} else if m > n == greatest {
				return a
			}
			return b
		}
	case "MOD", "REM", "FLOOR", "TRUNCATE":
		return c.division(name == "MOD" || name == "REM")
	}
	return nil
}

// division handles the operands for which every kind of rounding down agrees.
func (c *inlineCall) division(remainder bool) code {
	in, s, x, y, both := c.in, c.site, c.arg(0), c.arg(1), c.mode != oneValue
	return func(f frame) Value {
		a, b := x.get(f), y.get(f)
		m, n, ok := bothFixnums(a, b)
		switch {
		case !ok || m < 0 || n <= 0:
			return s.fallBack(f, a, b)
		case remainder:
			return value.Fixnum(m % n)
		case both:
			return in.twoValues(value.Fixnum(m/n), value.Fixnum(m%n))
		}
		return value.Fixnum(m / n)
	}
}

// An ordering has a bit for each outcome of a comparison that makes a test true.
type ordering uint8

const (
	less ordering = 1 << iota
	same
	greater
)

func orderingOf(name string) ordering {
	switch name {
	case "<", "MINUSP":
		return less
	case "<=":
		return less | same
	case "=", "ZEROP":
		return same
	case ">=":
		return same | greater
	case ">", "PLUSP":
		return greater
	case "/=":
		return less | greater
	}
	return 0
}

func (o ordering) holds(m, n int) bool {
	outcome := same
	if m < n {
		outcome = less
	}
	if m > n {
		outcome = greater
	}
	return o&outcome != 0
}

func inlineComparison(c *inlineCall, name string) code {
	s, count, o := c.site, len(c.args), orderingOf(name)
	againstZero := len(name) > len("<=")
	switch {
	case name == "CHAR=" && count == 2:
		x, y := c.arg(0), c.arg(1)
		return func(f frame) Value {
			a, b := x.get(f), y.get(f)
			if a.IsChar() && b.IsChar() {
				return value.Bool(a == b)
			}
			return s.fallBack(f, a, b)
		}
	case o == 0 || againstZero && count != 1:
		return nil
	case againstZero:
		x := c.arg(0)
		return func(f frame) Value {
			a := x.get(f)
			if n, ok := a.AsFixnum(); ok {
				return value.Bool(o.holds(n, 0))
			}
			return s.fallBack(f, a)
		}
	case count == 2:
		return c.compareTwo(o)
	case count == 3 && name != "/=":
		x, y, z := c.arg(0), c.arg(1), c.arg(2)
		return func(f frame) Value {
			low, middle, high := x.get(f), y.get(f), z.get(f)
			l, m, ok := bothFixnums(low, middle)
			if n, alsoOK := high.AsFixnum(); ok && alsoOK {
				return value.Bool(o.holds(l, m) && o.holds(m, n))
			}
			return s.fallBack(f, low, middle, high)
		}
	}
	return nil
}

func (c *inlineCall) compareTwo(o ordering) code {
	s, x := c.site, c.arg(0)
	if k, ok := c.constant(1).AsFixnum(); ok {
		return func(f frame) Value {
			a := x.get(f)
			if n, ok := a.AsFixnum(); ok {
				return value.Bool(o.holds(n, k))
			}
			return s.fallBack(f, a, value.Fixnum(k))
		}
	}
	y := c.arg(1)
	return func(f frame) Value {
		a, b := x.get(f), y.get(f)
		if m, n, ok := bothFixnums(a, b); ok {
			return value.Bool(o.holds(m, n))
		}
		return s.fallBack(f, a, b)
	}
}
