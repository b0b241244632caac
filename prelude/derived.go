package prelude

import (
	"strings"

	"gridlisp/interp"
	"gridlisp/interp/value"
)

// A DEFSTRUCT or DEFCLASS defines functions too, and any of them must load it.

func autoloadAccessor(in *interp.Interp, name value.Value, load func()) {
	in.Autoload(name, interp.LoadOperator, load)
	in.Autoload(value.List(in.Name("setf"), name), interp.LoadOperator, load)
}

func autoloadClass(in *interp.Interp, d definition, load func()) {
	in.Autoload(in.Name(d.name), interp.LoadOther, load)
	for _, option := range []string{":reader ", ":accessor "} {
		for _, rest := range strings.Split(d.text, option)[1:] {
			name, _ := firstWord(rest)
			autoloadAccessor(in, in.Name(name), load)
		}
	}
}

// structureSlots are the slot names of the prelude's structures, inherited ones included.
type structureSlots map[value.Value][]string

// headOf returns the name in (name ...), or in a bare name.
func headOf(spec value.Value) value.Value {
	if spec.IsCons() {
		return value.Car(spec)
	}
	return spec
}

// autoloadStructure relies on an included structure standing earlier in the source.
func autoloadStructure(in *interp.Interp, form value.Value, load func()) {
	known := interp.State[structureSlots](in)
	if *known == nil {
		*known = structureSlots{}
	}
	parts := value.Slice(value.Cdr(form))
	name := headOf(parts[0])
	text := value.SymbolName(name)
	prefix, functions := text+"-", []value.Value{in.Name("make-" + text), in.Name("copy-" + text), in.Name(text + "-p")}
	var slots []string
	for _, option := range optionsOf(parts[0]) {
		var argument value.Value
		if option.IsCons() {
			argument = value.Car(value.Cdr(option))
		}
		switch value.SymbolName(headOf(option)) {
		case "INCLUDE":
			slots = append(slots, (*known)[argument]...)
		case "CONC-NAME":
			if prefix, _ = argument.AsString(); argument.IsSymbol() && !argument.IsNil() {
				prefix = value.SymbolName(argument)
			}
		case "CONSTRUCTOR", "COPIER", "PREDICATE":
			functions = append(functions, argument)
		}
	}
	for _, slot := range parts[1:] {
		if !slot.IsString() {
			slots = append(slots, value.SymbolName(headOf(slot)))
		}
	}
	(*known)[name] = slots
	in.Autoload(name, interp.LoadOther, load)
	for _, function := range functions {
		if !function.IsNil() {
			in.Autoload(function, interp.LoadOperator, load)
		}
	}
	for _, slot := range slots {
		autoloadAccessor(in, in.Name(prefix+slot), load)
	}
}

func optionsOf(spec value.Value) []value.Value {
	if spec.IsCons() {
		return value.Slice(value.Cdr(spec))
	}
	return nil
}
