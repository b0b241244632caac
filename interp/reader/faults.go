package reader

import (
	"fmt"
	"strings"

	"github.com/alecthomas/participle/v2/lexer"

	"gridlisp/interp/value"
)

func (r *Reader) fault(offset int, format string, args ...any) *value.Fault {
	fault := value.Errorf("reader-error", format, args...).With("stream", r.Stream)
	fault.At = r.position(offset)
	return fault
}

func (r *Reader) endOfInput(offset int, format string, args ...any) *value.Fault {
	fault := r.fault(offset, format, args...)
	fault.Type = "end-of-file"
	return fault
}

func (c *construct) spelling() string {
	switch {
	case c.kind == '@':
		return ",@"
	case c.kind == keptForm || c.kind == skippedForm:
		return "the feature test"
	case c.kind > sharp:
		return "#" + c.number + string(rune(c.kind-sharp))
	}
	return string(rune(c.kind))
}

// unfinished explains what the end of the input has cut short.
func (r *Reader) unfinished(end *lexer.Token) *value.Fault {
	switch end.Value {
	case "":
	case "string":
		return r.withHint(r.endOfInput(end.Pos.Offset, `this string is never closed: a " is missing`), guessQuote)
	case "|", "#| comment":
		return r.endOfInput(end.Pos.Offset, "this %s is never closed", end.Value)
	default:
		return r.endOfInput(end.Pos.Offset, "nothing follows this %s", end.Value)
	}
	missing, first := 0, 0
	for i := len(r.open) - 1; i >= 0; i-- {
		if r.open[i].isList() {
			missing, first = missing+1, r.open[i].offset
		}
	}
	switch missing {
	case 0:
		return r.endOfInput(r.top().offset, "nothing follows this %s", r.top().spelling())
	case 1:
		return r.withHint(r.endOfInput(first, "this ( is never closed: a ) is missing"), guessParenthesis)
	}
	return r.withHint(r.endOfInput(first, "this ( is never closed: %d closing parentheses are missing", missing), guessParenthesis)
}

func (r *Reader) strayParenthesis(at int) *value.Fault {
	fault := r.fault(at, "this ) closes nothing: there is one too many")
	if r.Recorder != nil && r.last.end > 0 {
		first, _ := r.lexer.text.place(r.last.start)
		line, column := r.lexer.text.place(r.last.end - 1)
		fault.Hinting("the form that starts on line %d has already ended at line %d, column %d", first, line, column)
	}
	return fault
}

// CheckEnd signals the error of a stray ) ahead of time, if the indented lines
// after the definition just read lead up to one. They are the rest of its body,
// and evaluating them would only bring a more puzzling error.
func (r *Reader) CheckEnd() {
	text := *r.lexer.text
	s := scanner{source: &text, text: &text, readtable: r.settings.Readtable}
	for depth := 0; r.startAt.Column() == 1; {
		c, ok := s.skipWhitespace()
		if !ok || c == '(' && text.text[text.previous-1] == '\n' {
			return
		}
		text.UnreadChar(c)
		switch token := s.token(); token.Type {
		case '(', sharp + '(':
			depth++
		case ')':
			if depth--; depth < 0 {
				panic(r.strayParenthesis(token.Pos.Offset))
			}
		case userMacro, badText, sharp + '.':
			return
		}
	}
}

// withHint has guess look over the tokens of the unfinished form, if they are in a file.
func (r *Reader) withHint(fault *value.Fault, guess func(*scanner) string) *value.Fault {
	if r.Recorder != nil {
		text := &Text{text: r.lexer.text.text, offset: r.start}
		fault.Hint = guess(&scanner{source: text, text: text, readtable: r.settings.Readtable})
	}
	return fault
}

// guessParenthesis finds the first line that is indented too little to lie inside the list that is open.
func guessParenthesis(s *scanner) string {
	type place struct{ line, column int }
	var open []place
	lastLine := 0
	for token := s.token(); token.Type != endOfInput; token = s.token() {
		line, column := s.text.place(token.Pos.Offset)
		startsLine := line > lastLine
		if token.Type == comment {
			continue
		}
		if last := len(open) - 1; startsLine && last >= 0 && token.Type != ')' && column <= open[last].column &&
			!s.text.isIndentedByTab(token.Pos.Offset) {
			return fmt.Sprintf("going by the indentation, the ( at line %d, column %d should be closed by the end of line %d",
				open[last].line, open[last].column, lastLine)
		}
		if token.Type == '(' || token.Type == sharp+'(' {
			open = append(open, place{line, column})
		} else if token.Type == ')' && len(open) > 0 {
			open = open[:len(open)-1]
		}
		lastLine, _ = s.text.place(s.text.offset)
	}
	return ""
}

func (t *Text) isIndentedByTab(offset int) bool {
	before := t.text[:offset]
	return strings.Contains(before[strings.LastIndexByte(before, '\n')+1:], "\t")
}

// guessQuote finds the first string that runs over a line, since one missing " turns all later ones inside out.
func guessQuote(s *scanner) string {
	for token := s.token(); token.Type != endOfInput; token = s.token() {
		if token.Type == stringToken && strings.Contains(token.Value, "\n") {
			line, column := s.text.place(token.Pos.Offset)
			return fmt.Sprintf("the string at line %d, column %d runs over several lines, so it may be the one", line, column)
		}
	}
	return ""
}
