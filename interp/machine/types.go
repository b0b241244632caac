package machine

import "gridlisp/interp/value"

// A Type is a compiled type specifier. Beside its full test it has some
// of its members, in forms that execute can test without a call.
type Type struct {
	Holds   func(Value) bool
	Fixnums Range
	Groups  uint64       // a bit for each Group of which it has every value
	Layouts uint64       // the same for the Layouts of arrays
	Class   *value.Class // of structures
}

// A Range is the fixnums between two bounds. Its zero value is empty.
type Range struct{ low, count uint64 } // low is the bits of the least

// NewRange returns the fixnums from low to high.
func NewRange(low, high int) Range {
	return Range{value.Fixnum(low).Bits(), uint64(max(high, low-1) - low + 1)}
}

// AllFixnums returns the widest Range.
func AllFixnums() Range { return NewRange(value.MinFixnum, value.MaxFixnum) }

func (r Range) has(n int) bool { return value.Fixnum(n).Bits()-r.low < r.count }

// Intersect returns the fixnums that are in both ranges.
func (r Range) Intersect(other Range) Range {
	low := max(r.low, other.low)
	return Range{low, max(low, min(r.low+r.count, other.low+other.count)) - low}
}

// TypeMismatch returns the fault of a value that breaks the declaration of a variable or form.
func TypeMismatch(subject any, spec, v Value) *value.Fault {
	return value.Errorf("type-error", "%v is declared to be of type %v, but got %v", subject, spec, v).
		With("datum", v).With("expected-type", spec)
}

// CheckProclaimed refuses a value for a global variable, unless it has the type that was proclaimed.
func (in *Interp) CheckProclaimed(s *value.Symbol, v Value) {
	if s.Meanings == nil || s.Is(value.LibraryVariable) || v.IsMissing() {
		return
	}
	if spec := in.MeaningIn(s, VariableType, false); spec.IsTrue() && in.CallLibrary("typep", v, spec).IsNil() {
		panic(TypeMismatch(s.Value(), spec, v))
	}
}
