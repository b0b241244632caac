package printer

import "gridlisp/interp/value"

func (p *Printer) list(list value.Value) {
	if prefix, backquotes := p.abbreviation(list); prefix != "" {
		p.abbreviated(prefix, backquotes, value.Car(value.Cdr(list)))
		return
	}
	p.enclose(parentheses, func() {
		if p.Pretty {
			p.prettyList(p.items(list))
		} else {
			p.items(list).all(Fill, p.Print)
		}
	})
}

// abbreviation returns the prefix that stands for the operator of a list such as
// (QUOTE X), or "", and what the prefix does to the depth in backquotes.
func (p *Printer) abbreviation(list value.Value) (prefix string, backquotes int) {
	head, isSymbol := value.Car(list).AsSymbol()
	rest, isCons := value.Cdr(list).AsCons()
	hasOneOperand := isSymbol && isCons && rest.Cdr.IsNil()
	if !hasOneOperand || p.shared != nil && !p.shared.searching && p.isSharedTail(rest.Value()) {
		return "", 0
	}
	standard, own := head.Home == p.Packages.Lisp, head.Home == p.Packages.Library
	switch {
	case standard && p.Pretty && head.Name == "QUOTE":
		return "'", 0
	case standard && p.Pretty && head.Name == "FUNCTION":
		return "#'", 0
	case own && head.Name == "QUASIQUOTE":
		return "`", 1
	case own && p.backquotes > 0 && head.Name == "UNQUOTE":
		return ",", -1
	case own && p.backquotes > 0 && head.Name == "UNQUOTE-SPLICING":
		return ",@", -1
	}
	return "", 0
}

func (p *Printer) abbreviated(prefix string, backquotes int, form value.Value) {
	p.write(prefix)
	if s, ok := form.AsSymbol(); ok && prefix == "," && s.Name != "" && (s.Name[0] == '@' || s.Name[0] == '.') {
		p.write(" ")
	}
	// A prefix does not count towards *PRINT-LEVEL*, but a circle of them must still end.
	p.prefixes = value.Deeper(p.prefixes)
	p.backquotes += backquotes
	if p.Level != Unlimited && p.reached(p.prefixes, 4*(p.Level+1)) {
		p.write("#")
	} else {
		p.Print(form)
	}
	p.backquotes -= backquotes
	p.prefixes--
}

// isUnquoted reports whether the tail of a list was written as in `(a . ,b).
func (p *Printer) isUnquoted(tail value.Value) bool {
	if p.backquotes == 0 {
		return false
	}
	_, backquotes := p.abbreviation(tail)
	return backquotes < 0
}

func (p *Printer) prettyList(items *Items) {
	switch head := value.Car(items.rest); {
	case head.IsSymbol() && p.code(items):
	case isMatrix(items.rest):
		items.all(p.betweenRows(), p.data)
	default:
		items.all(Fill, p.Print)
	}
}

func (p *Printer) betweenRows() Break {
	if p.RowPerLine && p.depth == 1 {
		return Mandatory
	}
	return Linear
}

// data writes v, which is not code even if it starts with the name of a function.
func (p *Printer) data(v value.Value) { p.listOf(Fill, p.Print)(v) }

// listOf returns the style of a list whose elements have the given style.
func (p *Printer) listOf(kind Break, style func(value.Value)) func(value.Value) {
	return p.listWith(func(items *Items) { items.all(kind, style) })
}

// listWith returns the style of a list whose elements body writes.
func (p *Printer) listWith(body func(*Items)) func(value.Value) {
	return func(v value.Value) {
		if v.IsCons() {
			if prefix, _ := p.abbreviation(v); prefix != "" {
				p.Print(v)
				return
			}
		}
		p.LogicalBlock(v, parentheses, body)
	}
}

// isMatrix reports whether list holds several lists of one length. Pairs and
// facts such as (ON A B) do not count, so that they are filled like other data.
func isMatrix(list value.Value) bool {
	if rows, end := value.Measure(list); rows < 2 || !end.IsNil() {
		return false
	}
	width, _ := value.Measure(value.Car(list))
	named, nested := true, false
	for row := range value.Elements(list) {
		if length, end := value.Measure(row); length != width || length < 3 || !end.IsNil() {
			return false
		}
		named = named && value.Car(row).IsSymbol() && !value.Car(row).IsNil()
		for cell := range value.Elements(row) {
			nested = nested || cell.IsCons()
		}
	}
	return !named || width > 3 && !nested
}
