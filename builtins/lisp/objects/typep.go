package objects

import (
	"gridlisp/builtins/lisp/numbers"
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

func (w *objectSystem) newSite(spec Value) *typeSite {
	return &typeSite{spec: spec, library: w.in.InLibrary()}
}

func (w *objectSystem) holds(site *typeSite, v Value) bool {
	if site.epoch != w.typeEpoch {
		site.test = w.compileType(site.spec, site.library)
		site.epoch = w.typeEpoch
	}
	return site.test(v)
}

func (w *objectSystem) typep(v, spec Value) bool {
	if spec.IsCons() || w.in.InLibrary() {
		return w.compileType(spec, false)(v)
	}
	t := w.namedTests[spec]
	if t == nil {
		t = w.compileType(spec, false)
		if w.namedTests == nil {
			w.namedTests = map[Value]test{}
		}
		w.namedTests[spec] = t
	}
	return t(v)
}

func (w *objectSystem) installTypes() {
	in := w.in
	in.Define("(typep object type &optional environment)", `Return true if OBJECT is of the type TYPE.
  (typep 3 '(integer 0 9)) => T`,
		func(object, spec, _ Value) Value { return value.Bool(w.typep(object, spec)) })
	in.Define("(type-of object)", `Return a type that describes OBJECT closely.
  (type-of 'wall) => SYMBOL`, w.typeOf)
	in.Define("(%type-site type)", "", func(spec Value) Value { return value.Of(w.newSite(spec)) })
	in.Define("(%site-typep object site)", "", func(object, site Value) Value {
		return value.Bool(w.holds(value.Must[*typeSite](site, "t"), object))
	})
	in.Define("(%expand-type type)", "", typeCompiler{objectSystem: w}.expand)
	in.Define("(%record-type name form doc)", "", w.recordType)
	in.Define("(%define-type name expander)", "", func(name, expander Value) Value {
		w.defineType(in.Symbol(name).Value(), typeMeaning, expander)
		return name
	})
}

func (w *objectSystem) typeOf(v Value) Value {
	if s, ok := v.AsStruct(); ok {
		return s.Class.Name
	}
	name := w.in.Name
	largest := value.Fixnum(value.MaxFixnum)
	if n, ok := v.AsFixnum(); ok && n >= 0 {
		if n <= 1 {
			return name("bit")
		}
		return w.form("integer", value.Fixnum(0), largest)
	}
	if a, ok := v.AsArray(); ok {
		return printer.ArrayType(a, w.in.Packages)
	}
	switch object := v.Object().(type) {
	case *value.Instance:
		if w.findClass(object.Class.Name, false) == nil {
			return value.Of(object.Class)
		}
		return object.Class.Name
	case *value.Bignum:
		if object.Int.Sign() > 0 {
			return w.form("integer", numbers.Add(largest, value.Fixnum(1)))
		}
	case *value.Complex:
		if part := w.classOf(object.Real); part == w.single || part == w.double {
			return w.form("complex", part.Name)
		}
		return w.form("complex", name("rational"))
	}
	for _, narrow := range [...]string{"BOOLEAN", "KEYWORD", "STANDARD-CHAR", "COMPILED-FUNCTION"} {
		if !v.IsNil() && asGeneric(v) == nil && (typeCompiler{objectSystem: w}).atomic(narrow)(v) {
			return name(narrow)
		}
	}
	return w.classOf(v).Name
}

// recordType keeps a type's defining form and docstring, for SOURCE and DOC.
func (w *objectSystem) recordType(name, form, doc Value) Value {
	w.in.SetMeaning(name, "type-source", form)
	w.in.SetMeaning(name, "type-doc", doc)
	return name
}
