package evaluation

import (
	"gridlisp/interp/compile"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// backquote expands the (QUASIQUOTE template) that the reader makes of `template.
type backquote struct {
	in                          *machine.Interp
	quasiquote, unquote, splice Value
	quote                       Value
}

func installBackquote(in *machine.Interp) {
	b := &backquote{in, in.Name("quasiquote"), in.Name("unquote"), in.Name("unquote-splicing"), in.Name("quote")}
	expander := in.NewFunction(b.quasiquote, "(quasiquote form environment)", func(form, _ Value) Value {
		return b.expand(value.Car(value.Cdr(form)), 0)
	})
	in.AsLibrary(func() { in.SetMeaning(b.quasiquote, machine.Macro, expander.Value()) })
}

// argumentOf returns x if form is (operator x).
func argumentOf(form, operator Value) (Value, bool) {
	if list, ok := form.AsCons(); ok && list.Car == operator && list.Cdr.IsCons() && value.Cdr(list.Cdr).IsNil() {
		return value.Car(list.Cdr), true
	}
	return value.Nil, false
}

func (b *backquote) expand(template Value, depth int) Value {
	b.in.Poll()
	depth = value.Deeper(depth)
	if form, ok := argumentOf(template, b.unquote); ok {
		return form
	}
	if _, ok := argumentOf(template, b.splice); ok {
		panic(value.Errorf("program-error", ",@ can only stand among the elements of a list"))
	}
	if inner, ok := argumentOf(template, b.quasiquote); ok {
		// The innermost backquote is expanded first.
		return b.expand(b.expand(inner, depth), depth)
	}
	if vector, ok := template.AsArray(); ok && vector.IsVector() && vector.Element == value.AnyElement {
		if elements := b.expandList(value.List(vector.Items...), depth); !b.isConstant(elements) {
			return b.call("apply", b.call("function", b.in.Name("vector")), elements)
		}
	}
	if !template.IsCons() {
		return b.quoted(template)
	}
	list := b.expandList(template, depth)
	isInnerCall := compile.For(b.in).IsLibraryCall(template) // an inner backquote has made it
	if !isInnerCall && (!b.in.InLibrary() || !b.spellsOutCall(template)) {
		return list
	}
	if b.isConstant(list) {
		list = b.call("cons", b.quoted(value.Car(template)), b.quoted(value.Cdr(template)))
	}
	return b.call("%library-call", list)
}

// spellsOutCall reports whether the template itself names the function or macro that it uses.
func (b *backquote) spellsOutCall(template Value) bool {
	if name, ok := argumentOf(template, b.in.Name("function")); ok {
		return b.in.IsFunctionName(name) && !b.isComma(name)
	}
	head := value.Car(template)
	return head.IsSymbol() && !head.IsKeyword() && !b.in.IsSpecialOperator(head)
}

func (b *backquote) quoted(object Value) Value { return value.List(b.quote, object) }

func (b *backquote) isConstant(form Value) bool {
	_, quoted := argumentOf(form, b.quote)
	return quoted
}

func (b *backquote) isComma(form Value) bool {
	_, unquoted := argumentOf(form, b.unquote)
	_, spliced := argumentOf(form, b.splice)
	return unquoted || spliced
}

// mayBeSeveral reports whether an outer backquote can put any number of forms in this one's place, as in ,,@x.
func (b *backquote) mayBeSeveral(form Value) bool {
	for b.isComma(form) && value.Car(form) == b.unquote {
		form = value.Car(value.Cdr(form))
	}
	return b.isComma(form)
}

// expandList returns (APPEND segment...), or something simpler that does the same.
func (b *backquote) expandList(template Value, depth int) Value {
	var segments, run []Value
	endRun := func() {
		if len(run) > 0 {
			segments, run = append(segments, b.call("list", run...)), nil
		}
	}
	if _, end := value.Measure(template); end.IsMissing() {
		return b.quoted(template)
	}
	constant, rest := true, template
	for ; rest.IsCons() && !b.isComma(rest) && (rest == template || value.Car(rest) != b.quasiquote); rest = value.Cdr(rest) {
		element := value.Car(rest)
		if form, ok := argumentOf(element, b.splice); ok {
			endRun()
			segments, constant = append(segments, form), false
			continue
		}
		run = append(run, b.expand(element, depth))
		constant = constant && b.isConstant(run[len(run)-1]) && value.Car(value.Cdr(run[len(run)-1])) == element
	}
	if constant && !rest.IsCons() {
		return b.quoted(template)
	}
	if len(segments) == 0 && rest.IsNil() {
		return b.call("list", run...)
	}
	endRun()
	if !rest.IsNil() {
		segments = append(segments, b.expand(rest, depth))
	}
	if len(segments) == 1 && !b.mayBeSeveral(segments[0]) {
		return segments[0]
	}
	return b.call("append", segments...)
}

func (b *backquote) call(name string, args ...Value) Value {
	return compile.For(b.in).LibraryCall(name, args...)
}
