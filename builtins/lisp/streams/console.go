package streams

import (
	"bufio"
	"errors"
	"io"
	"os"
	"runtime"
	"sync"
	"syscall"
	"time"
	"unicode/utf8"

	"golang.org/x/term"

	"gridlisp/interp/machine"
	"gridlisp/interp/printer"
	"gridlisp/interp/reader"
)

const (
	consoleBuffer = 32 << 10
	// terminalDelay is how long output may wait before a terminal shows it.
	terminalDelay = 10 * time.Millisecond
)

// consoleOutput is standard output or standard error.
type consoleOutput struct {
	baseStream
	printer.Cursor
	name  string
	to    io.Writer
	files *openFiles
	// after is the stream whose output must appear before this one's. A stream
	// that has one is not buffered.
	after      *consoleOutput
	isTerminal bool
	isFiltered bool // restricted code may colour a terminal's text, and give it no other order

	lock    sync.Mutex // the terminal's timer drains from another goroutine
	pending []byte
	editor  LineEditor // told of all that is written, if it is not nil
}

func newConsoleOutput(in *machine.Interp, name string, to io.Writer, after *consoleOutput) *consoleOutput {
	return &consoleOutput{name: name, to: to, files: machine.State[openFiles](in), after: after, isTerminal: after == nil && isTerminal(to),
		isFiltered: in.Config.Restricted && isTerminal(to)}
}

// isTerminal also takes the word of a device that is no file, such as a web page.
func isTerminal(device any) bool {
	if screen, ok := device.(interface{ IsTerminal() bool }); ok {
		return screen.IsTerminal()
	}
	file, ok := device.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func (c *consoleOutput) Describe() string { return c.name }
func (c *consoleOutput) writer() Writer   { return c }

// close does nothing, since the prompt needs the stream.
func (c *consoleOutput) close(bool) {}

func (c *consoleOutput) WriteString(text string) {
	c.PassString(text)
	c.begin()
	c.pending = append(c.pending, text...)
	c.end()
}

func (c *consoleOutput) WriteRune(r rune) {
	c.PassRune(r)
	c.begin()
	c.pending = utf8.AppendRune(c.pending, r)
	c.end()
}

func (c *consoleOutput) begin() {
	if c.isTerminal {
		c.lock.Lock()
		if len(c.pending) == 0 {
			time.AfterFunc(terminalDelay, func() { c.drain() })
		}
	}
}

func (c *consoleOutput) end() {
	full := len(c.pending) >= consoleBuffer
	if c.isTerminal {
		c.lock.Unlock()
	}
	if full || c.after != nil {
		c.flush()
	}
}

func (c *consoleOutput) flush() {
	if c.after != nil {
		c.after.flush()
	}
	switch err := c.drain(); {
	case isClosedPipe(err):
		c.files.endQuietly()
	case err != nil:
		panic(streamFault(c, "cannot write to %s: %s", c.name, reason(err)))
	}
}

func (c *consoleOutput) drain() error {
	c.lock.Lock()
	defer c.lock.Unlock()
	if len(c.pending) == 0 {
		return nil
	}
	if c.isFiltered {
		c.pending = []byte(machine.VisibleInColor(string(c.pending)))
	}
	_, err := c.to.Write(c.pending)
	if c.editor != nil {
		c.editor.Printed(c.pending)
	}
	c.pending = c.pending[:0]
	return err
}

func isClosedPipe(err error) bool {
	const windowsBrokenPipe, windowsNoData = syscall.Errno(109), syscall.Errno(232)
	return errors.Is(err, syscall.EPIPE) || errors.Is(err, io.ErrClosedPipe) ||
		runtime.GOOS == "windows" && (errors.Is(err, windowsBrokenPipe) || errors.Is(err, windowsNoData))
}

// consoleInput is standard input.
type consoleInput struct {
	baseStream
	device  inputDevice
	buffer  *bufio.Reader
	decoder *reader.Decoder
	prompts *consoleOutput // flushed before waiting, so that the question shows
	unread  []rune

	isTerminal bool
}

type inputDevice interface {
	io.Reader
	// Ready reports whether Read would return at once.
	Ready() bool
}

func (c *consoleInput) attach(device inputDevice, isTerminal bool, e reader.Encoding) {
	c.device, c.isTerminal, c.decoder = device, isTerminal, e.NewDecoder()
	c.buffer, c.unread = bufio.NewReader(device), nil
}

func (c *consoleInput) Describe() string  { return "standard input" }
func (c *consoleInput) reader() Reader    { return c }
func (c *consoleInput) close(bool)        {}
func (c *consoleInput) UnreadChar(r rune) { c.unread = append(c.unread, r) }

func (c *consoleInput) ready() bool {
	return len(c.unread) > 0 || c.buffer.Buffered() > 0 || c.device.Ready()
}

func (c *consoleInput) ReadChar() (rune, bool) {
	r, ok := c.ReadAny()
	if r == reader.StrayByte {
		panic(streamFault(c, "line %d of standard input: %s", c.decoder.Line, reader.StrayMessage))
	}
	return r, ok
}

func (c *consoleInput) ReadAny() (rune, bool) {
	if last := len(c.unread) - 1; last >= 0 {
		r := c.unread[last]
		c.unread = c.unread[:last]
		return r, true
	}
	if c.buffer.Buffered() == 0 {
		c.prompts.flush()
	}
	r, ok := decodeRune(c, c.decoder, c.buffer)
	if r == '\n' && c.prompts.isTerminal && c.isTerminal {
		c.prompts.Cursor = 0 // the terminal has echoed the newline
	}
	return r, ok
}

func decodeRune(s stream, decoder *reader.Decoder, from *bufio.Reader) (rune, bool) {
	r, err := decoder.Next(from)
	if err != nil && err != io.EOF {
		panic(streamFault(s, "cannot read: %s", reason(err)))
	}
	return r, err == nil
}
