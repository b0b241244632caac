package lispdata

import (
	"slices"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// LooksLikeGrid reports whether v has the shape of a grid, or is a well-formed one.
func LooksLikeGrid(in *machine.Interp, v Value) bool {
	if hasGridShape(v) {
		return true
	}
	g, problem := examine(in, v)
	return problem == nil && len(g.Elements) > 0
}

// hasGridShape recognises a list of one or two atoms followed by a list of lists, and perhaps options.
// Such a form could not be a call.
func hasGridShape(form Value) bool {
	if !hasGridParts(form) {
		return false
	}
	head, rows := value.Car(form), value.Car(value.Cdr(form))
	if !isShortList(head) || !value.IsProperList(rows) {
		return false
	}
	if first, ok := value.Car(head).AsSymbol(); ok && first.Name == "LAMBDA" {
		return false
	}
	return !slices.ContainsFunc(value.Slice(head), Value.IsCons) && !slices.ContainsFunc(value.Slice(rows), func(row Value) bool { return !row.IsList() })
}

// hasGridParts reports whether v is a list of two things, and then of nothing but what is meant as options.
func hasGridParts(v Value) bool {
	length, end := value.Measure(v)
	return end.IsNil() && (length == 2 || length > 2 && value.Car(value.Cdr(value.Cdr(v))).Kind() == value.KindSymbol)
}

// isShortList reports whether v is a list of one or two elements, as a specifier is.
func isShortList(v Value) bool {
	length, end := value.Measure(v)
	return end.IsNil() && (length == 1 || length == 2)
}

// gridsIn returns the items of a list of grids, or nothing if it is some other list. An
// item that is no grid is one of them if most are, or if it has slipped out of one.
func gridsIn(in *machine.Interp, list Value, isGrid func(Value) bool) (items []Value) {
	grids, others := 0, 0
	for rest := list; rest.IsCons(); rest = value.Cdr(rest) {
		item, next := value.Car(rest), value.Car(value.Cdr(rest))
		switch in.Poll(); {
		case !item.IsCons():
			return nil
		case isGrid(item) || isSlippedGrid(in, item):
			grids++
		case next.IsCons() && !isGrid(next) && isSlippedGrid(in, value.List(item, next)):
			// The grid's own pair of parentheses is missing, so its specifier stands for it.
			grids, rest = grids+1, value.Cdr(rest)
		case runsOn(in, item):
			grids++
		default:
			if others++; others > grids+1 {
				return nil
			}
		}
		items = append(items, item)
	}
	if grids <= others {
		return nil
	}
	return items
}

// runsOn reports whether v is a grid that was closed late, and so holds the next.
func runsOn(in *machine.Interp, v Value) bool {
	if length, end := value.Measure(v); length < 3 || !end.IsNil() {
		return false
	}
	parts := value.Slice(v)
	return LooksLikeGrid(in, parts[2]) && isSlippedGrid(in, value.List(parts[:2]...))
}
