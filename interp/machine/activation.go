package machine

import (
	"iter"
	"slices"

	"gridlisp/interp/value"
)

// An Activation is a call: one in progress, or a copy of one that has ended.
type Activation struct {
	frame Frame
	chunk *chunk         // nil in a copy
	step  *Step          // that it has got to, if that is known
	at    value.Position // likewise
	tail  Tail
}

// Tail says what tail calls have done to a call.
type Tail uint8

// What they can do.
const (
	NotReplaced Tail = iota
	Replaced         // it has ended with a tail call, and a copy was kept
	LeftOut          // it stands for calls of which nothing was kept
)

// keptTails is how many of the calls that a frame has held are kept, when any are.
const keptTails = 8

// A tailLog holds the latest calls that have left a frame by a tail call, oldest first.
type tailLog struct {
	calls   []Activation
	dropped bool
}

// frames iterates over the calls in progress, from the innermost.
func (in *Interp) frames() iter.Seq[Frame] {
	return func(yield func(Frame) bool) {
		for f, c := in.frame, in.chunk; c != nil && yield(f); {
			f, c = callerOf(f, c)
		}
	}
}

// activations is frames with the place that each has got to. The innermost is at that step, or nil.
func (in *Interp) activations(step *Step) iter.Seq[Activation] {
	return func(yield func(Activation) bool) {
		for a := (Activation{frame: in.frame, chunk: in.chunk, step: step, at: step.position()}); a.chunk != nil && yield(a); {
			a.step, a.at = a.frame.callingStep(), a.frame.position()
			if a.step != nil {
				a.at = a.step.position()
			}
			a.frame, a.chunk = callerOf(a.frame, a.chunk)
		}
	}
}

func (s *Step) position() value.Position {
	switch {
	case s == nil:
		return 0
	case s.Site != nil && s.Site.in != nil:
		return value.Position(s.Site.position.KnownFixnum())
	case s.Note != nil:
		return s.Note.At
	}
	return 0
}

// wasTailCalled costs the calls nothing: a tail call changes the position in the header, and not the step.
func (f Frame) wasTailCalled() bool {
	return !f.function().IsThunk && f.position() != f.callingStep().position()
}

// visible returns the innermost place in the user's code, and the calls that the
// user made or defined, from the innermost down to floor. Top-level forms are among them.
func (in *Interp) visible(step *Step, floor Frame) (at value.Position, shown []Activation) {
	at = step.position()
	for a := range in.activations(step) {
		if a.frame == floor {
			break
		}
		fn := a.Function()
		calledByUser := a.frame.position() != 0
		isQuoted := at == 0 // the call that failed is already shown with the error
		isKnown := !fn.IsLibrary || calledByUser && !isQuoted && in.isPublic(fn.Name)
		if fn.IsThunk && fn.listing != nil || !fn.IsThunk && isKnown {
			shown = append(shown, a)
		}
		if a.frame.wasTailCalled() {
			shown = in.appendReplaced(shown, a)
		}
		if at == 0 {
			at = a.frame.position()
		}
	}
	return at, shown
}

// Activations returns the calls that the user made or defined, and top-level forms, from the innermost.
func (in *Interp) Activations() []Activation {
	_, shown := in.visible(nil, Frame{})
	return shown
}

func (in *Interp) appendReplaced(shown []Activation, a Activation) []Activation {
	log := in.tailLogs[a.frame]
	if log != nil {
		for _, earlier := range slices.Backward(log.calls) {
			shown = append(shown, earlier)
		}
	}
	if log == nil || log.dropped {
		shown = append(shown, Activation{frame: a.frame, step: a.frame.callingStep(), tail: LeftOut})
	}
	return shown
}

// TailLogCode keeps a copy of the call that the step is about to replace.
func TailLogCode(in *Interp, call *Step) Code {
	return func(f Frame) Value {
		log := in.tailLogs[f]
		switch {
		case log == nil:
			log = &tailLog{}
			in.tailLogs[f] = log
		case !f.wasTailCalled():
			*log = tailLog{}
		case len(log.calls) == keptTails:
			log.calls, log.dropped = slices.Delete(log.calls, 0, 1), true
		}
		log.calls = append(log.calls, Activation{frame: f, step: call, at: call.position(), tail: Replaced}.copy())
		return value.Nil
	}
}

// copy returns the call as it is now, for looking at when it has ended.
func (a Activation) copy() Activation {
	size := HeaderSlots + a.frame.extent()
	slots := make([]Value, size+1)
	copy(slots, a.frame.at(-HeaderSlots).slots(size))
	a.frame, a.chunk = Frame{&slots[HeaderSlots]}, nil
	return a
}

// Function returns what was called.
func (a Activation) Function() *Function { return a.frame.function() }

// IsLive reports whether the call is still in progress.
func (a Activation) IsLive() bool { return a.chunk != nil }

// IsUsers reports whether the call runs the user's code.
func (a Activation) IsUsers() bool { return a.tail != LeftOut && a.Function().listing != nil }

// At returns the place that the call has got to, or zero.
func (a Activation) At() value.Position { return a.at }

// Note returns what is known of that place. If it has no Scope, the call has yet to begin.
func (a Activation) Note() *Note {
	if a.step != nil && a.step.Note != nil {
		return a.step.Note
	}
	l := a.Function().listing
	if i := slices.IndexFunc(l.Forms, func(n *Note) bool { return n.At == a.at }); i >= 0 {
		return l.Forms[i]
	}
	return &Note{Listing: l}
}

// Slot returns the place of a variable in the call's frame.
func (a Activation) Slot(i int) *Value { return a.frame.slot(i) }

// Layout returns the compiler's record of a user's function, or nil.
func (fn *Function) Layout() any {
	if fn.listing == nil {
		return nil
	}
	return fn.listing.Layout
}

// Captured returns the place of one of a closure's own copies of variables.
func (fn *Function) Captured(i int) *Value { return &fn.captured[i] }
