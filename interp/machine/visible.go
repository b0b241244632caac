package machine

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Visible spells out, as in \x1b, whatever in a text would give a terminal an order,
// other than a tab or the end of a line.
func Visible(text string) string { return visible(text, false) }

// VisibleInColor is Visible, but lets the sequences through that only set colours.
func VisibleInColor(text string) string { return visible(text, true) }

func visible(text string, keepColors bool) string {
	var out strings.Builder
	done := 0
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRuneInString(text[i:])
		switch rest := text[i:]; {
		case r >= ' ' && r <= '~' || r == '\n' || r == '\t' || strings.HasPrefix(rest, "\r\n"):
		case keepColors && strings.HasPrefix(rest, "\x1b[") && strings.HasPrefix(strings.TrimLeft(rest[2:], "0123456789;"), "m"):
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == utf8.RuneError && size == 1:
			out.WriteString(text[done:i] + strings.Trim(strconv.QuoteToASCII(rest[:size]), `"`))
			done = i + size
		}
		i += size
	}
	if done == 0 {
		return text
	}
	return out.String() + text[done:]
}
