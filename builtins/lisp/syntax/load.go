package syntax

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gridlisp/builtins/lisp/streams"
	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/reader"
	"gridlisp/interp/value"
)

// Loaded is a step in the loading of a file: its start, a form just evaluated, or its end.
type Loaded struct {
	File string // as messages name it
	// Start is true before the first form, and End after the last; the fields below are then zero.
	Start, End  bool
	Form, Value Value
	At          value.Position
}

// OnLoad has hook called at each step of every load.
func OnLoad(in *machine.Interp, hook func(Loaded)) {
	h := hostOf(in)
	h.onLoad = append(h.onLoad, hook)
}

// SetFallback gives LOAD built-in files to try when no real one has the name.
// They are found with or without "examples/" before their names.
func SetFallback(in *machine.Interp, files fs.FS) { hostOf(in).fallback = files }

// SetFileReader has LOAD get its files from read, in place of streams.ReadFile.
func SetFileReader(in *machine.Interp, read func(*machine.Interp, string) ([]byte, error)) {
	hostOf(in).readFile = read
}

// SetFormReader has LOAD get the forms of a text from read, in place of Forms.
func SetFormReader(in *machine.Interp, read formReader) { hostOf(in).readForms = read }

// Load evaluates the forms of a file, as LOAD does. It belongs inside a Run.
func Load(in *machine.Interp, filename string) {
	name, data := Find(in, filename)
	LoadText(in, name, in.Config.Encoding.Decode(data))
}

// Find returns the name and contents of the file that LOAD would take filename to mean.
func Find(in *machine.Interp, filename string) (name string, data []byte) {
	name, data, err := hostOf(in).find(filename)
	if err != nil {
		panic(streams.FileFault(filename, err))
	}
	return name, data
}

// TryFind is Find with its failure as an error.
func TryFind(in *machine.Interp, filename string) (string, []byte, error) {
	return hostOf(in).find(filename)
}

// LoadText is Load for a file that has been read and decoded already.
func LoadText(in *machine.Interp, name, text string) {
	hostOf(in).load(name, hostOf(in).readForms(in, name, text), compile.Execute, false)
}

// Compile hands each form of a file to compiler, and keeps them all for the LOAD of output, which then need not read
// them with what was defined only while compiling. It returns the error in a file that cannot be read.
func Compile(in *machine.Interp, source, output, format Value, compiler func(Value, value.Position)) *machine.Error {
	h := hostOf(in)
	name, data := Find(in, streams.Filename(in, source))
	var forms []Loaded
	return machine.ErrorOf(in, func() {
		mark := h.bindForFile()
		in.Bind(in.Variable("%*handlers*"), value.Nil)
		for form, at := range Forms(in, name, streams.ExternalFormat(in, format).Decode(data)) {
			compiler(form, at)
			forms = append(forms, Loaded{Form: form, At: at})
		}
		in.Unbind(mark)
		h.compiled[h.fullName(output)] = func(yield func(Value, value.Position) bool) {
			for i := 0; i < len(forms) && yield(forms[i].Form, forms[i].At); i++ {
			}
		}
	})
}

func (h *host) fullName(file Value) string {
	return streams.Filename(h.Interp, streams.FullPathname(streams.Filename(h.Interp, file)))
}

func (h *host) installLoad() {
	h.readFile, h.readForms = streams.ReadFile, Forms
	h.loading = h.DefineVariable("%*loading*", "", value.Nil)
	h.loadPathname = h.DefineVariable("*load-pathname*", "The pathname of the file being loaded, or NIL.", value.Nil)
	h.loadTruename = h.DefineVariable("*load-truename*", "The full pathname of the file being loaded, or NIL.", value.Nil)
	verbosely := h.DefineVariable("*load-verbose*", "If true, LOAD prints the name of each file.", value.Nil)
	printing := h.DefineVariable("*load-print*", "If true, LOAD prints the value of each form.", value.Nil)

	h.Define("(load filename &key verbose print if-does-not-exist external-format)",
		`Evaluate the forms in a file, and return T. FILENAME may leave out ".lisp", or be a stream.
It is looked for in the current folder, then beside the file being loaded.
If there is no such file and IF-DOES-NOT-EXIST is NIL, return NIL.`,
		func(filename, verbose, print, ifAbsent, format Value) Value {
			name, text, err := h.source(filename, streams.ExternalFormat(h.Interp, format))
			if errors.Is(err, fs.ErrNotExist) && ifAbsent.IsNil() {
				return value.Nil
			} else if err != nil {
				panic(streams.FileFault(name, err))
			}
			if verbose.Or(verbosely.Binding).IsTrue() {
				h.CallLibrary("format", value.T, value.String("~&; loading ~a~%"), value.String(name))
			}
			forms, situations := h.readForms(h.Interp, cmp.Or(name, "stream"), text), compile.Execute
			switch isFile := !streams.IsStream(filename); {
			case isFile && h.compiled[h.fullName(filename)] != nil:
				forms, situations = h.compiled[h.fullName(filename)], compile.LoadTopLevel
			case isFile && filepath.Ext(h.fullName(filename)) == ".fasl" || h.asCompiled.Binding.IsTrue():
				situations = compile.CompileTopLevel | compile.LoadTopLevel
			}
			h.load(name, forms, situations, print.Or(printing.Binding).IsTrue())
			return value.T
		})
	h.Define("(%find-source filename)", "", func(filename Value) Value {
		name, _ := Find(h.Interp, streams.Filename(h.Interp, filename))
		return streams.FullPathname(name)
	})
}

// source returns the name and the text of what LOAD was given.
func (h *host) source(designator Value, e reader.Encoding) (name, text string, err error) {
	if !streams.IsStream(designator) {
		name, data, err := h.find(streams.Filename(h.Interp, designator))
		return name, e.Decode(data), err
	}
	var all strings.Builder
	from := streams.Input(h.Interp, designator)
	for c, ok := reader.ReadAny(from); ok; c, ok = reader.ReadAny(from) {
		reader.WriteAny(&all, c)
		h.Poll()
	}
	if designator.Object().TypeName() == "FILE-STREAM" {
		name = streams.Filename(h.Interp, designator)
	}
	return name, all.String(), nil
}

// find reads the first file that filename may mean, and returns the name that it has.
func (h *host) find(filename string) (name string, data []byte, err error) {
	spellings := []string{filename}
	if stem, compiled := strings.CutSuffix(filename, ".fasl"); compiled {
		// Nothing is compiled ahead of time, and another Lisp's output is of no use.
		spellings = []string{stem + ".lisp", filename}
	} else if filepath.Ext(filename) != ".lisp" {
		spellings = append(spellings, filename+".lisp", filename+".lsp", filename+".cl")
	}
	names := slices.Clone(spellings)
	if loading, ok := value.Car(h.loading.Binding).AsString(); ok && !filepath.IsAbs(filename) {
		for _, spelling := range spellings {
			names = append(names, filepath.Join(filepath.Dir(loading), spelling))
		}
	}
	for _, name := range names {
		data, failure := h.readFile(h.Interp, name)
		if failure == nil {
			return streams.Located(h.Interp, name), data, nil
		}
		if err == nil || errors.Is(err, fs.ErrNotExist) && !errors.Is(failure, fs.ErrNotExist) {
			err = failure
		}
	}
	if h.fallback != nil {
		for _, name := range names {
			name = path.Clean(filepath.ToSlash(name))
			if data, failure := fs.ReadFile(h.fallback, strings.TrimPrefix(name, "examples/")); failure == nil {
				return name, append([]byte(reader.Mark), data...), nil
			}
		}
	}
	return filename, nil, err
}

// mostLoads is how many files may be in the middle of loading.
const mostLoads = 100

// bindForFile binds the variables whose changes last until the end of a file.
func (h *host) bindForFile() machine.Mark {
	mark := h.Bind(h.currentPackage, h.currentPackage.Binding)
	h.Bind(h.readtable, h.readtable.Binding)
	h.Bind(h.Variable("%*safety*"), h.Variable("%*safety*").Binding)
	h.Bind(h.calling, value.Nil)
	h.Bind(h.asCompiled, value.Nil)
	return mark
}

// load takes an empty name for forms that are from no file.
func (h *host) load(name string, forms topLevelForms, situations compile.Situations, print bool) {
	if value.ListLength(h.loading.Binding) >= mostLoads {
		panic(value.Errorf("error", "loads are nested more than %d deep", mostLoads).Hinting("%s may be loading itself", name))
	}
	pathname := streams.FullPathname(name)
	if name == "" {
		name, pathname = "stream", value.Nil
	}
	mark := h.bindForFile()
	h.Bind(h.Variable("%*situations*"), value.Fixnum(int(situations)))
	h.Bind(h.loadPathname, pathname)
	h.Bind(h.loadTruename, pathname)
	h.Bind(h.loading, value.NewCons(value.String(name), h.loading.Binding))
	h.announce(Loaded{File: name, Start: true})
	for form, at := range forms {
		result := h.Primary(compile.For(h.Interp).EvalTopLevel(form, at))
		h.announce(Loaded{File: name, Form: form, Value: result, At: at})
		if print {
			h.CallLibrary("format", value.T, value.String("~&; ~s~%"), result)
		}
	}
	h.announce(Loaded{File: name, End: true})
	h.Unbind(mark)
}

func isDefinition(form Value) bool {
	if !form.IsCons() {
		return false
	}
	operator, ok := value.Car(form).AsSymbol()
	return ok && slices.Contains([]string{"DEFUN", "DEFMACRO", "DEFMETHOD", "DEFSTRATEGY"}, operator.Name)
}

func (h *host) announce(step Loaded) {
	for _, hook := range h.onLoad {
		hook(step)
	}
}
