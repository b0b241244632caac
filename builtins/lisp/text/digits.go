package text

import (
	"strings"
	"unicode"

	"gridlisp/builtins/lisp/numbers"
	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

const digitChars = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"

func installDigits(in *machine.Interp) {
	in.Define("(digit-char-p character &optional radix)", "Return the value of CHARACTER as a digit in base RADIX, or NIL if it is not one.\n  (digit-char-p #\\7) => 7\n  (digit-char-p #\\f 16) => 15",
		func(c, radix Value) Value {
			if weight := weightOf(c); weight < mustRadix(radix) {
				return value.Fixnum(weight)
			}
			return value.Nil
		})
	in.Define("(digit-char weight &optional radix)", "Return the digit that stands for WEIGHT in base RADIX, or NIL if none does.\n  (digit-char 7) => #\\7",
		func(weight, radix Value) Value {
			if numbers.Compare(numbers.MustNatural(weight), value.Fixnum(mustRadix(radix))) >= 0 {
				return value.Nil
			}
			return value.Char(rune(digitChars[value.MustFixnum(weight)]))
		})
	in.Define("(parse-integer string &key start end radix junk-allowed)", "Return the integer written in STRING, and the index where reading stopped. With JUNK-ALLOWED, stop at anything else, and return NIL if there are no digits.\n  (parse-integer \" 42 \") => 42\n  (parse-integer \"7x\" :junk-allowed t) => 7",
		func(s, start, end, radix, junkAllowed Value) Value {
			n, stop := parseInteger(in, s, start, end, mustRadix(radix), junkAllowed.IsTrue())
			return in.Values(n, value.Fixnum(stop))
		})
}

func mustRadix(v Value) int {
	return value.MustBetween(v.Or(value.Fixnum(10)), 2, len(digitChars), "a radix")
}

// weightOf returns the value of a digit, and for any other character a value too great for every radix.
func weightOf(c Value) int {
	r := value.MustChar(c)
	switch {
	case '0' <= r && r <= '9':
		return int(r - '0')
	case 'A' <= r && r <= 'Z', 'a' <= r && r <= 'z':
		return int(value.Upcase(r)-'A') + 10
	case unicode.IsDigit(r):
		// Unicode keeps the digits of every script in runs of ten.
		first := r
		for unicode.IsDigit(first - 1) {
			first--
		}
		return int(r-first) % 10
	}
	return len(digitChars)
}

func parseInteger(in *machine.Interp, s, start, end Value, radix int, junkAllowed bool) (n Value, stop int) {
	chars := value.MustStringArray(s).Items
	i, limit := value.MustBounds(len(chars), start, end)
	skip := func(wanted func(Value) bool) {
		for i < limit && wanted(chars[i]) {
			i++
		}
	}
	skip(isWhitespace)
	negative := i < limit && chars[i] == value.Char('-')
	if negative || i < limit && chars[i] == value.Char('+') {
		i++
	}
	first := i
	skip(func(c Value) bool { return weightOf(c) < radix })
	digits := chars[first:i]
	if !junkAllowed {
		if skip(isWhitespace); i < limit || len(digits) == 0 {
			panic(value.Errorf("parse-error", "the string %v does not hold an integer", s).
				Hinting("with :junk-allowed t, PARSE-INTEGER reads what it can, or returns NIL"))
		}
	}
	if len(digits) == 0 {
		return value.Nil, i
	}
	if n = digitsValue(in, digits, radix); negative {
		n = numbers.Subtract(value.Fixnum(0), n)
	}
	return n, i
}

// digitsValue converts a long number by halves, since digit by digit takes quadratic time.
func digitsValue(in *machine.Interp, digits []Value, radix int) Value {
	const alwaysFixnum = 11
	if len(digits) <= alwaysFixnum {
		n := 0
		for _, c := range digits {
			n = n*radix + weightOf(c)
		}
		return value.Fixnum(n)
	}
	in.Poll()
	high, low := digits[:len(digits)/2], digits[len(digits)/2:]
	scale := numbers.Expt(in, value.Fixnum(radix), value.Fixnum(len(low)))
	return numbers.Add(numbers.Multiply(scale, digitsValue(in, high, radix)), digitsValue(in, low, radix))
}

func isWhitespace(c Value) bool { return strings.ContainsRune(" \t\n\f\r", value.MustChar(c)) }
