package printing

import (
	"gridlisp/builtins/lisp/streams"
	"gridlisp/interp/printer"
	"gridlisp/interp/value"
)

// blockItems is the list of a logical block, as PPRINT-POP sees it.
type blockItems struct {
	value.Header
	*printer.Items
}

func (*blockItems) TypeName() string { return "LOGICAL-BLOCK" }

func (h *host) installPretty() {
	in := h.in
	printerTo := func(stream Value) *printer.Printer { return h.printerTo(streams.Output(in, stream)) }
	in.Define("(%logical-block stream list prefix per-line-p suffix function)", "Call FUNCTION with the stream and the items of a logical block.",
		func(stream, list, prefix, perLine, suffix, function Value) Value {
			p := printerTo(stream)
			brackets := printer.Brackets{Prefix: value.MustString(prefix), Suffix: value.MustString(suffix), PerLine: perLine.IsTrue()}
			p.LogicalBlock(list, brackets, func(items *printer.Items) {
				h.CallWithStream(p, function, []Value{value.Of(&blockItems{Items: items})})
			})
			return value.Nil
		})
	in.Define("(%block-pop items)", "Return a list of the block's next element, or NIL if the block must end.", func(items Value) Value {
		if item, ok := value.Must[*blockItems](items, "t").Pop(); ok {
			return value.List(item)
		}
		return value.Nil
	})
	in.Define("(%block-rest items)", "Return what is left of the block's list.",
		func(items Value) Value { return value.Must[*blockItems](items, "t").Rest() })
	in.Define("(pprint-newline kind &optional stream)", `Mark a place in a logical block where the line may end. KIND is :LINEAR (if the block
needs several lines), :FILL (if the next part does not fit), :MISER or :MANDATORY.`, func(kind, stream Value) Value {
		printerTo(stream).Break(printer.Break(value.MustChoose(kind, ":linear :fill :miser :mandatory")))
		return value.Nil
	})
	in.Define("(pprint-indent from columns &optional stream)", `Have a logical block's next lines start so many COLUMNS from its start, if FROM is :BLOCK,
or from here, if FROM is :CURRENT.`, func(from, columns, stream Value) Value {
		printerTo(stream).Indent(printer.Origin(value.MustChoose(from, ":block :current")), columnCount(in.CallLibrary("truncate", columns)))
		return value.Nil
	})
	in.Define("(pprint-tab kind column increment &optional stream)", `Move to COLUMN in a logical block, as ~T does. KIND is :LINE, :LINE-RELATIVE, :SECTION or
:SECTION-RELATIVE.`, func(kind, column, increment, stream Value) Value {
		i := value.MustChoose(kind, ":line :line-relative :section :section-relative")
		printerTo(stream).Tab(printer.Tab{
			Column: max(0, columnCount(column)), Increment: max(0, columnCount(increment)), Relative: i%2 == 1, InSection: i >= 2,
		})
		return value.Nil
	})
}

func columnCount(v Value) int {
	const most = 1_000_000
	return value.MustBetween(v, -most, most, "a number of columns")
}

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
	return value.MustAs[*dispatchTable](v, "nil", "a pprint dispatch table")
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
