package terminal

import (
	"bytes"
	"context"
	"io"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/chzyer/readline"
)

// A key is a character, one of readline's codes, or one of the codes below.
type key struct {
	code   rune
	text   string // of keyPaste
	pasted bool   // it came in a burst of lines, from a terminal that does not mark pastes
}

const (
	keyUnknown rune = unicode.MaxRune + 1 + iota
	keyDelete       // readline takes it for Ctrl-D, which can end the input
	keyNewLine
	keyPaste
)

const (
	pasteStart, pasteEnd = "\x1b[200~", "\x1b[201~"
	// escapeDelay is how long the rest of an escape sequence may take to arrive.
	escapeDelay = 100 * time.Millisecond
)

// escapes holds the keys that send Escape and then some more.
var escapes = map[string]rune{
	"[A": readline.CharPrev, "OA": readline.CharPrev,
	"[B": readline.CharNext, "OB": readline.CharNext,
	"[C": readline.CharForward, "OC": readline.CharForward,
	"[D": readline.CharBackward, "OD": readline.CharBackward,
	"[H": readline.CharLineStart, "OH": readline.CharLineStart, "[1~": readline.CharLineStart, "[7~": readline.CharLineStart,
	"[F": readline.CharLineEnd, "OF": readline.CharLineEnd, "[4~": readline.CharLineEnd, "[8~": readline.CharLineEnd,
	"f": readline.MetaForward, "[1;5C": readline.MetaForward, "[1;3C": readline.MetaForward,
	"b": readline.MetaBackward, "[1;5D": readline.MetaBackward, "[1;3D": readline.MetaBackward,
	"d": readline.MetaDelete, "\x7f": readline.MetaBackspace,
	"[3~": keyDelete, "\r": keyNewLine, "\n": keyNewLine,
}

// The keys that Press gives besides characters.
const (
	Up, Down, Left, Right = readline.CharPrev, readline.CharNext, readline.CharBackward, readline.CharForward
	Enter, Backspace, Tab = readline.CharEnter, readline.CharBackspace, readline.CharTab
)

// A Keyboard turns a terminal's bytes into keys. It reads only when asked for a key.
type Keyboard struct {
	from    io.Reader
	arrival chan []byte // not nil while a read is under way; closed at the end of input
	pending []byte
	inBurst bool // pending came as several lines at once
	afterCR bool
}

// NewKeyboard returns the keyboard that sends those bytes.
func NewKeyboard(from io.Reader) *Keyboard { return &Keyboard{from: from} }

// Press waits for a key. One that has no name above gives no printable character.
// The error is ErrInterrupt for Ctrl-C, io.EOF for Ctrl-D too, or the cause of ctx.
func (k *Keyboard) Press(ctx context.Context) (rune, error) {
	key, err := k.next(ctx)
	switch key.code {
	case readline.CharInterrupt:
		return 0, ErrInterrupt
	case readline.CharDelete:
		return 0, io.EOF
	}
	return key.code, err
}

// HasMore reports whether keys have come that are yet to be taken.
func (k *Keyboard) HasMore() bool { return len(k.pending) > 0 }

// fill waits for more bytes, and reports whether they came before the deadline.
func (k *Keyboard) fill(ctx context.Context, deadline <-chan time.Time) (bool, error) {
	if k.arrival == nil {
		arrival := make(chan []byte, 1)
		k.arrival = arrival
		go func() {
			data := make([]byte, 32<<10)
			if n, _ := k.from.Read(data); n > 0 {
				arrival <- data[:n]
			}
			close(arrival)
		}()
	}
	select {
	case data, ok := <-k.arrival:
		k.arrival = nil
		if !ok {
			return false, io.EOF
		}
		k.pending = append(k.pending, data...)
		k.inBurst = bytes.ContainsAny(bytes.TrimRight(data, "\r\n"), "\r\n")
		return true, nil
	case <-deadline:
		return false, nil
	case <-ctx.Done():
		return false, context.Cause(ctx)
	}
}

func (k *Keyboard) next(ctx context.Context) (key, error) {
	for !utf8.FullRune(k.pending) {
		if _, err := k.fill(ctx, nil); err != nil {
			return key{}, err
		}
	}
	code, size := utf8.DecodeRune(k.pending)
	if code == readline.CharEsc {
		return k.escape(ctx)
	}
	k.pending = k.pending[size:]
	endsCRLF := k.afterCR && code == '\n'
	k.afterCR = code == '\r'
	switch {
	case endsCRLF:
		return k.next(ctx)
	case code == '\n':
		code = readline.CharEnter
	case code == readline.CharCtrlH:
		code = readline.CharBackspace
	}
	return key{code: code, pasted: k.inBurst}, nil
}

func (k *Keyboard) escape(ctx context.Context) (key, error) {
	k.afterCR = false
	length := escapeLength(k.pending)
	for ; length == 0; length = escapeLength(k.pending) {
		if more, err := k.fill(ctx, time.After(escapeDelay)); !more {
			k.pending = nil
			return key{code: readline.CharBell}, err // Escape alone cancels, as Ctrl-G does
		}
	}
	sequence := string(k.pending[:length])
	k.pending = k.pending[length:]
	if sequence == pasteStart {
		return k.paste(ctx)
	}
	if code, ok := escapes[sequence[1:]]; ok {
		return key{code: code}, nil
	}
	return key{code: keyUnknown}, nil
}

// escapeLength measures the escape sequence that data starts with. It is 0 if that is not whole yet.
func escapeLength(data []byte) int {
	if !utf8.FullRune(data[1:]) {
		return 0
	}
	second, size := utf8.DecodeRune(data[1:])
	if second == readline.CharEsc {
		return 1
	}
	if second != '[' && second != 'O' {
		return 1 + size
	}
	for i := 2; i < len(data); i++ {
		if i == 2 && data[i] == '[' { // F1 to F5 on the Linux console end in a letter after this
			continue
		}
		if data[i] < ' ' || data[i] >= '@' || data[i] == '$' { // rxvt ends shifted keys with $
			return i + 1
		}
	}
	return 0
}

func (k *Keyboard) paste(ctx context.Context) (key, error) {
	const maxWait = time.Second // the closing mark may have been lost
	for more := true; more && !bytes.Contains(k.pending, []byte(pasteEnd)); {
		var err error
		if more, err = k.fill(ctx, time.After(maxWait)); err != nil {
			return key{}, err
		}
	}
	text, rest, _ := bytes.Cut(k.pending, []byte(pasteEnd))
	k.pending, k.inBurst = rest, false
	return key{code: keyPaste, text: plainText(string(text))}, nil
}

// plainText makes every line end in a newline, and drops the control characters other than tabs.
func plainText(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text))
}
