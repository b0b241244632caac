// Package lint finds the mistakes in a program before they are reached.
//
// The compiler notes each name that it meets, and each form that it cannot make sense of.
// A Linter keeps the notes that look wrong, and judges them when it is asked to, by which
// time a function that is defined further down has come. Where in doubt, it is silent.
package lint

import (
	"cmp"
	"slices"

	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = value.Value

// A Linter gathers the mistakes in the code that one interpreter compiles.
type Linter struct {
	in         *machine.Interp
	compiler   *compile.Frontend
	candidates []candidate
	// settled is how many of the candidates come from forms that are done with.
	settled int
	pending map[pendingDefinition]bool
	// seemedCalls are the forms that were compiled as calls to the program's functions, and whether each is in one.
	seemedCalls map[*compile.FormPath]bool
	// needed is the latest form that a dry run has chosen to evaluate.
	needed Value
	// unsure says that some definitions could not be seen, so no name counts as undefined.
	unsure   bool
	reported map[finding]bool
}

// A candidate is a note that may show a mistake, with the package in which to word it.
type candidate struct {
	compile.Note
	home Value
}

// A pendingDefinition is a definition that has been seen, but perhaps not evaluated.
type pendingDefinition struct {
	name *value.Symbol
	as   string // "function", "macro" or "variable"
}

// A finding is a mistake before its place is spelt out.
type finding struct {
	at            value.Position
	message, hint string
	variable      Value // which the place is narrowed to, unless it is NIL
	grade         severity
	isTopLevel    bool // a whole form has failed
}

type severity uint8

const (
	wrong     severity = iota // the code fails if it is reached
	undefined                 // as wrong, unless a definition comes first
	needless
)

func newLinter(in *machine.Interp) *Linter {
	return &Linter{in: in, compiler: compile.For(in), pending: map[pendingDefinition]bool{}, reported: map[finding]bool{},
		seemedCalls: map[*compile.FormPath]bool{}}
}

// Install defines the package's builtins.
func Install(in *machine.Interp) {
	in.Define("(%review form)", "Return the value of FORM, and a list of (message . failure-p) for its mistakes.", func(form Value) Value {
		c := newLinter(in)
		result := in.Primary(c.compiler.Review(form, in.CallPosition(), c.record))
		return in.Values(result, value.ListOf(c.judgeAll(false), finding.asList))
	})
	in.Define("(%compile-file source output external-format)", "Return true if SOURCE can be read, and its mistakes as %REVIEW does.",
		func(source, output, format Value) Value { return newLinter(in).compileFile(source, output, format) })
}

func (f finding) asList() Value {
	return value.NewCons(value.String(f.message), value.Bool(f.grade == wrong || f.grade == undefined && !f.variable.IsNil()))
}

// Watch has the functions that are typed or loaded from now on reviewed as they are compiled.
// Other code runs at once, and speaks for itself.
func Watch(in *machine.Interp) *Linter {
	c := newLinter(in)
	c.review(func(form Value, at value.Position) Value {
		return c.compiler.Review(form, at, func(n compile.Note) {
			if n.InFunction {
				c.record(n)
			}
		})
	})
	return c
}

// review has each top-level form go through take, unless it belongs to an installed library.
func (l *Linter) review(take func(form Value, at value.Position) Value) {
	installed := l.in.Variable("%*in-installed-system*")
	l.compiler.Reviewer = func(form Value, at value.Position) Value {
		if installed.Binding.IsTrue() {
			return l.compiler.Review(form, at, nil)
		}
		l.settle()
		return take(form, at)
	}
}

// record keeps a note unless it is plainly harmless.
func (l *Linter) record(n compile.Note) {
	l.notePending(n)
	switch n.Kind {
	case compile.MacroCall:
		return
	case compile.VariableBound:
		if l.in.Symbol(n.Name).Home == nil {
			return
		}
	case compile.FunctionCall, compile.FunctionName:
		if l.in.Cell(n.Name).Home == l.in.Packages.Lisp && l.isClear(n) {
			return
		}
	}
	l.candidates = append(l.candidates, candidate{n, l.in.Variable("*package*").Binding})
}

// settle clears the latest form's candidates that are right as things stand, since a later
// definition of the same name does not make them wrong. A name of the library's may yet be taken.
func (l *Linter) settle() {
	fresh := slices.DeleteFunc(l.candidates[l.settled:], func(n candidate) bool {
		return l.isClear(n.Note) && (n.Kind != compile.FunctionCall || l.in.Cell(n.Name).Is(value.Overridden))
	})
	l.settled += len(fresh)
	l.candidates = l.candidates[:l.settled]
}

func (l *Linter) isClear(n compile.Note) bool {
	_, isMistake := l.judge(n)
	return !isMistake
}

// hintEffort bounds the hints for undefined names times the size of the program, which each of them searches.
const hintEffort = 100_000

// judgeAll returns the mistakes that are new, in the order of the text, and forgets the notes.
func (l *Linter) judgeAll(withHints bool) (found []finding) {
	candidates := l.candidates
	l.candidates, l.settled = nil, 0
	for _, n := range candidates {
		mark := l.in.Bind(l.in.Variable("*package*"), n.home)
		if f, isMistake := l.judge(n.Note); isMistake && !l.reported[f] && !(f.grade == undefined && l.unsure) && !l.mayBeData(n.Note) {
			if l.reported[f] = true; withHints && f.grade == undefined && len(found)*len(candidates) < hintEffort {
				f.hint = l.hintFor(n.Note)
			}
			found = append(found, f)
		}
		l.in.Unbind(mark)
	}
	clear(l.seemedCalls)
	slices.SortStableFunc(found, func(a, b finding) int { return cmp.Compare(a.at, b.at) })
	return found
}

// Warnings returns what is wrong with the code that has been compiled since it was last asked.
// If that was cut short, names that its rest might have defined are let pass. It belongs inside a Run.
func (l *Linter) Warnings(cutShort bool) []Warning {
	l.unsure = cutShort
	return l.locate(l.judgeAll(true))
}
