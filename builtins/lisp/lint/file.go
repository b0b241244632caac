package lint

import (
	"regexp"
	"slices"
	"strings"

	"gridlisp/builtins/lisp/syntax"
	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A Text is a program, with the name that messages call it by.
type Text struct{ Name, Text string }

// The operators whose top-level calls are evaluated, beside the library's definers.
var (
	loaders  = strings.Fields("LOAD REQUIRE QUICKLOAD LOAD-SYSTEM LOAD-ASD OPERATE OOS")
	settings = strings.Fields(`IN-PACKAGE MAKE-PACKAGE USE-PACKAGE EXPORT IMPORT SHADOW SHADOWING-IMPORT PROVIDE DECLAIM PROCLAIM
		ADD-PACKAGE-LOCAL-NICKNAME SET-MACRO-CHARACTER SET-DISPATCH-MACRO-CHARACTER MAKE-DISPATCH-MACRO-CHARACTER SET-SYNTAX-FROM-CHAR`)
	// plainDefiners define no more than the name that follows them.
	plainDefiners = strings.Fields("DEFUN DEFGENERIC DEFMETHOD DEFVAR DEFPARAMETER DEFCONSTANT DEFSTRATEGY DEFTEST")
	// loadVariables are the variables that a top-level SETF or PUSH may change.
	loadVariables = strings.Fields("*FEATURES* *READTABLE* *READ-DEFAULT-FLOAT-FORMAT* *CENTRAL-REGISTRY*")
)

// DryRun returns the mistakes in some texts, which make one program. It evaluates their definitions
// and little else, so the interpreter is good for nothing afterwards. It belongs inside a Run.
func DryRun(in *machine.Interp, texts ...Text) []Warning {
	c := newLinter(in)
	sources := map[int]bool{}
	c.review(func(form Value, at value.Position) Value {
		if slices.ContainsFunc(texts, func(t Text) bool { return t.Name == in.Sources.SourceOf(at).Name }) {
			sources[at.Source()] = true
		}
		c.compiler.DryRun(form, at, c.recordDryRun, c.isNeeded)
		return value.Nil
	})
	var unreadable []Warning
	for _, t := range texts {
		if failure := machine.ErrorOf(in, func() { syntax.LoadText(in, t.Name, t.Text) }); failure != nil {
			if c.allowForUnread(t.Text, failure); !c.lacksDefinition(failure) {
				unreadable = append(unreadable, unreadableText(t, failure))
			}
		}
	}
	c.candidates = slices.DeleteFunc(c.candidates, func(n candidate) bool { return !sources[n.At.Source()] })
	return append(c.locate(c.judgeAll(true)), unreadable...)
}

// compileTime are the operators whose top-level forms COMPILE-FILE evaluates, beside those that begin with DEFINE-.
var compileTime = strings.Fields("DEFMACRO DEFSETF DEFTYPE DEFSTRUCT DEFCLASS DEFCONSTANT DEFPACKAGE IN-PACKAGE DECLAIM")

// compileFile reads and reviews a file, and keeps its forms for the LOAD of output.
func (l *Linter) compileFile(source, output, format Value) Value {
	isNeeded := func(form Value) bool {
		operator := l.operatorOf(form)
		if slices.Contains([]string{"DEFVAR", "DEFPARAMETER"}, operator) && second(form).IsSymbol() {
			l.in.CallLibrary("proclaim", value.List(l.in.Name("special"), second(form)))
		}
		return slices.Contains(compileTime, operator) || strings.HasPrefix(operator, "DEFINE-")
	}
	unreadable := syntax.Compile(l.in, source, output, format, func(form Value, at value.Position) {
		l.compiler.DryRun(form, at, l.recordDryRun, isNeeded)
	})
	l.unsure = l.unsure || unreadable != nil
	mistakes := value.ListOf(l.judgeAll(false), func(f finding) Value {
		f.message = l.in.Sources.PlaceOf(f.at).String() + ": " + f.message
		return f.asList()
	})
	if unreadable != nil {
		mistakes = value.NewCons(finding{message: unreadable.Error()}.asList(), mistakes)
	}
	return l.in.Values(value.Bool(unreadable == nil), mistakes)
}

// allowForUnread keeps quiet about what a text may define, from the form that could not be read to its end.
func (l *Linter) allowForUnread(text string, failure *machine.Error) {
	lines := strings.SplitAfter(strings.ToUpper(text), "\n")
	first := min(max(failure.Place.Line, 1), len(lines)) - 1
	for first > 0 && !strings.HasPrefix(lines[first], "(") {
		first--
	}
	unread, named := strings.Join(lines[first:], ""), map[string]bool{}
	for _, form := range regexp.MustCompile(`[(:]([^\s():]+)\s*([^\s()]*)`).FindAllStringSubmatch(unread, -1) {
		if operator, name := form[1], form[2]; name != "" && slices.Contains(plainDefiners, operator) {
			named[name[strings.LastIndexByte(name, ':')+1:]] = true
		} else if strings.HasPrefix(operator, "DEF") || slices.Contains(loaders, operator) {
			l.unsure = true
		}
	}
	l.candidates = slices.DeleteFunc(l.candidates, func(n candidate) bool { return n.Name.IsSymbol() && named[value.SymbolName(n.Name)] })
}

// recordDryRun is record that knows that a top-level form which has failed may have had something to define.
func (l *Linter) recordDryRun(n compile.Note) {
	if n.Kind == compile.Malformed && !n.InFunction {
		l.unsure = l.unsure || slices.Contains(loaders, l.operatorOf(n.Form)) || l.lacksDefinition(n.Failure)
	}
	l.record(n)
}

// isNeeded chooses the forms that later macros, or the reader, may rely on.
func (l *Linter) isNeeded(form Value) (needed bool) {
	switch operator := l.operatorOf(form); operator {
	case "DEFVAR", "DEFPARAMETER", "DEFCONSTANT", "DEFGLOBAL":
		if needed = l.isQuick(part(form, 2), 0); !needed && second(form).IsSymbol() {
			l.compiler.DeclareVariable(second(form), false)
		}
	case "SETF", "SETQ", "PUSH", "PUSHNEW":
		needed = slices.ContainsFunc(parts(form), func(v Value) bool { return slices.Contains(loadVariables, l.libraryName(v)) })
	default:
		needed = strings.HasPrefix(operator, "DEF") || slices.Contains(settings, operator) || slices.Contains(loaders, operator)
	}
	if needed {
		l.needed = form
	}
	return needed
}

// isQuick reports whether a form does no more than make data: it calls only makers, on values that there are.
func (l *Linter) isQuick(form Value, depth int) bool {
	const deepest = 20
	if !form.IsCons() {
		return !form.IsSymbol() || !l.in.VariableOf(form).Binding.IsMissing()
	}
	switch operator := l.operatorOf(form); {
	case operator == "QUOTE" || operator == "FUNCTION" && depth == 0:
		return true
	case operator == "FUNCTION":
		return l.libraryName(second(form)) != ""
	case depth > deepest || !value.IsProperList(form) || !slices.Contains(makers, operator):
		return false
	}
	return !slices.ContainsFunc(parts(form)[1:], func(arg Value) bool { return !l.isQuick(arg, depth+1) })
}

var makers = strings.Fields(`LIST LIST* CONS APPEND VECTOR MAKE-ARRAY MAKE-HASH-TABLE MAKE-LIST MAKE-STRING COPY-LIST COPY-SEQ COPY-TREE
	COPY-READTABLE CONCATENATE COERCE LENGTH GENSYM + - * / 1+ 1- ASH EXPT FLOOR MIN MAX CODE-CHAR CHAR-CODE`)
