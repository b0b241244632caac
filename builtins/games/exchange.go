package games

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gridlisp/builtins/flow"
	"gridlisp/builtins/grid/text"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// Definitions writes grids in the exchange format, each in a variable of its own,
// as any Common Lisp can load them. The zero value is ready to use.
type Definitions struct{ taken map[string]bool }

// Of returns the DEFPARAMETER form of a grid, which must be well formed.
func (d *Definitions) Of(in *machine.Interp, grid Value) string {
	g, title := toGrid(in, grid), ""
	if from := registryOf(in).origins[grid]; from != nil {
		title = from.name
	}
	texts, labelled := make([]string, 3+len(g.Elements)), map[flow.Cell]bool{}
	widest := 0
	// text spells a cell. What is EQUAL only to itself needs a label to be read back as one object.
	text := func(cell flow.Cell) string {
		i := cell - flow.Hole
		if texts[i] == "" {
			texts[i] = readable(in, g.Element(cell))
		}
		switch {
		case readsBackEqual(g.Element(cell), 0):
			widest = max(widest, utf8.RuneCountInString(texts[i]))
			return texts[i]
		case labelled[cell]:
			return fmt.Sprintf("#%d#", i)
		}
		labelled[cell] = true
		return fmt.Sprintf("#%d=%s", i, texts[i])
	}
	specifier := text(flow.Empty)
	if len(g.Specifier) == 2 {
		specifier += " " + text(flow.Bridge)
	}
	cells := make([]string, len(g.Cells))
	for i, cell := range g.Cells {
		cells[i] = text(cell)
	}
	const indent = "   "
	hole := ""
	if g.options.hasHole() {
		hole = text(flow.Hole)
	}
	return packagesFor(in, grid) + fmt.Sprintf("%s\n  '(%s%s))\n", d.opening(title), layOut(specifier, cells, g.Width, widest, indent), g.options.text(hole, "\n "+indent))
}

// Literal returns a grid in the exchange format, with numbers for its colours.
func Literal(g flow.Grid) string {
	specifier, widest := "0", len(strconv.Itoa(g.Colors()))
	if slices.Contains(g.Cells, flow.Bridge) {
		specifier = "0 -1"
	}
	if slices.Min(g.Cells) < flow.Empty {
		widest = max(widest, 2)
	}
	cells := make([]string, len(g.Cells))
	for i, cell := range g.Cells {
		cells[i] = strconv.Itoa(int(cell))
	}
	return "(" + layOut(specifier, cells, g.Width, widest, "") + optionsOf(g, value.Nil).text("-2", "\n ") + ")\n"
}

func layOut(specifier string, cells []string, width, widest int, indent string) string {
	const widestAligned = 12
	var rows []string
	for row := range slices.Chunk(cells, width) {
		for x, cell := range row {
			row[x] = fmt.Sprintf("%*s", min(widest, widestAligned), cell)
		}
		rows = append(rows, "("+strings.Join(row, " ")+")")
	}
	return fmt.Sprintf("(%s)\n%s (%s)", specifier, indent, strings.Join(rows, "\n  "+indent))
}

// opening keeps a name that has earmuffs and is free. Any other becomes a comment.
func (d *Definitions) opening(title string) string {
	if d.taken == nil {
		d.taken = map[string]bool{}
	}
	name, comment := strings.ToLower(title), ""
	if !hasEarmuffs(name) || d.taken[name] {
		if title != "" {
			comment = ";; " + text.Printable(title) + "\n"
		}
		name = ""
		for n := len(d.taken) + 1; name == "" || d.taken[name]; n++ {
			name = fmt.Sprintf("*grid-%d*", n)
		}
	}
	d.taken[name] = true
	return comment + "(defparameter " + name
}

// hasEarmuffs reports whether a name is a plain word in lower case, between two stars.
func hasEarmuffs(name string) bool {
	inner := strings.Trim(name, "*")
	return inner != "" && name == "*"+inner+"*" && strings.Trim(inner, "abcdefghijklmnopqrstuvwxyz0123456789-_") == ""
}

func readable(in *machine.Interp, element Value) string {
	text := value.MustString(in.CallLibrary("element->text", element))
	if strings.HasPrefix(text, "#<") {
		panic(value.Errorf("simple-error", "the grid's element %v cannot be written so that it reads back", element))
	}
	return text
}

func readsBackEqual(v Value, depth int) bool {
	if s, ok := v.AsSymbol(); ok {
		return s.Home != nil
	}
	if v.IsCons() {
		return readsBackEqual(value.Car(v), value.Deeper(depth)) && readsBackEqual(value.Cdr(v), value.Deeper(depth))
	}
	return v.IsSymbol() || v.IsNumber() || v.IsString() || v.Kind() == value.KindChar
}
