package streams

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"unicode"

	"gridlisp/interp/machine"
	"gridlisp/interp/printer"
	"gridlisp/interp/reader"
	"gridlisp/interp/value"
)

// fileStream is the stream of a file. At most one of its two buffers holds anything.
type fileStream struct {
	baseStream
	printer.Cursor
	owner    *openFiles
	pathname *pathname
	file     pendingFile
	input    *bufio.Reader      // nil unless it reads
	output   *bufio.Writer      // nil unless it writes
	device   *cancellableReader // what input reads, if that may block
	decoder  *reader.Decoder
	unread   []rune
	encoding
}

// encoding is how a file's bytes make elements.
type encoding struct {
	integerType Value // NIL for characters
	width       int   // in bytes; 0 if the elements are characters only
	signed      bool
	format      reader.Encoding
}

// openFiles are the files that a program has yet to close.
type openFiles struct {
	streams    []*fileStream
	isCutShort bool
}

// endQuietly ends a program whose reader has gone. What it was writing is not whole, and replaces nothing.
func (o *openFiles) endQuietly() {
	o.isCutShort = true
	panic(&machine.Exit{})
}

// Close ends a run: it closes the files that were left open, and flushes
// standard output. It may be called outside a Run.
func Close(in *machine.Interp) error { return errors.Join(closeFiles(in, false), Flush(in)) }

// Abandon precedes Close when a run has failed. A file that was being replaced stays as it was.
func Abandon(in *machine.Interp) { closeFiles(in, true) }

func closeFiles(in *machine.Interp, failed bool) (err error) {
	open := machine.State[openFiles](in)
	for _, f := range slices.Clone(open.streams) {
		err = errors.Join(err, f.finish((failed || open.isCutShort) && f.file.target != ""))
	}
	return err
}

func (*fileStream) TypeName() string     { return "FILE-STREAM" }
func (f *fileStream) Describe() string   { return fmt.Sprintf("%q", f.pathname) }
func (f *fileStream) elementType() Value { return f.integerType }
func (f *fileStream) UnreadChar(r rune)  { f.unread = append(f.unread, r) }

func (f *fileStream) reader() Reader {
	if f.input == nil || !f.integerType.IsNil() {
		return nil
	}
	return f
}

func (f *fileStream) writer() Writer {
	if f.output == nil || !f.integerType.IsNil() {
		return nil
	}
	return f
}

func (f *fileStream) check(verb string, err error) {
	if isClosedPipe(err) {
		f.owner.endQuietly()
	}
	if err != nil {
		panic(streamFault(f, "%s", (&fileError{verb, f.pathname.String(), err}).Error()))
	}
}

func (f *fileStream) flush() {
	if f.output != nil && !f.closed {
		f.check("write", f.output.Flush())
	}
}

func (f *fileStream) ready() bool {
	return f.device == nil || len(f.unread) > 0 || f.input.Buffered() > 0 || f.device.Ready()
}

func (f *fileStream) hasMore() bool {
	if f.input == nil {
		return false
	}
	f.flush()
	_, err := f.input.Peek(1)
	return err == nil || len(f.unread) > 0
}

func (f *fileStream) ReadChar() (rune, bool) {
	r, ok := f.ReadAny()
	if isASCII := 0 <= r && r <= unicode.MaxASCII; !isASCII && f.format == reader.ASCII {
		panic(streamFault(f, "%s:%d: this is not ASCII text", f.pathname.String(), f.lineReached()).Hinting("give OPEN another :external-format"))
	} else if r == reader.StrayByte {
		panic(streamFault(f, "%s:%d: %s", f.pathname.String(), f.lineReached(), reader.StrayMessage).Hinting("or give OPEN an :external-format"))
	}
	return r, ok
}

// lineReached counts from the start of the file, since the program may have moved about in it.
func (f *fileStream) lineReached() int {
	if f.device != nil {
		return f.decoder.Line
	}
	passed, decoder := bufio.NewReader(io.NewSectionReader(f.file, 0, int64(f.position()))), f.format.NewDecoder()
	for err := error(nil); err == nil; {
		_, err = decoder.Next(passed)
	}
	return decoder.Line
}

func (f *fileStream) ReadAny() (rune, bool) {
	if last := len(f.unread) - 1; last >= 0 {
		r := f.unread[last]
		f.unread = f.unread[:last]
		return r, true
	}
	f.flush()
	return decodeRune(f, f.decoder, f.input)
}

// readAhead is how many bytes have been taken from the file but not by the program.
func (f *fileStream) readAhead() int {
	if f.input == nil {
		return 0
	}
	return f.input.Buffered() + len(f.unread)*f.decoder.Size
}

// beforeWrite brings the file back to where the program has read to.
func (f *fileStream) beforeWrite() {
	if f.readAhead() > 0 {
		f.seek(f.position())
	}
}

func (f *fileStream) WriteRune(r rune) { f.WriteString(string(r)) }

func (f *fileStream) WriteString(text string) {
	f.beforeWrite()
	f.PassString(text)
	_, err := f.output.WriteString(f.encode(text))
	f.check("write", err)
}

func (f *fileStream) encode(text string) string {
	encoded, err := f.format.Encode(text)
	if err != nil {
		panic(streamFault(f, "%v cannot be written in %s", value.String(text), f.format.String()))
	}
	return encoded
}

func (f *fileStream) position() int {
	f.flush()
	offset, _ := f.file.Seek(0, io.SeekCurrent)
	return max(int(offset)-f.readAhead(), 0) / max(f.width, 1)
}

func (f *fileStream) length() int {
	f.flush()
	info, err := f.file.Stat()
	f.check("measure", err)
	return int(info.Size()) / max(f.width, 1)
}

func (f *fileStream) seek(position int) bool {
	f.flush()
	if _, err := f.file.Seek(int64(position*max(f.width, 1)), io.SeekStart); err != nil {
		return false
	}
	if f.input != nil {
		f.input.Discard(f.input.Buffered())
	}
	if f.unread = nil; position == 0 {
		f.decoder = f.format.NewExactDecoder()
	}
	return true
}

func (f *fileStream) close(abort bool) { f.check("write", errors.Unwrap(f.finish(abort))) }

func (f *fileStream) finish(abort bool) (err error) {
	if f.closed {
		return nil
	}
	f.closed = true
	f.owner.streams = slices.DeleteFunc(f.owner.streams, func(open *fileStream) bool { return open == f })
	if f.output != nil {
		err = f.output.Flush()
	}
	if abort || err != nil {
		f.file.abandon()
	} else {
		err = f.file.finish()
	}
	if err == nil || abort {
		return nil
	}
	return &fileError{"write", f.pathname.String(), err}
}
