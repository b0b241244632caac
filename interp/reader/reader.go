// Package reader turns text into Lisp data, or into a syntax tree.
//
// One participle lexer (lexer.go, dispatch.go) follows the readtable. READ takes its
// tokens one at a time (parser.go), so it returns on an open pipe, a reader macro can
// read the characters itself, and neither a long form nor a deep one costs more than
// the data it makes. An editor wants all of a text, finished or not, and no data:
// for that a participle grammar builds a tree from the same tokens (tree.go).
package reader

import (
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = value.Value

// Source gives the characters to read.
type Source interface {
	ReadChar() (rune, bool)
	UnreadChar(r rune)
}

// Settings are the values of the variables that govern reading.
type Settings struct {
	Readtable *Readtable
	Package   *value.Package
	Features  Value
	Base      int
	// Double makes 1.0 a double float, Suppress makes everything NIL, and Eval allows #.
	Double, Suppress, Eval bool
}

// Host is what a Reader needs of the interpreter.
type Host interface {
	Settings() Settings
	// CallMacro calls a reader macro on r's stream and args. It may give no value.
	CallMacro(r *Reader, function Value, args ...Value) (result Value, ok bool)
	CallLibrary(name string, args ...Value) Value
	Reserve(bytes float64)
	Poll()
}

// Recorder keeps the places where code was written.
type Recorder interface {
	At(line, column int) value.Position
	SetPosition(list *value.Cons, at value.Position)
}

// Reader reads forms from one Source.
type Reader struct {
	value.Header
	host     Host
	packages *value.Packages
	// Stream is the Source as Lisp sees it.
	Stream Value
	// Recorder, if there is one, is told the places of code in a Source that is a *Text.
	Recorder Recorder
	// Fixed, if not nil, is used in place of the Host's settings.
	Fixed *Settings
	// OnlyForOthers, if not nil, hears of neighbouring #+ forms that are all skipped, one of them for SBCL.
	OnlyForOthers func(value.Position)

	lexer    scanner
	settings Settings
	mode
	open    []construct
	labels  map[string]*label
	outer   *Reader // the Reader whose macro called for this one
	depth   int     // how deep the outer Readers are
	result  Value   // Missing until a form is whole
	start   int     // the offset of the form being read
	startAt value.Position
	last    span // the form before it
	// alternatives is nil unless a #+ or #- form has just ended.
	alternatives *alternatives
}

type span struct{ start, end int }

func (*Reader) TypeName() string { return "READER" }

// New returns a Reader of the source, which Lisp knows as stream.
func New(host Host, packages *value.Packages, source Source, stream Value) *Reader {
	r := &Reader{host: host, packages: packages, Stream: stream}
	r.lexer.source = source
	r.lexer.text, _ = source.(*Text)
	return r
}

// macroDepth is how many levels of nesting a call of a reader macro counts as,
// since unlike a parenthesis it takes Go's stack.
const macroDepth = 20

// Within makes r part of the reading that called a reader macro. A recursive
// read shares its #n= labels.
func (r *Reader) Within(outer *Reader, recursive bool) {
	r.depth = outer.depth + len(outer.open) + macroDepth
	if r.lexer.source == outer.lexer.source {
		r.Recorder, r.mode = outer.Recorder, outer.mode
		r.suppressed = false // the host has bound *READ-SUPPRESS*
	}
	if recursive {
		r.outer = outer
	}
}

// Read returns the next form, or false at the end of the source.
func (r *Reader) Read() (Value, bool) {
	r.lexer.ended = false
	for !r.lexer.ended {
		if form, ok := r.step(); ok {
			return form, true
		}
	}
	return value.Nil, false
}

// Start returns the position of the form last read, if there is a Recorder.
func (r *Reader) Start() value.Position { return r.startAt }

// Suppressed reports whether what is being read will be thrown away.
func (r *Reader) Suppressed() bool { return r.suppressed || r.settings.Suppress && !r.inFeature }

// SkipSeparator consumes one character of white space after a form, as READ does.
func (r *Reader) SkipSeparator() {
	if c, ok := r.lexer.source.ReadChar(); ok && !r.settings.Readtable.IsWhitespace(c) {
		r.lexer.source.UnreadChar(c)
	}
}

// ReadUntil returns the list of the forms that come before a character.
func (r *Reader) ReadUntil(delimiter rune) Value {
	var items value.ListBuilder
	r.refresh()
	for start := r.lexer.offset(); ; {
		c, ok := r.lexer.skipWhitespace()
		switch {
		case !ok:
			panic(r.endOfInput(start, "the input ended before the closing %c", delimiter))
		case c == delimiter:
			return items.List()
		}
		r.lexer.source.UnreadChar(c)
		if item, ok := r.step(); ok && !r.Suppressed() {
			items.Add(item)
		}
	}
}

// Resume reads what follows a standard macro character that has been consumed.
func (r *Reader) Resume(macro StandardMacro) (Value, bool) {
	r.lexer.resume = &macro
	return r.step()
}

// step reads one form, or something that gives no value, such as a comment.
func (r *Reader) step() (Value, bool) {
	r.refresh()
	r.result = value.Missing
	if r.outer == nil {
		r.labels = nil
	}
	for {
		token, _ := r.lexer.Next()
		r.shift(&token)
		r.host.Poll()
		if len(r.open) > 0 {
			continue
		}
		if r.result.IsMissing() {
			return value.Nil, false
		}
		r.last = span{r.start, r.lexer.offset()}
		return r.result, true
	}
}

// refresh takes up the settings, which any Lisp code may have changed.
func (r *Reader) refresh() {
	if r.Fixed != nil {
		r.settings = *r.Fixed
	} else {
		r.settings = r.host.Settings()
	}
	r.lexer.readtable = r.settings.Readtable
}

func (r *Reader) position(offset int) value.Position {
	if r.Recorder == nil {
		return 0
	}
	return r.Recorder.At(r.lexer.text.place(offset))
}
