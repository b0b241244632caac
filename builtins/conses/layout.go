// Package conses draws Lisp data as boxes and arrows. One layout, in the columns and lines of
// text, serves the terminal and the picture.
//
// A cons is a box of two halves. The CDR's arrow goes right and the CAR's goes down; a slash is
// NIL. A cons that is reached twice is drawn once: text numbers it, and a picture has a curved arrow.
//
//	[o|o]--->[o|/]
//	 |        |
//	 A        B
package conses

import (
	"fmt"
	"strings"

	"gridlisp/builtins/grid/picture"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

const (
	mostConses = 100 // what lies beyond them is drawn as "..."
	boxWidth   = len("[o|o]")
	leastArrow = len("--->")
	leastGap   = 2
)

// A node is a box, an atom, or a reference to a box that is drawn elsewhere.
type node struct {
	column, line int    // where its text starts
	text         string // a box's starts with its number, if it has one
	isBox        bool
	car, cdr     *node // of a box; nil for NIL
	target       *node // of a reference
	number       int   // of a box that is shared
}

func (n *node) end() int { return n.column + picture.ColumnsOf(n.text) }

// A diagram is a picture.Scene, and a Lisp object that SHOW takes.
type diagram struct {
	value.Header
	nodes []*node // those of each line are in order from the left
}

func (*diagram) TypeName() string { return "CONS-DIAGRAM" }

// Install defines the package's builtin.
func Install(in *machine.Interp) {
	in.Define("(%cons-diagram object label)", "Return the boxes and arrows of OBJECT. LABEL gives an atom's text.",
		func(object, label value.Value) value.Value {
			l := layout{in, label, map[value.Value]int{}, map[value.Value]*node{}}
			l.count(object)
			return value.Of(&diagram{nodes: l.place(object)})
		})
}

type layout struct {
	in     *machine.Interp
	label  value.Value
	visits map[value.Value]int // how many arrows lead to each cons that will be drawn
	shared map[value.Value]*node
}

func (l layout) count(v value.Value) {
	if !v.IsCons() || l.visits[v] == 0 && len(l.visits) == mostConses {
		return
	}
	if l.visits[v]++; l.visits[v] == 1 {
		l.count(value.Car(v))
		l.count(value.Cdr(v))
	}
}

// place returns the nodes of an object. Its own is first, at the top left.
func (l layout) place(v value.Value) []*node {
	switch {
	case !v.IsCons():
		text := machine.Visible(value.MustString(l.in.Call(l.label, v)))
		return []*node{{text: strings.ReplaceAll(text, "\n", `\n`)}}
	case l.visits[v] == 0:
		return []*node{{text: "..."}}
	case l.shared[v] != nil:
		return []*node{{text: fmt.Sprintf("#%d#", l.shared[v].number), target: l.shared[v]}}
	}
	car, cdr := value.Car(v), value.Cdr(v)
	box := &node{isBox: true, text: "[" + half(car) + "|" + half(cdr) + "]"}
	if l.visits[v] > 1 {
		box.number = len(l.shared) + 1
		l.shared[v] = box
		box.text = fmt.Sprintf("#%d=%s", box.number, box.text)
	}
	nodes := []*node{box}
	if !car.IsNil() {
		below, column := l.place(car), box.end()-boxWidth
		if box.car = below[0]; !box.car.isBox || box.car.number > 0 {
			column++
		}
		nodes = append(nodes, moved(below, column, 2)...)
	}
	if !cdr.IsNil() {
		right, column := l.place(cdr), box.end()+leastArrow
		_, lines := extent(right)
		for _, n := range nodes {
			if n.line < lines {
				column = max(column, n.end()+leastGap)
			}
		}
		box.cdr, nodes = right[0], append(nodes, moved(right, column, 0)...)
	}
	return nodes
}

func half(v value.Value) string {
	if v.IsNil() {
		return "/"
	}
	return "o"
}

func moved(nodes []*node, columns, lines int) []*node {
	for _, n := range nodes {
		n.column, n.line = n.column+columns, n.line+lines
	}
	return nodes
}

func extent(nodes []*node) (columns, lines int) {
	for _, n := range nodes {
		columns, lines = max(columns, n.end()), max(lines, n.line+1)
	}
	return columns, lines
}
