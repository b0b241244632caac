package terminal

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/chzyer/readline"

	"gridlisp/cmd/internal/session"
	"gridlisp/interp/reader"
)

// These end the editing of an entry, as do ErrInterrupt and io.EOF.
var (
	errAccept  = errors.New("accepted")
	errSuspend = errors.New("suspended")
)

// An entry is something being typed.
type entry struct {
	*Editor
	buffer
	engine   *engine
	prompt   string
	isLisp   bool     // or else it is a line for a program
	choices  []string // what the last Tab has to show
	browsing bool     // the last key recalled an entry, so Up and Down go on to others
	search   *search
	cutting  []rune // what the last keys have cut, if they all did
}

// edit deals with keys until the entry is over, and leaves the cursor on a new line.
func (n *entry) edit(ctx context.Context) error {
	for {
		if !n.keyboard.HasMore() {
			n.screen.draw(n.view(), n.notes())
		}
		key, err := n.keyboard.next(ctx)
		if err == nil {
			err = n.handle(key)
		}
		if err == nil {
			continue
		}
		final := n.view()
		final.cursor = -1
		if err == ErrInterrupt {
			final.text = append(slices.Clone(final.text), '^', 'C')
		}
		n.screen.finish(final)
		if err == errAccept {
			return nil
		}
		return err
	}
}

func (n *entry) view() view {
	return view{prompt: n.prompt, buffer: n.buffer, colored: n.isLisp && n.config.Color}
}

// notes returns the lines to show below the entry.
func (n *entry) notes() []string {
	switch {
	case n.search != nil:
		return []string{n.search.describe(n.text)}
	case len(n.choices) > 0:
		return columns(n.choices, Width(n.config.Out)-1)
	case n.isLisp && slices.Contains(n.text, '\n'):
		if note := session.Unfinished(string(n.text)); note != "" {
			return []string{note}
		}
	}
	return nil
}

func (n *entry) handle(k key) error {
	browsing, cutting := n.browsing, n.cutting
	n.choices, n.browsing, n.cutting = nil, false, nil
	if n.search != nil && n.searchWith(k) {
		return nil
	}
	switch k.code {
	case readline.CharEnter:
		return n.enter(k.pasted)
	case keyNewLine:
		if n.isLisp {
			n.breakLine()
		}
	case keyPaste:
		return n.paste(k.text)
	case readline.CharInterrupt:
		return ErrInterrupt
	case readline.CharCtrlZ:
		return errSuspend
	case readline.CharCtrlL:
		n.screen.clear()
	case readline.CharTab:
		if k.pasted || !n.isLisp {
			n.insert("\t")
		} else {
			n.complete()
		}
	case readline.CharDelete, keyDelete:
		if len(n.text) == 0 && k.code == readline.CharDelete {
			return io.EOF
		}
		n.replace(n.cursor, min(n.cursor+1, len(n.text)), "")
	case readline.CharPrev, readline.CharNext:
		if browsing || !n.changeLine(k.code == readline.CharPrev) {
			n.buffer, n.browsing = n.engine.apply(k.code, n.buffer), true
		}
	case readline.CharBckSearch:
		n.startSearch()
	case readline.CharBackspace:
		n.backspace()
	case readline.CharBackward, readline.CharForward:
		n.buffer = n.engine.apply(k.code, n.buffer)
	case readline.MetaBackward:
		n.cursor = n.wordBefore(0)
	case readline.MetaForward:
		n.cursor = n.skip(n.skip(n.cursor, len(n.text), inWord), len(n.text), partsWords)
	case readline.CharKill, readline.CharCtrlU, readline.CharCtrlW, readline.MetaDelete, readline.MetaBackspace:
		n.cut(k.code, cutting)
	case readline.CharLineStart, readline.CharLineEnd, readline.CharCtrlY, readline.CharTranspose:
		n.editLine(k.code)
	default:
		if isText(k.code) {
			n.editLine(k.code)
		}
	}
	return nil
}

func isText(code rune) bool { return code > 0 && code <= unicode.MaxRune && !unicode.IsControl(code) }

// editLine has readline apply a key to the cursor's line.
func (n *entry) editLine(code rune) {
	start, end := n.lineAt(n.cursor)
	line := n.engine.apply(code, buffer{n.text[start:end], n.cursor - start})
	n.text, n.cursor = slices.Replace(n.text, start, end, line.text...), start+line.cursor
}

func (n *entry) enter(pasted bool) error {
	switch {
	case !n.isLisp || !reader.Incomplete(string(n.text)+"\n"):
		return errAccept
	case pasted:
		n.insert("\n")
	default:
		n.breakLine()
	}
	return nil
}

func (n *entry) breakLine() {
	n.insert("\n")
	n.indent()
}

// paste inserts text as it is. A newline at its end acts as Enter.
func (n *entry) paste(text string) error {
	if !n.isLisp {
		line, rest, ends := strings.Cut(text, "\n")
		n.insert(line)
		if !ends {
			return nil
		}
		n.keyboard.pending = append([]byte(rest), n.keyboard.pending...)
		return errAccept
	}
	text, ends := strings.CutSuffix(text, "\n")
	n.insert(text)
	if ends && n.cursor == len(n.text) {
		return n.enter(true)
	} else if ends {
		n.insert("\n")
	}
	return nil
}

// backspace deletes a character; in a line's indentation, it joins the line to the one above.
func (n *entry) backspace() {
	start, _ := n.lineAt(n.cursor)
	_, isCode := session.Indentation(string(n.text[:start]))
	if start > 0 && isBlank(string(n.text[start:n.cursor])) && (start == n.cursor || isCode) {
		n.replace(start-1, n.cursor, "")
	} else {
		n.editLine(readline.CharBackspace)
	}
}

// indent gives the cursor's line the indentation that its place in the form calls for.
func (n *entry) indent() {
	start, end := n.lineAt(n.cursor)
	column, isCode := session.Indentation(string(n.text[:start]))
	if !isCode {
		return
	}
	n.replace(start, n.skip(start, end, unicode.IsSpace), strings.Repeat(" ", column))
}

// changeLine moves the cursor up or down, and reports whether there was a line to go to.
func (n *entry) changeLine(up bool) bool {
	start, end := n.lineAt(n.cursor)
	target := end + 1
	if up {
		target = start - 1
	}
	if target < 0 || target > len(n.text) {
		return false
	}
	column := widthOf(n.text[start:n.cursor])
	start, end = n.lineAt(target)
	for n.cursor = start; n.cursor < end && column > 0; n.cursor++ {
		column -= cellsOf(n.text[n.cursor])
	}
	return true
}

// lineAt returns the bounds of the line that holds a position, without its newline.
func (b *buffer) lineAt(position int) (start, end int) {
	inLine := func(r rune) bool { return r != '\n' }
	return b.skip(position, 0, inLine), b.skip(position, len(b.text), inLine)
}

func (b *buffer) insert(text string) { b.replace(b.cursor, b.cursor, text) }

// replace puts text in place of a span, and the cursor after it.
func (b *buffer) replace(start, end int, text string) {
	runes := []rune(text)
	b.text, b.cursor = slices.Replace(b.text, start, end, runes...), start+len(runes)
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }
