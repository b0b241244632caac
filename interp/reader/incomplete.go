package reader

// Incomplete reports whether text stops in the middle of a form, so that a
// prompt should ask for another line. It goes by the standard syntax and runs no
// code. Text with a mistake in it is complete: reading it reports the mistake.
func Incomplete(text string) bool {
	source := NewText(text)
	s := scanner{source: source, text: source, readtable: NewReadtable()}
	depth, awaited := 0, 0 // open lists, and the forms that prefixes outside them still need
	for {
		switch token := s.token(); token.Type {
		case endOfInput:
			return token.Value != "" || depth > 0 || awaited > 0
		case badText:
			return false
		case comment:
		case '(', sharp + '(':
			depth++
		case ')':
			if depth--; depth < 0 {
				return false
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
