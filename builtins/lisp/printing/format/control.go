package format

import (
	"math"
	"math/big"
	"slices"
	"strings"
	"unicode"

	"gridlisp/builtins/lisp/numbers"
	"gridlisp/interp/printer"
	"gridlisp/interp/value"
)

// choose is ~[.
func (f *Formatter) choose(d *directive, ps parameters, args *arguments) flow {
	var selector Value
	if ps.has(0) {
		selector = ps[0]
	} else {
		selector = args.take(d)
	}
	switch {
	case d.at && selector.IsNil():
		return finished
	case d.at:
		args.moveTo(d, args.next-1)
		return f.run(d.clauses[0], args)
	case d.colon && selector.IsNil():
		return f.run(d.clauses[0], args)
	case d.colon:
		return f.run(d.clauses[1], args)
	case !numbers.IsInteger(selector):
		panic(d.needs(selector, "integer", "an integer").Hinting("~:[ chooses by true or false"))
	}
	if n, ok := selector.AsFixnum(); ok && n >= 0 && n < len(d.clauses) {
		return f.run(d.clauses[n], args)
	}
	if last := len(d.separators); last > 0 && d.separators[last-1].colon {
		return f.run(d.clauses[last], args)
	}
	return finished
}

// suspiciouslyManyPasses is where ~{ checks, once, that its list ends.
const suspiciouslyManyPasses = 1 << 16

// iterate is ~{.
func (f *Formatter) iterate(d *directive, ps parameters, args *arguments) {
	pass := func(args *arguments) flow { return f.run(d.clauses[0], args) }
	if len(d.clauses[0]) == 0 {
		control := args.take(d)
		pass = func(args *arguments) flow { return f.indirect(control, args) }
	}
	if !d.at {
		args = listArguments(d, args.take(d))
	}
	first := args.first
	args.first = args.next
	for count := range ps.integer(0, math.MaxInt) {
		if args.isEmpty() && (count > 0 || !d.closer.colon) {
			break
		}
		if count == suspiciouslyManyPasses && !ps.has(0) {
			if _, end := value.Measure(args.rest); end.IsMissing() {
				panic(d.fault("FORMAT would never end, since the list for %s is circular", d))
			}
		}
		if !d.colon {
			if pass(args) != finished {
				break
			}
			continue
		}
		sublist := &arguments{}
		if !args.isEmpty() {
			sublist = listArguments(d, args.take(d))
		}
		if sublist.sublists = args; pass(sublist) == leaveLoop {
			break
		}
	}
	args.first = first
}

// recursive is ~?.
func (f *Formatter) recursive(d *directive, args *arguments) {
	control := args.take(d)
	if !d.at {
		args = listArguments(d, args.take(d))
	}
	f.indirect(control, args)
}

// escape is ~^.
func escape(d *directive, ps parameters, args *arguments) flow {
	result := leave
	if d.colon {
		if result, args = leaveLoop, args.sublists; args == nil {
			panic(d.fault("FORMAT allows %s only inside ~:{", d))
		}
	}
	var holds bool
	switch ps = slices.DeleteFunc(ps, Value.IsMissing); len(ps) {
	case 0:
		holds = args.isEmpty()
	case 1:
		holds = ps[0] == value.Fixnum(0)
	case 2:
		holds = value.Eql(ps[0], ps[1])
	default:
		holds = d.rank(ps[0]).Cmp(d.rank(ps[1])) <= 0 && d.rank(ps[1]).Cmp(d.rank(ps[2])) <= 0
	}
	if holds {
		return result
	}
	return finished
}

// rank orders the integers or characters that ~^ compares.
func (d *directive) rank(v Value) *big.Int {
	if r, ok := v.AsChar(); ok {
		return big.NewInt(int64(r))
	}
	if numbers.IsInteger(v) {
		return numbers.ToBig(v)
	}
	panic(d.needs(v, "(or integer character)", "an integer or a character"))
}

// convertCase is ~(. Of several nested ones, the outermost decides.
func (f *Formatter) convertCase(d *directive, args *arguments) flow {
	out := f.Out
	f.Out = &caseWriter{Writer: out, everyWord: d.colon, firstWord: d.at}
	result := f.run(d.clauses[0], args)
	f.Out = out
	return result
}

// caseWriter writes in lower case, but for the initials of the first word or of
// every word. With both flags it writes in upper case.
type caseWriter struct {
	printer.Writer
	everyWord, firstWord bool
	inWord, started      bool
}

func (w *caseWriter) WriteString(text string) { w.Writer.WriteString(strings.Map(w.convert, text)) }
func (w *caseWriter) WriteRune(r rune)        { w.Writer.WriteRune(w.convert(r)) }

func (w *caseWriter) convert(r rune) rune {
	upper := w.everyWord && (w.firstWord || !w.inWord) || w.firstWord && !w.started
	w.inWord = unicode.IsLetter(r) || unicode.IsDigit(r)
	w.started = w.started || w.inWord
	if upper {
		return value.Upcase(r)
	}
	return value.Downcase(r)
}
