package objects

import (
	"slices"
	"strings"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

type constructorSyntax struct {
	name       Value
	lambdaList Value   // Missing if it takes keywords
	given      []Value // the slots that get their values from the lambda list
	unchecked  bool    // it leaves a slot without a value on purpose
	// factory is a function from a builder to the constructor. One that takes
	// only required arguments needs none.
	factory codeIndex
}

// A builder makes instances from the values of certain slots.
type builder struct {
	value.Header
	*structure
	indexes   []int // of each value's field, or -1
	unchecked bool
}

func (*builder) TypeName() string { return "STRUCTURE-BUILDER" }

func (o *objectSystem) installConstructors() {
	in := o.in
	in.Define("(%build builder &rest values)", "", func(args []Value) Value {
		return o.build(value.Must[*builder](args[0], "t"), args[1:])
	})
	in.Define("(%slot-default builder name)", "", func(b, name Value) Value {
		st := value.Must[*builder](b, "t").structure
		if i := st.fieldIndex(name); i >= 0 {
			return o.defaultOf(&st.fields[i])
		}
		return value.Nil
	})
	in.Define("(%make-structure name plist)", "", func(name, plist Value) Value {
		if o.standardName(name) == "RANDOM-STATE" {
			return in.CallLibrary("%restore-random-state", getf(plist, in.Keyword("state")).Or(value.Nil))
		}
		return o.buildFromKeywords(o.namedStructure(name), value.Slice(plist))
	})
}

func (s *structSyntax) parseConstructor(args []Value) {
	c := constructorSyntax{lambdaList: value.Missing}
	if len(args) == 0 {
		args = []Value{s.derive("MAKE-" + value.SymbolName(s.name))}
	}
	if c.name = s.in.Symbol(args[0]).Value(); len(args) > 1 {
		c.lambdaList = args[1]
	}
	s.constructors = append(s.constructors, c)
}

// compileConstructor writes the factory for a constructor with a lambda list.
// Defaults are spelt out in it where possible, so that they can use its parameters.
func (s *structSyntax) compileConstructor(c *constructorSyntax) {
	if c.lambdaList.IsMissing() {
		return
	}
	builder := s.in.Name("%builder")
	own := slices.Concat(s.overrides, s.slots)
	parameters, section := value.Slice(c.lambdaList), ""
	for i, parameter := range parameters {
		if name := s.standardName(parameter); strings.HasPrefix(name, "&") {
			section = name
			continue
		}
		if !parameter.IsCons() {
			parameter = value.List(parameter)
		}
		variable, defaulted := value.Car(parameter), value.Cdr(parameter).IsCons()
		if variable.IsCons() {
			variable = second(variable)
		}
		c.given = append(c.given, s.in.Symbol(variable).Value())
		if supplied := value.Cdr(value.Cdr(parameter)); supplied.IsCons() {
			c.given = append(c.given, value.Car(supplied))
		}
		c.unchecked = c.unchecked || section == "&AUX" && !defaulted
		if !defaulted && (section == "&OPTIONAL" || section == "&KEY") {
			initform := s.form("%slot-default", builder, s.form("quote", variable))
			if k := slices.IndexFunc(own, func(slot slotSyntax) bool { return slot.name == variable }); k >= 0 {
				initform = own[k].initform.Or(initform)
			}
			parameters[i] = value.List(value.Car(parameter), initform)
		}
	}
	call := append([]Value{builder}, c.given...)
	for _, slot := range own {
		if slot.thunk != 0 && !slices.ContainsFunc(c.given, func(name Value) bool { return sameName(name, slot.name) }) {
			c.given, call = append(c.given, slot.name), append(call, slot.initform)
		}
	}
	if section != "" || len(c.given) > len(parameters) {
		c.factory = s.addCode(s.lambda(value.List(builder),
			s.form("%named-lambda", c.name, value.List(parameters...), s.form("%build", call...))))
	}
}

func (s *structSyntax) defineConstructor(st *structure, c constructorSyntax) {
	const doc = "Return a new %s. Slots that are not given take their defaults."
	if c.name.IsNil() {
		return
	}
	o := s.objectSystem
	if c.lambdaList.IsMissing() {
		fn := s.in.NewFunction(c.name, "(make &rest keys)", func(args []Value) Value { return o.buildFromKeywords(st, args) })
		fn.SetSignature(signature(c.name, "&key "+st.slotNames("")))
		s.bind(fn, doc)
		return
	}
	b := &builder{structure: st, unchecked: c.unchecked}
	words := ""
	for _, name := range c.given {
		b.indexes = append(b.indexes, st.fieldIndex(name))
		words += " " + strings.Trim(signature(name, ""), "()&")
	}
	if c.factory == 0 {
		s.defineFunction(c.name, strings.TrimSpace(words), doc, func(args []Value) Value { return o.build(b, args) })
		return
	}
	fn, _ := machine.AsFunction(s.in.Call(s.evaluated(c.factory), value.Of(b)))
	s.bind(fn, doc)
}

func (st *structure) slotNames(prefix string) string {
	var names []string
	for _, f := range st.fields {
		if !f.key.IsMissing() {
			names = append(names, prefix+value.SymbolName(f.name))
		}
	}
	return strings.Join(names, " ")
}

// allocate returns room for an instance's fields, all Missing, and the instance
// if that room is part of it.
func (st *structure) allocate() (instance Value, slots []Value) {
	if st.class != nil {
		s := value.NewStruct(st.class)
		instance, slots = s.Value(), s.Slots()
	} else {
		slots = make([]Value, len(st.fields))
	}
	for i := range slots {
		slots[i] = value.Missing
	}
	return instance, slots
}

func (o *objectSystem) build(b *builder, values []Value) Value {
	instance, slots := b.allocate()
	for i, index := range b.indexes {
		if index >= 0 {
			slots[index] = values[i]
		}
	}
	return o.complete(b.structure, instance, slots, !b.unchecked)
}

func (o *objectSystem) buildFromKeywords(st *structure, args []Value) Value {
	if len(args)%2 != 0 {
		panic(st.wrongKeyword(args[len(args)-1], "the slots of a %v are given in pairs, but %v has no partner"))
	}
	instance, slots := st.allocate()
pairs:
	// Backwards, so that the leftmost of a repeated keyword wins.
	for i := len(args) - 2; i >= 0; i -= 2 {
		for k := range st.fields {
			if st.fields[k].key == args[i] {
				slots[k] = args[i+1]
				continue pairs
			}
		}
		if !o.allowsKey(args, args[i]) {
			panic(st.wrongKeyword(args[i], "a %v has no slot with the keyword %v"))
		}
	}
	return o.complete(st, instance, slots, true)
}

func (st *structure) wrongKeyword(key Value, format string) *value.Fault {
	fault := programError(format, st.name, key)
	if names := st.slotNames(":"); names != "" {
		fault.Hinting("put one of these keywords before each value: %s", names)
	}
	return fault
}

// allowsKey reports whether :ALLOW-OTHER-KEYS, among the pairs, lets an unknown key pass.
func (o *objectSystem) allowsKey(pairs []Value, key Value) bool {
	allow := o.in.Keyword("allow-other-keys")
	return key == allow || getf(value.List(pairs...), allow).IsTrue()
}

func (o *objectSystem) defaultOf(f *field) Value {
	if f.thunk.IsNil() {
		return f.constant
	}
	return o.in.Call(f.thunk)
}

// complete fills the slots that are still Missing with their defaults.
func (o *objectSystem) complete(st *structure, instance Value, slots []Value, checked bool) Value {
	for i := range slots {
		f := &st.fields[i]
		if slots[i].IsMissing() {
			slots[i] = o.defaultOf(f)
		}
		if f.slotType != nil && checked {
			o.checkField(st, f, slots[i])
		}
	}
	switch {
	case st.class != nil:
		return instance
	case st.isList:
		return value.List(slots...)
	}
	vector := value.NewArray(st.vector, len(slots))
	for i, item := range slots {
		if !item.IsNil() || st.vector.Admits(item) {
			vector.Items[i] = vector.Check(item)
		}
	}
	return vector.Value()
}
