// Package symbols holds the functions on symbols: their names, values and properties.
package symbols

import (
	"strings"

	"gridlisp/builtins/lisp/lists"
	"gridlisp/builtins/lisp/numbers"
	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = value.Value

// Install defines the package's builtins.
func Install(in *machine.Interp) {
	installNames(in)
	installMaking(in)
	installValues(in)
	installProperties(in)
}

func installNames(in *machine.Interp) {
	in.Define("(symbolp object)", `Return true if OBJECT is a symbol.
  (symbolp 'grid) => T`, Value.IsSymbol)
	in.Define("(keywordp object)", "Return true if OBJECT is a keyword, such as :LEFT.", Value.IsKeyword)
	in.Define("(symbol-name symbol)", `Return the name of SYMBOL.
  (symbol-name 'grid) => "GRID"`, func(symbol Value) Value { return in.Symbol(symbol).NameString() })
	in.Define("(symbol-package symbol)", "Return the package that SYMBOL belongs to, or NIL.", func(symbol Value) Value {
		if home := in.Symbol(symbol).Home; home != nil {
			return value.Of(home)
		}
		return value.Nil
	})
}

func installMaking(in *machine.Interp) {
	counter := in.DefineVariable("*gensym-counter*", "The number that GENSYM puts in its next name.", value.Fixnum(1))
	currentPackage := in.Variable("*package*")
	in.Define("(make-symbol name)", "Return a new symbol that is in no package.",
		func(name Value) Value { return value.NewSymbol(value.MustString(name)).Value() })
	in.Define("(copy-symbol symbol &optional copy-properties)", "Return a new symbol with the name of SYMBOL, and perhaps its value, function and properties.",
		func(symbol, all Value) Value {
			old := in.VariableOf(symbol)
			s := value.NewSymbol(old.Name)
			if all.IsTrue() {
				s.Binding, s.Function, s.Plist = old.Binding, in.FindFunction(symbol), value.List(value.Slice(old.Plist)...)
			}
			return s.Value()
		})
	in.Define("(gensym &optional prefix)", "Return a new symbol that can clash with no other. Macros use it for their own variables.",
		func(prefix Value) Value {
			text, isString := prefix.Or(value.String("G")).AsString()
			switch {
			case numbers.IsInteger(prefix):
				return numbered("G", prefix)
			case !isString:
				panic(value.TypeError(prefix, "(or string unsigned-byte)").Needs("a string, or an integer from 0 up"))
			}
			symbol := numbered(text, counter.Binding.Or(value.Nil))
			counter.Binding = numbers.Add(counter.Binding, value.Fixnum(1))
			return symbol
		})
	in.Define("(%symbolicate &rest parts)", "Intern the symbol whose name joins the strings and symbols PARTS.", func(parts []Value) Value {
		var name strings.Builder
		for _, part := range parts {
			name.WriteString(value.MustName(part))
		}
		return value.Must[*value.Package](currentPackage.Binding, "package").Intern(name.String()).Value()
	})
	in.Define("(%fresh-symbol name)", "Return a new symbol with the name of a symbol. Unlike GENSYM, it leaves the counter alone.",
		func(name Value) Value { return value.NewSymbol(value.SymbolName(name)).Value() })
}

func numbered(prefix string, n Value) Value {
	return value.NewSymbol(prefix + numbers.ToBig(numbers.MustNatural(n)).String()).Value()
}

func installValues(in *machine.Interp) {
	set := func(symbol, v Value) Value {
		s := in.VariableOf(symbol)
		if s.Is(value.Constant) {
			panic(value.Errorf("program-error", "%v is a constant, so it cannot be set", symbol))
		}
		in.CheckProclaimed(s, v)
		s.Binding = v
		return v
	}
	in.Define("(boundp symbol)", "Return true if SYMBOL has a global or dynamic value.",
		func(symbol Value) bool { return !in.VariableOf(symbol).Binding.IsMissing() })
	in.Define("(symbol-value symbol)", "Return the global or dynamic value of SYMBOL. SETF changes it.", func(symbol Value) Value {
		v := in.VariableOf(symbol).Binding
		if v.IsMissing() {
			return in.Mend(machine.UnboundVariable(symbol), func(v Value) { set(symbol, v) })
		}
		return v
	})
	in.Define("((setf symbol-value) new symbol)", "Make NEW the value of SYMBOL.", func(v, symbol Value) Value { return set(symbol, v) })
	in.Define("(set symbol value)", "Make VALUE the global or dynamic value of SYMBOL. Unlike SETQ, it evaluates SYMBOL.", set)
	in.Define("(makunbound symbol)", "Take away the value of SYMBOL, and return SYMBOL.", func(symbol Value) Value {
		set(symbol, value.Missing)
		return symbol
	})

	in.Define("(%declare-special symbol)", "Make SYMBOL special. Return true if DEFVAR should give it a value.", func(symbol Value) bool {
		s := in.VariableOf(symbol)
		if s.Is(value.Constant) && !isTakenOver(in, s) {
			panic(value.Errorf("program-error", "%v is a constant, so it cannot be made a variable", symbol))
		}
		fresh := s.Binding.IsMissing() || isTakenOver(in, s)
		compile.For(in).DeclareVariable(symbol, false)
		return fresh
	})
	in.Define("(%define-constant symbol value)", "Make SYMBOL a constant, and return it.", func(symbol, v Value) Value {
		s := in.VariableOf(symbol)
		if s.Is(value.Constant) && s.Is(value.LibraryVariable) && !value.Eql(s.Binding, v) {
			panic(value.Errorf("program-error", "%v is a standard constant, which cannot be redefined", symbol))
		}
		compile.For(in).DeclareVariable(symbol, true)
		s.Binding = v
		return symbol
	})
	in.Define("(%builtin-variable-doc symbol)", "Return the docstring of a variable that Go defines.",
		func(symbol Value) Value { return value.String(in.VariableDoc(symbol)) })
}

// isTakenOver reports whether the user is declaring one of GRIDLISP's variables
// for the first time, so that the user's initial value should win.
func isTakenOver(in *machine.Interp, s *value.Symbol) bool {
	return !in.InLibrary() && s.Home == in.Packages.Library && s.Is(value.LibraryVariable) && !s.Is(value.UserVariable|value.Constant)
}

func installProperties(in *machine.Interp) {
	in.Define("(symbol-plist symbol)", "Return the property list of SYMBOL. SETF replaces it.",
		func(symbol Value) Value { return in.Symbol(symbol).Plist })
	in.Define("((setf symbol-plist) new symbol)", "Make NEW the property list of SYMBOL.", func(plist, symbol Value) Value {
		in.Symbol(symbol).Plist = plist
		return plist
	})
	in.Define("(get symbol indicator &optional default)", `Return the property INDICATOR of SYMBOL, or else DEFAULT. SETF stores one.
  (progn (setf (get 'sky 'colour) 'blue) (get 'sky 'colour)) => BLUE`, func(symbol, indicator, fallback Value) Value {
		return lists.Getf(in.Symbol(symbol).Plist, indicator, fallback)
	})
	in.Define("((setf get) new symbol indicator &optional default)", "Make NEW the property INDICATOR of SYMBOL.",
		func(v, symbol, indicator, _ Value) Value {
			s := in.Symbol(symbol)
			s.Plist = lists.PutProperty(s.Plist, indicator, v)
			return v
		})
}
