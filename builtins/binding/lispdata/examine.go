package lispdata

import (
	"cmp"
	"slices"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid/text"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A flaw is what makes a grid malformed. It is worded only on demand, since
// GRID-P and LOAD look at many values and report none.
type flaw struct {
	format string
	args   []any // a Value prints as by PRIN1
}

func newFlaw(format string, args ...any) *flaw { return &flaw{format, args} }

func (f *flaw) message(in *machine.Interp) string {
	return in.Unsignalled(value.Errorf("simple-error", f.format, f.args...)).Message
}

// signal makes an error of the grid's flaw, if that is not nil.
func (f *flaw) signal(in *machine.Interp, grid Value) {
	if f == nil {
		return
	} else if from := registryOf(in).origins[grid]; from != nil {
		name := cmp.Or(from.Name, from.Member, "the grid")
		panic(value.Errorf("simple-error", "in %s (%s:%d), %s", name, from.File, from.Line, f.message(in)))
	}
	panic(value.Errorf("simple-error", "%s", f.message(in)))
}

// outerFlaw looks no further than the specifier, so it is quick enough to call for every cell.
func outerFlaw(v Value) *flaw {
	if !hasGridParts(v) {
		return newFlaw("%v is not a grid, which is a list of a specifier and a matrix, such as ((0) ((1 0 1)))", v)
	}
	if first := value.Car(v); !isShortList(first) {
		return newFlaw("a grid starts with the specifier (EMPTY) or (EMPTY BRIDGE), but this one starts with %v", first)
	}
	return nil
}

// outline returns a grid's rows, and the length that they must all share.
func outline(in *machine.Interp, v Value) (rows []Value, width int, _ *flaw) {
	if problem := outerFlaw(v); problem != nil {
		return nil, 0, problem
	} else if matrix := value.Car(value.Cdr(v)); !value.IsProperList(matrix) {
		return nil, 0, newFlaw("a grid's matrix is a list of rows, but this one is %v", matrix)
	} else if rows = value.Slice(matrix); len(rows) == 0 {
		return nil, 0, newFlaw("the grid has no rows")
	}
	lengths := make([]int, len(rows))
	for y, row := range rows {
		in.Poll()
		length, end := value.Measure(row)
		if lengths[y] = length; !end.IsNil() {
			return nil, 0, newFlaw("row %d should be a list of cells, but is %v", y+1, row)
		}
	}
	if message, _ := text.Ragged(lengths); message != "" {
		return nil, 0, newFlaw("%s", message)
	}
	return rows, lengths[0], nil
}

// examine converts a grid, or finds its first flaw. If that is only in how often
// a colour appears or where a bridge lies, the grid comes with it.
func examine(in *machine.Interp, v Value) (Grid, *flaw) {
	if v.IsCons() && hasGridShape(value.Car(v)) && value.Car(value.Cdr(value.Car(v))).IsCons() {
		return Grid{}, newFlaw("this is a list of grids, not one grid; take one with FIRST or NTH, or go through them with MAPCAR")
	}
	rows, width, problem := outline(in, v)
	if problem != nil {
		return Grid{}, problem
	}
	specifier := value.Slice(value.Car(v))
	cells, err := flow.NewGrid(width, len(rows))
	if err != nil {
		return Grid{}, newFlaw("%s", err.Error())
	}
	if len(specifier) == 2 && value.Equal(specifier[0], specifier[1]) {
		return Grid{}, newFlaw("the specifier uses %v both for an empty cell and for a bridge", specifier[0])
	}
	options, problem := readOptions(in, v)
	if problem != nil {
		return Grid{}, problem
	}
	if options.hasHole() && slices.ContainsFunc(specifier, func(mark Value) bool { return value.Equal(mark, options.hole) }) {
		return Grid{}, newFlaw("the option :hole needs a mark of its own, but %v is in the specifier", options.hole)
	}
	g := Grid{Grid: cells, Specifier: specifier, options: options}
	firstPlaces := g.fill(in, rows)
	if problem := g.mixedKinds(firstPlaces); problem != nil {
		return Grid{}, problem
	}
	if g.NoFill = options.noFill; options.given != nil {
		if g.Grid, err = g.Shaped(options.features); err != nil {
			return Grid{}, newFlaw("%s", err.Error())
		}
	}
	if message, _ := g.Fault(func(color flow.Cell) string { return in.Brief(g.Element(color)) }); message != "" {
		return g, newFlaw("%s", message)
	}
	return g, nil
}

// fill numbers the colours in reading order, and returns where each first appears.
func (g *Grid) fill(in *machine.Interp, rows []Value) (firstPlaces []flow.Point) {
	cells := value.NewTable(value.TestEqual)
	for i, element := range g.Specifier {
		cells.Put(element, value.Fixnum(int([...]flow.Cell{flow.Empty, flow.Bridge}[i])))
	}
	if g.options.hasHole() {
		cells.Put(g.options.hole, value.Fixnum(int(flow.Hole)))
	}
	for y, row := range rows {
		in.Poll()
		for x := range g.Width {
			element := value.Car(row)
			row = value.Cdr(row)
			if element == g.Specifier[0] {
				continue
			}
			cell, known := cells.Get(element)
			if !known {
				g.Elements = append(g.Elements, element)
				firstPlaces = append(firstPlaces, flow.Point{X: x, Y: y})
				cell = value.Fixnum(len(g.Elements))
				cells.Put(element, cell)
			}
			g.Set(flow.Point{X: x, Y: y}, flow.Cell(value.MustFixnum(cell)))
		}
	}
	return firstPlaces
}

// otherKind is the kind of all that is no number, character, symbol or string.
const otherKind = "a list or other object"

func kindOf(element Value) string {
	switch {
	case element.IsNumber():
		return "a number"
	case element.Kind() == value.KindChar:
		return "a character"
	case element.Kind() == value.KindSymbol:
		return "a symbol"
	case element.IsString():
		return "a string"
	}
	return otherKind
}

// mixedKinds finds an element of another kind than the first. NIL in the specifier
// goes with every kind, and any symbol there goes with lists, which have no atoms of their own.
func (g Grid) mixedKinds(firstPlaces []flow.Point) *flaw {
	const rule = "a grid's elements must all be of one type"
	model := value.Missing
	for _, element := range g.Specifier {
		switch {
		case element.IsNil():
		case element.Kind() == value.KindSymbol && len(g.Elements) > 0 && kindOf(g.Elements[0]) == otherKind:
		case model.IsMissing():
			model = element
		case kindOf(element) != kindOf(model):
			return newFlaw(rule+", but in the specifier %v is %s and %v is %s", model, kindOf(model), element, kindOf(element))
		}
	}
	for i, element := range g.Elements {
		if model = model.Or(element); kindOf(element) != kindOf(model) {
			return newFlaw(rule+", but %v (%v) is %s and %v is %s",
				element, firstPlaces[i], kindOf(element), model, kindOf(model))
		}
	}
	return nil
}

// Diagnose converts what a text means as a grid, or says what is wrong with it. It has Cells if it can still be drawn.
func Diagnose(in *machine.Interp, v Value) (g Grid, fault string) {
	switch g, problem := examine(in, v); {
	case problem == nil:
		return g, ""
	case !LooksLikeGrid(in, v) && isSlippedGrid(in, v):
		return g, "a parenthesis is out of place: " + problem.message(in)
	default:
		return g, problem.message(in)
	}
}
