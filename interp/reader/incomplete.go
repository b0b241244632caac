package reader

import "strings"

// Incomplete reports whether text stops in the middle of a form, so that a
// prompt should ask for another line. It goes by the standard syntax and runs no
// code. Text with a mistake in it is complete: reading it reports the mistake.
func Incomplete(text string) bool { return !new(Lines).Add(text) }

// Lines does what Incomplete does a line at a time, without going over the earlier lines again.
type Lines struct {
	open string // a short text that leaves as much open as the lines so far
}

// Add takes the next line, and reports whether it leaves no form open.
func (l *Lines) Add(line string) (whole bool) {
	l.open = leftOpen(l.open + line)
	return l.open == ""
}

func leftOpen(text string) string {
	source := NewText(text)
	s := scanner{source: source, text: source, readtable: NewReadtable()}
	depth, awaited := 0, 0 // open lists, and the forms that prefixes outside them still need
	for {
		switch token := s.token(); token.Type {
		case endOfInput:
			if token.Value != "" || awaited > 0 && depth == 0 {
				return text
			}
			return strings.Repeat("#+", max(awaited-1, 0)) + strings.Repeat("(", depth)
		case badText:
			return ""
		case comment:
		case '(', sharp + '(':
			depth++
		case ')':
			if depth--; depth < 0 {
				return ""
			} else if depth == 0 {
				awaited = max(awaited-1, 0)
			}
		case '\'', '`', ',', '@', sharp + '\'', sharp + '.', sharp + '=', sharp + 'A', sharp + 'C', sharp + 'P', sharp + 'S':
			if depth == 0 {
				awaited = max(awaited, 1)
			}
		case sharp + '+', sharp + '-':
			if depth == 0 {
				awaited = max(awaited, 1) + 1
			}
		default:
			if depth == 0 {
				awaited = max(awaited-1, 0)
			}
		}
	}
}
