// Package format interprets the control strings of FORMAT.
//
// Parse turns a string into a tree of directives, which can be kept and used
// again. A Formatter walks that tree, taking arguments as it goes, and writes
// through a printer.Printer, so that it shares the layout, depth and labels of
// any printing that it is part of.
package format

import (
	"strings"
	"unicode"

	"gridlisp/interp/printer"
	"gridlisp/interp/value"
)

// Value is any Lisp object.
type Value = value.Value

// Host is the interpreter, as far as formatting needs one.
type Host interface {
	Poll()
	Reserve(bytes float64)
	// Control returns the parsed form of a string.
	Control(text Value) *Control
	// CallWithStream calls a function with p's stream and then the arguments.
	CallWithStream(p *printer.Printer, function Value, args []Value) Value
}

// Formatter carries out control strings.
type Formatter struct {
	*printer.Printer
	Lisp Host
}

// A flow says how a row of directives ended.
type flow uint8

const (
	finished  flow = iota
	leave          // by ~^
	leaveLoop      // by ~:^
)

// Format carries out a control string or function, and returns the arguments that it did not use.
func (f *Formatter) Format(control Value, values []Value) []Value {
	args := &arguments{items: values}
	f.indirect(control, args)
	return args.items[args.next:]
}

// indirect runs a control that is known only now.
func (f *Formatter) indirect(control Value, args *arguments) flow {
	if _, isFunction := control.AsCallable(); isFunction {
		given := args.remaining()
		unused, _ := value.Measure(f.Lisp.CallWithStream(f.Printer, control, given))
		args.next += max(0, len(given)-unused)
		return finished
	}
	if !control.IsString() {
		panic(value.TypeError(control, "(or string function)").Needs("a control string"))
	}
	return f.run(f.Lisp.Control(control).directives, args)
}

func (f *Formatter) run(row []*directive, args *arguments) flow {
	f.Lisp.Poll()
	f.Nesting = value.Deeper(f.Nesting)
	result := finished
	for i := 0; i < len(row) && result == finished; i++ {
		if d := row[i]; d.letter == 0 {
			f.write(d.text)
		} else {
			result = f.runDirective(d, args)
		}
	}
	f.Nesting--
	return result
}

func (f *Formatter) runDirective(d *directive, args *arguments) flow {
	ps := args.parametersOf(d)
	switch d.letter {
	case 'A', 'S':
		f.object(d, ps, args.take(d))
	case 'W':
		f.written(d, args.take(d))
	case 'C':
		f.character(d, args.take(d))
	case 'D', 'B', 'O', 'X':
		f.integer(d, ps, radixes[d.letter], args.take(d))
	case 'R':
		f.radix(d, ps, args.take(d))
	case 'P':
		f.plural(d, args)
	case 'F', 'E', 'G', '$':
		f.float(d, ps, args.take(d))
	case '%', '&', '|', '~', '\n':
		f.repeated(d, ps.integer(0, 1))
	case 'T', '_', 'I':
		f.position(d, ps)
	case '*':
		args.jump(d, ps)
	case '?':
		f.recursive(d, args)
	case '/':
		f.call(d, ps, args.take(d))
	case '^':
		return escape(d, ps, args)
	case '[':
		return f.choose(d, ps, args)
	case '{':
		f.iterate(d, ps, args)
	case '(':
		return f.convertCase(d, args)
	case '<':
		if !d.closer.colon {
			return f.justify(d, ps, args)
		}
		f.logicalBlock(d, args)
	}
	return finished
}

func (f *Formatter) write(text string) { f.Out.WriteString(text) }

// pad writes count copies of r.
func (f *Formatter) pad(count int, r rune) {
	if count <= 0 {
		return
	}
	const chunk = 1 << 12
	f.Lisp.Reserve(float64(count))
	for ; count > 0; count -= chunk {
		f.Lisp.Poll()
		f.write(strings.Repeat(string(value.AppendChar(nil, r)), min(count, chunk)))
	}
}

// capture returns the text that body writes.
func (f *Formatter) capture(body func()) string {
	out, buffer := f.Out, &printer.Buffer{}
	f.Out = buffer
	body()
	f.Out = out
	return buffer.String()
}

// show prints v as PRIN1 or as PRINC does.
func (f *Formatter) show(v Value, escape bool) {
	wasEscape, wasReadably := f.Escape, f.Readably
	f.Escape, f.Readably = escape, escape && wasReadably
	f.Print(v)
	f.Escape, f.Readably = wasEscape, wasReadably
}

// object is ~mincol,colinc,minpad,padcharA and ~S.
func (f *Formatter) object(d *directive, ps parameters, v Value) {
	print := func() {
		if d.colon && v.IsNil() {
			f.write("()")
		} else {
			f.show(v, d.letter == 'S')
		}
	}
	if len(ps) == 0 {
		print()
		return
	}
	text, padding := f.capture(print), max(0, ps.integer(2, 0))
	padding += roundUp(ps.integer(0, 0)-width(text)-padding, d.positive(ps, 1, 1))
	if d.at {
		f.pad(padding, ps.char(3, ' '))
	}
	f.write(text)
	if !d.at {
		f.pad(padding, ps.char(3, ' '))
	}
}

func width(text string) int { return len([]rune(text)) }

// roundUp returns the least multiple of step, from 0 up, that is at least n.
func roundUp(n, step int) int { return (max(0, n) + step - 1) / step * step }

// written is ~W.
func (f *Formatter) written(d *directive, v Value) {
	saved := f.Settings
	f.Pretty = f.Pretty || d.colon
	if d.at {
		f.Level, f.Length = printer.Unlimited, printer.Unlimited
	}
	f.Print(v)
	f.Settings = saved
}

// character is ~C.
func (f *Formatter) character(d *directive, v Value) {
	switch r, ok := v.AsChar(); {
	case !ok:
		panic(d.needs(v, "character", "a character"))
	case d.colon && (r == ' ' || !unicode.IsGraphic(r)):
		f.write(value.CharLabel(r))
	default:
		f.show(v, d.at && !d.colon)
	}
}

// repeated is ~%, ~&, ~|, ~~ and a tilde at the end of a line.
func (f *Formatter) repeated(d *directive, count int) {
	switch d.letter {
	case '~':
		f.pad(count, '~')
	case '|':
		f.pad(count, '\f')
	default:
		if d.letter == '&' && f.Out.Column() == 0 || d.letter == '\n' && !d.at {
			count--
		}
		f.pad(count, '\n')
	}
}

// plural is ~P.
func (f *Formatter) plural(d *directive, args *arguments) {
	if d.colon {
		args.moveTo(d, args.next-1)
	}
	one, several := "", "s"
	if d.at {
		one, several = "y", "ies"
	}
	if args.take(d) == value.Fixnum(1) {
		f.write(one)
	} else {
		f.write(several)
	}
}

// call is ~/name/.
func (f *Formatter) call(d *directive, ps parameters, v Value) {
	name, home := strings.ToUpper(strings.Trim(d.text, "/")), f.Packages.User
	if prefix, rest, qualified := strings.Cut(name, ":"); qualified {
		if name, home = strings.TrimPrefix(rest, ":"), f.Packages.Find(prefix); home == nil {
			panic(d.fault("FORMAT found no package called %s", prefix))
		}
	}
	args := []Value{v, value.Bool(d.colon), value.Bool(d.at)}
	for _, parameter := range ps {
		args = append(args, parameter.Or(value.Nil))
	}
	f.Lisp.CallWithStream(f.Printer, home.Intern(name).Value(), args)
}
