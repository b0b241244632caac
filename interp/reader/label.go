package reader

import (
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"gridlisp/interp/value"
)

// label is a #n=. Until its form is whole, it stands in for that form.
type label struct {
	value.Header
	form          Value
	wasReferenced bool
}

func (*label) TypeName() string { return "LABEL" }

// scope returns the labels of the outermost read.
func (r *Reader) scope() map[string]*label {
	for r.outer != nil {
		r = r.outer
	}
	if r.labels == nil {
		r.labels = map[string]*label{}
	}
	return r.labels
}

func labelKey(number string) string { return strings.TrimLeft(number, "0") }

func (r *Reader) defineLabel(token *lexer.Token) {
	switch number := token.Value; {
	case r.Suppressed():
		r.pop() // the label is ignored, and needs no form
	case number == "":
		panic(r.fault(token.Pos.Offset, "#= needs a number, as in #1="))
	case r.scope()[labelKey(number)] != nil:
		panic(r.fault(token.Pos.Offset, "the label #%s= is used twice", number))
	default:
		r.scope()[labelKey(number)] = &label{form: value.Missing}
	}
}

func (r *Reader) useLabel(number string, at int) Value {
	l := r.scope()[labelKey(number)]
	if l == nil || number == "" {
		panic(r.fault(at, "#%s# needs a label #%s= earlier in the same form", number, number))
	}
	// A label may be that of another which is not yet whole.
	for {
		if l.form.IsMissing() {
			l.wasReferenced = true
			return value.Of(l)
		}
		next, ok := value.As[*label](l.form)
		if !ok {
			return l.form
		}
		l = next
	}
}

func (r *Reader) resolveLabel(prefix *construct, form Value) Value {
	l := r.scope()[labelKey(prefix.number)]
	if form == value.Of(l) {
		panic(r.fault(prefix.offset, "#%s= labels nothing but itself", prefix.number))
	}
	if l.form = form; l.wasReferenced {
		r.replace(value.Of(l), form)
	}
	return form
}

// replace puts form wherever standIn occurs inside it.
func (r *Reader) replace(standIn, form Value) {
	seen, waiting := map[Value]bool{form: true}, []Value{form}
	for len(waiting) > 0 {
		r.host.Poll()
		parts := value.PartsOf(waiting[len(waiting)-1])
		waiting = waiting[:len(waiting)-1]
		for i, part := range parts {
			if part == standIn {
				parts[i] = form
			} else if !seen[part] {
				seen[part], waiting = true, append(waiting, part)
			}
		}
	}
}
