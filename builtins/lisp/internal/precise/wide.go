// Package precise computes elementary functions to the nearest float64.
//
// Go's own are often off in the last digit, and differently on each processor,
// while the C library that SBCL calls nearly always gives the nearest float. The
// functions here work with about twice the digits, and round once at the end.
package precise

import "math"

// wide is the unevaluated sum of a float64 and its rounding error.
type wide struct{ high, low float64 }

var (
	one    = wide{high: 1}
	ln2    = wide{math.Ln2, 2.3190468138462996e-17}
	halfPi = wide{math.Pi / 2, 6.123233995736766e-17}
)

func widen(x float64) wide { return wide{high: x} }

// sum returns a+b exactly.
func sum(a, b float64) wide {
	s := a + b
	fromB := s - a
	return wide{s, (a - (s - fromB)) + (b - fromB)}
}

// product returns a*b exactly.
func product(a, b float64) wide {
	p := float64(a * b) // The conversion keeps the compiler from fusing this with a later addition.
	return wide{p, math.FMA(a, b, -p)}
}

func (a wide) negated() wide { return wide{-a.high, -a.low} }

func (a wide) plus(b wide) wide {
	s := sum(a.high, b.high)
	return sum(s.high, s.low+a.low+b.low)
}

func (a wide) minus(b wide) wide { return a.plus(b.negated()) }

func (a wide) times(b wide) wide {
	p := product(a.high, b.high)
	return sum(p.high, p.low+a.high*b.low+a.low*b.high)
}

func (a wide) over(b wide) wide {
	q := a.high / b.high
	return sum(q, a.minus(b.times(widen(q))).high/b.high)
}

func (a wide) sqrt() wide {
	root := math.Sqrt(a.high)
	if root == 0 {
		return wide{}
	}
	return sum(root, a.minus(product(root, root)).high/(2*root))
}

// series sums first + first·x/d(1) + first·x²/(d(1)·d(2)) + …, whose terms must shrink fast.
func series(first, x wide, divisor func(n int) int) wide {
	total, term := first, first
	for n := 1; math.Abs(term.high) > 0x1p-75*math.Abs(total.high); n++ {
		term = term.times(x).over(widen(float64(divisor(n))))
		total = total.plus(term)
	}
	return total
}
