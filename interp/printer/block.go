package printer

import "gridlisp/interp/value"

// Brackets are what a block is written between.
type Brackets struct {
	Prefix, Suffix string
	PerLine        bool // the prefix starts every line of the block
}

var parentheses = Brackets{Prefix: "(", Suffix: ")"}

// enclose writes a block, or # if that would be deeper than *PRINT-LEVEL*.
func (p *Printer) enclose(brackets Brackets, body func()) {
	if p.reached(p.depth, p.Level) {
		p.write("#")
		return
	}
	p.depth = value.Deeper(p.depth)
	if p.Pretty {
		p.layOut(brackets, body)
	} else {
		p.write(brackets.Prefix)
		body()
		p.write(brackets.Suffix)
	}
	p.depth--
}

func (p *Printer) layOut(brackets Brackets, body func()) {
	out := p.Out
	layout, nested := out.(*Layout)
	if !nested {
		layout = newLayout(p)
		p.Out = layout
	}
	layout.WriteString(brackets.Prefix)
	layout.add(step{action: beginBlock, brackets: new(brackets)})
	body()
	layout.add(step{action: endBlock})
	layout.WriteString(brackets.Suffix)
	if !nested {
		p.Out = out
		layout.render(out, p.poll)
	}
}

func (p *Printer) poll() {
	if p.Host != nil {
		p.Host.Poll()
	}
}

// LogicalBlock is PPRINT-LOGICAL-BLOCK: body writes the items of list to p.Out.
func (p *Printer) LogicalBlock(list value.Value, brackets Brackets, body func(*Items)) {
	block := func() { p.enclose(brackets, func() { body(p.items(list)) }) }
	switch {
	case !list.IsList():
		p.Print(list)
	case p.Circle && list.IsCons():
		p.labelling(list, block)
	case p.Circle && p.shared == nil:
		p.twice(block)
	default:
		block()
	}
}

// instruct adds a step to the output if that is being laid out, and reports whether it is.
func (p *Printer) instruct(s step) bool {
	layout, ok := p.Out.(*Layout)
	if ok && p.Pretty {
		layout.add(s)
	}
	return ok && p.Pretty
}

// Break marks a place where the line may end, if the output is being laid out.
func (p *Printer) Break(kind Break) {
	if p.Pretty { // plain printing comes here between any two elements
		p.instruct(step{action: breakLine, kind: kind})
	}
}

// Indent says where the block's next lines start: so many columns from its start,
// or from the present column.
func (p *Printer) Indent(from Origin, columns int) {
	p.instruct(step{action: indent, from: from, columns: columns})
}

// Tab moves to a column, if the output is being laid out, and reports whether it is.
func (p *Printer) Tab(tab Tab) bool { return p.instruct(step{action: tabulate, tab: &tab}) }

// space writes a space at which the line may end.
func (p *Printer) space(kind Break) {
	p.Out.WriteRune(' ')
	p.Break(kind)
}

// cutShort reports whether a block must end before its item at that index, and says so.
func (p *Printer) cutShort(index int) bool {
	p.poll()
	if layout, ok := p.Out.(*Layout); ok && layout.isFull() || p.reached(index, p.Length) {
		p.write("...")
		return true
	}
	return false
}

// Items hands out the elements of a list to the block that writes it.
type Items struct {
	p     *Printer
	rest  value.Value
	count int
	noted value.Value // an earlier tail; only a circular list comes back to it
}

func (p *Printer) items(list value.Value) *Items { return &Items{p: p, rest: list} }

// Rest returns the part of the list that is still to be written.
func (items *Items) Rest() value.Value { return items.rest }

// Pop is PPRINT-POP. It returns the next element, or else ends the list with a
// dotted tail or an ellipsis and returns false.
func (items *Items) Pop() (value.Value, bool) {
	p, rest := items.p, items.rest
	items.rest = value.Nil
	if rest.IsList() && p.cutShort(items.count) {
		return value.Nil, false
	}
	isTail := items.count > 0 && rest.IsCons()
	if !rest.IsList() || isTail && (p.isSharedTail(rest) || p.isUnquoted(rest)) {
		p.write(". ")
		p.Print(rest)
		return value.Nil, false
	}
	if rest == items.noted && rest.IsCons() && !p.willBeCutShort(p.Length) {
		panic(endless(rest))
	}
	if items.count++; items.count&(items.count-1) == 0 {
		items.noted = rest
	}
	items.rest = value.Cdr(rest)
	return value.Car(rest), true
}

func (p *Printer) willBeCutShort(limit int) bool {
	return !p.Readably && (limit != Unlimited || p.Pretty && p.Lines != Unlimited)
}

// next writes an element in the given style, and reports whether more follow.
func (items *Items) next(style func(value.Value)) bool {
	if !items.rest.IsNil() {
		if item, ok := items.Pop(); ok {
			style(item)
		}
	}
	return !items.rest.IsNil()
}

// all writes the remaining elements in the given style, with breaks between them.
func (items *Items) all(kind Break, style func(value.Value)) {
	for items.next(style) {
		items.p.space(kind)
	}
}
