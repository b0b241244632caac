package printer

import (
	"cmp"
	"math"
	"math/big"
	"strconv"
	"strings"

	"gridlisp/interp/value"
)

func (p *Printer) number(v value.Value) {
	if n, ok := v.AsFixnum(); ok {
		p.integer(strconv.FormatInt(int64(n), p.Base))
		return
	}
	switch n := v.Object().(type) {
	case *value.Bignum:
		p.integer(p.digits(n.Int))
	case *value.Ratio:
		if p.Radix {
			p.write(radixPrefix(p.Base))
		}
		p.write(strings.ToUpper(p.digits(n.Rat.Num()) + "/" + p.digits(n.Rat.Denom())))
	case *value.Complex:
		p.write("#C(")
		p.number(n.Real)
		p.write(" ")
		p.number(n.Imag)
		p.write(")")
	default:
		f, _ := AsFloat(v)
		p.write(p.floatText(f))
	}
}

func (p *Printer) digits(n *big.Int) string {
	if count := int(float64(n.BitLen()) * math.Log10(2)); p.reached(count, p.LongestAtom) {
		return "#<about " + strconv.Itoa(count) + " digits>"
	}
	return n.Text(p.Base)
}

func (p *Printer) integer(digits string) {
	if p.Base > 10 {
		digits = strings.ToUpper(digits)
	}
	switch {
	case !p.Radix:
	case p.Base == 10:
		digits += "."
	default:
		digits = radixPrefix(p.Base) + digits
	}
	p.write(digits)
}

var radixPrefixes = map[int]string{2: "#b", 8: "#o", 16: "#x"}

func radixPrefix(base int) string { return cmp.Or(radixPrefixes[base], "#"+strconv.Itoa(base)+"r") }

// Float is a float of either format.
type Float struct {
	Value  float64
	Double bool
}

// AsFloat returns the float that v is, if it is one.
func AsFloat(v value.Value) (Float, bool) {
	if f, ok := v.AsSingle(); ok {
		return Float{Value: float64(f)}, true
	}
	f, ok := v.AsDouble()
	return Float{Value: f, Double: true}, ok
}

// IsFinite is false of infinities and NaNs.
func (f Float) IsFinite() bool { return !math.IsInf(f.Value, 0) && !math.IsNaN(f.Value) }

// Digits returns the fewest digits that identify a finite float, and the place of
// the point: its magnitude is 0.digits times ten to the power point.
func (f Float) Digits() (digits string, point int) {
	bits := 32
	if f.Double {
		bits = 64
	}
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(math.Abs(f.Value), 'e', -1, bits), "e")
	point, _ = strconv.Atoi(exponent)
	return strings.Replace(mantissa, ".", "", 1), point + 1
}

// SplitDigits returns those of some Digits that come before the point and after it, with the zeros that lead up to it.
func SplitDigits(digits string, point int) (whole, fraction string) {
	switch {
	case point <= 0:
		return "", strings.Repeat("0", -point) + digits
	case point >= len(digits):
		return digits + strings.Repeat("0", point-len(digits)), ""
	}
	return digits[:point], digits[point:]
}

// ExponentMarker returns the letter that makes the reader choose the float's format.
func (s *Settings) ExponentMarker(f Float) string {
	switch f.Double {
	case s.DoubleIsDefault:
		return "e"
	case true:
		return "d"
	}
	return "f"
}

func (f Float) infinityText() string {
	format, sign := "SINGLE", "POSITIVE"
	if f.Double {
		format = "DOUBLE"
	}
	if f.Value < 0 {
		sign = "NEGATIVE"
	}
	return "#." + format + "-FLOAT-" + sign + "-INFINITY"
}

// floatText returns a float as PRIN1 prints it.
func (s *Settings) floatText(f Float) string {
	if !f.IsFinite() {
		return f.infinityText()
	}
	digits, point := f.Digits()
	marker, exponent := s.ExponentMarker(f), 0
	if point < -2 || point > 7 {
		point, exponent = 1, point-1
	}
	whole, fraction := SplitDigits(digits, point)
	text := cmp.Or(whole, "0") + "." + cmp.Or(fraction, "0")
	if exponent != 0 || marker != "e" {
		text += marker + strconv.Itoa(exponent)
	}
	if math.Signbit(f.Value) {
		return "-" + text
	}
	return text
}
