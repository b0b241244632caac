package objects

import (
	"slices"

	"gridlisp/interp/value"
)

// structSyntax is a parsed DEFSTRUCT. It is parsed once to expand the macro, which
// only has to evaluate the forms in code, and again with their values at hand.
type structSyntax struct {
	*objectSystem
	name, doc, parent Value
	prefix            string
	copier, predicate Value // NIL for none
	constructors      []constructorSyntax
	slots, overrides  []slotSyntax
	representation    Value // the :TYPE, or NIL
	named             bool
	offset            int
	printer           codeIndex
	printerTakesDepth bool
	code              []Value
}

// A codeIndex counts from 1 into structSyntax.code; 0 is none.
type codeIndex int

type slotSyntax struct {
	name, initform, slotType Value // the last two may be Missing
	readOnly                 bool
	thunk                    codeIndex
}

func (s *structSyntax) addCode(form Value) codeIndex {
	s.code = append(s.code, form)
	return codeIndex(len(s.code))
}

func (s *structSyntax) lambda(parameters, body Value) Value {
	return s.form("function", s.form("lambda", parameters, body))
}

// derive interns a name in the current package.
func (s *structSyntax) derive(name string) Value {
	return value.Must[*value.Package](s.in.Variable("*package*").Binding, "package").Intern(name).Value()
}

func (o *objectSystem) parseStructure(form Value) *structSyntax {
	s := &structSyntax{objectSystem: o, name: second(form), predicate: value.Missing}
	options := value.Nil
	if s.name.IsCons() {
		s.name, options = value.Car(s.name), value.Cdr(s.name)
	}
	if _, ok := s.name.AsSymbol(); !ok {
		panic(programError("DEFSTRUCT needs a symbol as the name, but got %v", s.name))
	}
	name := value.SymbolName(s.name)
	s.prefix, s.copier = name+"-", value.Missing
	for i, slot := range value.Slice(value.Cdr(value.Cdr(form))) {
		if i == 0 && slot.IsString() {
			s.doc = slot
		} else {
			s.slots = append(s.slots, s.parseSlot(slot))
		}
	}
	for _, option := range value.Slice(options) {
		if !option.IsCons() {
			option = value.List(option)
		}
		s.parseOption(value.Car(option), value.Slice(value.Cdr(option)))
	}
	if s.constructors == nil {
		s.parseConstructor(nil)
	}
	if s.copier.IsMissing() {
		s.copier = s.derive("COPY-" + name)
	}
	if !s.representation.IsNil() && !s.named {
		s.predicate = value.Nil
	} else if s.predicate.IsMissing() {
		s.predicate = s.derive(name + "-P")
	}
	for i := range s.constructors {
		s.compileConstructor(&s.constructors[i])
	}
	return s
}

func (s *structSyntax) parseOption(keyword Value, args []Value) {
	first := value.Missing
	if len(args) > 0 {
		first = args[0]
	}
	name := ""
	if keyword.IsKeyword() {
		name = value.SymbolName(keyword)
	}
	switch name {
	case "CONC-NAME":
		s.prefix = ""
		if first.IsTrue() {
			s.prefix = value.MustName(first)
		}
	case "CONSTRUCTOR":
		s.parseConstructor(args)
	case "COPIER":
		s.copier = first
	case "PREDICATE":
		s.predicate = first
	case "INCLUDE":
		s.parent = first.Or(value.Nil)
		for _, slot := range args[min(1, len(args)):] {
			s.overrides = append(s.overrides, s.parseSlot(slot))
		}
	case "TYPE":
		s.representation = first.Or(value.Nil)
	case "NAMED":
		s.named = true
	case "INITIAL-OFFSET":
		s.offset = value.MustIndex(first.Or(value.Nil))
	case "PRINT-FUNCTION", "PRINT-OBJECT":
		if first.IsTrue() {
			// A name is looked up at each call, as its function is often defined later.
			quoting := "function"
			if first.IsSymbol() {
				quoting = "quote"
			}
			s.printer, s.printerTakesDepth = s.addCode(s.form(quoting, first)), name == "PRINT-FUNCTION"
		}
	default:
		panic(programError("DEFSTRUCT has no option %v", keyword).
			Hinting("the slots come after the name, outside its parentheses: (defstruct point x y)"))
	}
}

func (s *structSyntax) parseSlot(spec Value) slotSyntax {
	parts := []Value{spec}
	if spec.IsCons() {
		parts = value.Slice(spec)
	}
	if !parts[0].IsSymbol() || len(parts) > 1 && len(parts)%2 != 0 {
		panic(programError("a slot of DEFSTRUCT is a name or (name default option...), but got %v", spec).
			Hinting("the slots need no parentheses around them all: (defstruct point x y z)"))
	}
	slot := slotSyntax{name: parts[0], initform: value.Missing, slotType: value.Missing}
	if len(parts) == 1 {
		return slot
	}
	slot.initform = parts[1]
	if s.constantValue(slot.initform).IsMissing() {
		slot.thunk = s.addCode(s.lambda(value.Nil, slot.initform))
	}
	for option := range slices.Chunk(parts[2:], 2) {
		switch option[0] {
		case s.in.Keyword("type"):
			slot.slotType = option[1]
		case s.in.Keyword("read-only"):
			slot.readOnly = !option[1].IsNil()
		default:
			panic(programError("the slot %v has the option %v, but DEFSTRUCT knows only :TYPE and :READ-ONLY", slot.name, option[0]))
		}
	}
	return slot
}

// constantValue returns the value of a literal, and Missing for any other form.
func (o *objectSystem) constantValue(form Value) Value {
	switch _, isName := form.AsSymbol(); {
	case form.IsCons() && o.standardName(value.Car(form)) == "QUOTE":
		return second(form)
	case form.IsCons() || isName && !form.IsKeyword():
		return value.Missing
	}
	return form
}

func sameName(a, b Value) bool { return a == b || value.SymbolName(a) == value.SymbolName(b) }
