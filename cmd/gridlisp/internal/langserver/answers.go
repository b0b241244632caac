package langserver

import (
	"cmp"
	"context"
	"strings"

	"github.com/sourcegraph/go-lsp"

	"gridlisp/cmd/internal/editor"
	"gridlisp/cmd/internal/session"
)

// A question is about a program, at an offset or in a selection.
type question struct {
	*program
	cursor    int
	selection lsp.Range
}

// answerTo returns nil for a method that is not offered.
func answerTo(method string) func(question) any {
	return map[string]func(question) any{
		"completion":       question.completion,
		"hover":            question.hover,
		"signatureHelp":    question.signature,
		"definition":       question.definitions,
		"documentSymbol":   question.outline,
		"formatting":       func(q question) any { return q.indent(0, len(q.Text)) },
		"rangeFormatting":  func(q question) any { return q.indent(q.offset(q.selection.Start), q.offset(q.selection.End)) },
		"onTypeFormatting": func(q question) any { return q.indent(q.cursor, q.cursor) },
	}[method]
}

// completion calls its list incomplete, since it depends on the letters that are typed so far.
func (q question) completion() any {
	q.await()
	var found editor.Completion
	q.withSession(q.cursor, func(s *session.Session) { found = q.Complete(s, q.cursor) })
	list := lsp.CompletionList{IsIncomplete: true, Items: []lsp.CompletionItem{}}
	typed := q.rangeOf(editor.Range{From: found.From, To: q.Place(q.cursor)})
	for _, name := range found.Names {
		edit := &lsp.TextEdit{Range: typed, NewText: name}
		list.Items = append(list.Items, lsp.CompletionItem{Label: name, Kind: lsp.CIKText, TextEdit: edit})
	}
	return list
}

func (q question) explain(word string) (text string) {
	var documents []editor.Document
	for _, f := range q.files() {
		documents = append(documents, f.Document)
	}
	q.withSession(q.cursor, func(s *session.Session) {
		ctx, cancel := context.WithTimeout(context.Background(), maxWait)
		defer cancel()
		s.Run(ctx, func() { text = editor.Explain(s, word, documents...) })
	})
	return text
}

func (q question) hover() any {
	q.await()
	word, at := q.WordAt(q.cursor)
	if text := q.explain(word); text != "" {
		return lsp.Hover{Contents: []lsp.MarkedString{{Language: "text", Value: text}}, Range: new(q.rangeOf(at))}
	}
	return nil
}

func (q question) signature() any {
	q.await()
	for _, call := range q.CallsAround(q.cursor) {
		heading, doc, _ := strings.Cut(q.explain(call.Operator), "\n")
		if label, _, _ := strings.Cut(heading, "  ; "); strings.HasPrefix(label, "(") {
			places, active := call.Parameters(label)
			parameters := []object{}
			for i := 0; active >= 0 && i < len(places); i++ { // of any that are given, an editor marks one
				parameters = append(parameters, object{"label": []int{places[i].From, places[i].To}})
			}
			signature := object{"label": label, "documentation": strings.TrimSpace(doc), "parameters": parameters}
			return object{"signatures": []object{signature}, "activeSignature": 0, "activeParameter": max(active, 0)}
		}
	}
	return nil
}

func (q question) definitions() any {
	q.await()
	word, _ := q.WordAt(q.cursor)
	found := []lsp.Location{}
	for _, f := range q.files() {
		for _, d := range f.DefinitionsOf(word) {
			found = append(found, lsp.Location{URI: f.uri, Range: f.rangeOf(d.At)})
		}
	}
	return found
}

func (q question) outline() any {
	kinds := map[string]lsp.SymbolKind{"defvar": lsp.SKVariable, "defparameter": lsp.SKVariable, "defglobal": lsp.SKVariable,
		"defconstant": lsp.SKConstant, "defstruct": lsp.SKStruct, "defclass": lsp.SKClass, "define-condition": lsp.SKClass,
		"deftype": lsp.SKClass, "defgame": lsp.SKClass, "defmethod": lsp.SKMethod, "defpackage": lsp.SKPackage}
	found := []lsp.SymbolInformation{}
	for _, d := range q.Definitions() {
		if at := (lsp.Location{URI: q.uri, Range: q.rangeOf(d.Whole)}); d.Operator != "in-package" {
			found = append(found, lsp.SymbolInformation{Name: d.Name, Kind: cmp.Or(kinds[d.Operator], lsp.SKFunction), Location: at})
		}
	}
	return found
}

func (q question) indent(from, to int) []lsp.TextEdit {
	edits := []lsp.TextEdit{}
	for _, e := range q.Reindent(from, to) {
		if q.Text[q.Offset(e.From):q.Offset(e.To)] != e.Insert {
			edits = append(edits, lsp.TextEdit{Range: q.rangeOf(e.Range), NewText: e.Insert})
		}
	}
	return edits
}
