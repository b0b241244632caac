package objects

import (
	"fmt"
	"slices"
	"strings"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A structure is what one DEFSTRUCT defined. Several may share a class, each
// with defaults of its own.
type structure struct {
	value.Header
	name   Value
	class  *value.Class // nil if its instances are lists or vectors
	isList bool
	vector value.Element
	fields []field
}

func (*structure) TypeName() string { return "STRUCTURE-DESCRIPTION" }

// A field is a slot or, if its key is Missing, a name or gap in a list or vector.
type field struct {
	name, key       Value
	constant, thunk Value // the default; thunk is NIL if it is constant
	readOnly        bool
	slotType        *typeSite
	accessors       []Value // those of the ancestors too
}

func (s *structure) fieldIndex(name Value) int {
	return slices.IndexFunc(s.fields, func(f field) bool { return !f.key.IsMissing() && sameName(f.name, name) })
}

func (o *objectSystem) installStructures() {
	in := o.in
	in.Define("(%expand-defstruct form)", "", func(form Value) Value {
		return o.form("%defstruct", append([]Value{o.form("quote", form)}, o.parseStructure(form).code...)...)
	})
	in.Define("(%defstruct form &rest code)", "", func(args []Value) Value {
		syntax := o.parseStructure(args[0])
		syntax.code = slices.Clone(args[1:])
		syntax.define()
		return o.recordType(syntax.name, args[0], syntax.doc)
	})
	in.Define("(copy-structure structure)", "Return a new structure of the same type as STRUCTURE, with the same values in its slots.", copyStructure)
	o.installConstructors()
}

func copyStructure(v Value) Value {
	old, ok := v.AsStruct()
	if !ok {
		panic(value.TypeError(v, "structure-object").Needs("a structure"))
	}
	fresh := value.NewStruct(old.Class)
	copy(fresh.Slots(), old.Slots())
	return fresh.Value()
}

func (o *objectSystem) namedStructure(name Value) *structure {
	s, ok := value.As[*structure](o.in.Meaning(name, structureMeaning))
	if !ok {
		panic(value.Errorf("error", "there is no structure called %v", name).Hinting("its DEFSTRUCT must come first"))
	}
	return s
}

func (s *structSyntax) evaluated(i codeIndex) Value {
	if i == 0 {
		return value.Nil
	}
	return s.code[i-1]
}

func (s *structSyntax) define() {
	parent := &structure{class: s.structureObject}
	if !s.parent.IsNil() {
		parent = s.namedStructure(s.parent)
		if (parent.class == nil) == s.representation.IsNil() {
			panic(programError("%v cannot include %v, because they do not have the same :TYPE", s.name, s.parent))
		}
	}
	st := &structure{name: s.name, fields: slices.Clone(parent.fields)}
	tagIndex := len(st.fields) + s.offset
	s.layOut(st)
	if s.representation.IsNil() {
		st.class = s.classFor(st, parent.class)
	} else {
		s.chooseRepresentation(st)
	}
	s.defineType(s.name, structureMeaning, value.Of(st))
	if st.class != nil {
		s.in.SetMeaning(s.name, classMeaning, value.Of(st.class))
		s.structures[st.class] = st
		s.definePrinter(st.class)
	}
	for _, constructor := range s.constructors {
		s.defineConstructor(st, constructor)
	}
	s.defineFunction(s.predicate, "object", "Return true if OBJECT is a %s.", func(v Value) Value {
		if st.class == nil {
			place := st.element(v, tagIndex)
			return value.Bool(place != nil && *place == st.name)
		}
		instance, ok := v.AsStruct()
		return value.Bool(ok && instance.Class.Inherits(st.class))
	})
	s.defineFunction(s.copier, "structure", "Return a new %s with the same values in its slots as STRUCTURE.", func(v Value) Value {
		if st.class == nil {
			return s.in.CallLibrary("copy-seq", v)
		}
		return copyStructure(st.mustInstance(v).Value())
	})
	// Last, so that the accessor of a slot called P wins over the predicate.
	for i := range st.fields {
		s.defineAccessors(st, i)
	}
}

func (st *structure) mustInstance(v Value) *value.Struct {
	instance, ok := v.AsStruct()
	if !ok || !instance.Class.Inherits(st.class) {
		panic(st.wrongInstance(v))
	}
	return instance
}

func (st *structure) wrongInstance(v Value) *value.Fault {
	return value.TypeError(v, "structure-object").Needs("a %s", value.SymbolName(st.name)).With("expected-type", st.name)
}

func (s *structSyntax) layOut(st *structure) {
	for _, slot := range s.overrides {
		i := st.fieldIndex(slot.name)
		if i < 0 {
			panic(programError("%v has no slot %v for %v to change", s.parent, slot.name, s.name))
		}
		s.describeField(&st.fields[i], slot)
	}
	if !s.representation.IsNil() {
		s.in.Reserve(100 * float64(s.offset))
		st.fields = append(st.fields, slices.Repeat([]field{{key: value.Missing}}, s.offset)...)
		if s.named {
			st.fields = append(st.fields, field{key: value.Missing, constant: s.name})
		}
	}
	for _, slot := range s.slots {
		if st.fieldIndex(slot.name) >= 0 {
			fault := programError("the structure %v has two slots called %v", s.name, slot.name)
			if !s.parent.IsNil() {
				fault.Hinting("to change an included slot's default, write (:include %v (%v default))",
					s.in.Brief(s.parent), s.in.Brief(slot.name))
			}
			panic(fault)
		}
		f := field{name: slot.name, key: s.in.Packages.Keyword.Intern(value.SymbolName(slot.name)).Value()}
		s.describeField(&f, slot)
		st.fields = append(st.fields, f)
	}
}

func (s *structSyntax) describeField(f *field, slot slotSyntax) {
	if !slot.initform.IsMissing() {
		f.constant, f.thunk = s.constantValue(slot.initform), s.evaluated(slot.thunk)
	}
	if !slot.slotType.IsMissing() {
		f.slotType = s.newSite(slot.slotType)
	}
	f.readOnly = f.readOnly || slot.readOnly
}

// classFor returns the class that the name has, for the user or the library, if
// its parent and slots are the same, and otherwise a new one.
func (s *structSyntax) classFor(st *structure, parent *value.Class) *value.Class {
	names := make([]Value, len(st.fields))
	for i, f := range st.fields {
		names[i] = f.name
	}
	current, library := s.findClass(s.name, false), s.findClass(s.name, true)
	for _, old := range []*value.Class{current, library} {
		if old != nil && old.Kind == value.StructureClass && old.Precedence[1] == parent && slices.EqualFunc(old.SlotNames, names, sameName) {
			return old
		}
	}
	class := &value.Class{Name: s.name, Kind: value.StructureClass, SlotNames: names}
	class.Precedence = append([]*value.Class{class}, parent.Precedence...)
	s.classes = append(s.classes, class)
	if current != nil && current != library {
		s.moveMethods(current, class)
	}
	return class
}

func (s *structSyntax) defineAccessors(st *structure, i int) {
	f := &st.fields[i]
	if f.key.IsMissing() {
		return
	}
	name := s.derive(s.prefix + value.SymbolName(f.name))
	if slices.Contains(f.accessors, name) {
		return
	}
	f.accessors = append(slices.Clip(f.accessors), name)
	writerName := s.form("setf", name)
	var reader, writer *machine.Function
	if st.class != nil {
		reader, writer = machine.SlotReader(s.in, name, st.class, i), machine.SlotWriter(s.in, writerName, st.class, i)
		if f.slotType != nil {
			writer = s.typedWriter(st, i, writerName)
		}
	} else {
		reader, writer = s.sequenceAccessors(st, i, name, writerName)
	}
	if slot := f.name; f.readOnly {
		writer = s.in.NewFunction(writerName, "(writer new structure)", func(_, _ Value) Value {
			panic(value.Errorf("error", "the slot %v of a %v is read-only", slot, st.name))
		})
	}
	s.bind(reader, "Return the "+value.SymbolName(f.name)+" slot of a %s.")
	s.in.SetFunction(writerName, writer.Value())
}

// signature words a call for NewFunction, which needs the name to be one word.
func signature(name Value, parameters string) string {
	text := strings.Join(strings.FieldsFunc(value.SymbolName(name), func(r rune) bool { return r <= ' ' || r == '(' || r == ')' }), "_")
	if text == "" {
		text = "||"
	}
	return strings.ToLower("(" + strings.TrimSpace(text+" "+parameters) + ")")
}

func (s *structSyntax) defineFunction(name Value, parameters, doc string, body any) {
	if !name.IsNil() {
		s.bind(s.in.NewFunction(name, signature(name, parameters), body), doc)
	}
}

// bind defines a function. The library's get a docstring, with %s for the type's name.
func (s *structSyntax) bind(fn *machine.Function, doc string) {
	if s.in.InLibrary() {
		fn.Doc = fmt.Sprintf(doc, value.SymbolName(s.name))
	}
	s.in.SetFunction(fn.Name, fn.Value())
}

// definePrinter adds the PRINT-OBJECT method that the options ask for.
func (s *structSyntax) definePrinter(class *value.Class) {
	printer := s.evaluated(s.printer)
	if printer.IsNil() {
		return
	}
	if printer.IsSymbol() && s.in.InLibrary() {
		printer = s.in.FindLibraryFunction(printer)
	}
	if s.in.InLibrary() && !s.printerTakesDepth {
		class.Summary = summarizer(s.in, class, printer)
	}
	s.addGoMethod(&method{name: s.in.Name("print-object"), direct: func(args []Value) Value {
		if s.printerTakesDepth {
			return s.in.Call(printer, args[0], args[1], s.in.CallLibrary("%print-depth"))
		}
		return s.in.Call(printer, args[0], args[1])
	}}, class, s.top)
}

// summarizer lets messages use a printer of the library's. They never use a program's,
// which may be what has gone wrong.
func summarizer(in *machine.Interp, class *value.Class, printer Value) func(Value) string {
	isBusy := false // a node's state may be the node
	return func(object Value) string {
		if !isBusy {
			isBusy = true
			defer func() { isBusy = false }()
			if text, ok := in.CallLibrary("%printed-by", printer, object).AsString(); ok {
				return text
			}
		}
		return "#<" + value.SymbolName(class.Name) + ">"
	}
}
