package terminal

import (
	"slices"
	"strings"
	"unicode"

	"github.com/chzyer/readline"
)

// A word is a Lisp token, such as + or größe-2. Readline's own are runs of ASCII letters and digits.
func inWord(r rune) bool     { return !partsWords(r) }
func partsWords(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("()'`,\";", r) }

// skip passes over the characters of a kind, in either direction, and stops at limit.
func (b *buffer) skip(from, limit int, kind func(rune) bool) int {
	for from < limit && kind(b.text[from]) {
		from++
	}
	for from > limit && kind(b.text[from-1]) {
		from--
	}
	return from
}

// wordBefore returns the start of the word before the cursor, or limit.
func (b *buffer) wordBefore(limit int) int {
	return b.skip(b.skip(b.cursor, limit, partsWords), limit, inWord)
}

// cut removes what a key stands for from the cursor's line, and has readline keep it for
// Ctrl-Y, together with what the keys straight before it have cut.
func (n *entry) cut(code rune, earlier []rune) {
	start, end := n.lineAt(n.cursor)
	switch code {
	case readline.CharKill:
		start = n.cursor
	case readline.CharCtrlU:
		end = n.cursor
	case readline.MetaDelete:
		// Parentheses on the way to the word stay.
		if start = n.skip(n.cursor, end, partsWords); isBlank(string(n.text[n.cursor:start])) {
			start, end = n.cursor, n.skip(start, end, inWord)
		} else {
			end = n.skip(start, end, inWord)
		}
	default:
		start, end = n.wordBefore(start), n.cursor
	}
	if n.cutting = earlier; start == end {
		return
	}
	if start < n.cursor {
		n.cutting = slices.Concat(n.text[start:end], earlier)
	} else {
		n.cutting = slices.Concat(earlier, n.text[start:end])
	}
	n.engine.apply(readline.CharKill, buffer{text: n.cutting})
	n.replace(start, end, "")
}
