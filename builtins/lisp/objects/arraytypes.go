package objects

import (
	"slices"
	"strings"

	"gridlisp/builtins/lisp/arrays"
	"gridlisp/interp/value"
)

// arrayPattern is what an array type asks of an array.
type arrayPattern struct {
	simple, anyElement, anyRank bool
	element                     value.Element
	dimensions                  []int // -1 for any size
}

func (c typeCompiler) arrayType(name string, args typeArguments) test {
	kind, simple := strings.CutPrefix(name, "SIMPLE-")
	p := arrayPattern{simple: simple}
	switch {
	case kind == "STRING" || kind == "BASE-STRING":
		p.element = value.CharElement
	case kind == "BIT-VECTOR":
		p.element = value.BitElement
	case name == "SIMPLE-VECTOR":
	case kind == "VECTOR" || kind == "ARRAY":
		if p.anyElement = args.at(0).IsMissing(); !p.anyElement {
			p.element = arrays.Upgrade(c.in, args.at(0))
		}
		args.items = args.items[min(1, len(args.items)):]
	default:
		return nil
	}
	args.atMost(1)
	if kind == "ARRAY" {
		p.readDimensions(args)
	} else {
		p.dimensions = []int{args.size(0)}
	}
	c.sampleSet.noteArray(p)
	return p.matches
}

func (p *arrayPattern) readDimensions(args typeArguments) {
	const mostDimensions = 1024
	switch given := args.at(0); {
	case given.IsMissing():
		p.anyRank = true
	case given.IsList():
		args.items = value.Slice(given)
		for i := range args.items {
			p.dimensions = append(p.dimensions, args.size(i))
		}
	default:
		args.require(args.size(0) <= mostDimensions)
		p.dimensions = slices.Repeat([]int{-1}, args.size(0))
	}
}

func (p arrayPattern) matches(v Value) bool {
	a, ok := v.AsArray()
	if !ok || p.simple && !a.IsSimple() || !p.anyElement && a.Element != p.element {
		return false
	}
	return p.anyRank || slices.EqualFunc(p.dimensions, a.Dimensions(), func(wanted, size int) bool { return wanted < 0 || wanted == size })
}
