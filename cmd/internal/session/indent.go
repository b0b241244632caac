package session

import (
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"

	"gridlisp/interp/reader"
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
	if count = slices.IndexFunc(withBody, func(names []string) bool { return slices.Contains(names, operator) }); count >= 0 {
		return count, true
	}
	if strings.HasPrefix(operator, "with-") || strings.HasPrefix(operator, "do-") {
		return 1, true
	}
	return 2, strings.HasPrefix(operator, "def") && !strings.HasPrefix(operator, "default")
}

// Indentation returns the column for a line that follows the text, or false if that line is inside a string.
func Indentation(before string) (column int, ok bool) {
	tree := reader.Parse(before)
	open := tree.OpenLists()
	if len(open) == 0 || tree.Awaited != "" {
		return 0, tree.Awaited == ""
	}
	columnOf := func(offset int) int {
		line := before[strings.LastIndexByte(before[:offset], '\n')+1 : offset]
		return runewidth.StringWidth(line) + TabWidth*strings.Count(line, "\t")
	}
	list := open[len(open)-1]
	column, operator := columnOf(reader.End(*list.Open))-1, operatorOf(list)
	if operator == "" || slices.ContainsFunc(open, isData) {
		return column + 1, true
	}
	count, hasBody := headings(operator)
	if isLocalFunction(open) {
		count, hasBody = 1, true
	}
	switch {
	case hasBody && len(list.Items) > count:
		return column + 2, true
	case len(list.Items) > 1:
		return columnOf(list.Items[1].Start()), true
	case hasBody:
		return column + 4, true
	case operator == "loop":
		return column + 2, true
	}
	return column + 1, true
}

// TabWidth is the number of columns in which an editor shows a tab.
const TabWidth = 8

// isData reports whether a list is written '(…) or #(…).
func isData(list *reader.Node) bool {
	return list.Open.Value != "(" || len(list.Prefixes) == 1 && list.Prefixes[0].Value == "'"
}

// isLocalFunction reports whether the innermost list is a definition in FLET or the like.
func isLocalFunction(open []*reader.Node) bool {
	if len(open) < 3 {
		return false
	}
	form := open[len(open)-3]
	return len(form.Items) == 2 && slices.Contains([]string{"flet", "labels", "macrolet"}, operatorOf(form))
}
