package value

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// Go holds Lisp's text as UTF-8. That has no spelling for the surrogates, which are
// characters too, so they get the three bytes that its pattern would give them.

// AppendChar is utf8.AppendRune for any character.
func AppendChar(text []byte, r rune) []byte {
	if utf16.IsSurrogate(r) {
		return append(text, 0xED, 0x80|byte(r>>6)&0x3F, 0x80|byte(r)&0x3F)
	}
	return utf8.AppendRune(text, r)
}

// WriteChar is WriteRune for any character.
func WriteChar(text *strings.Builder, r rune) {
	if utf16.IsSurrogate(r) {
		text.Write(AppendChar(nil, r))
	} else {
		text.WriteRune(r)
	}
}

// FirstChar is utf8.DecodeRuneInString for any character.
func FirstChar(text string) (r rune, size int) {
	r, size = utf8.DecodeRuneInString(text)
	if r == utf8.RuneError && len(text) >= 3 && text[0] == 0xED && text[1]&0xE0 == 0xA0 && text[2]&0xC0 == 0x80 {
		return 0xD000 | rune(text[1]&0x3F)<<6 | rune(text[2]&0x3F), 3
	}
	return r, size
}

// String returns a fresh string.
func String(text string) Value {
	items, n := makeImmediates(utf8.RuneCountInString(text)), 0
	for ; text != ""; n++ {
		r, size := rune(text[0]), 1
		if r >= utf8.RuneSelf {
			r, size = FirstChar(text)
		}
		items[n], text = Char(r), text[size:]
	}
	return (&Array{Items: items[:n:n], Element: CharElement}).Value()
}

// IsString reports whether v is a string.
func (v Value) IsString() bool {
	a, ok := v.AsArray()
	return ok && a.Element == CharElement && a.IsVector()
}

// AsString returns the text of the string that v is, if it is one.
func (v Value) AsString() (string, bool) {
	if !v.IsString() {
		return "", false
	}
	a, _ := v.AsArray()
	return Text(a.Items), true
}

// Text returns the text that some characters spell.
func Text(chars []Value) string {
	var text strings.Builder
	text.Grow(len(chars))
	for _, c := range chars {
		WriteChar(&text, MustChar(c))
	}
	return text.String()
}

// StringOrNil is String, except that an empty text is NIL.
func StringOrNil(text string) Value {
	if text == "" {
		return Nil
	}
	return String(text)
}
