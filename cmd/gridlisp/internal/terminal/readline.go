package terminal

import (
	"io"
	"slices"

	"github.com/chzyer/readline"
)

// A buffer is text with a cursor in it.
type buffer struct {
	text   []rune
	cursor int
}

// engine is readline, kept away from the terminal and given one key at a time. It
// does the editing within a line, killing and yanking, recall and searching.
type engine struct {
	instance *readline.Instance
	wake     *io.PipeWriter
	key      rune                // what readline takes the next byte for
	then     func(buffer) buffer // runs on readline's goroutine once it has dealt with key
	done     chan struct{}
}

func newEngine() (*engine, error) {
	input, wake := io.Pipe()
	e := &engine{wake: wake, done: make(chan struct{})}
	var err error
	e.instance, err = readline.NewEx(&readline.Config{
		Stdin: input, Stdout: io.Discard, Stderr: io.Discard,
		HistoryLimit: historyLimit + 1, HistorySearchFold: true, DisableAutoSaveHistory: true,
		FuncIsTerminal:      func() bool { return false },
		FuncGetWidth:        func() int { return usualWidth },
		FuncOnWidthChanged:  func(func()) {},
		FuncFilterInputRune: func(rune) (rune, bool) { return e.key, true },
		Listener: readline.FuncListener(func(text []rune, cursor int, _ rune) ([]rune, int, bool) {
			b := e.then(buffer{text, min(cursor, len(text))})
			e.done <- struct{}{}
			return b.text, b.cursor, true
		}),
	})
	if err == nil {
		e.instance.Terminal.KickRead()
	}
	return e, err
}

func (e *engine) send(key rune, then func(buffer) buffer) {
	e.key, e.then = key, then
	e.wake.Write([]byte{' '})
	<-e.done
}

// press returns readline's buffer after a key, which must not be one that ends a line.
func (e *engine) press(key rune) (result buffer) {
	e.send(key, func(b buffer) buffer {
		result = buffer{slices.Clone(b.text), b.cursor}
		return b
	})
	return result
}

// apply returns what a key makes of b. It ends any search.
func (e *engine) apply(key rune, b buffer) buffer {
	b.text = slices.Clone(b.text)
	e.send(readline.CharLineEnd, func(buffer) buffer { return b })
	return e.press(key)
}

// remember adds entries to the history, and goes back to its end.
func (e *engine) remember(entries ...string) {
	e.press(readline.CharLineEnd) // readline's history is not ready before the first key
	e.send(readline.CharLineEnd, func(buffer) buffer {
		e.instance.SaveHistory("") // or else a recalled entry is saved in place of the next
		for _, entry := range entries {
			e.instance.SaveHistory(entry)
		}
		return buffer{}
	})
}
