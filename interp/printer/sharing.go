package printer

import (
	"strconv"

	"gridlisp/interp/turns"
	"gridlisp/interp/value"
)

// sharing finds the objects that need #n= and #n# under *PRINT-CIRCLE*.
type sharing struct {
	labels    map[value.Value]int // metOnce, metAgain, or a label already written
	searching bool                // in the first pass
	lastLabel int
}

const (
	metOnce  = -1
	metAgain = -2
)

// mayBeLabelled is false of objects that keep their identity when read back.
func (p *Printer) mayBeLabelled(v value.Value) bool {
	switch v.Kind() {
	case value.KindSymbol:
		return p.Packages.Symbol(v).Home == nil
	case value.KindChar, value.KindMarker:
		return false
	}
	return !v.IsNumber()
}

// labelling runs print, which writes v, unless a reference to v's label will do.
func (p *Printer) labelling(v value.Value, print func()) {
	if p.shared == nil {
		p.twice(func() { p.labelling(v, print) })
		return
	}
	s := p.shared
	label := s.labels[v]
	switch {
	case s.searching && label == 0:
		s.labels[v] = metOnce
	case s.searching:
		s.labels[v] = metAgain
		return
	case label == metAgain:
		s.lastLabel++
		s.labels[v] = s.lastLabel
		p.write("#" + strconv.Itoa(s.lastLabel) + "=")
	case label > 0:
		p.write("#" + strconv.Itoa(label) + "#")
		return
	}
	print()
}

// twice runs print to find what is shared, and again to write it.
func (p *Printer) twice(print func()) {
	out := p.Out
	p.shared, p.Out = &sharing{labels: map[value.Value]int{}, searching: true}, discard{}
	print()
	p.shared.searching, p.Out = false, out
	print()
	p.shared = nil
}

// isSharedTail reports whether the rest of a list must follow a dot, to be labelled.
func (p *Printer) isSharedTail(tail value.Value) bool {
	if !p.Circle || p.shared == nil {
		return false
	}
	label := p.shared.labels[tail]
	if p.shared.searching && label == 0 {
		p.shared.labels[tail] = metOnce
		return false
	}
	return label != 0 && (p.shared.searching || label != metOnce)
}

// IsCircular reports whether v contains itself, or a part that does. It gives
// up, and says no, after looking at the given number of parts.
func IsCircular(v value.Value, effort int) bool {
	open := map[value.Value]bool{} // false once all of its parts have been searched
	var search func(v value.Value, depth int) bool
	search = func(v value.Value, depth int) bool {
		parts := value.PartsOf(v)
		turns.Descend()
		if isOpen, met := open[v]; met || len(parts) == 0 || depth > value.MaxDepth {
			return isOpen
		}
		open[v] = true
		for _, part := range parts {
			if effort--; effort > 0 && search(part, depth+1) {
				return true
			}
		}
		open[v] = false
		return false
	}
	return search(v, 0)
}
