package value

// testContents is EQUAL, except that it also looks inside arrays, structures, instances and tables.
const testContents = TestEqualp + 1

// A contentsKey is EQUAL to the key of any object with the same contents. It refers to its object, and copies nothing.
type contentsKey struct {
	Header
	object Value
	hash   uint64
}

func (*contentsKey) TypeName() string { return "STATE-KEY" }

// KeyOf returns a value that is EQUAL for objects that hold the same. Where EQUAL sees all of an object, it is the object.
func KeyOf(object Value) Value {
	h := hasher{test: testContents, partsLeft: hashedParts}
	if hash := h.add(hashSeed, object, 0); h.isBeyondEqual {
		return Of(&contentsKey{object: object, hash: hash})
	}
	return object
}

func (k *contentsKey) matches(v Value, depth int) bool {
	other, ok := As[*contentsKey](v)
	c := comparison{test: testContents}
	return ok && k.hash == other.hash && (k.object == other.object || c.alike(k.object, other.object, depth))
}

// slotsOf returns the class and the slots of a structure or an instance, or no class.
func slotsOf(v Value) (*Class, []Value) {
	if s, ok := v.AsStruct(); ok {
		return s.Class, s.Slots()
	} else if instance, ok := As[*Instance](v); ok {
		return instance.Class, instance.Slots
	}
	return nil, nil
}

// sameContents compares what is no list or array. Objects that link up into a circle are the same only if they are EQ.
func (c *comparison) sameContents(a, b Value, depth int) bool {
	if depth > hashedDepth {
		return false
	} else if class, slots := slotsOf(a); class != nil {
		c.work += len(slots)
		otherClass, others := slotsOf(b)
		return class == otherClass && c.equalpItems(slots, others, depth)
	}
	x, isTable := As[*Table](a)
	y, areTables := As[*Table](b)
	return Eql(a, b) || isTable && areTables && c.equalpTables(x, y, depth)
}

// addContents adds what is no list or array.
func (h *hasher) addContents(sum uint64, v Value, depth int) uint64 {
	if class, slots := slotsOf(v); class != nil {
		h.isBeyondEqual = true
		return h.addItems(sum, slots, depth+structureDepth)
	}
	table, ok := As[*Table](v)
	if !ok {
		return addAtom(sum, v)
	}
	h.isBeyondEqual = true
	for key, item := range table.All() { // a sum, since their order does not count
		sum += h.addItems(uint64(table.hash(key)), []Value{item}, depth+structureDepth)
	}
	return sum
}
