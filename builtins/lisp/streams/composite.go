package streams

import (
	"strings"

	"gridlisp/interp/machine"
	"gridlisp/interp/value"
)

// mostNesting stops a synonym stream that leads back to itself.
const mostNesting = 1000

// composite is a stream made of others. It reads from its sources in turn, and
// writes to all its sinks. A synonym stream has its variable's value for both.
type composite struct {
	baseStream
	std            *standard
	typeName       string
	sources, sinks []stream
	variable       *value.Symbol
	unread         bool // the next character has been echoed already
}

func (std *standard) twoWay(typeName string, from, to stream) *composite {
	return &composite{std: std, typeName: typeName, sources: []stream{from}, sinks: []stream{to}}
}

func (c *composite) TypeName() string  { return c.typeName }
func (c *composite) echoes() bool      { return c.typeName == "ECHO-STREAM" }
func (c *composite) isChain() bool     { return c.typeName == "CONCATENATED-STREAM" }
func (c *composite) isBroadcast() bool { return c.typeName == "BROADCAST-STREAM" }

// enter begins each operation that is passed on; leave must be deferred.
func (c *composite) enter() *composite {
	if c.std.nesting > 1 {
		c.std.in.Poll() // broadcasts to broadcasts can multiply without bound
	}
	if c.std.nesting >= mostNesting {
		panic(streamFault(c, "this stream leads back to itself, or through more than %d others", mostNesting))
	}
	if c.variable != nil {
		c.sources = []stream{streamIn(c.variable)}
		c.sinks = c.sources
	}
	c.std.nesting++
	return c
}

func (c *composite) leave() { c.std.nesting-- }

// underlying returns the stream that a synonym stream stands for, and any other as it is.
func underlying(s stream) stream {
	if c, ok := s.(*composite); ok && c.variable != nil {
		defer c.enter().leave()
		return underlying(c.sources[0])
	}
	return s
}

// lastSink is underlying that also looks into a broadcast stream, whose last part answers for it.
func lastSink(s stream) stream {
	s = underlying(s)
	if c, ok := s.(*composite); ok && c.isBroadcast() && len(c.sinks) > 0 {
		defer c.enter().leave()
		return lastSink(c.sinks[len(c.sinks)-1])
	}
	return s
}

func isEmptyBroadcast(s stream) bool {
	c, ok := s.(*composite)
	return ok && c.isBroadcast() && len(c.sinks) == 0
}

func (c *composite) reads() bool {
	return !c.isBroadcast() && (c.variable == nil || isInput(underlying(c)))
}

func (c *composite) writes() bool {
	return !c.isChain() && (c.variable == nil || isOutput(underlying(c)))
}

func (c *composite) reader() Reader {
	if !c.reads() {
		return nil
	}
	return c
}

func (c *composite) writer() Writer {
	if !c.writes() {
		return nil
	}
	return c
}

func (c *composite) byteReader() byteReader {
	if !c.reads() {
		return nil
	}
	return func() (Value, bool) {
		n, ok := next(c, func(s stream) (Value, bool) { return byteReaderOf(s)() })
		if ok && c.echoes() {
			c.byteWriter()(n)
		}
		return n, ok
	}
}

func (c *composite) byteWriter() byteWriter {
	if !c.writes() {
		return nil
	}
	return func(n Value) { c.eachSink(func(s stream) { byteWriterOf(s)(n) }) }
}

// next reads from the first source that has something left.
func next[T any](c *composite, read func(stream) (T, bool)) (item T, ok bool) {
	defer c.enter().leave()
	for len(c.sources) > 0 {
		if item, ok = read(c.sources[0]); ok || !c.isChain() {
			break
		}
		c.sources = c.sources[1:]
	}
	return item, ok
}

func (c *composite) eachSink(visit func(stream)) {
	defer c.enter().leave()
	for _, s := range c.sinks {
		visit(s)
	}
}

func (c *composite) ReadChar() (rune, bool) {
	r, ok := next(c, func(s stream) (rune, bool) { return readerOf(s).ReadChar() })
	if ok && c.echoes() && !c.unread {
		c.WriteRune(r)
	}
	c.unread = false
	return r, ok
}

func (c *composite) UnreadChar(r rune) {
	defer c.enter().leave()
	if len(c.sources) > 0 {
		readerOf(c.sources[0]).UnreadChar(r)
		c.unread = true
	}
}

func (c *composite) ready() bool {
	defer c.enter().leave()
	return len(c.sources) == 0 || c.sources[0].ready()
}

func (c *composite) elementType() Value {
	defer c.enter().leave()
	switch {
	case len(c.sources) > 0:
		return c.sources[0].elementType()
	case len(c.sinks) > 0:
		return c.sinks[len(c.sinks)-1].elementType()
	}
	return value.Nil
}

func (c *composite) WriteString(text string) {
	c.eachSink(func(s stream) { writerOf(s).WriteString(text) })
}

func (c *composite) WriteRune(r rune) { c.eachSink(func(s stream) { writerOf(s).WriteRune(r) }) }
func (c *composite) flush()           { c.eachSink(stream.flush) }

func (c *composite) Column() (column int) {
	c.eachSink(func(s stream) { column = max(column, writerOf(s).Column()) })
	return column
}

func mustBeInput(v Value) stream  { return mustHaveEnd(mustStream(v), isInput, "input") }
func mustBeOutput(v Value) stream { return mustHaveEnd(mustStream(v), isOutput, "output") }

func mustHaveEnd(s stream, has func(stream) bool, end string) stream {
	if !has(s) {
		panic(lacks(s, end+"-stream-p", "an "+end+" stream"))
	}
	return s
}

func mustComposite(v Value, typeName string) *composite {
	c, ok := value.As[*composite](v)
	if !ok || c.typeName != strings.ToUpper(typeName) {
		panic(value.TypeError(v, typeName))
	}
	return c
}

func streamsIn(args []Value, check func(Value) stream) (streams []stream) {
	for _, arg := range args {
		streams = append(streams, check(arg))
	}
	return streams
}

func installComposites(in *machine.Interp) {
	std := standardOf(in)
	in.Define("(make-broadcast-stream &rest streams)", "Return a stream that writes to all the STREAMS. With none, it discards what it is given.",
		func(args []Value) Value {
			return value.Of(&composite{std: std, typeName: "BROADCAST-STREAM", sinks: streamsIn(args, mustBeOutput)})
		})
	in.Define("(broadcast-stream-streams stream)", "Return the streams that a broadcast STREAM writes to.",
		func(s Value) Value { return value.ListOfObjects(mustComposite(s, "broadcast-stream").sinks) })
	in.Define("(make-concatenated-stream &rest streams)", "Return a stream that reads each of the STREAMS in turn.",
		func(args []Value) Value {
			return value.Of(&composite{std: std, typeName: "CONCATENATED-STREAM", sources: streamsIn(args, mustBeInput)})
		})
	in.Define("(concatenated-stream-streams stream)", "Return the streams that a concatenated STREAM has yet to finish.",
		func(s Value) Value { return value.ListOfObjects(mustComposite(s, "concatenated-stream").sources) })
	in.Define("(make-synonym-stream symbol)", "Return a stream that stands for whichever stream the variable SYMBOL holds.",
		func(symbol Value) Value {
			return value.Of(&composite{std: std, typeName: "SYNONYM-STREAM", variable: in.VariableOf(symbol)})
		})
	in.Define("(synonym-stream-symbol stream)", "Return the variable that a synonym STREAM stands for.",
		func(s Value) Value { return mustComposite(s, "synonym-stream").variable.Value() })

	pair := func(name, doc string) {
		in.Define("(make-"+name+" input output)", doc, func(from, to Value) Value {
			return value.Of(std.twoWay(strings.ToUpper(name), mustBeInput(from), mustBeOutput(to)))
		})
		in.Define("("+name+"-input-stream stream)", "Return the stream that STREAM reads from.",
			func(s Value) Value { return value.Of(mustComposite(s, name).sources[0]) })
		in.Define("("+name+"-output-stream stream)", "Return the stream that STREAM writes to.",
			func(s Value) Value { return value.Of(mustComposite(s, name).sinks[0]) })
	}
	pair("two-way-stream", "Return a stream that reads from INPUT and writes to OUTPUT.")
	pair("echo-stream", "Return a stream that reads from INPUT, and writes to OUTPUT what it reads as well as what it is given.")
}
