package compile

import (
	"weak"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A globalDefinition is a named function that a top-level form makes. It closes over
// nothing, so it can be compiled again when an operator that it uses changes.
type globalDefinition struct {
	compiler
	analyze   func(compiler) *lambdaNode
	home      Value       // the package that it was written in
	analysed  *lambdaNode // nil until it is first compiled
	compiling bool
}

// define compiles the user's function now, and the library's at its first call.
func (c compiler) define(t *machine.Template, analyze func(compiler) *lambdaNode) {
	c.unit = &unit{in: c.in, library: c.library, specials: c.specials, globalSafety: c.globalSafety, dependent: weak.Make(t)}
	d := &globalDefinition{compiler: c, analyze: analyze, home: c.in.currentPackage.Binding}
	t.SetCompiler(d.compileAgain)
	if c.library {
		t.Invalidate(machine.NewExpansion)
		return
	}
	d.compile()
	if d.lacksDefinition {
		t.Invalidate(machine.NewExpansion)
	}
}

func (d *globalDefinition) compile() {
	d.analysed = d.analyze(d.compiler)
	d.analysed.compile(d.in)
}

func (d *globalDefinition) compileAgain(change machine.Change) {
	in := d.in
	if d.compiling {
		panic(malformed("this macro needs itself in order to be compiled").
			Hinting("a macro may put itself in the code it returns, under a backquote, but cannot call itself"))
	}
	if change == machine.NewSteps {
		d.analysed.compile(in)
		return
	}
	d.compiling, d.depth = true, 0
	defer func() { d.compiling = false }()
	compile := func() Value {
		mark := in.Bind(in.LibraryMode, value.Bool(d.library))
		in.Bind(in.currentPackage, d.home)
		in.CallAt(d.at, func() Value { d.compile(); return value.Nil })
		in.Unbind(mark)
		return value.Nil
	}
	if d.library {
		compile()
		return
	}
	// The settings of whichever call happens to come next must not reach the macros.
	in.CallLibrary("%with-standard-io-syntax", in.NewFunction(value.Nil, "(compile)", func() Value {
		mark := in.Bind(in.Variable("*print-readably*"), value.Nil)
		compile()
		in.Unbind(mark)
		return value.Nil
	}).Value())
}

func (u *unit) canRecompile() bool { return u.dependent != machine.Dependent{} }

// dependOn notes that the code has the present meaning of a name built in.
func (c compiler) dependOn(s *value.Symbol) {
	if c.canRecompile() && !c.library {
		machine.AddDependent(s, c.dependent)
	}
}
