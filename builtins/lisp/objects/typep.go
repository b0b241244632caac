package objects

import (
	"slices"

	"gridlisp/builtins/lisp/numbers"
	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/printer"
	"gridlisp/interp/value"
)

// A typeSite is a constant type in compiled code. It keeps its test until some
// type is defined.
type typeSite struct {
	value.Header
	spec    Value
	library bool
	epoch   int
	test    test
}

func (*typeSite) TypeName() string { return "TYPE-TEST" }

func (o *objectSystem) newSite(spec Value) *typeSite {
	return &typeSite{spec: spec, library: o.in.InLibrary()}
}

func (o *objectSystem) holds(site *typeSite, v Value) bool {
	if site.epoch != o.typeEpoch {
		site.test = o.compileType(site.spec, site.library)
		site.epoch = o.typeEpoch
	}
	return site.test(v)
}

func (o *objectSystem) typep(v, spec Value) bool {
	if spec.IsCons() || o.in.InLibrary() {
		return o.compileType(spec, false)(v)
	}
	t := o.namedTests[spec]
	if t == nil {
		t = o.compileType(spec, false)

		o.namedTests[spec] = t
	}
	return t(v)
}

func (o *objectSystem) installTypes() {
	in := o.in
	in.Define("(typep object type &optional environment)", `Return true if OBJECT is of the type TYPE.
  (typep 3 '(integer 0 9)) => T`,
		func(object, spec, _ Value) Value { return value.Bool(o.typep(object, spec)) })
	in.Define("(type-of object)", `Return a type that describes OBJECT closely.
  (type-of 'wall) => SYMBOL`, o.typeOf)
	in.Define("(%type-site type)", "", func(spec Value) Value { return value.Of(o.newSite(spec)) })
	in.Define("(%site-typep object site)", "", func(object, site Value) Value { return value.Bool(o.holds(value.Must[*typeSite](site, "t"), object)) })
	in.Define("(%expand-type type)", "", typeCompiler{objectSystem: o}.expand)
	in.Define("(%record-type name form doc)", "", o.recordType)
	in.Define("(%define-type name expander)", "", func(name, expander Value) Value {
		o.defineType(in.Symbol(name).Value(), typeMeaning, expander)
		return name
	})
}

func (o *objectSystem) typeOf(v Value) Value {
	if s, ok := v.AsStruct(); ok {
		return s.Class.Name
	}
	name := o.in.Name
	largest := value.Fixnum(value.MaxFixnum)
	if n, ok := v.AsFixnum(); ok && n >= 0 {
		if n <= 1 {
			return name("bit")
		}
		return o.form("integer", value.Fixnum(0), largest)
	}
	if a, ok := v.AsArray(); ok {
		return printer.ArrayType(a, o.in.Packages)
	}
	switch object := v.Object().(type) {
	case *value.Instance:
		if o.findClass(object.Class.Name, false) == nil {
			return value.Of(object.Class)
		}
		return object.Class.Name
	case *value.Bignum:
		if object.Int.Sign() > 0 {
			return o.form("integer", numbers.Add(largest, value.Fixnum(1)))
		}
	case *value.Complex:
		if part := o.classOf(object.Real); part == o.single || part == o.double {
			return o.form("complex", part.Name)
		}
		return o.form("complex", name("rational"))
	}
	for _, narrow := range [...]string{"BOOLEAN", "KEYWORD", "STANDARD-CHAR", "COMPILED-FUNCTION"} {
		if !v.IsNil() && asGeneric(v) == nil && (typeCompiler{objectSystem: o}).atomic(narrow)(v) {
			return name(narrow)
		}
	}
	return o.classOf(v).Name
}

// recordType keeps a type's defining form and docstring, for SOURCE and DOC.
func (o *objectSystem) recordType(name, form, doc Value) Value {
	o.in.SetMeaning(name, "type-source", form)
	o.in.SetMeaning(name, "type-doc", doc)
	return name
}

// A declaredType is a specifier as the compiler wants it.
type declaredType struct {
	value.Header
	machine.Type
	isKnown bool
	epoch   int
}

func (*declaredType) TypeName() string { return "TYPE-TEST" }

func (o *objectSystem) installDeclaredTypes() {
	known := value.NewTable(value.TestEqual)
	compile.For(o.in).CompileType = func(spec Value) (*machine.Type, bool) {
		entry, _ := known.Get(spec)
		t, ok := value.As[*declaredType](entry)
		if !ok || t.epoch != o.typeEpoch {
			site := &typeSite{spec: spec}
			t = &declaredType{Type: machine.Type{Holds: func(v Value) bool { return o.holds(site, v) }}}
			// A type that is yet to be defined is left to the full test.
			t.isKnown = machine.FaultOf(o.in, func() { o.findMembers(spec, &t.Type) }) == nil
			t.epoch = o.typeEpoch
			known.Put(spec, value.Of(t))
		}
		return &t.Type, t.isKnown
	}
}

// findMembers fills in the members of a type that need no full test. As in SUBTYPEP,
// it has all of a set of values if it has each sample from that set.
func (o *objectSystem) findMembers(spec Value, t *machine.Type) {
	set := &sampleSet{guesses: &predicateValues{}}
	has := typeCompiler{objectSystem: o, sampleSet: set}.compile(spec)
	if len(set.guesses.names) > 0 || set.parts[0] != nil {
		return
	}
	groups, layouts, fixnums := map[bool]uint64{}, map[bool]uint64{}, map[bool][]int{}
	for _, sample := range o.samples(set) {
		isMember := has(sample)
		if n, ok := sample.AsFixnum(); ok {
			fixnums[isMember] = append(fixnums[isMember], n)
		} else if array, ok := sample.AsArray(); ok {
			layouts[isMember] |= 1 << array.Layout()
		} else if other, ok := value.As[*classSample](sample); ok && other.class.Inherits(o.function) {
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
