package format

import (
	"strings"

	"gridlisp/builtins/lisp/numbers"
	"gridlisp/interp/value"
)

var radixes = map[rune]int{'B': 2, 'O': 8, 'D': 10, 'X': 16}

// showInBase prints v as PRINC does, with any numbers in that base.
func (f *Formatter) showInBase(v Value, base int) {
	wasBase, wasRadix := f.Base, f.Radix
	f.Base, f.Radix = base, false
	f.show(v, false)
	f.Base, f.Radix = wasBase, wasRadix
}

// integer is ~mincol,padchar,commachar,intervalD and its siblings.
func (f *Formatter) integer(d *directive, ps parameters, base int, v Value) {
	if len(ps) == 0 && !d.colon && !d.at || !numbers.IsInteger(v) {
		f.showInBase(v, base)
		return
	}
	digits, negative := strings.CutPrefix(f.capture(func() { f.showInBase(v, base) }), "-")
	if d.colon {
		digits = grouped(digits, ps.char(2, ','), d.positive(ps, 3, 3))
	}
	text := d.sign(negative) + digits
	f.pad(ps.integer(0, 0)-width(text), ps.char(1, ' '))
	f.write(text)
}

func (d *directive) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case d.at:
		return "+"
	}
	return ""
}

func grouped(digits string, comma rune, interval int) string {
	var text strings.Builder
	for i, digit := range digits {
		if i > 0 && (len(digits)-i)%interval == 0 {
			text.WriteRune(comma)
		}
		text.WriteRune(digit)
	}
	return text.String()
}

// radix is ~R: a number in some base, in words, or in Roman numerals.
func (f *Formatter) radix(d *directive, ps parameters, v Value) {
	switch base := ps.integer(0, 10); {
	case base < 2 || base > 36:
		panic(d.fault("FORMAT needs a base from 2 to 36 where %s has %d", d, base))
	case ps.has(0):
		f.integer(d, ps[1:], base, v)
	case !numbers.IsInteger(v):
		panic(d.needs(v, "integer", "an integer"))
	default:
		f.Lisp.CallWithStream(f.Printer, f.Packages.Library.Intern(d.numeralWriter(v)).Value(), []Value{v, value.Bool(d.colon)})
	}
}

// numeralWriter returns the name of the library's function that spells an integer, if that is in its range.
func (d *directive) numeralWriter(v Value) string {
	const mostDigits = 66
	if !d.at {
		if digits := len(strings.TrimPrefix(numbers.ToBig(v).String(), "-")); digits > mostDigits {
			panic(d.fault("FORMAT has no words for a number of %d digits", digits))
		}
		return "%WRITE-WORDS"
	}
	largest := 3999
	if d.colon {
		largest = 4999
	}
	if n, ok := v.AsFixnum(); !ok || n < 1 || n > largest {
		panic(d.fault("FORMAT has Roman numerals only from 1 to %d, not for %v", largest, v))
	}
	return "%WRITE-ROMAN"
}
