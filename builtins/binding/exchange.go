package binding

import (
	"gridlisp/builtins/binding/lispdata"
	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid/text"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Definitions writes grids in the exchange format, each in a variable of its own,
// as any Common Lisp can load them. The zero value is ready to use.
type Definitions struct{ taken Value }

// Of returns the DEFPARAMETER form of a grid, which must be well formed.
func (d *Definitions) Of(in *machine.Interp, grid Value) string {
	if d.taken.IsNil() {
		d.taken = value.Of(value.NewTable(value.TestEqual))
	}
	title := value.String(text.Printable(lispdata.OriginOf(in, grid).Name))
	return value.MustString(in.CallLibrary("%grid-definition", lispdata.ToGrid(in, grid).Value(in), title, d.taken))
}

// Literal returns a grid in the exchange format, with numbers for its colours. It must be called inside a Run.
func Literal(in *machine.Interp, g flow.Grid) string {
	return value.MustString(in.CallLibrary("%grid-text", lispdata.FromNamed(flow.Numbered(g)).Value(in), value.String(""))) + "\n"
}
