package objects

import (
	"slices"

	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A declaredType is a specifier as the compiler wants it.
type declaredType struct {
	value.Header
	machine.Type
	isKnown bool
	epoch   int
}

func (*declaredType) TypeName() string { return "TYPE-TEST" }

func (w *objectSystem) installDeclaredTypes() {
	known := value.NewTable(value.TestEqual)
	compile.For(w.in).CompileType = func(spec Value) (*machine.Type, bool) {
		entry, _ := known.Get(spec)
		t, ok := value.As[*declaredType](entry)
		if !ok || t.epoch != w.typeEpoch {
			site := &typeSite{spec: spec}
			t = &declaredType{Type: machine.Type{Holds: func(v Value) bool { return w.holds(site, v) }}}
			// A type that is yet to be defined is left to the full test.
			t.isKnown = machine.FaultOf(w.in, func() { w.findMembers(spec, &t.Type) }) == nil
			t.epoch = w.typeEpoch
			known.Put(spec, value.Of(t))
		}
		return &t.Type, t.isKnown
	}
}

// findMembers fills in the members of a type that need no full test. As in SUBTYPEP,
// it has all of a set of values if it has each sample from that set.
func (w *objectSystem) findMembers(spec Value, t *machine.Type) {
	set := &sampleSet{guesses: &predicateValues{}}
	has := typeCompiler{objectSystem: w, sampleSet: set}.compile(spec)
	if len(set.guesses.names) > 0 || set.parts[0] != nil {
		return
	}
	groups, layouts, fixnums := map[bool]uint64{}, map[bool]uint64{}, map[bool][]int{}
	for _, sample := range w.samples(set) {
		isMember := has(sample)
		if n, ok := sample.AsFixnum(); ok {
			fixnums[isMember] = append(fixnums[isMember], n)
		} else if array, ok := sample.AsArray(); ok {
			layouts[isMember] |= 1 << array.Layout()
		} else if other, ok := value.As[*classSample](sample); ok && other.class.Inherits(w.function) {
			groups[isMember] |= 1 << value.KindFunction
		} else if ok && isMember && t.Class == nil && other.class.Kind == value.StructureClass {
			t.Class = other.class
		}
		groups[isMember] |= 1 << sample.Group()
	}
	t.Groups, t.Layouts = groups[true]&^groups[false]&^(1<<value.KindObject), layouts[true]&^layouts[false]
	if len(fixnums[true]) > 0 {
		low, high := slices.Min(fixnums[true]), value.MaxFixnum
		for _, outside := range fixnums[false] {
			if outside > low {
				high = min(high, outside-1)
			}
		}
		t.Fixnums = machine.NewRange(low, high)
	}
}
