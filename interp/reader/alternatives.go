package reader

import (
	"slices"

	"gridlisp/interp/value"
)

// alternatives are neighbouring #+ and #- forms, of which a program expects one to be read.
type alternatives struct {
	at               value.Position
	skipped          int // of those with #+
	forSBCL, anyKept bool
}

// takeAlternatives returns those that a conditional at the offset continues or begins.
func (r *Reader) takeAlternatives(at int) *alternatives {
	a := r.alternatives
	if r.alternatives = nil; a == nil {
		a = &alternatives{at: r.position(at)}
	}
	return a
}

// endAlternatives is called at the first thing after them.
func (r *Reader) endAlternatives() {
	a := r.alternatives
	r.alternatives = nil
	if a.skipped > 1 && a.forSBCL && !a.anyKept && !r.Suppressed() && r.OnlyForOthers != nil {
		r.OnlyForOthers(a.at)
	}
}

// asksForSBCL reports whether a feature expression names SBCL, other than under a NOT.
func asksForSBCL(feature Value, depth int) bool {
	const deepest = 4
	if feature.IsSymbol() {
		return value.SymbolName(feature) == "SBCL"
	}
	if depth > deepest || !value.IsProperList(feature) || !value.Car(feature).IsSymbol() || value.SymbolName(value.Car(feature)) == "NOT" {
		return false
	}
	return slices.ContainsFunc(value.Slice(value.Cdr(feature)), func(part Value) bool { return asksForSBCL(part, depth+1) })
}
