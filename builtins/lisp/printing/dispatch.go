package printing

import "gridlisp/interp/value"

// dispatchTable holds the program's own rules for pretty printing (prelude/printing/dispatch.lisp).
// The standard layouts are not in it: they apply when no rule does.
type dispatchTable struct {
	value.Header
	rules Value
}

func (*dispatchTable) TypeName() string { return "PPRINT-DISPATCH-TABLE" }

// rulesOf returns the rules of a table; NIL is the standard table.
func rulesOf(table Value) Value {
	if !table.IsTrue() {
		return value.Nil
	}
	return mustDispatchTable(table).rules
}

func mustDispatchTable(v Value) *dispatchTable {
	table, ok := value.As[*dispatchTable](v)
	if !ok {
		panic(value.TypeError(v, "nil").Needs("a pprint dispatch table"))
	}
	return table
}

func (h *host) installDispatch() {
	in := h.in
	h.dispatch = in.DefineVariable("*print-pprint-dispatch*", "The table in which SET-PPRINT-DISPATCH keeps its rules.", value.Of(&dispatchTable{}))
	in.Define("(copy-pprint-dispatch &optional table)", "Return a copy of TABLE, which is the current table if left out and the standard one if NIL.",
		func(table Value) Value { return value.Of(&dispatchTable{rules: rulesOf(table.Or(h.dispatch.Binding))}) })
	in.Define("(%dispatch-rules table)", "", rulesOf)
	in.Define("((setf %dispatch-rules) new table)", "", func(rules, table Value) Value {
		mustDispatchTable(table).rules = rules
		return rules
	})
}
