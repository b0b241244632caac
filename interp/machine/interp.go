// Package machine is the back of the kernel: it runs steps, and holds what running
// needs: frames, calls, names, dynamic state, errors and limits. Package compile
// makes the steps. Everything else, from CAR to DEFUN, is defined on top of the two.
//
// A function is a graph of steps (step.go) over the numbered slots of a frame
// (stack.go). A step is one of a few common operations, or else a Go closure, and
// one loop runs them all (execute.go).
//
// A function returns one word. Usually that is the value; now and then it is a
// marker that says "there are several values" or "make this tail call". Errors,
// and exits that cross Go code, are Go panics (unwind.go).
//
// Every name has two meanings, the library's and the user's (names.go).
//
// An Interp belongs to one goroutine at a time. Interps share nothing.
package machine

import (
	"io"
	"strings"

	"gridlisp/interp/reader"
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = value.Value

// Config sets up an interpreter. Its zero value has no input and discards output.
type Config struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Args become *ARGS*.
	Args []string
	// Features are added to *FEATURES*.
	Features []string
	// Encoding is that of standard input, and of files unless the program says otherwise.
	Encoding reader.Encoding
	// MaxMemory limits the process's heap, in bytes, while the interpreter runs.
	// Zero means 4 GB.
	MaxMemory int64
	// Restricted code cannot change files, reads only what is not hidden below Root and
	// AllowRead, sees no environment variables, and cannot handle running out of memory.
	// A Root of os.DevNull is no folder.
	Restricted bool
	Root       string
	AllowRead  []string
	// LoadOnly leaves restricted code nothing below Root but Lisp files to LOAD.
	LoadOnly bool
}

// Interp is one Lisp world.
type Interp struct {
	stack
	watch

	Config   Config
	Packages *value.Packages

	values   []Value // meant by the marker several
	bindings []binding
	catchers []*exitPoint
	leaf     *Step // that is running: see leaf.go

	Sources Sources
	// Designated, if set, is asked first for the function of a symbol that is called at run time. It may return nil.
	Designated func(symbol Value) *Function

	LibraryMode, currentPackage *value.Symbol
	setf, allowOtherKeys        Value
	preparing                   *Function // stands in the frame of a call that has not begun
	autoload                    func(name string, group LoadGroup)
	states                      []any // few enough to search
}

// New returns a machine with nothing defined. Package prelude makes
// a complete interpreter.
func New(config Config) *Interp {
	in := &Interp{Config: config, Packages: value.NewPackages()}
	in.Config.fillDefaults()
	in.startStack()
	in.startWatch()
	in.setf, in.allowOtherKeys = in.Name("setf"), in.Keyword("allow-other-keys")
	in.preparing = &Function{Template: &Template{IsThunk: true}}
	in.LibraryMode = in.DefineVariable("%*library*", "", value.Nil)
	in.currentPackage = in.DefineVariable("*package*", "The package in which the reader looks names up.", value.Of(in.Packages.User))
	return in
}

func (c *Config) fillDefaults() {
	if c.Stdin == nil {
		c.Stdin = strings.NewReader("")
	}
	if c.Stdout == nil {
		c.Stdout = io.Discard
	}
	if c.Stderr == nil {
		c.Stderr = io.Discard
	}
	if c.MaxMemory == 0 {
		c.MaxMemory = 4 << 30
	}
}

// State returns the interpreter's one T, zero at first. A library package keeps
// its mutable state there, under a type of its own.
func State[T any](in *Interp) *T {
	for _, state := range in.states {
		if found, ok := state.(*T); ok {
			return found
		}
	}
	fresh := new(T)
	in.states = append(in.states, fresh)
	return fresh
}

// Name returns the library's symbol with that name, in any letter case.
func (in *Interp) Name(name string) Value {
	return in.Packages.Library.Intern(strings.ToUpper(name)).Value()
}

// Keyword returns the keyword with that name, in any letter case and without a colon.
func (in *Interp) Keyword(name string) Value {
	return in.Packages.Keyword.Intern(strings.ToUpper(name)).Value()
}

// Symbol returns the record of the symbol that v must be.
func (in *Interp) Symbol(v Value) *value.Symbol { return in.Packages.Symbol(v) }
