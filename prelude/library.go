package prelude

import (
	"embed"
	"io/fs"
	"strings"
	"sync"

	"gridlisp/builtins/syntax"
	"gridlisp/interp"
	"gridlisp/interp/value"
)

// The Lisp source is not loaded at start-up. It is cut into definitions, each of
// which starts with a parenthesis in the first column, and a definition is read
// and evaluated when one of its names is first used.

//go:embed */*.lisp
var sources embed.FS

// A definition is the text of one top-level form, such as (defun name ...).
type definition struct{ definer, name, text string }

var definitions = sync.OnceValue(func() (all []definition) {
	files, _ := fs.Glob(sources, "*/*.lisp")
	for _, file := range files {
		contents, _ := sources.ReadFile(file)
		text := string(contents)
		for start := strings.Index(text, "\n("); start >= 0; {
			text = text[start+1:]
			start = strings.Index(text, "\n(")
			form := text
			if start >= 0 {
				form = text[:start]
			}
			definer, rest := firstWord(form[1:])
			name, _ := firstWord(rest)
			all = append(all, definition{definer, name, form})
		}
	}
	return all
})

// firstWord splits off a name, which may be (setf name).
func firstWord(text string) (word, rest string) {
	text = strings.TrimLeft(text, " \r\n")
	end := strings.IndexAny(text, " \r\n)")
	if strings.HasPrefix(text, "(setf ") {
		end = strings.IndexByte(text, ')') + 1
	}
	return text[:end], text[end:]
}

func installLibrary(in *interp.Interp) {
	for _, d := range definitions() {
		if d.definer == "export" {
			export(in, d.text)
			continue
		}
		load := loaderOf(in, d)
		switch d.definer {
		case "defun", "defmacro", "defgeneric", "defmethod", "define-modify-macro":
			in.Autoload(nameFrom(in, d.name), interp.LoadOperator, load)
		case "defvar", "defparameter", "defconstant":
			in.Autoload(in.Name(d.name), interp.LoadVariable, load)
			in.Autoload(in.Name(d.name), interp.LoadOther, load)
		case "defstruct":
			autoloadStructure(in, syntax.ReadLibrary(in, d.text), load)
		case "defclass", "define-condition":
			autoloadClass(in, d, load)
		default:
			in.Autoload(nameFrom(in, d.name), interp.LoadOther, load)
		}
	}
}

func nameFrom(in *interp.Interp, text string) value.Value {
	if inner, ok := strings.CutPrefix(text, "(setf "); ok {
		return value.List(in.Name("setf"), in.Name(strings.TrimSuffix(inner, ")")))
	}
	return in.Name(text)
}

func export(in *interp.Interp, text string) {
	names := text[strings.Index(text, "'(")+2 : strings.Index(text, "))")]
	for name := range strings.FieldsSeq(names) {
		if s := in.Symbol(in.Name(name)); s.Home == in.Packages.Library {
			s.Home.Export(s)
		}
	}
}

func loaderOf(in *interp.Interp, d definition) func() {
	loaded := false
	return func() {
		if !loaded {
			loaded = true
			define(in, d.definer, syntax.ReadLibrary(in, d.text))
		}
	}
}

// define evaluates a definition. It does the work of DEFUN and DEFMACRO itself,
// since they cannot be used before they exist.
func define(in *interp.Interp, definer string, form value.Value) {
	name := value.Car(value.Cdr(form))
	switch definer {
	case "defun":
		in.SetFunction(name, in.Eval(value.NewCons(in.Name("%function-lambda"), value.Cdr(form))))
	case "defmacro":
		in.SetMeaning(name, interp.Macro, in.Eval(value.NewCons(in.Name("%macro-lambda"), value.Cdr(form))))
	default:
		in.Eval(form)
		return
	}
	in.SetMeaning(name, "source", form)
}
