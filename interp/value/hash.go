package value

import (
	"math"
	"math/big"
	"math/bits"
)

// A hash covers the whole key, so that boards that differ in one cell do not
// collide. These bounds lie beyond any ordinary key; they make hashing a
// circular one end.
const (
	hashedParts = 1 << 20
	hashedDepth = 1000
	// A structure counts as this many levels, since structures often link up into graphs.
	structureDepth = hashedDepth / 6
)

// Words that mark where a compound key's parts begin and end.
const (
	hashSeed = 0x243F6A8885A308D3 + iota
	listMark
	arrayMark
)

// mix folds a word into a hash.
func mix(hash, word uint64) uint64 {
	const golden = 0x9E3779B97F4A7C15
	high, low := bits.Mul64(hash^word, golden)
	return high ^ low
}

// hash returns a number that is the same for keys that pass the test.
func (t Test) hash(key Value) uint32 {
	sum := mix(hashSeed, key.Bits())
	if t == TestEql && key.MayBeBoxedNumber() {
		sum = addAtom(hashSeed, key)
	} else if t > TestEql && !key.IsFixnum() {
		h := hasher{test: t, partsLeft: hashedParts}
		sum = h.add(hashSeed, key, 0)
	}
	return uint32(mix(sum, 0))
}

// Sxhash is Lisp's SXHASH: a hash for EQUAL that is the same in every process.
func Sxhash(key Value) int {
	h := hasher{test: TestEqual, partsLeft: hashedParts, symbolsByName: true}
	return int(h.add(hashSeed, key, 0) & MaxFixnum)
}

func (v Value) isImmediate() bool { return v.Bits()&topMask != 0 }

type hasher struct {
	test          Test
	partsLeft     int
	symbolsByName bool
	isBeyondEqual bool // it has looked inside something that EQUAL does not
}

func (h *hasher) add(sum uint64, v Value, depth int) uint64 {
	if s, ok := v.AsStruct(); ok && h.test != TestEqual {
		h.isBeyondEqual = true
		return h.addItems(sum^s.Class.Name.Bits(), s.Slots(), depth+structureDepth)
	} else if v.IsCons() {
		return h.addList(sum, v, depth+1)
	} else if _, isSingle := v.AsSingle(); isSingle || v.MayBeBoxedNumber() {
		return h.addOther(sum, v, depth)
	} else if a, ok := v.AsArray(); ok && (h.test != TestEqual || a.comparedByContent()) {
		h.isBeyondEqual = h.isBeyondEqual || !a.comparedByContent()
		return h.addItems(sum, a.Items, depth+1)
	} else if r, ok := v.AsChar(); ok && h.test == TestEqualp {
		return mix(sum, uint64(Upcase(r)))
	} else if s, ok := v.AsSymbol(); ok && h.symbolsByName {
		return addText(sum, s.Name)
	}
	return mix(sum, v.Bits())
}

// A pair is a structure of two slots. Lists of points are the commonest states, so they are hashed without a call.
type pair struct {
	Struct
	x, y Value
}

func (h *hasher) addList(sum uint64, list Value, depth int) uint64 {
	sum = mix(sum, listMark)
	for count := 0; depth < hashedDepth && h.partsLeft > 0; count++ {
		c, ok := list.AsCons()
		if !ok {
			return h.add(sum, list, depth)
		} else if count == hashedDepth && isCircular(list) {
			break
		}
		h.partsLeft--
		if list = c.Cdr; c.Car.IsFixnum() {
			sum = mix(sum, c.Car.Bits())
		} else if p, ok := StructAs[pair](c.Car); ok && h.test == TestContents && BothFixnums(p.x, p.y) {
			sum, h.isBeyondEqual = mix(mix(sum, p.x.Bits()), p.y.Bits()), true
		} else {
			sum = h.add(sum, c.Car, depth)
		}
	}
	return sum
}

func (h *hasher) addItems(sum uint64, items []Value, depth int) uint64 {
	if depth >= hashedDepth || h.partsLeft <= 0 {
		return sum
	}
	h.partsLeft -= len(items)
	for _, item := range items {
		if item.IsFixnum() || item.IsNil() || item.IsChar() && h.test != TestEqualp {
			sum = mix(sum, item.Bits())
		} else {
			sum = h.add(sum, item, depth)
		}
	}
	return mix(sum, arrayMark)
}

// addOther adds an Object or a float.
func (h *hasher) addOther(sum uint64, v Value, depth int) uint64 {
	if key, ok := As[*contentsKey](v); ok {
		return mix(sum, key.hash)
	} else if handle, ok := As[*Handle](v); ok && h.test != TestEqual {
		return h.add(sum, handle.Object, depth)
	} else if object, ok := As[keyed](v); ok {
		return addText(sum, object.EqualKey())
	} else if h.test == TestContents {
		return h.addContents(sum, v, depth)
	} else if table, ok := As[*Table](v); ok && h.test == TestEqualp {
		return mix(sum, uint64(table.Len()))
	} else if h.test == TestEqual || !v.IsNumber() {
		return addAtom(sum, v)
	}
	re, im := parts(v)
	if sum = addReal(sum, re); sameReal(im, Fixnum(0)) {
		return sum
	}
	return addReal(sum, im)
}

// addReal adds a real number by its value, whatever its type.
func addReal(sum uint64, v Value) uint64 {
	f, isFloat := asFloat(v)
	if isFloat && f == math.Trunc(f) {
		return addAtom(sum, exactly(f))
	}
	if ratio, ok := As[*Ratio](v); ok {
		f, isFloat = ratio.Rat.Float64()
	}
	if isFloat {
		return mix(sum, math.Float64bits(f))
	}
	return addAtom(sum, v)
}

// addAtom adds a value as EQL sees it.
func addAtom(sum uint64, v Value) uint64 {
	if f, ok := v.AsDouble(); ok {
		return mix(sum, math.Float64bits(f))
	}
	switch number := v.Object().(type) {
	case *Bignum:
		return addBig(sum, number.Int)
	case *Ratio:
		return addBig(addBig(sum, number.Rat.Num()), number.Rat.Denom())
	case *Complex:
		return addAtom(addAtom(sum, number.Real), number.Imag)
	}
	return mix(sum, v.Bits())
}

func addBig(sum uint64, n *big.Int) uint64 {
	for _, word := range n.Bits() {
		sum = mix(sum, uint64(word))
	}
	return mix(sum, uint64(n.Sign()))
}

func addText(sum uint64, text string) uint64 {
	for _, r := range text {
		sum = mix(sum, uint64(r))
	}
	return sum
}
