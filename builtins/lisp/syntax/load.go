package syntax

import (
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
func LoadText(in *machine.Interp, name, text string) { hostOf(in).loadText(name, text, false) }

func (h *host) installLoad() {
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
			isOutput := !streams.IsStream(filename) && filepath.Ext(streams.Filename(h.Interp, filename)) == ".fasl"
			mark := h.Bind(h.asCompiled, value.Bool(isOutput || h.asCompiled.Binding.IsTrue()))
			h.loadText(name, text, print.Or(printing.Binding).IsTrue())
			h.Unbind(mark)
			return value.T
		})
	h.Define("(%find-source filename)", "", func(filename Value) Value {
		name, _, err := h.find(streams.Filename(h.Interp, filename))
		if err != nil {
			panic(streams.FileFault(name, err))
		}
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
		data, failure := streams.ReadFile(h.Interp, name)
		if failure == nil {
			return name, data, nil
		}
		if err == nil || errors.Is(err, fs.ErrNotExist) && !errors.Is(failure, fs.ErrNotExist) {
			err = failure
		}
	}
	if h.fallback != nil {
		for _, spelling := range spellings {
			name := path.Clean(filepath.ToSlash(spelling))
			if data, failure := fs.ReadFile(h.fallback, strings.TrimPrefix(name, "examples/")); failure == nil {
				return name, append([]byte(reader.Mark), data...), nil
			}
		}
	}
	return filename, nil, err
}

// mostLoads is how many files may be in the middle of loading.
const mostLoads = 100

// loadText takes an empty name for text that is from no file.
func (h *host) loadText(name, text string, print bool) {
	if value.ListLength(h.loading.Binding) >= mostLoads {
		panic(value.Errorf("error", "loads are nested more than %d deep", mostLoads).Hinting("%s may be loading itself", name))
	}
	pathname := streams.FullPathname(name)
	if name == "" {
		name, pathname = "stream", value.Nil
	}
	mark := h.Bind(h.currentPackage, h.currentPackage.Binding)
	h.Bind(h.readtable, h.readtable.Binding)
	h.Bind(h.calling, value.Nil)
	h.Bind(h.loadPathname, pathname)
	h.Bind(h.loadTruename, pathname)
	h.Bind(h.loading, value.NewCons(value.String(name), h.loading.Binding))
	h.announce(Loaded{File: name, Start: true})
	forms := NewReader(h.Interp, name, text)
	for form, at, ok := forms.Next(); ok; form, at, ok = forms.Next() {
		result := h.Primary(compile.For(h.Interp).EvalTopLevel(form, at))
		if isDefinition(form) {
			forms.forms.CheckEnd()
		}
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
