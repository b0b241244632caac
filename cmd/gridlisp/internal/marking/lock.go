package marking

import (
	"io/fs"
	"slices"
	"strings"

	"gridlisp/builtins/lisp/syntax"
	"gridlisp/builtins/lisp/teaching"
	"gridlisp/examples"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// neverAllowed are the names that solve, that give out the library's code or the assignment's, or that change the library.
var neverAllowed = strings.Fields(`solve hint count-solutions grid-difficulty compare-strategies record-search check-heuristic
	find-strategy strategies source disassemble remove-method`)

// thinCovers are the functions that do little but call another, and are forbidden with it.
var thinCovers = map[string][]string{"GRAPH-SEARCH": {"best-first"}, "HEURISTIC": {"node-estimate", "node-total"}}

// lock readies the interpreter for a submission that may read a folder.
func (e *exam) lock(folder string) {
	forbidden := value.Slice(e.Variable("*forbidden*").Binding)
	for _, name := range slices.Clone(forbidden) {
		for _, cover := range thinCovers[value.SymbolName(name)] {
			forbidden = append(forbidden, e.Name(cover))
		}
	}
	for _, name := range neverAllowed {
		forbidden = append(forbidden, e.Name(name))
	}
	e.eachDefinition(e.protect)
	for _, name := range forbidden {
		e.forbid(name)
	}
	for strategy := range value.Elements(e.Variable("*built-in-strategies*").Binding) {
		e.SetMeaning(e.Name(value.SymbolName(strategy)), "strategy", value.Nil)
	}
	e.Variable("*trials*").Binding = value.Nil // the submission may have tests of its own
	e.Config.Root, e.Config.AllowRead = folder, nil
	syntax.SetFallback(e.Interp, examplePuzzles{})
}

// settings returns a function that gives the standard variables, such as *PRINT-BASE*, the values that they have now.
func (e *exam) settings() (restore func()) {
	values := map[*value.Symbol]value.Value{}
	for _, s := range e.Packages.Lisp.External {
		if s.Is(value.LibraryVariable) && !s.Binding.IsMissing() {
			values[s] = s.Binding
		}
	}
	return func() {
		for s, v := range values {
			s.Binding = v
		}
	}
}

// protect takes the assignment's functions, macros, strategies and variables out of their package, so that a
// submission's of the same names are others. What a structure or class defines is shared, and the tests keep the present one.
func (e *exam) protect(s *value.Symbol) {
	if e.isLibrarys(s) {
		return
	}
	name := s.Value()
	macro, source := e.Meaning(name, machine.Macro), value.Car(e.Meaning(name, "source"))
	if s.Is(value.UserVariable) || source == e.Name("defun") || macro.IsTrue() || e.Meaning(name, "strategy").IsTrue() {
		for _, p := range e.Packages.All {
			for _, table := range []map[string]*value.Symbol{p.Internal, p.External} {
				if table[s.Name] == s {
					delete(table, s.Name)
				}
			}
		}
		return
	}
	for _, cell := range []*value.Symbol{s, e.Cell(value.List(e.Name("setf"), name))} {
		if !cell.Function.IsNil() {
			cell.LibraryFunction = cell.Function
			machine.InvalidateDependents(cell, machine.NewExpansion)
		}
	}
}

// forbid gives a name a function that refuses, in the user's view.
func (e *exam) forbid(name value.Value) {
	if !e.isLibrarys(e.Symbol(name)) {
		return
	}
	refusal := e.NewFunction(name, "(forbidden &rest arguments)", func([]value.Value) value.Value {
		panic(value.Errorf("program-error", "a submission may not use %v", name))
	}).Value()
	e.Symbol(name).Flags |= value.Overridden // so that there is no warning
	if e.MeaningIn(e.Symbol(name), machine.Macro, true).IsTrue() {
		e.SetMeaning(name, machine.Macro, refusal)
		return
	}
	e.SetFunction(name, refusal)
	e.SetMeaning(name, teaching.Refusal, refusal)
}

// adopt lets the tests call the functions that a submission has defined in packages of its own.
func (e *exam) adopt() {
	for _, s := range e.Packages.User.Internal {
		for _, p := range e.Packages.All {
			if other, _ := p.Find(s.Name); other != nil && other.Home == p && !e.isLibrarys(other) && s.Function.IsNil() && other.Function.IsTrue() {
				e.SetFunction(s.Value(), other.Function)
			}
		}
	}
}

// examplePuzzles are the built-in examples that hold no answers.
type examplePuzzles struct{}

func (examplePuzzles) Open(name string) (fs.File, error) {
	if name != "flow-grid-examples.lisp" && !strings.HasPrefix(name, "maps/") {
		return nil, fs.ErrNotExist
	}
	return examples.Files.Open(name)
}
