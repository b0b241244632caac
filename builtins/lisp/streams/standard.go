package streams

import (
	"context"
	"errors"

	"gridlisp/interp/machine"
	"gridlisp/interp/reader"
	"gridlisp/interp/value"
)

// standard holds an interpreter's standard streams, and the variables that name them.
type standard struct {
	in             *machine.Interp
	stdin          *consoleInput
	stdout, stderr *consoleOutput

	inputVariable, outputVariable, terminalVariable *value.Symbol

	nesting int // how many composite streams are passing something on
}

func standardOf(in *machine.Interp) *standard { return machine.State[standard](in) }

func installStandard(in *machine.Interp) {
	std := standardOf(in)
	std.in = in
	std.stdout = newConsoleOutput(in, "standard output", in.Config.Stdout, nil)
	std.stderr = newConsoleOutput(in, "standard error", in.Config.Stderr, std.stdout)
	std.stdin = &consoleInput{prompts: std.stdout}
	std.stdin.attach(&cancellableReader{in: in, from: in.Config.Stdin}, isTerminal(in.Config.Stdin), in.Config.Encoding)
	stdout := value.Of(std.stdout)
	terminal := value.Of(std.twoWay("TWO-WAY-STREAM", std.stdin, std.stdout))

	std.inputVariable = in.DefineVariable("*standard-input*", "The stream that READ and READ-LINE use when given none.", value.Of(std.stdin))
	std.outputVariable = in.DefineVariable("*standard-output*", "The stream that PRINT and (FORMAT T …) write to.", stdout)
	std.terminalVariable = in.DefineVariable("*terminal-io*", "The stream to and from the user.", terminal)
	in.DefineVariable("*error-output*", "The stream for warnings and error messages.", value.Of(std.stderr))
	in.DefineVariable("*trace-output*", "The stream that TRACE and TIME write to.", stdout)
	in.DefineVariable("*query-io*", "The stream for asking the user questions.", terminal)
	in.DefineVariable("*debug-io*", "The stream for talking to the user while debugging.", terminal)
}

func (std *standard) input(designator Value) stream {
	return std.designated(designator, std.inputVariable)
}

func (std *standard) output(designator Value) stream {
	return std.designated(designator, std.outputVariable)
}

func (std *standard) designated(designator Value, usual *value.Symbol) stream {
	switch designator {
	case value.Nil, value.Missing:
		return streamIn(usual)
	case value.T:
		return streamIn(std.terminalVariable)
	}
	return value.MustAs[stream](designator, "(or stream boolean)", "a stream")
}

func streamIn(variable *value.Symbol) stream {
	if variable.Binding.IsMissing() {
		panic(machine.UnboundVariable(variable.Value()))
	}
	s, ok := value.As[stream](variable.Binding)
	if !ok {
		panic(value.TypeError(variable.Binding, "stream").Needs("a stream in %s", variable.Name))
	}
	return s
}

// Flush writes out what standard output has buffered. It may be called outside
// a Run. A closed pipe is no error.
func Flush(in *machine.Interp) error {
	if err := standardOf(in).stdout.drain(); !isClosedPipe(err) {
		return err
	}
	return nil
}

// Run is the interpreter's Run, followed by Flush. A failure to write outranks only success.
func Run(ctx context.Context, in *machine.Interp, body func()) error {
	err := in.Run(ctx, body)
	flushing := Flush(in)
	if exit, quits := errors.AsType[*machine.Exit](err); flushing != nil && (err == nil || quits && exit.Status == 0) {
		return flushing
	}
	return err
}

// ConsoleInput returns the Reader of Config.Stdin, whatever the stream variables are.
func ConsoleInput(in *machine.Interp) Reader { return standardOf(in).stdin }

// Console returns the Writer of Config.Stdout, whatever *STANDARD-OUTPUT* is.
// A prompt asks it for the column.
func Console(in *machine.Interp) Writer { return standardOf(in).stdout }

// A LineEditor stands between standard input and a terminal.
type LineEditor interface {
	// Its Read runs on the interpreter's goroutine, and must heed the interpreter's context.
	inputDevice
	// Printed is told, on any goroutine, of the output that goes to the terminal.
	Printed(output []byte)
}

// SetEditor makes standard input read through an editor, and drops what it had read ahead.
func SetEditor(in *machine.Interp, editor LineEditor) {
	std := standardOf(in)
	std.stdin.attach(editor, true, reader.Encoding{})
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
	std.stdout.Cursor, std.stderr.Cursor = 0, 0
}
