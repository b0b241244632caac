package objects

import (
	"slices"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// refuses reports, with a warning, whether a sealed interpreter leaves a method out, because it
// would change what earlier code does with objects that are not the method's author's own.
func (g *generic) refuses(m *method) bool {
	if m.isLate = g.in.IsSealed() && !g.in.InLibrary(); !m.isLate {
		return false
	}
	isOwnClass := func(s specializer) bool { return s.class != nil && g.findClass(s.class.Name, true) != s.class }
	hasOwnClass := slices.ContainsFunc(m.specializers, isOwnClass)
	isOwn := hasOwnClass ||
		len(m.specializers) > 0 && m.specializers[0].class == nil && m.specializers[0].object.Kind() == value.KindSymbol
	isTaken := slices.ContainsFunc(g.methods, func(old *method) bool {
		return !old.isLate && slices.EqualFunc(old.specializers, m.specializers, specializer.same)
	})
	wrapsOthers := m.qualifiers.IsTrue() && slices.ContainsFunc(g.methods, g.keeps)
	isAllowed := !isTaken && (isOwn || !g.library && !wrapsOthers)
	if g == g.printObject { // a structure that is defined again brings its printer again
		isAllowed = hasOwnClass
	}
	if isAllowed {
		return false
	}
	g.in.CallLibrary("warn", value.String("the method of ~a for ~a is left out: a submission may add methods only for its own classes"),
		g.function.Name, g.specializerNames(m))
	return true
}

// keeps reports whether a method is from before the interpreter was sealed, so that the code now running may not take it away.
func (g *generic) keeps(m *method) bool { return g.in.IsSealed() && !g.in.InLibrary() && !m.isLate }

// lateMeaning marks a type that was first defined after the interpreter was sealed.
const lateMeaning machine.Kind = "late-type"

// keepsType reports, with a warning, whether a sealed interpreter leaves out a definition of a
// type, because earlier code may rely on what the name means. A name such as POINT is still free.
func (w *objectSystem) keepsType(name Value) bool {
	if !w.in.IsSealed() || w.in.InLibrary() || w.in.Meaning(name, lateMeaning).IsTrue() {
		return false
	}
	isUsers := func(kind machine.Kind) bool {
		return w.in.Meaning(name, kind) != w.in.MeaningIn(w.in.Symbol(name), kind, true)
	}
	isStandard := w.standardName(name) != "" && machine.FaultOf(w.in, func() { w.compileType(name, true) }) == nil
	if !isStandard && !isUsers(classMeaning) && !isUsers(typeMeaning) {
		w.in.SetMeaning(name, lateMeaning, value.T)
		return false
	}
	w.in.CallLibrary("warn", value.String("this definition of ~a is left out: a submission may not change a standard type, or one of the assignment's"), name)
	return true
}
