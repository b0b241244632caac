package syntax

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"gridlisp/builtins/streams"
	"gridlisp/interp"
	"gridlisp/interp/reader"
	"gridlisp/interp/value"
)

// Loaded is a step in the loading of a file: its start, or a form just evaluated.
type Loaded struct {
	File string // as messages name it
	// Start is true once, before the first form; the fields below are then zero.
	Start       bool
	Form, Value Value
	At          value.Position
}

// OnLoad has hook called at each step of every load.
func OnLoad(in *interp.Interp, hook func(Loaded)) {
	h := hostOf(in)
	h.onLoad = append(h.onLoad, hook)
}

// SetFallback gives LOAD built-in files to try when no real one has the name.
// They are found with or without "examples/" before their names.
func SetFallback(in *interp.Interp, files fs.FS) { hostOf(in).fallback = files }

// Load evaluates the forms of a file, as LOAD does. It belongs inside a Run.
func Load(in *interp.Interp, filename string) {
	h := hostOf(in)
	name, data, err := h.find(filename)
	if err != nil {
		panic(streams.FileFault(in, filename, err))
	}
	LoadText(in, name, reader.Decode(data))
}

// LoadText is Load for a file that has been read and decoded already.
func LoadText(in *interp.Interp, name, text string) { hostOf(in).loadText(name, text, nil) }

func (h *host) installLoad() {
	h.loadPathname = h.DefineVariable("*load-pathname*", "The pathname of the file being loaded, or NIL.", value.Nil)
	h.loadTruename = h.DefineVariable("*load-truename*", "The full pathname of the file being loaded, or NIL.", value.Nil)
}

// find reads the first file that filename may mean, and returns the name that it has.
func (h *host) find(filename string) (name string, data []byte, err error) {
	spellings := []string{filename}
	if filepath.Ext(filename) != ".lisp" {
		spellings = append(spellings, filename+".lisp")
	}
	names := spellings
	if loading, ok := streams.AsFilename(h.loadPathname.Binding); ok && !filepath.IsAbs(filename) {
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
				return name, data, nil
			}
		}
	}
	return "", nil, err
}

// loadText gives each form's value to show, if that is not nil.
func (h *host) loadText(name, text string, show func(Value)) {
	mark := h.Bind(h.currentPackage, h.currentPackage.Binding)
	h.Bind(h.readtable, h.readtable.Binding)
	h.Bind(h.calling, value.Nil)
	h.Bind(h.loadPathname, streams.FullPathname(name))
	h.Bind(h.loadTruename, h.loadPathname.Binding)
	h.announce(Loaded{File: name, Start: true})
	forms := NewReader(h.Interp, name, text)
	for form, at, ok := forms.Next(); ok; form, at, ok = forms.Next() {
		result := h.Primary(h.EvalTopLevel(form, at))
		h.announce(Loaded{File: name, Form: form, Value: result, At: at})
		if show != nil {
			show(result)
		}
	}
	h.Unbind(mark)
}

func (h *host) announce(step Loaded) {
	for _, hook := range h.onLoad {
		hook(step)
	}
}
