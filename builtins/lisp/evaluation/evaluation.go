// Package evaluation holds the functions that call, evaluate, expand and define
// code, and the primitives on which the prelude builds its defining macros.
package evaluation

import (
	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = value.Value

// Install defines the package's builtins.
func Install(in *machine.Interp) {
	installCalling(in)
	installEquality(in)
	installExpanding(in)
	installFunctionNames(in)
	installDefining(in)
	installBackquote(in)
}

func installCalling(in *machine.Interp) {
	in.Define("(funcall function &rest arguments)", `Call FUNCTION on the ARGUMENTS.
  (funcall #'+ 1 2) => 3`, func(args []Value) Value { return in.TailCall(args[0], args[1:]...) })
	in.Define("(apply function argument &rest more)", `Call FUNCTION on the arguments, of which the last is a list of further ones.
  (apply #'max '(3 9 4)) => 9`, func(args []Value) Value {
		last := len(args) - 1
		spread := append(make([]Value, 0, 8), args[1:last]...)
		for arg := range value.Elements(args[last]) {
			spread = append(spread, arg)
		}
		return in.TailCall(args[0], spread...)
	})
	in.Define("(values &rest objects)", `Return each of the OBJECTS as a value of its own.
  (multiple-value-list (values 1 2)) => (1 2)`, func(objects []Value) Value { return in.Values(objects...) })
	in.Define("(values-list list)", "Return each element of LIST as a value of its own.",
		func(list Value) Value { return in.Values(value.Slice(list)...) })
	in.Define("(eval form)", `Evaluate FORM, which is data, as code.
  (eval (list '+ 1 2)) => 3`, compile.For(in).Eval)
	in.Define("(identity object)", "Return OBJECT.", func(object Value) Value { return object })
	in.Define("(functionp object)", "Return true if OBJECT is a function.", Value.IsCallable)

	in.Define("(compiled-function-p object)", `Return true if OBJECT is a function, since every one is compiled.
  (compiled-function-p #'car) => T`, Value.IsCallable)

	const mostArguments = 1 << 30
	in.DefineConstant("call-arguments-limit", "A call takes fewer arguments than this.", value.Fixnum(mostArguments))
	in.DefineConstant("lambda-parameters-limit", "A function has fewer parameters than this.", value.Fixnum(mostArguments))
	in.DefineConstant("multiple-values-limit", "A form returns fewer values than this.", value.Fixnum(mostArguments))
}

func installEquality(in *machine.Interp) {
	in.Define("(not x)", `Return T if X is NIL, and otherwise NIL.
  (not nil) => T`, Value.IsNil)
	in.Define("(eq x y)", `Return true if X and Y are the very same object. Use it for symbols.
  (eq 'a 'a) => T
  (eq (list 1) (list 1)) => NIL`, func(x, y Value) bool { return x == y })
	in.Define("(eql x y)", `Return true if X and Y are EQ, or are numbers of the same type and value.
  (eql 2 2) => T
  (eql 2 2.0) => NIL`, value.Eql)
}

func installExpanding(in *machine.Interp) {
	in.Define("(macroexpand-1 form &optional environment)", `Return what FORM expands into if it calls a macro, and whether it does.
  (macroexpand-1 '(when ready (go-on))) => (IF READY (GO-ON))`, func(form, environment Value) Value {
		expansion, expanded := compile.For(in).Macroexpand1(form, environment)
		return in.Values(expansion, value.Bool(expanded))
	})
	in.Define("(macroexpand form &optional environment)", "Like MACROEXPAND-1, but goes on until the result is no macro call.",
		func(form, environment Value) Value {
			for depth := 0; ; depth = value.Deeper(depth) {
				expansion, expanded := compile.For(in).Macroexpand1(form, environment)
				if !expanded {
					return in.Values(form, value.Bool(depth > 0))
				}
				form = expansion
			}
		})
	in.Define("(macro-function symbol &optional environment)", "Return the function that expands the macro SYMBOL, or NIL.",
		func(symbol, environment Value) Value {
			return compile.For(in).MacroFunction(in.Symbol(symbol).Value(), environment)
		})
	in.Define("((setf macro-function) new symbol &optional environment)", "Make SYMBOL a macro that the function NEW expands.",
		func(function, symbol, _ Value) Value {
			in.SetMeaning(in.Symbol(symbol).Value(), machine.Macro, in.Function(function).Value())
			return function
		})
	in.Define("(compiler-macro-function name &optional environment)", "Return the compiler macro of NAME, or NIL.",
		func(name, _ Value) Value { return in.Meaning(name, machine.CompilerMacro) })
	in.Define("((setf compiler-macro-function) new name &optional environment)", "Make NEW the compiler macro of NAME.",
		func(function, name, _ Value) Value {
			in.SetMeaning(name, machine.CompilerMacro, function)
			return function
		})
	in.Define("(special-operator-p symbol)", "Return true if SYMBOL is built into the evaluator, as IF and LET are.",
		func(symbol Value) bool {
			// To a program, the kernel's private operators are macros.
			return in.Symbol(symbol).Home == in.Packages.Lisp && in.IsSpecialOperator(symbol)
		})
	in.Define("(constantp form &optional environment)", "Return true if FORM is sure to have the same value every time.",
		func(form, _ Value) Value {
			if form.IsSymbol() {
				return value.Bool(in.VariableOf(form).Is(value.Constant))
			}
			return value.Bool(!form.IsCons() || value.Car(form) == in.Name("quote"))
		})
	in.Define("(%setf-expander place environment)", "Return the function that expands PLACE, or NIL.", compile.For(in).SetfExpander)
	in.Define("(%library-call form)", "Return FORM, marked to keep the library's meaning of its operator.", compile.For(in).MarkLibraryCall)
	in.Define("(%library-call-p form)", "Return true if FORM is marked.", compile.For(in).IsLibraryCall)
	in.Define("(%fitting-list list pattern name)", "Return LIST, which must fit the PATTERN of the operator NAME.", compile.For(in).FittingList)
	in.Define("(%parse-body body &optional docp)", "Return the forms of BODY, its declarations, and its docstring or NIL.",
		func(body, allowDoc Value) Value { return in.Values(compile.For(in).ParseBody(body, allowDoc.IsTrue())) })
}
