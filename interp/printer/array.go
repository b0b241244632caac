package printer

import (
	"slices"
	"strconv"

	"gridlisp/interp/value"
)

func (p *Printer) character(r rune) {
	switch {
	case !p.escaping():
		p.Out.WriteRune(r)
	case r == ' ' && !p.Pretty && !p.Readably:
		// A layout would drop this space at the end of a line.
		p.write(`#\ `)
	default:
		p.write(`#\` + value.CharLabel(r))
	}
}

func (p *Printer) array(a *value.Array) {
	switch {
	case a.Value().IsString():
		p.string(a.Items)
	case !p.Array && !p.Readably:
		p.unreadable(a.Value(), p.nameText(ArrayType(a, p.Packages)), true)
	case a.Element == value.BitElement && a.IsVector():
		bits, ellipsis := p.abridged(a.Items)
		p.write("#*")
		for _, bit := range bits {
			p.Out.WriteRune('0' + rune(value.MustFixnum(bit)))
		}
		p.write(ellipsis)
	case p.Readably && a.Element != value.AnyElement:
		p.typedArray(a)
	case a.IsVector():
		p.rows("#(", a.Items, []int{len(a.Items)})
	default:
		if p.Readably && !readsBack(a) {
			panic(NotReadable(a.Value()))
		}
		p.write("#" + strconv.Itoa(len(a.Dimensions())) + "A")
		p.rows("(", a.All(), a.Dimensions())
	}
}

// typedArray writes SBCL's #A(dimensions type . contents), which says what the standard's syntax cannot.
func (p *Printer) typedArray(a *value.Array) {
	dimensions := a.Dimensions()
	if a.IsVector() {
		dimensions = []int{len(a.Items)}
	}
	header := []value.Value{value.ListOf(dimensions, value.Fixnum), a.Element.Specifier(p.Packages)}
	p.write("#A")
	p.Print(value.ListOnto(header, nested(a.Items, dimensions)))
}

// nested returns the elements as lists within lists.
func nested(items []value.Value, dimensions []int) value.Value {
	if len(dimensions) == 0 {
		return items[0]
	}
	var rows value.ListBuilder
	for i := range dimensions[0] {
		size := len(items) / dimensions[0]
		rows.Add(nested(items[i*size:][:size], dimensions[1:]))
	}
	return rows.List()
}

// readsBack reports whether #nA gives the same dimensions.
func readsBack(a *value.Array) bool {
	empty := slices.Index(a.Dimensions(), 0)
	return empty < 0 || slices.Max(a.Dimensions()[empty:]) == 0
}

func (p *Printer) rows(prefix string, items []value.Value, dimensions []int) {
	if len(dimensions) == 0 {
		// An array of no dimensions may hold itself.
		p.abbreviated("", 0, items[0])
		return
	}
	p.enclose(Brackets{Prefix: prefix, Suffix: ")"}, func() {
		kind := p.betweenRows()
		if len(dimensions) == 1 {
			kind = Fill
		}
		for i := range dimensions[0] {
			if i > 0 {
				p.space(kind)
			}
			if p.cutShort(i) {
				return
			}
			if size := len(items) / dimensions[0]; len(dimensions) > 1 {
				p.rows("(", items[i*size:][:size], dimensions[1:])
			} else {
				p.Print(items[i])
			}
		}
	})
}

// ArrayType returns what TYPE-OF does for an array.
func ArrayType(a *value.Array, packages *value.Packages) value.Value {
	sizes, element, prefix := value.ListOf(a.Dimensions(), value.Fixnum), a.Element.Specifier(packages), ""
	if a.IsSimple() {
		prefix = "SIMPLE-"
	}
	name, arguments := "ARRAY", value.List(element, sizes)
	switch {
	case !a.IsVector():
	case a.Element == value.BitElement:
		name, arguments = "BIT-VECTOR", sizes
	case !a.IsSimple():
		name, arguments = "VECTOR", value.NewCons(element, sizes)
	case a.Element == value.AnyElement:
		name, arguments = "VECTOR", sizes
	}
	return value.NewCons(packages.Lisp.Intern(prefix+name).Value(), arguments)
}

// abridged returns as much of a string or bit vector as is shown, and what marks the rest.
func (p *Printer) abridged(items []value.Value) ([]value.Value, string) {
	if p.reached(len(items)-1, p.LongestAtom) {
		return items[:p.LongestAtom], "..."
	}
	return items, ""
}

func (p *Printer) string(chars []value.Value) {
	chars, ellipsis := p.abridged(chars)
	text := value.Text(chars) + ellipsis
	if p.escaping() {
		text = quoted(text, '"')
	}
	p.write(text)
}

// quoted returns text between two marks, with a backslash before each mark or backslash.
func quoted(text string, mark byte) string {
	out := append(make([]byte, 0, len(text)+2), mark)
	for _, b := range []byte(text) {
		if b == mark || b == '\\' {
			out = append(out, '\\')
		}
		out = append(out, b)
	}
	return string(append(out, mark))
}
