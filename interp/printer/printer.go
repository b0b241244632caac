// Package printer turns Lisp data into text that reads back.
//
// A Printer walks a datum under some Settings, which mirror the *PRINT-…*
// variables. Every list, array and structure is written as a block (block.go).
// Plain printing sends a block's text straight to the output. Pretty printing
// sends it to a Layout, along with the places where a line may break, and the
// Layout chooses among them once the outermost block is complete (layout.go).
//
// To label shared structure, the printer makes two passes: the first writes
// nothing and notes what it meets twice (sharing.go).
package printer

import "gridlisp/interp/value"

// Unlimited is the value of a limit that is NIL.
const Unlimited = -1

// Settings say how to print. Most stand for the *PRINT-…* variable of that name.
type Settings struct {
	summarize                        bool // use each Class.Summary
	Escape, Readably, Pretty, Circle bool
	Array, Gensym, Radix             bool
	DoubleIsDefault                  bool // from *READ-DEFAULT-FLOAT-FORMAT*
	Case, ReadtableCase              value.Case
	Base                             int
	Level, Length, Lines             int
	RightMargin, MiserWidth          int
	// LongestAtom is the most characters of a string, bit vector or integer to show.
	LongestAtom int
	// RowPerLine gives an outermost matrix a line for each row, even if all would fit on one.
	RowPerLine bool
	// BareLibrary leaves the prefix off the library's private names, for text that is only to be looked at.
	BareLibrary bool

	Packages *value.Packages
	Package  *value.Package // symbols that it reaches need no prefix
}

// Standard returns the settings that an interpreter starts with.
func Standard(packages *value.Packages) Settings {
	return Settings{
		Escape: true, Array: true, Gensym: true, Base: 10, RightMargin: 80, MiserWidth: Unlimited,
		Level: Unlimited, Length: Unlimited, Lines: Unlimited, LongestAtom: Unlimited,
		Packages: packages, Package: packages.User,
	}
}

// Host is the interpreter, as far as printing needs one.
type Host interface {
	// Poll may end a long printing by panicking.
	Poll()
	// PrintCustom prints an object that the program has a function of its own for, and
	// reports whether it has.
	PrintCustom(p *Printer, object value.Value) bool
	// IsOperator reports whether a list that starts with the symbol may be code.
	IsOperator(symbol value.Value) bool
}

// Progress is what a printing passes on to those that its methods start.
type Progress struct {
	depth      int
	prefixes   int // how many quotes and the like enclose the present object
	backquotes int
	shared     *sharing
	noted      value.Value // an enclosing object; only circular data come back to it
	// Nesting counts the levels that methods and FORMAT add to the stack.
	Nesting int
}

// Depth is what *PRINT-LEVEL* limits.
func (p *Progress) Depth() int { return p.depth }

// Height is how many levels of any kind enclose the present object.
func (p *Progress) Height() int { return p.depth + p.prefixes + p.Nesting }

// Printer writes data to Out.
type Printer struct {
	Settings
	Progress
	Out  Writer
	Host Host // may be nil
	// AlwaysAsk has the Host asked about objects without a class too, as pretty printing does.
	AlwaysAsk bool
}

// Text returns the text of v, without calling any of the program's methods.
func (s Settings) Text(v value.Value) string {
	var out Buffer
	(&Printer{Settings: s, Out: &out}).Print(v)
	return out.String()
}

// Brief returns about a line of the text of v, whatever its size or shape.
func (s Settings) Brief(v value.Value) string {
	const width = 100
	s.Level, s.Length, s.LongestAtom, s.summarize = 4, 10, width-20, true
	text := []rune(s.Text(v))
	if len(text) > width {
		return string(text[:width]) + "..."
	}
	return string(text)
}

// Print writes v.
func (p *Printer) Print(v value.Value) {
	if p.Circle && p.mayBeLabelled(v) {
		p.labelling(v, func() { p.printUnlabelled(v) })
	} else {
		p.printUnlabelled(v)
	}
}

func (p *Printer) printUnlabelled(v value.Value) {
	mayBeCustom := p.Host != nil && (p.Pretty || p.AlwaysAsk || HasClass(v))
	if s, ok := v.AsStruct(); ok && p.summarize && s.Class.Summary != nil {
		p.write(s.Class.Summary(v))
	} else if !mayBeCustom || !p.Host.PrintCustom(p, v) {
		p.PrintDefault(v)
	}
}

// HasClass reports whether v is a structure or an instance.
func HasClass(v value.Value) bool {
	return value.Is[*value.Instance](v) || v.Kind() == value.KindStruct
}

// PrintDefault writes v as if it had neither a label nor a method of its own.
func (p *Printer) PrintDefault(v value.Value) {
	// Methods may print an object within itself a few times, so the watch starts some way down.
	const harmless = 16
	noted, depth := p.noted, p.depth+p.prefixes
	if depth >= harmless && value.PartsOf(v) != nil {
		if v == noted && !p.Circle && !p.willBeCutShort(p.Level) {
			panic(endless(v))
		}
		if depth&(depth-1) == 0 {
			p.noted = v
		}
	}
	p.printByKind(v)
	p.noted = noted
}

// endless returns the fault of printing circular data without labels.
func endless(v value.Value) *value.Fault {
	return value.Errorf("error", "%v contains itself, so printing it would never end", v).
		Hinting("(setf *print-circle* t) makes such data printable")
}

func (p *Printer) printByKind(v value.Value) {
	switch v.Kind() {
	case value.KindCons:
		p.list(v)
	case value.KindSymbol:
		p.symbol(p.Packages.Symbol(v))
	case value.KindChar:
		p.character(value.MustChar(v))
	case value.KindArray:
		p.array(value.MustArray(v))
	case value.KindStruct:
		p.structure(v)
	case value.KindMarker:
		p.write("#<unbound>")
	default:
		if v.IsNumber() {
			p.number(v)
		} else {
			p.opaque(v)
		}
	}
}

func (p *Printer) write(text string) { p.Out.WriteString(text) }

func (p *Printer) escaping() bool { return p.Escape || p.Readably }

// reached reports whether count has come to a limit, which *PRINT-READABLY* lifts.
func (p *Printer) reached(count, limit int) bool {
	return limit != Unlimited && count >= limit && !p.Readably
}
