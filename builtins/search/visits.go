package search

import (
	"fmt"

	"gridlisp/builtins/lisp/numbers"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Visits holds the cost at which a search has reached each state.
type Visits struct {
	value.Header
	in    *machine.Interp
	Key   Value // the function of a state, or NIL if the table compares states as their default keys would
	costs *value.Table
}

func (*Visits) TypeName() string { return "VISITS" }

// PrintedForm is how the printer shows the visits.
func (v *Visits) PrintedForm(bool) string { return fmt.Sprintf("#<VISITS of %d>", v.costs.Len()) }

// VisitsOf returns nil for NIL, if that is allowed.
func VisitsOf(v Value, isOptional bool) *Visits {
	visits, ok := value.As[*Visits](v)
	if !ok && (!isOptional || !v.IsNil()) {
		panic(value.TypeError(v, "visits").Needs("what MAKE-VISITS returns"))
	}
	return visits
}

func (v *Visits) keyOf(state Value) Value {
	if v.Key.IsNil() {
		return state
	}
	return v.in.Call(v.Key, state)
}

// Record notes the cost, and returns true, if the key is new or, with reopen, had a higher one.
func (v *Visits) Record(key, cost Value, reopen bool) bool {
	known, isNew := v.costs.Place(key)
	if isNew = isNew || reopen && numbers.Compare(cost, *known) < 0; isNew {
		*known = cost
	}
	return isNew
}

func installVisits(in *machine.Interp) {
	contentsKey := in.Define("(%contents-key state)", "", value.KeyOf).Value()
	in.Define("(%make-visits key)", "", func(key Value) Value {
		if key == contentsKey { // making no keys saves a quarter of a search's memory
			return value.Of(&Visits{costs: value.NewTable(value.TestContents)})
		}
		return value.Of(&Visits{in: in, Key: key, costs: value.NewTable(value.TestEqual)})
	})
	in.Define("(record-visit node visits &optional reopen)", `Note NODE in VISITS, and return true, if its state is new there or, with REOPEN, was dearer before.
  (record-visit (root-node (read1)) (make-visits (read1))) => T`, func(node, visits, reopen Value) Value {
		n, v := MustNode(node), VisitsOf(visits, false)
		return value.Bool(v.Record(v.keyOf(n.state), n.cost, reopen.IsTrue()))
	})
}
