package printer

import (
	"strings"

	"gridlisp/interp/value"
)

// A style writes one part of a form.
type style = func(value.Value)

// code lays a list out as Lisp is written, and reports whether it looks like code.
func (p *Printer) code(form *Items) bool {
	operator := p.Packages.Symbol(value.Car(form.rest))
	name := operator.Name
	if operator.Home != p.Packages.Lisp && operator.Home != p.Packages.Library {
		name = ""
	}
	switch name {
	case "DEFUN", "DEFMACRO", "DEFTYPE", "DEFGENERIC", "DEFSETF", "DEFINE-COMPILER-MACRO",
		"DEFINE-MODIFY-MACRO", "DEFINE-SETF-EXPANDER", "DEFSTRATEGY", "DEFMETHOD":
		p.definition(form)
	case "LAMBDA":
		p.withBody(form, Linear, p.lambdaList)
	case "BLOCK", "CATCH", "WHEN", "UNLESS", "EVAL-WHEN", "PROG1", "MULTIPLE-VALUE-PROG1", "MULTIPLE-VALUE-CALL",
		"UNWIND-PROTECT", "RETURN-FROM", "THROW", "DEFSTRUCT", "DEFPACKAGE", "DEFVAR", "DEFPARAMETER", "DEFCONSTANT",
		"HANDLER-CASE", "HANDLER-BIND", "RESTART-CASE", "WITH-OPEN-FILE", "WITH-OPEN-STREAM", "WITH-OUTPUT-TO-STRING",
		"WITH-INPUT-FROM-STRING", "PRINT-UNREADABLE-OBJECT", "PPRINT-LOGICAL-BLOCK":
		p.withBody(form, Linear, p.Print)
	case "DOLIST", "DOTIMES", "DO-SYMBOLS", "DO-EXTERNAL-SYMBOLS", "DO-ALL-SYMBOLS", "WALK":
		p.withBody(form, Mandatory, p.data)
	case "MULTIPLE-VALUE-BIND", "DESTRUCTURING-BIND", "WITH-SLOTS", "WITH-ACCESSORS":
		p.binder(form)
	case "DEFCLASS", "DEFINE-CONDITION":
		p.withBody(form, Linear, p.Print, p.data)
	case "LET", "LET*", "SYMBOL-MACROLET", "PROG", "PROG*":
		p.withBindings(form, p.listOf(Linear, p.nameOrList(Linear)))
	case "FLET", "LABELS", "MACROLET":
		p.withBindings(form, p.listOf(Linear, p.listWith(p.localFunction)))
	case "PROGN", "LOCALLY":
		form.all(Linear, p.Print)
	case "IF":
		p.aligned(form, Mandatory, p.Print)
	case "COND":
		p.aligned(form, Linear, p.listOf(Linear, p.Print))
	case "CASE", "ECASE", "CCASE", "TYPECASE", "ETYPECASE", "CTYPECASE":
		p.head(form, p.Print)
		p.body(form, Linear, p.listOf(Linear, p.Print))
	case "SETQ", "SETF", "PSETQ", "PSETF":
		p.assignment(form)
	case "DO", "DO*":
		p.do(form)
	case "TAGBODY":
		form.next(p.Print)
		p.statements(form)
	case "LOOP":
		p.loop(form)
	default:
		if p.Host == nil || !p.Host.IsOperator(operator.Value()) {
			return false
		}
		p.call(form)
	}
	return true
}

// call is (f a b c), filled under its first argument.
func (p *Printer) call(form *Items) {
	if form.next(p.Print) {
		p.space(Fill)
		p.Indent(FromHere, 0)
		form.all(Fill, p.Print)
	}
}

// aligned puts every argument under the first.
func (p *Printer) aligned(form *Items, kind Break, each style) {
	if form.next(p.Print) {
		p.write(" ")
		p.Indent(FromHere, 0)
		form.all(kind, each)
	}
}

// body writes the rest of a form two columns in from its parenthesis.
func (p *Printer) body(form *Items, first Break, each style) {
	if !form.rest.IsNil() {
		p.Indent(FromBlock, 1)
		p.space(first)
		form.all(Linear, each)
	}
}

// head writes an operator and the arguments that come before its body.
func (p *Printer) head(form *Items, arguments ...style) {
	more := form.next(p.Print)
	p.Indent(FromBlock, 3)
	for i := 0; more && i < len(arguments); i++ {
		p.space(Fill)
		more = form.next(arguments[i])
	}
}

func (p *Printer) withBody(form *Items, first Break, arguments ...style) {
	p.head(form, arguments...)
	p.body(form, first, p.Print)
}

func (p *Printer) withBindings(form *Items, bindings style) {
	if form.next(p.Print) {
		p.space(Miser)
		form.next(bindings)
		p.body(form, Mandatory, p.Print)
	}
}

// nameOrList returns the style of a binding or a parameter, where NIL is a name and not ().
func (p *Printer) nameOrList(kind Break) style {
	return func(v value.Value) {
		if v.IsCons() {
			p.listOf(kind, p.Print)(v)
		} else {
			p.Print(v)
		}
	}
}

func (p *Printer) localFunction(definition *Items) { p.withBody(definition, Mandatory, p.lambdaList) }

// binder is (multiple-value-bind variables form body…).
func (p *Printer) binder(form *Items) {
	p.head(form, p.lambdaList)
	if !form.rest.IsNil() {
		p.space(Linear)
		form.next(p.Print)
	}
	p.body(form, Linear, p.Print)
}

// definition is (defun name qualifier… lambda-list body…).
func (p *Printer) definition(form *Items) {
	if !form.next(p.Print) {
		return
	}
	p.space(Miser)
	p.Indent(FromHere, 0)
	for more := form.next(p.Print); more; more = form.next(p.Print) {
		p.space(Fill)
		if !form.rest.IsCons() || value.Car(form.rest).IsList() {
			form.next(p.lambdaList)
			break
		}
	}
	p.body(form, Linear, p.Print)
}

func (p *Printer) lambdaList(v value.Value) { p.listOf(Fill, p.nameOrList(Fill))(v) }

// assignment puts each place, with its value, on a line of its own.
func (p *Printer) assignment(form *Items) {
	if !form.next(p.Print) {
		return
	}
	p.space(Miser)
	for p.Indent(FromHere, 2); form.next(p.Print); p.Indent(FromHere, 2) {
		p.space(Fill)
		if !form.next(p.Print) {
			return
		}
		p.Indent(FromBlock, len("SETQ "))
		p.space(Mandatory)
	}
}

func (p *Printer) do(form *Items) {
	if !form.next(p.Print) {
		return
	}
	p.write(" ")
	p.Indent(FromHere, 0)
	if form.next(p.listOf(Mandatory, p.nameOrList(Fill))) {
		p.space(Linear)
		form.next(p.listOf(Linear, p.Print))
	}
	p.statements(form)
}

// statements writes the body of a TAGBODY, whose tags stand out to the left.
func (p *Printer) statements(form *Items) {
	for more := !form.rest.IsNil(); more; more = form.next(p.Print) {
		if p.Indent(FromBlock, 0); form.rest.IsCons() && value.Car(form.rest).IsCons() {
			p.Indent(FromBlock, 1)
		}
		p.space(Linear)
	}
}

// clauseWords are the LOOP keywords that start a line.
const clauseWords = " FOR AS WITH AND REPEAT WHILE UNTIL ALWAYS NEVER THEREIS DO DOING COLLECT COLLECTING APPEND" +
	" APPENDING NCONC NCONCING COUNT COUNTING SUM SUMMING MAXIMIZE MAXIMIZING MINIMIZE MINIMIZING IF WHEN UNLESS" +
	" ELSE END INITIALLY FINALLY RETURN "

func (p *Printer) loop(form *Items) {
	if rest, ok := value.Cdr(form.rest).AsCons(); !ok || !rest.Car.IsSymbol() {
		p.call(form)
		return
	}
	form.next(p.Print)
	p.write(" ")
	p.Indent(FromHere, 0)
	for previous := value.Car(form.rest); form.next(p.Print); {
		next := value.Nil
		if c, ok := form.rest.AsCons(); ok {
			next = c.Car
		}
		switch {
		case isClauseWord(next) && !isClauseWord(previous):
			p.space(Mandatory)
		case next.IsCons() && previous.IsCons():
			p.space(Mandatory)
			p.write("   ")
		default:
			p.write(" ")
		}
		previous = next
	}
}

func isClauseWord(v value.Value) bool {
	return v.IsSymbol() && strings.Contains(clauseWords, " "+value.SymbolName(v)+" ")
}
