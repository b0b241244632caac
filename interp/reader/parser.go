package reader

import (
	"github.com/alecthomas/participle/v2/lexer"

	"gridlisp/interp/value"
)

// mode is how the constructs that are open affect what is read inside them.
type mode struct {
	backquotes int
	quoted     bool // it is data
	suppressed bool
	inFeature  bool // symbols are keywords
}

// construct is a list, or a prefix such as a quote, that awaits more forms.
type construct struct {
	kind    lexer.TokenType
	offset  int
	number  string // what stood after the #
	outside mode
	at      value.Position
	among   *alternatives // of a #+ or #-

	items  value.ListBuilder
	count  int
	height int // how deep the lists inside it nest
	dot    dotState
}

type dotState uint8

const (
	noDot dotState = iota
	afterDot
	afterTail
)

// The constructs that #+ and #- turn into once their feature is read.
const (
	keptForm lexer.TokenType = -2 - iota
	skippedForm
)

func (c *construct) isList() bool { return c.kind == '(' || c.kind == sharp+'(' }

// shift takes in one token.
func (r *Reader) shift(token *lexer.Token) {
	at := token.Pos.Offset
	if len(r.open) == 0 {
		r.start, r.startAt = at, r.position(at)
	}
	if r.alternatives != nil && token.Type != comment && token.Type != sharp+'+' && token.Type != sharp+'-' {
		r.endAlternatives()
	}
	switch token.Type {
	case comment:
	case plainAtom, escapedAtom:
		r.shiftAtom(token.Value, token.Type == escapedAtom, at)
	case stringToken:
		r.reduce(value.String(token.Value), at)
	case ')':
		r.closeList(at)
	case userMacro:
		r.callMacro(r.lexer.called, at)
	case badText:
		panic(r.fault(at, "%s", token.Value))
	case endOfInput:
		if len(r.open) > 0 || token.Value != "" {
			panic(r.unfinished(token))
		}
	case sharp + unknownSub:
		if !r.Suppressed() {
			panic(r.fault(at, "%s means nothing to the reader", token.Value).
				Hinting(`a character is written #\a, a function #'name and a vector #(1 2)`))
		}
	case sharp + '\\', sharp + ':', sharp + '*', sharp + '#', sharp + 'B', sharp + 'O', sharp + 'X', sharp + 'R':
		r.reduce(r.sharpAtom(token), at)
	default:
		r.push(token)
	}
}

func (r *Reader) shiftAtom(text string, escaped bool, at int) {
	switch {
	case r.Suppressed():
		r.reduce(value.Nil, at)
	case text != "." || escaped:
		r.reduce(r.atom(text, escaped, at), at)
	case len(r.open) == 0 || r.top().kind != '(' || r.top().count == 0 || r.top().dot != noDot:
		panic(r.fault(at, "a dot belongs only before the last element of a list, as in (a . b)"))
	default:
		r.top().dot = afterDot
	}
}

func (r *Reader) top() *construct { return &r.open[len(r.open)-1] }

func (r *Reader) push(token *lexer.Token) {
	at := token.Pos.Offset
	r.checkDepth(at)
	r.open = append(r.open, construct{kind: token.Type, offset: at, number: token.Value, outside: r.mode})
	switch token.Type {
	case '(', sharp + '\'':
		r.top().at = r.position(at)
	case '\'', sharp + '(', sharp + 'A', sharp + 'S':
		r.quoted = r.quoted || r.backquotes == 0
	case '`':
		r.backquotes++
	case ',', '@':
		if r.backquotes--; r.backquotes < 0 && !r.Suppressed() {
			panic(r.fault(at, "a comma belongs only inside a backquote").
				Hinting("the elements of a list are separated by spaces, and the backquote ` is not the quote '"))
		}
	case sharp + '+', sharp + '-':
		r.top().among = r.takeAlternatives(at)
		r.mode = mode{quoted: true, inFeature: true}
	case sharp + '.':
		r.mode = mode{suppressed: r.suppressed}
	case sharp + '=':
		r.defineLabel(token)
	}
}

func (r *Reader) checkDepth(at int) {
	if r.depth+len(r.open) >= value.MaxDepth {
		panic(r.fault(at, "the text is nested too deep: the limit is %d levels", value.MaxDepth))
	}
}

func (r *Reader) pop() construct {
	c := *r.top()
	r.open, r.mode = r.open[:len(r.open)-1], c.outside
	if c.among != nil {
		r.alternatives = c.among
	}
	return c
}

func (r *Reader) closeList(at int) {
	switch {
	case len(r.open) == 0:
		panic(r.strayParenthesis(at))
	case !r.top().isList():
		panic(r.fault(at, "something must come between %s and this )", r.top().spelling()))
	case r.top().dot == afterDot:
		panic(r.fault(at, "something must come between the dot and this )"))
	}
	c := r.pop()
	if len(r.open) > 0 {
		r.top().height = max(r.top().height, c.height+1)
	}
	if len(r.open) == 1 && r.top().kind == '(' && r.top().count == 0 && !isLambda(c.items.List()) {
		r.quoted = true // no code starts so
	}
	switch {
	case r.Suppressed():
		r.reduce(value.Nil, c.offset)
	case c.kind == '(':
		r.reduce(r.placed(c.items.List(), &c), c.offset)
	default:
		r.reduce(r.vector(value.AnyElement, value.Slice(c.items.List()), c.number, c.offset), c.offset)
	}
}

func isLambda(list Value) bool {
	operator, ok := value.Car(list).AsSymbol()
	return ok && operator.Name == "LAMBDA"
}

// placed records where a form was written. Errors point at any piece of code, but only
// at the larger parts and the property lists of data, whose many small lists would double the cost of loading.
func (r *Reader) placed(form Value, c *construct) Value {
	const largePart = 2
	if list, ok := form.AsCons(); ok && c.at != 0 && (!c.outside.quoted || c.height >= largePart || list.Car.IsKeyword()) {
		r.Recorder.SetPosition(list, c.at)
	}
	return form
}

// reduce gives a whole form to the constructs that await it.
func (r *Reader) reduce(form Value, at int) {
	for len(r.open) > 0 {
		switch top := r.top(); top.kind {
		case '(', sharp + '(':
			r.addItem(top, form, at)
			return
		case sharp + '+', sharp + '-':
			r.decide(top, form)
			return
		case skippedForm:
			r.pop()
			return
		}
		prefix := r.pop()
		if at = prefix.offset; !r.Suppressed() {
			form = r.applyPrefix(&prefix, form)
		}
	}
	if r.result = form; r.Suppressed() {
		r.result = value.Nil
	}
}

func (r *Reader) addItem(list *construct, item Value, at int) {
	switch list.dot {
	case noDot:
		list.items.Add(item)
		list.count++
	case afterDot:
		list.items.Onto(item)
		list.dot = afterTail
	default:
		panic(r.fault(at, "only one thing may follow the dot in a list"))
	}
}

func (r *Reader) applyPrefix(prefix *construct, form Value) Value {
	wrap := func(name string) Value { return value.List(r.packages.Library.Intern(name).Value(), form) }
	switch prefix.kind {
	case '\'':
		return wrap("QUOTE")
	case sharp + '\'':
		return r.placed(wrap("FUNCTION"), prefix)
	case '`':
		if value.IsProperList(form) && value.Car(form) == value.Car(wrap("UNQUOTE-SPLICING")) {
			panic(r.fault(prefix.offset, ",@ needs a list to splice into, so it cannot come straight after the backquote"))
		}
		return wrap("QUASIQUOTE")
	case ',':
		return wrap("UNQUOTE")
	case '@':
		return wrap("UNQUOTE-SPLICING")
	case keptForm:
		return form
	}
	return r.applySharp(prefix, form)
}

func (r *Reader) callMacro(call macroCall, at int) {
	r.checkDepth(at)
	args := []Value{value.Char(call.char)}
	if call.sub != 0 {
		number, _ := parseInteger(call.number, 10)
		args = []Value{value.Char(call.sub), number}
	}
	form, ok := r.host.CallMacro(r, call.function, args...)
	r.refresh()
	if ok {
		r.reduce(form, at)
	}
}
