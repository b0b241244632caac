package terminal

import (
	"slices"
	"strings"
)

// withBody lists the operators that have a body, by the number of arguments before it.
var withBody = [][]string{
	0: strings.Fields("progn locally tagbody ignore-errors time"),
	1: strings.Fields(`lambda let let* flet labels macrolet symbol-macrolet when unless case ecase ccase typecase
		etypecase ctypecase block catch dolist dotimes walk prog prog* prog1 eval-when unwind-protect handler-case
		handler-bind restart-case print-unreadable-object defstruct defpackage defvar defparameter defconstant`),
	2: strings.Fields("do do* multiple-value-bind destructuring-bind with-slots with-accessors"),
}

// headings returns how many arguments come before an operator's body, if it has one.
func headings(operator string) (count int, ok bool) {
	operator = strings.ToLower(operator)
	if count = slices.IndexFunc(withBody, func(names []string) bool { return slices.Contains(names, operator) }); count >= 0 {
		return count, true
	}
	if strings.HasPrefix(operator, "with-") || strings.HasPrefix(operator, "do-") {
		return 1, true
	}
	return 2, strings.HasPrefix(operator, "def") && !strings.HasPrefix(operator, "default")
}

// indentation returns the column for a line that follows the text.
func (o outline) indentation() int {
	if o.open == none {
		return 0
	}
	list, items := o.tokens[o.open], o.itemsOf(o.open)
	column := o.columnOf(list.start)
	if len(items) == 0 || !o.isName(items[0]) || o.isQuoted(o.open) {
		return column + 1
	}
	count, hasBody := headings(o.textOf(items[0]))
	if o.isLocalFunction(list) {
		count, hasBody = 1, true
	}
	switch {
	case hasBody && len(items) > count:
		return column + 2
	case len(items) > 1:
		return o.columnOf(items[1].prefix)
	case hasBody:
		return column + 4
	case strings.EqualFold(o.textOf(items[0]), "loop"):
		return column + 2
	}
	return column + 1
}

// itemsOf returns the first token of each element of a list.
func (o outline) itemsOf(open int) (items []token) {
	for _, t := range o.tokens[open+1:] {
		if t.parent == open && t.kind != commentToken && t.kind != closeToken {
			items = append(items, t)
		}
	}
	return items
}

func (o outline) columnOf(position int) int {
	start, _ := (&buffer{text: o.text}).lineAt(position)
	return widthOf(o.text[start:position])
}

func (o outline) isName(t token) bool {
	return t.kind == atomToken && !strings.ContainsRune(":#", o.text[t.start]) && !isNumber(o.textOf(t))
}

// isQuoted reports whether a list is data, as in '(…) or #(…), or lies within such a list.
func (o outline) isQuoted(open int) bool {
	for ; open != none; open = o.tokens[open].parent {
		if prefix := string(o.text[o.tokens[open].prefix:o.tokens[open].start]); prefix == "'" || prefix == "#" {
			return true
		}
	}
	return false
}

// isLocalFunction reports whether a list is a definition in FLET or the like.
func (o outline) isLocalFunction(list token) bool {
	definitions := list.parent
	if definitions < 2 || o.tokens[definitions].parent != definitions-2 {
		return false
	}
	return slices.Contains([]string{"flet", "labels", "macrolet"}, strings.ToLower(o.textOf(o.tokens[definitions-1])))
}
