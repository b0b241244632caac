package evaluation

import (
	"strings"

	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

func isOperator(in *machine.Interp, name Value) bool {
	return !in.FindFunction(name).IsNil() || in.IsSpecialOperator(name) || !in.Meaning(name, machine.Macro).IsNil()
}

func mustFunction(v Value) *machine.Function {
	fn, ok := machine.AsFunction(v)
	if !ok {
		panic(value.TypeError(v, "function"))
	}
	return fn
}

func installFunctionNames(in *machine.Interp) {
	definition := func(name Value) Value {
		if fn := in.FindFunction(name); !fn.IsNil() {
			return fn
		}
		if !isOperator(in, name) {
			return in.Function(in.Mend(in.UndefinedFunction(name), func(v Value) { in.SetFunction(name, in.Function(v).Value()) })).Value()
		}
		return in.NewFunction(name, "(operator &rest arguments)", func([]Value) Value { panic(in.UndefinedFunction(name)) }).Value()
	}
	define := func(function, name Value) Value {
		in.SetFunction(name, mustFunction(function).Value())
		in.SetMeaning(name, "source", value.Nil)
		return function
	}
	in.Define("(fboundp name)", "Return true if NAME is a function, a macro or a special operator.",
		func(name Value) bool { return isOperator(in, name) })
	in.Define("(fdefinition name)", "Return the global function called NAME. SETF replaces it.", definition)
	in.Define("((setf fdefinition) new name)", "Make NEW the function called NAME.", define)
	in.Define("(symbol-function symbol)", "Return the global function called SYMBOL. SETF replaces it.",
		func(symbol Value) Value { return definition(in.Symbol(symbol).Value()) })
	in.Define("((setf symbol-function) new symbol)", "Make NEW the function called SYMBOL.",
		func(function, symbol Value) Value { return define(function, in.Symbol(symbol).Value()) })
	in.Define("(fmakunbound name)", "Remove the function or macro called NAME, and return NAME.", func(name Value) Value {
		if isOperator(in, name) {
			in.SetFunction(name, value.Nil)
			in.SetMeaning(name, "source", value.Nil)
		}
		return name
	})
	in.Define("(function-lambda-expression function)", "Return NIL, T and the name of FUNCTION. SOURCE returns a definition.",
		func(function Value) Value { return in.Values(value.Nil, value.T, mustFunction(function).Name) })
}

func installDefining(in *machine.Interp) {
	kindOf := func(keyword Value) machine.Kind { return machine.Kind(strings.ToLower(value.SymbolName(keyword))) }
	in.Define("(proclaim declaration)", "Make a declaration, such as (SPECIAL *X*) or (TYPE FIXNUM *X*), hold everywhere.", compile.For(in).Proclaim)
	in.Define("(%meaning name kind)", "Return NAME's meaning of that KIND in the present view, or NIL.",
		func(name, kind Value) Value { return in.Meaning(name, kindOf(kind)) })
	in.Define("((setf %meaning) new name kind)", "Give NAME a meaning.", func(meaning, name, kind Value) Value {
		in.SetMeaning(name, kindOf(kind), meaning)
		return meaning
	})
	in.Define("(%library-meaning name kind)", "Return the library's meaning of NAME, or NIL.",
		func(name, kind Value) Value { return in.MeaningIn(in.Cell(name), kindOf(kind), true) })
	in.Define("(%in-library-p)", "Return true while the library's code is loaded or expanded.",
		func() Value { return value.Bool(in.InLibrary()) })
	in.Define("(%define-function name function &optional source)", "Make NAME a function, and return NAME.",
		func(name, function, source Value) Value {
			in.SetFunction(name, mustFunction(function).Value())
			in.SetMeaning(name, "source", source.Or(value.Nil))
			if in.Meaning(name, "traced").IsTrue() {
				in.CallLibrary("%start-tracing", name)
			}
			return name
		})
	in.Define("(%define-macro name function source)", "Make NAME a macro, and return NAME.", func(name, function, source Value) Value {
		in.SetMeaning(name, machine.Macro, mustFunction(function).Value())
		in.SetMeaning(name, "source", source)
		return name
	})
	in.Define("(%function-name-p object)", "Return true if OBJECT is a symbol or (SETF symbol).", in.IsFunctionName)
	in.Define("(%function-doc function)", "Return the docstring of FUNCTION, or NIL.",
		func(function Value) Value { return value.StringOrNil(mustFunction(function).Doc) })
	in.Define("((setf %function-doc) new function)", "Replace the docstring of FUNCTION.", func(doc, function Value) Value {
		mustFunction(function).Doc, _ = doc.AsString()
		return doc
	})
	in.Define("(%operator-doc symbol)", "Return the docstring of a special operator, or NIL.", func(symbol Value) Value {
		_, doc := compile.For(in).SpecialOperatorDoc(symbol)
		return value.StringOrNil(doc)
	})
	in.Define("(%program-error control &rest arguments)", "Signal a PROGRAM-ERROR with a message made by FORMAT.",
		func(args []Value) Value {
			message := in.CallLibrary("format", append([]Value{value.Nil}, args...)...)
			panic(value.Errorf("program-error", "%s", value.MustString(message)))
		})
}
