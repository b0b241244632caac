package printing

import (
	"slices"

	"gridlisp/builtins/lisp/numbers"
	"gridlisp/interp/value"
)

// dispatchTable holds the program's own rules for pretty printing, by falling
// priority. The standard layouts are not in it: they apply when no rule does.
type dispatchTable struct {
	value.Header
	rules []rule
}

type rule struct{ typeSpecifier, function, priority Value }

func (*dispatchTable) TypeName() string { return "PPRINT-DISPATCH-TABLE" }

// rulesOf returns the rules of a table; NIL is the standard table.
func rulesOf(table Value) []rule {
	if !table.IsTrue() {
		return nil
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

// dispatched returns the function that a table has for an object, or NIL.
func (h *host) dispatched(object, table Value) Value {
	for _, r := range rulesOf(table) {
		if h.in.CallLibrary("typep", object, r.typeSpecifier).IsTrue() {
			return r.function
		}
	}
	return value.Nil
}

func (h *host) installDispatch() {
	in := h.in
	h.dispatch = in.DefineVariable("*print-pprint-dispatch*", "The table in which SET-PPRINT-DISPATCH keeps its rules.", value.Of(&dispatchTable{}))
	in.Define("(copy-pprint-dispatch &optional table)", "Return a copy of TABLE, which is the current table if left out and the standard one if NIL.",
		func(table Value) Value { return value.Of(&dispatchTable{rules: rulesOf(table.Or(h.dispatch.Binding))}) })
	in.Define("(set-pprint-dispatch type function &optional priority table)", `Have the pretty printer call FUNCTION, with a stream and the object, for objects of TYPE.
The rule of highest PRIORITY wins. A FUNCTION of NIL removes the rule.`, func(typeSpecifier, function, priority, designator Value) Value {
		table, priority := mustDispatchTable(designator.Or(h.dispatch.Binding)), priority.Or(value.Fixnum(0))
		if !numbers.IsReal(priority) {
			panic(value.TypeError(priority, "real"))
		}
		// Copies share their rules, so a change makes new ones.
		rules := slices.DeleteFunc(slices.Clone(table.rules), func(r rule) bool { return value.Equal(r.typeSpecifier, typeSpecifier) })
		if !function.IsNil() {
			place := 0
			for place < len(rules) && numbers.Compare(rules[place].priority, priority) > 0 {
				place++
			}
			rules = slices.Insert(rules, place, rule{typeSpecifier, function, priority})
		}
		table.rules = rules
		return value.Nil
	})
	in.Define("(pprint-dispatch object &optional table)", "Return the function of a stream and an object that prints OBJECT, and whether a rule of TABLE gave it.",
		func(object, table Value) Value {
			if function := h.dispatched(object, table.Or(h.dispatch.Binding)); !function.IsNil() {
				return in.Values(function, value.T)
			}
			return in.Values(in.LibraryFunction("%print-without-rules"), value.Bool(object.IsCons()))
		})
}
