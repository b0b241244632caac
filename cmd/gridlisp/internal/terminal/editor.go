// Package terminal is the editor of the prompt.
//
// An entry is one buffer, however many lines it has. The keyboard (keys.go) turns
// bytes into keys. Those that concern Lisp or several lines are dealt with here
// (entry.go, words.go), and the rest by readline (readline.go). Readline can draw only one
// line of narrow characters, so the screen is drawn here too (screen.go).
//
// The terminal is in raw mode only while something is being typed. At other times
// Ctrl-C is a signal, and what a program prints goes straight to the terminal.
package terminal

import (
	"context"
	"errors"
	"os"
	"time"

	"gridlisp/builtins/grid/picture"
	"gridlisp/cmd/internal/session"

	"golang.org/x/term"
)

// ErrInterrupt means that Ctrl-C was typed.
var ErrInterrupt = errors.New("interrupted")

// Config sets up an Editor.
type Config struct {
	In, Out *os.File
	Color   bool
	// HistoryFile keeps entries from one session to the next.
	HistoryFile string
	Complete    func(text string, cursor int) session.Completion
}

// An Editor reads what is typed at a terminal.
type Editor struct {
	config   Config
	keyboard *Keyboard
	screen   screen
	forms    *engine // for entries at the prompt
	answers  *engine // for a program's questions, which have a history of their own
	history  historyFile
}

// CanEdit reports whether both files are a terminal, and one that can move its cursor.
func CanEdit(in, out *os.File) bool {
	return term.IsTerminal(int(in.Fd())) && picture.StyleOf(out).Redraw
}

// Open returns an editor, or an error if the terminal cannot support one.
func Open(config Config) (*Editor, error) {
	if !CanEdit(config.In, config.Out) {
		return nil, errors.New("input and output must both be a terminal that can move its cursor")
	}
	e := &Editor{config: config, keyboard: NewKeyboard(config.In), history: historyFile{path: config.HistoryFile}}
	e.screen.out = config.Out
	var formsErr, answersErr error
	e.forms, formsErr = newEngine()
	e.answers, answersErr = newEngine()
	if err := errors.Join(formsErr, answersErr); err != nil {
		return nil, err
	}
	e.forms.remember(e.history.load()...)
	return e, nil
}

// ReadEntry reads whole Lisp forms. The error may be ErrInterrupt, io.EOF or the cause of ctx.
func (e *Editor) ReadEntry(ctx context.Context, prompt string) (string, error) {
	e.FreshLine()
	text, err := e.read(ctx, &entry{Editor: e, engine: e.forms, prompt: prompt, isLisp: true})
	if err == nil {
		if warning := e.history.add(text); warning != nil {
			e.screen.write("warning: the history cannot be saved: " + warning.Error() + "\n")
		}
	}
	return text, err
}

// ReadLine reads a line for a program, after the question that it has printed.
// The error may be ErrInterrupt, io.EOF or the cause of ctx.
func (e *Editor) ReadLine(ctx context.Context) (string, error) {
	return e.read(ctx, &entry{Editor: e, engine: e.answers, prompt: e.screen.adoptLine()})
}

// Ready reports whether something has been typed ahead.
func (e *Editor) Ready() bool {
	if !e.keyboard.HasMore() {
		e.keyboard.fill(context.Background(), time.After(time.Millisecond))
	}
	return e.keyboard.HasMore()
}

// Printed tells the editor of output that has gone to its terminal. Any goroutine may call it.
func (e *Editor) Printed(output []byte) { e.screen.printed(output) }

// FreshLine starts a new line, unless the cursor is at the start of one.
func (e *Editor) FreshLine() { e.screen.freshLine() }

// DropTypeAhead forgets the keys that have not been dealt with.
func (e *Editor) DropTypeAhead() { e.keyboard.pending = nil }

func (e *Editor) read(ctx context.Context, n *entry) (text string, err error) {
	for {
		err = e.inRawMode(func() error { return n.edit(ctx) })
		if err != errSuspend {
			break
		}
		suspend()
	}
	if text = string(n.text); err == nil && !isBlank(text) {
		n.engine.remember(trimEntry(text))
	} else {
		n.engine.remember()
	}
	return text, err
}

func (e *Editor) inRawMode(body func() error) error {
	const markPastes, stopMarkingPastes = "\x1b[?2004h", "\x1b[?2004l"
	device := int(e.config.In.Fd())
	saved, err := term.MakeRaw(device)
	if err != nil {
		return err
	}
	defer term.Restore(device, saved)
	e.screen.write(markPastes)
	defer e.screen.write(stopMarkingPastes)
	return body()
}
