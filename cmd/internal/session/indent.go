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
		handler-bind restart-case print-unreadable-object defstruct defpackage defvar defparameter defconstant
		defgame return-from`),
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
	column, ok = Indentations(before, len(before), len(before))[len(before)]
	return column, ok
}

// Indentations returns the column of each line that starts between two offsets, of which the first starts one.
// Lines go by their offsets. Those inside a string or a comment are left out.
func Indentations(text string, from, to int) map[int]int {
	tree, columns := reader.Parse(text), map[int]int{}
	columnOf := func(offset int) int {
		start := strings.LastIndexByte(text[:offset], '\n') + 1
		line := text[start:offset]
		if column, hasMoved := columns[start]; hasMoved {
			line = strings.Repeat(" ", column) + strings.TrimLeft(line, " \t")
		}
		return runewidth.StringWidth(line) + TabWidth*strings.Count(line, "\t")
	}
	tokens, isInToken := tree.Comments, make([]bool, len(text)+1)
	for n := range reader.Walk(tree.Nodes...) {
		if n.Atom != nil {
			tokens = append(tokens, *n.Atom)
		}
	}
	for _, token := range tokens {
		for offset := token.Pos.Offset + 1; offset < reader.End(token); offset++ {
			isInToken[offset] = true
		}
	}
	isInToken[len(text)] = tree.Awaited != ""
	for line := range strings.SplitAfterSeq(text[from:to], "\n") {
		if !isInToken[from] {
			columns[from] = columnInside(tree.ListsAround(from), columnOf)
		}
		from += len(line)
	}
	return columns
}

// columnInside returns the column for the next item of the innermost of some open lists.
func columnInside(open []*reader.Node, columnOf func(offset int) int) int {
	if len(open) == 0 {
		return 0
	}
	list := open[len(open)-1]
	column, operator := columnOf(reader.End(*list.Open))-1, operatorOf(list)
	if operator == "" || slices.ContainsFunc(open, IsData) {
		return column + 1
	}
	count, hasBody := headings(operator)
	if isLocalFunction(open) {
		count, hasBody = 1, true
	}
	switch {
	case hasBody && len(list.Items) > count:
		return column + 2
	case len(list.Items) > 1 && (!hasBody || operator == "do*"):
		return columnOf(list.Items[1].Start())
	case hasBody:
		return column + 4
	case operator == "loop" || operator == "cond":
		return column + 2
	}
	return column + 1
}

// TabWidth is the number of columns in which an editor shows a tab.
const TabWidth = 8

// IsData reports whether a list is written '(…) or #(…).
func IsData(list *reader.Node) bool {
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
