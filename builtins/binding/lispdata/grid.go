package lispdata

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"gridlisp/builtins/flow"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A Grid is a Flow grid together with the Lisp elements that its cells stand for.
type Grid struct {
	flow.Grid
	Specifier []Value // the empty element, then the bridge if there is one
	Elements  []Value // Elements[i] is colour i+1
	options   gridOptions
}

// ToGrid converts a Lisp grid. If it is malformed, the error names the row, cell
// or colour at fault, and the file and line that it came from.
func ToGrid(in *machine.Interp, v Value) Grid {
	g, problem := examine(in, v)
	problem.signal(in, v)
	return g
}

// ToLooseGrid is ToGrid for a grid that need not be a puzzle, such as one with its paths filled in.
func ToLooseGrid(in *machine.Interp, v Value) Grid {
	g, problem := examine(in, v)
	if g.Cells == nil {
		problem.signal(in, v)
	}
	return g
}

// Element returns the Lisp element that stands for a cell.
func (g Grid) Element(cell flow.Cell) Value {
	switch cell {
	case flow.Empty:
		return g.Specifier[0]
	case flow.Bridge:
		return g.Specifier[1]
	case flow.Hole:
		return g.options.hole
	}
	return g.Elements[cell-1]
}

// Color returns the colour that an element stands for, if the grid has it.
func (g Grid) Color(element Value) (flow.Cell, bool) {
	i := slices.IndexFunc(g.Elements, func(e Value) bool { return value.Equal(e, element) })
	return flow.Cell(i + 1), i >= 0
}

// Value returns the grid as a fresh list in the exchange format.
func (g Grid) Value(in *machine.Interp) Value {
	var matrix value.ListBuilder
	for cells := range slices.Chunk(g.Cells, g.Width) {
		var row value.ListBuilder
		for _, cell := range cells {
			row.Add(g.Element(cell))
		}
		matrix.Add(row.List())
	}
	return value.ListOnto([]Value{value.List(g.Specifier...), matrix.List()}, g.options.list(in))
}

// Filled returns a copy with the paths drawn in. Bridges and holes stay as they are.
func (g Grid) Filled(paths []flow.Path) Grid {
	g.Cells = slices.Clone(g.Cells)
	for _, path := range paths {
		for _, p := range path.Points {
			if g.Contains(p) && g.At(p) == flow.Empty {
				g.Set(p, path.Color)
			}
		}
	}
	return g
}

// Named returns the grid with its colours as PRINC prints them.
func (g Grid) Named(in *machine.Interp) *flow.Puzzle {
	names := make([]string, len(g.Elements))
	for i, element := range g.Elements {
		if n, ok := element.AsFixnum(); ok {
			names[i] = strconv.Itoa(n)
		} else {
			names[i] = value.MustString(in.CallLibrary("princ-to-string", element))
		}
	}
	return &flow.Puzzle{Grid: g.Grid, Names: names}
}

// FromNamed makes a grid of numbers, characters or strings: the first that can spell every colour.
func FromNamed(named *flow.Puzzle) Grid {
	all := func(test func(string) bool) bool {
		return !slices.ContainsFunc(named.Names, func(name string) bool { return !test(name) })
	}
	unused := func(mark string) string {
		for slices.Contains(named.Names, mark) {
			mark += mark[:1]
		}
		return mark
	}
	empty, bridge, hole, element := unused("."), unused("+"), unused("#"), value.String
	marksAreChars := empty+bridge == ".+" && (hole == "#" || !slices.Contains(named.Cells, flow.Hole))
	switch {
	case all(isCountingNumber):
		empty, bridge, hole, element = "0", "-1", "-2", func(name string) Value {
			n, _ := strconv.Atoi(name)
			return value.Int(n)
		}
	case marksAreChars && all(func(name string) bool { return utf8.RuneCountInString(name) == 1 }):
		element = func(name string) Value { return value.Char([]rune(name)[0]) }
	}
	g := Grid{Grid: named.Grid, Specifier: []Value{element(empty)}, options: optionsOf(named.Grid, element(hole))}
	if slices.Contains(named.Cells, flow.Bridge) {
		g.Specifier = append(g.Specifier, element(bridge))
	}
	for _, name := range named.Names {
		g.Elements = append(g.Elements, element(name))
	}
	return g
}

func isCountingNumber(name string) bool {
	n, _ := strconv.Atoi(name)
	return n > 0 && strconv.Itoa(n) == name
}

// Mapped returns the grid with each element replaced by what a function makes of it.
func (g Grid) Mapped(replace func(Value) Value) Grid {
	all := func(elements []Value) []Value { return value.Slice(value.ListOf(elements, replace)) }
	g.Specifier, g.Elements, g.options.hole = all(g.Specifier), all(g.Elements), replace(g.options.hole)
	return g
}
