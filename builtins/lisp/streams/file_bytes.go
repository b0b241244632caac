package streams

import (
	"fmt"
	"io"
	"math/big"

	"gridlisp/interp/value"
)

func (f *fileStream) byteReader() byteReader {
	if f.input == nil || f.width == 0 {
		return nil
	}
	return f.readInteger
}

func (f *fileStream) byteWriter() byteWriter {
	if f.output == nil || f.width == 0 {
		return nil
	}
	return f.writeInteger
}

// readInteger takes the least significant byte first.
func (f *fileStream) readInteger() (Value, bool) {
	f.flush()
	var bits uint64
	for i := range f.width {
		b, err := f.input.ReadByte()
		if err == io.EOF {
			return value.Nil, false
		}
		f.check("read", err)
		bits |= uint64(b) << (8 * i)
	}
	if spare := 64 - 8*f.width; f.signed {
		return value.Int(int(bits<<spare) >> spare), true
	} else if spare > 0 {
		return value.Fixnum(int(bits)), true
	}
	return value.FromBig(new(big.Int).SetUint64(bits)), true
}

func (f *fileStream) writeInteger(v Value) {
	n, fits := v.AsFixnum()
	if large, ok := value.As[*value.Bignum](v); ok && f.width == 8 {
		n, fits = int(large.Int.Int64()), f.signed && large.Int.IsInt64() || !f.signed && large.Int.IsUint64()
	} else if spare := 64 - 8*f.width; f.signed {
		fits = fits && n<<spare>>spare == n
	} else {
		fits = fits && n >= 0 && n>>(8*f.width) == 0
	}
	if !fits {
		panic(value.TypeError(v, fmt.Sprintf("(%s %d)", byteTypeName(f.signed), 8*f.width)))
	}
	f.beforeWrite()
	for i := range f.width {
		f.check("write", f.output.WriteByte(byte(n>>(8*i))))
	}
}

func byteTypeName(signed bool) string {
	if signed {
		return "signed-byte"
	}
	return "unsigned-byte"
}
