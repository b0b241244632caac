package compile

import (
	"weak"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// postpone has a function compiled at its first call, and again at the first
// after an operator that it uses has changed.
func (c compiler) postpone(t *machine.Template, analyze func(compiler) *lambdaNode) {
	in, written, home := c.in, *c.unit, c.in.currentPackage.Binding
	written.dependent = weak.Make(t)
	c.unit, c.depth = &written, 0
	compiling := false
	t.Postpone(func() {
		if compiling {
			panic(malformed("this macro needs itself in order to be compiled").
				Hinting("a macro may put itself in the code it returns, under a backquote, but cannot call itself"))
		}
		compiling = true
		defer func() { compiling = false }()
		mark := in.Bind(in.LibraryMode, value.Bool(c.library))
		in.Bind(in.currentPackage, home)
		in.CallAt(c.at, func() Value {
			analyze(c).compile(in)
			return value.Nil
		})
		in.Unbind(mark)
	})
}

func (u *unit) canRecompile() bool { return u.dependent != machine.Dependent{} }

// dependOn notes that the code has the present meaning of a name built in.
func (c compiler) dependOn(s *value.Symbol) {
	if c.canRecompile() && !c.library {
		machine.AddDependent(s, c.dependent)
	}
}
