package streams

import (
	"io"

	"gridlisp/interp/machine"
	"gridlisp/interp/reader"
)

// A LineEditor stands between standard input and a terminal.
type LineEditor interface {
	// Read runs on the interpreter's goroutine, and must heed the interpreter's context.
	io.Reader
	// Ready reports whether something has been typed.
	Ready() bool
	// Printed is told, on any goroutine, of the output that goes to the terminal.
	Printed(output []byte)
}

type editorDevice struct{ LineEditor }

func (d editorDevice) ready() bool { return d.Ready() }

// SetEditor makes standard input read through an editor, and drops what it had read ahead.
func SetEditor(in *machine.Interp, editor LineEditor) {
	std := standardOf(in)
	std.stdin.attach(editorDevice{editor}, true, reader.Encoding{})
	for _, out := range []*consoleOutput{std.stdout, std.stderr} {
		if isTerminal(out.to) {
			out.lock.Lock()
			out.editor = editor
			out.lock.Unlock()
		}
	}
}

// ResetColumn says that something else has left the terminal's cursor at the start of a line.
func ResetColumn(in *machine.Interp) {
	std := standardOf(in)
	std.stdout.column, std.stderr.column = 0, 0
}
