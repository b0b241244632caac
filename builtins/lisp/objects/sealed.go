package objects

import (
	"slices"

	"gridlisp/interp/value"
)

// refuses reports, with a warning, whether a sealed interpreter leaves a method out, because it
// would change what earlier code does with objects that are not the method's author's own.
func (g *generic) refuses(m *method) bool {
	if m.isLate = g.in.IsSealed() && !g.in.InLibrary(); !m.isLate || g == g.printObject {
		return false
	}
	isOwnClass := func(s specializer) bool { return s.class != nil && g.findClass(s.class.Name, true) != s.class }
	isOwn := slices.ContainsFunc(m.specializers, isOwnClass) ||
		len(m.specializers) > 0 && m.specializers[0].class == nil && m.specializers[0].object.Kind() == value.KindSymbol
	isTaken := slices.ContainsFunc(g.methods, func(old *method) bool {
		return !old.isLate && slices.EqualFunc(old.specializers, m.specializers, specializer.same)
	})
	if !isTaken && (isOwn || !g.library) {
		return false
	}
	g.in.CallLibrary("warn", value.String("the method of ~a for ~a is left out: a submission may add methods only for its own classes"),
		g.function.Name, g.specializerNames(m))
	return true
}
