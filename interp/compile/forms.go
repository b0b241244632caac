package compile

import (
	"math"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A specialForm is an operator that the kernel compiles itself.
type specialForm struct {
	name        string
	least, most int // arguments
	usage, doc  string
	analyze     func(c compiler, args []Value) node
	// open takes the place of analyze for a form whose parts stay at top level.
	open func(c compiler, args []Value) (compiler, []Value)
}

func (in *Frontend) defineSpecialForms() {
	const many = math.MaxInt
	define := func(name string, least, most int, usage, doc string, action any) {
		form := &specialForm{name: name, least: least, most: most, usage: "(" + name + " " + usage + ")", doc: doc}
		form.analyze, _ = action.(func(compiler, []Value) node)
		form.open, _ = action.(func(compiler, []Value) (compiler, []Value))
		in.specialForms[machine.DeclareSpecialOperator(in.Interp, name)] = form
	}
	define("quote", 1, 1, "object", "Return OBJECT without evaluating it. 'X is short for (QUOTE X).\n  (quote (+ 1 2)) => (+ 1 2)",
		func(_ compiler, args []Value) node { return constantNode{args[0]} })
	define("if", 2, 3, "test then &optional else", "Evaluate THEN if TEST is true, and otherwise ELSE. Only NIL is false.\n  (if (> 2 1) 'yes 'no) => YES",
		compiler.analyzeIf)
	define("progn", 0, many, "&rest forms", "Evaluate FORMS in order, and return the values of the last.",
		func(c compiler, args []Value) (compiler, []Value) { return c, args })
	define("setq", 0, many, "variable value &rest more", "Give each VARIABLE its VALUE, in order, and return the last.",
		compiler.analyzeSetq)
	define("let", 1, many, "((variable value)...) &body body", "Evaluate all the VALUEs, then BODY with the VARIABLEs bound to them.\n  (let ((x 2) (y 3)) (* x y)) => 6",
		compiler.analyzeLet)
	define("let*", 1, many, "((variable value)...) &body body", "Like LET, but each VALUE sees the variables before it.\n  (let* ((x 2) (y (* x x))) y) => 4",
		compiler.analyzeLetStar)
	define("progv", 2, many, "symbols values &body body", "Evaluate BODY with a list of SYMBOLS bound dynamically to a list of VALUES.",
		compiler.analyzeProgv)
	define("function", 1, 1, "name", "Return the function that NAME or a LAMBDA form stands for. #'F is short for (FUNCTION F).",
		compiler.analyzeFunction)
	define("flet", 1, many, "((name lambda-list &body forms)...) &body body", "Evaluate BODY with local functions, which cannot call one another.\n  (flet ((twice (x) (* 2 x))) (twice 4)) => 8",
		compiler.analyzeFlet)
	define("labels", 1, many, "((name lambda-list &body forms)...) &body body", "Like FLET, but the functions can call themselves and one another.",
		compiler.analyzeLabels)
	define("macrolet", 1, many, "((name lambda-list &body forms)...) &body body", "Evaluate BODY with local macros.",
		compiler.openMacrolet)
	define("symbol-macrolet", 1, many, "((symbol expansion)...) &body body", "Evaluate BODY with each SYMBOL standing for its EXPANSION.",
		compiler.openSymbolMacrolet)
	define("locally", 0, many, "&body body", "Like PROGN, but BODY may start with declarations.", compiler.openLocally)
	define("eval-when", 1, many, "(situation...) &body body", "Evaluate BODY in the situations :EXECUTE, or at the top level of a compiled file :COMPILE-TOPLEVEL and :LOAD-TOPLEVEL.", compiler.openEvalWhen)
	define("the", 2, 2, "type form", "Return the values of FORM, which must be of TYPE.", compiler.analyzeThe)
	define("load-time-value", 1, 2, "form &optional read-only-p", "Evaluate FORM once only, and return that value ever after.",
		compiler.analyzeLoadTimeValue)
	define("block", 1, many, "name &body body", "Evaluate BODY, which RETURN-FROM can leave early.\n  (block early (return-from early 1) 2) => 1",
		compiler.analyzeBlock)
	define("return-from", 1, 2, "name &optional value", "Leave the block or function called NAME, which returns VALUE.",
		compiler.analyzeReturnFrom)
	define("tagbody", 0, many, "&rest tags-and-forms", "Evaluate the forms in order, and return NIL. GO jumps to a tag.",
		compiler.analyzeTagbody)
	define("go", 1, 1, "tag", "Jump to TAG in an enclosing TAGBODY.", compiler.analyzeGo)
	define("catch", 1, many, "tag &body body", "Evaluate BODY, which a THROW to TAG can leave from any depth of calls.",
		compiler.analyzeCatch)
	define("throw", 2, 2, "tag value", "Leave the innermost CATCH of TAG, which returns VALUE.", compiler.analyzeThrow)
	define("unwind-protect", 1, many, "form &body cleanup", "Return the values of FORM, and evaluate CLEANUP however it ends.",
		compiler.analyzeUnwindProtect)
	define("multiple-value-call", 1, many, "function &rest forms", "Call FUNCTION on all the values of all the FORMS.\n  (multiple-value-call #'list (floor 7 2) 0) => (3 1 0)",
		compiler.analyzeMultipleValueCall)
	define("multiple-value-prog1", 1, many, "first &rest forms", "Evaluate FIRST and then FORMS, and return all the values of FIRST.",
		compiler.analyzeMultipleValueProg1)

	// The library gives these macro definitions too, which only MACROEXPAND uses.
	define("%bind-values", 2, many, "(variable...) form &body body", "MULTIPLE-VALUE-BIND.", compiler.analyzeBindValues)
	define("%destructure", 3, many, "name lambda-list form &body body", "DESTRUCTURING-BIND, which blames NAME.", compiler.analyzeDestructure)
	define("%guarded", 0, many, "&body body", "PROGN for the body of a HANDLER-BIND.", compiler.analyzeGuarded)
	define("%named-lambda", 2, many, "name lambda-list &body body", "LAMBDA with a name for backtraces.",
		func(c compiler, args []Value) node {
			return c.analyzeLambda(definition{name: args[0], lambdaList: args[1], body: args[2:]})
		})
	define("%function-lambda", 2, many, "name lambda-list &body body", "The function that DEFUN makes.",
		func(c compiler, args []Value) node {
			return c.analyzeLambda(definition{name: args[0], lambdaList: args[1], body: args[2:], hasBlock: true, ftype: c.proclaimed(args[0], machine.FunctionType)})
		})
	define("%macro-lambda", 2, many, "name lambda-list &body body", "The function that DEFMACRO makes.", compiler.analyzeMacroLambda)
}

func (in *Frontend) specialFormOf(form Value) *specialForm {
	if list, ok := form.AsCons(); ok && in.IsSpecialOperator(list.Car) {
		return in.specialForms[list.Car]
	}
	return nil
}

// SpecialOperatorDoc returns how a special operator is written, and what it does.
func (in *Frontend) SpecialOperatorDoc(name Value) (usage, doc string) {
	if form := in.specialFormOf(value.List(name)); form != nil {
		return form.usage, form.doc
	}
	return "", ""
}

func (s *specialForm) arguments(form Value) []Value {
	if !hasLength(value.Cdr(form), s.least, s.most) {
		fault := malformed("%v has the wrong number of parts", form).Hinting("it is written %s", s.usage)
		if s.name == "if" && !hasLength(form, 0, 4) {
			fault.Hint += "; PROGN makes several forms into one"
		}
		panic(fault)
	}
	return value.Slice(value.Cdr(form))
}

func (s *specialForm) analyzeForm(c compiler, form Value) node {
	if s.open != nil {
		inner, forms := s.open(c, s.arguments(form))
		return inner.sequence(forms)
	}
	if c.in.IsLibraryCall(form) && s.name == "function" {
		return c.functionNamed(form, second(form))
	}
	return s.analyze(c, s.arguments(form))
}
