package interp

import "gridlisp/interp/value"

type (
	specialForm func()
	inliner     func()
)

func (slotAccess) inlineReader() {}
func (slotAccess) inlineWriter() {}

type compilerState struct {
	libraryMode, currentPackage            *value.Symbol
	setf, lambda, function, allowOtherKeys Value
	preparing                              *Function
}

func (in *Interp) startCompiler() {
	in.setf, in.lambda, in.function = in.Name("setf"), in.Name("lambda"), in.Name("function")
	in.allowOtherKeys = in.Keyword("allow-other-keys")
	in.preparing = &Function{template: &template{thunk: true}}
	in.libraryMode = in.DefineVariable("%*library*", "", value.Nil)
	in.currentPackage = in.DefineVariable("*package*", "The package in which the reader looks names up.", value.Of(in.Packages.User))
}

// Eval evaluates a form and keeps all its values; see Values.
func (in *Interp) Eval(form Value) Value { return in.EvalTopLevel(form, 0) }

// EvalTopLevel is Eval for a form that LOAD or the prompt read at that position:
// one in the shape of a grid evaluates to itself.
func (in *Interp) EvalTopLevel(form Value, at value.Position) Value {
	panic(value.Errorf("error", "the compiler is not written yet"))
}
