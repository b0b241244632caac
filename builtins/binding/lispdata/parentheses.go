package lispdata

import (
	"slices"

	"gridlisp/builtins/flow"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// A parenthesized is a datum as it is written: its elements, and the parentheses before each and after the last.
type parenthesized struct {
	elements []Value
	gaps     []gap
	hole     Value // what follows :HOLE
	// hasOptions says that the last gap leads to a keyword of a grid's options, where the spelling ends.
	hasOptions bool
}

type gap struct{ closes, opens int }

// slip is how many parentheses differ when a pair is added or left out, or one is moved.
const slip = 2

// isSlippedGrid reports whether v is one pair of parentheses away from a sensible grid:
// one that is well formed, has a colour and an empty cell, and no bridge on its edge.
func isSlippedGrid(in *machine.Interp, v Value) bool {
	isAtom := func(v Value) bool { return !v.IsCons() }
	isAtomOrRGB := func(v Value) bool {
		length, end := value.Measure(v)
		return isAtom(v) || length == 3 && end.IsNil() && !slices.ContainsFunc(value.Slice(v), func(v Value) bool { return !v.IsNumber() })
	}
	for _, isElement := range []func(Value) bool{isAtom, isAtomOrRGB} {
		s := parenthesized{gaps: []gap{{}}, hole: value.Missing}
		if s.add(in, v, isElement, 0) && (s.isNearGrid(in, 1) || s.isNearGrid(in, 2)) {
			return true
		}
	}
	return false
}

// add spells v out, and reports whether the whole could still be a grid.
func (s *parenthesized) add(in *machine.Interp, v Value, isElement func(Value) bool, depth int) bool {
	const deepest, mostElements = 6, 1<<20 + 2
	switch {
	case s.hasOptions && isElement(v):
		return true
	case isElement(v):
		if s.hasOptions = isOption(v, optionNames...); !s.hasOptions {
			s.elements, s.gaps = append(s.elements, v), append(s.gaps, gap{})
		}
		// Some parenthesis must follow the specifier.
		return len(s.elements) <= mostElements && (len(s.elements) != 3 || s.gaps[1] != gap{} || s.gaps[2] != gap{})
	case depth == deepest || !value.IsProperList(v):
		return false
	}
	in.Poll()
	if !s.hasOptions {
		s.gaps[len(s.gaps)-1].opens++
	}
	for rest := v; rest.IsCons(); rest = value.Cdr(rest) {
		if isOption(value.Car(rest), "HOLE") {
			s.hole = value.Car(value.Cdr(rest))
		}
		if !s.add(in, value.Car(rest), isElement, depth+1) {
			return false
		}
	}
	if !s.hasOptions {
		s.gaps[len(s.gaps)-1].closes++
	}
	return true
}

func isOption(v Value, names ...string) bool { return v.IsKeyword() && NameIndex(v, names) >= 0 }

// isNearGrid tries each width for the cells that follow a specifier of that many marks.
func (s *parenthesized) isNearGrid(in *machine.Interp, marks int) bool {
	count := len(s.elements) - marks
	for width := 1; width <= count; width++ {
		if count%width == 0 && s.isWithinSlip(marks, width) && s.isSensible(in, marks, width) {
			return true
		}
	}
	return false
}

func (s *parenthesized) isWithinSlip(marks, width int) bool {
	differ := 0
	for i, got := range s.gaps {
		var want gap
		switch {
		case i == 0:
			want = gap{0, 2}
		case i == marks:
			want = gap{1, 2}
		case i == len(s.elements) && s.hasOptions:
			want = gap{2, 0}
		case i == len(s.elements):
			want = gap{3, 0}
		case i > marks && (i-marks)%width == 0:
			want = gap{1, 1}
		}
		differ += max(got.closes-want.closes, want.closes-got.closes) + max(got.opens-want.opens, want.opens-got.opens)
		if differ > slip {
			return false
		}
	}
	return true
}

func (s *parenthesized) isSensible(in *machine.Interp, marks, width int) bool {
	empty, cells := s.elements[0], slices.Clone(s.elements[marks:])
	for i, cell := range cells {
		if !s.hole.IsMissing() && value.Equal(cell, s.hole) {
			cells[i] = empty
		}
	}
	if !slices.ContainsFunc(cells, func(cell Value) bool { return value.Equal(cell, empty) }) {
		return false
	}
	var rows value.ListBuilder
	for row := range slices.Chunk(cells, width) {
		rows.Add(value.List(row...))
	}
	g, problem := examine(in, value.List(value.List(s.elements[:marks]...), rows.List()))
	if problem != nil {
		return false
	}
	for i, cell := range g.Cells {
		if onEdge := i < width || i >= len(cells)-width || (i+1)%width <= 1; onEdge && cell == flow.Bridge && !s.hasOptions {
			return false
		}
	}
	return len(g.Elements) > 0
}
