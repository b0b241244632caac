package value

import (
	"math/big"
	"slices"

	"gridlisp/interp/turns"
)

// Test is one of Lisp's four standard equalities.
type Test uint8

// The tests, from the strictest to the loosest.
const (
	TestEq Test = iota
	TestEql
	TestEqual
	TestEqualp
)

// String returns the name of the test's Lisp function.
func (t Test) String() string { return [...]string{"EQ", "EQL", "EQUAL", "EQUALP"}[t] }

// Holds reports whether a and b are the same under the test.
func (t Test) Holds(a, b Value) bool { return a == b || t != TestEq && t.alike(a, b, 0) }

// alike compares two values that are not EQ.
func (t Test) alike(a, b Value, depth int) bool {
	if t == TestEql {
		return Eql(a, b)
	} else if left := t.quickEqual(a, b, workWorthRemembering); left != undecided {
		return left != different
	}
	c := comparison{test: t}
	return c.alike(a, b, depth)
}

const different, undecided = -1, 0

// haveSameSlots reports whether a and b are structures of one type whose slots are EQ.
func haveSameSlots(a, b Value) bool {
	x, isStruct := a.AsStruct()
	y, isOtherStruct := b.AsStruct()
	return isStruct && isOtherStruct && x.Class == y.Class && slices.Equal(x.Slots(), y.Slots())
}

// quickEqual settles the commonest comparisons: of small trees of fixnums, symbols and points, as
// the states of a search are. If they are alike, it returns how much of the work is left.
func (t Test) quickEqual(a, b Value, work int) int {
	for a != b {
		if !a.IsCons() || !b.IsCons() {
			if BothFixnums(a, b) || a.IsSymbol() || a.IsCons() {
				return different
			} else if t != TestEqual && haveSameSlots(a, b) {
				return work
			}
			return undecided
		}
		x, y := a.KnownCons(), b.KnownCons()
		if work--; work > 0 && x.Car != y.Car {
			if BothFixnums(x.Car, y.Car) {
				return different
			}
			turns.Descend()
			work = t.quickEqual(x.Car, y.Car, work)
		}
		if work <= undecided {
			return work
		}
		a, b = x.Cdr, y.Cdr
	}
	return work
}

// A comparison is one use of EQUAL or EQUALP. It cannot be interrupted, so it
// remembers the pairs that took much work: parts that are shared many times over
// would otherwise take exponential time.
type comparison struct {
	test   Test
	work   int
	proven map[[2]Value]bool
}

const workWorthRemembering = 1 << 12

// Equal is Lisp's EQUAL.
func Equal(a, b Value) bool { return TestEqual.Holds(a, b) }

// Equalp is Lisp's EQUALP.
func Equalp(a, b Value) bool { return TestEqualp.Holds(a, b) }

// keyed is an Object, such as a pathname, that is EQUAL to others with its key.
type keyed interface{ EqualKey() string }

func (c *comparison) alike(a, b Value, depth int) bool {
	if c.proven != nil && c.proven[[2]Value{a, b}] {
		return true
	}
	// Objects that link up into a circle, such as the places of a map, are one state only if they are EQ.
	if depth > hashedDepth && c.test == TestContents && !a.IsCons() {
		return false
	}
	before := c.work
	if !c.alikeAfresh(a, b, Deeper(depth)) {
		return false
	}
	if c.work-before > workWorthRemembering && depth > 0 {
		if c.proven == nil {
			c.proven = map[[2]Value]bool{}
		}
		c.proven[[2]Value{a, b}] = true
	}
	return true
}

func (c *comparison) alikeAfresh(a, b Value, depth int) bool {
	switch a.Kind() {
	case KindCons:
		return c.alikeLists(a, b, depth)
	case KindSymbol:
		return false
	case KindChar:
		x, _ := a.AsChar()
		y, ok := b.AsChar()
		return ok && c.test == TestEqualp && Upcase(x) == Upcase(y)
	case KindStruct:
		x, _ := a.AsStruct()
		y, ok := b.AsStruct()
		return ok && c.test != TestEqual && x.Class == y.Class && c.alikeItems(x.Slots(), y.Slots(), depth)
	case KindArray:
		x, _ := a.AsArray()
		y, ok := b.AsArray()
		return ok && c.alikeArrays(x, y, depth)
	case KindObject:
		if key, ok := As[*contentsKey](a); ok {
			return key.matches(b, depth)
		} else if x, ok := As[*Handle](a); ok && c.test != TestEqual {
			y, ok := As[*Handle](b)
			return ok && c.alike(x.Object, y.Object, depth)
		} else if x, ok := As[keyed](a); ok {
			y, ok := As[keyed](b)
			return ok && x.EqualKey() == y.EqualKey()
		} else if x, ok := As[*Table](a); ok && c.test != TestEqual {
			y, ok := As[*Table](b)
			return ok && c.alikeTables(x, y, depth)
		} else if x, ok := As[*Instance](a); ok && c.test == TestContents {
			y, ok := As[*Instance](b)
			return ok && x.Class == y.Class && c.alikeItems(x.Slots, y.Slots, depth)
		} else if x, ok := As[composite](a); ok && c.test == TestContents {
			y, ok := As[composite](b)
			return ok && Equal(x.Contents(), y.Contents())
		}
	}
	return Eql(a, b) || c.test == TestEqualp && a.IsNumber() && b.IsNumber() && sameNumber(a, b)
}

func (c *comparison) alikeLists(a, b Value, depth int) bool {
	for count := 1; a != b; count++ {
		x, ok := a.AsCons()
		if !ok {
			return c.alike(a, b, depth)
		}
		c.work++
		y, ok := b.AsCons()
		if !ok || x.Car != y.Car && (BothFixnums(x.Car, y.Car) || !c.alike(x.Car, y.Car, depth)) {
			return false
		}
		if count == SuspiciouslyLong && isCircular(a) && isCircular(b) {
			panic(tooDeep())
		}
		a, b = x.Cdr, y.Cdr
	}
	return true
}

func isCircular(list Value) bool {
	_, end := Measure(list)
	return end.IsMissing()
}

// comparedByContent reports whether EQUAL looks inside the array.
func (a *Array) comparedByContent() bool {
	return (a.Element == CharElement || a.Element == BitElement) && a.IsVector()
}

func (c *comparison) alikeArrays(x, y *Array, depth int) bool {
	if c.test == TestEqual {
		c.work += len(x.Items)
		return x.Element == y.Element && x.comparedByContent() && y.IsVector() && slices.Equal(x.Items, y.Items)
	}
	sameShape := x.IsVector() && y.IsVector() || slices.Equal(x.Dimensions(), y.Dimensions())
	return sameShape && c.alikeItems(x.Items, y.Items, depth)
}

func (c *comparison) alikeItems(xs, ys []Value, depth int) bool {
	if c.work += len(xs); len(xs) != len(ys) {
		return false
	}
	for i, x := range xs {
		if x != ys[i] && (BothFixnums(x, ys[i]) || !c.alike(x, ys[i], depth)) {
			return false
		}
	}
	return true
}

func (c *comparison) alikeTables(x, y *Table, depth int) bool {
	if x.test != y.test || x.customName() != y.customName() || x.Len() != y.Len() {
		return false
	}
	for key, mine := range x.All() {
		c.work++
		_, number := y.find(key, y.hash(key), depth)
		if number < 0 {
			return false
		}
		if theirs := y.entries[number].value; mine != theirs && !c.alike(mine, theirs, depth) {
			return false
		}
	}
	return true
}

// sameNumber is Lisp's =.
func sameNumber(a, b Value) bool {
	aReal, aImag := parts(a)
	bReal, bImag := parts(b)
	return sameReal(aReal, bReal) && sameReal(aImag, bImag)
}

func parts(number Value) (re, im Value) {
	if z, ok := As[*Complex](number); ok {
		return z.Real, z.Imag
	}
	return number, Fixnum(0)
}

func sameReal(a, b Value) bool {
	x, aIsFloat := asFloat(a)
	y, bIsFloat := asFloat(b)
	switch {
	case aIsFloat && bIsFloat:
		return x == y
	case aIsFloat:
		return Eql(exactly(x), b)
	case bIsFloat:
		return Eql(a, exactly(y))
	}
	return Eql(a, b)
}

func asFloat(v Value) (float64, bool) {
	if f, ok := v.AsSingle(); ok {
		return float64(f), true
	}
	return v.AsDouble()
}

// exactly returns the rational that f stands for, or NIL if f is not finite.
func exactly(f float64) Value {
	if n := int(f); float64(n) == f && FitsFixnum(n) {
		return Fixnum(n)
	}
	if r := new(big.Rat).SetFloat64(f); r != nil {
		return FromRat(r)
	}
	return Nil
}
