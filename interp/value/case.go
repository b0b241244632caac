package value

import "unicode"

// A character has case only if it is one of a pair of letters that turn into
// each other, so changing case never loses anything.

// Upcase is Lisp's CHAR-UPCASE.
func Upcase(r rune) rune {
	if upper := unicode.ToUpper(r); r <= unicode.MaxASCII || isCasePair(upper, r) {
		return upper
	}
	return r
}

// Downcase is Lisp's CHAR-DOWNCASE.
func Downcase(r rune) rune {
	if lower := unicode.ToLower(r); r <= unicode.MaxASCII || isCasePair(r, lower) {
		return lower
	}
	return r
}

func isCasePair(upper, lower rune) bool {
	return unicode.IsUpper(upper) && unicode.IsLower(lower) && unicode.ToLower(upper) == lower && unicode.ToUpper(lower) == upper
}

// Case is a value of READTABLE-CASE or of *PRINT-CASE*.
type Case uint8

// The cases. Only a readtable preserves or inverts, and only printing capitalizes.
const (
	UpperCase Case = iota
	LowerCase
	PreservedCase
	InvertedCase
	CapitalizedCase
)
