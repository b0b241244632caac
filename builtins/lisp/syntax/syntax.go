// Package syntax puts the reader at the interpreter's service: READ and its
// variables, readtables, and LOAD.
package syntax

import (
	"iter"

	"io/fs"
	"runtime"
	"strings"

	"gridlisp/builtins/lisp/streams"
	"gridlisp/interp/machine"
	"gridlisp/interp/reader"
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = value.Value

// host is the reader's view of an interpreter, and this package's state.
type host struct {
	*machine.Interp
	standard *reader.Readtable // never changes

	readtable, currentPackage, features, base, floatFormat, suppress, eval *value.Symbol
	// calling is bound to the Reader that is calling a reader macro.
	calling *value.Symbol

	// loading is bound to a list of the names of the files being loaded, the innermost first.
	loading *value.Symbol

	loadPathname, loadTruename *value.Symbol
	onLoad                     []func(Loaded)
	fallback                   fs.FS
	compiled                   map[string]topLevelForms // what COMPILE-FILE has read, by the full name of its output
	readForms                  formReader
	readFile                   func(*machine.Interp, string) ([]byte, error)
	standardFunctions          map[standardKey]Value

	asCompiled, inInstalledSystem *value.Symbol
	hasSuggestedFeature           bool
}

func hostOf(in *machine.Interp) *host { return machine.State[host](in) }

// Install defines the package's builtins.
func Install(in *machine.Interp) {
	h := hostOf(in)
	h.Interp, h.standard, h.currentPackage = in, reader.NewReadtable(), in.Variable("*package*")
	h.readtable = in.DefineVariable("*readtable*", "The table that tells the reader what each character means.", value.Of(reader.NewReadtable()))
	h.features = in.DefineVariable("*features*", "The keywords that #+ and #- test for.", features(in))
	h.base = in.DefineVariable("*read-base*", "The base in which integers are read.", value.Fixnum(10))
	h.floatFormat = in.DefineVariable("*read-default-float-format*", "The type of a float that is written like 1.5.", in.Name("single-float"))
	h.suppress = in.DefineVariable("*read-suppress*", "When true, the reader skips a form and returns NIL.", value.Nil)
	h.eval = in.DefineVariable("*read-eval*", "When NIL, the reader refuses #., which runs code.", value.T)
	h.calling = in.DefineVariable("%*calling-reader*", "", value.Nil)
	h.standardFunctions, h.compiled = map[standardKey]Value{}, map[string]topLevelForms{}
	h.installRead()
	h.installReadtables()
	h.installLoad()
	h.installLibraries()
}

func features(in *machine.Interp) Value {
	system := "unix " + runtime.GOOS
	if runtime.GOOS == "windows" {
		system = "win32 windows"
	}
	return value.ListOf(append(strings.Fields("gridlisp common-lisp ansi-cl ieee-floating-point 64-bit package-local-nicknames "+system), in.Config.Features...), in.Keyword)
}

// Settings checks the reader's variables. One with a useless value is reset, or
// nothing more could be read, not even the form that would mend it.
func (h *host) Settings() reader.Settings {
	table, ok := value.As[*reader.Readtable](h.readtable.Binding)
	if !ok {
		panic(reset(h.readtable, value.Of(reader.NewReadtable()), "readtable", "a readtable"))
	}
	current, ok := value.As[*value.Package](h.currentPackage.Binding)
	if !ok || current.Name == "" {
		panic(reset(h.currentPackage, value.Of(h.Packages.User), "package", "a package"))
	}
	base, ok := h.base.Binding.AsFixnum()
	if !ok || base < 2 || base > 36 {
		panic(reset(h.base, value.Fixnum(10), "(integer 2 36)", "an integer from 2 to 36"))
	}
	format, ok := h.floatFormat.Binding.AsSymbol()
	return reader.Settings{
		Readtable: table, Package: current, Base: base, Features: h.features.Binding.Or(value.Nil),
		Double:   ok && (format.Name == "DOUBLE-FLOAT" || format.Name == "LONG-FLOAT"),
		Suppress: h.suppress.Binding.IsTrue(), Eval: h.eval.Binding.IsTrue(),
	}
}

func reset(variable *value.Symbol, usual Value, expected, wanted string) *value.Fault {
	bad := variable.Binding.Or(value.Nil)
	variable.Binding = usual
	fault := value.TypeError(bad, expected)
	fault.Format, fault.Args = "%s must be %s, but was %v, so it has been reset", []any{variable.Name, wanted, bad}
	return fault
}

func (h *host) CallMacro(r *reader.Reader, function Value, args ...Value) (Value, bool) {
	mark := h.Bind(h.calling, value.Of(r))
	h.Bind(h.suppress, value.Bool(r.Suppressed()))
	results := h.AllValues(h.CallValues(function, append([]Value{r.Stream}, args...)...))
	h.Unbind(mark)
	return value.Car(value.List(results...)), len(results) > 0
}

func (h *host) textReader(text string) *reader.Reader {
	source := reader.NewText(text)
	return reader.New(h, h.Packages, source, streams.FromReader(source))
}

// ReadLibrary returns the first form of text, read in the package GRIDLISP with
// the standard syntax, whatever the user has set. It records no positions.
func ReadLibrary(in *machine.Interp, text string) Value {
	h := hostOf(in)
	r := h.textReader(text)
	r.Fixed = &reader.Settings{Readtable: h.standard, Package: in.Packages.Library, Base: 10, Eval: true}
	form, _ := r.Read()
	return form
}

// Reader reads the user's code, form by form.
type Reader struct{ forms *reader.Reader }

// recorder tells the interpreter where in a source its code stands.
type recorder struct {
	*machine.Sources
	*machine.Source
}

// NewReader returns a Reader of text, which messages call name.
func NewReader(in *machine.Interp, name, text string) *Reader {
	forms := hostOf(in).textReader(text)
	forms.Recorder = recorder{&in.Sources, in.Sources.Add(name, text)}
	forms.OnlyForOthers = hostOf(in).suggestFeature
	return &Reader{forms}
}

// Next returns the next form and where it starts, or false at the end. Bad text
// is a fault, so Next belongs inside a Run.
func (r *Reader) Next() (form Value, at value.Position, ok bool) {
	if form, ok = r.forms.Read(); ok {
		at = r.forms.Start()
	}
	return form, at, ok
}

type formReader = func(in *machine.Interp, name, text string) topLevelForms

type topLevelForms = iter.Seq2[Value, value.Position]

// Forms yields the forms of a text with their positions. Each is read only when
// it is asked for, so evaluating one can change how the next is read.
func Forms(in *machine.Interp, name, text string) iter.Seq2[Value, value.Position] {
	return func(yield func(Value, value.Position) bool) {
		forms := NewReader(in, name, text)
		for form, at, ok := forms.Next(); ok && yield(form, at); form, at, ok = forms.Next() {
			if isDefinition(form) {
				forms.forms.CheckEnd()
			}
		}
	}
}
