package machine

import "maps"

// A return clears nothing, so what finished calls held stays in the stack, where Go's
// collector takes it for live. It is cleared now and then while the heap grows, and
// before memory is judged to have run out.

// Unset is a list of the runs of slots that a frame has set aside, and has yet to fill.
type Unset struct {
	From, To int
	Rest     *Unset
}

func (u *Unset) clearIn(f Frame) {
	for ; u != nil; u = u.Rest {
		clear(f.at(u.From).slots(u.To - u.From))
	}
}

// scrub clears what no call can read again. The innermost is at that step or nil, or is being entered.
// Unless it is asked for all, it leaves the frames in lower chunks, which have not run lately.
func (in *Interp) scrub(step *Step, entering, all bool) {
	top, used := in.frame, in.frame.extent()
	if atLoop := step != nil && step.Site != nil; atLoop || entering { // no values are waiting
		if used = max(top.count(), top.function().SlotCount()); atLoop {
			used = max(used, step.Site.Base-HeaderSlots)
		}
		in.values = in.values[:0]
	}
	if room := int(in.chunk.end()+slack*slotBytes-top.end(0)) / slotBytes; used < room {
		clear(top.slots(room)[used:])
	}
	if spare := in.chunk.spare; spare != nil {
		clear(spare.slots)
	}
	for a := range in.activations(step) {
		if a.chunk != in.chunk && !all {
			break
		}
		if a.step != nil && a.step.Site != nil {
			a.step.Site.Unset.clearIn(a.frame)
		}
	}
	clear(in.values[len(in.values):cap(in.values)])
	clear(in.bindings[len(in.bindings):cap(in.bindings)])
	clear(in.catchers[len(in.catchers):cap(in.catchers)])
	if len(in.tailLogs) > 0 {
		in.scrubTailLogs()
	}
}

func (in *Interp) scrubTailLogs() {
	live := map[Frame]bool{}
	for f := range in.frames() {
		live[f] = f == in.frame || f.wasTailCalled()
	}
	maps.DeleteFunc(in.tailLogs, func(f Frame, _ *tailLog) bool { return !live[f] })
}
