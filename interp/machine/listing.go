package machine

import (
	"slices"
	"weak"

	"gridlisp/interp/value"
)

// The user's code is compiled in one way only, and runs at full speed until it is
// watched. The compiler leaves a Listing beside it, and a tool that wants to
// see more rewires the steps for as long as it looks.

// A Listing is what the compiler knows about one compilation of a user's function.
type Listing struct {
	Template      *Template
	At            value.Position // of the definition
	Entry         *Step          // the first step when the originals are taken
	OriginalEdges []OriginalEdge
	Returns       []*Step // before which a profile must look
	Forms         []*Note // one for each form that the user wrote
	// Layout belongs to the compiler. It says where the variables are.
	Layout any

	detoured, sampled bool
}

// A Note ties steps to the innermost form around them that the user wrote.
type Note struct {
	Listing *Listing
	At      value.Position
	Form    Value
	// Scope belongs to the compiler. It says which names are bound.
	Scope any
}

// An OriginalEdge is how a step was wired before the labels after it were skipped, among
// them each OpForm, and before it was fused.
type OriginalEdge struct {
	Step        *Step
	Op          Opcode
	Next, Other *Step
}

// setDetoured exchanges the two wirings. Both lead through the same calls, so that can be done while they run.
func (l *Listing) setDetoured(in *Interp, detoured bool) {
	if l.detoured == detoured {
		return
	}
	l.detoured = detoured
	for i := range l.OriginalEdges {
		d, s := &l.OriginalEdges[i], l.OriginalEdges[i].Step
		s.Op, s.Next, s.Other, d.Op, d.Next, d.Other = d.Op, d.Next, d.Other, s.Op, s.Next, s.Other
	}
	if t := l.Template; t.listing == l {
		t.entry, l.Entry = l.Entry, t.entry
		t.body = in.codeOf(t.entry)
	}
}

// setSampled puts a poll before each return, or takes it away, so that a function
// that neither calls nor loops can be seen at work.
func (l *Listing) setSampled(sampled bool) {
	if l.sampled == sampled {
		return
	}
	l.sampled = sampled
	for _, s := range l.Returns {
		if plain := *s; sampled {
			*s = Step{Op: OpPoll, Next: &plain, Note: s.Note}
		} else {
			*s = *s.Next
		}
	}
}

// SetListing goes with SetSteps, for the user's code.
func (t *Template) SetListing(in *Interp, l *Listing) {
	t.listing = l
	// Top-level forms are many, and each runs once, so they are found on the stack.
	if !t.IsThunk && len(l.Returns)+len(l.OriginalEdges) > 0 {
		in.listings = appendWeakly(in.listings, weak.Make(l))
	}
	in.rewire(l)
}

// DefinedAt returns where a user's function was written, or zero.
func (t *Template) DefinedAt() value.Position {
	if t.listing == nil {
		return 0
	}
	return t.listing.At
}

// HasForms reports whether stepping would stop inside the function.
func (t *Template) HasForms() bool { return t.listing != nil && len(t.listing.Forms) > 0 }

// appendWeakly drops the pointers that have lapsed, when it would otherwise need more room.
func appendWeakly[T any](list []weak.Pointer[T], p weak.Pointer[T]) []weak.Pointer[T] {
	if len(list) == cap(list) {
		list = slices.DeleteFunc(list, func(p weak.Pointer[T]) bool { return p.Value() == nil })
		list = slices.Grow(list, len(list))
	}
	return append(list, p)
}

func (in *Interp) rewire(l *Listing) {
	if l != nil {
		l.setDetoured(in, in.stepping != nil)
		l.setSampled(in.profile != nil)
	}
}

// rewireAll suits the user's code to the tools that are now in use.
func (in *Interp) rewireAll() {
	for _, l := range in.listings {
		in.rewire(l.Value())
	}
	for f := range in.frames() {
		if fn := f.function(); fn.IsThunk {
			in.rewire(fn.listing)
		}
	}
}
