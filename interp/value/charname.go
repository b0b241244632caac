package value

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// controlNames are the names of the characters from 0 to 32.
var controlNames = [...]string{
	"Nul", "Soh", "Stx", "Etx", "Eot", "Enq", "Ack", "Bel", "Backspace", "Tab", "Newline", "Vt", "Page", "Return", "So", "Si",
	"Dle", "Dc1", "Dc2", "Dc3", "Dc4", "Nak", "Syn", "Etb", "Can", "Em", "Sub", "Esc", "Fs", "Gs", "Rs", "Us", "Space",
}

// otherNames are the remaining names. The first for a character is the one printed.
var otherNames = [...]struct {
	char rune
	name string
}{
	{127, "Rubout"}, {0xA0, "NO-BREAK_SPACE"}, {0xFEFF, "ZERO_WIDTH_NO-BREAK_SPACE"}, {0xFFFD, "REPLACEMENT_CHARACTER"},
	{0, "Null"}, {7, "Bell"}, {8, "Bs"}, {9, "Ht"}, {10, "Linefeed"}, {10, "Lf"}, {10, "Nl"}, {12, "Formfeed"}, {12, "Ff"},
	{13, "Cr"}, {27, "Escape"}, {27, "Altmode"}, {32, "Sp"}, {127, "Delete"}, {127, "Del"},
}

// CharName returns the name of a character that cannot be seen, and "" for any other.
func CharName(r rune) string {
	if r < rune(len(controlNames)) {
		return controlNames[r]
	}
	for _, other := range otherNames {
		if other.char == r {
			return other.name
		}
	}
	if unicode.IsPrint(r) {
		return ""
	}
	return fmt.Sprintf("U%04X", r)
}

// CharLabel returns the name of a character that cannot be seen, or else the character.
func CharLabel(r rune) string { return cmp.Or(CharName(r), string(r)) }

// NamedChar returns the character with a name, in any letter case. U+41 and U41
// name a character by its hexadecimal code.
func NamedChar(name string) (rune, bool) {
	for r, control := range controlNames {
		if strings.EqualFold(name, control) {
			return rune(r), true
		}
	}
	for _, other := range otherNames {
		if strings.EqualFold(name, other.name) {
			return other.char, true
		}
	}
	digits, ok := strings.CutPrefix(strings.ToUpper(name), "U")
	code, err := strconv.ParseUint(strings.TrimPrefix(digits, "+"), 16, 32)
	return rune(code), ok && err == nil && code <= unicode.MaxRune
}
