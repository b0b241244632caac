package search

import (
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Stats are a Lisp STATS, with its slots in the order of its DEFSTRUCT.
type Stats struct {
	_                                value.Struct
	expanded, generated, maxFrontier Value
	_                                Value // the seconds
	stepCost                         Value
}

// StatsOf returns the statistics that v is, or nil.
func StatsOf(v Value) *Stats {
	if stats, ok := value.StructAs[Stats](v); ok {
		return stats
	}
	return nil
}

// NoteStep notes the cost of a step that the search has seen, if there are statistics.
func (s *Stats) NoteStep(cost Value) {
	switch {
	case s == nil || s.stepCost == cost:
	case s.stepCost.IsNil() || value.Eql(s.stepCost, cost):
		s.stepCost = cost
	default:
		s.stepCost = value.T
	}
}

// NoteDropped counts a child that %COUNT-EXPANSION will not see, if there are statistics.
func (s *Stats) NoteDropped() {
	if s != nil {
		s.generated = add(s.generated, value.Fixnum(1))
	}
}

func installStats(in *machine.Interp) {
	// CHILDREN are a list, or their number. It returns them.
	in.Define("(%count-expansion stats children)", "", func(stats, children Value) Value {
		s := StatsOf(stats)
		if s == nil {
			panic(value.TypeError(stats, "stats"))
		}
		count, isNumber := children.AsFixnum()
		if !isNumber {
			count = value.ListLength(children)
		}
		expanded, generated := value.MustFixnum(s.expanded), value.MustFixnum(s.generated)+count
		s.expanded, s.generated = value.Int(expanded+1), value.Int(generated)
		s.maxFrontier = value.Int(max(generated-expanded, value.MustFixnum(s.maxFrontier)))
		return children
	})
}
