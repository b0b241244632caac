package reader

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Mark is the byte-order mark. A text that starts with it is UTF-8 or UTF-16, whatever its Encoding.
const Mark = "\ufeff"

// StrayByte stands for a byte that is no part of UTF-8 text, and StrayMessage is what to say of one.
const (
	StrayByte    rune = -1
	StrayMessage      = "this is not UTF-8 text; save it as UTF-8, or name its encoding, as in --encoding windows-1252"
)

// An Encoding is how bytes spell characters. The zero value is UTF-8.
type Encoding struct {
	name  string
	codec encoding.Encoding
}

// ASCII is decoded as UTF-8 is. It is for whoever takes the characters to refuse those above it.
var ASCII = Encoding{name: "ascii"}

// EncodingNamed takes the names that the web uses, and those of Common Lisps.
func EncodingNamed(name string) (Encoding, error) {
	switch name = strings.ToLower(name); name {
	case "utf-8", "utf8":
		return Encoding{}, nil
	case "ascii", "us-ascii":
		return ASCII, nil
	case "latin-1", "latin1", "iso-8859-1": // which on the web means Windows-1252
		return Encoding{"latin-1", charmap.ISO8859_1}, nil
	}
	codec, ok := codecNamed(name)
	if !ok {
		return Encoding{}, fmt.Errorf("no encoding is called %q; some that are known are %s", name, someCodecs)
	}
	return Encoding{name, codec}, nil
}

func (e Encoding) String() string { return cmp.Or(e.name, "utf-8") }

// decoder gives UTF-8, in which stray bytes stay as they are, to be found where they matter.
func (e Encoding) decoder() transform.Transformer {
	return unicode.BOMOverride(cmp.Or(e.codec, encoding.Nop).NewDecoder())
}

// Encode returns the bytes of a text, or an error if the encoding lacks one of its characters.
func (e Encoding) Encode(text string) (string, error) {
	if e == ASCII && strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return "", errors.New("the text is not ASCII")
	} else if e.codec == nil {
		return text, nil
	}
	return e.codec.NewEncoder().String(text)
}

// Decode returns the text of a file, with a newline for any kind of line ending.
func (e Encoding) Decode(data []byte) string {
	data, _, _ = transform.Bytes(e.decoder(), data) // a decoder never fails
	text := strings.ReplaceAll(string(data), "\r\n", "\n")
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	return text
}

// A Decoder decodes a stream. It takes no byte before it must, so that positions
// stay exact and a dialogue through a pipe never waits.
type Decoder struct {
	Size int // the bytes that the last character took
	Line int // of the next character, from 1

	transformer transform.Transformer
	started     bool
	decoded     []byte
	scratch     [16]byte
}

// NewDecoder returns a Decoder for the start of a stream.
func (e Encoding) NewDecoder() *Decoder { return &Decoder{Line: 1, transformer: e.decoder()} }

// NewExactDecoder is NewDecoder, except that Latin-1 has no mark, since programs use it to read any bytes.
func (e Encoding) NewExactDecoder() *Decoder {
	if e.codec == charmap.ISO8859_1 {
		return &Decoder{Line: 1, transformer: e.codec.NewDecoder(), started: true}
	}
	return e.NewDecoder()
}

// Next returns a character or StrayByte.
func (d *Decoder) Next(from *bufio.Reader) (c rune, err error) {
	d.Size = 0
	for wanted := 1; err == nil && !utf8.FullRune(d.decoded); {
		var source []byte
		if source, err = from.Peek(wanted); len(source) == 0 {
			break
		}
		if !d.started && source[0] < Mark[0] {
			d.transformer.Transform(nil, nil, true) // there is no mark to wait for
		}
		made, used, _ := d.transformer.Transform(d.scratch[:], source, err != nil)
		from.Discard(used)
		d.decoded, d.started = append(d.decoded, d.scratch[:made]...), true
		d.Size, wanted = d.Size+used, wanted-used+1
	}
	if len(d.decoded) == 0 {
		return 0, err
	}
	c, size := utf8.DecodeRune(d.decoded)
	d.decoded = append(d.decoded[:0], d.decoded[size:]...)
	if c == '\n' {
		d.Line++
	} else if c == utf8.RuneError && size == 1 {
		c = StrayByte
	}
	return c, nil
}

// ReadAny is a source's ReadChar, except that it gives StrayByte where that would signal an error.
func ReadAny(from Source) (rune, bool) {
	if lenient, ok := from.(interface{ ReadAny() (rune, bool) }); ok {
		return lenient.ReadAny()
	}
	return from.ReadChar()
}

// WriteAny adds what ReadAny gave to a text, so that a stray byte is still one.
func WriteAny(text *strings.Builder, c rune) {
	if c == StrayByte {
		text.WriteByte(0xfe)
	} else {
		text.WriteRune(c)
	}
}
