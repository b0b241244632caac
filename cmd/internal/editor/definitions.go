package editor

import (
	"slices"
	"strings"

	"gridlisp/interp/reader"
)

// A Definition is a form whose operator starts with DEF, or an IN-PACKAGE form.
// It is found in the text alone, so neither a mistake nor a slow macro hides it.
type Definition struct {
	Operator, Name string
	Whole, At      Range    // the form, and its name
	others         []string // the names of the accessors and the like that it defines too
	heading, doc   string
}

// Definitions returns those of a document, in order.
func (d Document) Definitions() []Definition { return d.definitions() }

// DefinitionsOf returns those that define a word, in whatever package.
func (d Document) DefinitionsOf(word string) (found []Definition) {
	name := bare(word)
	for _, each := range d.definitions() {
		if name != "" && each.Operator != "in-package" && (each.Name == name || slices.Contains(each.others, name)) {
			found = append(found, each)
		}
	}
	return found
}

// bare returns a word without its package.
func bare(word string) string { return word[strings.LastIndexByte(word, ':')+1:] }

func (d Document) findDefinitions() (found []Definition) {
	var visit func(nodes []*reader.Node, from, to int)
	visit = func(nodes []*reader.Node, from, to int) {
		for _, n := range nodes {
			operator := bare(wordOf(item(n, 0)))
			isDefiner := strings.HasPrefix(operator, "def") && !strings.HasPrefix(operator, "default") || operator == "in-package"
			switch {
			case len(n.Prefixes) > 0: // it is quoted, or a feature test
			case !isDefiner:
				visit(n.Items, from, to)
			case nameOf(item(n, 1)) != "":
				found = append(found, d.definitionOf(n, from, to))
			}
		}
	}
	for i, to := range d.sections()[1:] {
		from := d.sections()[i]
		text := d.Text[from:to]
		if IsTooDeep(text) { // its start may still name it
			text = text[:min(len(text), 200)]
		}
		visit(reader.Parse(text).Nodes, from, to)
	}
	return found
}

// nameOf returns the name in a word or a string, or else the one that a list starts with.
func nameOf(n *reader.Node) string {
	if n.Atom != nil {
		return bare(strings.ToLower(strings.Trim(n.Atom.Value, `"`)))
	}
	return bare(wordOf(item(n, 0)))
}

// definitionOf describes a form of the section between two offsets.
func (d Document) definitionOf(form *reader.Node, from, to int) Definition {
	end := func(n *reader.Node) int { return from + min(n.End(), to-from) }
	operator, name := bare(wordOf(item(form, 0))), item(form, 1)
	definition := Definition{Operator: operator, Name: nameOf(name),
		Whole: d.rangeOf(from+form.Start(), end(form)), At: d.rangeOf(from+name.Start(), end(name))}
	if definition.Name == "setf" {
		definition.others = []string{nameOf(item(name, 1))}
		definition.Name = "(setf " + definition.others[0] + ")"
	}
	definition.heading = definition.Name
	switch parameters := item(form, 2); operator {
	case "defstruct", "defclass", "define-condition":
		definition.others = accessors(operator, form)
	case "defun", "defmacro", "defgeneric", "defmethod", "defstrategy":
		if parameters.Close != nil {
			words := strings.Fields(d.Text[from+reader.End(*parameters.Open) : from+parameters.Close.Pos.Offset])
			definition.heading = strings.ToLower("(" + strings.Join(slices.Insert(words, 0, definition.Name), " ") + ")")
		}
	}
	if text := item(form, 3).Atom; text != nil && text.Value[0] == '"' {
		definition.doc = strings.Trim(text.Value, `"`)
	}
	return definition
}

// accessors returns the names of the functions that come with a structure or a class.
func accessors(operator string, form *reader.Node) (names []string) {
	name := nameOf(item(form, 1))
	prefix := name + "-"
	for list := range reader.Walk(form) {
		for i, n := range list.Items {
			switch next := nameOf(item(list, i+1)); wordOf(n) {
			case ":reader", ":writer", ":accessor", ":constructor", ":predicate", ":copier":
				names = append(names, next)
			case ":conc-name":
				if prefix = next; next == "nil" {
					prefix = ""
				}
			}
		}
	}
	if operator == "defstruct" {
		names = append(names, "make-"+name, "copy-"+name, name+"-p")
		for _, slot := range form.Items[2:] {
			names = append(names, prefix+nameOf(slot))
		}
	}
	return names
}
