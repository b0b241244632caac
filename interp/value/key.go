package value

// TestContents is EQUAL, except that it also looks inside arrays, structures, instances and tables.
// It is no test of Lisp's, so a table that has it must stay out of the user's hands.
const TestContents = TestEqualp + 1

// A contentsKey is EQUAL to the key of any object with the same contents. It refers to its object, and copies nothing.
type contentsKey struct {
	Header
	object Value
	hash   uint64
}

func (*contentsKey) TypeName() string { return "STATE-KEY" }

// KeyOf returns a value that is EQUAL for objects that hold the same. Where EQUAL sees all of an object, it is the object.
func KeyOf(object Value) Value {
	h := hasher{test: TestContents, partsLeft: hashedParts}
	if hash := h.add(hashSeed, object, 0); h.isBeyondEqual {
		return Of(&contentsKey{object: object, hash: hash})
	}
	return object
}

func (k *contentsKey) matches(v Value, depth int) bool {
	other, ok := As[*contentsKey](v)
	c := comparison{test: TestContents}
	return ok && k.hash == other.hash && (k.object == other.object || c.alike(k.object, other.object, depth))
}

// A composite is an Object, such as a game's state, that counts as the same as another if their Contents are EQUAL.
type composite interface{ Contents() Value }

// addContents adds an Object or a float.
func (h *hasher) addContents(sum uint64, v Value, depth int) uint64 {
	switch object := v.Object().(type) {
	case *Instance:
		sum = h.addItems(sum, object.Slots, depth+structureDepth)
	case *Table:
		for key, item := range object.All() { // a sum, since their order does not count
			sum += h.addItems(uint64(object.hash(key)), []Value{item}, depth+structureDepth)
		}
	case composite:
		sum = h.add(sum, object.Contents(), depth)
	default:
		return addAtom(sum, v)
	}
	h.isBeyondEqual = true
	return sum
}
