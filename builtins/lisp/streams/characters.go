package streams

import (
	"strings"

	"gridlisp/interp/machine"
	"gridlisp/interp/reader"
	"gridlisp/interp/value"
)

func installCharacterInput(in *machine.Interp) {
	std := standardOf(in)
	readChar := func(designator, eofErrorP, eofValue, _ Value) Value {
		s := std.input(designator)
		if r, ok := readerOf(s).ReadChar(); ok {
			return value.Char(r)
		}
		return AtEnd(value.Of(s), eofErrorP, eofValue)
	}
	in.Define("(read-char &optional stream eof-error-p eof-value recursive-p)",
		`Return the next character of STREAM. At its end, signal an error, or return EOF-VALUE if EOF-ERROR-P is NIL.
  (with-input-from-string (in "hi") (read-char in)) => #\h`, readChar)
	in.Define("(read-char-no-hang &optional stream eof-error-p eof-value recursive-p)",
		"Like READ-CHAR, but return NIL in place of waiting.",
		func(designator, eofErrorP, eofValue, recursive Value) Value {
			if !std.input(designator).ready() {
				return value.Nil
			}
			return readChar(designator, eofErrorP, eofValue, recursive)
		})
	in.Define("(unread-char character &optional stream)", "Put the CHARACTER that was just read back into STREAM.",
		func(char, designator Value) Value {
			readerOf(std.input(designator)).UnreadChar(value.MustChar(char))
			return value.Nil
		})
	in.Define("(peek-char &optional peek-type stream eof-error-p eof-value recursive-p)",
		`Return the next character of STREAM, and leave it there. A PEEK-TYPE of T first skips white space; a character, everything before it.
  (with-input-from-string (in "  hi") (peek-char t in)) => #\h`,
		func(peekType, designator, eofErrorP, eofValue, _ Value) Value {
			s := std.input(designator)
			if r, ok := peek(in, s, skipper(in, peekType)); ok {
				return value.Char(r)
			}
			return AtEnd(value.Of(s), eofErrorP, eofValue)
		})
	in.Define("(read-line &optional stream eof-error-p eof-value recursive-p)",
		`Return the next line of STREAM, and whether it lacked a newline. At the end, signal an error, or return EOF-VALUE if EOF-ERROR-P is NIL.
  (with-input-from-string (in "") (values (read-line in nil :done))) => :DONE`,
		func(designator, eofErrorP, eofValue, _ Value) Value {
			s := std.input(designator)
			line, whole := readLine(in, readerOf(s))
			if !whole && line == "" {
				return in.Values(AtEnd(value.Of(s), eofErrorP, eofValue), value.T)
			}
			return in.Values(NewString(in, line), value.Bool(!whole))
		})
	in.Define("(listen &optional stream)", "Return true if STREAM has something to read without waiting.",
		func(designator Value) bool {
			s := mustBeOpen(std.input(designator))
			if file, ok := underlying(s).(*fileStream); ok {
				return file.ready() && file.hasMore()
			}
			if !s.ready() {
				return false
			}
			_, ok := peek(in, s, skipper(in, value.Nil))
			return ok
		})
	in.Define("(clear-input &optional stream)", "Drop what has been typed at the terminal but not yet read.",
		func(designator Value) Value {
			s := std.input(designator)
			if (s == std.stdin || value.Of(s) == std.terminalVariable.Binding) && std.stdin.isTerminal {
				std.stdin.unread = nil
				std.stdin.buffer.Reset(std.stdin.device)
			}
			return value.Nil
		})
}

// skipper returns the test of the characters that PEEK-CHAR passes over.
func skipper(in *machine.Interp, peekType Value) func(rune) bool {
	if !peekType.IsTrue() {
		return func(rune) bool { return false }
	}
	if peekType == value.T {
		return value.Must[*reader.Readtable](in.Variable("*readtable*").Binding.Or(value.Nil), "readtable").IsWhitespace
	}
	wanted, ok := peekType.AsChar()
	if !ok {
		fault := value.TypeError(peekType, "(or character boolean)").Needs("NIL, T or a character")
		if IsStream(peekType) {
			fault.Hinting("the stream comes second, as in (peek-char nil in)")
		}
		panic(fault)
	}
	return func(r rune) bool { return r != wanted }
}

func peek(in *machine.Interp, s stream, skips func(rune) bool) (rune, bool) {
	for from := readerOf(s); ; in.Poll() {
		// What is only looked at is not echoed.
		source := from
		if c, ok := s.(*composite); ok && c.echoes() && !c.unread {
			source = readerOf(c.sources[0])
		}
		r, ok := source.ReadChar()
		if !ok {
			return 0, false
		}
		source.UnreadChar(r)
		if !skips(r) {
			return r, true
		}
		from.ReadChar()
	}
}

func readLine(in *machine.Interp, from Reader) (text string, whole bool) {
	var line strings.Builder
	for {
		r, ok := from.ReadChar()
		if !ok || r == '\n' {
			return line.String(), ok
		}
		line.WriteRune(r)
		in.Poll()
	}
}

func installCharacterOutput(in *machine.Interp) {
	std := standardOf(in)
	in.Define("(write-char character &optional stream)", "Write CHARACTER to STREAM, and return it.",
		func(char, designator Value) Value {
			writerOf(std.output(designator)).WriteRune(value.MustChar(char))
			return char
		})
	writeString := func(text, designator, start, end Value) Value {
		chars := value.MustStringArray(text).Items
		from, to := value.MustBounds(len(chars), start, end)
		writerOf(std.output(designator)).WriteString(value.Text(chars[from:to]))
		return text
	}
	terpri := func(designator Value) Value {
		writerOf(std.output(designator)).WriteRune('\n')
		return value.Nil
	}
	in.Define("(write-string string &optional stream &key start end)", `Write STRING to STREAM, without quotes, and return it.
  (with-output-to-string (out) (write-string "maze" out :end 2)) => "ma"`, writeString)
	in.Define("(write-line string &optional stream &key start end)", "Write STRING and a newline to STREAM, and return STRING.",
		func(text, designator, start, end Value) Value {
			writeString(text, designator, start, end)
			terpri(designator)
			return text
		})
	in.Define("(terpri &optional stream)", "Write a newline to STREAM.", terpri)
	in.Define("(fresh-line &optional stream)", "Write a newline to STREAM unless it is at the start of a line. Return true if one was written.",
		func(designator Value) bool {
			midLine := writerOf(std.output(designator)).Column() > 0
			if midLine {
				terpri(designator)
			}
			return midLine
		})
	flush := func(designator Value) Value {
		mustBeOpen(std.output(designator)).flush()
		return value.Nil
	}
	in.Define("(finish-output &optional stream)", "Send on everything that has been written to STREAM.", flush)
	in.Define("(force-output &optional stream)", "The same as FINISH-OUTPUT.", flush)
	in.Define("(clear-output &optional stream)", "Do nothing: what has been written to STREAM cannot be taken back.",
		func(designator Value) Value {
			std.output(designator)
			return value.Nil
		})
}
