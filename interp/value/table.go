package value

import "iter"

// Table is a hash table that keeps its keys in order of insertion.
//
// The entries lie in one array, in that order. The index finds them by linear
// probing: each of its slots is zero, or holds an entry's number plus one in
// the bits that the index's mask covers and the entry's hash in the others, so a
// probe seldom looks at a wrong entry. Removing a key leaves a hole among the
// entries, which move only when a new key finds no room after the last.
type Table struct {
	Header
	test    Test
	custom  *CustomTest // outranks test, unless it is nil
	entries []entry
	hashes  []uint32 // of the entries; apart from them, to need no padding
	index   []uint32 // its length is a power of two
	count   int
	first   int // the entries before this one are all holes
}

// An entry whose key is Missing is a hole.
type entry struct{ key, value Value }

const smallestIndex = 8

// NewTable returns an empty table.
func NewTable(test Test) *Table { return &Table{test: test} }

// CustomTest is a user's way to compare keys. Keys that are Same have one Hash.
type CustomTest struct {
	Name Value
	Same func(a, b Value) bool
	Hash func(key Value) Value
}

// NewCustomTable returns an empty table that compares keys in the user's way.
func NewCustomTable(test *CustomTest) *Table { return &Table{custom: test} }

// Custom returns the table's CustomTest, or nil.
func (t *Table) Custom() *CustomTest { return t.custom }

func (t *Table) customName() Value {
	if t.custom == nil {
		return Missing
	}
	return t.custom.Name
}

func (t *Table) hash(key Value) uint32 {
	if t.custom != nil {
		return TestEql.hash(t.custom.Hash(key))
	}
	return t.test.hash(key)
}

func (*Table) TypeName() string { return "HASH-TABLE" }

// Test returns how the table compares keys.
func (t *Table) Test() Test { return t.test }

// Len returns the number of keys.
func (t *Table) Len() int { return t.count }

// Cap returns the number of keys that the table has room for at present.
func (t *Table) Cap() int { return cap(t.entries) }

func (t *Table) mask() uint32 { return uint32(len(t.index) - 1) }

// find returns the key's slot in the index and its entry's number, which is -1 if it has none.
// Depth is how far into a comparison of tables it is called.
func (t *Table) find(key Value, hash uint32, depth int) (slot uint32, number int) {
	if t.count == 0 {
		return 0, -1
	}
	mask := t.mask()
	for slot = hash & mask; t.index[slot] != 0; slot = (slot + 1) & mask {
		if held := t.index[slot]; (held^hash)&^mask == 0 {
			number = int(held&mask) - 1
			if other := t.entries[number].key; key == other || t.test != TestEq && t.test.alike(key, other, depth) ||
				t.custom != nil && t.custom.Same(key, other) {
				return slot, number
			}
		}
	}
	return slot, -1
}

// Get returns the key's value, or NIL and false.
func (t *Table) Get(key Value) (Value, bool) {
	if _, number := t.find(key, t.hash(key), 0); number >= 0 {
		return t.entries[number].value, true
	}
	return Nil, false
}

// Put gives the key a value, and reports whether the key is new.
func (t *Table) Put(key, v Value) bool {
	place, isNew := t.Place(key)
	*place = v
	return isNew
}

// Place returns where the key's value is, until the table next changes. A new key is added, with NIL.
func (t *Table) Place(key Value) (place *Value, isNew bool) {
	hash := t.hash(key)
	_, number := t.find(key, hash, 0)
	if isNew = number < 0; isNew {
		if len(t.entries) == cap(t.entries) {
			t.rebuild()
		}
		number = t.add(entry{key: key}, hash)
		t.count++
	}
	return &t.entries[number].value, isNew
}

// add appends an entry, for which there must be room, and returns its number.
func (t *Table) add(e entry, hash uint32) int {
	mask := t.mask()
	slot := hash & mask
	for t.index[slot] != 0 {
		slot = (slot + 1) & mask
	}
	t.entries, t.hashes = append(t.entries, e), append(t.hashes, hash)
	t.index[slot] = hash&^mask | uint32(len(t.entries))
	return len(t.entries) - 1
}

// rebuild closes the holes, and leaves room for at least as many keys again.
func (t *Table) rebuild() {
	slots := smallestIndex
	for slots/4*3 < 2*t.count {
		slots *= 2
	}
	entries, hashes := t.entries, t.hashes
	t.entries, t.hashes = make([]entry, 0, slots/4*3), make([]uint32, 0, slots/4*3)
	t.index, t.first = make([]uint32, slots), 0
	for i, e := range entries {
		if !e.key.IsMissing() {
			t.add(e, hashes[i])
		}
	}
}

// Remove takes the key out, and reports whether it was there.
func (t *Table) Remove(key Value) bool {
	slot, number := t.find(key, t.hash(key), 0)
	if number < 0 {
		return false
	}
	t.vacate(slot)
	t.entries[number] = entry{key: Missing}
	t.count--
	for t.first < len(t.entries) && t.entries[t.first].key.IsMissing() {
		t.first++
	}
	return true
}

// vacate empties a slot, and moves back the later ones whose probes pass through it.
func (t *Table) vacate(gap uint32) {
	mask := t.mask()
	for slot := (gap + 1) & mask; t.index[slot] != 0; slot = (slot + 1) & mask {
		home := t.hashes[t.index[slot]&mask-1]
		if (slot-home)&mask >= (slot-gap)&mask {
			t.index[gap], gap = t.index[slot], slot
		}
	}
	t.index[gap] = 0
}

// Clear removes every key.
// The table keeps its room unless most of that was unused.
func (t *Table) Clear() {
	empty := Table{Header: t.Header, test: t.test, custom: t.custom}
	if len(t.entries) >= cap(t.entries)/8 {
		clear(t.entries)
		clear(t.index)
		empty.entries, empty.hashes, empty.index = t.entries[:0], t.hashes[:0], t.index
	}
	*t = empty
}

// Next returns the first entry at or after a position, starting from 0, and the
// position to go on from. Between calls, keys may be removed or given new values.
// As in SBCL, the walk ends where the entries did when it began, so a position
// holds that end above the number of the next entry.
func (t *Table) Next(position int) (next int, key, v Value, ok bool) {
	const numberBits = 31
	end := position >> numberBits
	if position == 0 {
		end = len(t.entries)
	}
	for i := max(position&(1<<numberBits-1), t.first); i < min(end, len(t.entries)); i++ {
		if e := t.entries[i]; !e.key.IsMissing() {
			return end<<numberBits | (i + 1), e.key, e.value, true
		}
	}
	return position, Nil, Nil, false
}

// All iterates over the keys and their values as Next does.
func (t *Table) All() iter.Seq2[Value, Value] {
	return func(yield func(Value, Value) bool) {
		next, key, v, ok := t.Next(0)
		for ok && yield(key, v) {
			next, key, v, ok = t.Next(next)
		}
	}
}
