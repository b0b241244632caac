package terminal

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

type tokenKind int

const (
	atomToken tokenKind = iota
	stringToken
	commentToken
	openToken
	closeToken
)

// none is the index of no token.
const none = -1

type token struct {
	kind       tokenKind
	prefix     int // where the quote marks before it start
	start, end int
	parent     int  // the parenthesis that opens the list around it
	partner    int  // the matching parenthesis
	cutOff     bool // the text ends inside it
}

// An outline is the shape of some Lisp text. Unlike the reader, it takes any text at all.
type outline struct {
	text   []rune
	tokens []token
	open   int // the innermost parenthesis that is not closed
}

func scan(text []rune) outline {
	o := outline{text: text, open: none}
	prefix := 0
	for at := 0; at < len(text); {
		switch {
		case unicode.IsSpace(text[at]):
			at++
			prefix = at
			continue
		case strings.ContainsRune("'`,@", text[at]), o.has(at, "#'"), o.has(at, "#("):
			at++
			continue
		}
		t := token{prefix: prefix, start: at, parent: o.open, partner: none}
		t.kind, t.end, t.cutOff = o.measure(at)
		if t.kind == openToken {
			o.open = len(o.tokens)
		} else if t.kind == closeToken && o.open != none {
			t.partner, o.tokens[o.open].partner = o.open, len(o.tokens)
			o.open = o.tokens[o.open].parent
		}
		o.tokens = append(o.tokens, t)
		at, prefix = t.end, t.end
	}
	return o
}

func (o outline) has(at int, pair string) bool {
	return at+1 < len(o.text) && o.text[at] == rune(pair[0]) && o.text[at+1] == rune(pair[1])
}

// measure finds the end of the token that starts at a position.
func (o outline) measure(at int) (kind tokenKind, end int, cutOff bool) {
	switch {
	case o.text[at] == '(':
		return openToken, at + 1, false
	case o.text[at] == ')':
		return closeToken, at + 1, false
	case o.text[at] == '"':
		end, cutOff = o.closing(at)
		return stringToken, end, cutOff
	case o.text[at] == ';':
		if length := slices.Index(o.text[at:], '\n'); length >= 0 {
			return commentToken, at + length, false
		}
		return commentToken, len(o.text), false
	case o.has(at, "#|"):
		end, cutOff = o.endOfComment(at)
		return commentToken, end, cutOff
	}
	for end = at; end < len(o.text) && !endsAtom(o.text[end]); {
		switch o.text[end] {
		case '|':
			end, cutOff = o.closing(end)
		case '\\':
			end = min(end+2, len(o.text))
		default:
			end++
		}
	}
	return atomToken, end, cutOff
}

func endsAtom(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("()\"';`,", r) }

// closing returns the position after the quotation mark or bar that matches the one at start.
func (o outline) closing(start int) (end int, cutOff bool) {
	for end = start + 1; end < len(o.text); end++ {
		if o.text[end] == o.text[start] {
			return end + 1, false
		} else if o.text[end] == '\\' {
			end++
		}
	}
	return len(o.text), true
}

func (o outline) endOfComment(start int) (end int, cutOff bool) {
	depth := 0
	for end = start; end < len(o.text); end++ {
		if o.has(end, "#|") {
			depth, end = depth+1, end+1
		} else if o.has(end, "|#") {
			if depth, end = depth-1, end+1; depth == 0 {
				return end + 1, false
			}
		}
	}
	return len(o.text), true
}

func (o outline) textOf(t token) string { return string(o.text[t.start:t.end]) }

// inString reports whether the text ends inside a string, a name in bars or a block comment.
func (o outline) inString() bool { return len(o.tokens) > 0 && o.tokens[len(o.tokens)-1].cutOff }

// unfinished says what is still to be closed, if anything.
func (o outline) unfinished() []string {
	if o.inString() {
		closer := map[tokenKind]string{stringToken: `"`, atomToken: "|", commentToken: "|#"}
		return []string{"waiting for a closing " + closer[o.tokens[len(o.tokens)-1].kind]}
	}
	depth := 0
	for open := o.open; open != none; open = o.tokens[open].parent {
		depth++
	}
	switch depth {
	case 0:
		return nil
	case 1:
		return []string{"1 parenthesis is open"}
	}
	return []string{fmt.Sprintf("%d parentheses are open", depth)}
}

// A style is the parameters of an escape sequence that sets the colours.
type style string

const (
	plain    style = ""
	faint    style = "2"
	bold     style = "1"
	green    style = "32"
	magenta  style = "35"
	cyan     style = "36"
	matching style = "1;7"
	stray    style = "1;37;41"
)

// styles returns the style of each character. The parenthesis that matches the one at the cursor stands out.
func (o outline) styles(cursor int) []style {
	styles := make([]style, len(o.text))
	partner := none
	for i, t := range o.tokens {
		for at, style := t.start, o.styleOf(i); at < t.end; at++ {
			styles[at] = style
		}
		if partner == none && (t.kind == closeToken && t.end == cursor || t.start == cursor) {
			partner = t.partner
		}
	}
	if partner != none {
		styles[o.tokens[partner].start] = matching
	}
	return styles
}

func (o outline) styleOf(index int) style {
	switch t := o.tokens[index]; {
	case t.kind == closeToken && t.partner == none:
		return stray
	case t.kind == commentToken:
		return faint
	case t.kind == stringToken || o.has(t.start, `#\`):
		return green
	case t.kind != atomToken:
		return plain
	case o.text[t.start] == ':' || o.text[t.start] == '&':
		return magenta
	case isNumber(o.textOf(t)):
		return cyan
	case t.parent == index-1 && t.parent != none:
		if _, ok := headings(o.textOf(t)); ok {
			return bold
		}
	}
	return plain
}

func isNumber(word string) bool {
	digits := strings.TrimLeft(word, "+-.")
	return digits != "" && unicode.IsDigit(rune(digits[0])) && !strings.ContainsAny(digits[len(digits)-1:], "+-") &&
		strings.Trim(digits, "0123456789./eEdD+-") == ""
}
