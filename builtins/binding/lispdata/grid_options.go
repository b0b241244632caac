package lispdata

import (
	"slices"
	"strings"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// An option is a keyword that may follow a grid's matrix.
type option int

const (
	holeOption option = iota
	tilingOption
	wallsOption
	warpsOption
	fillOption
)

var (
	optionNames = []string{"hole", "tiling", "walls", "warps", "fill"}
	TilingNames = []string{"square", "hex"}
)

// gridOptions is what follows a grid's matrix.
type gridOptions struct {
	given    []option // in order
	hole     Value
	features grid.Features // but for the holes, which are in the matrix
	noFill   bool
}

// readOptions takes those of a grid that has no outerFlaw.
func readOptions(in *machine.Interp, v Value) (o gridOptions, problem *flaw) {
	for rest := value.Cdr(value.Cdr(v)); !rest.IsNil() && problem == nil; rest = value.Cdr(value.Cdr(rest)) {
		key := value.Car(rest)
		name := option(NameIndex(key, optionNames))
		switch {
		case name < 0 || !key.IsKeyword():
			word := strings.ToLower(in.Brief(key))
			return o, newFlaw("%s is not an option of a grid, which may have :%s", word, strings.Join(optionNames, ", :"))
		case slices.Contains(o.given, name):
			return o, newFlaw("the option :%s is given twice", optionNames[name])
		case value.Cdr(rest).IsNil():
			return o, newFlaw("the option :%s has no value", optionNames[name])
		}
		o.given = append(o.given, name)
		problem = o.set(name, value.Car(value.Cdr(rest)))
	}
	return o, problem
}

func (o *gridOptions) set(name option, v Value) (problem *flaw) {
	switch name {
	case holeOption:
		o.hole = v
	case tilingOption:
		if !v.IsKeyword() || NameIndex(v, TilingNames) < 0 {
			return newFlaw("the option :tiling is :hex or :square, not %v", v)
		}
		o.features.Hex = NameIndex(v, TilingNames) == 1
	case wallsOption:
		o.features.Walls, problem = readEdges("wall", v)
	case warpsOption:
		o.features.Warps, problem = readEdges("warp", v)
	case fillOption:
		if o.noFill = v.IsNil(); !o.noFill && v != value.T {
			return newFlaw("the option :fill is t or nil, not %v", v)
		}
	}
	return problem
}

func readEdges(kind string, list Value) (edges []grid.Edge, problem *flaw) {
	if !value.IsProperList(list) {
		return nil, newFlaw("the option :%ss is a list such as (((0 0) (1 0))), not %v", kind, list)
	}
	for item := range value.Elements(list) {
		edge, ok := ToEdge(item)
		if !ok {
			return nil, newFlaw("%s %d of :%ss should be two cells, ((x y) (x y)), but is %v", kind, len(edges)+1, kind, item)
		}
		edges = append(edges, edge)
	}
	return edges, nil
}

// optionsOf returns the options that a grid needs, and no others.
func optionsOf(g flow.Grid, hole Value) gridOptions {
	f := g.Shape().Features()
	o := gridOptions{hole: hole, features: f, noFill: g.NoFill}
	for name, isNeeded := range [...]bool{len(f.Holes) > 0, f.Hex, len(f.Walls) > 0, len(f.Warps) > 0, g.NoFill} {
		if isNeeded {
			o.given = append(o.given, option(name))
		}
	}
	return o
}

func (o gridOptions) hasHole() bool { return slices.Contains(o.given, holeOption) }

// list returns the options as a fresh property list.
func (o gridOptions) list(in *machine.Interp) Value {
	fromCell := func(p grid.Point) Value { return value.List(value.Fixnum(p.X), value.Fixnum(p.Y)) }
	fromEdge := func(e grid.Edge) Value { return value.ListOf(e[:], fromCell) }
	f, tiling := o.features, "square"
	if f.Hex {
		tiling = "hex"
	}
	values := [...]Value{
		o.hole, in.Keyword(tiling), value.ListOf(f.Walls, fromEdge), value.ListOf(f.Warps, fromEdge), value.Bool(!o.noFill),
	}
	var list value.ListBuilder
	for _, name := range o.given {
		list.Add(in.Keyword(optionNames[name]))
		list.Add(values[name])
	}
	return list.List()
}
