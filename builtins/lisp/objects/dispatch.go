package objects

import (
	"slices"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A dispatcher is a generic function's memory of the calls that it has seen: a
// tree with a level for each argument that some method specialises.
type dispatcher struct {
	levels []level
	root   *branch // nil until the first call after a change

	// The latest call's, if it depended on nothing but the class of the first argument.
	recentClass *value.Class
	recent      *effective
}

// A level sorts an argument by class, but each object of an EQL specializer has
// a stand-in class to itself.
type level struct {
	position int
	objects  []Value
	standIns []value.Class
}

type branch struct {
	classes  []*value.Class
	branches []*branch
	*effective
}

// An effective method is everything that one kind of call does.
type effective struct {
	function   Value
	direct     func(args []Value) Value
	checksKeys bool
	isBuiltin  bool // but for the library's own :AROUND, it is one method of the library's, and direct
	keys       []Value
}

func (g *generic) forget() { g.root, g.recentClass = nil, nil }

func (g *generic) findLevels() {
	g.levels, g.root = nil, &branch{}
	for position := range g.Required {
		l, specialised := level{position: position}, false
		for _, m := range g.methods {
			s := m.specializers[position]
			specialised = specialised || s.class != g.top
			if s.class == nil {
				l.objects = append(l.objects, s.object)
			}
		}
		if l.standIns = make([]value.Class, len(l.objects)); specialised {
			g.levels = append(g.levels, l)
		}
	}
}

func (b *branch) follow(class *value.Class) *branch {
	for i, known := range b.classes {
		if known == class {
			return b.branches[i]
		}
	}
	next := &branch{}
	b.classes, b.branches = append(b.classes, class), append(b.branches, next)
	return next
}

// effectiveFor returns what a call with these arguments does.
func (g *generic) effectiveFor(args []Value) *effective {
	if g.recentClass != nil && g.classOf(args[0]) == g.recentClass {
		return g.recent
	}
	if g.root == nil {
		g.findLevels()
	}
	b := g.root
	for i := range g.levels {
		l := &g.levels[i]
		class := g.classOf(args[l.position])
		for i, object := range l.objects {
			if value.Eql(args[l.position], object) {
				class = &l.standIns[i]
			}
		}
		b = b.follow(class)
	}
	if b.effective == nil {
		b.effective = g.newEffective(args)
	}
	if g.root != nil && len(g.levels) == 1 && g.levels[0].position == 0 && g.levels[0].objects == nil {
		g.recentClass, g.recent = g.classOf(args[0]), b.effective
	}
	return b.effective
}

func (g *generic) newEffective(args []Value) *effective {
	methods := g.applicable(args)
	e := g.combine(methods)
	methods = slices.DeleteFunc(slices.Clone(methods), func(m *method) bool { return m.library && m.qualifiers.IsTrue() })
	e.isBuiltin = len(methods) > 0 && methods[0].library && g.combine(methods).direct != nil
	return e
}

// runsBuiltin reports whether a call of a function on two arguments would run just a method of the library's
// that is a builtin, so that the library may take a short cut. A function that is traced does more.
func runsBuiltin(function, first, second Value) Value {
	g := mustGeneric(function)
	return value.Bool(g.function.Value() == function && g.Required == 2 && g.effectiveFor([]Value{first, second}).isBuiltin)
}

func (g *generic) call(args []Value) Value {
	if len(args) != g.Required {
		if fault := g.wrongCount(args); fault != nil && g.libraryTakes(args) {
			return g.in.HandOver(g.hidden)
		} else if fault != nil {
			panic(fault)
		}
	}
	b := g.effectiveFor(args)
	if b.direct != nil {
		return b.direct(args)
	}
	if b.checksKeys {
		g.checkKeys(b.keys, args)
	}
	return g.in.HandOver(b.function)
}

func (g *generic) wrongCount(args []Value) *value.Fault {
	fault := g.in.Refusal(g.function.Name, machine.Parameters{Required: g.Required, Optional: g.Optional, RestList: g.Unbounded()}, args)
	if fault != nil {
		fault.Hinting("it is called as %s", g.function.Signature())
	}
	return fault
}

// libraryTakes reports whether the user's methods hide a function of the library that can be called with the arguments.
func (g *generic) libraryTakes(args []Value) bool {
	return !g.hidden.IsNil() && g.in.Refusal(g.function.Name, g.hiddenParameters, args) == nil
}

func (g *generic) checkKeys(keys, args []Value) {
	pairs := args[min(len(args), g.Required+g.Optional):]
	for i := 0; i+1 < len(pairs); i += 2 {
		if !slices.Contains(keys, pairs[i]) && !g.allowsKey(pairs, pairs[i]) {
			panic(programError("no method of %v for these arguments has the keyword %v", g.function.Name, pairs[i]))
		}
	}
}

// applicable returns the methods that fit the arguments, the most specific first.
func (g *generic) applicable(args []Value) []*method {
	methods := slices.DeleteFunc(slices.Clone(g.methods), func(m *method) bool {
		return !slices.EqualFunc(m.specializers, args[:g.Required], g.accepts)
	})
	slices.SortStableFunc(methods, func(a, b *method) int {
		for _, i := range g.order {
			// An EQL specializer has no class, so its index of -1 comes first.
			precedence := g.classOf(args[i]).Precedence
			if d := slices.Index(precedence, a.specializers[i].class) - slices.Index(precedence, b.specializers[i].class); d != 0 {
				return d
			}
		}
		return 0
	})
	return methods
}

// hasUserMethod reports whether a method of the user's may apply when object is the first argument of a generic function.
func hasUserMethod(function, object Value) bool {
	g := mustGeneric(function)
	return g.Required > 0 && slices.ContainsFunc(g.methods, func(m *method) bool { return !m.library && g.accepts(m.specializers[0], object) })
}
